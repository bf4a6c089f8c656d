"""The five panes that show a frame."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from tracer.document import Block, Table, plain
from tracer.frames import Frame
from tracer.frames.baskets import basket_row
from tracer.frames.listing import Listing
from tracer.trace import Trace
from tracer.typeset import tabulate, width_of
from tui.widgets.panes import ListPane, ProsePane

WIDE = 130  # from here on, all three lists are shown even if long names are clipped
CHROME = 5  # a list pane's borders, marker and scroll thumb


class Stage(Widget):
    is_projected = False  # then only the current list and the explanation show

    def __init__(self) -> None:
        super().__init__()
        self.baskets, self.previous = ListPane("baskets"), ListPane("previous")
        self.current, self.aside = ListPane("current"), ListPane("aside")
        self.explanation = ProsePane("explanation")
        self.lists, self.story = Horizontal(id="lists"), Horizontal(id="story")
        self.frame: Frame | None = None
        self._trace: Trace | None = None
        self._hint: list[Block] = []
        self._wanted = (0, 0)

    def compose(self) -> ComposeResult:
        with self.lists:
            yield from (self.baskets, self.previous, self.current)
        with self.story:
            yield from (self.explanation, self.aside)

    def show(self, trace: Trace, shown: Frame, hint: list[Block]) -> None:
        if trace is not self._trace:
            self._trace, self._wanted = trace, _wanted_widths(trace)
        self.frame, self._hint = shown, hint
        self.baskets.show(shown.baskets)
        self.previous.show(shown.previous)
        self.current.show(shown.current)
        self.aside.show(shown.aside)
        self.fit()

    def on_resize(self) -> None:
        self.fit()

    def fit(self) -> None:
        if not self.frame or not self._trace:
            return
        width, before = self.size.width or self.app.size.width, self._shape()
        if self.is_projected:
            self.baskets.display = self.previous.display = self.aside.display = False
            self.explanation.show(self.frame.title, self.frame.explanation)
        else:
            self._fit_lists(self._trace, self.frame, width)
            self._fit_story(self._trace, self.frame, width)
        if self._shape() != before:
            self.screen.refresh(layout=True)  # now, or one frame would be drawn in the old shape first

    def _shape(self) -> list[object]:
        return [(pane.display, pane.styles.width) for pane in (self.baskets, self.previous, self.aside)]

    def _fit_lists(self, trace: Trace, shown: Frame, width: int) -> None:
        """Both side lists where they fit, else the one that matters now; above the current list if names are long."""
        baskets, name = self._wanted
        previous = max(name + 13, 18)
        is_rules = shown.step >= trace.levels_end and bool(trace.tested)
        room = width - min(3 * name + 46 if is_rules else 2 * name + 30, 70)
        if width >= WIDE and baskets + previous > room:
            baskets, previous = baskets * room // (baskets + previous), previous * room // (baskets + previous)
        spare = room - baskets - previous
        side = min(max(baskets, previous), width * 3 // 8)
        is_stacked = width - side < name + 27
        self.lists.set_class(is_stacked, "stacked")
        self.set_class(self.size.height < 19 and is_stacked, "cramped")
        self.baskets.display = spare >= 0 or shown.reads_baskets
        self.previous.display = spare >= 0 or not (shown.reads_baskets or (is_stacked and shown.step == len(trace)))
        for pane, wanted in (self.baskets, baskets), (self.previous, previous):
            _resize(pane, width if is_stacked else wanted + spare // 6 if spare >= 0 else side)

    def _fit_story(self, trace: Trace, shown: Frame, width: int) -> None:
        """Where the aside does not fit, the explanation takes the algorithm's current line, or the funnel."""
        aside, blocks = _width(shown.aside), [*shown.explanation, *self._hint]
        is_end = shown.step == len(trace)
        explanation = (70 if trace.overflow else 38) if is_end else min(max(2 * self._wanted[1] + 8, 42), 76)
        self.aside.display = width - aside >= explanation
        _resize(self.aside, aside + max(width - 120, 0) // 4)
        note = ""
        if not self.aside.display and is_end:
            blocks.append(shown.aside.table)
        elif not self.aside.display:
            note = "".join(f"▶ {plain(r.cells[0]).strip()}" for r in shown.aside.table.rows if r.tone == "current")
        self.explanation.show(shown.title, blocks, note)


def _resize(pane: Widget, width: int) -> None:
    # Setting a width lays the whole screen out again, so set only what changed.
    if pane.styles.width is None or pane.styles.width.cells != width:
        pane.styles.width = width


def _width(listing: Listing) -> int:
    rows = tabulate(listing.table, listing.table.rows[:50], 100)
    return CHROME + max((width_of(row.cells[0]) for row in rows), default=20)


def _wanted_widths(trace: Trace) -> tuple[int, int]:
    """The width of the basket pane, and of a long itemset's name. They hold for a whole trace, so nothing jumps."""
    baskets = [basket_row(trace, basket) for basket in range(min(len(trace.baskets), 30))]
    names = [trace.notation.itemset(found.itemset) for level in trace.levels for found in level.candidates[:20]]
    longest = max(map(cell_len, names), default=0)
    return min(max(_width(Listing("", Table((), baskets))), 15), 40), min(longest, 40)
