"""The kept rules as a scatter plot: support across, confidence up, and lift as colour."""

from collections.abc import Iterator

import numpy as np
from rich.cells import cell_len

from tracer.base.arrays import CHUNK, Floats, Ints, joined
from tracer.base.language import deferred, phrase
from tracer.base.text import Span, line, restyled
from tracer.document.diagram import Diagram, Edge, Node
from tracer.record.events import Rule
from tracer.record.ranking import Ranking
from tracer.record.result import Result
from tracer.sentences.words import strong_or_kept
from tracer.views.plots.scales import LiftScale, axis_for

LEAST_LEGEND, BEFORE_LEGEND = 10, 5  # columns
TOP = 1  # the row of the highest tick, below the name of the axis
INSET = 2  # columns between the upright axis and the first tick, so that no point lies on the axis


class Scatter:
    """Rules that fall together are one point, with the place and the colour of the strongest of them."""

    def __init__(self, result: Result, ranking: Ranking, columns: int, rows: int, is_picture: bool = False) -> None:
        """The ranking has at least one rule. A picture has room for two points in a cell, and more space around."""
        self._ranking, self._bins_a_row = ranking, 2 if is_picture else 1
        title = strong_or_kept(result, deferred("Strong rules: {n}"), deferred("Kept rules: {n}"))
        self._title = phrase(title, n=len(ranking))
        self._top = TOP + 1 if is_picture else TOP
        supports, confidences = ranking.values["support"], ranking.values["confidence"]
        self._up = axis_for(confidences, rows - self._top - 3, least_gap=2)
        self._left = max(len(label) for _, label in self._up.ticks()) + 1 + INSET
        legend_width = BEFORE_LEGEND + max(LEAST_LEGEND, cell_len(phrase("Lift (max)")))
        self._across = axis_for(supports, columns - self._left - legend_width, least_gap=9)
        self._bottom = self._top + self._up.length
        self._right = self._left + self._across.length + 3  # the column of the line before the legend
        chunks = (slice(start, start + CHUNK) for start in range(0, len(ranking), CHUNK))
        self._bins = joined([self._bins_of(supports[chunk], confidences[chunk]) for chunk in chunks])
        places = ranking.strongest_of_each(self._bins)
        places = places[np.argsort(ranking.values["lift"][places], kind="stable")]  # the strongest are drawn on top
        lifts = ranking.values["lift"][places]
        scale = LiftScale(lifts)
        self._points = dict(zip(self._bins[places].tolist(), self._dots(places, scale.signs(lifts)), strict=True))
        self._is_one_each = len(self._points) == len(ranking)  # no two rules fall together
        self._bands = scale.legend(lifts)
        self._labels = [*self._axis_labels(), *self._legend()]

    def diagram(self, chosen: Rule | None = None) -> Diagram:
        if not chosen:
            return Diagram(self._title, [*self._labels, *self._points.values()], list(self._axes()))
        point = self._points[self._bin_of(chosen)]
        x, y = point.centre
        guide = Edge([(self._left - INSET + 1.5, y), (x, y), (x, self._bottom + 0.5)], "accent", is_dashed=True)
        others = (each for each in self._points.values() if each is not point)
        nodes = [point._replace(text=restyled(point.text, "selected")), *self._labels, *others]
        return Diagram(self._title, nodes, [guide, *self._axes()], focus=0)

    def caption(self) -> str:
        if self._is_one_each:
            return phrase("Each point is one rule.")
        return phrase("Rules that fall together are one point, with the highest of their lifts.")

    def together_with(self, rule: Rule) -> Ranking:
        """All the rules of its point."""
        return self._ranking.where(self._bins == self._bin_of(rule))

    def _bin_of(self, rule: Rule) -> int:
        return int(self._bins_of(np.array([float(rule.support)]), np.array([float(rule.confidence)]))[0])

    def _bins_of(self, supports: Floats, confidences: Floats) -> Ints:
        rows = np.rint(self._up.offsets(confidences) * self._bins_a_row)
        bins: Floats = rows * (self._across.length + 1) + np.rint(self._across.offsets(supports))
        return bins.astype(np.intp)

    def _dots(self, places: Ints, signs: list[Span]) -> Iterator[Node]:
        ranking = self._ranking
        across = self._across.offsets(ranking.values["support"][places]).tolist()
        up = self._up.offsets(ranking.values["confidence"][places]).tolist()
        steps = (ranking.rules.numbers[places] + ranking.rules.book.steps.start).tolist()
        for x, y, sign, step in zip(across, up, signs, steps, strict=True):
            centre = self._left + x + 0.5, self._bottom - y + 0.5
            yield Node(self._left + round(x), self._bottom - round(y), (sign,), step=step, dot=centre)

    def _axes(self) -> Iterator[Edge]:
        left, right = self._left - INSET + 0.5, self._left + self._across.length + 1.5
        top, bottom = self._top + 0.1, self._bottom + 1.5
        for offset, _ in self._up.ticks():
            y = self._bottom - offset + 0.5
            yield Edge([(left, y), (right, y)], is_dashed=True, is_minor=True)
            yield Edge([(left - 0.6, y), (left, y)], "plain")
        for offset, _ in self._across.ticks():
            x = self._left + offset + 0.5
            yield Edge([(x, bottom), (x, bottom + 0.3)], "plain")
        yield Edge([(self._right + 0.5, 0.1), (self._right + 0.5, self._top + len(self._bands) - 0.1)])
        yield Edge([(left, top), (left, bottom), (right, bottom)], "plain")

    def _axis_labels(self) -> Iterator[Node]:
        yield Node(0, 0, line(Span(phrase("Confidence"), "strong")))
        for offset, label in self._up.ticks():
            yield Node(self._left - INSET - 1 - len(label), self._bottom - offset, line(label))
        for offset, label in self._across.ticks():
            yield Node(max(self._left + offset - (len(label) - 1) // 2, 0), self._bottom + 2, line(label))
        yield Node(self._right, self._bottom + 1, line(Span(phrase("Support"), "strong")))

    def _legend(self) -> Iterator[Node]:
        x = self._right + 2
        yield Node(x, 0, line(Span(phrase("Lift") if self._is_one_each else phrase("Lift (max)"), "strong")))
        for y, (sign, label) in enumerate(self._bands, self._top):
            yield Node(x, y, (sign,), dot=(x + 0.5, y + 0.5))
            yield Node(x + 2, y, line(label))
