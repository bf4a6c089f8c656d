"""Lists side by side, with an arrow from each to the next, as on a whiteboard. They wrap as words do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from tracer.base.text import Span, line, separated
from tracer.document.blocks import MARKERS, Row
from tracer.document.diagram import Edge, Node
from tracer.document.typeset import pad, width_of

GUTTER, GAP = 1, 2  # before a list, for its marker; and after it
ARROW = 5  # the least room for an arrow, with its spaces


class Room(NamedTuple):
    columns: int
    rows: int


@dataclass(frozen=True)
class BoardList:
    title: str
    rows: Sequence[Row]
    onward: str = ""  # the word on the arrow to the next list
    groups: Sequence[int] = ()  # the size of each group of rows that must stay together


@dataclass(frozen=True)
class Place:
    """Where a list stands. It is worked out for the finished list, so that nothing moves while it fills."""

    x: int
    y: int
    widths: list[int]  # of its cells
    parts: list[int]  # the numbers of rows in the parts that stand side by side
    width: int

    @property
    def part_width(self) -> int:
        return _part_width(self.widths)


def _part_width(widths: list[int]) -> int:
    return GUTTER + sum(width + 1 for width in widths if width) + GAP


def placed(lists: Sequence[BoardList], room: Room, top: int = 0) -> list[Place] | None:
    """None if they do not fit."""
    places: list[Place] = []
    x, y, bottom = 0, top, top
    for each in lists:
        widths = [max(map(width_of, cells)) for cells in zip(*(row.cells for row in each.rows), strict=True)]
        part_width = _part_width(widths)
        beside, below = (x, y), (0, bottom + 1)
        for start in [beside, below] if places else [beside]:
            most_parts, height = (room.columns + GAP - start[0]) // part_width, room.rows - start[1] - 1
            parts = _parts(each, most_parts, height)
            width = max(len(parts) * part_width, _heading_width(each))
            if parts and start[0] + width <= room.columns + GAP:
                break
        else:
            return None
        places.append(Place(*start, widths, parts, width))
        x, y = start[0] + width, start[1]
        bottom = max(bottom, y + 1 + max(parts))
    return places


def extent(places: Sequence[Place], begun: int) -> tuple[int, int]:
    """The columns and rows to keep free while the first `begun` lists are shown, so that their line can fill."""
    beside = [place for place in places if place.y <= places[begun - 1].y]
    return max(place.x + place.width for place in places), max(place.y + 1 + max(place.parts) for place in beside)


def _heading_width(each: BoardList) -> int:
    return GUTTER + cell_len(each.title) + (1 + cell_len(each.onward) + ARROW - 1 if each.onward else GAP)


def _parts(each: BoardList, most_parts: int, height: int) -> list[int]:
    """The number of rows in each part of the list. Empty if there is no room.

    A plain list takes the whole height before it is cut. A list of groups is made as low and as wide as it can be.
    """
    groups = each.groups or [1] * len(each.rows)
    lowest = max(groups, default=0)
    if lowest > height:
        return []
    for tallest in range(lowest, height + 1) if each.groups else [height]:
        parts = [0]
        for size in groups:
            if parts[-1] + size > tallest:
                parts.append(0)
            parts[-1] += size
        if len(parts) <= most_parts:
            return parts
    return []


def drawn(each: BoardList, place: Place) -> tuple[list[Node], list[Edge]]:
    """The list may have fewer rows than the one that was placed, and shorter cells."""
    nodes = [Node(place.x + GUTTER, place.y, line(Span(each.title, "accent"))), *_rows(each, place)]
    if not each.onward:
        return nodes, []
    word = Node(nodes[0].x + nodes[0].width + 1, place.y, line(Span(each.onward, "dim")))
    points = [(x, place.y + 0.5) for x in (word.x + word.width + 1.1, place.x + place.width - 0.1)]
    return [*nodes, word], [Edge(points, is_arrow=True)]


def _rows(each: BoardList, place: Place) -> Iterator[Node]:
    spots = ((part, row) for part, size in enumerate(place.parts) for row in range(size))
    for row, (part, number) in zip(each.rows, spots, strict=False):
        cells = [pad(cell, width) for cell, width in zip(row.cells, place.widths, strict=True) if width]
        text = line(Span(MARKERS.get(row.tone, " "), "accent"), separated(cells, " "))
        yield Node(place.x + part * place.part_width, place.y + 1 + number, text, row.tone, row.step)
