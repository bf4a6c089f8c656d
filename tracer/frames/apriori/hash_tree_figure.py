"""A hash tree as a diagram. Where all of it does not fit, the part that the step touches is shown."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from tracer.base.language import phrase, say
from tracer.base.names import Itemset, shorten
from tracer.base.text import Line, Span, line, separated
from tracer.data.notation import Notation
from tracer.document.blocks import MARKERS
from tracer.document.columns import Room
from tracer.document.diagram import Diagram
from tracer.document.trees import Branch, drawn_tree
from tracer.document.typeset import pad, width_of
from tracer.engine.hash_tree import HashNode
from tracer.record.apriori.hash_tree import TreeMoment

PAGE = Room(96, 40)  # for a picture or a document
MOST_WHOLE = 60  # nodes of a tree that may be drawn with all its branches
LONGEST_NAME = 40


class TreeDetail(NamedTuple):
    branches: int | None  # how many are drawn; the children of a node share its number. None draws all
    sets: int  # how many a leaf names; with 0 it gives only their number
    is_stacked: bool = True  # whether each of those has its own line


# The first that fits is used.
DETAILS = [
    TreeDetail(None, 8),
    TreeDetail(None, 4, is_stacked=False),
    TreeDetail(None, 2),
    TreeDetail(None, 1),
    TreeDetail(None, 0),
    TreeDetail(9, 2),
    TreeDetail(3, 2),
    TreeDetail(3, 1, is_stacked=False),
    TreeDetail(1, 2),
    TreeDetail(1, 1, is_stacked=False),
]


class TreeFigure:
    def __init__(self, notation: Notation, moment: TreeMoment, count: Callable[[Itemset], int] | None = None) -> None:
        """With `count`, each candidate is followed by its count."""
        self.notation, self.moment, self.tree = notation, moment, moment.tree
        self._count = cache(count) if count else None
        self.reached = list(moment.walk.reached) if moment.walk else []
        self._marked = set(moment.walk.held) if moment.walk else set()
        if moment.newest is not None:
            self.reached, self._marked = self.tree.path(moment.newest, moment.inserted)[-1:], {moment.newest}
        self._routes = {leaf.route[:depth] for leaf in self.reached for depth in range(len(leaf.route) + 1)}

    def fitted(self, room: Room) -> Diagram | None:
        return next((each for each in self._diagrams() if _fits(each, room)), None)

    def on_page(self) -> Diagram:
        return self.fitted(PAGE) or self._diagram(DETAILS[-1])

    def legend(self) -> str:
        if self.moment.walk:
            return phrase("{mark} reached   ✓ held", mark=MARKERS["lit"])
        return phrase("◀ new")

    def _diagrams(self) -> Iterator[Diagram]:
        return (self._diagram(detail) for detail in DETAILS if detail.branches or self.tree.nodes <= MOST_WHOLE)

    def _diagram(self, detail: TreeDetail) -> Diagram:
        drawn = drawn_tree(self._branch(self.tree.root, detail))
        return Diagram(phrase("The hash tree of C{k}", k=self.tree.k), drawn.nodes, drawn.edges)

    def _branch(self, node: HashNode, detail: TreeDetail) -> Branch:
        is_lit = node.route in self._routes
        name = f"h={node.route[-1]}" if node.route else phrase("root")
        heading = line(Span(MARKERS["lit"] + name, "accent") if is_lit else Span(name, "dim"))
        children = self.tree.branches(node, self.moment.inserted)
        if not children:
            sets = self.sets(node, detail.sets)
            lines = (
                [pad(each, max(map(width_of, sets))) for each in sets] if detail.is_stacked else [separated(sets, " ")]
            )
            return Branch([heading, *lines], edge_style="accent" if is_lit else "dim")
        shown = set(sorted(children, key=lambda child: child.route not in self._routes)[: detail.branches])
        shared = detail._replace(branches=detail.branches // len(shown)) if detail.branches else detail
        below = [self._branch(child, shared) for child in children if child in shown]
        if hidden := len(children) - len(shown):
            below.append(Branch([say("<dim>+{n} branch</dim>", "<dim>+{n} branches</dim>", n=hidden)]))
        return Branch([heading], below, edge_style="accent" if is_lit else "dim")

    def sets(self, leaf: HashNode, most: int) -> list[Line]:
        """The leaf's candidates. If there are too many, those that the step is about come first."""
        places = leaf.first(self.moment.inserted)
        if not most:
            size = say("{n} set", "{n} sets", n=len(places))
            return [line(size, "◀") if places[-1] == self.moment.newest else size]
        if len(places) <= most:
            return list(map(self._set, places))
        marked = sorted(self._marked.intersection(places))
        shown = islice(chain(marked, (place for place in places if place not in self._marked)), most)
        return [*map(self._set, shown), line(Span(f"+{len(places) - most:,}", "dim"))]

    def _set(self, place: int) -> Line:
        itemset = self.tree.candidates[place]
        text = shorten(self.notation.itemset(itemset), LONGEST_NAME)
        if self._count:
            text += f":{self._count(itemset):,}"
        if place not in self._marked:
            return line(text)
        return line(Span(f"{text}✓", "good") if self.moment.walk else Span(f"{text}◀", "strong"))


def _fits(diagram: Diagram, room: Room) -> bool:
    columns, rows = diagram.size
    return columns <= room.columns and rows <= room.rows
