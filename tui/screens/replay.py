"""The replay: the stage, and the keys that move through the trace."""

import re
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer

from tracer.document import Block, Span, paragraph
from tracer.errors import TracerError
from tracer.frames.chapters import chapters
from tracer.thresholds import read_whole
from tracer.trace import Trace
from tui.screens.dialog import Prompt
from tui.widgets.painted import StepChosen
from tui.widgets.stage import Stage
from tui.widgets.timeline import Heading, Timeline

if TYPE_CHECKING:
    from tui.app import TracerApp

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)  # steps a second


def key(keys: str, action: str, tooltip: str, footer: str = "", display: str | None = None) -> Binding:
    return Binding(keys, action, footer or tooltip, show=bool(footer), key_display=display, tooltip=tooltip)


class Replay(Screen[None]):
    AUTO_FOCUS = "#current"
    BINDINGS = [
        key("right,pagedown", "step(1)", "Next step", "step"),
        key("left,pageup", "step(-1)", "Previous step", "back"),
        key("n", "phase(1)", "Next phase", "phase"),
        key("p", "phase(-1)", "Start of this phase, or the one before"),
        key("home", "first", "First step"),
        key("end", "last", "Last step, with the results"),
        *(key(str(k), f"level({k})", "Start of that level", display="1–9") for k in range(1, 10)),
        key("r", "rules", "Start of the rules"),
        key("g", "go_to", "Go to a step or a level"),
        key("space", "play", "Play or pause", "play"),
        key("plus,equals_sign", "speed(1)", "Play faster"),
        key("minus", "speed(-1)", "Play slower"),
        key("t", "settings", "Set the thresholds and the method", "settings"),
        key("s", "samples", "Pick a sample"),
        key("o", "open", "Open a file", "open"),
        key("e", "edit", "Type, paste or save baskets"),
        key("d", "app.toggle_dark", "Dark or light"),
        key("tab", "app.focus_next", "Outline the next pane"),
        key("question_mark", "help", "This help", "help"),
        key("q", "app.quit", "Quit", "quit"),
    ]
    app: "TracerApp"

    def __init__(self) -> None:
        super().__init__()
        self.heading, self.timeline, self.stage = Heading(), Timeline(), Stage()
        self.speed = SPEEDS.index(1)
        self._player: Timer | None = None
        self._shown: Trace | None = None

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.timeline, self.stage, Footer())

    def on_mount(self) -> None:
        self.watch(self.app, "step", self.show)

    def show(self) -> None:
        trace, step = self.app.trace, self.app.step
        if trace is not self._shown:
            self._shown = trace
            self.heading.show_trace(self.app.dataset.title, trace)
        if step == len(trace):
            self.pause()
        self.timeline.show(trace, step)
        self.stage.show(trace, step, self._hint())

    def _hint(self) -> list[Block]:
        trace, step = self.app.trace, self.app.step
        hint = "Press → to step, and t to change the method or the thresholds." if step == 1 else ""
        if step == len(trace) and not trace.tested.kept_count:
            hint = "Press t to change the settings."
        return [paragraph(Span(hint, "dim"))] if hint else []

    def go(self, step: int | None) -> None:
        if step is not None:
            self.pause()
            self.app.step = step

    def on_step_chosen(self, message: StepChosen) -> None:
        self.go(message.step)

    def action_step(self, steps: int) -> None:
        self.go(self.app.step + steps)

    def action_first(self) -> None:
        self.go(1)

    def action_last(self) -> None:
        self.go(len(self.app.trace))

    def action_phase(self, direction: int) -> None:
        trace, step = self.app.trace, self.app.step
        self.go(trace.phase_at(step).steps.stop if direction > 0 else trace.phase_at(max(step - 1, 1)).steps.start)

    def action_level(self, k: int) -> None:
        try:
            self.go(self._level_start(k))
        except TracerError as error:
            self.app.complain(error)

    def action_rules(self) -> None:
        self.go([*chapters(self.app.trace).values()][-1].start)

    def _level_start(self, k: int) -> int:
        trace = self.app.trace
        if not 1 <= k <= len(trace.levels):
            raise TracerError(f"There is no level {k}: this run ends at level {len(trace.levels)}.")
        return next(phase.steps.start for phase in trace.phases if phase.k == k)

    def action_go_to(self) -> None:
        advice = f"A step from 1 to {len(self.app.trace):,}, or a level such as L2."

        def read(text: str) -> int:
            if level := re.fullmatch(r"\s*l(?:evel)?\s*(\d{1,3})\s*", text, re.IGNORECASE):
                return self._level_start(int(level[1]))
            if (step := read_whole(text)) is None or not 1 <= step <= len(self.app.trace):
                raise TracerError(f"There is no such step. Type a number from 1 to {len(self.app.trace):,}.")
            return step

        self.app.push_screen(Prompt("Go to", advice, read), self.go)

    def action_play(self) -> None:
        if self._player:
            self.pause()
            return
        if self.app.step == len(self.app.trace):
            self.app.step = 1
        self._player = self.set_interval(1 / SPEEDS[self.speed], self._advance)
        self.timeline.status = f"▶ {SPEEDS[self.speed]}/s  step"
        self.timeline.redraw()

    def _advance(self) -> None:
        self.app.step += 1

    def pause(self) -> None:
        if self._player:
            self._player.stop()
            self._player, self.timeline.status = None, ""
            self.timeline.redraw()

    def on_screen_suspend(self) -> None:
        self.pause()

    def action_speed(self, change: int) -> None:
        self.speed = max(0, min(self.speed + change, len(SPEEDS) - 1))
        if self._player:
            self.pause()
            self.action_play()
        else:
            self.app.clear_notifications()
            self.notify(f"Space plays at {SPEEDS[self.speed]} steps a second.", timeout=2)

    def action_settings(self) -> None:
        from tui.screens.settings import SettingsDialog

        self.app.push_screen(SettingsDialog(self.app.dataset))

    def action_samples(self) -> None:
        from tui.screens.samples import SamplesDialog

        self.app.push_screen(SamplesDialog())

    def action_open(self) -> None:
        from tui.screens.browse import BrowseDialog

        self.app.push_screen(BrowseDialog())

    def action_edit(self) -> None:
        from tui.screens.editor import Editor

        self.app.push_screen(Editor())

    def action_help(self) -> None:
        from tui.screens.help import HelpDialog

        self.app.push_screen(HelpDialog([*self.BINDINGS, *self.stage.current.BINDINGS]))
