"""Apriori by hand: each result is worked out from the answers before it, the right ones or a learner's own."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import Any, cast

import numpy as np

from tracer.base.names import Item, Itemset
from tracer.engine.apriori import rank
from tracer.record.apriori.candidates import subsets_of
from tracer.record.apriori.trace import AprioriTrace
from tracer.views.apriori.given_level import trace_from

Sides = tuple[Itemset, Itemset]
Key = tuple[object, ...]  # a question's name and its subject, such as ("frequent", 2)

# Every answer is a dict of its parts, so that any two can be compared part by part:
#   a list of sets    {("A", "B"): True, ("A", "C"): True}
#   counts            {("A", "B"): 1, ("A", "C"): 2}
#   a single value    {ONLY: 2}
Answer = dict[Any, Any]
ONLY = ()


def listing(parts: Iterable[object]) -> Answer:
    return dict.fromkeys(parts, True)


def splits_of(itemset: Itemset) -> list[Sides]:
    """
    >>> splits_of(("A", "B"))
    [(('A',), ('B',)), (('B',), ('A',))]
    """
    lefts = (left for size in range(len(itemset) - 1, 0, -1) for left in combinations(itemset, size))
    return [(left, tuple(item for item in itemset if item not in left)) for left in lefts]


def carried_value(given: Fraction | None, exact: Fraction) -> Fraction:
    """The value that later steps use: the learner's own, unless that is only the exact one, rounded."""
    return exact if given is None or given == exact else Fraction(given)


@lru_cache(1024)
def _joined(level: tuple[Itemset, ...], items: tuple[Itemset, ...], join: str) -> list[Itemset]:
    k = len(level[0])
    trace = trace_from([*level, *items], k, join)
    return [found.itemset for found in trace.level(k + 1).candidates] if len(trace.levels) > k else []


class Working:
    """With no answer given, every result is the right one."""

    def __init__(self, trace: AprioriTrace, given: Mapping[Key, Answer] | None = None) -> None:
        self.trace, self.baskets, self.given = trace, trace.baskets, dict(given or {})
        self.frequent, self.true_count = cache(self._frequent), cache(self._true_count)

    def basket_id(self, basket: int) -> str:
        return self.baskets.id(basket)

    def taking(self, key: Key, answer: Answer) -> "Working":
        """The working that goes on from one more answer."""
        work = Working(self.trace, self.given | {key: answer})
        work.true_count = self.true_count
        return work

    def name(self, itemset: Itemset) -> str:
        return self.trace.notation.itemset(itemset)

    def _given_sets(self, name: str, k: int) -> list[Itemset] | None:
        answer = self.given.get((name, k))
        return None if answer is None else [itemset for itemset in answer if len(itemset) == k]

    # The levels.

    @property
    def min_count(self) -> int:
        return int(self.given.get(("threshold",), {ONLY: self.trace.min_count})[ONLY])

    def join(self, level: list[Itemset], join: str = "", order: Sequence[Item] = ()) -> list[Itemset]:
        """The engine joins the items' places in the order, which is the run's unless another is given."""
        join, order = join or self.trace.settings.join, order or self.baskets.items
        place = {item: number for number, item in enumerate(order)}

        def numbered(itemsets: list[Itemset]) -> tuple[Itemset, ...]:
            return tuple(tuple(map(place.__getitem__, itemset)) for itemset in itemsets)

        items = self.frequent(1) if join == "extend" else []
        found = _joined(numbered(level), numbered(items), join) if level else []
        return [tuple(order[cast(int, number)] for number in itemset) for itemset in found]

    def candidates(self, k: int) -> list[Itemset]:
        if k == 1:
            return [(item,) for item in self.baskets.items]
        given = self._given_sets("join", k)
        return self.join(self.frequent(k - 1)) if given is None else given

    def missing(self, itemset: Itemset) -> list[Itemset]:
        """Its subsets that are not in the level before."""
        level = self.frequent(len(itemset) - 1)
        return [subset for subset in subsets_of(itemset) if subset not in level]

    def survivors(self, k: int) -> list[Itemset]:
        candidates, pruned = self.candidates(k), self._given_sets("prune", k)
        if pruned is None:
            return [itemset for itemset in candidates if k < 3 or not self.missing(itemset)]
        return [itemset for itemset in candidates if itemset not in pruned]

    def _true_count(self, itemset: Itemset) -> int:
        return len(self.baskets.holders(itemset))

    def count(self, items: Itemset) -> int:
        """A count that was left out is taken as it really is."""
        itemset = self.baskets.ordered(items)
        counted = self.given.get(("counts", len(itemset)), {})
        return int(counted[itemset]) if itemset in counted else self.true_count(itemset)

    def counted(self, k: int) -> list[Itemset]:
        """The survivors, and any other sets that the learner counted."""
        return self.in_order({*self.survivors(k), *(self._given_sets("counts", k) or ())})

    def in_order(self, itemsets: Iterable[Itemset]) -> list[Itemset]:
        return sorted(itemsets, key=lambda itemset: [self.baskets.number[item] for item in itemset])

    def enough(self, k: int, min_count: int) -> list[Itemset]:
        """The counted sets that reach `min_count`. Under top K, only the best K of them."""
        itemsets = self.counted(k)
        counts = np.array(list(map(self.count, itemsets)), np.int64)
        ranking = rank(np.flatnonzero(counts >= min_count), counts)
        return [itemsets[place] for place in sorted(ranking[: self.trace.settings.top_k].tolist())]

    def _frequent(self, k: int) -> list[Itemset]:
        given = self._given_sets("frequent", k)
        return self.enough(k, self.min_count) if given is None else given

    @cached_property
    def levels(self) -> list[list[Itemset]]:
        """L1, L2 and so on, without any that is empty."""
        return [level for k in range(1, len(self.trace.levels) + 1) if (level := self.frequent(k))]

    @cached_property
    def itemsets(self) -> list[Itemset]:
        return [itemset for level in self.levels for itemset in level]

    def supersets(self, itemset: Itemset) -> list[Itemset]:
        """The frequent itemsets that have all its items, and more."""
        return [other for other in self.itemsets if set(itemset) < set(other)]

    # The rules.

    @cached_property
    def sources(self) -> list[Itemset]:
        """The itemsets that are split into rules."""
        mode, larger = self.trace.settings.rules, [x for x in self.itemsets if len(x) > 1]
        if mode == "recommend":
            return [x for x in larger if any(set(x) <= set(largest) for largest in self.levels[-1])]
        return [] if mode == "none" else larger

    @cached_property
    def rules(self) -> list[Sides]:
        """The rules that are tested against the minimum confidence."""
        has_one_right = self.trace.settings.rules in ("single", "recommend")
        return [rule for x in self.sources for rule in splits_of(x) if len(rule[1]) == 1 or not has_one_right]

    def divided(self, top: Itemset, bottom: Itemset) -> Fraction:
        """One count by another. Where a learner's count of 0 would be the divisor, the true count is used."""
        return Fraction(self.count(top), self.count(bottom) or self.true_count(bottom) or 1)

    def confidence(self, rule: Sides) -> Fraction:
        exact = self.divided(rule[0] + rule[1], rule[0])
        given = self.given.get(("confidence", rule), {}).get(ONLY, self.given.get(("confidences", ()), {}).get(rule))
        return carried_value(given, exact)

    def lift(self, rule: Sides) -> Fraction:
        return self.confidence(rule) * len(self.baskets) / (self.count(rule[1]) or self.true_count(rule[1]))
