"""A page of text or a question, beside the replay. Lessons and practice are both this screen."""

from collections.abc import Iterable

from textual import events
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from lessons.session.keymaps import KEYS
from lessons.session.scene import Scene
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, ListBox, ProseBox
from tui.widgets.fields import EntryField
from tui.widgets.stage import Stage


class AnswerInput(EntryField):
    def on_key(self, event: events.Key) -> None:
        if event.character == "?":
            event.prevent_default()  # it asks for a hint

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


class TutorScreen(View):
    AUTO_FOCUS = ""
    BINDINGS = bindings(KEYS["tutor"])

    def __init__(self) -> None:
        super().__init__()
        self.stage, self.input = Stage(), AnswerInput()
        self.boxes["page"].can_focus = False

    def make_boxes(self) -> dict[Role, Box]:
        return {"sheet": ListBox("sheet"), "page": ProseBox("page")}

    def body(self) -> Iterable[Widget]:
        paper = Vertical(Horizontal(*self.boxes.values()), self.input, id="paper")
        yield Vertical(self.stage, paper, id="desk")

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.boxes["sheet"].display = scene.pane("sheet") is not None
        self.stage.display = scene.pane("work") is not None
        self.stage.show(scene.panes)
        self.input.show(scene.entry)
        if scene.entry or self.focused is self.input:
            self.set_focus(self.input if scene.entry else None)

    def on_input_submitted(self, event: EntryField.Submitted) -> None:
        self.input.select_all()
        self.send("submit", event.value)

    def action_hint(self) -> None:
        if self.input.display:
            self.send("hint")
        else:
            self.action_help()

    def action_scroll_text(self, rows: int) -> None:
        self.boxes["page"].scroll_rows(rows)
