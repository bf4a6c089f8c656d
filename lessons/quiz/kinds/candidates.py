"""Questions on the join and the prune."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Self

from lessons.quiz.answers.lists import ListReader
from lessons.quiz.forms import SetsQuestion, examples, named_sets, no_entry
from lessons.quiz.item_order import Order, best_order
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.subjects import AboutLevel
from lessons.quiz.working import Answer, Working, listing
from tracer.base.language import deferred, phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import listed, with_commas
from tracer.data.notation import label
from tracer.record.apriori.candidates import subsets_of
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.apriori.method import how_joined
from tracer.views.apriori.given_level import trace_from
from tracer.views.apriori.typed_level import read_level


def _phase_steps(trace: AprioriTrace, k: int, phase: str) -> tuple[int, int]:
    if k > len(trace.levels):
        return trace.levels_end - 1, trace.levels_end
    steps = trace.level(k).steps[phase]
    return steps.start - 1, steps.stop - 1


@dataclass(frozen=True)
class JoinLevel(AboutLevel, SetsQuestion):
    """Each set of an answer has the ways in which it was written. Those show the learner's order, and any repeat."""

    name, lesson = "join", "join"
    first_level, levels_beyond = 2, 1

    def prompt(self, work: Working) -> str:
        if self.k == 2:
            return phrase("Join L1. Which candidates make up C2?")
        if work.trace.settings.join == "extend":
            message = deferred("Extend L{before} by the items of L1. Which candidates make up C{k}, before pruning?")
        else:
            message = deferred("Join L{before}. Which candidates make up C{k}, before pruning?")
        return phrase(message, before=self.k - 1, k=self.k)

    def known(self, work: Working) -> list[str]:
        levels = {1, self.k - 1} if work.trace.settings.join == "extend" else {self.k - 1}
        return [named_sets(work, f"L{k}", work.frequent(k)) for k in sorted(levels)]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return _phase_steps(trace, self.k, "join")

    def solve(self, work: Working) -> Answer:
        return _once_each(work.join(work.frequent(self.k - 1)))

    def read(self, work: Working, text: str) -> Answer:
        answer: Answer = {}
        for written in ListReader(work.baskets).sets(text, self.k):
            answer.setdefault(work.baskets.ordered(written), []).append(written)
        return answer

    def worth(self, given: list[Itemset], wanted: list[Itemset]) -> Fraction:
        return Fraction(1) if len(given) == len(wanted) else Fraction(1, 2)

    def expected(self, work: Working, given: Answer) -> Answer:
        order = self._other_order(work, given)
        return self._in_order(work, order) if order else self.solve(work)

    def _other_order(self, work: Working, given: Answer) -> Order | None:
        """The item order that the learner seems to have joined in, if it is not the run's."""
        usual = self.solve(work)
        if work.trace.settings.join != "prefix" or self.k < 3 or given.keys() == usual.keys():
            return None
        shown = given or work.given.get((self.name, self.k - 1), {})  # "none" shows no order, but the join before does
        written = [ways[0] for ways in shown.values()]
        looks_usual = all(itemset in shown for itemset in written)
        if looks_usual and given.keys() in (set(), {itemset for itemset in usual if not work.missing(itemset)}):
            return None
        if not (order := best_order(work.frequent(self.k - 1), given, written)):
            return None
        share = self.share_right(given, self._in_order(work, order))
        return order if share == 1 or (share > self.share_right(given, usual) and not looks_usual) else None

    def _in_order(self, work: Working, order: Order) -> Answer:
        joined = work.join(work.frequent(self.k - 1), order=order)
        return {work.baskets.ordered(itemset): [itemset] for itemset in joined}

    def remark(self, work: Working, given: Answer) -> str:
        if not (order := self._other_order(work, given)):
            return ""
        return phrase(
            "That is the join for another item order, such as {order}.", order=with_commas(list(map(label, order)))
        )

    def effort(self, work: Working) -> int:
        return len(work.frequent(self.k - 1))

    def is_guessable(self, work: Working, answer: Answer) -> bool:
        return not answer or (len(answer) == len(list(combinations(work.baskets.items, 2))) and self.k == 2)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        wanted, before = self.expected(work, given), self.k - 1
        level = work.frequent(before)

        def guess(mistake: Mistake, itemsets: list[Itemset], message: str) -> Guess:
            return self._guess(work, given, mistake, _once_each(itemsets), phrase(message, k=self.k, before=before))

        survivors = [itemset for itemset in wanted if not work.missing(itemset)]
        if survivors:
            yield guess(
                Mistake.PRUNES_EARLY, survivors, deferred("That is C{k} after pruning. List it before pruning.")
            )
        if work.trace.settings.join == "prefix" and self.k > 2:
            unions = work.in_order({work.baskets.ordered(a + b) for a, b in combinations(level, 2)})
            message = deferred("Two sets join only if they agree on all but their last item.")
            yield guess(Mistake.NO_PREFIX, [union for union in unions if len(union) == self.k], message)
            message = deferred("That is what the extend join makes. This question asks for the prefix join.")
            yield guess(Mistake.EXTENDS, work.join(level, "extend"), message)
        message = deferred("That is the join of C{before}. Join only the sets of L{before}.")
        yield guess(Mistake.JOINS_CANDIDATES, work.join(work.candidates(before)), message)
        if given.keys() == wanted.keys():
            yield Guess(Mistake.LISTS_TWICE, given, lambda part: self.reason(work, part, given))
        elif given and given.keys() < wanted.keys() and given.keys() != set(survivors):
            missed = phrase("{n} pair was missed.", "{n} pairs were missed.", n=len(wanted) - len(given))
            yield self._guess(work, given, Mistake.MISSES_PAIR, given, missed)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        wanted, order = self.expected(work, given), self._other_order(work, given)
        if part in wanted and len(given.get(part, ())) > 1:
            return phrase("{set} is listed more than once. The order of items does not matter.", set=work.name(part))
        if order and set(part) <= set(order):
            part = tuple(sorted(part, key=order.index))
        return self.wrong_size(work, part) or why_joined(work, part)

    def idea(self, work: Working) -> str:
        return how_joined(work.trace, self.k)


