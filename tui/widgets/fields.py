"""The widgets that take a line of text, or one choice from a short list."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.widgets import Input, OptionList

from lessons.session.scene import Choice, Entry
from tui.widgets.wrapped import WrappedText


class EntryField(Input):
    _entry: Entry | None = None

    def __init__(self, select_on_focus: bool = True) -> None:
        super().__init__(compact=True, select_on_focus=select_on_focus)

    def show(self, entry: Entry | None) -> None:
        self.display = entry is not None
        if entry and entry is not self._entry:
            self.value, self.placeholder = entry.text, entry.placeholder
            if self.select_on_focus:
                self.select_all()
            else:
                self.action_end()
        self._entry = entry


class ChoiceList(OptionList):
    """A short list. Its page keys go to the ends, since Textual's own fail where a list has no room at all."""

    BINDINGS = [Binding("pageup", "first", show=False), Binding("pagedown", "last", show=False)]
    choices: Sequence[Choice] = ()

    def show(self, choices: Sequence[Choice]) -> None:
        if choices != self.choices:
            self.choices = choices
            self.set_options(WrappedText(choice.text) for choice in choices)
