"""Questions that ask for one number about the whole run."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lessons.quiz.forms import MOST_SHOWN, WholeNumberQuestion, named_sets
from lessons.quiz.mistakes import Guess, Mistake, value_guess
from lessons.quiz.working import Answer, Working
from tracer.base.language import deferred, phrase, phrases
from tracer.base.numerals import with_commas
from tracer.record.apriori.events import Summary
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.setup import confidence_test
from tracer.sentences.words import frequent_or_kept


@dataclass(frozen=True)
class Possible(WholeNumberQuestion):
    name, lesson = "possible", "explosion"

    def prompt(self, work: Working) -> str:
        return phrase(
            "How many different itemsets can be made from {n} item?",
            "How many different itemsets can be made from {n} items?",
            n=len(work.baskets.items),
        )

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, 1

    def value(self, work: Working) -> int:
        return (1 << len(work.baskets.items)) - 1

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        said = phrase("That number includes the empty set, which is not an itemset here. Subtract 1.")
        yield value_guess(Mistake.WITH_EMPTY_SET, self.value(work) + 1, said)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return phrase(
            "Each item is in a set or not, which gives 2 to the power of {n} sets. One of them is the empty set.",
            n=len(work.baskets.items),
        )

    def idea(self, work: Working) -> str:
        return phrase("Each item is either in a set or not. The empty set does not count.")


@dataclass(frozen=True)
class _SumOverLevels(WholeNumberQuestion):
    @abstractmethod
    def of_level(self, level: Summary) -> int: ...

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, len(trace)

    def value(self, work: Working) -> int:
        return sum(self.of_level(level.summary) for level in work.trace.levels)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return phrases(self.idea(work), self.start(work))

    def start(self, work: Working) -> str:
        numbers = with_commas([f"{self.of_level(level.summary):,}" for level in work.trace.levels])
        return phrase("Level by level, the numbers to add are {numbers}.", numbers=numbers)

    def known(self, work: Working) -> list[str]:
        def figures(level: Summary) -> str:
            message = deferred("Level {k}: candidates {made}, pruned {pruned}, in L{k} {kept}")
            return phrase(message, k=level.k, made=level.joined, pruned=level.pruned, kept=level.frequent)

        return [figures(level.summary) for level in work.trace.levels]


@dataclass(frozen=True)
class CandidatesMade(_SumOverLevels):
    name, lesson = "joined", "cost"

    def of_level(self, level: Summary) -> int:
        return level.joined

    def prompt(self, work: Working) -> str:
        return phrase("How many different candidates does Apriori make in all, before any is pruned? Include C1.")

    def idea(self, work: Working) -> str:
        return phrase("Add up the sizes of C1, C2 and so on.")


@dataclass(frozen=True)
class CandidatesCounted(_SumOverLevels):
    name, lesson = "counted", "explosion"

    def of_level(self, level: Summary) -> int:
        return level.counted

    def prompt(self, work: Working) -> str:
        return phrase("How many itemsets does the run count in all?")

    def idea(self, work: Working) -> str:
        return phrase("Add up the candidates that are not pruned, level by level.")


@dataclass(frozen=True)
class Scans(_SumOverLevels):
    name, lesson = "scans", "cost"

    def of_level(self, level: Summary) -> int:
        return 1 if level.counted else 0

    def prompt(self, work: Working) -> str:
        return phrase("How many scans of the baskets does Apriori make?")

    def idea(self, work: Working) -> str:
        return phrase("One scan counts all the candidates of a level. A level with nothing to count needs no scan.")


@dataclass(frozen=True)
class ItemsetsFound(_SumOverLevels):
    name, lesson = "itemsets", "example"

    def of_level(self, level: Summary) -> int:
        return level.frequent

    def prompt(self, work: Working) -> str:
        frequent, kept = deferred("How many itemsets are frequent?"), deferred("How many itemsets are kept?")
        return phrase(frequent_or_kept(work.trace, frequent, kept))

    def known(self, work: Working) -> list[str]:
        if self.value(work) > MOST_SHOWN:
            return super().known(work)
        return [named_sets(work, f"L{k}", level) for k, level in enumerate(work.levels, 1)]

    def idea(self, work: Working) -> str:
        return phrase("Add up the sizes of L1, L2 and so on.")


@dataclass(frozen=True)
class RulesFound(WholeNumberQuestion):
    name, lesson = "rules", "rules"

    def prompt(self, work: Working) -> str:
        return phrase("How many rules does the run keep?")

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, len(trace)

    def value(self, work: Working) -> int:
        return len(work.trace.rules)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return phrase(
            "The number of rules that are tested is {tested}. The number that fail the test {test} is {failed}.",
            tested=len(work.trace.tested),
            failed=len(work.trace.tested) - self.value(work),
            test=confidence_test(work.trace),
        )

    def idea(self, work: Working) -> str:
        return phrase("Split each frequent itemset in every way that the run allows, and test each rule.")
