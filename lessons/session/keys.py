"""A key, and those that several views share. The terminal and the site make their help and their buttons of them."""

from dataclasses import dataclass, replace

from tracer.base.language import Deferred, deferred

# The headings of the help, in their order. Labels under them must be short, since they stand in three columns.
HEADINGS = MOVING, LOOKING, CHANGING, DATA, LEARNING, SCREEN = (
    deferred("Move"),
    deferred("Look closer"),
    deferred("What if"),
    deferred("Data"),
    deferred("Learn"),
    deferred("Screen"),
)


Command = tuple[object, ...]  # its name, and then its arguments


@dataclass(frozen=True)
class Key:
    """Its command is the session's, or one that only a front end can carry out, such as `switch_theme`."""

    names: str  # such as "escape,q"
    command: Command
    meaning: Deferred  # for the palette and the help
    brief: Deferred | None  # for the terminal's key bar
    display: str | None  # where its first name would mislead
    label: Deferred  # in the terminal's help, where keys that have the same label share a line
    heading: str = ""  # in the help; none for a key of one view
    button: Deferred | None = None  # on the site
    works_while_typing: bool = False

    def under(self, heading: Deferred, label: Deferred) -> "Key":
        return replace(self, heading=heading, label=label)

    def on_button(self, button: Deferred) -> "Key":
        return replace(self, button=button)

    def even_while_typing(self) -> "Key":
        return replace(self, works_while_typing=True)


def key(
    names: str, command: str | Command, meaning: Deferred, brief: Deferred | None = None, display: str | None = None
) -> Key:
    return Key(names, (command,) if isinstance(command, str) else command, meaning, brief, display, label=meaning)


def back(name: str) -> list[Key]:
    """The key that opened a view closes it too."""
    return [key(name, "back", deferred("Go back")), BACK]


BACK = key("escape,q", "back", deferred("Go back"), deferred("back"))
GLOSSARY = key("f2", "glossary", deferred("The glossary: what each term means"), deferred("glossary")).under(
    LEARNING, deferred("the glossary")
)
COMMANDS = key("ctrl+p", "palette", deferred("Find a command by name"), deferred("commands"), "ctrl+p").under(
    SCREEN, deferred("commands, help")
)
# Its meaning stands in each language, so that a reader of any of them finds it.
LANGUAGE = key("f4", "choose_language", deferred("Language · 语言 · 語言")).under(SCREEN, deferred("dark, language"))
COMMON = [
    key("tab", "next_pane", deferred("Select the next pane")).under(MOVING, deferred("the next pane")),
    key("x", "export", deferred("Export the trace, or this screen as a picture")).under(SCREEN, deferred("export")),
    key("d", "switch_theme", deferred("Dark or light")).under(SCREEN, deferred("dark, language")),
    LANGUAGE,
    GLOSSARY,
    COMMANDS,
    key("?", "help", deferred("This help"), deferred("help")).under(SCREEN, deferred("commands, help")),
]
PLAYING = [
    key("right", ("step", 1), deferred("Next step"), deferred("step")).under(MOVING, deferred("step on, back")),
    key("left", ("step", -1), deferred("Previous step")).under(MOVING, deferred("step on, back")),
    key("pagedown", ("step", 1), deferred("Next step")).under(MOVING, deferred("step as well")),
    key("pageup", ("step", -1), deferred("Previous step")).under(MOVING, deferred("step as well")),
    key("home", "first", deferred("First step")).under(MOVING, deferred("first, last")),
    key("end", "last", deferred("Last step")).under(MOVING, deferred("first, last")),
    key("space", "play", deferred("Play or pause"), deferred("play")).under(MOVING, deferred("play, pause")),
    key("+,=", ("change_speed", 1), deferred("Play faster")).under(MOVING, deferred("faster, slower")),
    key("-", ("change_speed", -1), deferred("Play slower")).under(MOVING, deferred("faster, slower")),
]
JUMPING = [
    key("n", "next_phase", deferred("Next phase")).under(MOVING, deferred("phase on, back")),
    key("p", "previous_phase", deferred("Start of this phase, or the one before")).under(
        MOVING, deferred("phase on, back")
    ),
    *(
        key(str(k), ("level", k), deferred("Start of that level"), display="1–9").under(
            MOVING, deferred("a level, rules")
        )
        for k in range(1, 10)
    ),
    key("r", "rules", deferred("Start of the rules")).under(MOVING, deferred("a level, rules")),
    key("g", "ask_for_step", deferred("Go to a step or a level")).under(MOVING, deferred("go to a step")),
]
WHAT_IF = [
    key("]", ("change_support", 1), deferred("What if: raise the support")).under(
        CHANGING, deferred("support up, down")
    ),
    key("[", ("change_support", -1), deferred("What if: lower the support")).under(
        CHANGING, deferred("support up, down")
    ),
    key("}", ("change_confidence", 1), deferred("What if: raise the confidence")).under(
        CHANGING, deferred("confidence up, down")
    ),
    key("{", ("change_confidence", -1), deferred("What if: lower the confidence")).under(
        CHANGING, deferred("confidence up, down")
    ),
    key("j", "change_join", deferred("What if: the other join")).under(CHANGING, deferred("the other join")),
    key("b", "edit_basket", deferred("What if: edit a basket")).under(CHANGING, deferred("edit a basket")),
]
