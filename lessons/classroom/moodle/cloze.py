"""The fields of a Cloze question, and how Moodle's syntax writes them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.classroom.moodle.markup import inert
from tracer.base.language import phrase, phrases
from tracer.base.numerals import decimal
from tracer.base.text import line
from tracer.document.typeset import width_of

TOLERANCE = Fraction(51, 10_000)  # takes any value that is rounded to two places
MOST_WEIGHT = 10_000  # of a whole question; Moodle stores a mark with five digits before the point


@dataclass(frozen=True)
class ClozeOption:
    text: str
    is_right: bool
    feedback: str = ""


@dataclass(frozen=True)
class NumberField:
    label: str
    value: Fraction
    is_whole: bool
    mistaken: Sequence[tuple[Fraction, str]]  # known wrong values, each with its feedback
    feedback: str  # for any other value

    @property
    def answer(self) -> str:
        return phrases(_labelled(self.label, decimal(self.value, 2)), self.feedback)

    def html(self, weight: int) -> str:
        """Moodle takes the first answer that fits, so the right one comes first."""
        known = [f"%0%{self._number(value)}#{_inside(said)}" for value, said in self.mistaken]
        answers = [f"={self._number(self.value)}", *known, f"*#{_inside(self.feedback)}"]
        return f"<p>{inert(self.label)} {_embedded(weight, 'NUMERICAL', answers)}</p>"

    def _number(self, value: Fraction) -> str:
        """Moodle makes the box as wide as the answer, so all decimals have the same length."""
        return f"{value}:0" if self.is_whole else f"{float(value):.4f}:{float(TOLERANCE)}"


@dataclass(frozen=True)
class ChoiceField:
    options: Sequence[ClozeOption]

    @property
    def answer(self) -> str:
        right = next(option for option in self.options if option.is_right)
        return phrases(_labelled("", right.text), right.feedback)

    def html(self, weight: int) -> str:
        answers = [_answer(option, penalty=0) for option in self.options]
        return f"<div>{_embedded(weight, 'MULTICHOICE_V', answers)}</div>"


@dataclass(frozen=True)
class TickField:
    """Every list ends in "none of these", so that this option tells nothing about the answer."""

    label: str
    options: Sequence[ClozeOption]
    feedback_on_none: str = ""

    @property
    def answer(self) -> str:
        right = "; ".join(option.text for option in self.options if option.is_right)
        return _labelled(self.label, right or phrase("none of these"))

    def html(self, weight: int) -> str:
        """A wrong tick cancels a right one. It costs more if wrong options are few, so that all ticks earn nothing."""
        right = sum(1 for option in self.options if option.is_right)
        penalty = math.ceil(Fraction(100, min(right, len(self.options) - right) or 1))
        none = ClozeOption(phrase("none of these"), not right, self.feedback_on_none)
        answers = [*(_answer(option, penalty) for option in self.options), _answer(none, 100)]
        width = max(width_of(line(option.text)) for option in (*self.options, none)) + 8
        label = f"<p>{inert(self.label)}</p>" if self.label else ""
        return f'{label}<div style="column-width: {width}ch">{_embedded(weight, "MULTIRESPONSE", answers)}</div>'


ClozeField = NumberField | ChoiceField | TickField


def whole_weights(marks: Sequence[Fraction]) -> list[int]:
    """Moodle reads only whole weights. These have the proportions of the marks.

    >>> whole_weights([Fraction(1, 2), Fraction(1, 3), Fraction(2)])
    [3, 2, 12]
    """
    scale = min(Fraction(math.lcm(*(mark.denominator for mark in marks))), Fraction(MOST_WEIGHT) / sum(marks))
    return [max(round(mark * scale), 1) for mark in marks]


def _labelled(label: str, answer: str) -> str:
    if label:
        return phrase("{label}: {answer}.", label=label, answer=answer)
    return phrase("Answer: {answer}.", answer=answer)


def _embedded(weight: int, kind: str, answers: Sequence[str]) -> str:
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"


def _answer(option: ClozeOption, penalty: int) -> str:
    """The penalty is in percent."""
    if option.is_right:
        return f"={_inside(option.text)}"
    return f"%{-penalty}%{_inside(option.text)}" + (f"#{_inside(option.feedback)}" if option.feedback else "")


def _inside(text: str) -> str:
    """In a field, # begins the feedback. The backslash also keeps Moodle from decoding a reference too early."""
    return inert(text).replace("#", "\\#")
