"""The mistakes that learners often make. Each kind of question knows the answer that they lead to."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from lessons.quiz.working import ONLY, Answer
from tracer.base.language import Deferred, deferred, phrase


class Mistake(Enum):
    """Each has its words, and the lesson that helps. The names are stored in a learner's progress."""

    ROUNDS_DOWN = deferred("rounds the share down"), "support"
    MORE_THAN = deferred("uses > for ≥"), "support"
    ANY_ITEM = deferred("counts baskets with any of the items"), "support"
    EXACT_BASKET = deferred("counts only baskets that are exactly the set"), "support"
    REPEATED_ITEM = deferred("counts a repeated item twice"), "support"
    COUNT_FOR_SHARE = deferred("writes the count in place of the support"), "support"
    WITH_EMPTY_SET = deferred("counts the empty set"), "explosion"
    NO_PREFIX = deferred("joins sets with no common prefix"), "join"
    EXTENDS = deferred("uses the extend join for the prefix join"), "joins"
    MISSES_PAIR = deferred("misses a pair"), "join"
    JOINS_CANDIDATES = deferred("joins from C(k-1), not L(k-1)"), "join"
    LISTS_TWICE = deferred("lists one set twice"), "join"
    PRUNES_EARLY = deferred("writes the candidates after pruning"), "join"
    SKIPS_PRUNING = deferred("skips pruning, or checks only the parents"), "prune"
    RARE_AS_PRUNED = deferred("calls a set pruned that only fails the count"), "prune"
    UPSIDE_DOWN = deferred("divides the wrong way for the confidence"), "rules"
    BY_CONSEQUENT = deferred("divides by the consequent's count"), "rules"
    BY_ALL = deferred("divides by all baskets"), "rules"
    LAST_LEVEL = deferred("takes rules from the last level only"), "rules"
    ONE_ON_THE_RIGHT = deferred("leaves out rules with several items on the right"), "rules"
    LIFT_UPSIDE_DOWN = deferred("divides the wrong way for the lift"), "lift"
    CONFIDENT = deferred("thinks that high confidence shows association"), "lift"
    CELL_FOR_TOTAL = deferred("uses one cell of a table as a side's count"), "measures"
    LONGEST = deferred("thinks that maximal means longest"), "closed"
    MIXES_CLOSED = deferred("confuses closed and maximal"), "closed"
    REACHED_AS_HELD = deferred("takes every candidate of a leaf that is reached as held"), "hash-tree"
    LEAF_AGAIN = deferred("counts a leaf again on a second visit"), "hash-tree"
    HASHES_EVERY_ITEM = deferred("hashes items that too few items follow"), "hash-tree"
    DISTINCT_PAIRS = deferred("adds a pair to its bucket only once"), "pcy"
    HASHES_FREQUENT = deferred("hashes only the pairs of frequent items"), "pcy"
    ONE_PCY_TEST = deferred("tests only a pair's items, or only its bucket"), "pcy"
    BUCKET_FOR_PAIR = deferred("takes a frequent bucket for a frequent pair"), "pcy"
    UNION = deferred("takes the union of two lists"), "eclat"
    ANCESTOR_COUNT = deferred("gives a prefix path the count of a node above the suffix"), "fp-growth"
    ON_EVERY_PATH = deferred("keeps only the items that are on every path"), "fp-growth"
    FLATTENS = deferred("writes a tree that branches as one path"), "fp-growth"
    KEEPS_INFREQUENT = deferred("keeps an item that is infrequent in the pattern base"), "fp-growth"
    MISSES_COMBINATION = deferred("misses combinations of a path's nodes"), "fp-growth"

    def __init__(self, words: Deferred, lesson: str) -> None:
        self._words, self.lesson = words, lesson

    @property
    def words(self) -> str:
        return phrase(self._words)


@dataclass(frozen=True)
class Guess:
    mistake: Mistake
    answer: Answer  # that the mistake leads to
    explain: Callable[[Any], str]  # what to say about one part in which that answer is wrong


def value_guess(mistake: Mistake, value: Any, said: str) -> Guess:
    """For a question whose answer is a single value."""
    return Guess(mistake, {ONLY: value}, lambda _: said)
