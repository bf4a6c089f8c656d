"""The session's dialogs as HTML. Each is a form, whose command is what Enter does."""

from collections.abc import Callable
from html import escape
from itertools import groupby

from lessons.session.keys import HEADINGS, Command
from lessons.session.scene import Scene
from lessons.site.elements import Attribute, button, doing, element, form_fields, submit_button, text_field
from lessons.site.shortcuts import keys_of
from lessons.site.views import Drawing, key_button, page_buttons, part_buttons
from tracer.base.language import phrase
from tracer.base.text import plain
from tracer.writers.web.markup import inline

BACK: Command = ("back",)


def dialog(drawing: Drawing, behind: str, problem: str) -> str:
    """`behind` names the view under it, and `problem` says why its last command failed."""
    heading = phrase("Menu") if drawing.activity == "help" else plain(drawing.scene.heading)
    title = element("h2", escape(heading), id="dialog-title")
    needs_focus = drawing.activity in ("help", "settings")  # the others have a field or a choice to begin at
    close = button(
        "×", BACK, aria_label=phrase("Close"), title=phrase("Close"), class_="close", data_autofocus=needs_focus
    )
    body = _menu_of(behind, drawing) if drawing.activity == "help" else BODIES[drawing.activity](drawing)
    return element(
        "div",
        element("div", title, close, class_="title"),
        element("p", escape(problem), class_="problem", role="alert", hidden=not problem),
        body,
        class_="dialog",
        data_activity=drawing.activity,
    )


def _form(command: str, takes: str, *inside: str, **attributes: Attribute) -> str:
    return element("form", *inside, data_do=doing((command,)), data_with=takes or None, **attributes)


def _advice(drawing: Drawing, class_: str = "advice") -> str:
    return element("p", inline(drawing.scene.message), class_=class_, hidden=not drawing.scene.message)


def _entry(drawing: Drawing, tag: str = "input", **attributes: Attribute) -> str:
    entry = drawing.scene.entry
    assert entry is not None
    return text_field(
        entry, drawing.serial(entry), plain(drawing.scene.heading), tag, data_autofocus=True, **attributes
    )


def _fields(drawing: Drawing) -> str:
    assert drawing.scene.form is not None
    return form_fields(drawing.scene.form, drawing.serial(drawing.scene.form))


def _buttons(*buttons: str) -> str:
    return element("div", *buttons, class_="buttons")


def _cancel() -> str:
    return button(phrase("Cancel"), BACK)


def _choices(scene: Scene) -> str:
    buttons = [
        element(
            "button",
            element("span", inline(choice.text)),
            element("small", escape(choice.note)) if choice.note else "",
            type="button",
            data_do=doing(("choose", place)),
            data_autofocus=place == scene.first_choice,
        )
        for place, choice in enumerate(scene.choices)
    ]
    return element("div", *buttons, class_="choices", hidden=not buttons)


def _prompt(drawing: Drawing) -> str:
    return _form("submit", "text", _advice(drawing), _entry(drawing), _buttons(_cancel(), submit_button(phrase("OK"))))


def _confirm(drawing: Drawing) -> str:
    answers = button(phrase("No"), BACK, data_autofocus=True), submit_button(phrase("Yes"))
    return _form("yes", "", _advice(drawing, "question"), _buttons(*answers))


def _settings(drawing: Drawing) -> str:
    return _form("apply", "form", _fields(drawing), _buttons(_cancel(), submit_button(phrase("Apply"))))


def _preview(drawing: Drawing) -> str:
    scene = drawing.scene
    panes = scene.panes if scene.is_ready else [pane for pane in scene.panes if pane.role == "rows"]
    options = element("details", element("summary", escape(phrase("Change how the file is read"))), _fields(drawing))
    return _form(
        "accept",
        "form",
        _advice(drawing, "advice" if scene.is_ready else "problem"),
        element("h3", escape(phrase("Which is right?")), hidden=not scene.choices),
        _choices(scene),
        drawing.stage(panes),
        options,
        _buttons(
            _cancel(), submit_button(phrase("Replay"), disabled=not scene.is_ready, data_autofocus=scene.is_ready)
        ),
        data_on_change=doing(("read",)),
    )


def _long_text(drawing: Drawing, command: str, *buttons: str) -> str:
    """The text goes to the session with `type` before every other command."""
    area = _entry(drawing, "textarea", data_first=doing(("type",)), wrap="off")
    return _form(command, "", _advice(drawing), area, _buttons(*buttons))


def _editor(drawing: Drawing) -> str:
    return _long_text(
        drawing,
        "replay",
        button(phrase("Open a file"), ("pick_file",)),
        button(phrase("Clear"), ("clear_text",)),
        button(phrase("Save"), ("save",)),
        submit_button(phrase("Replay")),
    )


def _sheet(drawing: Drawing) -> str:
    return _long_text(drawing, "check", button(phrase("Open a file"), ("pick_file",)), submit_button(phrase("Check")))


def _glossary(drawing: Drawing) -> str:
    field = _entry(drawing, data_do=doing(("submit",)), data_with="text")
    return _form("submit", "text", field, _advice(drawing), drawing.stage(drawing.scene.panes))


def _why(drawing: Drawing) -> str:
    asking = element("div", _entry(drawing), submit_button(phrase("Ask")), class_="asking")
    return _form("submit", "text", _advice(drawing), asking, drawing.stage(drawing.scene.panes))


def _menu_of(activity: str, drawing: Drawing) -> str:
    """Every command of the view as a button with its key, and what the marks mean."""
    # Of the keys with the same meaning, the first is kept.
    by_meaning = {key.meaning: key for key in reversed(keys_of(activity)) if not key.display}
    keys = [key for key in reversed(by_meaning.values()) if key.command != ("help",)]
    headings = [*HEADINGS[1:], HEADINGS[0]]  # moving comes last, since it has buttons on the screen
    keys.sort(key=lambda key: ["", *headings].index(key.heading))
    groups = [
        element(
            "section",
            element("h3", escape(phrase(heading) if heading else phrase("Here"))),
            *(key_button(phrase(key.meaning), key, BACK) for key in group),
        )
        for heading, group in groupby(keys, lambda key: key.heading)
    ]
    parts = element("div", *part_buttons(activity, BACK), *page_buttons(BACK), class_="tiles")
    return element("div", parts, element("div", *groups, class_="commands"), drawing.stage(drawing.scene.panes))


BODIES: dict[str, Callable[[Drawing], str]] = {
    "confirm": _confirm,
    "editor": _editor,
    "glossary": _glossary,
    "menu": lambda drawing: _choices(drawing.scene),
    "preview": _preview,
    "prompt": _prompt,
    "settings": _settings,
    "sheet": _sheet,
    "why": _why,
}
DIALOGS = (*BODIES, "help")
