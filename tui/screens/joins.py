"""Brute force and the two joins side by side."""

from collections.abc import Iterable

from textual.widget import Widget

from tracer.views.joins import side_by_side
from tui.screens.view import BACK, COMMON, View, key
from tui.widgets.panes import ProsePane


class JoinsView(View):
    BINDINGS = [key("c", "back", "Back to the replay"), BACK, *COMMON]

    def __init__(self) -> None:
        super().__init__()
        self.pane = ProsePane()

    def body(self) -> Iterable[Widget]:
        yield self.pane

    def on_mount(self) -> None:
        trace = self.app.trace
        self.app.attempt(
            lambda progress: side_by_side(trace, progress),
            lambda blocks: self.pane.show("Three ways to find candidates", blocks),
            lambda _: self.action_back(),
        )
