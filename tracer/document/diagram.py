"""A diagram is laid out once, in character cells, and then drawn in cells, as SVG, as TikZ or as PowerPoint's shapes.

The cell in column x and row y covers the square from (x, y) to (x + 1, y + 1). It is twice as high as it is wide.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple

from rich.cells import cell_len

from tracer.base.text import Line, Span, Style, plain

Tone = Literal["plain", "current", "chosen", "lit", "bright", "faded", "divider"]
Point = tuple[float, float]

CELL_ASPECT = 2
DOT_RADIUS = 0.55  # in columns
BASELINE = 0.78  # how far down in its row a line of text stands
BOX_MARGIN = (0.6, 0.2)  # around a boxed node's text, in columns and rows


class Node(NamedTuple):
    """One line of text, which begins at the cell (x, y)."""

    x: int
    y: int
    text: Line
    tone: Tone = "plain"
    step: int | None = None  # where choosing it leads
    is_boxed: bool = False  # in a picture; cells have no room for that
    dot: Point | None = None  # in a picture, a circle around this point stands in place of the text

    @property
    def width(self) -> int:
        return cell_len(plain(self.text))

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + 0.5

    @property
    def area(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of its ground in a picture. A box has a margin around the text."""
        across, down = BOX_MARGIN if self.is_boxed else (0, 0)
        return self.x - across, self.y - down, self.width + 2 * across, 1 + 2 * down

    def runs(self) -> Iterator[tuple[int, Span]]:
        """Each piece of text with its column, so that no font's spaces can break the alignment."""
        x = self.x
        for span in self.text:
            for piece in re.split("(  +|^ | $)", span.inline):
                if piece.strip():
                    yield x, Span(piece, span.style)
                x += cell_len(piece)

    def rim(self, towards: Point) -> Point:
        """Where a line from its centre to the point leaves its box."""
        (x, y), (to_x, to_y) = self.centre, towards
        reach = max(abs(to_x - x) / (self.width / 2 + BOX_MARGIN[0]), abs(to_y - y) / (0.5 + BOX_MARGIN[1]), 1)
        return x + (to_x - x) / reach, y + (to_y - y) / reach


class Edge(NamedTuple):
    """A line through some points. In cells, a level or upright piece is a box line, and a slanting one is dotted."""

    points: Sequence[Point]
    style: Style = "dim"
    is_arrow: bool = False
    is_dashed: bool = False
    is_minor: bool = False  # it is left out in cells, where it would be noise

    @classmethod
    def between(cls, source: Node, target: Node, style: Style = "dim") -> "Edge":
        """From the bottom of one to the top of the other where they stand in different rows."""
        if source.y == target.y:
            return cls([source.rim(target.centre), target.rim(source.centre)], style)
        half = 0.5 + BOX_MARGIN[1] if source.y < target.y else -0.5 - BOX_MARGIN[1]
        (x, y), (to_x, to_y) = source.centre, target.centre
        return cls([(x, y + half), (to_x, to_y - half)], style)


@dataclass(frozen=True)
class Diagram:
    title: str  # for those who cannot see it
    nodes: Sequence[Node]
    edges: Sequence[Edge] = ()
    focus: int | None = None  # the node to keep in view
    is_optional: bool = False  # plain text leaves it out if it is too wide
    reserved: tuple[int, int] = (0, 0)  # the columns and rows that it grows to, so that a page need not move it

    @cached_property
    def size(self) -> tuple[int, int]:
        """In columns and rows."""
        corners = [(node.x + node.width, node.y + 1.0) for node in self.nodes]
        points = [*corners, *(point for edge in self.edges for point in edge.points), (1, 1)]
        return ceil(max(x for x, _ in points)), ceil(max(y for _, y in points))

    def moved(self, columns: int = 0, rows: int = 0) -> "Diagram":
        """That many columns to the right, and rows further down."""
        nodes = [node._replace(x=node.x + columns, y=node.y + rows) for node in self.nodes]
        edges = [edge._replace(points=[(x + columns, y + rows) for x, y in edge.points]) for edge in self.edges]
        return replace(self, nodes=nodes, edges=edges)

    def node_at(self, x: int, y: int) -> Node | None:
        return next((node for node in reversed(self.nodes) if node.y == y and 0 <= x - node.x < node.width), None)
