"""The site's pages as Python makes them, without a browser."""

import json
import random
import re
from html import unescape
from itertools import cycle
from pathlib import Path

import pytest

from lessons.site.bridge import Bridge
from lessons.site.first_page import first_steps
from lessons.site.layouts import LAYOUTS
from tests.helpers import AWKWARD
from tests.tracer.exporting import HOSTILE
from tracer.base.language import LANGUAGES

FOR_THE_SCRIPT = {"pick_file", "switch_theme", "copy_link", "clear_text"}
TYPED = ["", "A", "BE -> C", "2", "AB AC", "none", "1: A B", "<b>x</b>", "123 124 134", "10 20 30 40"]


class Visitor:
    def __init__(self, layout="desk", is_cancelling=False, language="en"):
        self.layout, self.stored, self.page = layout, {}, {"language": language}
        self.bridge = Bridge(Path("shelf"), Path(f"home-{id(self)}"), lambda doing, done: is_cancelling)
        self.do(["follow", "", None])

    def do(self, *commands, upload=None):
        request = {
            "commands": commands,
            "layout": self.layout,
            "language": self.page["language"],
            "stored": self.stored,
        }
        reply, self.download = self.bridge.respond(json.dumps(request), upload)
        self.page = json.loads(reply)
        self.stored = self.page["stored"]
        return self

    @property
    def front(self):
        return self.page["dialog"] or self.page["view"]

    @property
    def reads(self):
        return unescape(re.sub("<[^>]*>", "", self.front))

    def controls(self):
        for tag in re.findall(r'<[^>]* data-do="[^>]*>', self.front):
            takes = re.search('data-with="(.*?)"', tag)
            yield json.loads(unescape(re.search('data-do="(.*?)"', tag)[1])), takes and takes[1]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_control_and_key_gives_a_page(layout):
    draw, seen = random.Random(layout), set()
    for _ in range(6):
        visitor = Visitor(layout)
        for _ in range(60):
            keys = [([command], None) for command, _ in visitor.page["keys"].values()]
            commands, takes = draw.choice([*visitor.controls(), *keys[:: draw.randint(1, 4)]])
            if takes:
                commands[-1].append({"text": draw.choice(TYPED), "number": draw.randint(1, 60), "form": {}}[takes])
            visitor.do(*(command for command in commands if command[0] not in FOR_THE_SCRIPT))
            assert "<b>" not in visitor.front and visitor.reads.strip()
            seen.add(visitor.bridge.session.activity.name)
    assert len(seen) > 12


def test_the_pages_made_in_advance_are_those_that_python_gives_later():
    for layout, language in zip(LAYOUTS, cycle(LANGUAGES)):
        first, visitor = json.loads(first_steps(language)), Visitor(layout, language=language)
        assert len(first["pages"]) == 60
        for link, page in list(first["pages"].items())[::7]:
            visitor.do(["follow", link, None])
            assert "".join(first["pieces"][number] for number in page["view"][layout]) == visitor.page["view"]
            assert page["front"] == visitor.page["front"]
            for commands, target in page["after"].items():
                visitor.do(["follow", link, None], *json.loads(commands))
                assert visitor.page["link"] == target if target is not None else visitor.page["notices"]


def test_names_stay_text_in_every_view():
    names = [*AWKWARD, *HOSTILE]
    visitor = Visitor().do(["take_file", "<img src=x>.json"], upload=json.dumps([names[:3], names, names[:4]]).encode())
    pages = [visitor.front, visitor.do(["accept", {"layout": "baskets"}], ["accept", {"layout": "baskets"}]).front]
    visitor.do(["change_settings"])
    visitor.do(["apply", {"min_support": "2"}])
    assert not visitor.page["dialog"]
    for command in ("ask_why", "show_lattice", "show_measures", "show_plots", "edit_basket", "edit", "practise"):
        pages.append(visitor.do(["go_home"], ["last"], [command]).front)
    assert [tag for page in pages for tag in re.findall(r"<(?:img|script|b|i onclick)\b", page)] == []


def test_a_row_a_node_and_a_point_are_chosen_by_a_tap():
    visitor = Visitor().do(["show_measures"], ["choose_row", "work", 5, 45])
    assert "<h2>C → A</h2>" in visitor.front
    visitor.do(["back"], ["show_lattice"])
    node, step = re.search(r'data-step="(\d+)" data-node="(\d+)"(?:(?!</g>).)*>CE<', visitor.front).groups()[::-1]
    assert "<h2>CE</h2>" in visitor.do(["choose_node", int(node), int(step), 0, 0]).front
    visitor.do(["back"], ["show_plots"], ["choose_node", None, None, 0, 99])
    assert "66.7%" in visitor.reads
    assert "From items to pairs" in visitor.do(["open_course"], ["choose_row", "work", 2, None]).reads


def test_a_long_list_opens_further_until_the_next_command():
    visitor = Visitor().do(["follow", "data=titanic&show=lists", None])
    top = int(re.search(r'data-top="(\d+)"', visitor.front)[1])
    assert f'data-row="{top + 1}"' in visitor.do(["scroll", "baskets", 1000], ["scroll", "baskets", top]).front
    assert 'data-row="1001"' in visitor.do(["scroll", "baskets", 1000]).front
    assert 'data-row="1001"' not in visitor.do(["step", 0]).front


def test_a_problem_stands_in_its_dialog_or_else_in_a_notice():
    visitor = Visitor().do(["level", 9])
    assert visitor.page["notices"] == [["There is no level 9. This run ends at level 4.", True]]
    visitor.do(["ask_for_step"], ["submit", "99"])
    assert "There is no such step" in visitor.reads and not visitor.page["notices"]


def test_after_cancelling_the_old_run_stays_and_no_task_is_left():
    visitor = Visitor(is_cancelling=True).do(["go", 9], ["change_settings"], ["apply", {"min_support": "1"}])
    assert "Cancelled." in visitor.reads and not visitor.bridge.session.state.tasks
    assert visitor.do(["back"]).page["link"] == "step=9"


def test_progress_goes_to_the_browser_and_comes_back_in_another_tab():
    first = Visitor().do(["open_course"], ["choose", 2], ["submit", "AB AC AE BC BE CE"], ["next_page"])
    second = Visitor()
    second.stored = first.stored
    assert "at page 2" in second.do(["open_course"]).reads


def test_a_screen_reader_hears_the_step_and_then_only_the_reply():
    visitor = Visitor().do(["go", 36])
    assert visitor.page["spoken"].startswith("step 36 of 60\nCan ABC be frequent?")
    assert "Which candidates make up C2?" in visitor.do(["open_course"], ["choose", 2]).page["spoken"]
    assert visitor.do(["submit", "AB"]).page["spoken"].startswith("✗ Not yet.")