def _once_each(itemsets: list[Itemset]) -> Answer:
    return {itemset: [itemset] for itemset in itemsets}


def why_joined(work: Working, itemset: Itemset) -> str:
    """Which parents make the set, or which of them is absent. Its items stand in the order of the join."""
    k, name = len(itemset) - 1, work.name(itemset)
    parents = [itemset[:-1], itemset[:-2] + itemset[-1:]]
    if work.trace.settings.join == "extend":
        pairs = [[subset, tuple(item for item in itemset if item not in subset)] for subset in subsets_of(itemset)]
        if not (made := [pair for pair in pairs if all(each in work.frequent(len(each)) for each in pair)]):
            return phrase("No set of L{k} and item of L1 together make {set}.", k=k, set=name)
        parents = made[0]
    absent = [parent for parent in parents if work.baskets.ordered(parent) not in work.frequent(len(parent))]
    left, right = map(work.name, parents)
    if not absent:
        return phrase("{left} and {right} join into {set}.", left=left, right=right, set=name)
    message = deferred("{set} would come from {left} and {right}, but {absent} is not in L{k}.")
    return phrase(message, set=name, left=left, right=right, absent=work.name(absent[0]), k=k)


def why_pruned(work: Working, itemset: Itemset) -> str:
    name, k = work.name(itemset), len(itemset) - 1
    if missing := work.missing(itemset):
        message = deferred("{set} is pruned, because its subset {subset} is not in L{k}.")
        return phrase(message, set=name, subset=work.name(missing[0]), k=k)
    subsets = listed(list(map(work.name, subsets_of(itemset))))
    return phrase("{set} is not pruned, because {subsets} are all in L{k}.", set=name, subsets=subsets, k=k)


def check_all_subsets() -> str:
    return phrase("Check every subset, and not only the two that were joined.")


def must_be_counted(work: Working, itemset: Itemset) -> str:
    said = phrase("It must be counted. Only its count of {n} shows that it is infrequent.", n=work.true_count(itemset))
    return phrases(why_pruned(work, itemset), said)


