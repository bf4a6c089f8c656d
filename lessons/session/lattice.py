"""The lattice, filling in as the replay runs."""

from lessons.session.playing import TracePlayer
from lessons.session.scene import Scene, Window
from lessons.session.state import State
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import Itemset
from tracer.document.columns import Room
from tracer.document.panes import Pane, Prose
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.trace import MethodTrace
from tracer.views.apriori.lattice import Lattice
from tracer.views.apriori.lattice_figures import on_screen
from tracer.views.subject import nearest_itemset


def with_lattice(trace: MethodTrace) -> AprioriTrace:
    if not isinstance(trace, AprioriTrace):
        raise TracerError(
            phrase(
                "The lattice shows Apriori's candidates, and the method {method} makes none. "
                "To see it, choose the method apriori in the settings.",
                method=trace.settings.method,
            )
        )
    return trace


class LatticeView(TracePlayer):
    name = "lattice"
    centre: Itemset = ()  # with many items, only the itemsets around this one are drawn
    selected: Itemset = ()

    def __init__(self, state: State) -> None:
        super().__init__(state)
        with_lattice(state.trace)

    @property
    def _trace(self) -> AprioriTrace:
        return with_lattice(self.state.trace)

    def follow(self) -> None:
        self.centre = self.selected = nearest_itemset(self._trace, self.state.step)

    def _move_to(self, position: int) -> None:
        super()._move_to(position)
        self.follow()

    def lattice(self) -> Lattice:
        return Lattice(self._trace, self.state.step, self.centre)

    def scene(self, window: Window) -> Scene:
        figure, blocks = on_screen(self.lattice(), self.selected, window.lattice or Room(window.columns, window.rows))
        prose = Prose(self._trace.notation.itemset(self.selected), blocks, phrase("↑ ↓ or a click selects"))
        return self._under_timeline([Pane("figure", figure), Pane("explanation", prose)])

    def move(self, places: int) -> None:
        itemsets = self.lattice().itemsets
        self.selected = itemsets[(itemsets.index(self.selected) + places) % len(itemsets)]

    def go_to_selected(self) -> None:
        selected = self.selected
        self.go(outcome(self._trace, selected).step)
        self.centre = self.selected = selected
