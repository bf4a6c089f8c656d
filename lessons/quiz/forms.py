"""The forms that answers take: one value, or a list of sets or rules."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.numbers import Rounded, read_share, read_whole_number
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.question import Question
from lessons.quiz.working import ONLY, Answer, Sides, Working, listing
from tracer.base.language import phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import decimal, exact, percent
from tracer.data.notation import Notation
from tracer.data.query import Vocabulary
from tracer.data.tokens import EMPTY_SET

COARSE = Fraction(1, 10)  # a decimal with one place is too near to too many fractions
MOST_SHOWN = 30  # itemsets, or baskets to count in


@dataclass(frozen=True)
class ValueQuestion(Question):
    @abstractmethod
    def value(self, work: Working) -> Any: ...

    def solve(self, work: Working) -> Answer:
        return {ONLY: self.value(work)}

    def start(self, work: Working) -> str:
        """A second hint, in this question's own numbers."""
        return ""

    def hints(self, work: Working, given: Answer | None) -> list[str]:
        hints = [hint for hint in (self.idea(work), self.start(work)) if hint]
        return hints if given is None else [phrases(*hints)]  # the reason for a wrong answer has said much already


@dataclass(frozen=True)
class WholeNumberQuestion(ValueQuestion):
    def how_to_type(self, work: Working) -> str:
        return phrase("a whole number")

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: read_whole_number(text)}

    def write(self, work: Working, answer: Answer) -> str:
        return f"{answer[ONLY]:,}"


@dataclass(frozen=True)
class ShareQuestion(ValueQuestion):
    def how_to_type(self, work: Working) -> str:
        return phrase("for example 1/8, 0.125 or 12.5%")

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: precise(read_share(text), self.value(work))}

    def write(self, work: Working, answer: Answer) -> str:
        return percent(answer[ONLY], work.trace.settings.min_confidence)


def precise(typed: Fraction, wanted: Fraction) -> Fraction:
    """A decimal with one place counts only as exactly itself."""
    if not isinstance(typed, Rounded) or typed.unit < COARSE:
        return typed
    if typed == wanted and Fraction(typed) != wanted:
        raise Unreadable(phrase("Give two decimal places, or the fraction."))
    return Fraction(typed)


def write_ratio(value: Fraction, marks: Sequence[int]) -> str:
    """A decimal that `precise` accepts: one that is rounded keeps its closing zeros.

    >>> write_ratio(Fraction(19, 10), [1]), write_ratio(Fraction(55, 29), [1])
    ('1.9', '1.90')
    """
    text = decimal(value, 2, marks)
    whole, _, part = text.partition(".")
    return text if text == exact(value) else f"{whole}.{part:0<2}"


@dataclass(frozen=True)
class YesNoQuestion(ValueQuestion):
    def how_to_type(self, work: Working) -> str:
        return phrase("yes or no")

    def write(self, work: Working, answer: Answer) -> str:
        return phrase("yes") if answer[ONLY] else phrase("no")

    def is_guessable(self, work: Working, answer: Answer) -> bool:
        return True


@dataclass(frozen=True)
class ListQuestion(Question):
    @abstractmethod
    def part_name(self, work: Working, part: Any) -> str: ...

    def overview(self, given: Answer, wanted: Answer) -> str:
        wrong = self.wrong_parts(given, wanted)
        if len(wrong) < 2:
            return ""
        missing, extra = (sum(1 for part in wrong if part not in answer) for answer in (given, wanted))
        others = len(wrong) - missing - extra
        return phrases(
            phrase("{n} entry is missing.", "{n} entries are missing.", n=missing) if missing else "",
            phrase("{n} entry does not belong.", "{n} entries do not belong.", n=extra) if extra else "",
            phrase("{n} entry needs a correction.", "{n} entries need a correction.", n=others) if others else "",
        )

    def hints(self, work: Working, given: Answer | None) -> list[str]:
        wanted = self.solve(work) if given is None else self.expected(work, given)
        if given is not None and (wrong := self.wrong_parts(given, wanted)):
            again = phrase("Look again at {part}.", part=self.part_name(work, wrong[0]))
            return [phrases(again, self.idea(work)), self.reason(work, wrong[-1], given)]
        example = list(wanted)[:1] if len(wanted) > 1 else []  # a hint must not give the whole answer
        size = phrase("The answer has {n} entry.", "The answer has {n} entries.", n=len(wanted))
        return [self.idea(work), phrases(size, *(self.reason(work, part, {}) for part in example))]


@dataclass(frozen=True)
class SetsQuestion(ListQuestion):
    @property
    def size(self) -> int:
        """The number of items in each set that is asked for, or 0 if the sets differ in size."""
        return 0

    def part_name(self, work: Working, part: Itemset) -> str:
        return work.name(part)

    def how_to_type(self, work: Working) -> str:
        first, second = examples(work, self.size or 2)
        return phrase("for example {first}, {second}; or none", first=first, second=second)

    def read(self, work: Working, text: str) -> Answer:
        return listing(map(work.baskets.ordered, ListReader(work.baskets).sets(text, self.size)))

    def write(self, work: Working, answer: Answer) -> str:
        return ", ".join(map(work.name, answer)) or no_entry(work)

    def wrong_size(self, work: Working, itemset: Itemset) -> str:
        """What to say of a set with the wrong number of items. It is empty for any other set."""
        if self.size in (0, len(itemset)):
            return ""
        return phrase(
            "{set} does not have {n} item.", "{set} does not have {n} items.", set=work.name(itemset), n=self.size
        )


@dataclass(frozen=True)
class RulesQuestion(ListQuestion):
    topic = "rules"

    def part_name(self, work: Working, part: Sides) -> str:
        return work.trace.notation.rule(*part)

    def how_to_type(self, work: Working) -> str:
        first, second = examples(work, 1)
        return phrase("for example {first} -> {second}; {second} -> {first}; or none", first=first, second=second)

    def read(self, work: Working, text: str) -> Answer:
        return listing(ListReader(work.baskets).rules(text))

    def write(self, work: Working, answer: Answer) -> str:
        return "; ".join(self.part_name(work, rule) for rule in answer) or no_entry(work)


def no_entry(work: Working) -> str:
    """How an empty list is written. A sign takes the place of the word, if an item has that name."""
    word = phrase("empty answer::none")
    return word if Vocabulary(work.baskets).find(word) is None else EMPTY_SET


def examples(work: Working, size: int) -> list[str]:
    return made_up_sets(work.trace.notation, size)


def made_up_sets(notation: Notation, size: int) -> list[str]:
    """Two sets of made-up items, written as the notation writes sets."""
    names = ["STUV"[-size:], "WXYZ"[-size:]]
    return names if notation.letters else ["{" + ", ".join(name.lower()) + "}" for name in names]


def named_sets(work: Working, name: str, itemsets: Iterable[Itemset]) -> str:
    return phrases(phrase("{heading}:", heading=name), ", ".join(map(work.name, itemsets)) or no_entry(work))


def named_counts(work: Working, itemsets: Iterable[Itemset]) -> str:
    return phrase("Counts: {counts}", counts=", ".join(f"{work.name(x)}={work.count(x)}" for x in itemsets))


def named_minimum(work: Working) -> str:
    return phrase("Minimum count: {n}", n=work.min_count)


def counts_if_many(work: Working, itemsets: Iterable[Itemset]) -> list[str]:
    """Nobody can count in very many baskets, so then the counts are given."""
    return [named_counts(work, itemsets)] if len(work.baskets) > MOST_SHOWN else []
