"""Texts in tiers, one under the other and each centred, and a line around some of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from tracer.document.columns import Room
from tracer.document.diagram import Edge, Node

MOST_DROP = 6  # rows from one tier to the next
EASY_GAP, MOST_GAP = 3, 15  # columns between two texts


class Tier(NamedTuple):
    size: int  # how many texts it has
    width: int  # of the widest


class Tile(NamedTuple):
    """Where a text begins, and the rectangle that belongs to it. Neighbours share the cells of their sides."""

    x: int
    y: int
    left: int
    right: int
    top: int
    bottom: int


def tiled(tiers: Sequence[Tier], room: Room, gap: int, left: int = 0) -> list[list[Tile]]:
    """The tiles of each tier, at least `gap` apart and to the right of `left`. A tier that is too long wraps."""
    columns = room.columns - left - 1
    lengths = [_line_lengths(tier, columns, gap) for tier in tiers]
    drop, wrapped_drop = _drops(len(tiers), sum(map(len, lengths)) - len(tiers), room.rows)
    tiles: list[list[Tile]] = []
    top, y = 0, min(drop - 1, 1)
    for tier, lines in zip(tiers, lengths, strict=True):
        pitch = _pitch(tier.width, gap, columns, lines[0])
        tiles.append([])
        for number, length in enumerate(lines, 1):
            below = drop if number == len(lines) else wrapped_drop
            bottom = y + (1 if (len(tiles), number) == (len(tiers), len(lines)) else below // 2)
            start = left + max(columns - pitch * length, 0) // 2
            sides = range(start, start + pitch * length, pitch)
            tiles[-1] += [Tile(x + (pitch - tier.width + 1) // 2, y, x, x + pitch, top, bottom) for x in sides]
            top, y = bottom, y + below
    return tiles


def _line_lengths(tier: Tier, columns: int, gap: int) -> list[int]:
    lines = ceil(tier.size / max(columns // (tier.width + gap), 1))
    length = ceil(tier.size / lines)
    return [min(length, tier.size - start) for start in range(0, tier.size, length)]


def _drops(tiers: int, wrapped: int, rows: int) -> tuple[int, int]:
    """From tier to tier, and from line to line within one. Both are 1 where no row is left for a line between."""
    spare = rows - 3 - 2 * wrapped  # the first line, a row above and below all, and the wrapped lines
    drop = min(spare // max(tiers - 1, 1), MOST_DROP)
    return (drop, 2) if drop >= 2 else (1, 1)


def _pitch(width: int, gap: int, columns: int, length: int) -> int:
    """It leaves an odd number of cells between two texts where it can, so that a line runs in the middle."""
    wanted = max(columns // (length + 2), width + EASY_GAP)  # a short line leaves its ends free
    pitch = min(wanted, width + MOST_GAP, columns // length)
    return max(pitch if (pitch - width) % 2 else pitch - 1, width + gap)


def wire(upper: Node, lower: Node, nodes: Iterable[Node], near: int, clearance: int) -> Edge:
    """A line of level and upright pieces. It passes the nodes in between through the gap nearest to column `near`.

    `clearance` is the number of columns that it leaves free beside a node.
    """
    start, end = int(upper.centre[0]), int(lower.centre[0])
    between = (node for node in nodes if upper.y < node.y < lower.y)
    taken = {x for node in between for x in range(node.x - clearance, node.x + node.width + clearance)}
    gaps = set(range(max(taken) + 2)) - taken if taken else {start}
    gap = min(gaps, key=lambda x: abs(x - near))
    above, below = upper.y + 1, lower.y - 1
    cells = [(start, upper.y), (start, above), (gap, above), (gap, below), (end, below), (end, lower.y)]
    return Edge([(x + 0.5, y + 0.5) for (x, y), _ in groupby(cells)])


def outline(tiles: Iterable[Tile], sky: range = range(0)) -> Iterator[Edge]:
    """A dashed line around the tiles. What is above the first tier counts as inside, in the columns of `sky`."""
    level, upright = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    level[0] = set(sky)
    for tile in tiles:  # a side that two tiles share is added and then taken away
        for y in tile.top, tile.bottom:
            level[y] ^= set(range(tile.left, tile.right))
        for x in tile.left, tile.right:
            upright[x] ^= set(range(tile.top, tile.bottom))
    pieces = [((start, y), (stop, y)) for y in level for start, stop in _stretches(level[y])]
    pieces += [((x, start), (x, stop)) for x in upright for start, stop in _stretches(upright[x])]
    for ends in pieces:
        yield Edge([(x + 0.5, y + 0.5) for x, y in ends], "good", is_dashed=True)


def _stretches(numbers: set[int]) -> Iterator[tuple[int, int]]:
    """The start and the stop of each run of consecutive numbers.

    >>> list(_stretches({1, 2, 3, 7}))
    [(1, 4), (7, 8)]
    """
    for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        stretch = [number for _, number in run]
        yield stretch[0], stretch[-1] + 1
