"""An exam paper and its marking scheme. The paper asks for whole results, and the scheme pays for each step."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase

from lessons.classroom.sheets import in_marks, key_to, printed_baskets
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.kinds.candidates import JoinLevel, PruneLevel
from lessons.quiz.kinds.confidence import whole_of
from lessons.quiz.kinds.rules import Confidences
from lessons.quiz.mistakes import Guess
from lessons.quiz.problem import Problem
from lessons.quiz.question import Question
from lessons.quiz.working import Working
from tracer.base.language import phrase, phrases, say
from tracer.base.numerals import exact
from tracer.base.text import Span
from tracer.document.blocks import Block, Heading, Row, Table, paragraph, row
from tracer.sentences.words import keeps_strong_rules

Steps = Sequence[Question]  # what one part of the paper asks for at once

BLANK = Span("…", "blank")
LEAST_LINES, ENTRIES_ON_A_LINE = 2, 3  # of the room to work on one step


def version_name(place: int) -> str:
    """
    >>> version_name(0), version_name(25), version_name(26)
    ('A', 'Z', 'AA')
    """
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (version_name(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def paper(problem: Problem, version: str, student: str) -> Iterator[Block]:
    right = Working(problem.trace)
    yield Heading(phrase("Apriori, version {version}", version=version), 1)
    yield paragraph(phrase("Name:"), " ", student or BLANK, "   ", phrase("Student number:"), " ", BLANK)
    yield paragraph(
        phrases(_total(problem), phrase("Answer every question. Show your working, because it earns marks."))
    )
    yield from printed_baskets(problem)
    for number, parts in enumerate(_outline(problem), 1):
        yield _heading(problem, number, parts)
        if _is_whole_task(problem, parts):
            yield paragraph(phrase("Find the frequent itemsets and the strong rules, showing every step."))
        for letter, steps in zip(_letters(parts), parts, strict=True):
            marks = Span(f" ({in_marks(_marks_of(problem, steps))})" if letter else "", "strong")
            yield paragraph(Span(letter, "strong"), _task(steps, right), marks)
            lines = sum(max(LEAST_LINES, step.effort(right) // ENTRIES_ON_A_LINE + 1) for step in steps)
            yield from (paragraph(BLANK) for _ in range(lines))


def marking_scheme(problem: Problem, version: str, student: str) -> Iterator[Block]:
    right, key = Working(problem.trace), key_to(problem)
    yield Heading(phrase("Apriori, version {version}: marking scheme", version=version), 1)
    if student:
        yield paragraph(phrase("Name:"), " ", student)
    advice = phrase(
        "Each count, set or rule earns an equal share of its step's marks, and a wrong extra one costs as much. "
        "Take marks off for a slip only once: credit the later steps that follow from it."
    )
    yield paragraph(phrases(_total(problem), advice))
    yield from printed_baskets(problem)
    for number, parts in enumerate(_outline(problem), 1):
        yield _heading(problem, number, parts)
        rows: list[Row] = []
        for letter, steps in zip(_letters(parts), parts, strict=True):
            for step in steps:
                marks = exact(_marks_of(problem, [step])) or ""
                rows.append(row(letter, step.prompt(right), Span(key[step.label], "strong"), marks))
                rows += [*_other_choices(step, right), *_likely_mistakes(step, right)]
            rows += _last_prune(steps[-1], right)
        yield Table((phrase("Part"), phrase("Step"), phrase("Answer"), phrase("Marks")), rows, numeric=(3,))


def _outline(problem: Problem) -> list[list[Steps]]:
    """The parts of each question. Apriori's levels are one part, so the paper does not tell how many there are."""
    questions: list[list[Steps]] = []
    for topic, group in groupby(problem.questions, lambda step: step.topic):
        steps = list(group)
        parts: list[Steps] = [steps] if topic == "itemsets" else [[step] for step in steps]
        if topic == "rules" and questions:
            questions[-1] += parts
        else:
            questions.append(parts)
    return questions


def _is_whole_task(problem: Problem, parts: Sequence[Steps]) -> bool:
    return parts[0][0].topic == "itemsets" and parts[-1][0].name == "strong" and keeps_strong_rules(problem.trace)


def _task(steps: Steps, right: Working) -> str:
    if steps[0].topic != "itemsets":
        return steps[0].prompt(right)
    settings = right.trace.settings
    said = [
        phrase(
            "Use Apriori to find the frequent itemsets. At each level, show the candidates, those that are pruned, "
            "the support counts and the frequent itemsets."
        )
    ]
    if isinstance(right.trace.support, Fraction):
        said.append(phrase("Give the minimum support as a count first."))
    if settings.join == "extend":
        said.append(phrase("Make the candidates by adding each item of L1 to each itemset of the level before."))
    if settings.top_k:
        said.append(phrase("At each level, keep only the top {top} by count.", top=settings.top_k))
        said.append(phrase("In a tie, the earlier set wins."))
    if settings.max_size:
        said.append(phrase("Stop after level {k}.", k=settings.max_size))
    return phrases(*said)


def _letters(parts: Sequence[Steps]) -> list[str]:
    return [f"({letter}) " for letter in ascii_lowercase[: len(parts)]] if len(parts) > 1 else [""]


def _marks_of(problem: Problem, steps: Steps) -> Fraction:
    return sum((problem.marks[problem.questions.index(step)] for step in steps), Fraction(0))


def _total(problem: Problem) -> str:
    return phrase("The total is {marks}.", marks=in_marks(_marks_of(problem, problem.questions)))


def _heading(problem: Problem, number: int, parts: Sequence[Steps]) -> Heading:
    marks = _marks_of(problem, [step for steps in parts for step in steps])
    return Heading(phrase("Question {number} ({marks})", number=number, marks=in_marks(marks)))


def _other_choices(step: Question, right: Working) -> Iterator[Row]:
    """The key splits one itemset into rules, but a student may choose another."""
    if isinstance(step, Confidences):
        in_key = whole_of(right, next(iter(step.solve(right))))
        for itemset in right.frequent(len(in_key)):
            if itemset != in_key:
                answer = Span(replace(step, itemset=itemset).solution(right), "strong")
                yield row("", phrase("If {set} is chosen:", set=right.name(itemset)), answer, "")


def _last_prune(last: Question, right: Working) -> Iterator[Row]:
    """A sheet does not ask for it, so it has no marks. A full answer on paper still ends with it."""
    if isinstance(last, JoinLevel) and last.solve(right):
        prune = PruneLevel(last.k)
        yield row("", prune.prompt(right), Span(prune.solution(right), "strong"), "0")


def _likely_mistakes(step: Question, right: Working) -> Iterator[Row]:
    """Only those that change the answer on these baskets."""
    answer = step.solve(right)
    for guess in step.guesses(right, answer):
        if wrong := step.wrong_parts(guess.answer, step.expected(right, guess.answer)):
            mistake = say("<dim>Likely mistake: {mistake}</dim>", mistake=guess.mistake.words)
            yield row("", mistake, Span(_written(step, right, guess) or guess.explain(wrong[0]), "dim"), "")


def _written(step: Question, right: Working, guess: Guess) -> str:
    """Empty if the wrong answer cannot be written: confidences are always written with their true working."""
    text = step.write(right, guess.answer)
    with suppress(Unreadable):
        if not step.wrong_parts(step.read(right, text), guess.answer):
            return text
    return ""
