"""The base of the dialogs, and the simplest of them."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Label, OptionList

from lessons.session.scene import Scene
from tracer.base.language import deferred, phrase
from tracer.base.text import plain
from tui.screens.base import SessionScreen
from tui.widgets.fields import ChoiceList, EntryField
from tui.widgets.painted import PALETTE
from tui.widgets.wrapped import WrappedText


class Dialog(ModalScreen[None], SessionScreen):
    COMPONENT_CLASSES = PALETTE
    BINDINGS = [Binding("escape", "do('back')")]
    keys = deferred("enter apply · esc cancel")

    def __init__(self) -> None:
        super().__init__()
        self.frame, self.message = Vertical(classes="dialog"), Label(classes="help")
        self.problem = Label(classes="problem")
        self.problem.display = False

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.frame:
            yield from (*self.body(), self.problem)

    def draw(self, scene: Scene) -> None:
        self.frame.border_title, self.frame.border_subtitle = Content(plain(scene.heading)), Content(phrase(self.keys))
        self.message.update(WrappedText(plain(scene.message)))

    def complain(self, problem: str) -> None:
        self.problem.update(WrappedText(problem))
        self.problem.display = bool(problem)


class PromptDialog(Dialog):
    def __init__(self) -> None:
        super().__init__()
        self.input = EntryField()

    def body(self) -> Iterable[Widget]:
        return self.message, self.input

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.input.show(scene.entry)

    def on_input_submitted(self, event: EntryField.Submitted) -> None:
        self.submit(event.value)

    def submit(self, text: str) -> None:
        self.send("submit", text)


class FinderDialog(PromptDialog):
    """A field to type in, above a list to choose from."""

    BINDINGS = [Binding("down", "move(1)"), Binding("up", "move(-1)")]

    def __init__(self) -> None:
        super().__init__()
        self.input, self.list = EntryField(select_on_focus=False), ChoiceList(compact=True)
        self.list.can_focus = False

    def body(self) -> Iterable[Widget]:
        return self.input, self.message, self.list

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.list.show(scene.choices)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.send("choose", event.option_index)

    def action_move(self, rows: int) -> None:
        if rows > 0:
            self.list.action_cursor_down()
        else:
            self.list.action_cursor_up()


class ConfirmDialog(Dialog):
    BINDINGS = [Binding("y", "do('yes')"), Binding("n", "do('back')")]
    keys = deferred("y yes · n no")

    def body(self) -> Iterable[Widget]:
        yield self.message.remove_class("help")


class MenuDialog(Dialog):
    def __init__(self) -> None:
        super().__init__()
        self.list, self.note = ChoiceList(compact=True), Label(classes="help")

    def body(self) -> Iterable[Widget]:
        return self.list, self.note

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.frame.border_subtitle = Content(phrase("enter {verb} · esc cancel", verb=scene.message))
        self.list.show(scene.choices)
        if self.list.highlighted is None:
            self.list.highlighted = scene.first_choice
        self.note.display = any(choice.note for choice in scene.choices)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.note.update(WrappedText(self.list.choices[event.option_index].note))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.send("choose", event.option_index)
