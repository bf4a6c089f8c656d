"""Questions on Eclat's lists of baskets."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from lessons.quiz.answers.basket_lists import BasketListReader
from lessons.quiz.forms import MOST_SHOWN, SetsQuestion, ValueQuestion, examples, named_sets, no_entry
from lessons.quiz.mistakes import Guess, Mistake, value_guess
from lessons.quiz.question import Question
from lessons.quiz.subjects import AboutItemset, AboutLevel
from lessons.quiz.working import ONLY, Answer, Working
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import Itemset
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.eclat import EclatTrace, intersected_for
from tracer.record.apriori.trace import AprioriTrace

BasketList = frozenset[int]  # the places of the baskets


def eclat_questions(trace: AprioriTrace) -> list[Question]:
    return [Lists(level.k) for level in trace.levels if level.summary.counted]


def _true_list(work: Working, itemset: Itemset) -> BasketList:
    return frozenset(work.baskets.holders(itemset).tolist())


def _earlier_list(work: Working, itemset: Itemset) -> BasketList:
    """The list as the learner gave it, or else as it really is."""
    given: BasketList = work.given.get((Lists.name, len(itemset)), {}).get(itemset, _true_list(work, itemset))
    return given


def _sources(work: Working, itemset: Itemset) -> list[BasketList]:
    """The two lists that are intersected. An item has only its own, which comes from the baskets."""
    if len(itemset) == 1:
        return [_true_list(work, itemset)]
    return [_earlier_list(work, subset) for subset in intersected_for(itemset)]


def _intersection(work: Working, itemset: Itemset) -> BasketList:
    return frozenset.intersection(*_sources(work, itemset))


def _union(work: Working, itemset: Itemset) -> BasketList:
    return frozenset().union(*_sources(work, itemset))


def _ids(work: Working, members: BasketList) -> str:
    return ", ".join(work.basket_id(place) for place in sorted(members)) or no_entry(work)


def _reader(work: Working) -> BasketListReader:
    return BasketListReader(work.baskets, list(map(work.basket_id, range(len(work.baskets)))))


def _known(work: Working, itemsets: list[Itemset]) -> str:
    return "; ".join(f"{work.name(itemset)}: {_ids(work, _earlier_list(work, itemset))}" for itemset in itemsets)


def _reason(work: Working, itemset: Itemset) -> str:
    name, ids = work.name(itemset), _ids(work, _intersection(work, itemset))
    if len(itemset) == 1:
        return phrase("These baskets contain {set}: {ids}.", set=name, ids=ids)
    left, right = map(work.name, intersected_for(itemset))
    return phrase(
        "The list of {set} has the baskets that the lists of {left} and {right} have in common: {ids}.",
        set=name,
        left=left,
        right=right,
        ids=ids,
    )


def _not_the_union(work: Working, itemset: Itemset) -> str:
    return phrases(phrase("That is the union of the lists. A basket must be in both."), _reason(work, itemset))


def _idea(k: int) -> str:
    if k == 1:
        return phrase("Read each basket, and add its id to the list of each of its items.")
    return phrase("Take the lists of two subsets with one item fewer. Keep the baskets that are in both.")


@dataclass(frozen=True)
class _AboutLists(Question):
    lesson, topic = "eclat", "eclat"
    reads_baskets, rests_on_counts = True, False

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        if len(trace.baskets) > MOST_SHOWN:
            raise TracerError(phrase("Those lists are too long to type. Use up to {most} baskets.", most=MOST_SHOWN))
        return super().about(trace, subject)


@dataclass(frozen=True)
class ListOf(_AboutLists, AboutItemset, ValueQuestion):
    name = "list"

    def prompt(self, work: Working) -> str:
        return phrase("Which baskets are in the list of {set}?", set=work.name(self.itemset))

    def how_to_type(self, work: Working) -> str:
        return phrase("the ids of the baskets, with commas between them; or none")

    def known(self, work: Working) -> list[str]:
        return [_known(work, [subset]) for subset in intersected_for(self.itemset) if subset]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        step = outcome(trace, self.itemset).step
        return 1 if len(self.itemset) == 1 else step - 1, step

    def value(self, work: Working) -> BasketList:
        return _intersection(work, self.itemset)

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: _reader(work).one(text)}

    def write(self, work: Working, answer: Answer) -> str:
        return _ids(work, answer[ONLY])

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        yield value_guess(Mistake.UNION, _union(work, self.itemset), _not_the_union(work, self.itemset))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return _reason(work, self.itemset)

    def idea(self, work: Working) -> str:
        return _idea(len(self.itemset))


@dataclass(frozen=True)
class Lists(_AboutLists, AboutLevel, SetsQuestion):
    name = "lists"

    def prompt(self, work: Working) -> str:
        if self.k == 1:
            return phrase("Eclat: give each item the list of the baskets that contain it.")
        return phrase(
            "Eclat: intersect lists, to give the list of each candidate of C{k} that is not pruned.", k=self.k
        )

    def how_to_type(self, work: Working) -> str:
        first, second = examples(work, self.k)
        return phrase("for example {first}: 2, 5; {second}: none", first=first, second=second)

    def known(self, work: Working) -> list[str]:
        if self.k == 1:
            return []
        return [_known(work, work.frequent(self.k - 1)), named_sets(work, f"C{self.k}", self._asked(work))]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        level = trace.level(self.k)
        before = 1 if self.k == 1 else level.steps["count"].start - 1
        return (before, level.summary.step) if isinstance(trace, EclatTrace) else (1, 1)

    def _asked(self, work: Working) -> list[Itemset]:
        """The candidates that follow from the lengths of the learner's own lists."""
        for k in range(1, self.k):
            if lists := work.given.get((self.name, k)):
                work = work.taking(("counts", k), {itemset: len(members) for itemset, members in lists.items()})
        return work.survivors(self.k)

    def solve(self, work: Working) -> Answer:
        return {itemset: _intersection(work, itemset) for itemset in self._asked(work)}

    def read(self, work: Working, text: str) -> Answer:
        return _reader(work).named(text, self.k)

    def write(self, work: Working, answer: Answer) -> str:
        return "; ".join(
            f"{work.name(itemset)}: {_ids(work, members)}" for itemset, members in answer.items()
        ) or no_entry(work)

    def expected(self, work: Working, given: Answer) -> Answer:
        """Books leave out an empty list. The right list of a pruned set is wasted work, but it is not wrong."""
        wanted = {itemset: members for itemset, members in self.solve(work).items() if members or itemset in given}
        spare = [x for x in given if x in work.candidates(self.k) and given[x] == _intersection(work, x)]
        return wanted | {itemset: given[itemset] for itemset in spare}

    def effort(self, work: Working) -> int:
        return len(self._asked(work))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        unions = {itemset: _union(work, itemset) for itemset in self._asked(work)}
        yield Guess(Mistake.UNION, unions, lambda itemset: _not_the_union(work, itemset))

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if part not in self._asked(work):
            return self.wrong_size(work, part) or phrase("{set} is not among the sets to count.", set=work.name(part))
        return _reason(work, part)

    def idea(self, work: Working) -> str:
        return _idea(self.k)
