"""Closed and maximal itemsets, and the negative border. They are known only if every frequent itemset was found."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import numpy as np

from tracer.arrays import Flags
from tracer.candidates import Candidate, Fate
from tracer.engine.levels import pick
from tracer.errors import TracerError
from tracer.lazy import chained
from tracer.names import Item

if TYPE_CHECKING:
    from tracer.trace import Trace

Kind = Literal["closed", "maximal", "border"]


class Condensed:
    def __init__(self, trace: "Trace") -> None:
        self._trace = trace

    @cached_property
    def unknown(self) -> str:
        """Why they are not known; empty if they are."""
        trace, k = self._trace, len(self._trace.levels)
        if trace.reason == "too_large":
            cause = "the run stopped at its step limit, and larger itemsets may be frequent"
        elif any(level.summary.cut for level in trace.levels):
            cause = f"top {trace.settings.top_k} cut itemsets that meet the minimum support"
        elif trace.reason == "max_size" and trace.level(k).arrays.frequent.sibling_pairs.total:
            cause = f"the run stopped at --max-size {k}, and larger itemsets may be frequent"
        else:
            return ""
        return f"The closed and maximal itemsets and the negative border are not known: {cause}."

    @cached_property
    def _flags(self) -> list[dict[Kind, Flags]]:
        tables = [level.arrays.frequent for level in self._trace.levels]
        flags: list[dict[Kind, Flags]] = []
        for table, larger in zip(tables, [*tables[1:], None], strict=True):
            closed, maximal = np.ones((2, len(table)), bool)
            if larger is not None:
                for rows in larger.subsets:
                    maximal[rows] = False
                    closed[rows[table.counts[rows] == larger.counts]] = False
            flags.append({"closed": closed, "maximal": maximal})
        return flags

    def column(self, kind: Kind, k: int, start: int, stop: int) -> Sequence[bool | None]:
        """Whether each of a range of rows of L(k) is of the kind, or None if that is not known."""
        return [None] * (stop - start) if self.unknown else self._flags[k - 1][kind][start:stop].tolist()

    def kinds(self, found: Candidate) -> list[Kind]:
        if self.unknown or found.fate != Fate.FREQUENT:
            return ["border"] if found.fate == Fate.TOO_RARE and not self.unknown else []
        k = len(found.itemset)
        row = self._trace.level(k).row(found.itemset)
        return [kind for kind, flags in self._flags[k - 1].items() if flags[row]]

    def members(self, kind: Kind) -> Sequence[Candidate]:
        if self.unknown:
            raise TracerError(self.unknown)
        parts = []
        for level, flags in zip(self._trace.levels, self._flags, strict=True):
            # A candidate is counted only if all its subsets are frequent, so the border is those that are too rare.
            is_rare = level.arrays.counts < self._trace.min_count
            survivors = np.flatnonzero(is_rare) if kind == "border" else level.arrays.kept[flags[kind]]
            parts.append(level.among(pick(level.arrays.survivors, survivors)))
        return chained(parts)

    def counts(self, kind: Kind) -> dict[frozenset[Item], int]:
        return {frozenset(found.itemset): found.count or 0 for found in self.members(kind)}
