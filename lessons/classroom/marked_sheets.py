"""Marking one returned file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.classroom.handouts import Handout
from lessons.classroom.returned import ReturnedFile
from lessons.classroom.sheet_text import fields_in
from lessons.classroom.sheets import AnswerSheet, id_of, problem_in, sheet_of
from lessons.classroom.titles import question_title
from lessons.classroom.zips import refusing_damage
from lessons.quiz.marking import Mark, mark_all
from lessons.quiz.problem import Problem
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.numerals import decimal, listed


@dataclass(frozen=True, eq=False)
class MarkedSheet:
    file: ReturnedFile
    sheet: AnswerSheet
    marks: Sequence[Mark]
    alteration: str = ""  # how it differs from what was handed out

    @property
    def points(self) -> list[tuple[Fraction, Fraction]]:
        """What each question earned, and what it is worth."""
        return [(mark.earned * worth, worth) for mark, worth in zip(self.marks, self.sheet.problem.marks, strict=True)]

    @property
    def earned(self) -> Fraction:
        return sum((earned for earned, _ in self.points), Fraction(0))

    @property
    def out_of(self) -> int:
        return int(sum(self.sheet.problem.marks))

    @property
    def score(self) -> str:
        return as_score(self.earned, self.out_of)

    @property
    def answered(self) -> int:
        return sum(1 for mark in self.marks if mark.verdict != "blank")

    @property
    def faults(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.is_credited]

    @property
    def first_wrong(self) -> list[Mark]:
        """A list of the first wrong answer, or an empty one. An answer that could not be read may be right."""
        return [mark for mark in self.faults if mark.verdict != "unreadable"][:1]

    @property
    def unread(self) -> str:
        """A sentence that names the answers that could not be read, for the teacher to look at."""
        numbers = [str(number) for number, mark in enumerate(self.marks, 1) if mark.verdict == "unreadable"]
        if not numbers:
            return ""
        return phrase(
            "The answer to question {numbers} could not be read, so it has no mark.",
            "The answers to questions {numbers} could not be read, so they have no mark.",
            n=len(numbers),
            numbers=listed(numbers),
        )

    @property
    def may_be_garbled(self) -> bool:
        """A sheet is mostly ASCII, and a few other signs are too few to tell its encoding."""
        unread = (self.sheet.answers[mark.question.label] for mark in self.marks if mark.verdict == "unreadable")
        return self.file.is_encoding_guessed and not all(map(str.isascii, unread))

    @property
    def mistakes(self) -> list[str]:
        """The mistakes that were made. Where an answer fits several and none is seen elsewhere, it is "A OR B"."""
        sure = [mark.mistakes[0] for mark in self.marks if len(mark.mistakes) == 1]
        unsure = [mark.mistakes for mark in self.marks if mark.mistakes and not set(mark.mistakes) & set(sure)]
        names = [mistake.words for mistake in sure]
        names += [phrase(" OR ").join(mistake.words for mistake in either) for either in unsure]
        return list(dict.fromkeys(names))

    def title(self, mark: Mark) -> str:
        return question_title(mark.question, self.sheet.problem.trace.notation)


def as_score(earned: Fraction, worth: Fraction | int) -> str:
    """A score with up to two decimal places, or more where those would round it to 0 or to full marks."""
    return decimal(earned, 2, [0, worth]).replace(",", "")


def mark_file(file: ReturnedFile, handed: Mapping[str, Handout]) -> MarkedSheet:
    """Raises `TracerError` if the file holds no sheet."""
    if file.fault:
        raise TracerError(file.fault)
    with refusing_damage():
        fields = fields_in(file.text)
        original = handed.get(id_of(fields.get("exercise", "")))
        sheet = sheet_of(fields, original.problem if original else problem_in(fields))
        if not sheet.problem.questions:
            raise TracerError(phrase("It holds no question. Fill in a new copy."))
        alteration = _alteration(fields, original.problem) if original else ""
        return MarkedSheet(file, sheet, mark_all(sheet.problem, sheet.answers), alteration)


def _alteration(fields: Mapping[str, str], original: Problem) -> str:
    try:
        own = problem_in(fields)
    except TracerError:
        own = None
    if own and list(own.baskets) != list(original.baskets):
        changed = phrase("Its baskets are not those that were handed out.")
    elif own and own.trace.settings != original.trace.settings:
        changed = phrase("Its thresholds or its method are not those that were handed out.")
    elif not own or own.questions != original.questions:
        changed = phrase("Its baskets, thresholds or questions are not those that were handed out.")
    else:
        return ""
    return phrases(changed, phrase("It is marked against the original."))
