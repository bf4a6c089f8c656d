"""Questions on counts and support."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.numbers import read_count
from lessons.quiz.forms import (
    SetsQuestion,
    ShareQuestion,
    WholeNumberQuestion,
    examples,
    named_counts,
    named_minimum,
    named_sets,
    no_entry,
)
from lessons.quiz.mistakes import Guess, Mistake, value_guess
from lessons.quiz.subjects import AboutItemset, AboutLevel
from lessons.quiz.working import ONLY, Answer, Working, listing
from tracer.base.language import deferred, phrase, phrases
from tracer.base.names import Item, Itemset
from tracer.base.numerals import exact_percent, percent
from tracer.data.notation import label
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences import setup
from tracer.sentences.apriori.itemsets import held_by
from tracer.sentences.words import basket_id, frequent_or_kept


@dataclass(frozen=True)
class Threshold(WholeNumberQuestion):
    name, lesson = "threshold", "support"
    reads_baskets, rests_on_counts = True, False

    def prompt(self, work: Working) -> str:
        support = work.trace.support
        return phrase(
            "The minimum support is {support}. At least how many baskets must hold a frequent itemset?",
            support=exact_percent(support) if isinstance(support, Fraction) else support,
        )

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, 1

    def value(self, work: Working) -> int:
        return work.trace.min_count

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        share, size = work.trace.support, len(work.baskets)
        if not isinstance(share, Fraction):
            return
        low, product = math.floor(share * size), self.start(work)
        short = phrase(
            "{low} of {size} is only {share}, so round up.",
            low=low,
            size=size,
            share=percent(Fraction(low, size), share),
        )
        yield value_guess(Mistake.ROUNDS_DOWN, low, phrases(product, short))
        enough = phrase("To reach that number is enough: the test is ≥, not >.")
        yield value_guess(Mistake.MORE_THAN, low + 1, phrases(product, enough))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return phrases(*setup.threshold(work.trace)) or phrase("The minimum support is given as a count already.")

    def idea(self, work: Working) -> str:
        return phrase("Multiply the share by the number of baskets, and round up.")

    def start(self, work: Working) -> str:
        is_share = isinstance(work.trace.support, Fraction)
        return phrase("{statement}.", statement=setup.product(work.trace)) if is_share else ""


def _how_to_count() -> str:
    return phrase("A basket counts if it holds every item of the set. It may hold other items too.")


def _holders(work: Working, itemset: Itemset) -> str:
    return held_by(work.trace, itemset, work.baskets.holders(itemset).tolist())


def _miscounts(work: Working) -> Iterator[tuple[Mistake, Callable[[Itemset], int], Callable[[Itemset], str]]]:
    """Each wrong way to count, with the count that it gives and what to say."""
    written = work.baskets.written

    def with_any(itemset: Itemset) -> int:
        return sum(1 for basket in written if set(itemset) & set(basket))

    def exactly(itemset: Itemset) -> int:
        return sum(1 for basket in written if set(itemset) == set(basket))

    def times(itemset: Itemset, basket: Sequence[Item]) -> int:
        return max(map(basket.count, itemset)) if set(itemset) <= set(basket) else 0

    def repeated(itemset: Itemset) -> str:
        place = next(place for place, basket in enumerate(written) if times(itemset, basket) > 1)
        return phrase(
            "Basket {id} is {basket}, with {item} more than once. "
            "It still counts once, so the count of {set} is {count}.",
            id=basket_id(work.trace, place),
            basket=work.name(tuple(written[place])),
            item=label(max(itemset, key=written[place].count)),
            set=work.name(itemset),
            count=work.true_count(itemset),
        )

    def said(message: str, count: Callable[[Itemset], int]) -> Callable[[Itemset], str]:
        return lambda itemset: phrase(message, count=count(itemset), set=work.name(itemset))

    any_item = deferred("{count} is the number of baskets with any item of {set}. A basket must hold all of them.")
    exact = deferred("{count} is the number of baskets that are exactly {set}. A basket with more items counts too.")
    yield Mistake.ANY_ITEM, with_any, said(any_item, with_any)
    yield Mistake.EXACT_BASKET, exactly, said(exact, exactly)
    yield Mistake.REPEATED_ITEM, lambda itemset: sum(times(itemset, basket) for basket in written), repeated


@dataclass(frozen=True)
class _OfOneItemset(AboutItemset):
    lesson = "support"
    reads_baskets, rests_on_counts = True, False

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        found = outcome(trace, self.itemset)
        counted = found.candidate and found.candidate.counted_at
        return (counted - 1, counted) if counted else (found.step, found.step)

    def _miscounted(self, work: Working, divisor: int) -> Iterator[Guess]:
        for mistake, count, explain in _miscounts(work):
            number = count(self.itemset)
            if number not in (0, work.true_count(self.itemset)):  # a 0 is too easily a slip
                yield value_guess(mistake, Fraction(number, divisor), explain(self.itemset))


@dataclass(frozen=True)
class CountOf(_OfOneItemset, WholeNumberQuestion):
    name = "count"

    def prompt(self, work: Working) -> str:
        return phrase("How many baskets hold {set}?", set=work.name(self.itemset))

    def value(self, work: Working) -> int:
        return work.true_count(self.itemset)

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: read_count(text, len(work.baskets))}

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        return self._miscounted(work, 1)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return _holders(work, self.itemset)

    def idea(self, work: Working) -> str:
        return _how_to_count()

    def start(self, work: Working) -> str:
        return _holders(work, self.itemset)


@dataclass(frozen=True)
class SupportShare(_OfOneItemset, ShareQuestion):
    name = "support"

    def prompt(self, work: Working) -> str:
        return phrase("What is Supp({set})?", set=work.name(self.itemset))

    def value(self, work: Working) -> Fraction:
        return Fraction(work.true_count(self.itemset), len(work.baskets))

    def solution(self, work: Working) -> str:
        return f"{work.true_count(self.itemset)}/{len(work.baskets)} = {super().solution(work)}"

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        said = phrase("That is the count. The support is the count divided by the number of baskets.")
        yield value_guess(Mistake.COUNT_FOR_SHARE, work.true_count(self.itemset), said)
        yield from self._miscounted(work, len(work.baskets))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return phrases(self.start(work), phrase("Divide that count by all {n} baskets.", n=len(work.baskets)))

    def idea(self, work: Working) -> str:
        return phrase("Count the baskets that hold every item of the set. Then divide by the number of all baskets.")

    def start(self, work: Working) -> str:
        return _holders(work, self.itemset)


def _before_counting(trace: AprioriTrace, k: int) -> int:
    steps = trace.level(k).steps
    return steps.get("walk", steps["count"]).start - 1  # the walks through a hash tree show the counts


@dataclass(frozen=True)
class Counts(AboutLevel, SetsQuestion):
    name, lesson = "counts", "support"
    reads_baskets, rests_on_counts = True, False

    def prompt(self, work: Working) -> str:
        if self.k == 1:
            return phrase("Find the support count of each item.")
        if self.k == 2:
            return phrase("Find the support count of each candidate of C2.")
        return phrase("Find the support count of each candidate of C{k} that is not pruned.", k=self.k)

    def how_to_type(self, work: Working) -> str:
        first, second = examples(work, self.k)
        return phrase("for example {first}=7, {second}=9", first=first, second=second)

    def known(self, work: Working) -> list[str]:
        return [named_sets(work, phrase("To count, in this order"), work.survivors(self.k))]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        """A count step shows its verdict too, so the counts are shown only once the frequent sets have been picked."""
        return _before_counting(trace, self.k), _before_counting(trace, self.k)

    def solve(self, work: Working) -> Answer:
        return {itemset: work.true_count(itemset) for itemset in work.survivors(self.k)}

    def read(self, work: Working, text: str) -> Answer:
        return ListReader(work.baskets).counts(text, work.survivors(self.k))

    def write(self, work: Working, answer: Answer) -> str:
        return ", ".join(f"{work.name(itemset)}={count}" for itemset, count in answer.items()) or no_entry(work)

    def expected(self, work: Working, given: Answer) -> Answer:
        """To count a pruned set as well is wasted work, but it is not wrong."""
        spare = [x for x in given if x in work.candidates(self.k) and given[x] == work.true_count(x)]
        return self.solve(work) | {itemset: given[itemset] for itemset in spare}

    def effort(self, work: Working) -> int:
        return len(work.survivors(self.k))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        for mistake, count, explain in _miscounts(work):
            answer = {itemset: count(itemset) for itemset in work.survivors(self.k)}
            if any(answer.values()) or len(self.wrong_parts(answer, self.solve(work))) > 1:
                yield Guess(mistake, answer, explain)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if part not in work.survivors(self.k):
            return self.wrong_size(work, part) or phrase("{set} is not among the sets to count.", set=work.name(part))
        missing = phrase("The count of {set} is missing.", set=work.name(part)) if given and part not in given else ""
        return phrases(missing, _holders(work, part))

    def idea(self, work: Working) -> str:
        return _how_to_count()


@dataclass(frozen=True)
class Frequent(AboutLevel, SetsQuestion):
    name, lesson = "frequent", "support"

    def prompt(self, work: Working) -> str:
        frequent = deferred("Which {k}-itemsets are frequent? They make up L{k}.")
        kept = deferred("Which {k}-itemsets are kept? They make up L{k}.")
        if self.k == 1:
            frequent = deferred("Which items are frequent? They make up L1.")
            kept = deferred("Which items are kept? They make up L1.")
        return phrase(frequent_or_kept(work.trace, frequent, kept), k=self.k)

    def known(self, work: Working) -> list[str]:
        return [named_counts(work, work.counted(self.k)), named_minimum(work)]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return _before_counting(trace, self.k), trace.level(self.k).steps["summary"].start

    def solve(self, work: Working) -> Answer:
        return listing(work.enough(self.k, work.min_count))

    def read(self, work: Working, text: str) -> Answer:
        return listing(work.counted(self.k)) if ListReader(work.baskets).is_all(text) else super().read(work, text)

    def effort(self, work: Working) -> int:
        return len(work.counted(self.k))

    def is_guessable(self, work: Working, answer: Answer) -> bool:
        return len(answer) in (0, len(work.counted(self.k)))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        def explain(itemset: Itemset) -> str:
            return phrase(
                "The count of {set} is {count}, exactly the minimum. That is enough: the test is ≥, not >.",
                set=work.name(itemset),
                count=work.min_count,
            )

        if not work.trace.settings.top_k:
            yield Guess(Mistake.MORE_THAN, listing(work.enough(self.k, work.min_count + 1)), explain)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if part not in work.counted(self.k):
            message = deferred("{set} was not counted at this level, so it cannot be in L{k}.")
        elif work.count(part) < work.min_count:
            message = deferred("The count of {set} is {count}, below the minimum of {minimum}. It is not in L{k}.")
        elif not work.trace.settings.top_k:
            message = deferred("The count of {set} is {count}, and the minimum is {minimum}. It belongs in L{k}.")
        elif part in self.solve(work):
            message = deferred("With a count of {count}, {set} ranks among the top {top}. It belongs in L{k}.")
        else:
            message = deferred("With a count of {count}, {set} does not rank among the top {top}. It is cut.")
        top, count = work.trace.settings.top_k or 0, work.count(part)
        said = phrase(message, set=work.name(part), k=self.k, count=count, minimum=work.min_count, top=top)
        return self.wrong_size(work, part) or said

    def idea(self, work: Working) -> str:
        keep = phrase("Keep each set whose count is at least {minimum}.", minimum=work.min_count)
        if not (top := work.trace.settings.top_k):
            return keep
        best = phrase("Of those, keep only the {top} with the highest counts. In a tie, the earlier set wins.", top=top)
        return phrases(keep, best)
