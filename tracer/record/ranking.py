"""Rules with the strongest first: by lift, then by confidence, then by support. Or by one other measure."""

from typing import Self

import numpy as np

from tracer.base.arrays import ABSENT, Flags, Floats, Ints, joined, position
from tracer.base.lazy import BATCH, OnDemand
from tracer.base.progress import Progress, unwatched
from tracer.record.events import Rule
from tracer.record.rulebook import Rules

STRENGTH = ("lift", "confidence", "support")


class Ranking(OnDemand[Rule]):
    """Only the batches that are read get sorted. Rules that tie in every measure keep the order of the replay."""

    def __init__(self, rules: Rules, values: dict[str, Floats]) -> None:
        self.rules = rules  # in the order of the replay
        self.values = values  # of each measure, in the order of `rules`. A later measure only breaks ties
        self._batches: dict[int, Ints] = {}

    @classmethod
    def of(cls, rules: Rules, progress: Progress = unwatched) -> Self:
        return cls(rules, rules.measures(STRENGTH, progress))._begun()

    def by(self, name: str, progress: Progress = unwatched) -> "Ranking":
        """The same rules by this measure alone. Those for which it is undefined come last."""
        if (values := self.values.get(name)) is None:
            values = self.rules.measures([name], progress)[name]
            values[np.isnan(values)] = -np.inf
        return Ranking(self.rules, {name: values})._begun()

    def _begun(self) -> Self:
        if self:
            self._batch(0)  # every view begins with it
        return self

    def __len__(self) -> int:
        return len(self.rules)

    def make(self, start: int, stop: int) -> list[Rule]:
        places = joined([self._batch(first) for first in range(start - start % BATCH, stop, BATCH)])
        return self.rules.book.numbered(self.rules.numbers[places[start % BATCH :][: stop - start]])

    def where(self, stays: Flags) -> "Ranking":
        """`stays` has an entry for each of `rules`."""
        places = np.flatnonzero(stays)
        rules = Rules(self.rules.book, self.rules.numbers[places])
        return Ranking(rules, {name: values[places] for name, values in self.values.items()})

    def rank_of(self, rule: Rule) -> int:
        """How many come before the rule. It is ABSENT if the rule is not among them."""
        place = position(self.rules.numbers, rule.step - self.rules.book.steps.start)
        if place is None:
            return ABSENT
        is_tied, stronger = np.ones(len(self), bool), 0
        for values in self.values.values():
            stronger += int(np.count_nonzero(is_tied & (values > values[place])))
            is_tied &= values == values[place]
        return stronger + int(np.count_nonzero(is_tied[:place]))

    def strongest_of_each(self, groups: Ints) -> Ints:
        """Given the group of each of `rules`, the place there of each group's strongest rule, by group."""
        places = np.arange(len(self))
        for measure in self.values.values():
            values, best = measure[places], np.zeros(groups.max() + 1)
            np.maximum.at(best, groups, values)
            is_best = np.flatnonzero(values == best[groups])
            places, groups = places[is_best], groups[is_best]
        firsts: Ints = places[np.unique(groups, return_index=True)[1]]
        return firsts

    def _batch(self, first: int) -> Ints:
        """The places in `rules` of those that rank from `first` on."""
        if first not in self._batches:
            main, stop = next(iter(self.values.values())), min(first + BATCH, len(self))
            # Only the rules whose main measure lies between those of the batch's first and last rule are sorted.
            largest = np.partition(main, -stop)[-stop:]
            low, high = largest[0], np.partition(largest, -first - 1)[-first - 1]
            places = np.flatnonzero((main >= low) & (main <= high))
            order = np.lexsort([-values[places] for values in reversed(self.values.values())])
            self._batches[first] = places[order[first - np.count_nonzero(largest > high) :][:BATCH]]
        return self._batches[first]
