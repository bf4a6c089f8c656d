"""The one marker. It credits what follows from a learner's own earlier answers, and diagnoses what does not."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from lessons.quiz import wording
from lessons.quiz.mistakes import MISTAKES, Mistake
from lessons.quiz.questions import KINDS, ONLY, Answer, Problem, Question
from lessons.quiz.typed import Typed, read_answer
from lessons.quiz.typed_numbers import Unreadable
from lessons.quiz.working import Working

Verdict = Literal["right", "follows", "wrong", "blank", "unreadable"]


@dataclass(frozen=True)
class Mark:
    question: Question
    verdict: Verdict
    feedback: str = ""
    mistakes: tuple[Mistake, ...] = ()  # any one of them gives this answer
    answer: Answer | None = None  # as it is carried forward

    @property
    def is_credited(self) -> bool:
        return self.verdict in ("right", "follows")


def differences(given: Answer, wanted: Answer) -> list[Any]:
    """The elements on which two answers disagree."""
    alike = {each for each in given if each in wanted and given[each] == wanted[each]}
    return [each for each in {**wanted, **given} if each not in alike]


def mark(right: Working, own: Working, question: Question, text: str) -> Mark:
    """`own` works from the learner's earlier answers, and `right` from the right ones."""
    expected = own.solve(question)
    if not text.strip():
        has_nothing_left = question.k > 1 and question.kind != "join" and not own.candidates(question.k)
        if not has_nothing_left:
            return Mark(question, "blank", "There is no answer.")
        text = "none"
    try:
        typed = read_answer(own, question, text)
    except Unreadable as error:
        return Mark(question, "unreadable", str(error))
    if question.kind == "counts":  # counting a pruned set as well is needless, but not wrong
        typed.answer = {x: n for x, n in typed.answer.items() if x in expected or not _is_spare(right, own, x, n)}
    ways: dict[Verdict, Working] = {"right": right, "follows": own}
    for verdict, work in ways.items():
        if not differences(typed.answer, work.solve(question)) and not _bad_reason(work, question, typed):
            # An empty start must not make every later question trivial.
            if verdict == "follows" and not expected and not own.candidates(2):
                return Mark(question, "wrong", "An earlier answer left nothing to work on.", answer=expected)
            return Mark(question, verdict, answer=work.solve(question))
    return _diagnose(own, question, typed)


def _is_spare(right: Working, own: Working, itemset: Any, count: int) -> bool:
    is_needed = len(itemset) <= len(right.trace.levels) and itemset in right.survivors(len(itemset))
    return not is_needed and count == own.true_count(itemset)


def _bad_reason(work: Working, question: Question, typed: Typed) -> str:
    name = work.trace.notation.itemset
    for itemset, reasons in typed.reasons.items():
        if not reasons:
            return f"{name(itemset)} is pruned, but by which subset? Name it in brackets after the set."
        for reason in (reason for reason in reasons if reason not in work.missing(itemset)):
            fault = f"is in L{question.k - 1}" if set(reason) < set(itemset) else "is no subset of it"
            fault = fault if len(reason) == question.k - 1 else f"does not have {question.k - 1} items"
            return f"{name(itemset)} is pruned, but not because of {name(reason)}, which {fault}."
    return ""


def _diagnose(work: Working, question: Question, typed: Typed) -> Mark:
    given, expected = typed.answer, work.solve(question)
    wrong = differences(given, expected)
    if not wrong:
        return Mark(question, "wrong", _bad_reason(work, question, typed), answer=given)
    exact, partly = {}, {}
    for mistake in (mistake for mistake in MISTAKES if question.kind in mistake.kinds):
        if guess := mistake.guess(work, question):
            answer, say = guess
            apart = differences(given, answer)
            if not apart:
                exact[mistake] = say(wrong[0])
            elif not set(wrong) & set(apart) and question.kind not in ("sources", "maximal"):
                partly[mistake] = say(wrong[0])  # the mistake was made in some places only
    found = exact or partly
    if len(found) > 1:
        ways = " ".join(f"({number}) {said}" for number, said in enumerate(found.values(), 1))
        feedback = f"More than one mistake gives this answer, so see which was yours. {ways}"
    else:
        feedback = next(iter(found.values()), wording.difference(work, question, given, wrong[0]))
    if ONLY in given and found:  # carry forward the exact value that was rounded
        given = next(guess[0] for mistake in found if (guess := mistake.guess(work, question)))
    return Mark(question, "wrong", feedback, tuple(found), given)


def mark_all(problem: Problem, texts: Mapping[Question, str]) -> list[Mark]:
    right, given, marks = Working(problem), dict[Question, Answer](), []
    for question in problem.questions:
        marks.append(mark(right, Working(problem, given), question, texts.get(question, "")))
        if marks[-1].answer is not None:
            given[question] = marks[-1].answer
    return marks


def lesson_to_revisit(faults: Sequence[Mark]) -> str:
    lessons = (mark.mistakes[0].lesson if mark.mistakes else KINDS[mark.question.kind].lesson for mark in faults)
    return Counter(lessons).most_common(1)[0][0]
