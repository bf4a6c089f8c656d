"""In the made-up language, no English is left on the terminal's screens and the site's pages."""

import random
from pathlib import Path

import pytest

from lessons.course.contents import COURSE, course_lesson
from lessons.datasets import load_sample
from lessons.samples import SAMPLES
from tests.helpers import write
from tests.languages.made_up import CODE, english_in, text_of_html
from tests.lessons.person import Person
from tests.site.test_bridge import FOR_THE_SCRIPT, Visitor
from tests.tui.driver import running
from tracer.writers.formats import FORMATS

pytestmark = pytest.mark.usefixtures("made_up")

KEY_NAMES = "Esc esc Enter enter Tab tab Space space Home home End end ctrl shift PageUp PageDown pgup pgdn"
TYPED_NAMES = " ".join([*FORMATS, "svg min-support min-confidence"])
TYPED = ["", "A", "BE -> C", "2", "AB AC", "1: A B", "?", "10 20 30 40"]


@pytest.mark.parametrize(
    "keys",
    [
        *("w A enter", "l ?", "right i", "m e", "v tab", "c", "f", "a ? ? ?", "t down", "s", "e", "x", "g", "b", "/"),
        *("? escape f2", "z h right", "k end", "f4", "ctrl+p", "u enter ?", "o 1 . c s v enter"),
    ],
)
async def test_the_screens_of_the_terminal(keys, monkeypatch, tmp_path_factory):
    monkeypatch.chdir(tmp_path_factory.mktemp("1"))
    write("1.csv", "1,2,5\n2,4\n3,4,5\n")
    async with running(size=(120, 40)) as ui:
        seen = ui.text
        for key in keys.split():
            await ui.press(key)
            seen += ui.text
    assert english_in(seen, f"{KEY_NAMES} {TYPED_NAMES} {Path.cwd()} English") == set()


@pytest.mark.parametrize("layout", ["phone", "desk"])
def test_the_pages_of_the_site(layout):
    draw, seen, activities = random.Random(layout), "", set()
    for _ in range(12):
        visitor = Visitor(layout, language=CODE)
        for _ in range(30):
            keys = [([command], None) for command, _ in visitor.page["keys"].values()]
            commands, takes = draw.choice([*visitor.controls(), *keys[:: draw.randint(1, 4)]])
            if takes:
                commands[-1].append({"text": draw.choice(TYPED), "number": draw.randint(1, 60), "form": {}}[takes])
            visitor.do(*(command for command in commands if command[0] not in {*FOR_THE_SCRIPT, "choose_language"}))
            if "f" in visitor.bridge.session.state.trace.baskets.items:  # that sample's itemsets look like words
                break
            seen += " ".join([text_of_html(visitor.front), *(text for text, _ in visitor.page["notices"])])
            activities.add(visitor.bridge.session.activity.name)
    assert len(activities) > 12
    items = [load_sample(name).baskets.items for name in SAMPLES]
    assert english_in(seen, f"{KEY_NAMES} {TYPED_NAMES} {items} fcabmp") == set()


@pytest.mark.parametrize("name", COURSE)
def test_the_questions_and_hints_of_a_lesson(name):
    person, lesson = Person(), course_lesson(name)
    person.session.learn(lesson)
    seen = ""
    for page in lesson.pages:
        for _ in range(4 if page.question else 0):
            seen += person.sees
            person.do("hint")
        seen += person.sees
        person.do("next_page")
    items = " ".join(str(item) for page in lesson.pages for item in page.problem.trace.baskets.items)
    assert english_in(seen, items) == set()
