"""Questions on closed and maximal itemsets."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from lessons.quiz.forms import SetsQuestion, named_counts
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.subjects import require_short
from lessons.quiz.working import Answer, Working, listing
from tracer.base.language import deferred, phrase
from tracer.base.names import Itemset
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.condensed import require_known


@dataclass(frozen=True)
class _Condensed(SetsQuestion):
    lesson, topic = "closed", "closed"

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        require_short(trace)
        require_known(trace)
        return super().about(trace, subject)

    def known(self, work: Working) -> list[str]:
        return [named_counts(work, work.itemsets)]

    def _spoilers(self, work: Working, itemset: Itemset) -> list[Itemset]:
        """The supersets because of which it does not belong."""
        return work.supersets(itemset)

    def solve(self, work: Working) -> Answer:
        return listing(itemset for itemset in work.itemsets if not self._spoilers(work, itemset))

    def effort(self, work: Working) -> int:
        return len(work.itemsets)

    def _not_frequent(self, work: Working, itemset: Itemset) -> str:
        if itemset in work.itemsets:
            return ""
        return phrase("{set} is not among the frequent itemsets.", set=work.name(itemset))


@dataclass(frozen=True)
class Maximal(_Condensed):
    name = "maximal"

    def prompt(self, work: Working) -> str:
        return phrase("Which frequent itemsets are maximal?")

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        longest, closed = phrase("Those are only the longest."), phrase("Those are the closed sets.")
        if work.levels:
            yield self._guess(work, given, Mistake.LONGEST, listing(work.levels[-1]), longest)
        yield self._guess(work, given, Mistake.MIXES_CLOSED, Closed().solve(work), closed)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if spoilers := self._spoilers(work, part):
            message = deferred("{set} is not maximal, because its superset {superset} is frequent.")
            said = phrase(message, set=work.name(part), superset=work.name(spoilers[0]))
        else:
            said = phrase("{set} is maximal, because none of its larger supersets is frequent.", set=work.name(part))
        return self._not_frequent(work, part) or said

    def idea(self, work: Working) -> str:
        return phrase(
            "A frequent itemset is maximal if none of its larger supersets is frequent. Its length does not matter."
        )


@dataclass(frozen=True)
class Closed(_Condensed):
    name = "closed"

    def prompt(self, work: Working) -> str:
        return phrase("Which frequent itemsets are closed?")

    def _spoilers(self, work: Working, itemset: Itemset) -> list[Itemset]:
        return [superset for superset in work.supersets(itemset) if work.count(superset) == work.count(itemset)]

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        said = phrase("Those are the maximal sets.")
        yield self._guess(work, given, Mistake.MIXES_CLOSED, Maximal().solve(work), said)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        values = {"set": work.name(part), "count": f"{work.count(part):,}"}
        if spoilers := self._spoilers(work, part):
            message = deferred("{set} is not closed, because its superset {superset} has the same count, {count}.")
            said = phrase(message, superset=work.name(spoilers[0]), **values)
        else:
            said = phrase("{set} is closed, because no larger superset has the same count, {count}.", **values)
        return self._not_frequent(work, part) or said

    def idea(self, work: Working) -> str:
        return phrase("A frequent itemset is closed if none of its larger supersets has the same count.")
