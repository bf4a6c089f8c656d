"""The tested rules of a trace, and lists of some of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from tracer.base.arrays import ABSENT, CHUNK, Flags, Floats, Ints, Ragged, joined
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.lazy import OnDemand
from tracer.base.names import Item, Itemset, quoted
from tracer.base.numerals import listed
from tracer.base.progress import Progress, unwatched
from tracer.data.baskets import Baskets
from tracer.data.measures import MEASURES
from tracer.engine.itemsets import Itemsets
from tracer.engine.rules import Splits
from tracer.record.events import Rule


@dataclass(frozen=True)
class Part:
    """Out of a list of rules, those that come from one level. Each array has one entry for each of them."""

    table: Itemsets
    places: Ints  # in the list
    rows: Ints  # in the table
    masks: Ints  # of the consequents, as `tracer.engine.rules` draws them
    kept: Flags

    @property
    def items(self) -> Ints:
        return self.table.items(self.rows)

    @property
    def counts(self) -> tuple[Ints, Ints, Ints]:
        """The counts of the whole itemset, the antecedent and the consequent."""
        table, rows, masks = self.table, self.rows, self.masks
        antecedents = masks ^ (2**table.k - 1)
        return table.counts[rows], table.counts_without(rows, masks), table.counts_without(rows, antecedents)


class Rulebook(OnDemand[Rule]):
    """Every tested rule, in the order of the replay. A rule's number is its place here."""

    def __init__(self, levels: list[Splits], baskets: Baskets, first_step: int) -> None:
        self.levels, self.baskets = levels, baskets
        self.by_level = Ragged(np.array([level.rules.total for level in levels], np.int64))
        self.steps = range(first_step, first_step + self.by_level.total)
        self.kept_count = sum(int(np.count_nonzero(level.kept)) for level in levels)

    def __len__(self) -> int:
        return self.by_level.total

    def make(self, start: int, stop: int) -> list[Rule]:
        return self.numbered(np.arange(start, stop))

    @cached_property
    def kept(self) -> "Rules":
        starts = self.by_level.starts
        return Rules(self, joined([np.flatnonzero(level.kept) + starts[i] for i, level in enumerate(self.levels)]))

    def of_itemset(self, k: int, row: int) -> tuple[int, Ints, Flags]:
        """The rules tested on one row of L(k): the number of the first, and each one's consequent and verdict."""
        if not 2 <= k < len(self.levels) + 2:
            return 0, joined([]), np.zeros(0, bool)
        level = self.levels[k - 2]
        first, stop = level.rules.starts[row : row + 2].tolist()
        return first + int(self.by_level.starts[k - 2]), level.consequents[first:stop], level.kept[first:stop]

    def best_confidence(self) -> Fraction:
        """Moving items to the consequent never raises the confidence, so the best rule has only one item there."""
        best = []
        for level in self.levels:
            rows = np.flatnonzero(level.rules.sizes)
            counts = level.table.counts[rows]
            antecedents = level.table.of_size(level.table.k - 1).counts[level.table.subsets[:, rows]].min(axis=0)
            place = (counts / antecedents).argmax()
            best.append(Fraction(int(counts[place]), int(antecedents[place])))
        return max(best)

    def numbered(self, numbers: Ints) -> list[Rule]:
        """The rules with these numbers, in the same order."""
        rules: dict[int, Rule] = {}
        size = len(self.baskets)
        for part in self.parts(numbers):
            columns = (part.places, numbers[part.places] + self.steps.start, part.masks, *part.counts, part.kept)
            for itemset, place, step, mask, count, left, right, verdict in zip(
                self.baskets.itemsets(part.items), *(column.tolist() for column in columns), strict=True
            ):
                rules[place] = Rule(step, *_sides(itemset, mask), count, left, right, size, verdict)
        return [rules[place] for place in range(len(numbers))]

    def parts(self, numbers: Ints) -> Iterator[Part]:
        """The rules with these numbers as arrays, a chunk and a level at a time."""
        for start in range(0, len(numbers), CHUNK):
            levels, within = self.by_level.locate(numbers[start : start + CHUNK])
            for index in np.flatnonzero(np.bincount(levels)).tolist():
                level, places = self.levels[index], np.flatnonzero(levels == index)
                rules = within[places]
                rows, _ = level.rules.locate(rules)
                yield Part(
                    level.table, start + places, rows, level.consequents[rules].astype(np.intp), level.kept[rules]
                )


class Rules(OnDemand[Rule]):
    """Some of the tested rules, in any order."""

    def __init__(self, book: Rulebook, numbers: Ints) -> None:
        self.book, self.numbers = book, numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def make(self, start: int, stop: int) -> list[Rule]:
        return self.book.numbered(self.numbers[start:stop])

    def measures(self, names: Sequence[str], progress: Progress = unwatched) -> dict[str, Floats]:
        """Those measures of each rule: inf where one is infinite, and NaN where it is undefined."""
        values = {name: np.empty(len(self)) for name in names}
        for part in self.book.parts(self.numbers):
            progress(phrase("Measuring the rules"), int(part.places[0]) / len(self))
            counts = [each.astype(float) for each in part.counts]
            for name in names:
                top, bottom = MEASURES[name](*counts, len(self.book.baskets))
                with np.errstate(divide="ignore", invalid="ignore"):
                    values[name][part.places] = top / bottom
        return values

    def sorted_by(self, measure: str) -> "Rules":
        """The highest first, and those whose measure is undefined last. Rules that tie keep their order."""
        if measure not in MEASURES:
            names = listed(list(MEASURES), "or")
            raise TracerError(phrase("There is no measure {name}. Choose {names}.", name=quoted(measure), names=names))
        return Rules(self.book, self.numbers[np.argsort(-self.measures([measure])[measure], kind="stable")])

    def with_item(self, item: Item) -> "Rules":
        """Those that have the item on either side."""
        return Rules(self.book, self.numbers[self.have(item)])

    def have(self, item: Item) -> Flags:
        """Whether each has the item on either side."""
        number, has = self.book.baskets.number.get(item, ABSENT), np.zeros(len(self), bool)
        for part in self.book.parts(self.numbers):
            has[part.places] = part.table.holds(number)[part.rows]
        return has

    def recommend(self, basket: Iterable[Item]) -> dict[Item, Rule]:
        """What the rules suggest adding to a basket, each item by its most confident rule, the most confident first."""
        baskets = self.book.baskets
        holds, applies = np.zeros(len(baskets.items), bool), np.zeros(len(self), bool)
        holds[[baskets.number[item] for item in basket if item in baskets.number]] = True
        for part in self.book.parts(self.numbers):
            lacking = ~holds[part.items] @ (1 << np.arange(part.table.k))  # a mask of the items not in the basket
            # X → Y is at least as confident as X → YZ, so the best rule for an item has it alone on the right.
            applies[part.places] = (lacking == part.masks) & (np.bitwise_count(part.masks) == 1)
        best: dict[Item, Rule] = {}
        for rule in Rules(self.book, self.numbers[applies]).sorted_by("support").sorted_by("confidence"):
            best.setdefault(rule.consequent[0], rule)
        return best

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self):,} rules>"


def _sides(itemset: Itemset, mask: int) -> tuple[Itemset, Itemset]:
    """The antecedent and the consequent."""
    stays, moves = _selectors(len(itemset), mask)
    return tuple(compress(itemset, stays)), tuple(compress(itemset, moves))


@lru_cache(4096)
def _selectors(k: int, mask: int) -> tuple[list[bool], list[bool]]:
    moves = [bool(mask >> j & 1) for j in range(k)]
    return [not moved for moved in moves], moves
