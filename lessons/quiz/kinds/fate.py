"""The question of what happens to one itemset."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.verdicts import read_fates
from lessons.quiz.forms import MOST_SHOWN, ValueQuestion, counts_if_many, named_minimum, named_sets
from lessons.quiz.kinds.candidates import check_all_subsets, must_be_counted, why_pruned
from lessons.quiz.mistakes import Guess, Mistake, value_guess
from lessons.quiz.subjects import AboutItemset
from lessons.quiz.working import ONLY, Answer, Working
from tracer.base.language import phrase, phrases
from tracer.base.names import Itemset
from tracer.base.text import plain
from tracer.record.apriori.candidates import Fate, subsets_of
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.apriori import causes
from tracer.sentences.apriori.itemsets import word


@dataclass(frozen=True)
class FateOf(AboutItemset, ValueQuestion):
    """An answer is the set of the fates that the learner's words allow."""

    name, lesson = "fate", "prune"
    reads_baskets = True

    def prompt(self, work: Working) -> str:
        return phrase("What happens to {set}?", set=work.name(self.itemset))

    def how_to_type(self, work: Working) -> str:
        if work.trace.settings.top_k:
            return phrase("kept, cut, infrequent, pruned or never generated")
        if Fate.FILTERED in work.trace.removed_as:
            return phrase("frequent, infrequent, filtered, pruned or never generated")
        return phrase("frequent, infrequent, pruned or never generated")

    def known(self, work: Working) -> list[str]:
        k = len(self.itemset) - 1
        before = (
            [named_sets(work, phrase("In L{k}", k=k), self._nearby(work))] if 0 < k <= len(work.trace.levels) else []
        )
        return [*before, *counts_if_many(work, [self.itemset]), named_minimum(work)]

    def _nearby(self, work: Working) -> list[Itemset]:
        """The level before, or if that is long, its sets that decide the fate."""
        level = work.trace.counted(len(self.itemset) - 1)
        if len(level) <= MOST_SHOWN:
            return [itemset for itemset, _ in level]
        return [subset for subset in subsets_of(self.itemset) if work.trace.row(subset) is not None]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        if (k := len(self.itemset)) > len(trace.levels):
            return trace.levels_end - 1, trace.levels_end
        return trace.level(k).steps["join"].start - 1, outcome(trace, self.itemset).step

    def _fate(self, work: Working) -> Fate:
        return outcome(work.trace, self.itemset).fate

    def value(self, work: Working) -> frozenset[Fate]:
        return frozenset({self._fate(work)})

    def read(self, work: Working, text: str) -> Answer:
        choose = phrase("Type one of these: {fates}.", fates=self.how_to_type(work))
        try:
            fates, fate = read_fates(text), self._fate(work)
        except Unreadable as error:
            raise Unreadable(choose) from error
        # In a run that does not cut or filter, such a word may mean any removal.
        is_cut = fates == {Fate.CUT} and not work.trace.settings.top_k
        if is_cut or (fates == {Fate.FILTERED} and Fate.FILTERED not in work.trace.removed_as):
            raise Unreadable(choose)
        if fate not in fates or len(fates) == 1:
            return {ONLY: fates}
        if Fate.FREQUENT in fates:
            raise Unreadable(phrase("True. But what does happen to it? Type {fates}.", fates=self.how_to_type(work)))
        if fate == Fate.TOO_RARE:  # "infrequent" is the word for this fate
            return self.solve(work)
        if fate == Fate.PRUNED and not work.trace.settings.top_k:  # top K may prune a frequent set
            raise Unreadable(phrase("It is infrequent. But was it pruned, or did it fail when it was counted?"))
        raise Unreadable(phrase("It is not in the result, but why? Type {fates}.", fates=self.how_to_type(work)))

    def write(self, work: Working, answer: Answer) -> str:
        return word(work.trace, *answer[ONLY])

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        if self._fate(work) == Fate.PRUNED:
            said = phrases(why_pruned(work, self.itemset), check_all_subsets())
            yield value_guess(Mistake.SKIPS_PRUNING, frozenset({Fate.TOO_RARE}), said)
        if self._fate(work) == Fate.TOO_RARE and len(self.itemset) > 2:
            said = must_be_counted(work, self.itemset)
            yield value_guess(Mistake.RARE_AS_PRUNED, frozenset({Fate.PRUNED}), said)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return plain(causes.fate(work.trace, outcome(work.trace, self.itemset))[1:])  # without its mark

    def idea(self, work: Working) -> str:
        return phrase("Ask in turn: Does a join make it? Are all its subsets in the level before? Is its count enough?")
