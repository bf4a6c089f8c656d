"""A page of text or a question, beside the replay. While a question is open, nothing that answers it is shown."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from rich.cells import cell_len

from lessons.course.lesson import Page
from lessons.course.tutor import Tutor
from lessons.datasets import worded
from lessons.quiz.problem import MOST_BASKETS
from lessons.quiz.question import Question
from lessons.quiz.working import Working
from lessons.session.scene import Entry, Scene, Window, run_heading, timeline_of
from lessons.session.state import Activity, State
from tracer.base.front_end import in_browser
from tracer.base.language import phrase
from tracer.base.numerals import with_commas
from tracer.base.text import Span, line, separated
from tracer.data.notation import label
from tracer.document.blocks import Block, Heading, Table, paragraph, row
from tracer.document.line_breaks import GLUE
from tracer.document.panes import Listing, Pane, Priority, Prose
from tracer.sentences.words import basket_id
from tracer.views.methods import story_of

SIDE_ROWS, SIDE_WIDTH = 18, 28  # the baskets that fit beside the page in the smallest window


class Tutoring(Activity):
    name = "tutor"
    _hides_replay = False  # while asking, even where there is room for it

    def __init__(self, state: State, tutor: Tutor) -> None:
        super().__init__(state)
        self.tutor = tutor
        self._show_page()

    def _show_page(self) -> None:
        self.shown_step = self.tutor.step
        self._word_page()

    def _word_page(self) -> None:
        page = self.tutor.page
        self._story = story_of(page.problem.shown)
        self._entry: Entry | None = None
        if question := self._open_question:
            form = question.how_to_type(Working(page.problem.trace))
            self._entry = Entry("", phrase("Your answer: {form}", form=form))

    @abstractmethod
    def _pages_reworded(self) -> Sequence[Page]: ...

    def reword(self) -> None:
        self.tutor.reword(self._pages_reworded())
        self._word_page()

    @property
    def _open_question(self) -> Question | None:
        return self.tutor.page.question if self.tutor.is_asking else None

    @property
    def _looks_ahead(self) -> bool:
        return self.tutor.is_over or not (self.tutor.is_asking or self._hides_replay)

    def scene(self, window: Window) -> Scene:
        page, question = self.tutor.page, self._open_question
        if question:
            panes = self._asking(question, window)
        else:
            frame = self._story.frame(self.shown_step)
            panes = [*frame, self._page()] if window.is_wide else [*_lists(frame), self._page(frame)]
        asks_for_count = question is not None and question.name == "threshold"
        heading = run_heading(worded(page.data_naming), page.problem.shown, with_count=not asks_for_count)
        timeline = timeline_of(self._story, self.shown_step, self._looks_ahead)
        return Scene(heading, panes, timeline=timeline, entry=self._entry)

    def _asking(self, question: Question, window: Window) -> list[Pane]:
        """The page says the earlier results that the question needs. So a small window leaves the replay out."""
        trace = self.tutor.page.problem.trace
        if window.is_wide and not self._hides_replay:
            # The baskets come from the first step, since those that are lit for the step before would mislead.
            panes = {pane.role: pane for pane in _lists(self._story.frame(self.shown_step))}
            unlit = next(pane for pane in self._story.frame(1) if pane.role == "baskets")
            panes["baskets"] = replace(unlit, priority=Priority.EVIDENCE)
            return [*panes.values(), self._page()]
        if not question.reads_baskets or len(trace.baskets) > MOST_BASKETS:
            return [self._page()]
        ids = [Span(basket_id(trace, place), "dim") for place in range(len(trace.baskets))]
        lists = [with_commas(list(map(label, basket))) for basket in trace.baskets.written]
        width = max(cell_len(a.text + b) for a, b in zip(ids, lists, strict=True))
        if in_browser() or (len(ids) <= SIDE_ROWS and width <= SIDE_WIDTH):  # a page wraps and scrolls any list
            return [Pane("sheet", Listing(phrase("Baskets"), Table((), list(map(row, ids, lists))))), self._page()]
        sets = (
            line(name, GLUE, trace.notation.itemset(tuple(b)))
            for name, b in zip(ids, trace.baskets.written, strict=True)
        )
        return [self._page(above=[paragraph(separated(sets, "  "))])]

    def _blocks(self) -> list[Block]:
        return self.tutor.blocks()

    def _page(self, frame: Sequence[Pane] = (), above: Sequence[Block] = ()) -> Pane:
        """`frame` is given where its explanation has no room. Once the learner steps, that replaces the page's text."""
        tutor, has_moved = self.tutor, self.shown_step != self.tutor.step
        blocks = [*above, *self._blocks()]
        for pane in frame:
            if has_moved and isinstance(pane.content, Prose):
                blocks = [Heading(pane.content.title), *pane.content.blocks]
        if tutor.is_over:
            return Pane("page", Prose(phrase("Summary"), blocks))
        number = phrase("{page} of {pages}", page=tutor.index + 1, pages=len(tutor.pages))
        has_reply = bool(tutor.turns[tutor.index].reply)
        return Pane("page", Prose(tutor.page.title, blocks, number, shows_end=has_reply and not has_moved))

    def submit(self, text: str) -> None:
        self.tutor.answer(text)
        self._after_reply()

    def hint(self) -> None:
        self.tutor.hint()
        self._after_reply()

    def _after_reply(self) -> None:
        if not self.tutor.is_asking:
            self._show_page()

    def next_page(self) -> None:
        if self.tutor.is_over:
            self.back()
        elif not self.tutor.is_asking:
            self.tutor.turn_page(1)
            self._show_page()

    def previous_page(self) -> None:
        self.tutor.turn_page(-1)
        self._show_page()

    def step(self, steps: int) -> None:
        self.go(self.shown_step + steps)

    def go(self, step: int) -> None:
        last = len(self._story.trace) if self._looks_ahead else self.tutor.step
        self.shown_step = max(1, min(step, last))


def _lists(frame: Sequence[Pane]) -> list[Pane]:
    return [pane for pane in frame if pane.role not in ("explanation", "aside")]
