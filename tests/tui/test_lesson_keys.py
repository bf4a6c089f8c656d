"""The keys that work in a lesson, by real key presses."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from lessons.course.bookmarks import Bookmark, Bookmarks
from lessons.course.contents import COURSE, headings_of
from lessons.datasets import load_sample
from tests.tui.driver import running

# For each lesson, the keys that its last page names, and what each brings to the screen.
NAMED = {
    "example": [("r", "A–E example"), ("x", "worked solution")],
    "joins": [("c", "Three ways"), ("Esc", "Which join to use"), ("r", "prefix join"), ("j", "extend join")],
    "lift": [("m", "Kulczynski"), ("Esc", "Lift does not show a cause")],
    "closed": [("l", "◆"), ("Esc", "give every count")],
    "thresholds": [
        ("f", "At other supports"),
        ("Esc", "A way to work"),
        ("m", "by confidence"),
        ("s", "by lift"),
        ("Esc", "A way to work"),
        ("r", "Titanic"),
        ("[", "Titanic"),
        ("o", "Open a file"),
    ],
    "measures": [("m", "by confidence"), ("e", "Change the counts")],
    "cost": [("f", "At other supports"), ("Esc", "When Apriori is slow")],
}


async def open_page(ui, name, page=-1):
    headings = headings_of(name)
    Bookmarks(Path("home")).record(name, Bookmark.at(headings, page % len(headings)))
    await ui.press("u", *["down"] * [*COURSE].index(name), "enter")


def test_every_key_that_the_course_names_is_pressed_here():
    named = {name: re.findall(r"`([^`\s]|Esc|F\d)`", path.read_text(encoding="utf-8")) for name, path in COURSE.items()}
    pressed = {name: [key for key, _ in keys] for name, keys in NAMED.items()}
    assert {name: keys for name, keys in named.items() if keys} == {"support": ["F2"], **pressed}


@pytest.mark.parametrize("name", NAMED)
async def test_a_key_that_a_lesson_names_works_there(name):
    async with running("a-e-top4") as ui:
        await open_page(ui, name)
        while ui.app.session.activity.tutor.is_asking:  # the keys are named after the answer
            await ui.press("?")
        for key, shown in NAMED[name]:
            before = ui.words
            await ui.press("escape" if key == "Esc" else key)
            assert ui.words != before and shown in ui.words and "A–E, top K ·" not in ui.words, key


async def test_a_view_leaves_the_replay_as_it_was():
    async with running("weather", step=7) as ui:
        await open_page(ui, "lift")
        await ui.press("f", "]", "escape", "m", "down", "enter")
        assert ui.app.session.activity.name == "lesson"
        await ui.press("escape", "escape")
        assert "Weather" in ui.words and ui.state.step == 7


async def test_the_replay_goes_on_with_the_data_of_a_lesson_that_is_left():
    async with running() as ui:
        ui.state.placeholder = ui.state.dataset  # as when the app starts with no data
        await open_page(ui, "thresholds")
        await ui.press("escape", "escape", "[")
        assert "Titanic" in ui.words and ui.state.trace.min_count < 23


async def test_typed_baskets_are_not_lost_without_a_question():
    async with running(replace(load_sample("weather"), is_unsaved=True)) as ui:
        await open_page(ui, "lift")
        await ui.press("m", "ctrl+c")
        assert "Quit without saving?" in ui.words
        await ui.press("n", "escape", "r", "n")
        assert ui.state.dataset.is_unsaved
        await ui.press("r", "y")
        assert ui.app.session.activity.name == "replay" and "A–E" in ui.words


async def test_no_key_gives_away_an_open_question():
    async with running() as ui:
        await open_page(ui, "closed", 1)
        await ui.press(*"mlcfr")
        assert "mlcfr" in ui.words
        await ui.press("pageup", *"mlcfr")
        assert ui.app.session.activity.name == "lesson" and "First answer the question on page 2" in ui.words
        await ui.press("enter", *"AC BCE", "enter", "l")
        assert ui.app.session.activity.name == "lattice"


@pytest.mark.parametrize("keys", ["", "m", "?", "t", "e x y", "w x y", "u", "u enter enter x y", "a x y"])
async def test_the_glossary_opens_anywhere_and_keeps_what_was_typed(keys):
    async with running() as ui:
        await ui.press(*keys.split())
        before = ui.words
        await ui.press("f2", *"transaction")
        assert "Basket 1 holds A, C and D" in ui.words and "are the items" not in ui.words
        await ui.press("f2")
        assert ui.words == before
