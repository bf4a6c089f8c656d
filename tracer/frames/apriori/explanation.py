"""Each step explained in its own numbers: a title, a figure and a few sentences."""

from collections.abc import Sequence

from tracer.base.language import in_turn, phrase
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line, separated
from tracer.document.blocks import Block, paragraph
from tracer.document.typeset import unbroken
from tracer.frames.apriori.lists import with_prefix
from tracer.frames.parts import Explanation, count_bars
from tracer.frames.rules import rule_explained, stop_explained
from tracer.record.apriori.candidates import subsets_of
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.events import AprioriEvent, Count, Join, LevelEvent, NothingToPrune, Prune, Rank, Summary
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import End, Rule, Start, Stop
from tracer.record.trace import FIRST_OWN_STEP
from tracer.sentences.apriori import itemsets, method, pruning
from tracer.sentences.apriori.ending import why_stopped


def explain(trace: AprioriTrace, event: AprioriEvent, holders: Sequence[int], cost: str) -> Explanation:
    """`holders` are the baskets that hold a counted itemset, and `cost` sums up the run."""
    match event:
        case Start():
            return method.method_name(trace), _said(method.plan(trace))
        case Stop() | End():
            return stop_explained(trace, event, why_stopped(trace), cost)
        case Rule():
            return rule_explained(trace, event)
    return _within_level(trace, event, holders)


def _within_level(trace: AprioriTrace, event: LevelEvent, holders: Sequence[int]) -> Explanation:
    name = trace.notation.itemset(getattr(event, "itemset", ()))
    match event:
        case Join():
            title = phrase("{set} again", set=name) if event.duplicate else phrase("Join: {set}", set=name)
            return title, [paragraph(_join_figure(trace, event)), *_said(itemsets.joined(trace, event))]
        case NothingToPrune():
            return phrase("Can a pair be pruned?"), _said(pruning.nothing_to_prune(trace))
        case Prune():
            return pruning.question(trace, name), _prune(trace, event)
        case Count():
            return phrase("Count {set}", set=name), _count(trace, event, holders)
        case Rank():
            return phrase("Rank {set}", set=name), _said(itemsets.ranked(trace, event.itemset, event.count, event.rank))
        case Summary():
            title = phrase("Level {k} is done", k=event.k)
            return title, _said(itemsets.funnel(trace, event), itemsets.members(trace, event.k))
    raise AssertionError("a variation explains its own steps")


def _said(*sentences: str) -> list[Block]:
    return [paragraph(sentence) for sentence in sentences if sentence]


def _join_figure(trace: AprioriTrace, join: Join) -> Line:
    shared = join.k - 2 if trace.settings.join == "prefix" else 0
    left, right = (with_prefix(trace, parent, shared) for parent in (join.left, join.right))
    made = Span(trace.notation.itemset(join.itemset), "struck-dim" if join.duplicate else "strong")
    return line(left, "  +  ", right, "  =  ", made)


def _prune(trace: AprioriTrace, event: Prune) -> list[Block]:
    checks = paragraph(separated((_check(trace, subset, event) for subset in subsets_of(event.itemset)), "    "))
    verdict = paragraph(pruning.checked(trace, event.itemset, event.missing))
    # With long names the checks take several lines, so the verdict comes first and stays in view.
    return [checks, verdict] if trace.notation.letters else [verdict, checks]


def _check(trace: AprioriTrace, subset: Itemset, prune: Prune) -> Line:
    name = unbroken(f"{trace.notation.itemset(subset)} ")
    if subset not in prune.missing:
        return line(name, Span("✓", "good"))
    fate = outcome(trace, subset).fate
    return line(Span(name, "strong"), Span(unbroken(f"{itemsets.LOOKS[fate][0]} {itemsets.word(trace, fate)}"), "bad"))


def _count(trace: AprioriTrace, event: Count, holders: Sequence[int]) -> list[Block]:
    support = f"{trace.notation.supp(event.itemset)} = {itemsets.support(trace, event.count)}"
    return [
        count_bars(trace, phrase("count"), event.count),
        paragraph(phrase("Support: {formula}", formula=support)),
        paragraph(in_turn(itemsets.held_by(trace, event.itemset, holders), itemsets.counted(trace, event.count))),
        *_said(method.counting_words() if event.step == FIRST_OWN_STEP else ""),
    ]
