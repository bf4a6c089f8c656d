"""The page's own files, with the steps of the first example made in advance, so that it runs while Python loads."""

import json
import re
from html import escape
from pathlib import Path
from string import Template

from lessons.session.keymaps import KEYS
from lessons.session.keys import Command
from lessons.session.links import link_of
from lessons.session.saved_language import LANGUAGE_FILE
from lessons.session.session import Session
from lessons.session.site import Site
from lessons.site.elements import doing
from lessons.site.layouts import LAYOUTS
from lessons.site.runtime import STATIC
from lessons.site.screen import Painter
from tracer.base.errors import TracerError
from tracer.base.front_end import for_a_browser
from tracer.base.language import ENGLISH, in_language, language, phrase
from tracer.base.language_tags import TAGS
from tracer.data.baskets import Numbering
from tracer.reading.grid import MOST_BYTES
from tracer.writers.web.markup import asset

SCRIPTS = ("main.js", "commands.js", "drawing.js", "python.js", "storage.js")
MOVES = sorted(
    {
        key.command
        for key in KEYS["replay"]
        if key.command[0] in ("step", "first", "last", "next_phase", "previous_phase", "level", "rules")
    }
)
# A page is cut before these tags. Most of the pieces are the same from step to step.
_PIECE = re.compile(r"(?=<(?:div|section|tr|g|text|polyline|nav|footer)\b)")


def first_page(build: str) -> dict[str, str]:
    """A visitor who has chosen no language gets the browser's, unless the site is built in another than English."""
    settings = {
        "layouts": {name: layout.query for name, layout in LAYOUTS.items()},
        "largestFile": MOST_BYTES,
        "languageFile": LANGUAGE_FILE,
        "languages": TAGS,
        "ownLanguage": None if language() == ENGLISH else language(),
    }
    index = Template(_static("index.html")).substitute(
        language=language(),
        build=escape(build),
        settings=escape(json.dumps(settings)),
        about=escape(phrase("Learn the Apriori algorithm step by step, with a course and exercises.")),
        no_script=escape(phrase("This site needs JavaScript. Turn it on, and load the page again.")),
    )
    return {
        "index.html": index,
        "site.css": asset("document.css") + asset("stage.css") + _static("site.css"),
        "stage.js": asset("stage.js"),
        **{name: _static(name) for name in SCRIPTS},
    }


def _static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


@for_a_browser()
def first_steps(code: str) -> str:
    """As JSON: each step's page under its link, with the link that each moving command leads to.

    A page has a view for each layout, as the numbers of its pieces. Equal pieces are kept once.
    """
    with in_language(code):
        session = Session(Path(), Site(Path("no shelf"), lambda name, content: None))
        painter, pieces, pages, jumps = Painter(session), Numbering(), {}, {}
        for step in range(1, len(session.state.trace) + 1):
            after = {doing(command): _link_after(session, step, command) for command in MOVES}
            jumps[doing(("go", step))] = link = _link_after(session, step, ("go", step))
            states = {name: painter.page_state(layout.window) for name, layout in LAYOUTS.items()}
            views = {name: pieces(_PIECE.split(state["view"])).tolist() for name, state in states.items()}
            pages[link] = {**states["desk"], "view": views, "after": after}
    content = {"pages": pages, "jumps": jumps, "pieces": pieces.values, "start": next(iter(pages))}
    return json.dumps(content, ensure_ascii=False, separators=(",", ":"))


def _link_after(session: Session, step: int, command: Command) -> str | None:
    session.run("go", step)
    try:
        session.run(str(command[0]), *command[1:])
    except TracerError:
        return None
    return link_of(session)
