"""The one marker. It credits each right part, and what follows from a learner's own slip, but only for work done."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.kinds.counting import Counts, Frequent
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.problem import Problem
from lessons.quiz.question import Question
from lessons.quiz.working import ONLY, Answer, Working
from tracer.base.full_width import narrow
from tracer.base.language import phrase, phrases
from tracer.base.names import quoted
from tracer.data.settings import Settings

Verdict = Literal["right", "follows", "wrong", "blank", "unreadable"]

# The share of the counts that must be right, for what rests on them to earn anything, and to earn in full.
GUESSED, COUNTED = Fraction(1, 2), Fraction(3, 4)
ENOUGH_WORK = Fraction(1, 2)  # of a step's true work, that a slip must leave for the step to earn in full
MOST_REASONS = 3
# An answer with more parts is refused, unless the right one is long too. To work on from it would be slow.
MOST_PARTS = 160
MOST_LINES_TRIED = 30  # to find the one that cannot be read


@dataclass(frozen=True)
class Mark:
    question: Question
    verdict: Verdict
    earned: Fraction = Fraction(0)  # of one mark
    feedback: str = ""
    mistakes: tuple[Mistake, ...] = ()  # any one of them gives this answer
    answer: Answer | None = None  # as it is carried forward

    @property
    def is_credited(self) -> bool:
        return self.earned == 1


def mark(right: Working, own: Working, question: Question, text: str, most_reasons: int = MOST_REASONS) -> Mark:
    """One answer by itself. `own` works from the learner's earlier answers, and `right` from the right ones."""
    if not text.strip():
        return Mark(question, "blank", feedback=phrase("There is no answer."))
    try:
        given = _read(question, own, text)
    except Unreadable as error:
        return Mark(question, "unreadable", feedback=str(error))
    if len(given) > MOST_PARTS and len(given) > 2 * len(question.solve(right)):
        return Mark(question, "unreadable", feedback=phrase("That is too long to be an answer."))
    true, following = question.expected(right, given), question.expected(own, given)
    if not question.wrong_parts(given, true):
        return Mark(question, "right", Fraction(1), question.remark(right, given), answer=given)
    if not question.wrong_parts(given, following):
        return Mark(question, "follows", Fraction(1), phrase("It follows from your earlier answers."), answer=given)
    by_data = _diagnose(right, question, given, true, most_reasons)
    return by_data if own is right else _fairer(by_data, _diagnose(own, question, given, following, most_reasons))


def _fairer(by_data: Mark, by_own: Mark) -> Mark:
    """A wrong answer is marked by the data and by the learner's earlier answers, and earns the higher mark.

    Reasons that rest on a slip may be false. So they are used only if they explain more, and then with a notice.
    """
    earned = max(by_data.earned, by_own.earned)
    explains_more = by_own.earned > by_data.earned or (by_own.mistakes and not by_data.mistakes)
    if not explains_more or by_own.feedback == by_data.feedback:
        return replace(by_data, earned=earned)
    notice = phrase("These reasons use your own earlier answers, which have a mistake, and not the true values.")
    return replace(by_own, earned=earned, feedback=phrases(notice, by_own.feedback))


def _read(question: Question, work: Working, text: str) -> Answer:
    """If an answer of several lines cannot be read, the error names the line at fault."""
    try:
        return question.read(work, text)
    except Unreadable as error:
        if len(lines := [line for line in text.splitlines() if narrow(line).partition("#")[0].strip()]) < 2:
            raise
        if "#" not in narrow(text):
            with suppress(Unreadable):
                return question.read(work, " ".join(lines))  # mail may have broken a line inside a rule
        for line in lines[:MOST_LINES_TRIED]:
            try:
                question.read(work, line)
            except Unreadable as fault:
                if str(fault) == str(error):
                    said = phrase("The line {line} cannot be read.", line=quoted(line))
                    raise Unreadable(phrases(said, str(error))) from error
        raise


