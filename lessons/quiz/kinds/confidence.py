"""Questions on the confidence of rules that are named."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.verdicts import read_yes_or_no
from lessons.quiz.forms import (
    RulesQuestion,
    ShareQuestion,
    YesNoQuestion,
    counts_if_many,
    named_counts,
)
from lessons.quiz.mistakes import Guess, Mistake, value_guess
from lessons.quiz.question import refuse_subject
from lessons.quiz.subjects import AboutRule
from lessons.quiz.working import ONLY, Answer, Sides, Working, listing, splits_of
from tracer.base.language import Deferred, deferred, phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import exact_percent, percent
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.setup import RULE_MODES, confidence_test
from tracer.sentences.words import frequent_or_kept, strong_or_kept

MOST_LISTED = 8  # rules that `kept` lists in a lesson


def rule_name(work: Working, rule: Sides) -> str:
    return work.trace.notation.rule(*rule)


def whole_of(work: Working, rule: Sides) -> Itemset:
    return work.baskets.ordered(rule[0] + rule[1])


def worked(work: Working, rule: Sides) -> str:
    """The confidence with its fraction, as in `2/3 = 66.7%`. A learner's own wrong value has no fraction."""
    confidence = work.confidence(rule)
    said, both, left = percent(confidence, work.trace.settings.min_confidence), whole_of(work, rule), rule[0]
    is_own_fraction = work.count(left) and confidence == work.divided(both, left)
    return f"{work.count(both)}/{work.count(left)} = {said}" if is_own_fraction else said


def formula() -> str:
    return phrase("The confidence of X → Y is the count of X and Y together, divided by the count of X.")


def its_counts(work: Working, rule: Sides) -> str:
    return phrase(
        "For {rule}, divide the count of {whole} by the count of {left}. Those are {top} and {bottom}.",
        rule=rule_name(work, rule),
        whole=work.name(whole_of(work, rule)),
        left=work.name(rule[0]),
        top=work.count(whole_of(work, rule)),
        bottom=work.count(rule[0]),
    )


@dataclass(frozen=True)
class Misdivision:
    """A wrong way to divide for a confidence."""

    work: Working
    mistake: Mistake
    message: Deferred
    counts: Callable[[Sides], tuple[int, int]]  # the top and the bottom of its fraction

    def value(self, rule: Sides) -> Fraction:
        top, bottom = self.counts(rule)
        return Fraction(top, bottom or 1)

    def explain(self, rule: Sides) -> str:
        top, bottom = self.counts(rule)
        said = phrase(self.message, fraction=f"{top}/{bottom}", right=self.work.name(rule[1]))
        return phrases(said, its_counts(self.work, rule))


def misdivisions(work: Working) -> list[Misdivision]:
    def both(rule: Sides) -> int:
        return work.count(whole_of(work, rule))

    upside_down = deferred("{fraction} is upside down.")
    by_right = deferred("{fraction} divides by the count of {right}.")
    by_all = deferred("{fraction} divides by all baskets.")
    return [
        Misdivision(work, Mistake.UPSIDE_DOWN, upside_down, lambda rule: (work.count(rule[0]), both(rule))),
        Misdivision(work, Mistake.BY_CONSEQUENT, by_right, lambda rule: (both(rule), work.count(rule[1]))),
        Misdivision(work, Mistake.BY_ALL, by_all, lambda rule: (both(rule), len(work.baskets))),
    ]


def _test_of(work: Working, rule: Sides) -> str:
    if work.trace.settings.is_confident(work.confidence(rule)):
        message = deferred("The confidence of {rule} is {value}, which passes the test {test}.")
    else:
        message = deferred("The confidence of {rule} is {value}, which fails the test {test}.")
    return phrase(message, rule=rule_name(work, rule), value=worked(work, rule), test=confidence_test(work.trace))


def which_are_split(work: Working) -> str:
    if (mode := work.trace.settings.rules) == "none":
        return phrase("This run tests no rule.")
    return phrase(frequent_or_kept(work.trace, *RULE_MODES[mode]))


def verdict_on(work: Working, rule: Sides) -> str:
    whole = whole_of(work, rule)
    if whole not in work.itemsets:
        return phrase("{set} is not in L{k}, so it gives no rule.", set=work.name(whole), k=len(whole))
    if rule not in work.rules:
        return phrases(which_are_split(work), phrase("So {rule} is not tested.", rule=rule_name(work, rule)))
    return _test_of(work, rule)


def _on_the_threshold(work: Working, rule: Sides) -> str:
    return phrase(
        "The confidence of {rule} is exactly {minimum}. That is enough: the test is ≥, not >.",
        rule=rule_name(work, rule),
        minimum=exact_percent(work.trace.settings.min_confidence),
    )


@dataclass(frozen=True)
class Confidence(AboutRule, ShareQuestion):
    name, lesson, topic = "confidence", "rules", "rules"
    reads_baskets = True

    def prompt(self, work: Working) -> str:
        return phrase("What is the confidence of {rule}?", rule=rule_name(work, self.rule))

    def known(self, work: Working) -> list[str]:
        return counts_if_many(work, [self.rule[0], whole_of(work, self.rule)])

    def value(self, work: Working) -> Fraction:
        return work.divided(whole_of(work, self.rule), self.rule[0])

    def solution(self, work: Working) -> str:
        return worked(work, self.rule)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        for way in misdivisions(work):
            yield value_guess(way.mistake, way.value(self.rule), way.explain(self.rule))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return self.start(work)

    def idea(self, work: Working) -> str:
        return formula()

    def start(self, work: Working) -> str:
        return its_counts(work, self.rule)


