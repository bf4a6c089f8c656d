"""The methods side by side, and then brute force and the two joins."""

from lessons.session.scene import Scene, Window
from lessons.session.state import Activity
from tracer.base.language import phrase
from tracer.document.blocks import Block
from tracer.document.panes import Pane, Prose
from tracer.views.comparison import compared, costs_of


class JoinsView(Activity):
    name = "joins"

    def follow(self) -> None:
        trace = self.state.trace
        self._blocks: list[Block] = []
        self.state.start(
            lambda progress: compared(trace, costs_of(trace, progress), progress), self._blocks.extend, self.back
        )

    def reword(self) -> None:
        self.follow()

    def scene(self, window: Window) -> Scene:
        return Scene(self.state.heading(), [Pane("explanation", Prose(phrase("Compare"), self._blocks))])
