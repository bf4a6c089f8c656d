"""Bordered boxes that scroll, one for each kind of pane.

Only the visible rows are made, so a list of millions costs no more than a short one.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from math import ceil
from typing import Any

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.strip import Strip

from tracer.base.language import deferred, say
from tracer.base.text import Span, line, plain
from tracer.document.blocks import MARKERS, Row, Table, row
from tracer.document.diagram import Tone
from tracer.document.panes import Listing, Pane, Prose, Role
from tracer.document.typeset import tabulate, typeset, wrap
from tui.widgets.painted import CursorMoved, Painted, StepChosen

WHEEL_ROWS = 3


class Box(Painted, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1)", show=False, tooltip=deferred("scroll the pane")),
        Binding("down", "move(1)", show=False, tooltip=deferred("scroll the pane")),
        Binding("shift+up", "page(-1)", show=False, key_display="shift+↑↓", tooltip=deferred("scroll a page")),
        Binding("shift+down", "page(1)", show=False, key_display="shift+↑↓", tooltip=deferred("scroll a page")),
    ]
    GUTTER = 1

    def __init__(self, id: str | None = None, classes: str = "") -> None:
        super().__init__(id, classes)
        self._scrolled_to: int | None = None  # set by the user, until the content changes
        self._shown: list[Row] = []
        self._titles = "", ""

    def show(self, content: Any) -> None:
        raise NotImplementedError

    def total(self) -> int:
        raise NotImplementedError

    def window(self, top: int) -> list[Row]:
        raise NotImplementedError

    def natural_top(self) -> int:
        return 0

    @property
    def room(self) -> int:
        """How many rows fit."""
        return max(self.size.height, 1)

    @property
    def text_width(self) -> int:
        return max(self.size.width - self.GUTTER - 1, 1)

    @property
    def top(self) -> int:
        wanted = self.natural_top() if self._scrolled_to is None else self._scrolled_to
        return max(0, min(wanted, self.total() - self.room))

    def retitle(self, title: str, note: str = "") -> None:
        # Setting a title repaints the pane, so set only what changed.
        if (title, note) != self._titles:
            self._titles = title, note
            self.border_title, self.border_subtitle = Content(title), Content(note)

    def draw(self) -> list[Strip]:
        self._shown = self.window(self.top)
        strips = []
        for y, each in enumerate(self._shown[: self.size.height]):
            marker = Span(MARKERS.get(each.tone, "").ljust(self.GUTTER), "accent")
            text = self.paint(line(marker, each.cells[0]), self.size.width - 1, each.tone)
            strips.append(Strip.join([text, self.thumb(y, each.tone)]))
        return strips

    def thumb(self, y: int, tone: Tone = "plain") -> Strip:
        """The scroll bar's cell in that line."""
        height, hidden = self.size.height, self.total() - self.room
        if hidden <= 0:
            return self.paint((), 1, tone)
        length = max(1, height * self.room // self.total())
        start = ceil(self.top * (height - length) / hidden)
        return self.paint(line(Span("┃" if start <= y < start + length else " ", "dim")), 1, tone)

    def scroll_rows(self, rows: int) -> None:
        self._scrolled_to = self.top + rows
        self.redraw()

    def action_move(self, rows: int) -> None:
        self.scroll_rows(rows)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * self.room)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(WHEEL_ROWS)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-WHEEL_ROWS)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        if offset.x == self.size.width - 1 and self.total() > self.room:
            self.scroll_rows((self.total() - self.room) * offset.y // max(self.size.height - 1, 1) - self.top)
        else:
            self.clicked(offset.x, offset.y)

    def clicked(self, x: int, y: int) -> None:
        if y < len(self._shown) and (step := self._shown[y].step):
            self.post_message(StepChosen(step))


class ListBox(Box):
    """Where it is scrolled to follows from the listing alone, so going back shows what going forward showed."""

    GUTTER = 2
    listing = Listing("", Table((), []))

    def show(self, listing: Listing) -> None:
        self.listing, self._scrolled_to = listing, None
        self.retitle(listing.title, plain(listing.note))
        self.redraw()

    @property
    def room(self) -> int:
        return max(self.size.height - self.header_lines, 1)

    @property
    def header_lines(self) -> int:
        return 1 if self.listing.table.header else 0

    def total(self) -> int:
        return len(self.listing.table.rows)

    def natural_top(self) -> int:
        return self.listing.focus - self.room * 2 // 3

    def rows(self, top: int) -> list[Row]:
        table, pinned = self.listing.table, self.listing.pinned
        rows = list(table.rows[top : top + self.room])
        if pinned is not None and pinned < top < self.listing.focus and self._scrolled_to is None:
            rows[0] = table.rows[pinned]
            if top + 1 < self.listing.focus:
                rows[1] = row(say("{n} more", n=top + 1 - pinned), tone="divider")
        return rows

    def window(self, top: int) -> list[Row]:
        if not self.total():
            return [row(text) for text in wrap(line(Span(self.listing.empty, "dim")), self.text_width)]
        return tabulate(self.listing.table, self.rows(top), self.text_width)


class ProseBox(Box):
    prose = Prose("", ())
    _typeset: tuple[object, list[Row]] = (None, [])

    def __init__(self, id: str | None = None, classes: str = "", squeeze: int = 2) -> None:
        """The blank lines between blocks are left out if the text is then at most `squeeze` lines too long."""
        super().__init__(id, classes)
        self.squeeze = squeeze

    def show(self, prose: Prose) -> None:
        self.prose, self._scrolled_to, self._typeset = prose, None, (None, [])
        self.retitle(prose.title, prose.note)
        self.redraw()

    def lines(self) -> list[Row]:
        if self._typeset[0] != self.size:
            self._typeset = self.size, typeset(self.prose.blocks, self.text_width, self.room, self.squeeze)
        return self._typeset[1]

    def total(self) -> int:
        return len(self.lines())

    def natural_top(self) -> int:
        return self.total() if self.prose.shows_end else 0

    def window(self, top: int) -> list[Row]:
        return self.lines()[top : top + self.room]


class Picker(ListBox):
    """A list with a cursor, which is its listing's focus."""

    BINDINGS = [
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-1000000000)", show=False),
        Binding("end", "move(1000000000)", show=False),
    ]

    def rows(self, top: int) -> list[Row]:
        rows = super().rows(top)
        return [each._replace(tone="current") if top + y == self.listing.focus else each for y, each in enumerate(rows)]

    def action_move(self, rows: int) -> None:
        self.post_message(CursorMoved(rows))

    def clicked(self, x: int, y: int) -> None:
        if y < len(self._shown):
            self.action_move(self.top + y - self.header_lines - self.listing.focus)


