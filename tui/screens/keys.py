"""The session's keys as Textual's bindings. The action `do` gives the session a command."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.binding import Binding, BindingType

from lessons.session.keys import Key
from tui.keyboard import in_textual

# The commands that the screen or the app carries out, or adds something to.
OWN_ACTIONS = {name: name for name in ("export", "help", "hint", "palette", "scroll_text")} | {
    "next_pane": "app.focus_next",
    "switch_theme": "app.toggle_dark",
    "quit": "app.quit",
}


@dataclass(frozen=True)
class HelpedBinding(Binding):
    """A binding with its place in the help."""

    heading: str = ""
    label: str = ""


def bindings(keys: Iterable[Key]) -> list[BindingType]:
    return [
        HelpedBinding(
            in_textual(key.names),
            _action(key),
            key.brief or key.meaning,
            show=bool(key.brief),
            key_display=key.display,
            priority=key.works_while_typing,
            tooltip=key.meaning,
            heading=key.heading,
            label=key.label,
        )
        for key in keys
    ]


def _action(key: Key) -> str:
    name, *arguments = key.command
    if own := OWN_ACTIONS.get(str(name)):
        return f"{own}({', '.join(map(repr, arguments))})" if arguments else own
    return f"do({', '.join(map(repr, key.command))})"
