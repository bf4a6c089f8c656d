"""Questions in which the learner finds the rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.forms import (
    RulesQuestion,
    SetsQuestion,
    examples,
    named_counts,
    named_sets,
    no_entry,
    precise,
)
from lessons.quiz.kinds.confidence import (
    WhichPass,
    formula,
    its_counts,
    misdivisions,
    rule_name,
    verdict_on,
    which_are_split,
    whole_of,
    worked,
)
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.subjects import AboutItemset, before_rules, require_short
from lessons.quiz.working import Answer, Sides, Working, listing, splits_of
from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase, phrases
from tracer.base.names import Itemset
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.setup import confidence_test, how_rules_are_made
from tracer.sentences.words import keeps_strong_rules

LARGEST_CHOSEN = 3  # items in the itemset that a learner chooses to split
LARGEST_SPLIT = 5  # and in one that a lesson names


def _subset_counts(work: Working, itemset: Itemset) -> str:
    return named_counts(work, [*sorted((left for left, _ in splits_of(itemset)), key=len), itemset])


@dataclass(frozen=True)
class Sources(SetsQuestion):
    name, lesson, topic = "sources", "rules", "rules"

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        require_short(trace)
        return super().about(trace, subject)

    def prompt(self, work: Working) -> str:
        return phrase("Which itemsets does the run split into rules?")

    def known(self, work: Working) -> list[str]:
        return [named_sets(work, f"L{k}", level) for k, level in enumerate(work.levels, 1)]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return trace.levels_end - 1, trace.levels_end

    def solve(self, work: Working) -> Answer:
        return listing(work.sources)

    def effort(self, work: Working) -> int:
        return len(work.sources)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        if len(work.levels) > 2:
            yield Guess(Mistake.LAST_LEVEL, listing(work.levels[-1]), lambda part: _smaller_too(work, part))

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if len(part) == 1:
            message = deferred("{set} has one item, and a rule needs an item on each side.")
        elif part not in work.itemsets:
            message = deferred("{set} is not in L{k}, so it gives no rule.")
        elif part in work.sources:
            message = deferred("{set} is in L{k}, and it can be split in two. So it gives rules.")
        else:
            message = deferred("This run does not split {set}.")
        return phrase(message, set=work.name(part), k=len(part))

    def idea(self, work: Working) -> str:
        return phrases(phrase("A rule needs an item on each side."), which_are_split(work))


def _smaller_too(work: Working, itemset: Itemset) -> str:
    return phrase("That is only the last level. Smaller itemsets such as {set} give rules too.", set=work.name(itemset))


@dataclass(frozen=True)
class _OfOneSet(AboutItemset, RulesQuestion):
    lesson = "strong"

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        question = super().about(trace, subject)
        if subject and not (1 < len(question.itemset) <= LARGEST_SPLIT and trace.row(question.itemset) is not None):
            message = deferred("The question {kind} takes a frequent itemset of 2 to {most} items.")
            raise TracerError(phrase(message, kind=cls.name, most=LARGEST_SPLIT))
        return question

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        tested = [rule.step for sides in splits_of(self.itemset) if (rule := trace.tested_rule(*sides))]
        return before_rules(trace), max(tested, default=before_rules(trace))

    def _one_on_the_right(self, work: Working, wanted: Answer) -> Guess:
        def explain(rule: Sides) -> str:
            return phrase("A rule may have several items on its right side, as {rule} has.", rule=rule_name(work, rule))

        return Guess(Mistake.ONE_ON_THE_RIGHT, {r: v for r, v in wanted.items() if len(r[1]) == 1}, explain)

    def _whether_split_of(self, work: Working, rule: Sides, itemset: Itemset) -> str:
        if whole_of(work, rule) == itemset:
            message = deferred("{rule} is one of the ways to split {set}.")
        else:
            message = deferred("{rule} is not a split of {set}: its two sides together must be that set.")
        return phrase(message, rule=rule_name(work, rule), set=work.name(itemset))


@dataclass(frozen=True)
class AllSplits(_OfOneSet):
    name = "splits"

    def prompt(self, work: Working) -> str:
        return phrase("List every rule that can be made from {set}.", set=work.name(self.itemset))

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return before_rules(trace), before_rules(trace)  # later steps show confidences, which may be asked next

    def solve(self, work: Working) -> Answer:
        return listing(splits_of(self.itemset))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        yield self._one_on_the_right(work, self.solve(work))

    def reason(self, work: Working, part: Sides, given: Answer) -> str:
        return self._whether_split_of(work, part, self.itemset)

    def idea(self, work: Working) -> str:
        return phrase("Put each smaller subset on the left in turn. The other items go on the right.")


@dataclass(frozen=True)
class Confidences(_OfOneSet):
    """With no itemset, the learner chooses one. So the question does not tell which sets are frequent."""

    name = "confidences"
    needs_subject = False

    def _size(self, work: Working) -> int:
        return max(2, min(sum(1 for table in work.trace.tables if len(table)), LARGEST_CHOSEN))

    def _choices(self, work: Working) -> list[Itemset]:
        return [self.itemset] if self.itemset else work.frequent(self._size(work))

    def prompt(self, work: Working) -> str:
        if self.itemset:
            return phrase("List every rule of {set}, each with its confidence.", set=work.name(self.itemset))
        message = deferred("Choose one itemset of L{k}. List every rule of it, each with its confidence.")
        return phrase(message, k=self._size(work))

    def how_to_type(self, work: Working) -> str:
        first, second = examples(work, 1)
        return phrase("for example {first} -> {second} = 1/8; {second} -> {first} = 0.25", first=first, second=second)

    def known(self, work: Working) -> list[str]:
        if self.itemset:
            return [_subset_counts(work, self.itemset)]
        needed = {left for itemset in self._choices(work) for left, _ in splits_of(itemset)} | {*self._choices(work)}
        return [named_counts(work, [itemset for itemset in work.itemsets if itemset in needed])]

    def solve(self, work: Working) -> Answer:
        return self.expected(work, {})

    def expected(self, work: Working, given: Answer) -> Answer:
        uses = Counter(whole_of(work, rule) for rule in given)
        chosen = max(self._choices(work), key=uses.__getitem__, default=())
        return {rule: work.divided(chosen, rule[0]) for rule in splits_of(chosen)}

    def read(self, work: Working, text: str) -> Answer:
        answer = {}
        for rule, value in ListReader(work.baskets).rules(text, may_fail=True).items():
            if value is None:
                raise Unreadable(phrase("Give each rule its confidence. {rule} has none.", rule=rule_name(work, rule)))
            answer[rule] = precise(value, work.divided(whole_of(work, rule), rule[0]))
        return answer

    def write(self, work: Working, answer: Answer) -> str:
        return "; ".join(f"{rule_name(work, rule)} = {worked(work, rule)}" for rule in answer) or no_entry(work)

    def effort(self, work: Working) -> int:
        return len(self.solve(work))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        wanted = self.expected(work, given)
        yield self._one_on_the_right(work, wanted)
        for way in misdivisions(work):
            yield Guess(way.mistake, {rule: way.value(rule) for rule in wanted}, way.explain)

    def reason(self, work: Working, part: Sides, given: Answer) -> str:
        wanted, whole = self.expected(work, given), whole_of(work, part)
        if part in wanted:
            missing = phrase("{rule} is missing.", rule=rule_name(work, part)) if given and part not in given else ""
            return phrases(missing, its_counts(work, part))
        if wanted and (self.itemset or whole in self._choices(work) or len(whole) != self._size(work)):
            return self._whether_split_of(work, part, whole_of(work, next(iter(wanted))))
        return phrase("{set} is not in L{k}.", set=work.name(whole), k=self._size(work))

    def idea(self, work: Working) -> str:
        return phrases(phrase("Put each smaller subset on the left in turn."), formula())


@dataclass(frozen=True)
class Strong(_OfOneSet, WhichPass):
    name = "strong"
    needs_subject = False

    def _rules(self, work: Working) -> list[Sides]:
        return [rule for rule in work.rules if self.itemset in ((), whole_of(work, rule))]

    def prompt(self, work: Working) -> str:
        if self.itemset:
            message = deferred("Which rules of {set} have a confidence {test}?")
        elif keeps_strong_rules(work.trace):
            message = deferred("Use every frequent itemset. List all the strong rules, which have a confidence {test}.")
        else:
            return phrases(how_rules_are_made(work.trace), phrase("List all the rules that the run keeps."))
        return phrase(message, set=work.name(self.itemset), test=confidence_test(work.trace))

    def known(self, work: Working) -> list[str]:
        return [_subset_counts(work, self.itemset) if self.itemset else named_counts(work, work.itemsets)]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return super().steps(trace) if self.itemset else (before_rules(trace), len(trace))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        yield from super().guesses(work, given)
        yield self._one_on_the_right(work, wanted := self.solve(work))
        if last := [rule for rule in wanted if whole_of(work, rule) in work.levels[-1]]:
            yield Guess(Mistake.LAST_LEVEL, listing(last), lambda rule: _smaller_too(work, whole_of(work, rule)))

    def reason(self, work: Working, part: Sides, given: Answer) -> str:
        if self.itemset not in ((), whole_of(work, part)):
            return self._whether_split_of(work, part, self.itemset)
        return verdict_on(work, part)
