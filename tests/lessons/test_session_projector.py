"""Projector mode, the pause before a verdict, and what the first step says."""

from dataclasses import replace

import pytest

from lessons.datasets import load_sample
from lessons.session.scene import Window
from tests.lessons.person import Person
from tracer.base.text import plain
from tracer.document.columns import Room

EVIDENCE = {"count": "baskets", "rule": "baskets", "join": "source", "prune": "source"}
WITH_VERDICT = ("prune", "count", "rank", "rule")
SAMPLES = ["a-e", "a-e-top4", "beer-diapers"]


def guessing(data="a-e", step=1):
    return Person(data, step).do("project").do("pause_for_guesses")


def is_question(person):
    return plain(person.scene.headlines[0]).endswith("?")


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_step_has_its_evidence(sample):
    person = Person(sample).do("project")
    for event in person.state.trace:
        if role := EVIDENCE.get(event.event):
            assert [pane.role for pane in person.do("go", event.step).scene.panes] == [role, "work", "explanation"]


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_verdict_takes_two_presses_in_both_directions(sample):
    person = guessing(sample)
    stops = []
    for event in person.state.trace:
        stops += [(event.step, True), (event.step, False)] if event.event in WITH_VERDICT else [(event.step, False)]
    for direction, way in (1, stops), (-1, stops[::-1]):
        for stop in way:
            assert (person.state.step, is_question(person)) == stop
            person.do("step", direction)


def test_playing_shows_the_question_and_then_the_verdict():
    person = guessing().do("play")
    assert [(person.do("advance").state.step, is_question(person)) for _ in range(3)] == [
        (2, True),
        (2, False),
        (3, True),
    ]


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_question_gives_nothing_away(sample):
    person = guessing(sample)
    for event in person.state.trace:
        if event.event not in WITH_VERDICT:
            continue
        scene = person.do("go", event.step).scene
        evidence, work, _ = (pane.content for pane in scene.panes)
        assert {row.tone for row in evidence.table.rows} == {"plain"} and not evidence.note
        [asked] = [row for row in work.table.rows if row.tone != "plain"]
        spans = [span for text in (*asked.cells, *scene.headlines) for span in text]
        assert {span.style for span in spans} <= {"plain", "dim", "accent"}
        assert event.event == "rank" or not any(character.isdigit() for span in spans for character in span.text)
        assert scene.timeline.chapters[-1].steps[-1] == event.step and " of " not in scene.timeline.counter


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_board_of_a_question_has_only_the_earlier_verdicts(sample):
    def board():
        return person.session.scene(Window(board=Room(200, 60))).pane("figure").content.diagram.nodes

    def results(nodes):
        return sorted(character for node in nodes for character in plain(node.text) if character in "✓✗↓✂%")

    person = guessing(sample)
    while person.state.step < len(person.state.trace):
        before = board()
        if is_question(person.do("step", 1)):
            assert results(board()) == results(before)
            assert not {node.tone for node in board()} & {"lit", "bright", "faded"}


def test_many_baskets_are_not_narrowed_to_the_answer():
    assert len(guessing("tea-coffee").do("step", 1).scene.pane("baskets").content.table.rows) == 100


def test_another_sample_opens_in_projector_mode():
    person = guessing().do("step", 1).do("open_samples").do("choose", 2)
    assert person.doing == "projector" and "Electronics" in person.sees and not is_question(person)


def test_the_reason_for_the_join_is_given_only_where_it_is_true():
    sample, reason = load_sample("a-e"), "This sample uses the extend join"
    prefix = sample.with_settings({"join": "prefix"})
    assert reason in Person(sample).sees and reason in Person("a-e-top4").sees
    assert [any(level.summary.pruned for level in Person(each).state.trace.levels) for each in (sample, prefix)] == [
        True,
        False,
    ]
    for other in prefix, sample.with_settings({"min_support": 3}), replace(sample, is_edited=True), "electronics":
        assert reason not in Person(other).sees


def test_the_question_follows_a_step_that_another_view_moved_and_a_changed_run():
    person = Person("electronics", 37).do("project").do("pause_for_guesses").do("step", 1)
    person.do("show_lattice").do("step", 2).do("back")
    assert person.scene.headlines == person.state.story.guess(40).headlines
    person.do("change_confidence", 1)
    assert person.scene.headlines == person.state.story.guess(40).headlines
