"""L(k): the frequent itemsets of one size."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tracer.base.arrays import Flags, Ints, Ragged, position


@dataclass(frozen=True, eq=False)
class Itemsets:
    """One itemset a row, in item order. A row stores only its last item, and which rows of L(k-1) are its subsets.

    The items A to E have the numbers 0 to 4, and L1 is A B C E. Then L2 is:

        row          0       1       2       3
        itemset      AC      BC      BE      CE
        last         2 (C)   2 (C)   4 (E)   4 (E)    item numbers
        subsets[0]   2 (C)   2 (C)   3 (E)   3 (E)    rows of L1
        subsets[1]   0 (A)   1 (B)   1 (B)   2 (C)    rows of L1: the prefixes
        counts       2       2       3       2

    Rows with the same prefix, such as BC and BE, are siblings. They are always consecutive.
    """

    smaller: "Itemsets | None"  # L(k-1); L1 has none
    last: Ints
    subsets: Ints  # subsets[j, row] is the row of L(k-1) that is this itemset without its j-th item
    counts: Ints

    def __len__(self) -> int:
        return len(self.last)

    @property
    def k(self) -> int:
        return len(self.subsets)

    @property
    def prefix(self) -> Ints:
        """The row of L(k-1) that is each itemset without its last item."""
        prefix: Ints = self.subsets[-1]
        return prefix

    def of_size(self, k: int) -> "Itemsets":
        """This table, or the smaller one whose itemsets have k items."""
        return self if k == self.k or self.smaller is None else self.smaller.of_size(k)

    @cached_property
    def sibling_pairs(self) -> Ragged:
        """Numbers the pairs of siblings. Each row has a group, with one member for each of its later siblings."""
        family_ends = np.bincount(self.prefix).cumsum()
        return Ragged(family_ends[self.prefix] - np.arange(1, len(self) + 1))

    @cached_property
    def pair_offsets(self) -> Ints:
        """Siblings `left` and `right` are pair number `pair_offsets[left] + right`."""
        return self.sibling_pairs.starts[:-1] - np.arange(1, len(self) + 1)

    def items(self, rows: Ints) -> Ints:
        """The item numbers of the rows, one itemset a line."""
        if self.smaller is None:
            return self.last[rows, None]
        return np.concatenate([self.smaller.items(self.prefix[rows]), self.last[rows, None]], axis=1)

    def row(self, items: list[int]) -> int | None:
        """The row of the itemset with these ascending item numbers, if it is here."""
        prefix = 0 if self.smaller is None else self.smaller.row(items[:-1])
        if prefix is None:
            return None
        first = bisect_left(self.prefix, prefix)
        place = position(self.last[first : bisect_right(self.prefix, prefix)], items[-1])
        return None if place is None else first + place

    def counts_without(self, rows: Ints, masks: Ints) -> Ints:
        """The count of each row's itemset without the items of its mask, in which bit j stands for the j-th item."""
        counts, unfinished = self.counts.take(rows), np.flatnonzero(masks != 0)
        if self.smaller is None or not len(unfinished):
            return counts
        # Removing the last masked item first leaves the other bits pointing at the same items.
        rows, masks = rows.take(unfinished), masks.take(unfinished)
        j = self._highest_bits.take(masks - 1)
        subsets = self._flat_subsets.take(j * len(self) + rows)  # much quicker than subsets[j, rows]
        counts[unfinished] = self.smaller.counts_without(subsets, masks ^ (1 << j))
        return counts

    @cached_property
    def _highest_bits(self) -> Ints:
        """The highest set bit of the masks 1, 2, 3, 4 and so on: 0, 1, 1, 2 and so on.

        It has 2**k - 1 entries. That is not too many, since a frequent itemset has as many frequent subsets.
        """
        return np.arange(self.k).repeat(1 << np.arange(self.k))

    @cached_property
    def _flat_subsets(self) -> Ints:
        return self.subsets.ravel()

    def holds(self, item: int) -> Flags:
        """Whether each row has the item."""
        is_last: Flags = self.last == item
        return is_last if self.smaller is None else is_last | self.smaller.holds(item)[self.prefix]
