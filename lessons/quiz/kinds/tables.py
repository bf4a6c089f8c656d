"""Questions that give a 2×2 table of counts, and no baskets."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from lessons.quiz.answers.numbers import read_share
from lessons.quiz.forms import ShareQuestion, precise, write_ratio
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.working import ONLY, Answer, Working
from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase, phrases
from tracer.base.numerals import listed
from tracer.base.text import plain
from tracer.data.contingency import Contingency, read_contingency
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.worth import formula_of, measure_name

IDEAS = {
    "lift": deferred("Divide the confidence of X → Y by the share of all baskets that hold Y."),
    "kulczynski": deferred("Find the confidences of X → Y and of Y → X, and take their mean."),
    "cosine": deferred("Divide the count of both by the square root of the count of X times the count of Y."),
    "all_confidence": deferred("Find the confidences of X → Y and of Y → X, and take the lower one."),
    "max_confidence": deferred("Find the confidences of X → Y and of Y → X, and take the higher one."),
    "imbalance_ratio": deferred("Divide the difference of the counts of X and Y by the baskets with either of them."),
    "chi_square": deferred("For each cell, square its distance from the expected count, and divide by that count."),
}


@dataclass(frozen=True)
class FromTable(ShareQuestion):
    measure: str
    table: Contingency
    name, lesson, topic = "table", "measures", "measures"
    rests_on_counts = False

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        measure, *cells = subject.lower().split() or [""]
        if (measure := measure.replace("-", "_")) not in IDEAS:
            names = listed([name.replace("_", "-") for name in IDEAS], "or")
            raise TracerError(phrase("The question table takes {measures}, and then four counts.", measures=names))
        if (table := read_contingency(cells)).is_of_shares or table.measure(measure) is None:
            raise TracerError(phrase("That measure has no value for this table. Give four counts above 0."))
        return cls(measure, table)

    @property
    def label(self) -> str:
        return f"{self.name} {self.measure}"

    def prompt(self, work: Working) -> str:
        both, x_only, y_only, neither = self.table.cells
        return phrase(
            "A table counts the baskets with both X and Y ({both}), with X only ({x}), with Y only ({y}) and with "
            "neither ({neither}). Find this measure of X → Y: {measure}.",
            both=both,
            x=x_only,
            y=y_only,
            neither=neither,
            measure=measure_name(self.measure),
        )

    def how_to_type(self, work: Working) -> str:
        return phrase("for example 9/8 or 1.13")

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, 1

    def value(self, work: Working) -> Fraction:
        return self.table.measure(self.measure) or Fraction(0)

    def read(self, work: Working, text: str) -> Answer:
        typed, wanted = read_share(text, is_ratio=True), self.value(work)
        return {ONLY: typed if wanted >= 10 else precise(typed, wanted)}  # one place is enough for a large number

    def write(self, work: Working, answer: Answer) -> str:
        return write_ratio(answer[ONLY], [0, 1])

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        both, x_only, y_only, _ = self.table.cells
        if self.measure == "lift" and both:
            said = phrase("That is upside down.")
            yield self._guess(work, given, Mistake.LIFT_UPSIDE_DOWN, {ONLY: 1 / self.value(work)}, said)
        if x_only and y_only and self.measure != "chi_square":
            wrong = Contingency.of_counts(both, x_only, y_only, self.table.counts[3]).measure(self.measure)
            note = phrase("The count of X includes the baskets with both, and so does the count of Y.")
            yield self._guess(work, given, Mistake.CELL_FOR_TOTAL, {ONLY: wrong}, note)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        formula = plain(formula_of(self.table, self.measure))
        return phrases(self.start(work), phrase("{formula}.", formula=f"{measure_name(self.measure)} = {formula}"))

    def idea(self, work: Working) -> str:
        return phrase(IDEAS[self.measure])

    def start(self, work: Working) -> str:
        _, x, y, n = self.table.counts
        return phrase("The count of X is {x}, the count of Y is {y}, and the number of baskets is {n}.", x=x, y=y, n=n)
