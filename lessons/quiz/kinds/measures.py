"""Questions on lift."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lessons.quiz.answers.numbers import read_share
from lessons.quiz.answers.verdicts import read_yes_or_no
from lessons.quiz.forms import ShareQuestion, YesNoQuestion, named_counts, precise, write_ratio
from lessons.quiz.kinds.confidence import rule_name, worked
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.subjects import AboutRule
from lessons.quiz.working import ONLY, Answer, Working, carried_value
from tracer.base.language import phrase, phrases
from tracer.base.numerals import decimal, percent


@dataclass(frozen=True)
class _AgainstChance(AboutRule):
    lesson, topic = "lift", "measures"

    def known(self, work: Working) -> list[str]:
        left, right = self.rule
        counts = named_counts(work, [left, right, work.baskets.ordered(left + right)])
        return [counts, phrase("Number of baskets: {n}", n=len(work.baskets))]

    def _shares(self, work: Working) -> str:
        count, size = work.count(self.rule[1]), len(work.baskets)
        return phrase(
            "The confidence is {confidence}, and Supp({right}) is {support}.",
            confidence=worked(work, self.rule),
            right=work.name(self.rule[1]),
            support=f"{count}/{size} = {percent(Fraction(count, size))}",
        )


@dataclass(frozen=True)
class Lift(_AgainstChance, ShareQuestion):
    name = "lift"

    def prompt(self, work: Working) -> str:
        return phrase("What is the lift of {rule}?", rule=rule_name(work, self.rule))

    def how_to_type(self, work: Working) -> str:
        return phrase("for example 9/8 or 1.13")

    def value(self, work: Working) -> Fraction:
        return work.lift(self.rule)

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: precise(read_share(text, is_ratio=True), self.value(work))}

    def write(self, work: Working, answer: Answer) -> str:
        return write_ratio(answer[ONLY], [1])

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        if lift := self.value(work):
            yield self._guess(work, given, Mistake.LIFT_UPSIDE_DOWN, {ONLY: 1 / lift}, phrase("That is upside down."))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return phrases(self._shares(work), phrase("The lift is the first divided by the second."))

    def idea(self, work: Working) -> str:
        return phrase("The lift of X → Y is its confidence, divided by the support of Y.")

    def start(self, work: Working) -> str:
        return self._shares(work)


@dataclass(frozen=True)
class Association(_AgainstChance, YesNoQuestion):
    name = "association"

    def prompt(self, work: Working) -> str:
        rule = rule_name(work, self.rule)
        return phrase("Does {rule} show a positive association between its two sides?", rule=rule)

    def _lift(self, work: Working) -> Fraction:
        return carried_value(work.given.get(Lift(self.rule).key, {}).get(ONLY), work.lift(self.rule))

    def value(self, work: Working) -> bool:
        return self._lift(work) > 1

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: read_yes_or_no(text, words="association")}

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        if work.trace.settings.is_confident(work.confidence(self.rule)):
            yield self._guess(work, given, Mistake.CONFIDENT, {ONLY: True}, phrase("A high confidence is not enough."))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        lift = self._lift(work)
        if lift != work.lift(self.rule):
            return phrase(
                "Your lift is {lift}. Only a lift above 1 is a positive association.", lift=decimal(lift, 2, [1])
            )
        if lift > 1:
            return phrases(self._shares(work), phrase("The confidence is higher, so the association is positive."))
        return phrases(self._shares(work), phrase("The confidence is not higher, so there is no positive association."))

    def idea(self, work: Working) -> str:
        return phrase("Compare the confidence with the share of all baskets that hold the right side.")

    def start(self, work: Working) -> str:
        return self._shares(work)
