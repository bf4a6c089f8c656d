"""A hash tree holds the candidates of one level, so that a basket is compared with only some of them.

A node at depth d sends a candidate down the branch that the hash value of its item number d + 1 names. With x % 3 and a
leaf size of 2, the pairs 12, 13, 45 and 23 give:

                root
           ┌─────┴─────┐
          h=1         h=2        the first item
        ┌──┴──┐        23
       h=2   h=0                 the second item
       12    13
       45
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tracer.base.names import Item, Itemset
from tracer.data.hashing import hash_function, hash_numbers

DEFAULT_HASH = "x % 3"


def hash_values(items: Sequence[Item], function: str) -> dict[Item, int]:
    """
    >>> hash_values("1459", "x % 3")
    {'1': 1, '4': 1, '5': 2, '9': 0}
    """
    hashed = hash_function(function)
    return {item: hashed(x=number) for item, number in zip(items, hash_numbers(items), strict=True)}


def branch_order(value: int) -> tuple[bool, int]:
    """Books draw the branch of the remainder 0 last."""
    return value == 0, value


@dataclass(eq=False, slots=True)
class HashNode:
    route: tuple[int, ...]  # the hash values that lead to it from the root
    places: list[int] = field(default_factory=list)  # of all the candidates in it or below it, ascending
    children: dict[int, "HashNode"] = field(default_factory=dict)  # under their hash values; none is empty
    by_first: dict[Item, list[int]] = field(default_factory=dict)  # a finished leaf's places, under their first items

    def first(self, inserted: int) -> list[int]:
        """The places that it had when only that many candidates were in the tree."""
        return self.places[: bisect_left(self.places, inserted)]


@dataclass(frozen=True)
class TreeWalk:
    """One basket's way through a tree."""

    basket: Itemset
    reached: dict[HashNode, Itemset]  # each leaf, with the first items of the basket that lead to it
    held: list[int]  # the places of the candidates that the basket holds
    hashed: int  # how many times an item was hashed

    @property
    def compared(self) -> int:
        return sum(len(leaf.places) for leaf in self.reached)


class HashTree:
    """A *place* is an index into `candidates`. They are inserted in that order.

    >>> tree = HashTree([("1", "2"), ("1", "3"), ("4", "5"), ("2", "3")], hash_values("12345", "x % 3"), leaf_size=2)
    >>> [(leaf.route, leaf.places) for leaf in tree.leaves()]
    [((1, 2), [0, 2]), ((1, 0), [1]), ((2,), [3])]
    >>> walk = tree.walk(("1", "2"))
    >>> walk.compared, walk.held
    (2, [0])
    """

    def __init__(self, candidates: Sequence[Itemset], hashes: Mapping[Item, int], leaf_size: int) -> None:
        self.candidates, self.hashes, self.leaf_size = candidates, hashes, leaf_size
        self.k, self.root, self.nodes = len(candidates[0]), HashNode(()), 1
        for place in range(len(candidates)):
            self._insert(self.root, place)
        for leaf in self.leaves():
            for place in leaf.places:
                leaf.by_first.setdefault(candidates[place][0], []).append(place)

    def _insert(self, node: HashNode, place: int) -> None:
        node.places.append(place)
        if node.children:
            self._pass_down(node, place)
        elif self._is_overfull(node, len(node.places)):  # the leaf splits
            for each in node.places:
                self._pass_down(node, each)

    def _is_overfull(self, node: HashNode, size: int) -> bool:
        """At depth k no item is left to hash, so a leaf there may have any size."""
        return size > self.leaf_size and len(node.route) < self.k

    def _pass_down(self, node: HashNode, place: int) -> None:
        value = self.hashes[self.candidates[place][len(node.route)]]
        if value not in node.children:
            node.children[value] = HashNode((*node.route, value))
            self.nodes += 1
        self._insert(node.children[value], place)

    def walk(self, basket: Itemset, hashes_every_item: bool = False) -> TreeWalk:
        """An item is hashed only if enough items follow it to complete a candidate, unless `hashes_every_item`."""
        reached: dict[HashNode, Itemset] = {}
        hashed = 0
        # Each entry is a node, the items that led to it, and where the rest of the basket begins.
        waiting: list[tuple[HashNode, Itemset, int]] = [(self.root, (), 0)]
        while waiting and (hashes_every_item or len(basket) >= self.k):
            node, items, start = waiting.pop()
            if not node.children:
                reached[node] = items
                continue
            must_follow = 0 if hashes_every_item else self.k - len(items) - 1
            # A later item with the same hash value can reach no new leaf, so each branch is taken once.
            taken = set()
            for position in range(start, len(basket) - must_follow):
                hashed += 1
                value = self.hashes[basket[position]]
                if value in node.children and value not in taken:
                    taken.add(value)
                    waiting.append((node.children[value], (*items, basket[position]), position + 1))
                    if len(taken) == len(node.children):
                        break
        return TreeWalk(basket, reached, self._held(set(basket), reached), hashed)

    def _held(self, basket: set[Item], leaves: Iterable[HashNode]) -> list[int]:
        """Compares the basket with the leaves' candidates. Those whose first item it lacks all fail together."""
        groups = (leaf.by_first[item] for leaf in leaves for item in leaf.by_first.keys() & basket)
        holds, candidates = basket.issuperset, self.candidates
        return sorted([place for group in groups for place in group if holds(candidates[place])])

    # The tree as it stood when only the first `inserted` candidates were in it.

    def branches(self, node: HashNode, inserted: int) -> list[HashNode]:
        """The node's children, from left to right. A leaf has none."""
        if not self._is_overfull(node, bisect_left(node.places, inserted)):
            return []
        children = (node.children[value] for value in sorted(node.children, key=branch_order))
        return [child for child in children if child.places[0] < inserted]

    def leaves(self, inserted: int | None = None) -> Iterator[HashNode]:
        """From left to right."""
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            if children := self.branches(node, len(self.candidates) if inserted is None else inserted):
                waiting += reversed(children)
            else:
                yield node

    def path(self, place: int, inserted: int) -> list[HashNode]:
        """The nodes from the root to the leaf of a candidate that has been inserted."""
        nodes = [self.root]
        while self._is_overfull(nodes[-1], bisect_left(nodes[-1].places, inserted)):
            nodes.append(nodes[-1].children[self.hashes[self.candidates[place][len(nodes) - 1]]])
        return nodes

    def splits(self, place: int) -> list[HashNode]:
        """The leaves that split when this candidate was inserted."""
        return [node for node in self.path(place, place + 1)[:-1] if node.places[self.leaf_size] == place]
