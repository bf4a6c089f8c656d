"""The session's keys in a browser."""

from collections.abc import Iterator

from lessons.session.keymaps import KEYS
from lessons.session.keys import GLOSSARY, MOVING, Command, Key, key
from tracer.base.language import deferred, phrase

# What the browser does itself, and the keys that it needs for that.
BROWSER_COMMANDS = ("next_pane", "palette", "quit", "scroll_text")
BROWSER_KEYS = ("tab", "shift+tab")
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
MORE_KEYS = {
    "course": CURSOR,
    "lattice": CURSOR,
    "measures": CURSOR,
    "plots": [key("g", "switch", deferred("Switch between the scatter plot and the graph"))],
}
OF_A_DIALOG = [key("escape", "back", deferred("Go back")), GLOSSARY]


def keys_of(activity: str) -> list[Key]:
    keys = [*KEYS[activity], *MORE_KEYS.get(activity, [])] if activity in KEYS else OF_A_DIALOG
    return [each for each in keys if each.command[0] not in BROWSER_COMMANDS]


def command_of(key: Key) -> Command:
    return IN_PLACE_OF.get(key.command, key.command)


def _names(key: Key) -> Iterator[str]:
    return (name for name in key.names.split(",") if name not in BROWSER_KEYS)


def _browser_name(name: str) -> str:
    """As `KeyboardEvent.key` has it."""
    return BROWSER_NAMES.get(name, name if len(name) == 1 else name.capitalize())


def shown_name(key: Key) -> str:
    name = next(_names(key), "")
    return phrase("Space") if name == "space" else SHOWN_NAMES.get(name) or _browser_name(name)


def shortcuts(activity: str) -> dict[str, tuple[Command, bool]]:
    """The command of each key, and whether the key works in a field too."""
    return {
        _browser_name(name): (command_of(key), key.works_while_typing or name in ("escape", "f1", "f2", "?"))
        for key in keys_of(activity)
        for name in _names(key)
    }
