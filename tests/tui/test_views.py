"""Journeys through why, what if, the lattice and the other views."""

import re
from pathlib import Path
from xml.etree import ElementTree

from lessons.datasets import load_sample
from tests.helpers import step_of
from tests.tui.driver import running


async def test_why_starts_from_the_step_and_its_links_jump():
    async with running(step=37) as ui:
        await ui.press("w")
        assert "ACE was pruned" in ui.text and "AE is too rare" in ui.text
        await ui.type("AX")
        assert "no item 'X'" in ui.text
        await ui.type("abd")
        assert "ABD was never generated" in ui.text
        await ui.press("down", "enter")
        assert ui.app.step == step_of(ui.app.trace, "count", "D") and "Count D" in ui.text


async def test_what_if_stays_in_place_and_says_what_changed():
    async with running(step=40) as ui:
        await ui.press("right_square_bracket")
        assert "support ≥ 3" in ui.text and "Vanished: 5 itemsets" in ui.words
        await ui.press("left_square_bracket")
        assert ui.app.step == 40 and "Appeared: 5 itemsets" in ui.words
        await ui.press("j")
        assert "prefix join" in ui.text and "Count BCE" in ui.text
        await ui.press("b")
        await ui.type("4: BCE")
        assert "3  frequent" in ui.text and "Count BCE" in ui.text
        await ui.press("f", "right_curly_bracket")
        assert "At other supports" in ui.text and "confidence ≥ 60%" in ui.text


async def test_quick_presses_all_count():
    async with running(load_sample("electronics")) as ui:
        for _ in range(3):
            ui.app.replay.action_nudge("support", 1)
        await ui.settle()
        assert ui.app.trace.min_count == 5


async def test_the_lattice_steps_with_the_replay_and_takes_clicks():
    async with running() as ui:
        await ui.press("l", "end")
        await ui.click("ABE")
        assert "ABE was pruned" in ui.words and "shaded" in ui.words
        await ui.press("enter", "escape")
        assert "Can ABE be frequent?" in ui.text


async def test_inside_a_count():
    async with running(step=40) as ui:
        await ui.press("i", "n")
        assert "Basket 2 holds all of BCE, so the tally rises to 1." in ui.words
        await ui.press("end", "escape")
        assert ui.app.step == 40


async def test_rules_are_sorted_filtered_and_applied_to_a_basket():
    async with running(size=(140, 40), step=55) as ui:
        await ui.press("m")
        assert "▶ BE → C" in ui.text and "misleading" in ui.text
        await ui.press("s", "slash")
        await ui.type("a")
        assert "Kept rules with A, by lift" in ui.text and "B → E" not in ui.text
        await ui.press("b")
        await ui.type("A B")
        assert "For AB" in ui.text and "A → C" in ui.text and "B → E" in ui.text
        await ui.press("down", "enter")
        assert "Confidence of A → C" in ui.text


async def test_the_joins_side_by_side():
    async with running(load_sample("beer-diapers")) as ui:
        await ui.press("c")
        assert "brute force counts 41 itemsets. Either join counts only 13" in ui.words


async def test_searching_filters_the_lists():
    async with running(step=27) as ui:
        await ui.press("slash")
        await ui.type("a")
        assert "C2 candidates with A" in ui.text and "✓ BC" not in ui.text
        await ui.press("escape")
        assert "✓ BC" in ui.text


async def test_exporting_a_picture_and_a_handout():
    async with running(step=37) as ui:
        await ui.press("x", "enter", "enter")
        picture = Path("step-37.svg").read_text(encoding="utf-8")
        assert "pruned" in "".join(ElementTree.fromstring(picture).itertext()) and "Export" not in picture
        assert re.findall(r"https?://[^\"\s]+", picture) == ["http://www.w3.org/2000/svg"]
        await ui.press("x", "down", "down", "down", "enter", "enter")
        assert "~~ACE~~" in Path("apriori.md").read_text(encoding="utf-8")


async def test_projector_mode_shows_fewer_larger_things():
    async with running(step=55) as ui:
        await ui.press("z")
        assert "Algorithm" not in ui.text and "█" in ui.lines[3] and "Supp(BCE)   2/4" in ui.text
        await ui.press("z")
        assert "Algorithm" in ui.text
