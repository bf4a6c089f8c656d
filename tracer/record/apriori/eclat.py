"""The trace of Eclat. Level 1 makes the items' lists, and each later count is an intersection."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from tracer.base.names import Itemset
from tracer.engine.apriori import Level
from tracer.engine.eclat import Eclat
from tracer.record.apriori.candidates import Fate, TracedLevel, subsets_of
from tracer.record.apriori.events import Count, VariationEvent
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import Event
from tracer.record.trace import Cost


@dataclass(frozen=True, slots=True)
class ListBasket(VariationEvent):
    """One basket is added to the list of each of its items."""

    event: ClassVar[str] = "list_basket"
    basket: str
    items: Itemset


@dataclass(frozen=True, slots=True)
class Intersect(Count):
    """`baskets` are the ids that the lists of two subsets have in common."""

    event: ClassVar[str] = "intersect"
    baskets: tuple[str, ...]


def intersected_for(itemset: Itemset) -> list[Itemset]:
    """The two subsets whose lists give the itemset's list. They differ only in their last item."""
    return subsets_of(itemset)[:2]


class ListingLevel(TracedLevel):
    """Level 1."""

    def _phase_sizes(self) -> dict[str, int]:
        return {"list_basket": len(self.baskets)} | super()._phase_sizes()

    def events(self, phase: str, start: int, stop: int) -> list[Event]:
        if phase != "list_basket":
            return super().events(phase, start, stop)
        return [ListBasket(self.steps[phase][n], 1, self.baskets.id(n), self.baskets[n]) for n in range(start, stop)]


class IntersectedLevel(TracedLevel):
    """Any later level. The engine keeps the lists of one level only, so an event finds its list again."""

    reads_baskets = False

    @cached_property
    def _ids(self) -> list[str]:
        return list(map(self.baskets.id, range(len(self.baskets))))

    def _list_of(self, itemset: Itemset) -> tuple[str, ...]:
        return tuple(map(self._ids.__getitem__, self.baskets.holders(itemset).tolist()))

    def events(self, phase: str, start: int, stop: int) -> list[Event]:
        if phase != "count":
            return super().events(phase, start, stop)
        return [
            Intersect(step, self.k, c.itemset, c.count or 0, c.fate != Fate.TOO_RARE, self._list_of(c.itemset))
            for step, c in zip(self.steps[phase][start:stop], self.survivors[start:stop], strict=True)
        ]


class EclatTrace(AprioriTrace):
    variation_type = Eclat

    def _traced(self, level: Level, first_step: int) -> TracedLevel:
        kind = ListingLevel if level.frequent.k == 1 else IntersectedLevel
        return kind(level, self.variation.baskets, first_step)

    @property
    def intersections(self) -> int:
        return self.larger_counted

    @property
    def cost(self) -> Cost:
        return Cost(self.scans, self.candidates_counted, intersections=self.intersections)

    def baskets_listed(self, step: int) -> int:
        """How many baskets are in the lists when the step is done."""
        return self.level(1).done("list_basket", step) if self.levels else 0
