"""The replay."""

from collections.abc import Iterable

from textual.widget import Widget

from lessons.session.keymaps import KEYS
from lessons.session.scene import Scene
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.stage import Stage


class ReplayScreen(View):
    AUTO_FOCUS = "#figure, #work"
    BINDINGS = bindings(KEYS["replay"])

    def __init__(self) -> None:
        super().__init__()
        self.stage = Stage()

    def body(self) -> Iterable[Widget]:
        yield self.stage

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        before = self.classes
        self.set_class(not scene.is_ready, "waiting")
        self.stage.show(scene.panes)
        if self.classes != before:  # the box that had the focus may be hidden now
            self.call_after_refresh(self.stage.focus_work)
