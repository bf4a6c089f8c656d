"""Support counting. Each item has a bit for each basket, so an itemset's baskets are the AND of its items' bits."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tracer.arrays import ABSENT, Ints, Ragged, runs
from tracer.baskets import Baskets
from tracer.engine.itemsets import Itemsets

Bits = NDArray[np.uint64]  # one bitset a line
Report = Callable[[float], None]

WORDS_IN_CACHE = 1 << 15
WORDS_IN_BATCH = 1 << 19
WORDS_PER_PAIR = 6  # listing one pair of a basket costs about as much as ANDing this many words


class Counter:
    def __init__(self, baskets: Baskets, singles: Itemsets) -> None:
        """Keeps only the frequent items, renumbered by their rows in L(1)."""
        self.singles = singles
        self.row_of_item = np.full(len(baskets.items), ABSENT, np.int32)
        self.row_of_item[singles.last] = np.arange(len(singles))
        rows = self.row_of_item.take(baskets.contents)
        frequent = np.flatnonzero(rows != ABSENT)
        self.rows, self.owners = rows.take(frequent), baskets.owners.take(frequent)
        self.sizes = np.diff(frequent.searchsorted(baskets.spans.starts))
        self.words = (len(baskets) + 63) // 64

    def count_pairs(self, report: Report) -> Ints:
        """The count of every pair of frequent items, in item order."""
        pairs = self.singles.sibling_pairs
        if int(self.sizes @ (self.sizes - 1)) // 2 * WORDS_PER_PAIR < pairs.total * self.words:
            return self._list_pairs(report)
        left, place = pairs.members(0, len(self.singles))
        return self.count(self.singles, left, self.singles.last[left + place + 1], report)

    def _list_pairs(self, report: Report) -> Ints:
        """Sparse baskets hold few of the pairs, so it is quicker to list the ones that they do hold."""
        counts = np.zeros(self.singles.sibling_pairs.total, np.int32)
        offsets = self.singles.pair_offsets
        later = Ragged(self.sizes.cumsum().repeat(self.sizes) - np.arange(1, len(self.rows) + 1))
        for first, stop in later.chunks():
            report(first / len(self.rows))
            entry, place = later.members(first, stop)
            pairs = offsets.take(self.rows.take(entry)) + self.rows.take(entry + place + 1)
            np.add.at(counts, pairs, np.int32(1))
        return counts

    def count(self, frequent: Itemsets, left: Ints, item: Ints, report: Report) -> Ints:
        """How many baskets hold both row `left` of `frequent` and `item`. `left` ascends."""
        counts = np.empty(len(left), np.int32)
        right = self.row_of_item.take(item)
        batch, chunk = (max(1, words // self.words) for words in (WORDS_IN_BATCH, WORDS_IN_CACHE))
        rows, place = runs(left)
        for first in range(0, len(rows), batch):
            bits = self._bits(frequent, rows[first : first + batch])
            begin, end = place.searchsorted([first, first + batch]).tolist()
            for start in range(begin, end, chunk):
                report(start / len(left))
                part = slice(start, min(start + chunk, end))
                both = bits.take(place[part] - first, axis=0)
                both &= self._item_bits.take(right[part], axis=0)
                np.bitwise_count(both).sum(axis=1, dtype=np.int32, out=counts[part])
        return counts

    def _bits(self, table: Itemsets, rows: Ints) -> Bits:
        """Made again from shared prefixes, which costs less than storing a bitset for every frequent itemset."""
        bits = self._item_bits.take(self.row_of_item[table.last[rows]], axis=0)
        if table.smaller is not None:
            prefixes, place = runs(table.prefix[rows])
            bits &= self._bits(table.smaller, prefixes).take(place, axis=0)
        return bits

    @cached_property
    def _item_bits(self) -> Bits:
        bits = np.zeros((len(self.singles), self.words), np.uint64)
        words = self.rows.astype(np.intp) * self.words + (self.owners >> 6)
        np.add.at(bits.reshape(-1), words, np.uint64(1) << (self.owners & 63).astype(np.uint64))
        return bits
