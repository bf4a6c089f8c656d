"""Eclat, after Zaki and others, "New Algorithms for Fast Discovery of Association Rules" (1997).

One scan gives each item the list of the baskets that hold it. After that, a candidate's list is the intersection of
the lists of two of its subsets, and its count is the length of that list. This version goes level by level, with
Apriori's join and prune, as Han, Kamber and Pei teach it.

A list is stored as a whole number, with one bit for each basket. So `&` intersects two lists:

    basket   4 3 2 1
    BC       0 1 1 0
    BE       1 1 1 0
    BCE      0 1 1 0
"""

import numpy as np

from tracer.base.arrays import Ints, joined, paired, positions
from tracer.base.errors import LimitReached
from tracer.base.language import phrase
from tracer.data.baskets import Baskets
from tracer.data.settings import Settings
from tracer.engine.apriori import Variation
from tracer.engine.budget import Budget
from tracer.engine.candidates import Candidates
from tracer.engine.itemsets import Itemsets

MOST_BITS = 10_000_000_000  # the intersections of a run, times the baskets. At worst, they take 1.4 GB


class Eclat(Variation):
    """
    >>> from tracer.engine.apriori import UNLIMITED, join
    >>> from tracer.engine.example import BASKETS, L1, show
    >>> pairs = join(L1)
    >>> show(pairs, Eclat(BASKETS, 2, Settings(), UNLIMITED).count(pairs, L1))
    AB:1 AC:2 AE:1 BC:2 BE:3 CE:2
    """

    def __init__(self, baskets: Baskets, min_count: int, settings: Settings, budget: Budget) -> None:
        super().__init__(baskets, min_count, settings, budget)
        self._intersections = 0
        self._lists: list[int] = []  # of the frequent candidates of the level that was counted last
        self._sources: Ints = joined([])  # for each of those, the two rows whose lists were intersected

    def count_items(self) -> Ints:
        self.budget.spend(len(self.baskets))  # each basket is added to the lists of its items
        return super().count_items()

    def count(self, survivors: Candidates, previous: Itemsets) -> Ints:
        self.budget.spend(len(survivors))
        self._intersections += len(survivors)
        self._require_room(survivors.k)
        lists, report = self._lists_of(previous), self.budget.task(phrase("Level {k}: counting", k=survivors.k))
        self._lists, counts, sources = [], [], []
        for chunk in survivors.chunks(report):
            # The two subsets that lack the last item, and the one before it. BCE takes BC and BE.
            left, right = chunk.left, chunk.subset_without(chunk.k - 2)
            common = [lists[a] & lists[b] for a, b in zip(left.tolist(), right.tolist(), strict=True)]
            counts.append(np.array([each.bit_count() for each in common], np.int32))
            frequent = np.flatnonzero(counts[-1] >= self.min_count)
            self._lists += [common[place] for place in frequent.tolist()]
            sources.append(paired(left[frequent], right[frequent]))
        self._sources = joined(sources)
        return joined(counts)

    def _lists_of(self, level: Itemsets) -> list[int]:
        """One for each row. Under top K, a level has only some of the frequent candidates."""
        if level.k == 1:
            return [self._list_of_item(number) for number in level.last.tolist()]
        places = positions(self._sources, paired(level.subsets[-1], level.subsets[-2]))
        return [self._lists[place] for place in places.tolist()]

    def _list_of_item(self, number: int) -> int:
        holds = np.zeros(len(self.baskets), bool)
        holds[self.baskets.holders([self.baskets.items[number]])] = True
        return int.from_bytes(np.packbits(holds, bitorder="little").tobytes(), "little")

    def _require_room(self, k: int) -> None:
        if self._intersections > (most := MOST_BITS // len(self.baskets)):
            raise LimitReached(
                phrase(
                    "Eclat's lists would be too large. Up to level {k} it needs {needed} intersections, and with "
                    "{baskets} baskets the limit is {most}. Raise the minimum support, stop earlier with {smaller}, "
                    "or use {apriori}.",
                    apriori=Settings.named("method", "apriori"),
                    k=k,
                    needed=self._intersections,
                    baskets=len(self.baskets),
                    most=most,
                    smaller=Settings.named("max_size", k - 1),
                )
            )
