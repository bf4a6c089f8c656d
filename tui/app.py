"""The app. It holds the dataset, its trace and the step; screens only show them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from textual.app import App
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen
from textual.theme import BUILTIN_THEMES

from lessons.datasets import Dataset, Unread, load_sample
from lessons.samples import DEFAULT
from tracer.engine.budget import Progress
from tracer.errors import TracerError
from tracer.run import mine
from tracer.trace import Trace
from tui.jobs import run_job
from tui.screens.replay import Replay
from tui.what_if import WhatIf
from tui.widgets.stage import WIDE

T = TypeVar("T")

ON_WHITE: dict[str, Any] = {"background": "#FFFFFF", "surface": "#F1F4F8", "panel": "#DDE4EE", "primary": "#0A6CD6"}


class TracerApp(App[None]):
    TITLE = "apriori-tracer"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c", "quit", "quit", show=False, priority=True)]
    VERTICAL_BREAKPOINTS = [(0, "short"), (36, "tall")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (WIDE, "wide")]

    step = var(1, init=False, always_update=True)
    dataset: Dataset
    trace: Trace

    def __init__(
        self, start: Dataset | Unread | None = None, step: int = 1, screens: Sequence[Callable[[], Screen[Any]]] = ()
    ) -> None:
        """`screens` open on top of the replay."""
        super().__init__()
        self.draft = ""  # what was typed in the editor and not yet used
        self._first = start or load_sample(DEFAULT), step, screens
        self.what_if = WhatIf(self)
        self.replay: Replay | None = None
        # Textual's light theme is grey, which a projector washes out.
        self.register_theme(replace(BUILTIN_THEMES["textual-light"], **ON_WHITE))

    def on_mount(self) -> None:
        start, step, screens = self._first

        def started() -> None:
            self.step = step
            for screen in screens:
                self.push_screen(screen())
            if isinstance(start, Unread):
                self.preview(start)

        self.open(load_sample(DEFAULT) if isinstance(start, Unread) else start, started)

    def preview(self, unread: Unread) -> None:
        from tui.screens.preview import Preview

        self.push_screen(Preview(unread))

    def back_to_replay(self) -> None:
        while self.replay in self.screen_stack[:-1]:
            self.pop_screen()

    def validate_step(self, step: int) -> int:
        return max(1, min(step, len(self.trace)))

    def attempt(
        self,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        otherwise: Callable[[TracerError], object] | None = None,
        group: str = "main",
    ) -> None:
        """Does the work in the background, in place of any of its group that is under way."""

        async def job() -> None:
            try:
                result = await run_job(self, work)
            except TracerError as error:
                (otherwise or self.complain)(error)
            else:
                then(result)

        self.run_worker(job, group=group, exclusive=True)  # type: ignore[arg-type]

    def complain(self, error: TracerError) -> None:
        self.clear_notifications()
        self.notify(str(error), severity="warning", markup=False, timeout=8)
        if self.replay is None:
            self.open(load_sample(DEFAULT))

    def open(
        self,
        dataset: Dataset,
        then: Callable[[], object] = lambda: None,
        otherwise: Callable[[TracerError], object] | None = None,
    ) -> None:
        """Mines the dataset and replays it. If that fails or is cancelled, the current replay stays."""

        def mined(trace: Trace) -> None:
            self.show(dataset, trace)
            then()

        self.attempt(lambda progress: mine(dataset.baskets, dataset.settings, progress), mined, otherwise)

    def show(self, dataset: Dataset, trace: Trace, step: int = 1) -> None:
        self.dataset, self.trace, self.step = dataset, trace, step
        if self.replay is None:
            self.replay = Replay()
            self.push_screen(self.replay)

    def jump(self, step: int) -> None:
        """Back to the replay, at that step."""
        self.back_to_replay()
        self.step = step
