"""The steps of a trace. `step` counts from 1, and an itemset is a tuple in item order."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from tracer.measures import MEASURES
from tracer.names import Itemset

# Why no further level was run.
Reason = Literal["none_frequent", "nothing_to_join", "max_size", "too_large", "too_many_rules"]


@dataclass(frozen=True, slots=True)
class Start:
    event: ClassVar[str] = "start"
    step: int
    baskets: int
    items: int
    min_count: int


@dataclass(frozen=True, slots=True)
class Join:
    event: ClassVar[str] = "join"
    step: int
    k: int
    itemset: Itemset
    left: Itemset
    right: Itemset
    duplicate: bool


@dataclass(frozen=True, slots=True)
class NothingToPrune:
    """The only subsets of a pair are its parents, so level 2 has this one step in place of its prunes."""

    event: ClassVar[str] = "nothing_to_prune"
    step: int
    k: int


@dataclass(frozen=True, slots=True)
class Prune:
    event: ClassVar[str] = "prune"
    step: int
    k: int
    itemset: Itemset
    missing: tuple[Itemset, ...]
    kept: bool


@dataclass(frozen=True, slots=True)
class Count:
    """`kept` says that the count meets the minimum support. Under top K a `Rank` follows."""

    event: ClassVar[str] = "count"
    step: int
    k: int
    itemset: Itemset
    count: int
    kept: bool


@dataclass(frozen=True, slots=True)
class Rank:
    """`tie_cut` says that this count has itemsets on both sides of the cut, so item order decided."""

    event: ClassVar[str] = "rank"
    step: int
    k: int
    itemset: Itemset
    count: int
    rank: int
    kept: bool
    tie_cut: bool


@dataclass(frozen=True, slots=True)
class Summary:
    """A finished level. `joined` counts distinct candidates."""

    event: ClassVar[str] = "summary"
    step: int
    k: int
    duplicates: int
    joined: int
    pruned: int
    counted: int
    too_rare: int
    cut: int
    frequent: int


@dataclass(frozen=True, slots=True)
class Stop:
    """The levels are done, and the rules come next."""

    event: ClassVar[str] = "stop"
    step: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class Rule:
    event: ClassVar[str] = "rule"
    step: int
    antecedent: Itemset
    consequent: Itemset
    count: int
    antecedent_count: int
    consequent_count: int
    baskets: int
    kept: bool

    @property
    def sides(self) -> tuple[Itemset, Itemset]:
        return self.antecedent, self.consequent

    def measure(self, name: str) -> Fraction | float:
        """One of `tracer.measures.MEASURES`. Only conviction can be infinite, and only then is it a float."""
        top, bottom = MEASURES[name](self.count, self.antecedent_count, self.consequent_count, self.baskets)
        return Fraction(top, bottom) if bottom else math.inf

    @property
    def support(self) -> Fraction:
        return Fraction(self.measure("support"))

    @property
    def confidence(self) -> Fraction:
        return Fraction(self.measure("confidence"))

    @property
    def lift(self) -> Fraction:
        return Fraction(self.measure("lift"))

    @property
    def leverage(self) -> Fraction:
        return Fraction(self.measure("leverage"))

    @property
    def conviction(self) -> Fraction | float:
        return self.measure("conviction")

    @property
    def kulczynski(self) -> Fraction:
        return Fraction(self.measure("kulczynski"))


@dataclass(frozen=True, slots=True)
class End:
    event: ClassVar[str] = "end"
    step: int
    reason: Reason
    itemsets: int
    rules: int


Event = Start | Join | NothingToPrune | Prune | Count | Rank | Summary | Stop | Rule | End
