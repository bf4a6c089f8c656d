"""FP-growth by hand: each result is worked out from the answers before it, the right ones or a learner's own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from lessons.quiz.working import ONLY, Working
from tracer.base.names import Item, Itemset

# Under each node's path from the root, its count. `{("A",): 3, ("A", "B"): 2}` is the tree A:3, with the child B:2.
TreeAnswer = dict[Itemset, int]
Counted = dict[Itemset, int]  # the paths of a pattern base, or itemsets; each is in item order

DEEPEST = 10  # a learner's tree that is deeper has too many combinations to follow


def tree_of(paths: Iterable[tuple[Itemset, int]], order: Sequence[Item]) -> TreeAnswer:
    """Items that the order does not name are left out.

    >>> tree_of([(("A", "B"), 2), (("B", "C"), 1)], "BA")
    {('B',): 3, ('B', 'A'): 2}
    """
    tree: Counter[Itemset] = Counter()
    for items, count in paths:
        path = tuple(item for item in order if item in items)
        for depth in range(1, len(path) + 1):
            tree[path[:depth]] += count
    return dict(tree)


def leaf_paths(tree: TreeAnswer) -> list[Itemset]:
    """The path to each leaf, from left to right."""
    place = {path: place for place, path in enumerate(tree)}
    leaves = tree.keys() - {path[:-1] for path in tree}
    return sorted(leaves, key=lambda leaf: [place[leaf[:depth]] for depth in range(1, len(leaf) + 1)])


class Growing:
    def __init__(self, work: Working) -> None:
        self.work, self.baskets = work, work.baskets

    def rank(self, item: Item) -> tuple[int, int]:
        """The items that the user put first lead, and then the highest counts. Items of equal rank tie."""
        return min(self.baskets.number[item], len(self.baskets.first)), -self.work.true_count((item,))

    def usual_order(self) -> Itemset:
        frequent = (item for item in self.baskets.items if self.work.true_count((item,)) >= self.work.min_count)
        return tuple(sorted(frequent, key=self.rank))

    def order(self) -> Itemset:
        return tuple(self.work.given.get(("header",), {ONLY: self.usual_order()})[ONLY])

    def in_order(self, items: Iterable[Item]) -> Itemset:
        """The items in the order of the header table. Those that it lacks come last."""
        return tuple(sorted(items, key=[*self.order(), *self.baskets.items].index))

    def built_tree(self) -> TreeAnswer:
        return tree_of(((basket, 1) for basket in self.baskets), self.order())

    def tree(self) -> TreeAnswer:
        return self.work.given.get(("fp-tree",), self.built_tree())

    def nodes_of(self, item: Item) -> list[Itemset]:
        """The path to each node of the item, except a node right below the root."""
        return [path for path in self.tree() if path[-1] == item and len(path) > 1]

    def collected_base(self, item: Item) -> Counted:
        tree, base = self.tree(), Counter[Itemset]()
        for path in self.nodes_of(item):
            base[self.baskets.ordered(path[:-1])] += tree[path]
        return dict(base)

    def base(self, item: Item) -> Counted:
        return self.work.given.get(("pattern-base", item), self.collected_base(item))

    def totals(self, item: Item) -> dict[Item, int]:
        """The total count of each item of the pattern base, in the order of the conditional tree."""
        base = self.base(item)
        others = self.in_order({other for path in base for other in path})
        totals = {other: sum(count for path, count in base.items() if other in path) for other in others}
        return dict(sorted(totals.items(), key=lambda total: -total[1])) if self.work.trace.settings.resort else totals

    def frequent_with(self, item: Item) -> list[Item]:
        return [other for other, total in self.totals(item).items() if total >= self.work.min_count]

    def built_conditional_tree(self, item: Item) -> TreeAnswer:
        return tree_of(self.base(item).items(), self.frequent_with(item))

    def conditional_tree(self, item: Item) -> TreeAnswer:
        given = self.work.given.get(("conditional-tree", item))
        return self.built_conditional_tree(item) if given is None or any(len(x) > DEEPEST for x in given) else given

    def counts_with(self, item: Item) -> Counted:
        """The count of each set of items that are on one path of the conditional tree, with the suffix added."""
        counts: Counter[Itemset] = Counter()
        for (*above, lowest), count in self.conditional_tree(item).items():
            for size in range(len(above) + 1):
                for others in combinations(above, size):
                    counts[self.baskets.ordered([*others, lowest, item])] += count
        return dict(sorted(counts.items(), key=lambda found: len(found[0])))

    def patterns(self, item: Item) -> Counted:
        largest = self.work.trace.settings.max_size or len(self.baskets.items)
        counts = self.counts_with(item).items()
        return {itemset: count for itemset, count in counts if count >= self.work.min_count and len(itemset) <= largest}
