"""Stepping and playing: through the steps of the trace, or through any other numbered positions."""

from abc import abstractmethod
from collections.abc import Sequence

from lessons.session import changing
from lessons.session.dialogs import Prompt
from lessons.session.scene import Scene, timeline_of
from lessons.session.state import Activity
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.thresholds import read_level_number, read_whole
from tracer.document.panes import Pane

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)  # steps a second


class Player(Activity):
    """Moves through positions from 1 to `_length`. The front end keeps the time, and sends `advance` at each tick."""

    _speed: float = 1
    _is_playing = False

    @property
    @abstractmethod
    def _position(self) -> int: ...

    @property
    @abstractmethod
    def _length(self) -> int: ...

    @abstractmethod
    def _move_to(self, position: int) -> None: ...

    @property
    def _tick(self) -> float | None:
        return 1 / self._speed if self._is_playing else None

    def suspend(self) -> None:
        self._is_playing = False

    def go(self, step: int) -> None:
        self._is_playing = False
        self._move_to(max(1, min(step, self._length)))

    def step(self, steps: int) -> None:
        self.go(self._position + steps)

    def first(self) -> None:
        self.go(1)

    def last(self) -> None:
        self.go(self._length)

    def play(self) -> None:
        """Or pause."""
        self._is_playing = not self._is_playing
        if self._is_playing and self._position == self._length:
            self._move_to(1)

    def advance(self) -> None:
        if self._is_playing:
            self._move_to(min(self._position + 1, self._length))
            self._is_playing = self._position < self._length

    def change_speed(self, notches: int) -> None:
        self._speed = SPEEDS[max(0, min(SPEEDS.index(self._speed) + notches, len(SPEEDS) - 1))]
        if not self._is_playing:
            self.state.tell(phrase("Play (Space) will show {speed} steps per second.", speed=str(self._speed)))


class TracePlayer(Player, changing.WhatIfCommands):
    """Moves the step that all activities share, under a timeline."""

    @property
    def _position(self) -> int:
        return self.state.step

    @property
    def _length(self) -> int:
        return len(self.state.trace)

    def _move_to(self, position: int) -> None:
        self.state.go(position)

    def _under_timeline(self, panes: Sequence[Pane]) -> Scene:
        state = self.state
        timeline = timeline_of(state.story, state.step, speed=self._speed if self._is_playing else None)
        said = state.last_change.said if state.last_change else ()
        return Scene(state.heading(), panes, said, timeline, tick=self._tick)

    def next_phase(self) -> None:
        self.go(self.state.trace.phase_at(self.state.step).steps.stop)

    def previous_phase(self) -> None:
        self.go(self.state.trace.phase_at(max(self.state.step - 1, 1)).steps.start)

    def level(self, k: int) -> None:
        phases = [phase for phase in self.state.trace.phases if phase.k]
        first = next((phase for phase in phases if phase.k == k), None)
        if first is None:
            last = phases[-1].k if phases else 0
            raise TracerError(phrase("There is no level {k}. This run ends at level {last}.", k=k, last=last))
        self.go(first.steps.start)

    def rules(self) -> None:
        self.go(self.state.story.chapters()[-1].steps.start)

    def ask_for_step(self) -> None:
        def take(text: str) -> None:
            if (k := read_level_number(text)) is not None:
                self.level(k)
            elif (step := read_whole(text)) and 1 <= step <= self._length:
                self.go(step)
            else:
                raise TracerError(phrase("There is no such step. Type a number from 1 to {last}.", last=self._length))

        advice = phrase("Type a step from 1 to {last}, or a level such as L2.", last=self._length)
        self.state.begin(Prompt(self.state, phrase("Go to"), advice, take))
