"""The trace of Apriori with a hash tree. Before its counts, a level inserts each candidate and walks each basket."""

from dataclasses import dataclass
from typing import ClassVar

from tracer.base.names import Itemset
from tracer.data.baskets import Baskets
from tracer.engine.apriori import Level
from tracer.engine.hash_tree import HashTree, TreeWalk
from tracer.engine.tree_counting import TreeCounting, TreeScan
from tracer.record.apriori.candidates import TracedLevel
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.events import VariationEvent
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import Event
from tracer.record.trace import Cost


@dataclass(frozen=True, slots=True)
class Insert(VariationEvent):
    """`leaf` is the hash values that lead to the candidate after this step. `splits` counts the leaves that split."""

    event: ClassVar[str] = "insert"
    itemset: Itemset
    leaf: tuple[int, ...]
    splits: int


@dataclass(frozen=True, slots=True)
class Walk(VariationEvent):
    """`basket` is an id, `visited` a number of leaves, and `compared` a number of candidates."""

    event: ClassVar[str] = "walk"
    basket: str
    visited: int
    compared: int
    contained: tuple[Itemset, ...]


@dataclass(frozen=True)
class TreeMoment:
    """A tree at one step: while a candidate is inserted, while a basket walks, or at rest."""

    tree: HashTree
    inserted: int
    newest: int | None = None  # the place of the candidate that is being inserted
    walk: TreeWalk | None = None
    walked: int = 0  # baskets, with the one that is walking

    @classmethod
    def whole(cls, tree: HashTree, walk: TreeWalk | None = None, walked: int = 0) -> "TreeMoment":
        return cls(tree, len(tree.candidates), None, walk, walked)


class TreeLevel(TracedLevel):
    """Its tree's places are its survivors. Level 1, and a level with no survivor, has no tree."""

    def __init__(self, level: Level, baskets: Baskets, first_step: int, scan: TreeScan | None) -> None:
        self.scan = scan
        super().__init__(level, baskets, first_step)

    def _phase_sizes(self) -> dict[str, int]:
        sizes = super()._phase_sizes()
        if not self.scan:
            return sizes
        before = {phase: sizes.pop(phase) for phase in ("join", "prune")}
        return before | {"insert": sizes["count"], "walk": len(self.baskets)} | sizes

    def moment(self, step: int) -> TreeMoment:
        """For the step of the first insertion, or any later step of the run."""
        assert self.scan
        tree, inserts, walks = self.scan.tree, self.steps["insert"], self.steps["walk"]
        if step in inserts:
            return TreeMoment(tree, step - inserts.start + 1, newest=step - inserts.start)
        if step in walks:
            return TreeMoment.whole(tree, tree.walk(self.baskets[step - walks.start]), step - walks.start + 1)
        return TreeMoment.whole(tree, walked=len(walks))

    def events(self, phase: str, start: int, stop: int) -> list[Event]:
        if phase in ("insert", "walk"):
            return [self._tree_event(step) for step in self.steps[phase][start:stop]]
        return super().events(phase, start, stop)

    def _tree_event(self, step: int) -> Event:
        moment = self.moment(step)
        tree, place = moment.tree, moment.inserted - 1
        if walk := moment.walk:
            held = tuple(tree.candidates[each] for each in walk.held)
            return Walk(step, self.k, self.baskets.id(moment.walked - 1), len(walk.reached), walk.compared, held)
        leaf = tree.path(place, moment.inserted)[-1]
        return Insert(step, self.k, tree.candidates[place], leaf.route, len(tree.splits(place)))

    def count_after(self, itemset: Itemset, walked: int) -> int:
        """A candidate's count when only that many baskets have walked."""
        return int(self.baskets.holders(itemset).searchsorted(walked))


class HashTreeTrace(AprioriTrace):
    variation_type = TreeCounting
    variation: TreeCounting

    def _traced(self, level: Level, first_step: int) -> TreeLevel:
        return TreeLevel(level, self.variation.baskets, first_step, self.variation.scans.get(level.frequent.k))

    def level(self, k: int) -> TreeLevel:
        level = super().level(k)
        assert isinstance(level, TreeLevel)
        return level

    def place_in_tree(self, items: Itemset) -> int | None:
        """The itemset's place in the tree of its level, if it was inserted."""
        if len(items) < 2 or not all(item in self.baskets.number for item in items):
            return None
        found = outcome(self, self.baskets.ordered(items)).candidate
        if not (found and found.counted_at):
            return None
        return found.counted_at - self.level(len(items)).steps["count"].start

    @property
    def tree_scans(self) -> list[TreeScan]:
        """Those of the finished levels."""
        return [scan for k, scan in self.variation.scans.items() if k <= len(self.levels)]

    @property
    def comparisons(self) -> int:
        """Of a basket with a candidate, from level 2 on."""
        return sum(scan.comparisons for scan in self.tree_scans)

    @property
    def comparisons_without_tree(self) -> int:
        """If each basket were compared with each candidate, from level 2 on."""
        return len(self.baskets) * self.larger_counted

    @property
    def tree_nodes(self) -> int:
        """Of all the trees, with their roots and leaves."""
        return sum(scan.tree.nodes for scan in self.tree_scans)

    @property
    def cost(self) -> Cost:
        return Cost(self.scans, self.candidates_counted, self.comparisons, nodes=self.tree_nodes)

    def figures(self, k: int) -> dict[str, int]:
        scan = self.level(k).scan
        return super().figures(k) | ({"nodes": scan.tree.nodes, "comparisons": scan.comparisons} if scan else {})
