"""Projector mode: the step in large letters with its evidence, and a pause in which the class can guess."""

from collections.abc import Sequence
from dataclasses import replace

from lessons.session.replay import Replay
from lessons.session.scene import Scene, Window, timeline_of
from lessons.session.state import Activity
from tracer.base.language import say
from tracer.base.text import line
from tracer.document.panes import GuessFrame, Pane, Priority


class Projector(Replay):
    name = "projector"
    pauses = False  # before each verdict
    _revealed = 0  # the step whose verdict is shown

    @property
    def guess(self) -> GuessFrame | None:
        """The present step, while its verdict is hidden. Another view may have moved the step."""
        return None if self._revealed == self.state.step else self._guess_here()

    def follow(self) -> None:
        """A changed run has new verdicts."""
        super().follow()
        self._revealed = 0

    def _reveal(self) -> None:
        self._revealed = self.state.step

    def scene(self, window: Window) -> Scene:
        state, guess = self.state, self.guess
        panes = guess.panes if guess else self._frame()
        scene = self._under_timeline(_essential(self._on_board(panes, window, hides_verdict=bool(guess))))
        if guess:
            scene = replace(scene, headlines=guess.headlines, message=())
        else:
            scene = replace(scene, headlines=state.story.headlines(state.step))
        if self.pauses:
            heading = line(say("<warn>Guess first</warn>"), " · ", scene.heading)
            return replace(scene, heading=heading, timeline=timeline_of(state.story, state.step, looks_ahead=False))
        return scene

    def _move_to(self, position: int) -> None:
        super()._move_to(position)
        self._revealed = 0

    def _guess_here(self) -> GuessFrame | None:
        return self.state.story.guess(self.state.step) if self.pauses else None

    def step(self, steps: int) -> None:
        """While it pauses, a step with a verdict takes two presses in either direction."""
        self._is_playing = False
        if steps > 0 and self.guess:
            self._reveal()
        elif steps < 0 and not self.guess and self._guess_here():
            self._revealed = 0
        else:
            super().step(steps)
            if steps < 0:
                self._reveal()

    def advance(self) -> None:
        if self._is_playing and self.guess:
            self._reveal()
        else:
            super().advance()

    def pause_for_guesses(self) -> None:
        """Or stop pausing."""
        self.pauses = not self.pauses
        self._reveal()

    def blank(self) -> None:
        self.state.begin(Blank(self.state))


def _essential(panes: Sequence[Pane]) -> list[Pane]:
    """The class reads the evidence itself, so that is not to be clipped."""
    return [
        replace(pane, least_width=pane.width) if pane.priority == Priority.EVIDENCE else pane
        for pane in panes
        if pane.priority >= Priority.EVIDENCE
    ]


class Blank(Activity):
    """An empty screen, so that the class looks at the teacher."""

    name = "blank"

    def scene(self, window: Window) -> Scene:
        return Scene(())
