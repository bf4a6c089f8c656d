"""Changing a setting or a basket: the next round value, the same place in the new trace, and what changed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from tracer.arrays import ABSENT, Ints, joined, positions
from tracer.baskets import Baskets
from tracer.candidates import Candidate
from tracer.causes import outcome
from tracer.document import Line, Row, Span, Table, bar, line, row
from tracer.engine.budget import Progress, unwatched
from tracer.engine.levels import pick
from tracer.errors import TracerError
from tracer.events import End, Event, Join, Rule, Start, Stop
from tracer.lazy import chained
from tracer.numerals import exact_percent, plural
from tracer.query import Vocabulary
from tracer.rulebook import Rules
from tracer.run import mine
from tracer.sentences.itemsets import some
from tracer.thresholds import Support, round_supports
from tracer.trace import Trace
from tracer.views.subject import itemset_of
from tracer.why import tested_rule

CONFIDENCE_STEP = Fraction(1, 10)
MOST_NAMED = 4
RUNGS_ABOVE, RUNGS_BELOW = 4, 3
CHART_STEPS = 100_000  # what a lower support may cost beyond the trace's own size
BAR_WIDTH = 18


def next_support(count: int, baskets: int, direction: int) -> Support:
    ladder = round_supports(baskets)
    further = [rung for rung in ladder if (rung - count) * direction > 0]
    if not further:
        raise TracerError(f"The minimum support is already {plural(count, 'basket')}.")
    return ladder[min(further, key=lambda rung: abs(rung - count))]


def next_confidence(confidence: Fraction, direction: int) -> Fraction:
    rung = (math.floor if direction > 0 else math.ceil)(confidence / CONFIDENCE_STEP) + direction
    if not 0 <= rung * CONFIDENCE_STEP <= 1:
        raise TracerError(f"The minimum confidence is already {exact_percent(confidence)}.")
    return rung * CONFIDENCE_STEP


def edited(baskets: Baskets, text: str) -> Baskets:
    """`2: B, C` changes the basket with that id, or adds one."""
    name, colon, items = text.partition(": " if ": " in text else ":")
    if not colon or not name.strip():
        raise TracerError("Type a basket's id, a colon and its items, as in 2: B, C.")
    wanted = name.strip().casefold()
    place = next((place for place in range(len(baskets)) if baskets.id(place).casefold() == wanted), len(baskets))
    return baskets.replaced(place, Vocabulary(baskets).items(items, may_be_new=True), name.strip())


def same_place(old: Trace, event: Event, new: Trace) -> int:
    """The step of the new trace that tells the same part of the story, or what became of that part."""
    if isinstance(event, Start | End | Stop):
        return 1 if isinstance(event, Start) else len(new) if isinstance(event, End) else new.levels_end
    itemset = itemset_of(old, event)
    is_there = bool(itemset) and all(item in new.baskets.number for item in itemset)
    if isinstance(event, Rule):
        rule = tested_rule(new, event.antecedent, event.consequent) if is_there else None
        return rule.step if rule else new.levels_end
    if event.k > len(new.levels):
        return new.levels_end
    level, phase = new.level(event.k), old.phase_at(event.step).name
    found = outcome(new, itemset).candidate if is_there else None
    if found is None:
        return min(level.steps[phase].start, level.summary.step)
    if isinstance(event, Join) and (join := level.arrays.join) and new.settings.join == old.settings.join:
        left, right = new.level(len(event.left)).row(event.left), new.level(len(event.right)).row(event.right)
        if left is not None and right is not None:
            return level.steps["join"][join.number(left, right)]
    return found.step_in(phase) or found.decided_at


def _rows_in(source: Trace, other: Trace) -> Iterator[Ints]:
    """For each level, the row in the other trace of each frequent itemset, or ABSENT."""
    items = np.array([other.baskets.number.get(item, ABSENT) for item in source.baskets.items])
    rows: Ints = np.zeros(1, np.intp)
    for level in source.levels:
        table, known = level.arrays.frequent, joined([])
        if level.k <= len(other.levels):
            theirs = other.level(level.k).arrays.frequent
            known = theirs.prefix.astype(np.int64) << 32 | theirs.last
        rows = positions(known, rows[table.prefix] << 32 | items[table.last])  # ABSENT makes the key negative
        yield rows


def only_in(source: Trace, other: Trace) -> tuple[Sequence[Candidate], Rules]:
    """The frequent itemsets and the kept rules that the other trace lacks, as far as it got."""
    rows = list(_rows_in(source, other))
    levels = source.levels[: len(other.levels) if other.reason == "too_large" else None]
    itemsets = chained(
        [level.among(pick(level.arrays.survivors, level.arrays.kept[rows[level.k - 1] == ABSENT])) for level in levels]
    )
    mine, theirs = _rule_keys(source, rows), np.sort(_rule_keys(other, None))
    is_lacking = (positions(theirs, mine) == ABSENT) & (not other.overflow)
    return itemsets, Rules(source.tested, source.rules.numbers[is_lacking])


def _rule_keys(trace: Trace, rows: list[Ints] | None) -> Ints:
    keys = np.zeros(len(trace.rules), np.int64)
    for part in trace.tested.parts(trace.rules.numbers):
        row = part.rows if rows is None else rows[part.table.k - 1][part.rows]
        keys[part.places] = row << 32 | 1 << part.table.k | part.masks
    return keys


def changes(old: Trace, new: Trace) -> Line:
    said: Line = ()
    for word, source, other in (Span("Appeared: ", "good"), new, old), (Span("Vanished: ", "bad"), old, new):
        itemsets, rules = only_in(source, other)
        names = source.notation.itemsets(found.itemset for found in itemsets[:MOST_NAMED])
        arrows = [source.notation.rule(*rule.sides) for rule in rules[:MOST_NAMED]]
        most = MOST_NAMED if source.notation.letters else 2
        parts = [
            f"{plural(size, noun)} ({some(first, size, most)})"
            for noun, size, first in (("itemset", len(itemsets), names), ("rule", len(rules), arrows))
            if size
        ]
        said = line(said, word, " and ".join(parts), ". ") if parts else said
    if new.overflow or old.overflow:
        return line(said, f"The {'new' if new.overflow else 'earlier'} run stops at its step limit.")
    before, after = (sum(level.summary.joined for level in trace.levels) for trace in (old, new))
    work = f"Candidates went from {before:,} to {after:,}." * (before != after)
    return line(said or "No itemset or rule appeared or vanished. ", work)


def chart(trace: Trace, progress: Progress = unwatched) -> Table:
    """Candidates and frequent itemsets at the round supports near the trace's own."""
    ladder = round_supports(len(trace.baskets)) | {trace.min_count: trace.support}
    above = sorted(count for count in ladder if count > trace.min_count)[:RUNGS_ABOVE]
    below = sorted(count for count in ladder if count < trace.min_count)[-RUNGS_BELOW:]
    rungs = sorted([*above, trace.min_count, *below], reverse=True)
    limit = min(2 * trace.levels_end + CHART_STEPS, trace.settings.max_steps)
    sizes: dict[int, tuple[int, int]] = {}
    for count in rungs:
        progress("Trying other supports", len(sizes) / len(rungs))
        settings = replace(trace.settings, min_support=count, rules="none", max_steps=limit)
        run = trace if count == trace.min_count else mine(trace.baskets, settings, progress)
        if run.reason == "too_large":
            break
        sizes[count] = sum(level.summary.joined for level in run.levels), len(run.itemsets)
    most_made, most_kept = (max((size[column] for size in sizes.values()), default=1) for column in (0, 1))

    def make(count: int) -> Row:
        support = ladder[count]
        name = f"{exact_percent(support)} ({count:,})" if isinstance(support, Fraction) else f"{count:,}"
        cells: list[str | Span] = ["", Span("too long to chart", "dim"), "", ""]
        if count in sizes:
            made, kept = sizes[count]
            cells = [f"{made:,}", bar(made, most_made, BAR_WIDTH), f"{kept:,}", bar(kept, most_kept, BAR_WIDTH, "good")]
        return row(name, *cells, tone="current" if count == trace.min_count else "plain")

    return Table(("Support", "Candidates", "", "Itemsets", ""), list(map(make, rungs)), numeric=(0, 1, 3))
