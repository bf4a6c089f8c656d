"""The bottom line: as many of a screen's keys as fit, each of which can be clicked."""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding, BindingType
from textual.strip import Strip

from tracer.base.language import phrase
from tracer.base.text import Line, Span, line
from tracer.document.typeset import width_of
from tui.widgets.painted import Painted

ALWAYS = ("palette", "help", "do('back')", "app.quit")  # the ways to the other keys, and the way out


def with_first_key(binding: Binding) -> Binding:
    """A binding may have several keys. Only the first is shown."""
    return binding.with_key(binding.key.split(",")[0], binding.key_display)


class KeyBar(Painted):
    def __init__(self, bindings: Sequence[BindingType]) -> None:
        """Where room is short, the later bindings are dropped first."""
        super().__init__()
        self.bindings = [with_first_key(each) for each in bindings if isinstance(each, Binding) and each.show]

    def _entries(self) -> list[tuple[Binding, Line]]:
        entries = [
            (binding, line(" ", Span(self._keys(binding), "accent"), f" {phrase(binding.description)} "))
            for binding in self.bindings
        ]
        for entry in entries[::-1]:
            if sum(width_of(text) for _, text in entries) > self.size.width and entry[0].action not in ALWAYS:
                entries.remove(entry)
        return entries

    def _keys(self, binding: Binding) -> str:
        return "← →" if binding.action == "do('step', 1)" else self.app.get_key_display(binding)

    def draw(self) -> list[Strip]:
        return [self.paint(line(*(text for _, text in self._entries())), self.size.width)]

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for binding, text in self._entries():
            if 0 <= x < width_of(text):
                self.app.simulate_key(binding.key)
            x -= width_of(text)
