"""Journeys through the replay and its views."""

import random
from contextlib import suppress
from inspect import getmembers, ismethod, signature

import pytest

from lessons.datasets import Dataset, load_sample
from tests.helpers import AWKWARD
from tests.lessons.person import Person
from tracer import Baskets, TracerError
from tracer.base.progress import unwatched
from tracer.base.text import plain
from tracer.data.settings import Settings


def test_stepping_and_jumping():
    person = Person()
    journey = [(("step", 1), 2), (("next_phase",), 7), (("previous_phase",), 2), (("level", 3), 28), (("rules",), 45)]
    for command, step in [*journey, (("last",), 60), (("step", 1), 60), (("first",), 1), (("step", -1), 1)]:
        assert person.do(*command).state.step == step
    assert "ends at level 4" in person.refused("level", 9)
    assert "no such step" in person.do("ask_for_step").refused("submit", "99") and person.doing == "prompt"
    assert "Supp(BCE)/Supp(BE) = 2/3 = 66.7%" in person.do("submit", "55").sees
    assert person.answer("ask_for_step", "L3").state.step == 28


def test_play_stops_at_the_end_and_under_a_dialog():
    person = Person(step=58).do("change_speed", 1).do("play")
    assert person.scene.tick == 0.5 and "▶ 2/s" in person.sees
    assert person.do("advance").do("advance").scene.tick is None and person.state.step == 60
    assert person.do("play").state.step == 1
    assert person.do("ask_why").do("back").do("advance").state.step == 1


def test_settings_and_samples():
    person = Person().do("change_settings")
    assert "30%" in person.refused("apply", {"min_support": "30"})
    assert (person.doing, person.state.trace.min_count) == ("settings", 2)
    assert "minimum support 75% (count 3)" in person.do("apply", {"min_support": "75%"}).sees
    assert "Electronics" in person.do("open_samples").do("choose", 2).sees and "T100" in person.sees


def test_past_the_limit_the_replay_ends_on_an_explanation():
    person = Person(Dataset("big", Baskets.of([range(40)]), Settings(1, max_steps=50_000))).do("last")
    assert "too many candidates" in person.sees and "--max-size 3" in person.sees
    assert "too many candidates" in person.do("export", "").refused("choose", 1)


def test_work_that_is_given_up_changes_nothing():
    person = Person(step=9)
    before = person.sees
    person.session.do("change_support", 1)
    task = person.session.next_task()
    task.work(unwatched)
    person.session.abandon(task)
    assert person.sees == before


def test_why_starts_from_the_step_and_its_links_jump():
    person = Person(step=37).do("ask_why")
    assert "ACE was pruned" in person.sees and "AE is infrequent" in person.sees
    assert "no item 'X'" in person.refused("submit", "AX")
    assert "ABD was never generated" in person.do("submit", "abd", 5).sees
    assert "Count D" in person.do("submit", "abd", 5).sees


def test_what_if_stays_in_place_and_says_what_changed():
    person = Person(step=40).do("change_support", 1)
    assert "minimum count 3" in person.sees and "removes 5 itemsets" in person.sees
    assert "adds 5 itemsets" in person.do("change_support", -1).sees and person.state.step == 40
    assert "prefix join" in person.do("change_join").sees and "Count BCE" in person.sees
    assert "Type a basket's id" in person.do("edit_basket").refused("submit", ": A") and person.doing == "prompt"
    assert "BCE 3 frequent" in person.do("submit", "4: BCE").sees
    assert "A–E example, edited ·" in person.answer("edit_basket", "1: A").sees
    assert person.do("step", 1).scene.message == ()


def test_what_if_changes_one_thing_only():
    person = Person(Dataset("chosen", load_sample("titanic").baskets))
    support = person.state.trace.support
    for _ in range(5):
        person.do("change_confidence", 1)
    assert (person.state.trace.support, person.state.trace.settings.min_confidence) == (support, 1)


def test_every_view_follows_a_change():
    person = Person(step=27).answer("search", "a").do("show_supports").do("change_support", 1)
    chart = person.scene.pane("work").content.table.rows
    assert [plain(row.cells[0]) for row in chart if row.tone == "current"] == ["3"]
    assert "C2 candidates with A" in person.do("back").sees and not person.scene.pane("work").content.table.rows
    assert len(person.do("show_measures").scene.pane("work").content.table.rows) == 2


def test_a_search_ends_when_its_item_is_gone():
    person = Person().answer("search", "d")
    assert "Strong rules with D: 0" in person.do("last").sees
    person.answer("edit_basket", "1: A, C")
    assert "with D" not in person.sees
    assert "Type one item" in person.do("search").refused("submit", "AB")


def test_the_lattice_selects_and_leads_to_a_step():
    person = Person().do("show_lattice").do("last").do("move", -5)
    assert "ABE was pruned" in person.sees and "shaded" in person.sees
    assert "ACD was never generated" in person.do("move", 1).sees
    assert "Can ABE be frequent?" in person.do("move", -1).do("go_to_selected").do("back").sees


def test_inside_a_count():
    person = Person(step=40).do("show_tally").do("next_holder")
    assert "Basket 2 contains every item of BCE, so the count rises to 1." in person.sees
    assert person.do("last").do("back").state.step == 40


def test_rules_are_sorted_filtered_and_applied_to_a_basket():
    person = Person(step=55).do("show_measures")
    assert person.scene.pane("explanation").content.title == "BE → C" and "can mislead" in person.sees
    assert "Strong rules with A, by lift" in person.do("sort").answer("filter", "a").sees and "B → E" not in person.sees
    assert "No basket contains BD" in person.answer("measure_any_rule", "BD -> A").sees
    assert "For AB" in person.answer("recommend", "A B").sees and "B → E" in person.sees
    assert "Confidence of A → C" in person.do("move", 1).do("go_to_selected").sees


def test_the_joins_side_by_side():
    assert "41 in these levels. With either join, Apriori counts 13" in Person("beer-diapers").do("show_joins").sees


ODD_DATA = [
    lambda: "a-e-top4",
    lambda: Dataset("[/]", Baskets.of([AWKWARD[:5], AWKWARD[:3], [], ["x" * 999]]), Settings(1, max_size=2)),
    lambda: Dataset("nothing frequent", Baskets.of([["fig"], ["oat"]]), Settings(2)),
    lambda: Dataset("no level", Baskets.of([range(9)]), Settings(1, max_steps=3)),
    lambda: Dataset("too many rules", Baskets.of([range(7)] * 2), Settings(2, max_steps=900)),
]
ARGUMENTS = {int: [0, 1, -1, 2], str: ["", "A", "1: A, B", "0 -> 1", "3", "[/]", "a,b\na,b"]}


@pytest.mark.parametrize("seed", range(15))
def test_no_order_of_commands_breaks_a_scene(seed):
    draw, person = random.Random(seed), Person(ODD_DATA[seed % len(ODD_DATA)]())
    for _ in range(150):
        activity = person.session.activity
        commands = {name: method for name, method in getmembers(activity, ismethod) if not name.startswith("_")}
        name = draw.choice(sorted(commands.keys() - {"scene", "follow", "suspend", "take", "select", "choose"}))
        kinds = [parameter.annotation for parameter in signature(commands[name]).parameters.values()]
        with suppress(TracerError):
            person.do(name, *(draw.choice(ARGUMENTS.get(kind, [{}])) for kind in kinds))
        assert person.sees and 1 <= person.state.step <= len(person.state.trace)
