"""Inside a count: stepping through the baskets."""

from lessons.session.playing import Player
from lessons.session.scene import Scene, Window
from tracer.base.language import phrase
from tracer.document.panes import Pane, Prose
from tracer.views.apriori.tally import Tally
from tracer.views.subject import nearest_itemset


class TallyView(Player):
    name = "tally"

    def follow(self) -> None:
        self._tally = Tally(self.state.trace, nearest_itemset(self.state.trace, self.state.step))
        self.baskets_read = 1

    @property
    def _position(self) -> int:
        return self.baskets_read

    @property
    def _length(self) -> int:
        return len(self._tally.trace.baskets)

    def _move_to(self, position: int) -> None:
        self.baskets_read = position

    def scene(self, window: Window) -> Scene:
        tally = self._tally
        title = phrase("Counting {set}", set=tally.trace.notation.itemset(tally.itemset))
        prose = Prose(title, tally.explanation(self._position))
        panes = [Pane("work", tally.listing(self._position)), Pane("explanation", prose)]
        return Scene(self.state.heading(), panes, tick=self._tick)

    def next_holder(self) -> None:
        self.go(self._tally.next_holder(self._position))
