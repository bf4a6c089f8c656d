"""Small parts that the frames of every method use."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeVar

from tracer.base.language import language, phrase
from tracer.base.text import Line, Span, line
from tracer.document.blocks import Block, Row, Table, bar, row, rows_of
from tracer.document.diagram import Tone
from tracer.document.panes import Listing, Pane, Priority, Prose
from tracer.document.typeset import natural_width
from tracer.record.result import Result

BAR_WIDTH = 20
UNKNOWN = Span("?", "accent")  # in place of what a class is to guess

Explanation = tuple[str, list[Block]]  # a title and a text
Layout = TypeVar("Layout")


def cache_by_language(lay_out: Callable[..., Layout]) -> Callable[..., Layout]:
    """Words have other widths in another language, so each language has a layout of its own."""
    remembered = cache(lambda code, *arguments: lay_out(*arguments))
    return lambda *arguments: remembered(language(), *arguments)


def current_if(is_current: bool) -> Tone:
    return "current" if is_current else "plain"


def algorithm_pane(lines: dict[str, str], now: str | None) -> Pane:
    table = Table((), [row(text, tone=current_if(name == now)) for name, text in lines.items()])
    listing = Listing(phrase("Algorithm"), table, list(lines).index(now) if now else 0)
    short_form = Prose("", [], note=f"▶ {lines[now].strip()}" if now else "")
    return Pane("aside", listing, Priority.USEFUL, natural_width(table), short_form=short_form)


def count_bars(trace: Result, name: str, count: int) -> Table:
    """A count against the minimum."""
    full = max(count, trace.min_count)
    width = BAR_WIDTH // full * full or BAR_WIDTH  # where there is room, each basket gets the same number of cells
    bars = [
        row(name, f"{count:,}", bar(count, full, width, "good" if count >= trace.min_count else "warn")),
        row(phrase("minimum"), f"{trace.min_count:,}", bar(trace.min_count, full, width, "dim")),
    ]
    return Table((), bars, numeric=(1,))


def unlit(listing: Listing, in_focus: Row | None = None) -> Listing:
    """With no row lit, and perhaps another row in place of the one in focus."""
    rows = listing.table.rows

    def make(place: int) -> Row:
        return in_focus if in_focus and place == listing.focus else rows[place]._replace(tone="plain")

    return replace(listing, table=replace(listing.table, rows=rows_of(range(len(rows)), make)))


def asking_headlines(subject: str, short: Line) -> list[Line]:
    """`short` is for where the names are too long."""
    return [line(Span(subject, "accent"), "  ?"), short]
