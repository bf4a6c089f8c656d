"""The record of a run: a sequence of events, made on demand from the engine's arrays."""

from bisect import bisect_right
from collections.abc import ItemsView, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tracer.baskets import Baskets
from tracer.candidates import TracedLevel
from tracer.condensed import Condensed
from tracer.engine.levels import Level
from tracer.engine.rules import Splits
from tracer.events import End, Event, Reason, Start, Stop
from tracer.lazy import OnDemand
from tracer.names import Item
from tracer.notation import Notation
from tracer.rulebook import Rulebook, Rules
from tracer.settings import Settings
from tracer.thresholds import Support, min_count
from tracer.writers import MOST_ROWS, export

if TYPE_CHECKING:
    from tracer.notebook import Embedded
    from tracer.why import Why


@dataclass(frozen=True)
class Phase:
    name: str  # start, join, prune, count, rank, summary, stop, rule or end
    k: int  # 0 outside the levels
    steps: range


class Trace(OnDemand[Event]):
    """`trace[i]` is the event of step i + 1."""

    def __init__(
        self,
        baskets: Baskets,
        settings: Settings,
        support: Support,
        levels: list[Level],
        splits: list[Splits],
        reason: Reason,
        overflow: int = 0,
    ) -> None:
        self.baskets, self.settings, self.reason = baskets, settings, reason
        self.support = support  # as given, or as chosen when the settings have none
        self.min_count = min_count(support, len(baskets))
        self.overflow = overflow  # at least this many steps did not fit
        self.levels: list[TracedLevel] = []
        self.phases = [Phase("start", 0, range(1, 2))]
        for arrays in levels:
            level = TracedLevel(arrays, baskets, len(self) + 1)
            self.levels.append(level)
            self.phases += [Phase(name, level.k, steps) for name, steps in level.steps.items() if steps]
        self.tested = Rulebook(splits, baskets, len(self) + 2)
        if self.tested:
            self.phases += [Phase("stop", 0, range(len(self) + 1, len(self) + 2)), Phase("rule", 0, self.tested.steps)]
        self.phases.append(Phase("end", 0, range(len(self) + 1, len(self) + 2)))

    def __len__(self) -> int:
        return self.phases[-1].steps[-1]

    def __repr__(self) -> str:
        return f"<Trace: {len(self):,} steps, {len(self.itemsets):,} itemsets, {self.tested.kept_count:,} rules>"

    @property
    def itemsets(self) -> "FrequentItemsets":
        return FrequentItemsets(self)

    @property
    def rules(self) -> Rules:
        """The kept rules."""
        return self.tested.kept

    @cached_property
    def condensed(self) -> Condensed:
        return Condensed(self)

    @property
    def closed(self) -> dict[frozenset[Item], int]:
        """The frequent itemsets that no superset equals in count. Raises `TracerError` where that is not known."""
        return self.condensed.counts("closed")

    @property
    def maximal(self) -> dict[frozenset[Item], int]:
        """The frequent itemsets that have no frequent superset. Raises `TracerError` where that is not known."""
        return self.condensed.counts("maximal")

    @property
    def negative_border(self) -> dict[frozenset[Item], int]:
        """The infrequent itemsets whose subsets are all frequent. Raises `TracerError` where that is not known."""
        return self.condensed.counts("border")

    def why(self, itemset: object, consequent: object = None) -> "Why":
        """The fate of an itemset (`"ABC"`, `["bread", "milk"]`) or a rule (`"BE -> C"`, or `"BE", "C"`)."""
        from tracer.why import ask

        return ask(self, itemset, consequent)

    def export(self, to: str = "text", title: str = "Apriori", rows: int = MOST_ROWS, table: str | None = None) -> str:
        """The trace in any format of `apriori-tracer solve`."""
        return "".join(export(self, to, title, rows, table))

    def replay(self, title: str = "Apriori", height: int = 640) -> "Embedded":
        """The replay, to be shown in a notebook."""
        from tracer.notebook import Embedded

        return Embedded(self.export("html", title), height)

    def itemsets_frame(self) -> Any:
        """The frequent itemsets as a pandas frame, with the columns of mlxtend's `apriori`."""
        from tracer.notebook import itemsets_frame

        return itemsets_frame(self)

    def rules_frame(self) -> Any:
        """The kept rules as a pandas frame, with the columns of mlxtend's `association_rules`."""
        from tracer.notebook import rules_frame

        return rules_frame(self)

    def _repr_html_(self) -> str:
        from tracer.solution import solution
        from tracer.writers.web.markup import embedded

        return embedded(solution(self, "Apriori", MOST_ROWS))

    @property
    def levels_end(self) -> int:
        """The step that says why no further level was run."""
        return self.tested.steps.start - 1 if self.tested else len(self)

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.baskets.items, self.baskets.number)

    def level(self, k: int) -> TracedLevel:
        return self.levels[k - 1]

    def at(self, step: int) -> Event:
        return self[step - 1]

    def phase_at(self, step: int) -> Phase:
        return self.phases[bisect_right(self.phases, step, key=lambda phase: phase.steps.start) - 1]

    def make(self, start: int, stop: int) -> list[Event]:
        events: list[Event] = []
        while (step := start + len(events) + 1) <= stop:
            phase = self.phase_at(step)
            first = phase.steps.start
            events += self._events(phase, step - first, min(stop + 1, phase.steps.stop) - first)
        return events

    def _events(self, phase: Phase, start: int, stop: int) -> list[Event]:
        step = phase.steps.start
        match phase.name:
            case "start":
                return [Start(step, len(self.baskets), len(self.baskets.items), self.min_count)]
            case "stop":
                return [Stop(step, self.reason)]
            case "rule":
                return [*self.tested[start:stop]]
            case "end":
                return [End(step, self.reason, len(self.itemsets), self.tested.kept_count)]
        return self.level(phase.k).events(phase.name, start, stop)


class FrequentItemsets(Mapping[frozenset[Item], int]):
    """The count of each frequent itemset, by size and then in item order."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def __len__(self) -> int:
        return sum(level.summary.frequent for level in self._trace.levels)

    def __iter__(self) -> Iterator[frozenset[Item]]:
        return (itemset for itemset, _ in self.items())

    def __getitem__(self, key: frozenset[Item]) -> int:
        trace = self._trace
        try:
            itemset = trace.baskets.ordered(key)
        except (KeyError, TypeError):
            raise KeyError(key) from None
        if not 0 < len(itemset) <= len(trace.levels) or (row := trace.level(len(itemset)).row(itemset)) is None:
            raise KeyError(key)
        return int(trace.level(len(itemset)).arrays.frequent.counts[row])

    def items(self) -> ItemsView[frozenset[Item], int]:
        return _CountedItemsets(self)

    def __repr__(self) -> str:
        return repr(dict(self.items())) if len(self) <= 100 else f"<{len(self):,} frequent itemsets>"


class _CountedItemsets(ItemsView[frozenset[Item], int]):
    _mapping: FrequentItemsets

    def __iter__(self) -> Iterator[tuple[frozenset[Item], int]]:
        for level in self._mapping._trace.levels:
            for itemset, count in level.counted_itemsets:
                yield frozenset(itemset), count
