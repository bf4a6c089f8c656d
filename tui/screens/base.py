"""What every screen of the session has: an activity whose scene it draws, and a way to send it commands."""

from collections.abc import Callable
from typing import Self

from textual.screen import Screen

from lessons.session.keys import GLOSSARY
from lessons.session.scene import Scene, Window
from lessons.session.state import Activity
from tracer.base.language import language
from tui.screens.keys import bindings
from tui.widgets.painted import PALETTE, CursorMoved, Painted, StepChosen
from tui.widgets.stage import WIDE, board_room

TALL = 60  # lines
Send = Callable[[Activity, str, tuple[object, ...]], None]


class SessionScreen(Screen[None]):
    COMPONENT_CLASSES = PALETTE
    BINDINGS = bindings([GLOSSARY])
    holds_typing = False  # whether Ctrl+C copies text here, and so must not quit
    _is_drawable = False

    def attach(self, activity: Activity, send: Send) -> Self:
        self.activity, self._send, self._language = activity, send, language()
        return self

    def scene(self) -> Scene:
        width, height = self.app.size
        return self.activity.scene(Window(width >= WIDE, height >= TALL, width, height, board_room(width, height)))

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError

    def complain(self, problem: str) -> None:
        """Says why the last command failed. It is empty if the command worked."""
        raise NotImplementedError

    def redraw(self) -> None:
        if not self._is_drawable:
            return
        if self._language != language():  # the key bar, for one, has words that no scene gives it
            self._language = language()
            for widget in self.query(Painted):
                widget.redraw()
        self.draw(self.scene())

    def on_mount(self) -> None:
        self._is_drawable = True
        self.redraw()

    def send(self, command: str, *arguments: object) -> None:
        self._send(self.activity, command, arguments)

    def action_do(self, command: str, *arguments: object) -> None:
        self.send(command, *arguments)

    def on_step_chosen(self, message: StepChosen) -> None:
        self.send("go", message.step)

    def on_cursor_moved(self, message: CursorMoved) -> None:
        self.send("move", message.rows)
