"""The session's keys in a browser."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from lessons.session.key_forms import typed_forms
from lessons.session.keymaps import KEYS
from lessons.session.keys import GLOSSARY, MOVING, Command, Key, key
from tracer.base.language import deferred, phrase

# A browser does these in its own way.
BROWSER_COMMANDS = ("next_pane", "palette", "quit", "scroll_text")
# The browser needs Tab to move the focus.
IN_PLACE_OF_TAB = {"tab": "g", "pageup,shift+tab": "pageup"}
IN_PLACE_OF: dict[Command, Command] = {("browse",): ("pick_file",)}

BROWSER_NAMES = {
    "right": "ArrowRight",
    "left": "ArrowLeft",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "pageup": "PageUp",
    "pagedown": "PageDown",
    "space": " ",
}
SHOWN_NAMES = {"right": "→", "left": "←", "up": "↑", "down": "↓", "escape": "Esc"}

CURSOR = [
    key("up", ("move", -1), deferred("Choose the one before")).under(MOVING, deferred("choose")),
    key("down", ("move", 1), deferred("Choose the next one")).under(MOVING, deferred("choose")),
]
MORE_KEYS = dict.fromkeys(("course", "lattice", "measures"), CURSOR)
OF_A_DIALOG = [key("escape", "back", deferred("Go back")), GLOSSARY]


@cache
def keys_of(activity: str) -> Sequence[Key]:
    keys = [*KEYS[activity], *MORE_KEYS.get(activity, [])] if activity in KEYS else OF_A_DIALOG
    return [
        replace(each, names=IN_PLACE_OF_TAB.get(each.names, each.names))
        for each in keys
        if each.command[0] not in BROWSER_COMMANDS
    ]


def command_of(key: Key) -> Command:
    return IN_PLACE_OF.get(key.command, key.command)


def _browser_name(name: str) -> str:
    """As `KeyboardEvent.key` has it."""
    return BROWSER_NAMES.get(name, name if len(name) == 1 else name.capitalize())


def shown_name(key: Key) -> str:
    name = key.names.split(",")[0]
    return phrase("Space") if name == "space" else SHOWN_NAMES.get(name) or _browser_name(name)


@cache
def shortcuts(activity: str) -> Mapping[str, tuple[Command, bool]]:
    """The command of each key, and whether the key works in a field too."""
    return {
        typed: (command_of(key), key.works_while_typing or name in ("escape", "f1", "f2", "f4", "?"))
        for key in keys_of(activity)
        for name in key.names.split(",")
        for typed in (_browser_name(name), *typed_forms(name))
    }
