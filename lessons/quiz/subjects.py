"""What a question can be about: a level, an itemset or a rule."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from lessons.quiz.question import Question
from lessons.quiz.working import Key, Sides
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import Itemset
from tracer.base.thresholds import read_whole
from tracer.data.notation import Notation
from tracer.data.query import Vocabulary
from tracer.record.apriori.trace import AprioriTrace

LONGEST_LIST = 240  # candidates of a level that may be asked about


@dataclass(frozen=True)
class AboutLevel(Question):
    k: int
    first_level: ClassVar[int] = 1  # the lowest that it can ask about
    levels_beyond: ClassVar[int] = 0  # how far past the run's last level it can ask

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        if not cls.first_level <= (k := read_whole(subject) or 0) <= len(trace.levels) + cls.levels_beyond:
            raise TracerError(
                phrase(
                    "The question {kind} takes a level from {first} on, and this run ends at {last}.",
                    kind=cls.name,
                    first=cls.first_level,
                    last=len(trace.levels),
                )
            )
        require_short(trace, k)
        return cls(k)

    @property
    def size(self) -> int:
        return self.k

    @property
    def key(self) -> Key:
        return self.name, self.k

    @property
    def label(self) -> str:
        return f"{self.name} {self.k}"

    def subject_name(self, notation: Notation) -> str:
        return str(self.k)


def require_short(trace: AprioriTrace, last_level: int | None = None) -> None:
    if max(level.size for level in trace.levels[:last_level]) > LONGEST_LIST:
        raise TracerError(phrase("That answer is too long to type. Ask about one itemset, or raise the support."))


@dataclass(frozen=True)
class AboutItemset(Question):
    itemset: Itemset = ()
    needs_subject: ClassVar[bool] = True

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        if not subject and not cls.needs_subject:
            require_short(trace)
            return cls()
        itemset, right = Vocabulary(trace.baskets).subject(subject)
        if right:
            raise TracerError(phrase("The question {kind} takes an itemset.", kind=cls.name))
        return cls(itemset)

    @property
    def key(self) -> Key:
        return self.name, self.itemset


@dataclass(frozen=True)
class AboutRule(Question):
    rule: Sides
    number: int = field(default=0, compare=False)  # in its label, on a sheet of format 1

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        left, right = Vocabulary(trace.baskets).subject(subject)
        if not right:
            raise TracerError(phrase("The question {kind} takes a rule, such as BE -> C.", kind=cls.name))
        if not all(len(trace.baskets.holders(side)) for side in (left, right)):
            raise TracerError(phrase("No basket holds one side of that rule, so it cannot be measured."))
        return cls((left, right))

    @property
    def key(self) -> Key:
        return self.name, self.rule

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    def subject_name(self, notation: Notation) -> str:
        return notation.rule(*self.rule).replace("→", "->")

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        tested = trace.tested_rule(*self.rule)
        return before_rules(trace), tested.step if tested else len(trace)


def before_rules(trace: AprioriTrace) -> int:
    return trace.levels_end if trace.tested else trace.levels_end - 1
