"""The blocks of a document: headings, paragraphs, formulas, tables and diagrams."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from tracer.base.lazy import Lazy
from tracer.base.text import Line, Span, Style, Text, line
from tracer.document.diagram import Diagram, Tone

T = TypeVar("T")

BAR_CELL_SIGN, THIN_BAR_SIGN = "▆", "▏"  # a whole cell of a bar, and less than a cell
BAR_SIGNS = BAR_CELL_SIGN + THIN_BAR_SIGN
MARKERS: dict[Tone, str] = {"current": "▶", "lit": "▸", "bright": "●"}  # so that no tone depends on colour


class Row(NamedTuple):
    cells: tuple[Line, ...]
    tone: Tone = "plain"
    step: int | None = None  # where choosing the row leads


def row(*cells: Text, tone: Tone = "plain", step: int | None = None) -> Row:
    return Row(tuple(map(line, cells)), tone, step)


def rows_of(members: Sequence[T], make: Callable[[T], Row], size: int | None = None) -> Lazy[Row]:
    """A row for each of the first `size` members, made only when it is shown."""
    return Lazy(len(members) if size is None else size, lambda start, stop: list(map(make, members[start:stop])))


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: Line
    step: int | None = None  # the step that it speaks of


@dataclass(frozen=True)
class Formula:
    """A line whose fractions are shown stacked where there is room."""

    text: Line


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: Sequence[Row]  # may be made on demand, so ask for slices
    numeric: tuple[int, ...] = ()  # columns that align right
    optional: tuple[int, ...] = ()  # columns to leave out, in this order, where there is no room
    brief: int | None = None  # a short form of the column before it, shown only where that one is left out


Block = Heading | Paragraph | Formula | Table | Diagram


def paragraph(*parts: Text, step: int | None = None) -> Paragraph:
    return Paragraph(line(*parts), step)


def bar(value: int, full: int, width: int, style: Style = "accent") -> Span:
    """Rounds down, so that a bar is full only when its value is. A value too small for one cell gets a thin line."""
    cells = value * width // max(full, 1)
    return Span(THIN_BAR_SIGN if value > 0 and not cells else BAR_CELL_SIGN * cells, style)
