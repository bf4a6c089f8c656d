"""What only the real app can show: keys, the mouse, styles and slow work. The journeys are tests of the session."""

import re
import threading
from pathlib import Path
from pkgutil import resolve_name
from xml.etree import ElementTree

import pytest

from lessons.datasets import Dataset
from lessons.session import state
from lessons.session.session import COMMANDS_OF_EVERY_ACTIVITY
from tests.helpers import AWKWARD, step_of, write
from tests.lessons.person import Person, session_on
from tests.tui.driver import Driver, running
from tracer import Baskets
from tracer.data.settings import Settings
from tui import app
from tui.app import SCREENS, TracerApp


@pytest.fixture
def slow_mining(monkeypatch):
    """Mining reports progress until the event is set. Every task is taken for slow."""
    may_end, mine = threading.Event(), state.mine

    def held(baskets, settings, progress):
        while threading.current_thread().daemon and not may_end.wait(0.005):
            progress("Level 7: counting", 0.5)
        return mine(baskets, settings, progress)

    monkeypatch.setattr(state, "mine", held)
    monkeypatch.setattr(app, "QUIET_SECONDS", 0.02)
    may_end.set()
    yield may_end
    may_end.set()


@pytest.mark.parametrize(
    "opening",
    [
        [],
        ["show_lattice"],
        ["show_tally"],
        ["show_joins"],
        ["show_supports"],
        ["show_measures"],
        ["learn"],
        ["practise"],
    ],
)
def test_every_key_names_a_command(opening):
    person = Person()
    for command in opening:
        person.do(command)
    bindings = resolve_name(f"tui.screens.{SCREENS[person.doing]}").BINDINGS
    commands = {found for binding in bindings for found in re.findall(r"^do\('(\w+)'", binding.action)}
    assert commands and commands <= {*dir(person.session.activity), *COMMANDS_OF_EVERY_ACTIVITY}
    # Some terminals keep the page keys for themselves.
    paging = [binding for binding in bindings if binding.key in ("pageup", "pagedown")]
    assert all(sum(other.action == binding.action for other in bindings) > 1 for binding in paging)


async def test_the_keys_and_the_mouse_move_the_replay():
    async with running() as ui:
        for key, step in [("right", 2), ("pagedown", 3), ("pageup", 2), ("n", 7), ("p", 2), ("r", 45), ("9", 45)]:
            await ui.press(key)
            assert ui.state.step == step
        await ui.click("Level 3")
        await ui.press("n")
        await ui.click("ABE")
        assert ui.state.step == step_of(ui.state.trace, "prune", "ABE")
        assert [s.text for strip in ui.strips for s in strip if s.style.strike].count("ABE") == 1
        assert {"AB", "ABC", "ACE"} < {s.text for strip in ui.strips for s in strip if s.style.strike}
        await ui.press("l", "end")
        await ui.click("ACE")
        assert "ACE was pruned" in ui.words
        await ui.press("escape", "g")
        await ui.type("99")
        assert "no such step" in ui.text
        await ui.type("57")
        await ui.press(*"++++")
        await ui.click("space play")
        await ui.until(lambda: "step 60 of 60" in ui.text and "/s" not in ui.text)


async def test_going_back_shows_what_going_forward_showed():
    async with running(step=41) as ui:
        seen = []
        for _ in range(6):
            seen.append(ui.strips)
            await ui.press("right")
        await ui.press("up", "up")
        for strips in reversed(seen):
            await ui.press("left")
            assert ui.strips == strips


async def test_long_lists_follow_the_step():
    async with running(Dataset("long", Baskets.of([range(500)]), Settings(1, max_size=1)), 400, (60, 24)) as ui:
        assert "▶ ✓ {398}" in ui.text and ui.lines[-1].rstrip().endswith("? help  q quit")
        await ui.press("shift+up", "shift+up")
        assert "▶ ✓ {398}" not in ui.text
        await ui.press("right")
        assert "▶ ✓ {399}" in ui.text


async def test_the_cursors_of_why_and_the_measures():
    async with running(step=37) as ui:
        await ui.press("w", "down", "enter")
        assert "Count AE" in ui.text
        await ui.press("m", "down", "down", "enter")
        assert ui.state.step == ui.state.trace.rules.sorted_by("confidence")[2].step


async def test_keys_in_one_burst_act_in_order():
    async with running("electronics") as ui:
        await ui.burst("]", "]", "m", "s")
        await ui.settle()
        assert "minimum count 4" in ui.text and "by lift" in ui.text and "{I5}" not in ui.text
        await ui.burst("escape", "g", "1", "2", "enter", "right", "w", *"I1 I2", "enter")
        await ui.settle()
        assert ui.state.step == 13 and "{I1, I2} is frequent" in ui.text
        await ui.burst("escape", "e", *"hello", "escape")
        await ui.settle()
        assert ui.state.draft.startswith("hello#")


