"""Journeys through the course and practice."""

from pathlib import Path

from lessons.classroom.sheets import key_to
from lessons.course.bookmarks import Bookmarks
from lessons.course.skills import Skills
from lessons.datasets import Dataset
from lessons.quiz.exercises import generate
from lessons.quiz.mistakes import Mistake
from tests.lessons.learners import Learner
from tests.lessons.person import Person
from tracer import Baskets
from tracer.base.text import plain
from tracer.data.settings import Settings


def test_a_lesson_asks_before_it_shows_and_is_resumed():
    person = Person().do("learn").do("start").do("next_page").do("next_page")
    assert "How many baskets hold C?" in person.sees and "✓ C" not in person.sees and "Level 2" not in person.sees
    assert "Not yet" in person.do("submit", "2").sees
    assert "✓ C 3" in person.do("submit", "3").sees
    assert "at page 3" in person.do("next_page").do("back").sees
    assert "How many baskets hold BC?" in Person().do("learn").do("start").sees


def test_after_a_lesson_the_list_points_at_the_next():
    person = Person().do("learn").do("start")
    while person.doing == "lesson":
        person.do("hint").do("next_page")
    assert "✓ done" in person.sees and person.scene.pane("work").content.focus == 1


def test_practice_from_start_to_summary():
    problem, person = generate(3, "easy").problem, Person()
    person.session.practise("easy", ("Practice", problem))
    assert "count" not in plain(person.scene.heading)
    person.do("submit", "9")
    for text in key_to(problem).values():
        assert "Right" in person.do("submit", text).sees
        person.do("next_page")
    assert f"{len(problem.questions) - 1} of {len(problem.questions)} questions" in person.sees
    assert "learn support" in person.sees and "gives another exercise" in person.sees


def practised(person, habit=None):
    """Does the exercise that is showing, and returns its problem."""
    problem = person.session.activity.tutor.page.problem
    right, texts = key_to(problem), Learner(problem, habit).texts
    for question in problem.questions:
        person.do("submit", texts[question.label]).do("submit", right[question.label]).do("next_page")
    return problem


def test_practice_goes_on_and_says_when_a_skill_is_secure():
    person = Person()
    person.session.practise("easy")
    person.session.finish_tasks()
    first = practised(person, Mistake.BY_ALL)
    assert "Secure" not in person.sees and "divides by all baskets" in person.sees
    second = practised(person.do("next_page"), Mistake.BY_ALL)
    assert list(first.baskets) != list(second.baskets)
    assert "Secure skills: counting, joining, pruning. Skills that need more practice: finding rules." in person.sees
    assert practised(person.do("next_page")).topics == ["rules"]
    assert Bookmarks(Path("home")).skills.mistakes == {"BY_ALL": "strong"}
    assert person.do("back").doing == "replay"


def test_the_next_exercise_leans_towards_the_learners_mistakes():
    skills, seeds = Skills(mistakes={"MORE_THAN": "support"}), range(0, 60, 10)
    leaning = sum(skills.traps(skills.next_exercise(seed, "easy").problem) for seed in seeds)
    assert leaning > 1.2 * sum(skills.traps(Skills().next_exercise(seed, "easy").problem) for seed in seeds)


def test_practice_never_runs_ahead():
    person = Person().do("practise").do("hint").do("hint").do("hint").do("step", 1).do("go", 40)
    assert "Answer: A=2, B=3" in person.sees and person.scene.timeline.counter == "step 1"


def test_practice_refuses_what_cannot_be_worked_or_marked():
    assert "too many to work by hand" in Person("titanic").refused("practise")
    odd = Dataset("odd", Baskets.of([["L" * 101, "tea"]] * 2), Settings(2))
    assert "plain names" in Person(odd).refused("practise")
