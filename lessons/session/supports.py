"""A chart of other supports, with the commands that change the run."""

from lessons.session.changing import WhatIfCommands
from lessons.session.scene import Scene, Window
from tracer.base.language import phrase, say
from tracer.document.blocks import Table, paragraph
from tracer.document.panes import Listing, Pane, Prose
from tracer.sentences.ending import result
from tracer.views.what_if import chart


class SupportsView(WhatIfCommands):
    name = "supports"

    def follow(self) -> None:
        def charted(table: Table) -> None:
            self._chart = table

        trace, self._chart = self.state.trace, Table((), [])
        self.state.start(lambda progress: chart(trace, progress), charted)

    def reword(self) -> None:
        self.follow()

    def scene(self, window: Window) -> Scene:
        state = self.state
        hint = say(
            "<dim>You can change the minimum support (keys ] and [) and the minimum confidence (keys }} and {{).</dim>"
        )
        blocks = [paragraph(result(state.trace)), paragraph(hint)]
        if state.last_change:
            blocks.insert(0, paragraph(state.last_change.said))
        listing = Listing(phrase("At other supports"), self._chart)
        return Scene(state.heading(), [Pane("work", listing), Pane("explanation", Prose(phrase("What if"), blocks))])
