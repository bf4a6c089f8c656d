"""Exercises that can be solved by hand and are worth solving. A seed gives the same one on every machine."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, count, permutations
from random import Random
from typing import TypeVar

from lessons.quiz.kinds.pcy import has_pair_to_filter
from lessons.quiz.problem import TOPICS_OF, VARIATIONS, Problem, problem_of
from lessons.quiz.working import Sides
from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import deferred, phrase
from tracer.base.names import Itemset
from tracer.base.thresholds import Support, min_count
from tracer.data.baskets import Baskets
from tracer.data.contingency import Contingency
from tracer.data.settings import Settings
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.run import mine_levels
from tracer.views.apriori.given_level import trace_from

T = TypeVar("T")
Typed = Mapping[str, object]  # options of the run, as a teacher typed them
Shape = tuple[int, Support, float]  # baskets, minimum support, and the chance of each common item


@dataclass(frozen=True)
class Difficulty:
    items: str
    shapes: dict[int, list[tuple[int, int, float]]]  # under their minimum count, with the support in percent

    def shapes_in_turn(self, seed: int) -> list[Shape]:
        shapes = list(self.shapes.values())[seed % len(self.shapes)]
        return [(size, Fraction(percent, 100), chance) for size, percent, chance in shapes]


DIFFICULTIES = {
    "easy": Difficulty("ABCDE", {2: [(5, 40, 0.64), (8, 25, 0.5)], 3: [(6, 50, 0.82)], 4: [(8, 50, 0.84)]}),
    "medium": Difficulty("ABCDEF", {2: [(8, 25, 0.5)], 3: [(10, 30, 0.6)], 4: [(10, 40, 0.8)]}),
    "hard": Difficulty(
        "ABCDEF", {2: [(7, 25, 0.52), (9, 20, 0.46)], 3: [(8, 30, 0.68), (9, 25, 0.62)], 4: [(9, 35, 0.82)]}
    ),
}
CONFIDENCES = [Fraction(percent, 100) for percent in (60, 70, 75, 80)]
SIZES, MIN_COUNTS, HIGHEST_SHARE = range(5, 21), range(2, 7), Fraction(2, 3)  # where a teacher chooses the support
USUAL_SIZE = 10
MOST_DRAWS = 10_000  # of baskets for one exercise, before its options are refused
RARE, LARGEST_BASKET = 0.15, 4
SEEDS = 100_000  # that one is drawn from
MOST_REPEATS = 200  # repeated exercises in a row, before a batch gives up
MOST_PAIRS, MOST_TRIPLES, MOST_STRONG = 10, 7, 12  # candidates in C2 and in C3, and strong rules
OTHER_ITEMS, GIVEN_TRIPLES = "GHKMNP", 7  # of a level that is given without baskets


_PRACTICE_TITLES = {
    "easy": deferred("Practice, easy, seed {seed}"),
    "medium": deferred("Practice, medium, seed {seed}"),
    "hard": deferred("Practice, hard, seed {seed}"),
}


@dataclass(frozen=True)
class Exercise:
    difficulty: str
    seed: int
    problem: Problem
    topics: tuple[str, ...] = ()  # that were asked for; with these, the seed gives the same exercise again

    @property
    def title(self) -> str:
        return phrase(_PRACTICE_TITLES[self.difficulty], seed=str(self.seed))


def _choose(draw: Random, options: Sequence[T]) -> T:
    """Of all of `Random`'s methods, only `random` is promised to stay the same between versions of Python."""
    return options[int(draw.random() * len(options))]


def _shuffled(draw: Random, options: Iterable[T]) -> list[T]:
    return sorted(options, key=lambda _: draw.random())


