"""The replay as one HTML file that asks no host for anything."""

import json
import re
from collections.abc import Iterable
from html import escape
from string import Template

from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.base.progress import Progress
from tracer.document.blocks import Block
from tracer.sentences.setup import summary
from tracer.views.story import Story
from tracer.writers.web import words
from tracer.writers.web.frames import exported_steps, stored_frames
from tracer.writers.web.lookup import index
from tracer.writers.web.markup import asset
from tracer.writers.web.panes import chapter_bar
from tracer.writers.web.prose import prose_markup

SPEEDS = {0.5: "½", 1: "1", 2: "2", 8: "8"}  # steps a second, and how each is written
STYLES = ("document.css", "stage.css", "replay.css")
MODULES = ("stage.js", "lookup.js", "replay.js")  # each after those that it imports


def _script_data(story: Story, steps: list[int], progress: Progress) -> str:
    data = {
        "total": len(story.trace),
        "steps": steps,
        "phases": [phase.steps.start for phase in story.trace.phases],
        **stored_frames(story, steps, progress),
        "speeds": [(speed, phrase("{steps} /s", steps=written)) for speed, written in SPEEDS.items()],
        "index": index(story, has_every_step=len(steps) == len(story.trace)),
        "words": words.for_script(),
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    # Only "</" and "<!" can change where a script element ends, and JSON lets both be escaped.
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")


def _script() -> str:
    """The modules as one, since a page that is one file has nothing to import from."""
    return re.sub(r"(?m)^import .*\n", "", "".join(map(asset, MODULES)))


def _notice(exported: int, total: int) -> str:
    if exported == total:
        return ""
    text = phrase("This page contains only {exported} of the {total} steps.", exported=exported, total=total)
    return f'<p class="notice">{escape(text)}</p>'


def page(story: Story, title: str, solution: Iterable[Block], progress: Progress) -> str:
    trace, steps = story.trace, exported_steps(story)
    return Template(asset("page.html")).substitute(
        {name: escape(label) for name, label in words.for_template().items()},
        title=escape(harmless(title)),
        tab_title=escape(phrase("{title} · Apriori", title=harmless(title))),
        settings=escape(" · ".join(summary(trace))),
        notice=_notice(len(steps), len(trace)),
        chapters=chapter_bar(story.chapters(), 1),
        data=_script_data(story, steps, progress),
        solution=prose_markup(solution),
        style="".join(map(asset, STYLES)),
        script=_script(),
    )
