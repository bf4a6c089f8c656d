"""The rows of a listing as an HTML table. Only a window of them is made, since a list may have millions."""

import re
from functools import lru_cache
from html import escape

from tracer.base.language import phrase
from tracer.base.text import Line, Span, line
from tracer.document.blocks import Row, Table
from tracer.document.panes import Listing
from tracer.writers.web.markup import attributes, cell_classes, divider, inline

WINDOW = 40  # rows
DIGIT_SPACE = "\u2007"
# Before a row's name: an indent of two spaces, or a mark such as "✓ ". Both get the same width, in any font.
_MARK = re.compile(r"[^\w{(<\[] ")


def window(listing: Listing, top: int | None = None, size: int = WINDOW) -> range:
    """The places of the rows from `top`, or else of those around the focus."""
    length = len(listing.table.rows)
    top = max(0, min(listing.focus - size // 2 if top is None else top, length - size))
    return range(top, min(top + size, length))


def table_pieces(listing: Listing, top: int | None, most_rows: int | None, is_of_baskets: bool) -> list[str]:
    """With `most_rows`, that many rows are made at once, and those outside the window are hidden."""
    table, shown = listing.table, window(listing, top)
    if not table.rows:
        return [f'<p class="empty">{escape(listing.empty)}</p>']
    made = shown if most_rows is None else window(listing, top, max(most_rows, WINDOW))

    def rows(places: range) -> list[str]:
        members = table.rows[places.start : places.stop] if places else []
        return [_row(listing, place, each, is_of_baskets) for place, each in zip(places, members, strict=True)]

    if most_rows is None:
        above = _button(shown.start, max(shown.start - WINDOW, 0))
        below = _button(len(table.rows) - shown.stop, shown.stop)
    else:
        before, after = range(made.start, shown.start), range(shown.stop, made.stop)
        above = _folded(before, [*_cut(made.start), *rows(before)])
        below = _folded(after, [*rows(after), *_cut(len(table.rows) - made.stop)])
    pinned = []
    if listing.pinned is not None and listing.pinned < shown.start and top is None:
        pinned = ['<tbody class="pinned">', *rows(range(listing.pinned, listing.pinned + 1)), "</tbody>"]
    return [f"<table>{_head(table)}", *pinned, *above, "<tbody>", *rows(shown), "</tbody>", *below, "</table>"]


def _button(size: int, top: int) -> list[str]:
    label = escape(phrase("{n} more row", "{n} more rows", n=size))
    button = f'<button type="button" data-top="{top}">{label}</button>'
    return [f'<tbody><tr class="more">{divider(button)}</tr></tbody>'] if size else []


def _folded(places: range, rows: list[str]) -> list[str]:
    """Hidden rows, after the button that opens them."""
    return [*_button(len(places), places.start), "<tbody hidden>" if places else "<tbody>", *rows, "</tbody>"]


def _cut(size: int) -> list[str]:
    text = phrase("{n} row is not in this page.", "{n} rows are not in this page.", n=size)
    return [f'<tr class="cut">{divider(escape(text))}</tr>'] if size else []


def _head(table: Table) -> str:
    cells = "".join(_cell("th", table, column, line(name)) for column, name in enumerate(table.header))
    return f"<thead><tr>{cells}</tr></thead>" if cells else ""


def _row(listing: Listing, place: int, row: Row, is_of_baskets: bool) -> str:
    marks = {
        "class": None if row.tone == "plain" else row.tone,
        "data-row": place,
        "data-step": row.step,
        "data-focus": "" if place == listing.focus else None,
        "data-pinned": "" if place == listing.pinned != listing.focus else None,
        "aria-current": "true" if row.tone in ("current", "chosen") else None,
    }
    if row.tone == "divider":
        return f"<tr{attributes(marks)}>{divider(inline(row.cells[0]))}</tr>"
    cells = (
        _grid(text) if is_of_baskets and _is_grid(text) else _cell("td", listing.table, column, text)
        for column, text in enumerate(row.cells)
    )
    return f"<tr{attributes(marks)}>{''.join(cells)}</tr>"


def _is_grid(text: Line) -> bool:
    """Whether it has a place for each item, with a space between two places."""
    return len(text) > 2 and all(span.text == " " for span in text[1::2])


def _grid(text: Line) -> str:
    """A column for each item, since spaces line up only where all letters are equally wide."""
    return "".join(f'<td class="item">{inline((span,)) if span.text.strip() else ""}</td>' for span in text[::2])


def _cell(tag: str, table: Table, column: int, text: Line) -> str:
    """stage.js leaves out the optional columns in turn, and shows the brief one in place of the one before it."""
    turn = table.optional.index(column) + 1 if column in table.optional else None
    return _cell_markup(tag, text, column == 0, column in table.numeric, column == table.brief, turn)


@lru_cache(1 << 13)  # one step's lists repeat most cells of the step before
def _cell_markup(tag: str, text: Line, is_first: bool, is_number: bool, is_brief: bool, turn: int | None) -> str:
    marks = {"class": cell_classes(is_number, text), "data-optional": turn, "data-brief": "" if is_brief else None}
    return f"<{tag}{attributes(marks)}>{_marked(text) if is_first else _padded(text)}</{tag}>"


def _padded(text: Line) -> str:
    """The spaces before a number become as wide as its digits."""
    if not text:
        return ""
    first = text[0].text.lstrip(" ").rjust(len(text[0].text), DIGIT_SPACE)
    return inline((text[0]._replace(text=first), *text[1:]))


def _marked(text: Line) -> str:
    if not text or not _MARK.match(text[0].text):
        return inline(text)
    first = text[0]
    mark, rest = line(Span(first.text[0].strip(), first.style)), line(first._replace(text=first.text[2:]), text[1:])
    return f'<span class="mark">{inline(mark)} </span>{_marked(rest)}'