def generate(seed: int, difficulty: str, topics: Collection[str] = (), options: Typed | None = None) -> Exercise:
    """Consecutive seeds take turns in the questions that have few possible answers, so that those vary in any batch."""
    draw, options = Random(seed * 10 + list(DIFFICULTIES).index(difficulty)), options or {}
    method = next((topic for topic in VARIATIONS if topic in topics), "apriori")  # for the replay and the solution
    chosen, is_positive = Settings(method=method).changed(options), seed // 2 % 2 == 1
    if chosen.max_size == 1 and method in VARIATIONS:
        raise TracerError(
            phrase("The questions on {method} need itemsets of two items. Leave out --max-size.", method=method)
        )
    is_fixed = "min_confidence" in options
    for written, support in _worthy_baskets(draw, seed, difficulty, chosen):
        if difficulty != "easy":  # one basket lists an item twice, as a real receipt may
            basket = _choose(draw, written)
            basket.append(_choose(draw, basket[:-1]))
        for confidence in [chosen.min_confidence] if is_fixed else _shuffled(draw, CONFIDENCES):
            trace = mine_levels(Baskets.of(written), replace(chosen, min_support=support, min_confidence=confidence))
            if "pcy" in topics and not has_pair_to_filter(trace):
                break
            if _has_rules_to_find(trace, is_fixed) and (rules := _rules_to_measure(trace, is_positive)):
                problem = problem_of(
                    trace, topics or TOPICS_OF[difficulty], _choose(draw, rules), given_level(draw), given_table(draw)
                )
                return Exercise(difficulty, seed, problem, tuple(topics))
    raise TracerError(
        phrase(
            "No exercise was found for these options. It needs a candidate that is pruned, one that is too rare, "
            "a frequent 3-itemset and a strong rule. For PCY, it also needs a pair that is filtered out. "
            "Change the options, or give your own baskets as DATA."
        )
    )


def _worthy_baskets(
    draw: Random, seed: int, difficulty: str, chosen: Settings
) -> Iterator[tuple[list[list[str]], Support]]:
    """Baskets that are worth solving, with their minimum support. Plain Apriori judges that, under any options."""
    level, joins_triples = DIFFICULTIES[difficulty], seed % 2 == 1
    shapes = _shapes_for(chosen.min_support) if chosen.min_support else level.shapes_in_turn(seed)
    common = 5 if joins_triples or difficulty != "easy" else 4  # items; this keeps level 2 to ten counts
    is_free = bool(chosen.min_support or chosen.order)  # with these, the seed does not say whether triples are joined
    for _ in range(MOST_DRAWS):
        size, support, chance = _choose(draw, shapes)
        written = _baskets(draw, level.items, common, size, chance)
        if _is_promising(written, min_count(support, size), None if is_free else joins_triples):
            trace = mine_levels(Baskets.of(written), Settings(support, rules="none", order=chosen.order))
            if _is_worth_solving(trace, len(trace.levels) == 4 if is_free else joins_triples):
                yield written, support


def _shapes_for(support: Support) -> list[Shape]:
    """The shapes that suit a support that the teacher chose. A small share needs more baskets than usual."""
    counts = {size: min_count(support, size) for size in SIZES if support <= size}
    sizes = [size for size, least in counts.items() if least in MIN_COUNTS and least <= size * HIGHEST_SHARE]
    if not sizes:
        raise TracerError(
            phrase(
                "With this minimum support, a few baskets have too many frequent itemsets or too few. "
                "Choose a count from 2 to 6 or a share from 6% to 60%, or give your own baskets as DATA."
            )
        )
    sizes = [size for size in sizes if size <= USUAL_SIZE] or sizes[:3]
    # The chance grows with the share, as it does in the usual shapes.
    return [(size, support, min(0.2 + 1.25 * counts[size] / size, 0.85)) for size in sizes]


def _has_rules_to_find(trace: AprioriTrace, is_confidence_fixed: bool) -> bool:
    """A run that tests no rule is asked for none. A teacher's own low confidence may keep many."""
    if not trace.tested:
        return True
    return len(trace.rules) > 0 if is_confidence_fixed else 1 < len(trace.rules) <= MOST_STRONG


