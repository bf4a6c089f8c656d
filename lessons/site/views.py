"""A full view as HTML: the parts of the site above, the panes, and the view's buttons below."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape

from lessons.session.keys import LANGUAGE, Command, Key
from lessons.session.scene import Entry, Form, Scene
from lessons.site.elements import button, doing, element, submit_button, text_field
from lessons.site.shortcuts import command_of, keys_of, shown_name
from tracer.base.language import Deferred, deferred, phrase
from tracer.base.text import plain
from tracer.document.line_breaks import GLUE
from tracer.document.panes import Pane
from tracer.writers.web.markup import inline
from tracer.writers.web.panes import chapter_bar, pane_pieces

# Each part of the site, with its command and the views that belong to it.
PARTS: list[tuple[Deferred, str, tuple[str, ...]]] = [
    (deferred("Replay"), "go_home", ("replay", "projector")),
    (deferred("Course"), "open_course", ("course", "lesson")),
    (deferred("Practice"), "open_practice", ("tutor",)),
    (deferred("Samples"), "open_samples", ()),
    (deferred("Your data"), "open_editor", ()),
    (deferred("Homework"), "open_homework", ("report",)),
    (deferred("Glossary"), "glossary", ()),
]
LANGUAGE_BUTTON = "中文 / EN"  # the same in every language, so that it can be found from any
ON_PAPER = ("page", "sheet")  # the roles that stand with the answer, and not with the replay


@dataclass(frozen=True)
class Drawing:
    """An activity's scene, with what the site keeps beside it."""

    activity: str
    scene: Scene
    tops: Mapping[str, int]  # the first row of each list that the person has opened further
    serial: Callable[[Entry | Form], int]

    def stage(self, panes: Iterable[Pane]) -> str:
        pieces = [piece for pane in panes for piece in pane_pieces(pane, self.tops.get(pane.role))]
        return element("div", *pieces, class_="stage", hidden=not pieces)


def view(drawing: Drawing) -> str:
    """Every part is always there, if only hidden, so that the script can change each in its place."""
    if drawing.activity == "blank":
        return element("main", button(phrase("Show the screen again"), ("back",), data_autofocus=True), class_="blank")
    scene, timeline = drawing.scene, drawing.scene.timeline
    chapters = chapter_bar(timeline.chapters, timeline.step) if timeline else ""
    controls = _moving(drawing)
    headline = inline(scene.headlines[0]) if scene.headlines else ""
    return element(
        "div",
        _site_bar(drawing.activity),
        _heading(scene),
        element("nav", chapters, class_="chapters", aria_label=phrase("Levels"), hidden=not chapters),
        element(
            "main",
            element("p", inline(scene.message), class_="message", hidden=not scene.message),
            element("p", headline, class_="headline", hidden=not headline),
            element(
                "div",
                _paper(drawing),
                drawing.stage(pane for pane in scene.panes if pane.role not in ON_PAPER),
                class_="desk",
            ),
            _tools(drawing, bool(controls)),
        ),
        element("footer", *controls, class_="controls"),
        class_="screen",
        data_activity=drawing.activity,
    )


def part_buttons(activity: str, *before: Command) -> list[str]:
    return [
        button(phrase(name), *before, (command,), aria_current="page" if activity in views else None)
        for name, command, views in PARTS
    ]


def page_buttons(*before: Command) -> list[str]:
    """For the commands that are about the page itself."""
    return [
        button(phrase("Copy link"), *before, ("copy_link",), title=phrase("A link to exactly this screen")),
        button(phrase("Export"), *before, ("export",)),
        button(LANGUAGE_BUTTON, *before, ("choose_language",), title=phrase(LANGUAGE.meaning)),
    ]


def _site_bar(activity: str) -> str:
    return element(
        "nav",
        element("span", "Apriori", class_="brand"),
        element("div", *part_buttons(activity), class_="parts"),
        element("div", *page_buttons(), class_="extras"),
        button(phrase("Menu"), ("help",), class_="menu", aria_haspopup="dialog"),
        class_="site-bar",
        aria_label=phrase("Parts of the site"),
    )


def title_of(scene: Scene) -> str:
    return scene.heading[0].text if scene.heading else "Apriori"


