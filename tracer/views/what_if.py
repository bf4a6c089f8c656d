"""Changing a setting or a basket: the next round value, the same place in the new trace, and what changed."""

import math
from dataclasses import replace
from fractions import Fraction

from tracer.base.errors import LimitReached, TracerError
from tracer.base.full_width import narrow
from tracer.base.language import in_turn, phrase, say
from tracer.base.numerals import exact_percent, listed
from tracer.base.progress import Progress, unwatched
from tracer.base.text import Line, Span
from tracer.base.thresholds import Support, round_supports
from tracer.data.baskets import Baskets
from tracer.data.query import Vocabulary
from tracer.document.blocks import Row, Table, bar, row
from tracer.record.difference import only_in
from tracer.record.events import End, Event, Rule, Start, Stop
from tracer.record.run import mine
from tracer.record.trace import MethodTrace
from tracer.sentences.words import n_itemsets, n_rules, some
from tracer.views.methods import story_of

CONFIDENCE_STEP = Fraction(1, 10)
MOST_NAMED = 4
RUNGS_ABOVE, RUNGS_BELOW = 4, 3  # how many higher and lower supports the chart shows
CHART_STEPS = 100_000  # a run for the chart may take twice the trace's own steps, and this many more
BAR_WIDTH = 18


def next_support(count: int, baskets: int, direction: int) -> Support:
    ladder = round_supports(baskets)
    further = [rung for rung in ladder if (rung - count) * direction > 0]
    if not further:
        raise TracerError(phrase("The minimum count is already {count}.", count=count))
    return ladder[min(further, key=lambda rung: abs(rung - count))]


def next_confidence(confidence: Fraction, direction: int) -> Fraction:
    rung = (math.floor if direction > 0 else math.ceil)(confidence / CONFIDENCE_STEP) + direction
    if not 0 <= rung * CONFIDENCE_STEP <= 1:
        raise TracerError(phrase("The minimum confidence is already {share}.", share=exact_percent(confidence)))
    return rung * CONFIDENCE_STEP


def edited(baskets: Baskets, text: str) -> Baskets:
    """`2: B, C` changes the basket with that id, or adds one."""
    signs = narrow(text)
    colon = signs.find(": " if ": " in signs else ":")
    name, items = text[:colon], text[colon + 1 :]
    if colon < 0 or not name.strip():
        raise TracerError(phrase("Type a basket's id, a colon and its items, as in 2: B, C."))
    wanted = name.strip().casefold()
    place = next((place for place in range(len(baskets)) if baskets.id(place).casefold() == wanted), len(baskets))
    return baskets.replaced(place, Vocabulary(baskets).items(items, may_be_new=True), name.strip())


def same_place(old: MethodTrace, event: Event, new: MethodTrace) -> int:
    """The step of the new trace that matches the event, or else the nearest step that says why none does."""
    match event:
        case Start():
            return 1
        case Stop():
            return new.levels_end
        case End():
            return len(new)
    itemset = old.subject(event)
    is_there = all(item in new.baskets.number for item in itemset)
    if isinstance(event, Rule):
        rule = new.tested_rule(event.antecedent, event.consequent) if is_there else None
        return rule.step if rule else new.levels_end
    return story_of(new).matching_step(old, event, new.baskets.ordered(itemset) if is_there else ())


def changes(old: MethodTrace, new: MethodTrace) -> Line:
    said = []
    if appeared := _only_in(new, old):
        said.append(say("The change <good>adds</good> {found}.", found=appeared))
    if vanished := _only_in(old, new):
        said.append(say("The change <bad>removes</bad> {found}.", found=vanished))
    if new.overflow:
        return in_turn(*said, say("The new run stops at a limit."))
    if old.overflow:
        return in_turn(*said, say("The earlier run stops at a limit."))
    if not said:
        said.append(say("The change adds and removes no itemset or rule."))
    before, after = story_of(old).effort(), story_of(new).effort()
    if before.unit == after.unit and before.amount != after.amount:
        said.append(say(after.change, before=before.amount, after=after.amount))
    return in_turn(*said)


def _only_in(source: MethodTrace, other: MethodTrace) -> str:
    """`1 itemset (AB) and 2 rules (A → B and B → A)`. Empty if the other trace has all that the source has."""
    itemsets, rules = only_in(source, other)
    most = MOST_NAMED if source.notation.letters else 2

    def with_examples(counted: str, names: list[str], total: int) -> str:
        return phrase("{counted} ({examples})", counted=counted, examples=some(names, total, most))

    parts = []
    if itemsets:
        names = source.notation.itemsets(itemset for itemset, _ in itemsets[:most])
        parts.append(with_examples(n_itemsets(len(itemsets)), names, len(itemsets)))
    if rules:
        names = [source.notation.rule(*rule.sides) for rule in rules[:most]]
        parts.append(with_examples(n_rules(len(rules)), names, len(rules)))
    return listed(parts)


def chart(trace: MethodTrace, progress: Progress = unwatched) -> Table:
    """The method's work and the frequent itemsets at the round supports near the trace's own."""
    ladder = round_supports(len(trace.baskets)) | {trace.min_count: trace.support}
    above = sorted(count for count in ladder if count > trace.min_count)[:RUNGS_ABOVE]
    below = sorted(count for count in ladder if count < trace.min_count)[-RUNGS_BELOW:]
    rungs = sorted([*above, trace.min_count, *below], reverse=True)
    limit = min(2 * trace.levels_end + CHART_STEPS, trace.settings.max_steps)
    sizes: dict[int, tuple[int, int]] = {}
    for count in rungs:
        progress(phrase("Trying other supports"), len(sizes) / len(rungs))
        settings = replace(trace.settings, min_support=count, rules="none", max_steps=limit)
        try:
            run = trace if count == trace.min_count else mine(trace.baskets, settings, progress)
        except LimitReached:  # a method may have a limit of its own
            break
        if run.reason == "too_large":
            break
        sizes[count] = story_of(run).effort().amount, len(run.itemsets)
    most_made, most_kept = (max((size[column] for size in sizes.values()), default=1) for column in (0, 1))

    def make(count: int) -> Row:
        support = ladder[count]
        name = f"{count:,} ({exact_percent(support)})" if isinstance(support, Fraction) else f"{count:,}"
        cells: list[str | Span] = ["", Span(phrase("too large to run"), "dim"), "", ""]
        if count in sizes:
            made, kept = sizes[count]
            cells = [f"{made:,}", bar(made, most_made, BAR_WIDTH), f"{kept:,}", bar(kept, most_kept, BAR_WIDTH, "good")]
        return row(name, *cells, tone="current" if count == trace.min_count else "plain")

    header = (phrase("Minimum count"), phrase(story_of(trace).effort().unit), "", phrase("Itemsets"), "")
    return Table(header, list(map(make, rungs)), numeric=(0, 1, 3))