def _baskets(draw: Random, items: str, common: int, size: int, chance: float) -> list[list[str]]:
    """Random baskets. The list is empty if some item is in no basket."""
    chances = {item: chance if place < common else RARE for place, item in enumerate(_shuffled(draw, items))}
    written: list[list[str]] = []
    while len(written) < size:
        basket = [item for item in items if draw.random() < chances[item]]
        if 2 <= len(basket) <= LARGEST_BASKET:
            written.append(basket)
    return written if len({item for basket in written for item in basket}) == len(items) else []


def _is_promising(written: list[list[str]], least: int, joins_triples: bool | None) -> bool:
    """Most draws fail on their frequent triples alone. To count those takes far less time than a run."""
    counts = Counter(triple for basket in written for triple in combinations(basket, 3))
    prefixes = [triple[:2] for triple, number in counts.items() if number >= least]
    return bool(prefixes) and joins_triples in (None, len(set(prefixes)) < len(prefixes))


def _is_worth_solving(trace: AprioriTrace, joins_triples: bool) -> bool:
    if len(trace.levels) != (4 if joins_triples else 3) or (joins_triples and trace.level(4).summary.counted):
        return False
    pairs, triples = trace.level(2).summary, trace.level(3).summary
    is_short = pairs.joined <= MOST_PAIRS and triples.joined <= MOST_TRIPLES
    if not (is_short and triples.pruned and triples.too_rare and triples.frequent):
        return False
    return trace.min_count in trace.itemsets.values() and any(
        len(itemset) < 3 for itemset, _ in trace.condensed("maximal")
    )


def _rules_to_measure(trace: AprioriTrace, is_positive: bool) -> list[Sides]:
    """Where the lift is below 1, a confident rule teaches most."""
    rules = [trace.counted_rule((left,), (right,)) for left, right in permutations(trace.baskets.items, 2)]
    rules = [rule for rule in rules if (rule.lift > 1 if is_positive else 0 < rule.lift < 1) and rule.confidence < 1]
    rules = [rule for rule in rules if min(rule.antecedent_count, rule.consequent_count) > 1]
    confident = [rule for rule in rules if rule.kept and not is_positive]
    return [rule.sides for rule in confident or rules]


def given_level(draw: Random) -> tuple[Itemset, ...]:
    """Triples of which one join survives the prune, and another does not."""
    while True:
        triples = {*combinations(sorted(_shuffled(draw, OTHER_ITEMS)[:4]), 3)}
        while len(triples) < GIVEN_TRIPLES:
            triples.add(_choose(draw, list(combinations(OTHER_ITEMS, 3))))
        if trace_from(triples, 3, "prefix").level(4).summary.pruned:
            return tuple(sorted(triples))


def given_table(draw: Random) -> Contingency:
    """A table of 100 baskets, whose cells are four different multiples of 5."""
    while True:
        both, x_only, y_only = (_choose(draw, range(5, 50, 5)) for _ in range(3))
        table = Contingency(both, x_only, y_only, 100 - both - x_only - y_only)
        if table.neither > 0 and len(set(table.cells)) == 4:
            return table


def _signature(baskets: Baskets) -> object:
    """Equal for baskets that differ only in the names of items and the order of baskets."""
    profiles = {item: sorted(len(basket) for basket in baskets if item in basket) for item in baskets.items}
    return str(sorted(sorted(profiles[item] for item in basket) for basket in baskets))


def batch(
    first_seed: int, difficulty: str, topics: Collection[str] = (), options: Typed | None = None
) -> Iterator[Exercise]:
    """The exercises of consecutive seeds, without any that repeats an earlier one up to renaming."""
    seen, latest = set(), first_seed
    for seed in count(first_seed):
        exercise = generate(seed, difficulty, topics, options)
        if (signature := _signature(exercise.problem.baskets)) not in seen:
            seen.add(signature)
            latest = seed
            yield exercise
        elif seed - latest > MOST_REPEATS:
            raise LimitReached(
                phrase(
                    "Only {found} different exercises were found at --difficulty {difficulty}. Lower --count.",
                    found=len(seen),
                    difficulty=difficulty,
                )
            )
