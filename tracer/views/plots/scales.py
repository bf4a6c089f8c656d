"""From numbers to places and colours, with round numbers on every axis and legend."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log10

import numpy as np

from tracer.base.arrays import Floats, Ints
from tracer.base.numerals import decimal
from tracer.base.text import Span

ROUND_STEPS = [Fraction(step, 10**power) for power in range(2, 11) for step in (50, 25, 20, 10)]
MOST_STEPS = 10
# A sign as well as a colour, for terminals and people that tell no colours apart.
BELOW_ONE = Span("▼", "cold")
HEATS = Span("+", "heat-1"), Span("○", "heat-2"), Span("●", "heat-3"), Span("◆", "heat-4")


@dataclass(frozen=True)
class Axis:
    """For shares. Its ticks are a whole number of cells apart, so each label stands exactly at its value."""

    low: Fraction
    step: Fraction
    steps: int
    gap: int  # cells from one tick to the next

    @property
    def length(self) -> int:
        return self.steps * self.gap

    def ticks(self) -> list[tuple[int, str]]:
        return [(i * self.gap, decimal((self.low + i * self.step) * 100, 8) + "%") for i in range(self.steps + 1)]

    def offsets(self, values: Floats) -> Floats:
        """In cells from the first tick."""
        return (values - float(self.low)) * float(self.gap / self.step)


def axis_for(values: Floats, length: int, least_gap: int) -> Axis:
    """The axis of at most that many cells that spreads the values widest."""
    low, high = (Fraction(f"{value:.12g}") for value in (values.min(), values.max()))
    if low == high:
        low, high = low / 2, min(high * Fraction(3, 2), Fraction(1))
    axes: list[Axis] = []
    for step in ROUND_STEPS:
        steps = ceil(high / step) - floor(low / step)
        if not axes or steps <= min(length // least_gap, MOST_STEPS):
            axes.append(Axis(floor(low / step) * step, step, steps, max(length // steps, 1)))
    # An axis needs two steps. Then the widest spread wins, with a small bonus for each step up to the fifth.
    return max(axes, key=lambda axis: (min(axis.steps, 2), axis.gap / axis.step * (16 + min(axis.steps, 5))))


class LiftScale:
    """Bands of lift. Each begins at about the same multiple of the one before, since a few lifts are often huge."""

    def __init__(self, lifts: Floats) -> None:
        low, high = float(lifts.min(where=lifts >= 1, initial=np.inf)), float(lifts.max())
        self._limits = _round_limits(low, high) if low <= high else []
        self._signs = [BELOW_ONE, *HEATS[len(HEATS) - len(self._limits) :]]

    def _bands(self, lifts: Floats) -> Ints:
        return np.searchsorted([float(limit) for limit in self._limits], lifts, "right")

    def signs(self, lifts: Floats) -> list[Span]:
        return [self._signs[band] for band in self._bands(lifts).tolist()]

    def legend(self, lifts: Floats) -> list[tuple[Span, str]]:
        """The bands that these lifts are in, the highest first."""
        labels = ["< 1", *(f"≥ {decimal(limit, 8)}" for limit in self._limits)]
        return [(self._signs[band], labels[band]) for band in np.unique(self._bands(lifts))[::-1].tolist()]


def _round_limits(low: float, high: float) -> list[Fraction]:
    limits = set()
    for start, stop in pairwise(np.geomspace(low, high, len(HEATS) + 1).tolist()):
        unit = Fraction(10) ** floor(log10(max((stop - start) / 2, 0.01)))
        limits.add(max(Fraction(start) // unit * unit, Fraction(1)))
    return sorted(limits)
