"""Projector mode, and its blank screen."""

from collections.abc import Iterable

from textual import events
from textual.widget import Widget

from lessons.session.keymaps import KEYS
from lessons.session.scene import Scene
from tui.screens.base import SessionScreen
from tui.screens.keys import bindings
from tui.screens.replay import ReplayScreen
from tui.widgets.banner import Banner


class ProjectorScreen(ReplayScreen, inherit_bindings=False):
    BINDINGS = bindings(KEYS["projector"])

    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()

    def body(self) -> Iterable[Widget]:
        return self.banner, *super().body()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.banner.show(scene.headlines)


class BlankScreen(SessionScreen, inherit_bindings=False):
    def draw(self, scene: Scene) -> None:
        self.app.clear_notifications()

    def complain(self, problem: str) -> None:
        """Its one command cannot fail."""

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.send("back")

    def on_click(self) -> None:
        self.send("back")