class LinkBox(ProseBox):
    """Paragraphs, with a cursor on those that lead to a step."""

    GUTTER = 2
    cursor = 0

    def show(self, prose: Prose) -> None:
        if prose != self.prose:
            self.cursor = 0
            super().show(prose)

    def _links(self) -> list[range]:
        """The lines of each link."""
        parts = [(step, len(list(rows))) for step, rows in groupby(self.lines(), lambda each: each.step)]
        ends = accumulate(size for _, size in parts)
        return [range(end - size, end) for (step, size), end in zip(parts, ends, strict=True) if step]

    def _chosen(self) -> range:
        return next(iter(self._links()[self.cursor :]), range(0))

    def natural_top(self) -> int:
        return self._chosen().stop + 2 - self.room

    def window(self, top: int) -> list[Row]:
        chosen = self._chosen()
        tones: dict[int, Tone] = {y: "chosen" if y > chosen.start else "current" for y in chosen}
        return [each._replace(tone=tones.get(y, each.tone)) for y, each in enumerate(super().window(top), top)]

    def action_move(self, rows: int) -> None:
        if 0 <= self.cursor + rows < len(self._links()):
            self.cursor, self._scrolled_to = self.cursor + rows, None
            self.redraw()
        else:
            self.scroll_rows(rows)

    def chosen_step(self) -> int | None:
        return next((self.lines()[y].step for y in self._chosen()), None)


def show_panes(panes: Sequence[Pane], boxes: Mapping[Role, Box]) -> None:
    """Each pane in the box for its role, if there is one."""
    for pane in panes:
        if pane.role in boxes:
            boxes[pane.role].show(pane.content)
