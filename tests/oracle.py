"""The one brute-force Apriori: plain sets and loops, written from the definitions."""

import math
import random
from fractions import Fraction
from itertools import combinations

A_E = [["A", "D", "C"], ["B", "C", "E"], ["A", "B", "C", "E"], ["B", "E"]]


def subsets(items, sizes=None):
    return [subset for size in sizes or range(1, len(items) + 1) for subset in combinations(items, size)]


def without(itemset, items):
    return tuple(item for item in itemset if item not in items)


class Oracle:
    """`events` are the joins, prunes, counts, ranks and rules in replay order; `fates` covers every candidate."""

    def __init__(
        self,
        baskets,
        min_support=1,
        min_confidence=Fraction(1, 2),
        strict_confidence=False,
        join="prefix",
        top_k=None,
        rules="all",
        max_size=None,
    ):
        self.baskets = [set(basket) for basket in baskets]
        self.items = tuple(sorted(set().union(*self.baskets)))
        self.min_count = min_support if isinstance(min_support, int) else math.ceil(min_support * len(baskets))
        self.events, self.fates, self.frequent, self.rules = [], {}, {}, []
        self.passes = lambda value: value > min_confidence if strict_confidence else value >= min_confidence
        candidates, k = [(item,) for item in self.items], 1
        while candidates:
            level = self._keep(self._prune(candidates, k), k, top_k)
            candidates = [] if k == max_size else self._join(level, k + 1, join)
            k += 1
        self._rules(rules)

    def count(self, itemset):
        return sum(set(itemset) <= basket for basket in self.baskets)

    def _join(self, level, k, join):
        if join == "prefix":
            pairs = [(a, b) for a, b in combinations(level, 2) if a[:-1] == b[:-1]]
        else:
            pairs = [(a, b) for a in level for b in self.frequent if len(b) == 1 and b[0] not in a]
        made = []
        for left, right in pairs:
            itemset = tuple(sorted({*left, *right}))
            self.events.append(("join", k, itemset, left, right, itemset in made))
            made += [] if itemset in made else [itemset]
        return made

    def _prune(self, candidates, k):
        for itemset in candidates if k > 2 else []:
            missing = tuple(subset for subset in combinations(itemset, k - 1) if subset not in self.frequent)
            self.events.append(("prune", k, itemset, missing, not missing))
            if missing:
                self.fates[itemset] = "pruned"
        return [itemset for itemset in candidates if itemset not in self.fates]

    def _keep(self, candidates, k, top_k):
        for itemset in candidates:
            enough = self.count(itemset) >= self.min_count
            self.events.append(("count", k, itemset, self.count(itemset), enough))
            self.fates[itemset] = "frequent" if enough else "too rare"
        ranked = sorted((c for c in candidates if self.fates[c] == "frequent"), key=lambda c: (-self.count(c), c))
        for rank, itemset in enumerate(ranked if top_k else [], 1):
            tie = {self.count(itemset)} & set(map(self.count, ranked[:top_k])) & set(map(self.count, ranked[top_k:]))
            self.events.append(("rank", k, itemset, self.count(itemset), rank, rank <= top_k, bool(tie)))
            self.fates[itemset] = "frequent" if rank <= top_k else "cut"
        level = sorted(ranked[:top_k])
        self.frequent.update({itemset: self.count(itemset) for itemset in level})
        return level

    def _rules(self, mode):
        largest = [x for x in self.frequent if len(x) == max(map(len, self.frequent))]
        for itemset in self.frequent if mode != "none" else []:
            if mode == "recommend" and not any(set(itemset) <= set(x) for x in largest):
                continue
            failed = []
            for consequent in subsets(itemset)[:-1]:
                if mode in ("single", "recommend") and len(consequent) > 1:
                    continue
                if mode == "pruned" and any(set(part) < set(consequent) for part in failed):
                    continue
                antecedent = without(itemset, consequent)
                counts = self.count(itemset), self.count(antecedent), self.count(consequent)
                kept = self.passes(Fraction(*counts[:2]))
                self.events.append(("rule", antecedent, consequent, *counts, len(self.baskets), kept))
                self.rules += [(antecedent, consequent)] * kept
                failed += [consequent] * (not kept)


def random_case(seed, items="ABCDEFG"):
    """Baskets, and options drawn so that every combination comes up."""
    draw = random.Random(seed)
    items, density = items[: draw.randint(1, len(items))], draw.choice([0.2, 0.5, 0.7, 0.9])
    baskets = [[item for item in items if draw.random() < density] for _ in range(draw.choice([1, 4, 7, 12, 70]))]
    baskets[0].append(items[0])
    options = {
        "min_support": draw.choice([1, min(2, len(baskets)), Fraction(draw.randint(1, 6), 9)]),
        "min_confidence": draw.choice([Fraction(0), Fraction(1, 2), Fraction(2, 3), Fraction(4, 5), Fraction(1)]),
        "strict_confidence": draw.random() < 0.3,
        "join": draw.choice(["prefix", "extend"]),
        "top_k": draw.choice([None, None, None, 1, 3, 4, 6]),
        "rules": draw.choice(["all", "pruned", "single", "recommend", "none"]),
        "max_size": draw.choice([None, None, None, None, 1, 2, 3]),
    }
    return baskets, options
