"""A document to read: a worked solution, or the marks of an answer sheet."""

from collections.abc import Callable, Iterable, Sequence

from lessons.session.dialogs import ask_before_revealing
from lessons.session.scene import Scene, Window
from lessons.session.state import Activity, State
from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.base.text import line
from tracer.document.blocks import Block
from tracer.document.panes import Pane, Prose
from tracer.views.methods import require_complete
from tracer.views.solution import solution
from tracer.writers.formats import MOST_ROWS


class Report(Activity):
    name = "report"

    def __init__(self, state: State, title: str, blocks: Sequence[Block]) -> None:
        super().__init__(state)
        self._scene = Scene(line(title), [Pane("explanation", Prose("", blocks))])

    def scene(self, window: Window) -> Scene:
        return self._scene


class SolutionReport(Report):
    """A class of its own, so that a link can name it."""


def show_report(
    state: State, title: str, write: Callable[[Progress], Iterable[Block]], kind: type[Report] = Report
) -> None:
    state.start(lambda progress: list(write(progress)), lambda blocks: state.begin(kind(state, title, blocks)))


def show_solution(state: State) -> None:
    """Of the replay's run."""

    def show() -> None:
        state.go_home()
        require_complete(state.trace)
        story, title = state.story, state.dataset.title
        show_report(
            state,
            phrase("Worked solution"),
            lambda progress: solution(story, title, MOST_ROWS, progress),
            SolutionReport,
        )

    ask_before_revealing(state, show)
