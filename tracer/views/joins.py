"""Brute force and the two joins side by side."""

import math
from dataclasses import dataclass

import numpy as np

from tracer.document import Block, Row, Span, Table, paragraph, row
from tracer.engine.budget import Progress, unwatched
from tracer.engine.join import JOINS
from tracer.trace import Trace

MOST_JOINS = 500_000_000  # of one level; past this, its duplicates are not sought


@dataclass(frozen=True)
class Work:
    joins: int
    candidates: int | None
    counted: int


def work_by_level(trace: Trace, progress: Progress = unwatched) -> list[dict[str, Work]]:
    """Pruning leaves both joins the same candidates to count, so each starts a level from the trace's L(k-1)."""
    items, levels = len(trace.baskets.items), []
    has_next = bool(trace.levels) and trace.reason != "too_large" and len(trace.levels) != trace.settings.max_size
    for k in range(1, len(trace.levels) + 1 + has_next):
        every = math.comb(items, k)
        counted = trace.level(k).summary.counted if k <= len(trace.levels) else 0
        work = {"brute force": Work(0, every, every)}
        for name in ("extend", "prefix"):
            progress(f"Level {k}: the {name} join", k / (len(trace.levels) + 2))
            work[name] = _joined(trace, name, k, counted) if k > 1 else work["brute force"]
        if work["extend"].candidates != 0:
            levels.append(work)
    return levels


def _joined(trace: Trace, name: str, k: int, counted: int) -> Work:
    join = JOINS[name](trace.level(k - 1).arrays.frequent)
    if join.joins.total > MOST_JOINS:
        return Work(join.joins.total, None, counted)
    new = sum(int(np.count_nonzero(join.is_new(first, stop))) for first, stop in join.joins.chunks())
    return Work(join.joins.total, new, counted)


def _number(number: int | None) -> str:
    return "?" if number is None else f"{number:,}" if number < 10**13 else f"over 10^{int(math.log10(number - 1))}"


def side_by_side(trace: Trace, progress: Progress = unwatched) -> list[Block]:
    levels, rows = work_by_level(trace, progress), list[Row]()
    totals = {
        name: Work(
            sum(level[name].joins for level in levels),
            None if None in (made := [level[name].candidates for level in levels]) else sum(filter(None, made)),
            sum(level[name].counted for level in levels),
        )
        for name in ("brute force", "extend", "prefix")
    }
    for k, level in [*enumerate(levels, 1), (0, totals)]:
        for place, (name, work) in enumerate(level.items()):
            pruned = None if work.candidates is None else work.candidates - work.counted
            numbers = [
                _number(work.joins) if work.joins else "–",
                *map(_number, (work.candidates, pruned, work.counted)),
            ]
            heading = Span("" if place else f"Level {k}" if k else "All", "strong")
            step = trace.level(k).summary.step if 0 < k <= len(trace.levels) else None
            rows.append(row(heading, name, *numbers, tone="lit" if name == trace.settings.join else "plain", step=step))
    said = (
        f"Over these levels brute force counts {_number(totals['brute force'].counted)} itemsets. Either join counts "
        f"only {totals['prefix'].counted:,}, because pruning leaves both the same candidates. They differ in what "
        "they make on the way. This run's join is lit."
    )
    return [paragraph(said), Table(("", "Method", "Joins", "Candidates", "Pruned", "Counted"), rows, (2, 3, 4, 5))]
