"""Fits exhibits side by side on a slide. What is too long continues on further slides, or is cut with a caption."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from tracer.base.front_end import for_command_line
from tracer.base.language import phrase, phrases, say
from tracer.base.text import Line, Span, line, restyled
from tracer.document.blocks import Row, Table, row
from tracer.document.diagram import Diagram
from tracer.document.slides.deck import (
    BODY_WIDTH,
    CELL_PADDING,
    GUTTER,
    LEADING,
    SKIP,
    SMALL,
    Part,
    SlideColumn,
    SlideDiagram,
    SlideRow,
    SlideTable,
    SlideText,
    height_of,
)
from tracer.document.slides.exhibits import Exhibit
from tracer.document.slides.lettering import broken, shrunk, text_width

SIZES = (24, 22, 20, 18, 16, 14)  # of a table's text
LONG_LIST_SIZE, WRAPPED_SIZE = 16, 18  # the largest for a list that is cut, and for cells that wrap
MEASURED_ROWS = 30  # more than a slide holds
MOST_STRETCH = 1.8  # how much wider than its text a table may be
DIAGRAM_COLUMN = 0.6  # the width of a diagram's column, in font sizes
NARROWEST_COLUMN = 4.8  # the letters of a diagram with narrower columns cannot be read
WIDEST_COLUMN = 14.0
CAPTION_HEIGHT = 2 * SMALL * LEADING + SKIP


def shared(wishes: Sequence[float], room: float) -> list[float]:
    """Small wishes are met, and the others share the rest equally. Spare room is shared in proportion.

    >>> shared([10, 80, 200], 100), shared([10, 40], 100)
    ([10, 45.0, 45.0], [20.0, 80.0])
    """
    if sum(wishes) <= room:
        return [wish * room / sum(wishes) for wish in wishes]
    waiting = sorted(wishes)
    while waiting[0] * len(waiting) < room:
        room -= waiting.pop(0)
    return [min(wish, room / len(waiting)) for wish in wishes]


def fitted_diagram(diagram: Diagram, width: float, height: float) -> SlideDiagram | None:
    """As large as the room allows, unless that is too small to read."""
    unit = SlideDiagram(diagram, 1)
    column = min(width / unit.width, height / unit.height, WIDEST_COLUMN)
    return SlideDiagram(diagram, column) if column >= NARROWEST_COLUMN else None


@dataclass(frozen=True)
class Fitting:
    """An exhibit in a column, at one size of text."""

    exhibit: Exhibit
    size: int
    height: float
    width: float = BODY_WIDTH

    def wish(self) -> float:
        """The width at which nothing wraps."""
        content = self.exhibit.content
        if isinstance(content, Diagram):
            return SlideDiagram(content, DIAGRAM_COLUMN * self.size).width
        near_focus = self.exhibit.rows[self.exhibit.focus : self.exhibit.focus + 1]
        widths = self._column_wishes(content, [*content.rows[:MEASURED_ROWS], *near_focus])
        return max(sum(widths.values()), text_width(self._heading(), self.size) + 1, 7 * self.size)

    def is_whole(self) -> bool:
        return len(self.in_view()) == len(self.exhibit.rows)

    def in_view(self) -> range:
        """The rows that fit, among which is the focus."""
        focus, pinned = self.exhibit.focus, self.exhibit.pinned
        for start in (0, focus if pinned is None else pinned, max(focus - 2, 0)):
            if focus in (rows := self.rows_from(start, len(self.exhibit.rows))):
                return rows
        return self.rows_from(focus, len(self.exhibit.rows))

    def rows_from(self, start: int, stop: int) -> range:
        """As many rows as fit. There is room for a caption, unless they are all the rows."""
        content, rows = self.exhibit.content, range(start, min(stop, start + MEASURED_ROWS))
        if isinstance(content, Diagram) or not rows:
            return range(0)
        table = self._table(content, rows)
        rows = rows[: max(len(table.rows) - (1 if table.has_header else 0), 1)]  # it stops where the slide is full
        if len(rows) == len(content.rows) and table.height <= self._room():
            return rows
        while len(rows) > 1 and table.height > self._room() - CAPTION_HEIGHT:
            rows, table = rows[:-1], replace(table, rows=table.rows[:-1])
        return rows

    def column(self, rows: range, advice: str = "") -> SlideColumn:
        content = self.exhibit.content
        parts: list[Part] = [*self._headings()]
        if isinstance(content, Diagram):
            picture = fitted_diagram(content, self.width, self._room())
            parts.append(picture or self._caption(phrase("This diagram is too large for a slide.")))
        elif not content.rows:
            parts.append(broken(line(Span(self.exhibit.empty, "dim")), self.width, self.size, 3))
        else:
            parts.append(self._table(content, rows))
            if len(rows) < len(content.rows):
                shown = say("Rows {first}–{last} of {n}.", first=rows[0] + 1, last=rows[-1] + 1, n=len(content.rows))
                parts.append(self._caption(line(shown, " ", advice) if advice else shown))
        return SlideColumn(self.width, parts)

    def _heading(self) -> Line:
        title, note = Span(self.exhibit.title, "strong"), self.exhibit.note
        return line(title, "   ", note) if note else line(title)

    def _headings(self) -> list[SlideText]:
        return [shrunk(self._heading(), self.width, range(self.size, SMALL - 1, -1))] if self._heading() else []

    def _caption(self, text: str | Line) -> SlideText:
        return broken(restyled(text, "dim"), self.width, SMALL, 2)

    def _room(self) -> float:
        return self.height - height_of(self._headings()) - SKIP

    def _column_wishes(self, table: Table, rows: Sequence[Row]) -> dict[int, float]:
        """The columns that have text."""
        columns = zip_longest(*(each.cells for each in _with_header(table, rows)), fillvalue=())
        widths = (max(text_width(cell, self.size) for cell in cells) for cells in columns)
        padding = 2 * CELL_PADDING[0] * self.size + 1
        return {place: width + padding for place, width in enumerate(widths) if width}

    def _table(self, table: Table, rows: range) -> SlideTable:
        # The same rows are measured wherever the table ends, so that leaving out a row changes no other.
        wishes = self._column_wishes(table, table.rows[rows.start : rows.start + MEASURED_ROWS]) or {0: self.width}
        widths = shared(list(wishes.values()), self.width)
        tallest = (self._room() - CAPTION_HEIGHT) / (2 if table.header else 1)  # one row always fits
        most_lines = max(int(tallest / (self.size * LEADING)) - 1, 1)

        def fitted(each: Row) -> SlideRow:
            cells = (each.cells[place] if place < len(each.cells) else () for place in wishes)
            rooms = (width - 2 * CELL_PADDING[0] * self.size for width in widths)
            texts = [broken(cell, room, self.size, most_lines) for cell, room in zip(cells, rooms, strict=True)]
            return SlideRow(texts, each.tone)

        shown: list[SlideRow] = []
        for each in _with_header(table, table.rows[rows.start : rows.stop]):
            shown.append(fitted(each))
            if len(shown) > 2 and sum(done.height for done in shown) > self.height:
                break  # breaking lines is slow, and no further row can fit
        return SlideTable(shown, widths, [place in table.numeric for place in wishes], self.size, bool(table.header))


def _with_header(table: Table, rows: Sequence[Row]) -> Sequence[Row]:
    return [row(*(Span(name, "strong") for name in table.header)), *rows] if table.header else rows


def _side_by_side(exhibits: Sequence[Exhibit], size: int, height: float) -> list[Fitting]:
    fittings = [Fitting(exhibit, size, height) for exhibit in exhibits]
    wishes = [fitting.wish() for fitting in fittings]
    room = min(BODY_WIDTH - GUTTER * (len(exhibits) - 1), MOST_STRETCH * sum(wishes))
    if sum(wishes) > room:  # the work, which comes last, counts twice
        *others, half, other_half = shared([*wishes[:-1], wishes[-1] / 2, wishes[-1] / 2], room)
        widths = [*others, half + other_half]
    else:
        widths = shared(wishes, room)
    return [replace(fitting, width=width) for fitting, width in zip(fittings, widths, strict=True)]


def _best(exhibits: Sequence[Exhibit], height: float) -> list[Fitting]:
    """At the largest size that cuts no list, if possible with no wrapping. A list that never fits has no say."""
    layouts = [_side_by_side(exhibits, size, height) for size in SIZES]
    short = [place for place, each in enumerate(layouts[-1]) if each.is_whole()]
    if len(short) < len(exhibits):
        layouts = layouts[SIZES.index(LONG_LIST_SIZE) :]
    uncut = [layout for layout in layouts if all(layout[place].is_whole() for place in short)]
    unwrapped = [layout for layout in uncut if all(each.wish() <= each.width + 0.01 for each in layout)]
    return (unwrapped or [layout for layout in uncut if layout[0].size <= WRAPPED_SIZE])[0]


def pages(
    exhibits: Sequence[Exhibit], height: float, most_rows: int | None
) -> Iterator[tuple[list[SlideColumn], range]]:
    """The columns of each slide, and the rows of the last exhibit that it shows.

    That exhibit continues up to `most_rows`. Without that number, one slide shows the rows around its focus.
    """
    if not exhibits:
        yield [], range(0)
        return
    *others, work = _best(exhibits, height)
    beside = [each.column(each.in_view()) for each in others]
    total = len(work.exhibit.rows)
    if most_rows is None or not total:
        yield [*beside, work.column(work.in_view())], work.in_view()
        return
    start, stop = 0, min(total, most_rows)
    while start < stop:
        rows = work.rows_from(start, stop)
        start = rows.stop
        advice = phrase("The list continues on the next slide.") if start < stop else ""
        if start == stop < total:
            advice = phrases(
                phrase("The rest is left out."), for_command_line(phrase("To show more rows, raise --rows."))
            )
        yield [*beside, work.column(rows, advice)], rows