async def test_a_key_that_comes_during_slow_work_acts_after_it(slow_mining):
    async with running("electronics") as ui:
        slow_mining.clear()
        await ui.burst("]", "m")
        await ui.until(lambda: "Level 7: counting" in ui.text)
        slow_mining.set()
        await ui.until(lambda: "Strong rules, by confidence" in ui.text)
        assert "minimum count 3" in ui.text and "{I5}" not in ui.text


async def test_slow_work_can_be_cancelled(slow_mining):
    async with running(step=9) as ui:
        slow_mining.clear()
        await ui.burst("]")
        await ui.until(lambda: "Level 7: counting" in ui.text)
        job = ui.app.job
        await ui.press("escape")
        await ui.until(lambda: not job._thread.is_alive())
        assert "step 9 of 60" in ui.text and "minimum count 2" in ui.text


async def test_the_default_sample_stays_hidden_while_the_first_run_is_mined(slow_mining):
    slow_mining.clear()
    starting = TracerApp(session_on(Dataset("shop", Baskets.of([["fig"]]))))
    async with starting.run_test() as pilot:
        ui = Driver(starting, pilot)
        await ui.until(lambda: "Working" in ui.text)
        assert "A–E" not in ui.text
        slow_mining.set()
        await ui.until(lambda: "shop · minimum count 1" in ui.text and starting.focused is not None)


async def test_awkward_names_stay_text():
    async with running(Dataset("[/] [b]", Baskets.of([AWKWARD] * 2), Settings(2, max_size=2)), size=(140, 40)) as ui:
        assert all(name.replace("\x1b", "␛") in ui.text for name in [*AWKWARD, "[/] [b]"])
        for _ in ui.state.trace.phases:
            await ui.press("n")
            assert "\x1b" not in ui.text


async def test_answering_the_question_about_a_file():
    write("n.csv", "1,2,5\n2,4\n3,4,5\n")
    async with running() as ui:
        await ui.press("o", "n", "down", "enter")
        assert "Which is right?" in ui.text
        await ui.resize(20, 5)
        await ui.press("pagedown", "home")
        await ui.resize(80, 24)
        await ui.press("enter")
        await ui.press("enter")
        assert "n.csv · minimum count" in ui.text and len(ui.state.trace.baskets.items) == 5


async def test_typed_text_survives_until_it_is_given_up():
    async with running() as ui:
        await ui.press("e", "ctrl+l", *"x,y", "ctrl+c", "ctrl+q")
        assert "Quit without saving?" in ui.text
        await ui.press("n", "ctrl+s", "enter")
        assert Path("baskets.txt").read_text() == "x,y"
        await ui.press("ctrl+r")
        assert "Typed baskets · 1 basket" in ui.text
        await ui.pilot.press("q")
        assert ui.state.is_over


async def test_exporting_the_screen_as_a_picture():
    async with running(step=37) as ui:
        await ui.press("x", "enter", "enter")
        picture = Path("step-37.svg").read_text(encoding="utf-8")
        assert "pruned" in "".join(ElementTree.fromstring(picture).itertext()) and "Export" not in picture
        assert re.findall(r"https?://[^\"\s]+", picture) == ["http://www.w3.org/2000/svg"]


async def test_a_saved_screen_has_no_frame_key_bar_or_message():
    async with running(step=37) as ui:
        await ui.press("]", "plus")
        await ui.until(lambda: "Play (Space)" in ui.text)
        message = ui.lines[2].strip()
        await ui.press("x", "enter", "enter")
        (path,) = Path().glob("*.svg")
        picture = ElementTree.parse(path)
        text = "".join(each.text for each in picture.findall(".//{*}text")).replace("\u00a0", " ")
        assert "minimum count 3" in text and not picture.findall(".//{*}circle")
        assert [gone for gone in (message[:20], "Play (Space)", "help", "apriori-tracer") if gone in text] == []


async def test_the_lattice_follows_clicks_keys_and_the_window():
    async with running(step=60) as ui:
        await ui.press("l")
        await ui.click("✗ABE")
        assert "ABE was pruned" in ui.words
        await ui.press("down")
        assert "ACD was never generated" in ui.words
        await ui.resize(50, 40)
        await ui.until(lambda: all(name in ui.text for name in ("↓AB○", "·DE", "✗ABC", "·CDE", "·ABCDE", "╌")))


async def test_the_ascii_look():
    async with running(step=55, size=(140, 40), is_ascii=True) as ui:
        for keys in (["right"], ["l"], ["escape", "m"], ["escape", "t"], ["escape", "z"]):
            await ui.press(*keys)
            assert not re.findall("[^\\n -~]", ui.text) and set(map(len, ui.lines)) == {140}