@dataclass(frozen=True)
class PruneLevel(AboutLevel, SetsQuestion):
    """Each set of an answer has the missing subsets that were named for it."""

    name, lesson = "prune", "prune"
    first_level = 3

    def prompt(self, work: Working) -> str:
        return phrase("Which candidates of C{k} are pruned? For each, name one missing subset.", k=self.k)

    def how_to_type(self, work: Working) -> str:
        itemset, subset = examples(work, self.k)[1], examples(work, self.k - 1)[1]
        return phrase("for example {set} ({subset}); or none", set=itemset, subset=subset)

    def known(self, work: Working) -> list[str]:
        before = named_sets(work, f"L{self.k - 1}", work.frequent(self.k - 1))
        return [before, named_sets(work, f"C{self.k}", work.candidates(self.k))]

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return _phase_steps(trace, self.k, "prune")

    def solve(self, work: Working) -> Answer:
        return {itemset: missing for itemset in work.candidates(self.k) if (missing := work.missing(itemset))}

    def read(self, work: Working, text: str) -> Answer:
        return ListReader(work.baskets).pruned(text, self.k)

    def write(self, work: Working, answer: Answer) -> str:
        parts = (f"{work.name(x)} ({', '.join(map(work.name, missing))})" for x, missing in answer.items())
        return ", ".join(parts) or no_entry(work)

    def worth(self, given: list[Itemset], wanted: list[Itemset]) -> Fraction:
        """Half is for the set, and half for its reason."""
        return Fraction(1) if given == wanted or (given and set(given) <= set(wanted)) else Fraction(1, 2)

    def effort(self, work: Working) -> int:
        return len(work.candidates(self.k))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        yield Guess(Mistake.SKIPS_PRUNING, {}, lambda part: phrases(why_pruned(work, part), check_all_subsets()))
        rare = [x for x in work.candidates(self.k) if work.true_count(x) < work.min_count and not work.missing(x)]
        answer = self.solve(work) | {itemset: given.get(itemset, []) for itemset in rare}
        yield Guess(Mistake.RARE_AS_PRUNED, answer, lambda part: must_be_counted(work, part))

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        name, before = work.name(part), self.k - 1
        if part not in work.candidates(self.k):
            return phrase("{set} is not in C{k}, so it cannot be pruned.", set=name, k=self.k)
        if part not in given or not work.missing(part):
            return why_pruned(work, part)
        if not (named := [subset for subset in given[part] if subset not in work.missing(part)]):
            return phrase("{set} is pruned, but by which subset? Name it in brackets after the set.", set=name)
        if named[0] in subsets_of(part):
            message = deferred("{set} is pruned, but not because of {subset}, which is in L{k}.")
        else:
            message = deferred("{set} is pruned, but {subset} is not one of its subsets of size {k}.")
        return phrase(message, set=name, subset=work.name(named[0]), k=before)

    def idea(self, work: Working) -> str:
        message = deferred("List each candidate's subsets of size {k}. If even one is not in L{k}, it is pruned.")
        return phrase(message, k=self.k - 1)


@dataclass(frozen=True)
class FromGivenLevel(SetsQuestion):
    """A join and a prune from a level that is given without baskets. It is solved on a run made for that level."""

    level: tuple[Itemset, ...]
    name, lesson, topic = "candidates", "prune", "candidates"
    rests_on_counts = False

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        return cls(tuple(map(tuple, read_level(subject))))

    @property
    def size(self) -> int:
        return len(self.level[0]) + 1

    @cached_property
    def _own(self) -> Working:
        return Working(trace_from(self.level, self.size - 1, "prefix"))

    def sets(self) -> str:
        return ", ".join(map(self._own.name, self._own.frequent(self.size - 1)))

    def prompt(self, work: Working) -> str:
        return phrase(
            "In other data, L{before} is {sets}. Join it and prune. Which candidates remain in C{k}?",
            before=self.size - 1,
            sets=self.sets(),
            k=self.size,
        )

    def how_to_type(self, work: Working) -> str:
        return super().how_to_type(self._own)

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, 1

    def part_name(self, work: Working, part: Itemset) -> str:
        return self._own.name(part)

    def solve(self, work: Working) -> Answer:
        return listing(self._own.survivors(self.size))

    def read(self, work: Working, text: str) -> Answer:
        return super().read(self._own, text)

    def write(self, work: Working, answer: Answer) -> str:
        return super().write(self._own, answer)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        own = self._own
        joined = listing(own.candidates(self.size))
        yield Guess(Mistake.SKIPS_PRUNING, joined, lambda part: phrases(why_pruned(own, part), check_all_subsets()))

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        own = self._own
        pruned = why_pruned(own, part) if part in own.candidates(self.size) else ""
        return self.wrong_size(own, part) or phrases(why_joined(own, part), pruned)

    def idea(self, work: Working) -> str:
        prune = phrase("Then drop each candidate that has a subset which is not in L{k}.", k=self.size - 1)
        return phrases(how_joined(self._own.trace, self.size), prune)
