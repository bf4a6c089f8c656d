"""A question words itself, reads an answer, judges its parts and gives hints. The kinds are in `kinds/`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self

from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.working import Answer, Key, Working
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import quoted
from tracer.data.notation import Notation
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.trace import MethodTrace


@dataclass(frozen=True)
class Question(ABC):
    name: ClassVar[str]  # in a sheet or a lesson file
    lesson: ClassVar[str]  # that teaches it
    topic: ClassVar[str] = "itemsets"
    reads_baskets: ClassVar[bool] = False  # whether the learner must see them to answer
    rests_on_counts: ClassVar[bool] = True

    # What is asked.

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        """The question from what follows its name in a lesson file."""
        refuse_subject(cls.name, subject)
        return cls()

    @property
    def key(self) -> Key:
        return (self.name,)

    @property
    def label(self) -> str:
        """What stands before its answer on a sheet."""
        return self.name

    def subject_name(self, notation: Notation) -> str:
        """The level, rule or item that it is about, if a report must name one."""
        return ""

    @abstractmethod
    def prompt(self, work: Working) -> str: ...

    @abstractmethod
    def how_to_type(self, work: Working) -> str:
        """The form of an answer. Its example has made-up items, so that it gives nothing away."""

    def known(self, work: Working) -> list[str]:
        """The earlier results that it needs."""
        return []

    def steps_without_levels(self, run: MethodTrace) -> tuple[int, int]:
        """What `steps` gives, in the run of a method that does not have Apriori's levels."""
        return 1, 1

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        """Where the replay stands while it is asked, and where its answer has been shown."""
        return trace.levels_end - 1, len(trace)

    # Answers.

    @abstractmethod
    def solve(self, work: Working) -> Answer:
        """What follows from the earlier answers."""

    @abstractmethod
    def read(self, work: Working, text: str) -> Answer:
        """Raises `Unreadable` if the text is no answer."""

    @abstractmethod
    def write(self, work: Working, answer: Answer) -> str:
        """The answer as text, from which `read` gives the same answer again."""

    def solution(self, work: Working) -> str:
        """The answer, with its working where that is short."""
        return self.write(work, self.solve(work))

    # Marks.

    def expected(self, work: Working, given: Answer) -> Answer:
        """Where several answers are right, the one that is nearest to the given one."""
        return self.solve(work)

    def worth(self, given: Any, wanted: Any) -> Fraction:
        """How much of one part is right."""
        return Fraction(1 if given == wanted else 0)

    def effort(self, work: Working) -> int:
        """How many things must be looked at. An earlier slip may leave fewer."""
        return 1

    def is_guessable(self, work: Working, answer: Answer) -> bool:
        """Whether it can be written with no work, as "none" and "all of them" can."""
        return not answer

    def remark(self, work: Working, given: Answer) -> str:
        """What there is to say about a right answer that is not the one in the key."""
        return ""

    # Feedback.

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        """The answer that each known mistake leads to."""
        yield from ()

    def _guess(self, work: Working, given: Answer, mistake: Mistake, answer: Answer, said: str) -> Guess:
        """A guess that is explained by `said`, and then by the reason for a wrong part."""
        return Guess(mistake, answer, lambda part: phrases(said, self.reason(work, part, given)))

    @abstractmethod
    def reason(self, work: Working, part: Any, given: Answer) -> str:
        """What is true of one part, and why."""

    def overview(self, given: Answer, wanted: Answer) -> str:
        """How many parts are wrong, if several are."""
        return ""

    @abstractmethod
    def idea(self, work: Working) -> str:
        """The first hint: how to go about it, with no part of the answer."""

    @abstractmethod
    def hints(self, work: Working, given: Answer | None) -> list[str]:
        """Each says more than the one before. After a wrong answer, they speak of a part that was wrong."""

    def wrong_parts(self, given: Answer, wanted: Answer) -> list[Any]:
        def is_right(part: Any) -> bool:
            return part in given and part in wanted and self.worth(given[part], wanted[part]) == 1

        return [part for part in {**wanted, **given} if not is_right(part)]

    def share_right(self, given: Answer, wanted: Answer) -> Fraction:
        """Each part earns the same, and a wrong extra costs as much."""
        if not wanted:
            return Fraction(0 if given else 1)
        parts = (self.worth(given[part], wanted[part]) if part in wanted else Fraction(-1) for part in given)
        return max(sum(parts, Fraction(0)), Fraction(0)) / len(wanted)


def refuse_subject(name: str, subject: str) -> None:
    if subject:
        raise TracerError(
            phrase("The question {kind} takes nothing after it. Remove {rest}.", kind=name, rest=quoted(subject))
        )