def _heading(scene: Scene) -> str:
    details = plain(scene.heading[1:]).lstrip(f"{GLUE} ·")
    return element("header", element("h1", escape(title_of(scene))), element("p", escape(details), class_="dim"))


def _paper(drawing: Drawing) -> str:
    panes, entry = [pane for pane in drawing.scene.panes if pane.role in ON_PAPER], drawing.scene.entry
    answer = ""
    if panes and entry:
        field = text_field(
            Entry(entry.text),
            drawing.serial(entry),
            phrase("Your answer"),
            "textarea",
            rows=1,
            enterkeyhint="go",
            data_autofocus=True,
            aria_describedby="how",
        )
        answer = element(
            "form",
            element("small", escape(entry.placeholder), id="how"),
            field,
            submit_button(phrase("Check")),
            button(phrase("Hint"), ("hint",), key="?"),
            class_="answer",
            data_do=doing(("submit",)),
            data_with="text",
        )
    return element("div", drawing.stage(panes), answer, class_="paper", hidden=not panes)


def key_button(label: str, key: Key, *before: Command) -> str:
    return button(label, *before, command_of(key), key=shown_name(key), title=phrase(key.meaning))


def _tools(drawing: Drawing, has_controls: bool) -> str:
    keys = [] if drawing.scene.entry else keys_of(drawing.activity)  # they would show the answer to a question
    buttons = [key_button(phrase(key.button), key) for key in keys if key.button]
    if not has_controls:
        buttons = [*_leaving(drawing), *buttons]
    return element("div", *buttons, class_="tools", role="group", aria_label=phrase("Tools"), hidden=not buttons)


def _has(drawing: Drawing, command: str) -> bool:
    """Whether the view has a key for the command."""
    return any(key.command == (command,) for key in keys_of(drawing.activity))


def _leaving(drawing: Drawing) -> list[str]:
    return [button(phrase("Close"), ("back",), key="Esc", class_="leave")] if _has(drawing, "back") else []


def _moving(drawing: Drawing) -> list[str]:
    """The controls of a view that has pages or steps."""
    if _has(drawing, "next_page"):
        return [*_leaving(drawing), *_turning(drawing.scene)]
    return [*_leaving(drawing), *_stepping(drawing.scene)] if _has(drawing, "play") else []


def _stepping(scene: Scene) -> list[str]:
    controls = [
        button("«", ("first",), aria_label=phrase("First step"), title=phrase("First step (Home)"), class_="end"),
        button(phrase("Back"), ("step", -1), title=phrase("Back (←)")),
        button(phrase("Next"), ("step", 1), title=phrase("Next (→)"), class_="primary"),
        button("»", ("last",), aria_label=phrase("Last step"), title=phrase("Last step (End)"), class_="end"),
        button(phrase("Pause") if scene.tick else phrase("Play"), ("play",), title=phrase("Play or pause (space)")),
    ]
    if timeline := scene.timeline:
        slider = element(
            "input",
            type="range",
            min=1,
            max=timeline.chapters[-1].steps[-1],
            data_text=timeline.step,
            data_serial=timeline.step,
            data_do=doing(("go",)),
            data_with="number",
            aria_label=phrase("Step"),
            hidden=not timeline.looks_ahead,
        )
        counter = button(timeline.counter, ("ask_for_step",), class_="counter", title=phrase("Go to a step or a level"))
        controls += [slider, counter]
    return controls


def _turning(scene: Scene) -> list[str]:
    """A lesson's pages, and the steps of the replay beside them."""
    has_replay, is_asking = scene.pane("work") is not None, scene.entry is not None
    stepper = element(
        "div",
        button("‹", ("step", -1), aria_label=phrase("Previous step")),
        element("span", escape(scene.timeline.counter if scene.timeline else "")),
        button("›", ("step", 1), aria_label=phrase("Next step")),
        class_="stepper",
        hidden=not has_replay,
    )
    return [
        button(phrase("Previous page"), ("previous_page",), class_="previous"),
        button(phrase("Continue"), ("next_page",), class_="primary", hidden=is_asking, data_autofocus=not is_asking),
        stepper,
    ]
