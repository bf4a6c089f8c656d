"""A form made from declared options, so that the app offers exactly what the command line does."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Label, Select

from lessons.session.scene import Form
from tracer.base.language import phrase
from tracer.base.options import Option
from tui.widgets.wrapped import WrappedText


class OptionsForm(VerticalScroll, can_focus=False):
    """`help` is for the caller to place. It says what the field in focus means."""

    def __init__(self, form: Form | None) -> None:
        super().__init__()
        assert form is not None
        self._form, self.options = form, form.options
        self.help = Label(classes="help")
        self.fields = {
            name: _field(name, option, form.typed[name], form.blanks.get(name)) for name, option in form.options.items()
        }

    def compose(self) -> ComposeResult:
        for name, field in self.fields.items():
            yield Horizontal(Label(Content(phrase(self.options[name].label))), field, classes="field")

    def typed(self) -> dict[str, object]:
        """Each field's value, or None where it is blank."""
        return {
            name: None if str(field.value).strip() == "" or field.value == Select.NULL else field.value
            for name, field in self.fields.items()
        }

    def show(self, form: Form | None) -> None:
        if form and form is not self._form:
            self._form = form
            for name, field in self.fields.items():
                if isinstance(field, Input):
                    field.value = form.typed[name]
                else:
                    field.value = form.typed[name] or Select.NULL

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if option := self.options.get(event.widget.id or ""):
            self.help.update(WrappedText(option.purpose))


def _field(name: str, option: Option, typed: str, blank: str | None) -> Input | Select[str]:
    """`blank` says what leaving the field blank means."""
    if option.metavar:
        return Input(typed, placeholder=blank or "", id=name, compact=True)
    choices = [(choice, choice) for choice in option.choices] or [(phrase("yes"), "True"), (phrase("no"), "False")]
    return Select(
        choices, value=typed or Select.NULL, prompt=blank or "", allow_blank=bool(blank), id=name, compact=True
    )
