"""Which steps the work for one suffix takes, and where in that work a step is."""

from dataclasses import dataclass
from typing import Literal

from tracer.engine.fp_growth.growth import Growth
from tracer.engine.fp_growth.tree import FPNode

Action = Literal[
    "suffix", "prefix_path", "pattern_base", "total", "order", "rewrite", "insert", "tree", "combinations"
]  # the name of the step's event


def linked_nodes(growth: Growth) -> list[FPNode]:
    """The nodes of the suffix's newest item, in the tree that its pattern base comes from."""
    return growth.parent.tree.links[growth.suffix[0]] if growth.parent else []


def phase_sizes(growth: Growth) -> dict[str, int]:
    """The number of steps of each phase that it has."""
    if growth.is_at_max_size:
        return {"base": 1}
    sizes = {
        "base": 1 + len(linked_nodes(growth)) + 1 if growth.parent else 0,  # the suffix, each path, and the whole base
        "total": len(growth.totals) + (1 if growth.tree.header else 0),  # each item, and then their order
        "build": 2 * len(growth.tree.paths) + 1,  # to rewrite and to insert each path, and then the finished tree
        "combine": 1 if growth.combinations else 0,
    }
    return {name: size for name, size in sizes.items() if size}


@dataclass(frozen=True)
class Moment:
    """One step of the work for a suffix."""

    growth: Growth
    action: Action
    place: int = 0  # of the node, the item or the path that the step is about

    @classmethod
    def in_phase(cls, growth: Growth, phase: str, offset: int) -> "Moment":
        if phase == "base":
            if offset == 0:
                return cls(growth, "suffix")
            is_path = offset <= len(linked_nodes(growth))
            return cls(growth, "prefix_path", offset - 1) if is_path else cls(growth, "pattern_base")
        if phase == "total":
            return cls(growth, "total", offset) if offset < len(growth.totals) else cls(growth, "order")
        if phase == "combine":
            return cls(growth, "combinations")
        if offset == 2 * len(growth.tree.paths):
            return cls(growth, "tree")
        return cls(growth, "insert" if offset % 2 else "rewrite", offset // 2)

    @property
    def node(self) -> FPNode:
        """Whose prefix path is read."""
        return linked_nodes(self.growth)[self.place]

    @property
    def item(self) -> int:
        """Whose total is found."""
        return list(self.growth.totals)[self.place]

    @property
    def dropped(self) -> list[int]:
        """The infrequent items of the path that is rewritten."""
        return [item for item in self.growth.base[self.place][0] if item not in self.growth.tree.header]

    @property
    def new_nodes(self) -> list[FPNode]:
        """Those that the inserted path makes."""
        tree = self.growth.tree
        return [node for node in tree.along(tree.paths[self.place][0]) if node.visits[0] == self.place]
