"""A document to read: a worked solution, or the marks of an answer sheet."""

from collections.abc import Callable, Iterable, Sequence

from lessons.session.dialogs import ask_before_revealing
from lessons.session.scene import Scene, Window
from lessons.session.state import Activity, State
from tracer.base.language import Deferred, deferred, say
from tracer.base.progress import Progress
from tracer.document.blocks import Block
from tracer.document.panes import Pane, Prose
from tracer.views.methods import require_complete, story_of
from tracer.views.solution import solution
from tracer.writers.formats import MOST_ROWS

Writing = Callable[[Progress], Iterable[Block]]


class Report(Activity):
    name = "report"

    def __init__(self, state: State, title: Deferred, write: Writing, blocks: Sequence[Block]) -> None:
        super().__init__(state)
        self._title, self._write, self._blocks = title, write, blocks

    def reword(self) -> None:
        def written(blocks: list[Block]) -> None:
            self._blocks = blocks

        self.state.start(lambda progress: list(self._write(progress)), written)

    def scene(self, window: Window) -> Scene:
        return Scene(say(self._title), [Pane("explanation", Prose("", self._blocks))])


class SolutionReport(Report):
    """A class of its own, so that a link can name it."""


def show_report(state: State, title: Deferred, write: Writing, kind: type[Report] = Report) -> None:
    state.start(lambda progress: list(write(progress)), lambda blocks: state.begin(kind(state, title, write, blocks)))


def show_solution(state: State) -> None:
    """Of the replay's run."""

    def show() -> None:
        state.go_home()
        require_complete(state.trace)
        trace, dataset = state.trace, state.dataset
        show_report(
            state,
            deferred("Worked solution"),
            lambda progress: solution(story_of(trace), dataset.title, MOST_ROWS, progress),
            SolutionReport,
        )

    ask_before_revealing(state, show)
