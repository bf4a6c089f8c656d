"""What all activities share: the dataset, its trace, the step, and the work that is still to be done."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from lessons.datasets import Dataset, load_sample
from lessons.samples import DEFAULT
from lessons.session.scene import Notice, Scene, Window, run_heading
from lessons.session.site import Site
from tracer.base.progress import Progress, unwatched
from tracer.base.text import Line
from tracer.record.ranking import Ranking
from tracer.record.run import mine
from tracer.record.trace import MethodTrace
from tracer.views.methods import story_of

T = TypeVar("T")


@dataclass(frozen=True)
class Task(Generic[T]):
    """The slow part of a command. `work` changes nothing, so it can run on another thread and be given up."""

    work: Callable[[Progress], T]
    then: Callable[[T], object]  # puts the result into the session
    otherwise: Callable[[], object] | None = None  # if the work fails or is cancelled


@dataclass(frozen=True)
class LastChange:
    """What a what-if did. It is forgotten when the replay moves on."""

    said: Line
    origin: tuple[MethodTrace, int]  # the trace and the step before the first of a series of changes


class _SetAside(NamedTuple):
    """What the replay showed, while a view of a lesson shows another run."""

    dataset: Dataset
    trace: MethodTrace
    step: int
    change: LastChange | None


class Activity(ABC):
    """One thing that a person can be doing, such as a view or a dialog.

    The methods down to `has_open_question` are for the session to call. Its other public methods are its commands.
    """

    name: ClassVar[str]  # by which a front end picks the screen for it
    shows_steps: ClassVar[bool] = False  # whether it is where a click on a step, in a view above it, leads
    is_replay: ClassVar[bool] = False  # whether it stays when other data is opened
    is_dialog: ClassVar[bool] = False  # whether it is a small question about the activity below it

    def __init__(self, state: "State") -> None:
        self.state = state

    @abstractmethod
    def scene(self, window: Window) -> Scene: ...

    def follow(self) -> None:
        """Called when it begins and whenever the trace changes, to work out again what it keeps of the trace."""
        return

    def reword(self) -> None:
        """Called when the language has changed, to say again whatever text it keeps."""
        return

    def suspend(self) -> None:
        """Called when another activity begins on top of it."""
        return

    def resume(self) -> None:
        """Called when it is in front again."""
        return

    @property
    def has_open_question(self) -> bool:
        """Whether the learner has still to answer something that a worked solution could give away."""
        return False

    def back(self) -> None:
        self.state.end(self)

    def go(self, step: int) -> None:
        """To a step that a row or a link leads to."""
        activities = self.state.activities
        while not activities[-1].shows_steps:
            self.state.end(activities[-1])
        activities[-1].go(step)


def for_replay(dataset: Dataset, progress: Progress) -> MethodTrace:
    """Mines, and indexes the baskets and measures the rules now, so that no key press waits for that."""
    trace = mine(dataset.baskets, dataset.settings, progress)
    trace.baskets.holders(())
    trace.strongest = Ranking.of(trace.rules, progress)
    return trace


class State:
    def __init__(self, home: Path, site: Site | None = None) -> None:
        self.home = home  # the folder where the place in each lesson is kept
        self.site = site  # none in the terminal
        self.activities: list[Activity] = []  # the replay first, and the one in front last
        self.tasks: deque[Task[Any]] = deque()
        self.notices: list[Notice] = []
        self.draft = ""  # typed in the editor, and not yet replayed
        self.sheet_draft = ""  # the answer sheet that was typed or pasted
        self.saved_text = ""  # what the editor saved last
        self.after_file: Callable[[], object] | None = None  # the rest of a link that waits for a file
        self.is_waiting = False  # for the first trace; until then the default sample is hidden
        self.is_over = False
        self._set_aside: _SetAside | None = None
        self.placeholder = load_sample(DEFAULT)  # data that the person did not choose, so a lesson may replace it
        self.draft_basis = self.placeholder  # the data that was in the editor when the draft began
        self.show(self.placeholder, for_replay(self.placeholder, unwatched))

    def show(self, dataset: Dataset, trace: MethodTrace, step: int = 1, change: LastChange | None = None) -> None:
        """The only way to change the trace, so that no activity can be left with an old one."""
        self.dataset, self.trace, self.story = dataset, trace, story_of(trace)
        self.step, self.last_change, self.is_waiting = min(step, len(trace)), change, False
        for activity in self.activities:
            activity.follow()

    def show_placeholder(self, dataset: Dataset, trace: MethodTrace, step: int = 1) -> None:
        """Shows data that the person did not choose, which the next lesson or practice may replace."""
        self.placeholder = dataset
        self.show(dataset, trace, step)

    def reword(self) -> None:
        """After the language has changed. Everything stays in its place."""
        self.story, self.last_change = story_of(self.trace), None
        if self._set_aside:
            self._set_aside = self._set_aside._replace(change=None)
        for activity in self.activities:
            activity.reword()

    def show_for_now(self, dataset: Dataset, trace: MethodTrace, step: int) -> None:
        """Shows another run until `restore` is called."""
        self._set_aside = _SetAside(self.dataset, self.trace, self.step, self.last_change)
        self.show(dataset, trace, step)

    def restore(self) -> None:
        if self._set_aside:
            self.show(*self._set_aside)
            self._set_aside = None

    @property
    def own_dataset(self) -> Dataset:
        """That of the replay, even while another run is shown for now."""
        return self._set_aside.dataset if self._set_aside else self.dataset

    @property
    def own_step(self) -> int:
        return self._set_aside.step if self._set_aside else self.step

    @property
    def has_unsaved(self) -> bool:
        """Whether typed baskets would be lost if the session ended now."""
        return self.own_dataset.is_unsaved or self.draft.strip() not in ("", self.saved_text.strip())

    def open(self, dataset: Dataset) -> None:
        """Mines the dataset and replays it. If that fails or is cancelled, everything stays as it was."""
        self.start(lambda progress: for_replay(dataset, progress), lambda trace: self.replay(dataset, trace))

    def replay(self, dataset: Dataset, trace: MethodTrace) -> None:
        self.back_to_replay()
        self.show(dataset, trace)
        if not dataset.private_file:
            self.after_file = None

    def go(self, step: int) -> None:
        step = max(1, min(step, len(self.trace)))
        if step != self.step:
            self.step, self.last_change = step, None

    def heading(self) -> Line:
        return run_heading(self.dataset.title, self.trace)

    def begin(self, activity: Activity) -> None:
        for covered in self.activities:
            covered.suspend()
        self.activities.append(activity)
        activity.follow()

    def end(self, activity: Activity) -> None:
        if activity in self.activities[1:]:
            self.activities.remove(activity)
            self.activities[-1].resume()

    def back_to_replay(self) -> None:
        """Or to projector mode, if that is on."""
        while not self.activities[-1].is_replay:
            self.activities.pop()
        self.restore()

    def go_home(self) -> None:
        """Leaves every activity in turn, as going back from each of them does."""
        while len(self.activities) > 1:
            self.activities[-1].back()
        self.activities[0].suspend()

    def close_dialogs(self) -> None:
        while self.activities[-1].is_dialog:
            self.activities[-1].back()

    def start(
        self, work: Callable[[Progress], T], then: Callable[[T], object], otherwise: Callable[[], object] | None = None
    ) -> None:
        self.tasks.append(Task(work, then, otherwise))

    def afterwards(self, action: Callable[[], object]) -> None:
        """Does it once the tasks that are waiting now have all succeeded."""
        self.start(lambda _: None, lambda _: action())

    def tell(self, text: str, is_warning: bool = False) -> None:
        self.notices.append(Notice(text, is_warning))
