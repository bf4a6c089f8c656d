"""Asking why, about any itemset or rule. Each cause in the answer leads to its step."""

from collections.abc import Sequence

from lessons.session.scene import Entry, Scene, Window
from lessons.session.state import Activity
from tracer.base.language import say
from tracer.base.names import Itemset
from tracer.data.query import Vocabulary
from tracer.document.panes import Pane, Prose
from tracer.record.events import Rule
from tracer.views.subject import nearest_itemset


class WhyInquiry(Activity):
    name = "why"

    def follow(self) -> None:
        """It begins with what the step is about."""
        trace = self.state.trace
        event = trace.at(self.state.step)
        sides = event.sides if isinstance(event, Rule) else (nearest_itemset(trace, event.step),)
        self._show(sides)
        self.own_question: Sequence[Itemset] = ()  # the sides of what the person typed

    def ask(self, text: str) -> None:
        """For a question that was not typed in the field, which then shows it."""
        self._show(self._sides_in(text))

    def _sides_in(self, text: str) -> list[Itemset]:
        return [side for side in Vocabulary(self.state.trace.baskets).subject(text) if side]

    def _show(self, sides: Sequence[Itemset]) -> None:
        """About an itemset, or about the two sides of a rule."""
        self._asked = " -> ".join(self.state.trace.notation.itemsets(sides))
        self._entry, self._answer, self.own_question = Entry(self._asked), self.state.story.why(*sides), sides

    def scene(self, window: Window) -> Scene:
        panes = [Pane("explanation", Prose("", self._answer.links))]
        return Scene(say("Why?"), panes, say("Type any itemset, or a rule with ->"), entry=self._entry)

    def submit(self, text: str, chosen_step: int | None = None) -> None:
        """A new question is answered. The same question again leads to the step of the chosen cause."""
        if text != self._asked:
            sides = self._sides_in(text)
            self._asked, self._answer, self.own_question = text, self.state.story.why(*sides), sides
        elif chosen_step:
            self.go(chosen_step)
