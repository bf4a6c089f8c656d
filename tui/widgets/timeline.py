"""A timeline of the chapters of a trace, which can be clicked."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil

from rich.cells import cell_len
from textual import events
from textual.strip import Strip

from lessons.session.scene import Timeline
from tracer.base.text import Line, Span, line
from tracer.document.panes import Chapter
from tracer.document.typeset import clip, width_of
from tui.widgets.painted import Painted, StepChosen

GAP = "  "


@dataclass(frozen=True)
class Stretch:
    """One chapter on the timeline."""

    label: str
    steps: range
    cells: int

    def cell_of(self, step: int) -> int:
        return (step - self.steps.start) * (self.cells - 1) // max(len(self.steps) - 1, 1)

    def drawn(self, now: int) -> Line:
        if now < self.steps.start:
            return line(Span(self.label + "─" * self.cells, "dim"))
        if now not in self.steps:
            return line(self.label, Span("━" * self.cells, "accent"))
        done = self.cell_of(now)
        ahead = Span("─" * (self.cells - done - 1), "dim")
        return line(Span(self.label, "strong"), Span("━" * done, "accent"), Span("●", "strong"), ahead)

    def step_at(self, cell: int) -> int:
        return self.steps.start + ceil(max(cell, 0) * (len(self.steps) - 1) / max(self.cells - 1, 1))


class TimelineBar(Painted):
    timeline: Timeline | None = None

    def show(self, timeline: Timeline | None) -> None:
        self.timeline, self.display = timeline, timeline is not None
        self.redraw()

    def _stretches(self, timeline: Timeline) -> list[Stretch]:
        chapters = timeline.chapters
        labels, spare = _labels(chapters, self.size.width - cell_len(timeline.longest_counter) - len(GAP))
        # By the square root of its length, a short level stays visible beside a long one.
        ends = list(accumulate(len(chapter.steps) ** 0.5 for chapter in chapters))
        edges = [0, *(round(spare * end / ends[-1]) for end in ends)]
        return [
            Stretch(label, chapter.steps, 1 + stop - start)
            for label, chapter, (start, stop) in zip(labels, chapters, pairwise(edges), strict=True)
        ]

    def draw(self) -> list[Strip]:
        if not (timeline := self.timeline):
            return []
        bar = line(*(stretch.drawn(timeline.step) for stretch in self._stretches(timeline)))
        counter = line(GAP, timeline.counter)
        room = self.size.width - width_of(counter)
        return [Strip.join([self.paint(clip(bar, room), room), self.paint(counter, width_of(counter))])]

    def on_click(self, event: events.Click) -> None:
        cell = event.x
        for stretch in self._stretches(self.timeline) if self.timeline else []:
            cell -= cell_len(stretch.label)
            if cell < stretch.cells:
                self.post_message(StepChosen(stretch.step_at(cell)))
                return
            cell -= stretch.cells


def _labels(chapters: list[Chapter], room: int) -> tuple[list[str], int]:
    """The longest labels that leave each chapter a few cells, and the cells to spare once each chapter has one."""
    for names in zip(*(chapter.names for chapter in chapters), strict=True):
        labels = [f" {name} " for name in names]
        if (spare := room - sum(map(cell_len, labels)) - len(labels)) >= 2 * len(labels):
            break
    return (labels, spare) if spare >= 0 else ([""] * len(chapters), max(room - len(chapters), 0))