@dataclass(frozen=True)
class RuleVerdict(AboutRule, YesNoQuestion):
    name, lesson, topic = "verdict", "rules", "rules"

    def prompt(self, work: Working) -> str:
        strong, kept = deferred("Is {rule} a strong rule?"), deferred("Does this run keep the rule {rule}?")
        return phrase(strong_or_kept(work.trace, strong, kept), rule=rule_name(work, self.rule))

    def known(self, work: Working) -> list[str]:
        return [named_counts(work, [self.rule[0], whole_of(work, self.rule)])]

    def value(self, work: Working) -> bool:
        tested = work.trace.tested_rule(*self.rule)
        return bool(tested and tested.kept)

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: read_yes_or_no(text, words="kept")}

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        if work.confidence(self.rule) == work.trace.settings.min_confidence:
            yield value_guess(Mistake.MORE_THAN, False, _on_the_threshold(work, self.rule))

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        return verdict_on(work, self.rule)

    def idea(self, work: Working) -> str:
        return phrases(
            which_are_split(work), phrase("Keep a rule if its confidence is {test}.", test=confidence_test(work.trace))
        )

    def start(self, work: Working) -> str:
        if work.trace.tested_rule(*self.rule):
            return its_counts(work, self.rule)
        return phrase("First ask whether {set} is split into this rule.", set=work.name(whole_of(work, self.rule)))


@dataclass(frozen=True)
class WhichPass(RulesQuestion):
    """Which of some rules pass the test."""

    def _rules(self, work: Working) -> list[Sides]:
        return work.rules

    def solve(self, work: Working) -> Answer:
        return listing(rule for rule in self._rules(work) if work.trace.settings.is_confident(work.confidence(rule)))

    def effort(self, work: Working) -> int:
        return len(self._rules(work))

    def is_guessable(self, work: Working, answer: Answer) -> bool:
        return len(answer) in (0, len(self._rules(work)))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        above = [rule for rule in self.solve(work) if work.confidence(rule) > work.trace.settings.min_confidence]
        yield Guess(Mistake.MORE_THAN, listing(above), lambda rule: _on_the_threshold(work, rule))

    def reason(self, work: Working, part: Sides, given: Answer) -> str:
        return verdict_on(work, part)

    def idea(self, work: Working) -> str:
        return phrases(formula(), phrase("Keep a rule if its confidence is {test}.", test=confidence_test(work.trace)))


@dataclass(frozen=True)
class KeptOfListed(WhichPass):
    """It prints the rules. A lesson may ask it, and sheets of format 1 did."""

    rules: tuple[Sides, ...]
    name, lesson = "kept", "rules"

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        refuse_subject(cls.name, subject)
        return cls(tuple(rule.sides for rule in trace.tested[:MOST_LISTED]))

    def _rules(self, work: Working) -> list[Sides]:
        return list(self.rules)

    def prompt(self, work: Working) -> str:
        rules = "; ".join(f"({number}) {rule_name(work, rule)}" for number, rule in enumerate(self.rules, 1))
        return phrase(
            "Which of these rules have a confidence {test}? {rules}", test=confidence_test(work.trace), rules=rules
        )

    def how_to_type(self, work: Working) -> str:
        return phrase("their numbers, or none")

    def known(self, work: Working) -> list[str]:
        values = ", ".join(f"({number}) {worked(work, rule)}" for number, rule in enumerate(self.rules, 1))
        return [phrase("Confidences: {values}", values=values)]

    def read(self, work: Working, text: str) -> Answer:
        return listing(ListReader(work.baskets).rules(text, self.rules))

    def is_guessable(self, work: Working, answer: Answer) -> bool:
        return True  # there are few ways to choose among so few rules

    def reason(self, work: Working, part: Sides, given: Answer) -> str:
        if part not in self.rules:
            return phrase("{rule} is not one of the listed rules.", rule=rule_name(work, part))
        return _test_of(work, part)


@dataclass(frozen=True)
class Weaker(AboutRule, RulesQuestion):
    """Which rules must fail, if a rule with a larger left side fails: pruning by confidence."""

    name, lesson = "weaker", "strong"

    def prompt(self, work: Working) -> str:
        return phrase(
            "Suppose that {rule} fails the test. Without counting, which other rules of {set} must fail too?",
            rule=rule_name(work, self.rule),
            set=work.name(whole_of(work, self.rule)),
        )

    def solve(self, work: Working) -> Answer:
        return listing(rule for rule in splits_of(whole_of(work, self.rule)) if set(rule[0]) < set(self.rule[0]))

    def reason(self, work: Working, part: Sides, given: Answer) -> str:
        if whole_of(work, part) != whole_of(work, self.rule):
            message = deferred("{rule} comes from another itemset.")
        elif part == self.rule:
            message = deferred("{rule} is the rule that failed. List only the others.")
        elif part in self.solve(work):
            message = deferred("{left} is a subset of {failed}, so its count is not lower. So {rule} must fail too.")
        else:
            message = deferred("{left} is not a subset of {failed}, so its count may be lower. So {rule} may pass.")
        return phrase(message, rule=rule_name(work, part), left=work.name(part[0]), failed=work.name(self.rule[0]))

    def idea(self, work: Working) -> str:
        return phrase("Move items from the left side to the right. The divisor can only grow or stay the same.")
