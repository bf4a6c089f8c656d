"""The trace of a run of Apriori."""

from collections.abc import Sequence
from typing import ClassVar, cast

from tracer.base.lazy import Lazy, chained
from tracer.base.thresholds import Support
from tracer.engine.apriori import Level, Variation
from tracer.engine.rules import Splits
from tracer.record.apriori.candidates import Candidate, Fate, TracedLevel
from tracer.record.apriori.events import AprioriEvent
from tracer.record.condensed import Standing
from tracer.record.events import Event, Reason
from tracer.record.result import Counted, Gap
from tracer.record.trace import FIRST_OWN_STEP, Cost, MethodTrace, Phase


class AprioriTrace(MethodTrace):
    variation_type: ClassVar[type[Variation]] = Variation  # what the engine's loop runs with

    def __init__(
        self,
        variation: Variation,
        support: Support,
        levels: list[Level],
        splits: list[Splits],
        reason: Reason,
        overflow: int = 0,
    ) -> None:
        self.variation, baskets, settings = variation, variation.baskets, variation.settings
        self.levels: list[TracedLevel] = []
        for level in levels:
            first_step = self.levels[-1].summary.step + 1 if self.levels else FIRST_OWN_STEP
            self.levels.append(self._traced(level, first_step))
        phases = [Phase(name, level.k, steps) for level in self.levels for name, steps in level.steps.items() if steps]
        tables, gap = [level.frequent for level in levels], _gap(self.levels, reason)
        super().__init__(
            baskets, settings, support, tables, splits, own_phases=phases, reason=reason, gap=gap, overflow=overflow
        )

    def _traced(self, level: Level, first_step: int) -> TracedLevel:
        return TracedLevel(level, self.variation.baskets, first_step)

    @property
    def scans(self) -> int:
        """How many times the baskets were read."""
        return sum(1 for level in self.levels if level.summary.counted and level.reads_baskets)

    @property
    def candidates_counted(self) -> int:
        return sum(level.summary.counted for level in self.levels)

    @property
    def larger_counted(self) -> int:
        """How many candidates of two or more items were counted."""
        return sum(level.summary.counted for level in self.levels[1:])

    @property
    def cost(self) -> Cost:
        return Cost(self.scans, self.candidates_counted, len(self.baskets) * self.larger_counted)

    @property
    def removed_as(self) -> list[Fate]:
        """The fates that a candidate can meet before it is counted."""
        return [Fate.PRUNED]

    def level(self, k: int) -> TracedLevel:
        return self.levels[k - 1]

    def at(self, step: int) -> AprioriEvent:
        return cast(AprioriEvent, super().at(step))

    def own_events(self, phase: Phase, start: int, stop: int) -> list[Event]:
        return self.level(phase.k).events(phase.name, start, stop)

    def figures(self, k: int) -> dict[str, int]:
        summary = self.level(k).summary
        return {"joined": summary.joined, "pruned": summary.pruned, "counted": summary.counted}

    def negative_border(self) -> Sequence[Counted]:
        """A candidate is pruned unless all its subsets are frequent, so the border is the other infrequent ones."""

        def counted(found: Candidate) -> Counted:
            """The run has no count for a pair that was filtered out."""
            return found.itemset, len(self.baskets.holders(found.itemset)) if found.count is None else found.count

        border = chained([level.among(level.infrequent(self.min_count)) for level in self.levels])
        return Lazy(len(border), lambda start, stop: list(map(counted, border[start:stop])))

    def standing_of(self, candidate: Candidate) -> list[Standing]:
        """Whether it is closed, maximal or on the negative border. Empty where that is not known."""
        if self.gap:
            return []
        if candidate.fate != Fate.FREQUENT:
            return ["border"] if candidate.fate in (Fate.TOO_RARE, Fate.FILTERED) else []
        row = self.row(candidate.itemset)
        return [standing for standing, flags in self.standings[len(candidate.itemset) - 1].items() if flags[row]]


def _gap(levels: list[TracedLevel], reason: Reason) -> Gap | None:
    if reason == "too_large":
        return "step_limit"
    if any(level.summary.cut for level in levels):
        return "top_k"
    if reason == "max_size" and levels[-1].arrays.frequent.sibling_pairs.total:
        return "max_size"
    return None
