"""A diagram in character cells."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import floor

from rich.cells import cell_len
from rich.segment import Segment

from tracer.base.text import Line, Span, line
from tracer.document.diagram import CELL_ASPECT, Diagram, Edge, Node, Point, Tone

Cell = tuple[int, int]
Piece = tuple[Tone, Line]

LEFT, RIGHT, UP, DOWN = 1, 2, 4, 8  # the sides of a cell
# The box line that reaches some sides stands at the sum of their numbers.
BOX_LINES = " ───│╯╰┴│╮╭┬│┤├┼"
DASHED = {"─": "╌", "│": "╎"}
# A Braille character has two columns of four dots, each with its own bit.
BRAILLE, DOTS = 0x2800, ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def in_cells(diagram: Diagram, columns: range | None = None, rows: range | None = None) -> list[list[Piece]]:
    """The pieces of each row. Only the given window is drawn."""
    columns, rows = columns or range(diagram.size[0]), rows or range(diagram.size[1])
    lines = _lines(diagram, rows)
    nodes: dict[int, list[Node]] = defaultdict(list)
    for node in diagram.nodes:
        if node.y in rows and columns.start < node.x + node.width and node.x < columns.stop:
            nodes[node.y].append(node)
    return [list(_row(sorted(nodes[y], key=lambda node: node.x), lines[y], columns)) for y in rows]


def _row(nodes: list[Node], lines: dict[int, Span], columns: range) -> Iterator[Piece]:
    x = columns.start
    for node in nodes:
        if node.x + node.width > x:
            yield "plain", _between(lines, range(x, node.x))
            yield node.tone, _from_column(node.text, x - node.x)
            x = node.x + node.width
    yield "plain", _between(lines, range(x, columns.stop))


def _between(lines: dict[int, Span], columns: range) -> Line:
    if not lines:
        return line(" " * len(columns))
    spans = (lines.get(x, Span(" ")) for x in columns)
    return tuple(Span("".join(span.text for span in run), style) for style, run in groupby(spans, lambda s: s.style))


def _from_column(text: Line, column: int) -> Line:
    """Without its first cells. The half of a wide character becomes a space."""
    spans = []
    for span in text:
        if column <= 0:
            spans.append(span)
        elif column < cell_len(span.inline):
            spans.append(Span(Segment(span.inline).split_cells(column)[1].text, span.style))
        column -= cell_len(span.inline)
    return tuple(spans)


def _lines(diagram: Diagram, rows: range) -> dict[int, dict[int, Span]]:
    """The character of each cell that an edge crosses, by row and column."""
    sides, dots = defaultdict[Cell, int](int), defaultdict[Cell, int](int)
    last: dict[Cell, Edge] = {}
    heads: dict[Cell, str] = {}
    for edge in _in_view(diagram, rows):
        is_square = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(edge.points))
        for start, end in pairwise(edge.points):
            for cell, bits in _square(start, end) if is_square else _dotted(start, end, edge.is_dashed):
                if last.get(cell, edge).is_dashed != edge.is_dashed:  # they cross, and do not join
                    sides[cell] = dots[cell] = 0
                (sides if is_square else dots)[cell] |= bits
                last[cell] = edge
        if edge.is_arrow:
            heads[_cell(edge.points[-1])] = _head(*edge.points[-2:])
            last[_cell(edge.points[-1])] = edge
    lines: dict[int, dict[int, Span]] = defaultdict(dict)
    for cell, edge in last.items():
        sign = heads.get(cell) or (BOX_LINES[sides[cell]] if sides[cell] else chr(BRAILLE + dots[cell]))
        lines[cell[1]][cell[0]] = Span(DASHED.get(sign, sign) if edge.is_dashed else sign, edge.style)
    return lines


def _in_view(diagram: Diagram, rows: range) -> Iterator[Edge]:
    """The dashed ones come first, so that solid ones lie on top."""
    for edge in sorted(diagram.edges, key=lambda edge: not edge.is_dashed):
        heights = [y for _, y in edge.points]
        if not edge.is_minor and max(heights) >= rows.start and min(heights) <= rows.stop:
            yield edge


def _cell(point: Point) -> Cell:
    return floor(point[0]), floor(point[1])


def _square(start: Point, end: Point) -> Iterator[tuple[Cell, int]]:
    """The cells of a level or upright line, each with the sides that the line reaches."""
    (left, top), (right, bottom) = sorted([_cell(start), _cell(end)])
    if (left, top) == (right, bottom):
        yield (left, top), UP | DOWN if start[0] == end[0] else LEFT | RIGHT
    for x in range(left, right):
        yield from (((x, top), RIGHT), ((x + 1, top), LEFT))
    for y in range(top, bottom):
        yield from (((left, y), DOWN), ((left, y + 1), UP))


def _dotted(start: Point, end: Point, is_dashed: bool) -> Iterator[tuple[Cell, int]]:
    """The cells of a slanting line, each with the bit of one Braille dot."""
    across, down = (end[0] - start[0]) * 2, (end[1] - start[1]) * 4
    steps = max(round(abs(across)), round(abs(down)), 1)
    for step in range(0, steps + 1, 3 if is_dashed else 1):
        x, y = floor(start[0] * 2 + across * step / steps), floor(start[1] * 4 + down * step / steps)
        yield (x // 2, y // 4), DOTS[x % 2][y % 4]


def _head(start: Point, end: Point) -> str:
    across, down = end[0] - start[0], (end[1] - start[1]) * CELL_ASPECT
    if abs(across) >= abs(down):
        return "▶" if across > 0 else "◀"
    return "▼" if down > 0 else "▲"