def _diagnose(work: Working, question: Question, given: Answer, wanted: Answer, most_reasons: int) -> Mark:
    """Marks a wrong answer. It names the known mistakes that fit, or else gives the reasons for some wrong parts."""
    wrong, guesses = question.wrong_parts(given, wanted), list(question.guesses(work, given))
    found = [guess for guess in guesses if not question.wrong_parts(given, guess.answer)]
    found = found or [guess for guess in guesses if _mostly_fits(question, guess, given, wanted)]
    said = [guess.explain(wrong[0]) for guess in found]
    if len(found) > 1:
        said = [
            phrase("More than one mistake gives this answer."),
            *(f"({n}) {text}" for n, text in enumerate(said, 1)),
        ]
    elif not found:
        said = [
            question.overview(given, wanted),
            *dict.fromkeys(question.reason(work, part, given) for part in wrong[:most_reasons]),
        ]
    # A typed value may be rounded, so later steps go on from the exact value that the mistake gives.
    carried = found[0].answer if found and ONLY in given else given
    mistakes = tuple(guess.mistake for guess in found)
    return Mark(question, "wrong", question.share_right(given, wanted), phrases(*said), mistakes, carried)


def _mostly_fits(question: Question, guess: Guess, given: Answer, wanted: Answer) -> bool:
    """The mistake explains every wrong part, and was made in most of the places where it could be. One is a slip."""
    wrong, unexplained = question.wrong_parts(given, wanted), question.wrong_parts(given, guess.answer)
    return len(wrong) > max(1, len(unexplained)) and not set(wrong) & set(unexplained)


def mark_all(problem: Problem, texts: Mapping[str, str]) -> list[Mark]:
    """A whole sheet, from the text under each question's label."""
    right = own = Working(problem.trace)
    marked: list[tuple[Mark, Working, Working]] = []
    for question in problem.questions:
        result = mark(right, own, question, texts.get(question.label, ""))
        marked.append((result, right, own))
        if result.answer is not None:
            own = own.taking(question.key, result.answer)
            if result.verdict == "right":  # it may be a join in another order, and later steps go on from that
                right = right.taking(question.key, result.answer)
    trust = _trust(marked)
    return [_paid(result, right, own, trust) for result, right, own in marked]


def _is_proof(result: Mark, right: Working) -> bool:
    """A right answer that could not be guessed shows by itself that the work was done."""
    return result.verdict == "right" and not result.question.is_guessable(right, result.answer or {})


def _trust(marked: Sequence[tuple[Mark, Working, Working]]) -> Fraction:
    """From 0, where the counts are no better than guesses, to 1, where the few wrong ones are slips."""
    levels = (result.question for result, right, _ in marked if _is_proof(result, right))
    proven = {question.k for question in levels if isinstance(question, Frequent)}
    asked = counted = 0
    for result, _, own in marked:
        if isinstance(question := result.question, Counts):
            given, itemsets = result.answer or {}, own.survivors(question.k)
            asked += len(itemsets)
            counted += sum(1 for x in itemsets if given.get(x) == own.true_count(x) or question.k in proven)
    share = Fraction(counted, asked) if asked else COUNTED
    return min(max(share - GUESSED, Fraction(0)) / (COUNTED - GUESSED), Fraction(1))


def _paid(result: Mark, right: Working, own: Working, trust: Fraction) -> Mark:
    """Lowers the mark of an answer that rests on guessed counts, or that a slip made too easy."""
    question = result.question
    if not result.earned or _is_proof(result, right):
        return result
    needed = question.effort(right) * ENOUGH_WORK
    work = min(question.effort(own) / needed, Fraction(1)) if needed else Fraction(1)
    trust = trust if question.rests_on_counts else Fraction(1)
    if trust < 1:
        why = phrase("It does not earn its full mark, because too few of the counts that it rests on are right.")
    elif work < 1:
        why = phrase("It does not earn its full mark, because an earlier answer left too little to work on.")
    else:
        return result
    return replace(result, earned=result.earned * trust * work, feedback=phrases(result.feedback, why))


def lesson_to_revisit(faults: Sequence[Mark], settings: Settings) -> str:
    """Top K and the extend join have lessons of their own."""
    lessons = (fault.mistakes[0].lesson if fault.mistakes else fault.question.lesson for fault in faults)
    lesson = Counter(lessons).most_common(1)[0][0]
    if settings.top_k and not any(fault.mistakes for fault in faults):
        return "top-k"
    return "joins" if lesson == "join" and settings.join == "extend" else lesson
