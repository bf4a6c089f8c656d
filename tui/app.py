"""The app. It passes commands to the session, runs the session's tasks, and keeps one screen for each activity."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

from textual import events
from textual.actions import SkipAction
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.message import Message
from textual.theme import BUILTIN_THEMES

from lessons.session.session import Session
from lessons.session.state import Activity
from tracer.base.errors import TracerError
from tui.jobs import Job
from tui.keyboard import KeyQueue, Marker
from tui.screens.base import SessionScreen
from tui.widgets.ascii_filter import AsciiFilter
from tui.widgets.stage import WIDE
from tui.widgets.wrapped import show_notice

# The screen for each activity. They are imported when they are first shown, so that the app starts at once.
SCREENS = {
    "blank": "projector:BlankScreen",
    "browse": "browse:BrowseDialog",
    "confirm": "dialog:ConfirmDialog",
    "course": "course:CourseScreen",
    "editor": "editor:EditorDialog",
    "glossary": "glossary:GlossaryDialog",
    "help": "help:HelpDialog",
    "joins": "joins:JoinsScreen",
    "lattice": "lattice:LatticeScreen",
    "lesson": "lesson:LessonScreen",
    "measures": "measures:MeasuresScreen",
    "menu": "dialog:MenuDialog",
    "plots": "plots:PlotsScreen",
    "palette": "palette:PaletteDialog",
    "preview": "preview:PreviewDialog",
    "projector": "projector:ProjectorScreen",
    "prompt": "dialog:PromptDialog",
    "replay": "replay:ReplayScreen",
    "settings": "settings:SettingsDialog",
    "supports": "supports:SupportsScreen",
    "tally": "tally:TallyScreen",
    "tutor": "tutor:TutorScreen",
    "why": "why:WhyDialog",
}
QUIET_SECONDS = 0.25  # the app simply waits for quicker work, so that keys stay in order and no dialog flashes
POLL_SECONDS = 0.02
CLEAN_UP_SECONDS = 2  # for cancelled work to remove a half-written file
ON_WHITE: dict[str, Any] = {"background": "#FFFFFF", "surface": "#F1F4F8", "panel": "#DDE4EE", "primary": "#0A6CD6"}


class TracerApp(App[None]):
    TITLE = "apriori-tracer"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # the session has its own, which waits its turn like any other dialog
    BINDINGS = [Binding("ctrl+c", "interrupt", show=False, priority=True)]
    VERTICAL_BREAKPOINTS = [(0, "short"), (36, "tall")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (WIDE, "wide")]

    def __init__(self, session: Session, is_ascii: bool = False) -> None:
        self._own_filters: list[LineFilter] = [AsciiFilter()] if is_ascii else []
        super().__init__()
        self.session = session
        self.job: Job | None = None  # slow work whose progress is showing
        self._progress_shown_at = 0.0
        self.keys = KeyQueue(self, super().on_event, is_busy=lambda: self.job is not None)
        # Textual's light theme is grey, which a projector washes out.
        self.register_theme(replace(BUILTIN_THEMES["textual-light"], **ON_WHITE))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    def get_default_screen(self) -> SessionScreen:
        return self._screen_for(self.session.state.activities[0])

    def _screen_for(self, activity: Activity) -> SessionScreen:
        screen: SessionScreen = resolve_name(f"tui.screens.{SCREENS[activity.name]}")()
        return screen.attach(activity, self._send)

    def on_mount(self) -> None:
        self._perform(lambda: None)  # the session may have begun with a task

    def _send(self, activity: Activity, command: str, arguments: tuple[object, ...]) -> None:
        """A click or a timer may reach a screen that is no longer in front. Its command is dropped."""
        if activity is self.session.activity and not self.job:
            self._perform(lambda: self.session.do(command, *arguments))

    def _perform(self, action: Callable[[], None]) -> None:
        problem = ""
        try:
            action()
            self._run_tasks()
        except TracerError as error:
            problem = str(error)
        if self.session.state.is_over:
            self.exit()
            return
        self._match_screens().complain(problem)
        for notice in self.session.take_notices():
            show_notice(self, notice.text, notice.is_warning)
        if self.job:
            self._show_progress(self.job)

    def _run_tasks(self) -> None:
        """Until they are all done, or one is slow."""
        while task := self.session.next_task():
            job = Job(task)
            job.wait(QUIET_SECONDS)
            if not job.is_over:
                self.job = job
                return
            self._finish(job)

    def _finish(self, job: Job) -> None:
        try:
            job.finish()
        except TracerError:
            self.session.abandon(job.task)
            raise

    def _shown_activities(self) -> list[Activity | None]:
        """The activity of each screen on the stack. The progress dialog has none."""
        return [screen.activity if isinstance(screen, SessionScreen) else None for screen in self.screen_stack]

    def _match_screens(self) -> SessionScreen:
        """Makes the stack of screens follow the session's activities, and draws those in view. Gives the top one."""
        activities = self.session.state.activities
        while self._shown_activities() != activities[: len(self.screen_stack)]:
            self.pop_screen()
        for activity in activities[len(self.screen_stack) :]:
            self.push_screen(self._screen_for(activity))
        screens = [screen for screen in self.screen_stack if isinstance(screen, SessionScreen)]
        for screen in reversed(screens):
            screen.redraw()
            if not screen.is_modal:
                break
        return screens[-1]

    def _show_progress(self, job: Job) -> None:
        from tui.screens.progress import ProgressDialog

        def look() -> None:
            if job.is_over:
                timer.stop()
                if job is self.job:
                    self._end_job(job)

        self._progress_shown_at = Message().time  # on the clock that stamps the keys
        self.push_screen(ProgressDialog(job))
        timer = self.set_interval(POLL_SECONDS, look)

    def _end_job(self, job: Job) -> None:
        self.job = None
        if job.is_cancelled:
            self.keys.clear()
        self._perform(lambda: self._finish(job))

    async def on_event(self, event: events.Event) -> None:
        """Keys wait for their turn, except those that are pressed for the progress dialog once it shows."""
        is_typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if is_typed and not (self.job and event.time > self._progress_shown_at):
            self.keys.add(event)
        else:
            await super().on_event(event)

    def on_marker(self, marker: Marker) -> None:
        marker.arrival.set_result(None)

    def get_key_display(self, binding: Binding) -> str:
        """In ASCII, the sign for Enter would look like the key <."""
        return binding.key if self._own_filters and binding.key == "enter" else super().get_key_display(binding)

    def action_interrupt(self) -> None:
        if isinstance(self.screen, SessionScreen) and self.screen.holds_typing:
            raise SkipAction  # there it copies, and must not throw the text away
        self.call_later(self.action_quit)

    async def action_quit(self) -> None:
        if job := self.job:
            job.cancel()
            job.wait(CLEAN_UP_SECONDS)
            self._end_job(job)
        if isinstance(self.screen, SessionScreen):
            self.screen.send("quit")
