"""A story as slides: a title, a slide for each phase or step, the story's pictures and the result."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from tracer.base.errors import LimitReached, TracerError
from tracer.base.front_end import in_browser
from tracer.base.full_width import narrow
from tracer.base.language import phrase, phrases, say
from tracer.base.names import harmless, quoted
from tracer.base.progress import Progress, unwatched
from tracer.base.text import Line, Span, line, plain, restyled, separated
from tracer.document.diagram import Diagram
from tracer.document.panes import Pane, Priority, Prose
from tracer.document.slides.deck import (
    BODY_HEIGHT,
    BODY_WIDTH,
    SKIP,
    SMALL,
    Deck,
    Slide,
    SlideColumn,
    SlideText,
    columns_top,
)
from tracer.document.slides.exhibits import exhibits_in, exhibits_of, texts_in
from tracer.document.slides.fitting import fitted_diagram, pages
from tracer.document.slides.lettering import broken, shrunk
from tracer.record.trace import MethodTrace
from tracer.sentences.setup import summary
from tracer.views.story import Story

MOST_SLIDES = 300
MOST_REMARK_LINES = 5
REMARK_SIZE = 18
TITLE_SIZES = range(30, 15, -2)
DECK_TITLE_SIZES = range(48, 23, -4)

_STEP_RANGE = re.compile(r"(\d{1,12})(?: *[-–] *(\d{1,12}))?")


def deck(story: Story, title: str, steps: str, most_rows: int, progress: Progress = unwatched) -> Deck:
    """`steps` is `phases`, `all`, or a range such as `5-12`."""
    title, runs = harmless(title), _runs(story.trace, steps)
    _require_few(len(runs))
    slides = list(islice(SlideMaker(story, title, most_rows).slides(runs, progress), MOST_SLIDES))
    _require_few(len(slides))
    subtitle = line(Span(" · ".join(summary(story.trace)), "dim"))
    heading = shrunk(line(title), BODY_WIDTH, DECK_TITLE_SIZES, 2)
    return Deck(heading, broken(subtitle, BODY_WIDTH, 20, 4), [story.goal()], slides)


def _runs(trace: MethodTrace, steps: str) -> Sequence[range]:
    """The steps that are shown together."""
    wanted = narrow(steps).strip().lower()
    if wanted == "phases":
        return [phase.steps for phase in trace.phases]
    found = _STEP_RANGE.fullmatch(f"1-{len(trace)}" if wanted == "all" else wanted)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= len(trace):
        raise TracerError(
            phrase(
                "--steps cannot be {value}. Give phases, all, or a range of steps within 1-{last}.",
                value=quoted(steps),
                last=str(len(trace)),
            )
        )
    _require_few(last - first + 1)
    return [range(step, step + 1) for step in range(first, last + 1)]


def _require_few(slides: int) -> None:
    if slides >= MOST_SLIDES:  # the title is a slide too
        advice = phrase(
            "Choose fewer steps, such as --steps 1-40. "
            "With --steps phases, you can also lower --rows or raise the minimum support."
        )
        fault = phrase("The deck would have more than {most} slides.", most=MOST_SLIDES)
        raise LimitReached(phrases(fault, phrase("Raise the minimum support.") if in_browser() else advice))


class SlideMaker:
    def __init__(self, story: Story, title: str, most_rows: int) -> None:
        self._story, self._title, self._most_rows = story, title, most_rows
        self._last = len(story.trace)

    def slides(self, runs: Sequence[range], progress: Progress) -> Iterator[Slide]:
        for done, steps in enumerate(runs):
            progress(phrase("Making the slides"), done / len(runs))
            yield from self._of_phase(steps) if len(steps) > 1 else self._of_step(steps[0])
        if self._last in runs[-1]:
            yield from self._pictures()
            yield from self._result()

    def _of_step(self, step: int) -> Iterator[Slide]:
        panes = self._story.frame(step)
        told = _explanation(panes)
        exhibits = [exhibit for pane in self._shown(panes, step) for exhibit in exhibits_of(pane)]
        exhibits += exhibits_in(block for block in told.blocks if isinstance(block, Diagram))
        remarks, footer = _remarks(texts_in(told.blocks)), self._footer(range(step, step + 1))
        most_rows = self._most_rows if step == self._last else None  # the last step lists what was found
        for columns, _ in pages(exhibits, BODY_HEIGHT - columns_top(remarks), most_rows):
            yield Slide(_title(line(told.title)), remarks, columns, footer, [_note(step, told)])

    def _of_phase(self, steps: range) -> Iterator[Slide]:
        """How things stand when the phase is over. The notes explain the steps of the rows on each slide."""
        panes = map(self._unlit, self._shown(self._story.frame(steps[-1]), steps[-1]))
        *evidence, work = [exhibit.at_rest() for pane in panes for exhibit in exhibits_of(pane)]
        title = _title(separated(filter(None, [line(self._chapter(steps[-1])), work.note]), "    "))
        for columns, rows in pages([*evidence, replace(work, note=())], BODY_HEIGHT, self._most_rows):
            on_slide = {each.step for each in work.rows[rows.start : rows.stop] if each.step and each.step in steps}
            explained = sorted(on_slide) or steps[: self._most_rows]
            notes = [_note(step, _explanation(self._story.frame(step))) for step in explained]
            yield Slide(title, [], columns, self._footer(steps), notes)

    def _shown(self, panes: list[Pane], step: int) -> list[Pane]:
        """The evidence, and then the work. Rules stand beside the counts that they are computed from."""
        needed = [pane for pane in panes if pane.priority >= Priority.EVIDENCE and pane.role != "explanation"]
        sources = [pane for pane in panes if pane.role == "source"]
        only_lists_rules = step == self._last and bool(self._story.trace.rules)
        if step >= self._story.trace.levels_end and sources and not only_lists_rules:
            needed = [*sources, *(pane for pane in needed if pane.role not in ("baskets", "source"))]
        return sorted(needed, key=lambda pane: pane.role == "work")

    def _unlit(self, pane: Pane) -> Pane:
        """Baskets with a note may be only those of one itemset, so those of the first step take their place."""
        if pane.role == "baskets" and pane.content.note:
            return next((first for first in self._story.frame(1) if first.role == "baskets"), pane)
        return pane

    def _pictures(self) -> Iterator[Slide]:
        for draw in self._story.pictures().values():
            try:
                diagram = draw(self._last)
            except TracerError:
                continue  # this run has no such picture
            if picture := fitted_diagram(diagram, BODY_WIDTH, BODY_HEIGHT - SKIP):
                columns = [SlideColumn(BODY_WIDTH, [picture])]
                yield Slide(_title(line(diagram.title)), [], columns, self._footer(), [diagram.title])

    def _result(self) -> Iterator[Slide]:
        blocks = list(self._story.review()) if self._story.trace.itemsets else []
        blocks = [block for block in blocks if not isinstance(block, Diagram)]  # pictures have slides of their own
        texts = texts_in(blocks) or [line(self._story.why_stopped())]
        remarks = _remarks(texts)
        for columns, _ in pages(exhibits_in(blocks), BODY_HEIGHT - columns_top(remarks), self._most_rows):
            yield Slide(_title(say("Result")), remarks, columns, self._footer(), list(map(plain, texts)))

    def _chapter(self, step: int) -> str:
        return next(chapter.names[0] for chapter in self._story.chapters() if step in chapter.steps)

    def _footer(self, steps: range = range(0)) -> SlideText:
        parts = [self._title]
        if len(steps) == 1:
            parts = [self._chapter(steps[0]), phrase("Step {step}", step=steps[0]), *parts]
        elif steps:
            parts = [self._chapter(steps[0]), phrase("Steps {first}–{last}", first=steps[0], last=steps[-1]), *parts]
        return broken(restyled(" · ".join(parts), "dim"), BODY_WIDTH * 0.85, SMALL, 1)


def _explanation(panes: Iterable[Pane]) -> Prose:
    return next(pane.content for pane in panes if pane.role == "explanation" and isinstance(pane.content, Prose))


def _note(step: int, told: Prose) -> str:
    heading = phrase("Step {step} ({title}):", step=step, title=told.title)
    return "\n".join([heading, *map(plain, texts_in(told.blocks))])


def _title(text: Line) -> SlideText:
    return shrunk(text, BODY_WIDTH, TITLE_SIZES)


def _remarks(texts: Iterable[Line]) -> list[SlideText]:
    """The first paragraphs, as far as they fit whole. The notes have them all."""
    remarks: list[SlideText] = []
    for text in texts:
        left = MOST_REMARK_LINES - sum(len(remark.lines) for remark in remarks)
        if remarks and len(broken(text, BODY_WIDTH, REMARK_SIZE).lines) > left:
            break
        remarks.append(shrunk(text, BODY_WIDTH, range(REMARK_SIZE, 13, -2), left))
    return remarks
