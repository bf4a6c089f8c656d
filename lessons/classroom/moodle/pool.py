"""Which itemsets and rules a quiz names.

A student sees all the parts at once. A list of the true candidates would show the level before it, and a list of the
true rules would show the frequent itemsets. So what is named here does not tell whether a set is frequent.
"""

import math
from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import combinations
from random import Random

from lessons.quiz.working import Sides, Working, splits_of
from tracer.base.names import Itemset

SHORT_LIST = 21  # options: all pairs of seven items, or all triples of six
DRAWS = 200  # of sets from the baskets
DECOYS_COMPARED = 20


class OptionPool:
    def __init__(self, work: Working, needed: Collection[Itemset]) -> None:
        """`needed` has each set that is a right option in some part."""
        self._work, self._baskets, self._needed = work, work.baskets, {*needed, *work.itemsets}
        self._draw = Random(str(list(work.baskets.written)))
        self.sets = cache(self._sets)

    def _sets(self, k: int) -> list[Itemset]:
        """The options of every part on k-itemsets: all of them, or else the needed ones among as many decoys."""
        items, listed = self._baskets.items, {itemset for itemset in self._needed if len(itemset) == k}
        size = max(SHORT_LIST, 2 * len(listed))
        if k == 1 or math.comb(len(items), k) <= size:
            return list(combinations(items, k))
        while len(listed) < size:
            listed.add(self._decoy(k, listed))
        return self._work.in_order(listed)

    def _decoy(self, k: int, listed: Collection[Itemset]) -> Itemset:
        """A wrong option, made of the items that are listed least. The frequent items would otherwise stand out."""
        uses = Counter(item for itemset in listed for item in itemset)
        drawn = [self._baskets.ordered(self._draw.sample(self._baskets.items, k)) for _ in range(DECOYS_COMPARED)]
        return min(drawn, key=lambda itemset: (itemset in listed, sum(uses[item] for item in itemset)))

    def sets_from(self, smallest: int, up_to: int = 1) -> list[Itemset]:
        """The options of each size from `smallest` to `up_to`, and of any larger size that the run counts."""
        counted = (level.k for level in self._work.trace.levels if level.summary.counted)
        return [itemset for k in range(smallest, max([up_to, *counted]) + 1) for itemset in self.sets(k)]

    def rules(self) -> list[Sides]:
        """One rule of each listed set, frequent or not. It is as likely to be confident as not, where both can be."""
        work, rules = self._work, []
        for itemset in self.sets_from(2):
            splits, is_confident = splits_of(itemset), self._draw.random() < 0.5
            alike = [rule for rule in splits if work.trace.settings.is_confident(work.confidence(rule)) == is_confident]
            rules.append(self._draw.choice(alike or splits))
        return rules

    def some_sets(self, k: int, most: int) -> list[Itemset]:
        """Drawn from those that a basket holds, frequent or not. If none does, any set will do."""
        baskets = [basket for basket in self._baskets if len(basket) >= k] or [self._baskets.items]
        drawn = (self._draw.sample(self._draw.choice(baskets), k) for _ in range(DRAWS))
        held = self._work.in_order(set(map(self._baskets.ordered, drawn)))
        return self._work.in_order(self._draw.sample(held, min(most, len(held))))

    def some_rules(self, each: int) -> list[Sides]:
        """A rule from each of that many pairs and that many triples, as far as the baskets hold them."""
        sizes = range(2, min(max(map(len, self._baskets)), 3) + 1)
        return [self._draw.choice(splits_of(itemset)) for k in sizes for itemset in self.some_sets(k, each)]
