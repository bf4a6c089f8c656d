"""Each reason on a marked sheet is true of the data, or says that it rests on the learner's own answers."""

import random
from contextlib import suppress

import pytest

from lessons.classroom.sheets import AnswerSheet, key_to, write_sheet
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.exercises import generate
from lessons.quiz.kinds.candidates import JoinLevel
from lessons.quiz.marking import mark, mark_all
from lessons.quiz.mistakes import Mistake
from lessons.quiz.problem import TOPICS
from lessons.quiz.working import Working
from tests.lessons.test_marking import as_in_format_1
from tracer.writers.text import WIDTH

NOTICE = "These reasons use your own earlier answers"
SLIPS = {"confidences": "AD->E=3/6; AE->D=3/6; DE->A=3/8; A->DE=1; D->AE=3/6; E->AD=3/4"}


def test_a_wrong_confidence_is_not_repeated_as_a_fact(cli, tmp_path):
    problem = generate(7, "medium").problem
    key = key_to(problem)
    answers = key | SLIPS | {"strong": key["strong"].replace("B → A; ", "")}
    assert mark_all(problem, answers)[12].feedback == (
        "The confidence of B → A is 4/5 = 80%, which passes the test ≥ 70%."
    )
    (sheet := tmp_path / "sheet.txt").write_text("".join(write_sheet(AnswerSheet("x", "", problem, answers))), "utf-8")
    report = cli("check", str(sheet)).out
    assert "13. strong: The confidence of B → A" in report and max(map(len, report.splitlines())) <= WIDTH


def careless_sheet(problem, other_key, draw):
    """Each answer follows from those before it, or from the data, or is from another exercise. Some lose a part."""
    right = own = Working(problem.trace)
    texts = {}
    for question in problem.questions:
        work = draw.choice([own, own, right])
        answer = question.solve(work)
        if len(answer) > 1 and draw.random() < 0.5:
            answer = dict(list(answer.items())[:-1])
        text = question.write(work, answer)
        texts[question.label] = other_key.get(question.label, text) if draw.random() < 0.3 else text
        with suppress(Unreadable):
            own = own.taking(question.key, question.read(own, texts[question.label]))
    return texts


@pytest.mark.parametrize("is_format_1", [False, True])
def test_a_reason_that_an_earlier_slip_changes_says_so(is_format_1):
    problems = [generate(seed, "hard", TOPICS).problem for seed in range(6)]
    if is_format_1:
        problems = [as_in_format_1(problem, seed) for seed, problem in enumerate(problems)]
    keys, wrong, noticed = list(map(key_to, problems)), set(), set()
    for seed in range(48):
        draw, problem = random.Random(seed), problems[seed % 6]
        texts, right = careless_sheet(problem, draw.choice(keys), draw), Working(problem.trace)
        for result in mark_all(problem, texts):
            question = result.question
            if result.verdict == "right":
                right = right.taking(question.key, result.answer)
            elif result.verdict == "wrong":
                wrong.add(question.name)
                if result.feedback.startswith(NOTICE):
                    noticed.add(question.name)
                else:
                    assert result.feedback.startswith(mark(right, right, question, texts[question.label]).feedback)
    assert wrong == {question.name for problem in problems for question in problem.questions}
    assert noticed >= {"frequent", "join", "counts", "maximal"}


def test_the_sets_of_a_mistaken_join_are_in_order():
    """A marking scheme prints them, and a seed must always give the same scheme."""
    right = Working(generate(3, "hard").problem.trace)
    (guess,) = (each for each in JoinLevel(3).guesses(right, {}) if each.mistake == Mistake.NO_PREFIX)
    assert len(guess.answer) > 5 and list(guess.answer) == sorted(guess.answer)
