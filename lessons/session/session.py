"""The session: commands go in, and a scene comes out.

>>> session = Session(Path("unused"))
>>> session.run("level", 3)
>>> session.scene().timeline.counter
'step 28 of 60'

Nothing here waits or uses a thread. A command leaves its slow part as a `Task`, and the front end decides where that
runs. It gives no further command until the tasks are done or abandoned, so each command sees the result of the last.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lessons.datasets import Dataset, Naming, Unread
from lessons.session.dialogs import Confirm, ask_before_revealing
from lessons.session.replay import Replay
from lessons.session.scene import SMALL_WINDOW, Notice, Scene, Window
from lessons.session.site import Site
from lessons.session.state import Activity, State, Task
from tracer.base.front_end import use_browser
from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.base.progress import Progress, unwatched

if TYPE_CHECKING:
    from lessons.course.lesson import Lesson
    from lessons.quiz.problem import Problem
    from lessons.session.help import KeyLabels
    from lessons.session.palette import PaletteCommand
    from tracer.reading.source import Source

COMMANDS_OF_EVERY_ACTIVITY = (
    "choose_language",
    "export",
    "glossary",
    "help",
    "palette",
    "project",
    "quit",
    "go_home",
    "open_course",
    "open_editor",
    "open_homework",
    "open_practice",
    "open_samples",
    "open_source",
    "show_solution",
)


class Session:
    """Activities other than the replay are imported when they are first needed, so that the replay starts at once."""

    def __init__(self, home: Path, site: Site | None = None) -> None:
        """It begins on the default sample. `home` is the folder where it may keep the learner's place."""
        use_browser(site is not None)
        self.state = State(home, site)
        self.state.begin(Replay(self.state))

    @property
    def activity(self) -> Activity:
        """The one in front."""
        return self.state.activities[-1]

    def scene(self, window: Window = SMALL_WINDOW) -> Scene:
        return self.activity.scene(window)

    def do(self, command: str, *arguments: object) -> None:
        """Gives the activity in front a command. Raises `TracerError` where the person must be told why it fails."""
        getattr(self if command in COMMANDS_OF_EVERY_ACTIVITY else self.activity, command)(*arguments)

    def next_task(self) -> Task[Any] | None:
        return self.state.tasks.popleft() if self.state.tasks else None

    def abandon(self, task: Task[Any]) -> None:
        """After a task has failed or been cancelled, those that were to follow it are given up too."""
        abandoned = [task, *self.state.tasks]
        self.state.tasks.clear()
        self.state.is_waiting = False
        for each in abandoned:
            if each.otherwise:
                each.otherwise()

    def finish_tasks(self, progress: Progress = unwatched) -> None:
        """For a front end that can simply wait."""
        while task := self.next_task():
            try:
                task.then(task.work(progress))
            except BaseException:  # also when it is cancelled, or memory runs out
                self.abandon(task)
                raise

    def run(self, command: str, *arguments: object) -> None:
        """A command together with its tasks."""
        self.do(command, *arguments)
        self.finish_tasks()

    def take_notices(self) -> list[Notice]:
        notices, self.state.notices = self.state.notices, []
        return notices

    # Ways to begin.

    def replay(self, dataset: Dataset | None = None, step: int = 1) -> None:
        if dataset:
            self.state.is_waiting = True
            self.state.open(dataset)
        self.state.afterwards(lambda: self.state.go(step))

    def preview(self, unread: Unread) -> None:
        from lessons.session.preview import Preview

        self.state.begin(Preview(self.state, unread))

    def learn(self, lesson: "Lesson | None" = None) -> None:
        from lessons.session.course import CourseList

        self.state.begin(course := CourseList(self.state))
        if lesson:
            course.take(lesson)

    def practise(
        self, difficulty: str, given: "tuple[Naming, Problem] | None" = None, topics: Sequence[str] = ()
    ) -> None:
        """On a problem with its title, or else on an exercise that suits the learner."""
        from lessons.session.practice import Wish, start_exercise, start_problem

        if given:
            start_problem(self.state, *given, Wish(difficulty, topics))
        else:
            self.state.is_waiting = True
            start_exercise(self.state, Wish(difficulty, topics))

    # The commands of every activity.

    def choose_language(self) -> None:
        from lessons.session.languages import offer_languages

        offer_languages(self.state)

    def export(self, picture: str | None = None) -> None:
        """`picture` is the screen as an SVG, which only the front end can make. It may have none."""
        from lessons.session.export import offer_exports

        if self.state.site:
            self.state.close_dialogs()
            ask_before_revealing(self.state, lambda: offer_exports(self.state, picture))
        else:
            offer_exports(self.state, picture)

    def glossary(self) -> None:
        """Opens it, or closes it if it is open."""
        from lessons.session.glossary import Glossary

        if isinstance(self.activity, Glossary):
            self.activity.back()
        else:
            self.state.begin(Glossary(self.state))

    def help(self, own_keys: "KeyLabels", groups: "Mapping[str, KeyLabels]") -> None:
        """The front end's keys: those of this view alone, and the others under their headings."""
        from lessons.session.help import Help

        self.state.begin(Help(self.state, own_keys, groups))

    def palette(self, commands: "Sequence[PaletteCommand]") -> None:
        from lessons.session.palette import Palette

        self.state.begin(Palette(self.state, commands))

    def project(self) -> None:
        from lessons.session.projector import Projector

        self.state.begin(Projector(self.state))

    def quit(self) -> None:
        """Asks first if typed baskets would be lost. Quitting again is a yes."""
        state = self.state

        def leave() -> None:
            state.is_over = True

        if not state.has_unsaved or isinstance(self.activity, QuitQuestion):
            leave()
        else:
            question = phrase("The baskets that you typed are not saved. Do you want to quit and lose them?")
            state.begin(QuitQuestion(state, phrase("Quit without saving?"), question, leave))

    # Going to another part, from anywhere. A menu leaves the present part only once something is chosen.

    def go_home(self) -> None:
        self.state.go_home()

    def open_course(self) -> None:
        self.go_home()
        self.learn()

    def open_editor(self) -> None:
        from lessons.session.editor import Editor

        self.go_home()
        self.state.begin(Editor(self.state))

    def open_homework(self) -> None:
        from lessons.session.homework import offer_homework

        offer_homework(self.state)

    def open_practice(self) -> None:
        from lessons.session.practice import offer_practice

        offer_practice(self.state)

    def open_samples(self) -> None:
        from lessons.session.sample_menu import offer_samples

        offer_samples(self.state)

    def open_source(self, source: "Source") -> None:
        """If the preview is cancelled, the person is back where they were."""
        from tracer.reading.grid import check_size
        from tracer.reading.source import about

        source = replace(source, name=harmless(source.name) or phrase("Your file"))
        with about(source.name):
            check_size(len(source.data))
        self.state.close_dialogs()
        self.preview(Unread(source, private_file=source.name))

    def show_solution(self) -> None:
        from lessons.session.report import show_solution

        self.state.close_dialogs()
        show_solution(self.state)


class QuitQuestion(Confirm):
    """A class of its own, so that `quit` can tell that it has asked already."""
