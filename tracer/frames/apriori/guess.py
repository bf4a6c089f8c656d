"""A step before its verdict, for a class to guess: the question and its evidence, and nothing that answers it."""

from dataclasses import replace

from tracer.base.language import deferred, phrase, say
from tracer.base.text import line, separated
from tracer.document.blocks import paragraph, row
from tracer.document.panes import GuessFrame, Listing, Pane, Prose
from tracer.document.typeset import unbroken
from tracer.frames.apriori import lists
from tracer.frames.apriori.frame import Frames
from tracer.frames.apriori.headline import subject
from tracer.frames.baskets import basket_listing
from tracer.frames.parts import UNKNOWN, Explanation, asking_headlines, unlit
from tracer.frames.rules import asked_rule_listing, rule_question
from tracer.record.apriori.candidates import subsets_of
from tracer.record.apriori.events import Count, Prune, Rank
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import Rule
from tracer.sentences.apriori import pruning

Decision = Prune | Count | Rank | Rule
# For a headline where the names are too long.
SHORT_QUESTIONS = {
    "prune": deferred("PRUNED?"),
    "count": deferred("HOW MANY?"),
    "bucket_check": deferred("FILTERED?"),
    "intersect": deferred("HOW MANY?"),
    "rank": deferred("KEPT?"),
    "rule": deferred("CONFIDENCE?"),
}


def guess(frames: Frames, step: int) -> GuessFrame | None:
    trace, event = frames.trace, frames.trace.at(step)
    if not isinstance(event, Decision):
        return None
    panes = [_before_verdict(trace, event, pane) for pane in frames.at(step)]
    return GuessFrame(panes, asking_headlines(subject(trace, event), say(SHORT_QUESTIONS[event.event])))


def with_evidence(guess: GuessFrame, source: Listing, question: Prose | None) -> GuessFrame:
    """For a step of a variation, which rests on other evidence."""
    contents: dict[str, Listing | Prose | None] = {"source": source, "explanation": question}
    return replace(
        guess, panes=[replace(pane, content=contents.get(pane.role) or pane.content) for pane in guess.panes]
    )


def _before_verdict(trace: AprioriTrace, event: Decision, pane: Pane) -> Pane:
    match pane.role:
        case "baskets":
            return replace(pane, content=basket_listing(trace)[0])
        case "source":
            return replace(pane, content=unlit(lists.previous(trace, event)))
        case "work":
            return replace(pane, content=_work(trace, event))
        case "explanation":
            return replace(pane, content=Prose(*_question(trace, event)))
    return pane


def _work(trace: AprioriTrace, event: Decision) -> Listing:
    if isinstance(event, Rule):
        return asked_rule_listing(trace, event)
    listing = lists.current(trace, event)
    # In item order, since a list by rank would show who stays.
    level = trace.level(event.k)
    rows, place = lists.candidate_rows(trace, level.candidates, event.step - 1), level.place(event.itemset) or 0
    name, status = rows[place].cells
    asked = row(name, line(status, UNKNOWN), tone="current")
    return unlit(replace(listing, table=replace(listing.table, rows=rows), focus=place), asked)


def _question(trace: AprioriTrace, event: Decision) -> Explanation:
    if isinstance(event, Rule):
        return rule_question(trace, event)
    name = trace.notation.itemset(event.itemset)
    match event:
        case Count():
            return phrase("Count {set}", set=name), [
                paragraph(say("How many baskets contain {set}?", set=name)),
                paragraph(say("Does it reach the minimum count of {minimum}?", minimum=trace.min_count)),
            ]
        case Rank():
            asked = say("Compare the counts. Is {set} in the top {top}?", set=name, top=str(trace.settings.top_k))
            return phrase("Rank {set}", set=name), [paragraph(asked)]
        case Prune():
            subsets = map(unbroken, trace.notation.itemsets(subsets_of(event.itemset)))
            return pruning.question(trace, name), [
                paragraph(say("Are all these subsets of {set} in L{k}?", set=name, k=event.k - 1)),
                paragraph(separated(subsets, "    ")),
            ]
