"""The tested rules of a trace, and lists of some of them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from tracer.arrays import Flags, Ints, Ragged, joined
from tracer.baskets import Baskets
from tracer.engine.rules import Splits
from tracer.events import Rule
from tracer.lazy import OnDemand
from tracer.names import Itemset


class Rulebook(OnDemand[Rule]):
    """Every tested rule, in the order of the replay. A rule's number is its place here."""

    def __init__(self, levels: list[Splits], baskets: Baskets, first_step: int) -> None:
        self.levels, self.baskets = levels, baskets
        self.by_level = Ragged(np.array([level.rules.total for level in levels], np.intp))
        self.steps = range(first_step, first_step + self.by_level.total)
        self.kept_count = sum(int(np.count_nonzero(level.kept)) for level in levels)

    def __len__(self) -> int:
        return self.by_level.total

    def make(self, start: int, stop: int) -> list[Rule]:
        return self.numbered(np.arange(start, stop))

    @cached_property
    def kept(self) -> "Rules":
        starts = self.by_level.starts
        return Rules(self, joined([np.flatnonzero(level.kept) + starts[i] for i, level in enumerate(self.levels)]))

    def of_itemset(self, k: int, row: int) -> range:
        """The numbers of the rules tested on one row of L(k)."""
        if not 2 <= k < len(self.levels) + 2:
            return range(0)
        first, stop = (self.levels[k - 2].rules.starts[row : row + 2] + self.by_level.starts[k - 2]).tolist()
        return range(first, stop)

    def numbered(self, numbers: Ints) -> list[Rule]:
        rules: dict[int, Rule] = {}
        for level, places, rows, masks, kept in self.split(numbers):
            table, size = level.table, len(self.baskets)
            counts = (table.counts[rows], *(table.counts_without(rows, m) for m in (masks, masks ^ (1 << table.k) - 1)))
            columns = (places, numbers[places] + self.steps.start, masks, *counts, kept)
            for itemset, place, step, mask, count, left, right, verdict in zip(
                self.baskets.itemsets(table.items(rows)), *(column.tolist() for column in columns), strict=True
            ):
                rules[place] = Rule(step, *_sides(itemset, mask), count, left, right, size, verdict)
        return [rules[place] for place in range(len(numbers))]

    def split(self, numbers: Ints) -> list[tuple[Splits, Ints, Ints, Ints, Flags]]:
        """For each level, where its rules stand among `numbers`, and their rows, consequents and verdicts."""
        levels, within = self.by_level.locate(numbers)
        parts: list[tuple[Splits, Ints, Ints, Ints, Flags]] = []
        for index in np.flatnonzero(np.bincount(levels)).tolist():
            level, places = self.levels[index], np.flatnonzero(levels == index)
            rules = within[places]
            rows, _ = level.rules.locate(rules)
            parts.append((level, places, rows, level.consequents[rules].astype(np.intp), level.kept[rules]))
        return parts


class Rules(OnDemand[Rule]):
    """Some of the tested rules, in any order."""

    def __init__(self, book: Rulebook, numbers: Ints) -> None:
        self.book, self.numbers = book, numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def make(self, start: int, stop: int) -> list[Rule]:
        return self.book.numbered(self.numbers[start:stop])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self):,} rules>"


def _sides(itemset: Itemset, mask: int) -> tuple[Itemset, Itemset]:
    stays, moves = _selectors(len(itemset), mask)
    return tuple(compress(itemset, stays)), tuple(compress(itemset, moves))


@lru_cache(4096)
def _selectors(k: int, mask: int) -> tuple[list[bool], list[bool]]:
    moves = [bool(mask >> j & 1) for j in range(k)]
    return [not moved for moved in moves], moves
