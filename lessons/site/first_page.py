"""The page's own files, with the steps of the first example made in advance, so that it runs while Python loads."""

import json
import re
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from lessons.session.keymaps import KEYS
from lessons.session.keys import MOVING, Command
from lessons.session.links import link_of
from lessons.session.scene import Window
from lessons.session.session import Session
from lessons.session.site import Site
from lessons.site.elements import doing
from lessons.site.layouts import LAYOUTS
from lessons.site.screen import Painter
from tracer.base.errors import TracerError
from tracer.base.front_end import for_a_browser
from tracer.base.language import phrase
from tracer.data.baskets import Numbering
from tracer.reading.grid import MOST_BYTES
from tracer.writers.web.markup import asset

SCRIPTS = ("main.js", "commands.js", "drawing.js", "python.js", "storage.js")
NEED_PYTHON = ("play", "change_speed", "ask_for_step")  # of the commands that move
_PIECE = re.compile(r"(?=<(?:div|section|tr|g|text|polyline|nav|footer)\b)")


def first_page(build: str) -> dict[str, str]:
    settings = {"layouts": {name: layout.query for name, layout in LAYOUTS.items()}, "largestFile": MOST_BYTES}
    index = Template(_static("index.html")).substitute(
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
        **{f"first-{name}.json": _first_steps(layout.window) for name, layout in LAYOUTS.items()},
    }


def _static(name: str) -> str:
    return files(__package__).joinpath("static", name).read_text(encoding="utf-8")


def _words() -> dict[str, str]:
    """What the script has to say by itself, since Python is busy or is not there."""
    return {
        "loading": phrase("Loading the rest of the site"),
        "working": phrase("Working"),
        "cancel": phrase("Cancel"),
        "failed": phrase(
            "The site could not start. Check the connection, or use a newer browser, and load the page again."
        ),
        "restarted": phrase(
            "That did not work, and the site has started again. A higher minimum support needs less memory."
        ),
        "copied": phrase("The link to this screen is copied."),
        "notCopied": phrase("Copy the link from the address bar of the browser."),
        "notStored": phrase("Progress is not saved, because this browser does not let the site store anything."),
        "unreadable": phrase("That file cannot be read. If it is a folder, open a file in it."),
        "tooLarge": phrase("That file is too large for a browser. Open a part of it."),
    }


@for_a_browser()
def _first_steps(window: Window) -> str:
    """Each step's page under its link, with the link that each moving command leads to. Equal pieces are kept once."""
    session = Session(Path(), Site(Path("no shelf"), lambda name, content: None))
    painter, pieces, pages, jumps = Painter(session), Numbering(), {}, {}
    moving = {
        key.command for key in KEYS["replay"] if key.heading == MOVING and key.command[0] in dir(session.activity)
    }
    moves = sorted(command for command in moving if command[0] not in NEED_PYTHON)

    def link_after(step: int, command: Command) -> str | None:
        session.run("go", step)
        try:
            session.run(str(command[0]), *command[1:])
        except TracerError:
            return None
        return link_of(session)

    for step in range(1, len(session.state.trace) + 1):
        after = {doing(command): link_after(step, command) for command in moves}
        jumps[doing(("go", step))] = link = link_after(step, ("go", step))
        state = painter.page_state(window)
        pages[link] = {**state, "view": pieces(_PIECE.split(state["view"])).tolist(), "keys": None, "after": after}
    content = {"pages": pages, "jumps": jumps, "pieces": pieces.values, "keys": state["keys"], "words": _words()}
    return json.dumps(content | {"start": jumps[doing(("go", 1))]}, ensure_ascii=False, separators=(",", ":"))
