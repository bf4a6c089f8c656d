"""What differs between methods. The replay, the session and the writers know a method only through this."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from tracer.base.language import Deferred
from tracer.base.names import Item, Itemset
from tracer.base.text import Line
from tracer.document.blocks import Block
from tracer.document.columns import Room
from tracer.document.diagram import Diagram
from tracer.document.panes import Chapter, Figure, GuessFrame, Pane
from tracer.record.events import Event
from tracer.record.trace import MethodTrace
from tracer.views.why import Why


class Effort(NamedTuple):
    """The one number that says best how much work a run was."""

    amount: int
    unit: Deferred  # the heading of a column of such numbers
    change: Deferred  # a sentence with the places {before} and {after}


class Story(Protocol):
    """One method's way of telling one trace."""

    @property
    def trace(self) -> MethodTrace: ...

    def chapters(self) -> list[Chapter]:
        """The parts of the timeline. Together they cover every step."""

    def frame(self, step: int) -> list[Pane]:
        """What the replay shows at the step."""

    def board(self, step: int, room: Room, hides_verdict: bool = False) -> Figure | None:
        """The run so far in one figure, which can take the place of the frame's lists. None if it does not fit."""

    def headlines(self, step: int) -> list[Line]:
        """The step in a few characters, for a projector. The fullest comes first."""

    def guess(self, step: int) -> GuessFrame | None:
        """The step before its verdict, if it has one."""

    def pictures(self) -> Mapping[str, Callable[[int], Diagram]]:
        """The method's own pictures of a step, under their names. Each has as much room as a slide."""

    def narrowed(self, item: Item) -> "Story":
        """The same story, whose frames list only the rows that have the item. This may be slow."""

    def matching_step(self, old: MethodTrace, event: Event, itemset: Itemset) -> int:
        """The step that is nearest to one of the own steps of another run, which may be of another method.

        `itemset` is what that step is about. It is empty if these baskets lack one of its items.
        """

    def effort(self) -> Effort: ...

    def goal(self) -> str:
        """The method, and what it looks for."""

    def working(self) -> Iterator[Block]:
        """The part of the worked solution that finds the frequent itemsets."""

    def review(self) -> Iterator[Block]:
        """What was found, and how much work that took."""

    def why_stopped(self) -> str:
        """Why no more itemsets were sought."""

    def why(self, itemset: Itemset, consequent: Itemset = ()) -> Why:
        """The fate of an itemset, or with a consequent, of a rule."""


def on_board(story: Story, step: int, frame: list[Pane], room: Room, hides_verdict: bool = False) -> list[Pane] | None:
    """The frame with the board in place of its lists, if that fits. At the end, the strongest rules stand beside it."""
    if not (board := story.board(step, room, hides_verdict)):
        return None
    by_role = {pane.role: pane for pane in frame}
    if step == len(story.trace) and story.trace.tested.kept_count:
        by_role["aside"] = replace(by_role["work"], role="aside", short_form=by_role["aside"].short_form)
    return [Pane("figure", board), by_role["explanation"], by_role["aside"]]
