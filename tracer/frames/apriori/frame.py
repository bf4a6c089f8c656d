"""The panes of one step of Apriori."""

from collections.abc import Sequence

from tracer.base.language import phrase
from tracer.document.panes import Listing, Pane, Priority, Prose
from tracer.document.typeset import natural_width
from tracer.frames.apriori import lists
from tracer.frames.apriori.evidence import looked_for
from tracer.frames.apriori.explanation import explain
from tracer.frames.apriori.search import Search
from tracer.frames.apriori.widths import LONG_TEXT, SHORT_TEXT, Widths, widths_of
from tracer.frames.baskets import basket_listing
from tracer.frames.parts import Explanation, algorithm_pane
from tracer.record.apriori.events import AprioriEvent, Count, NothingToPrune, Prune, Rank, Summary
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import End, Rule, Start, Stop
from tracer.record.trace import FIRST_OWN_STEP
from tracer.sentences.apriori.ending import cost, funnel_table
from tracer.sentences.apriori.method import pseudocode


class Frames:
    """A variation of Apriori overrides the parts in which it differs."""

    def __init__(self, trace: AprioriTrace, search: Search | None = None) -> None:
        self.trace, self.search = trace, search
        self.widths = widths_of(trace)

    def at(self, step: int) -> list[Pane]:
        trace, widths, event = self.trace, self.widths, self.trace.at(step)
        baskets, holders = self.baskets(event)
        of_baskets, of_source = self.priorities(event)
        work_width = widths.rules if step >= trace.levels_end and trace.tested else widths.candidates
        explanation = Prose(*self.explain(event, holders))
        return [
            Pane("baskets", baskets, of_baskets, widths.baskets),
            Pane("source", self.source(event), of_source, widths.frequent),
            Pane("work", self.work(event), width=work_width, least_width=widths.verdict),
            Pane("explanation", explanation, least_width=_text_width(trace, event, widths)),
            _funnel(trace) if isinstance(event, End) else algorithm_pane(self.pseudocode(), self.line_of(event)),
        ]

    def baskets(self, event: AprioriEvent) -> tuple[Listing, Sequence[int]]:
        """The list of the baskets, and those of them that hold what the step looks for."""
        return basket_listing(self.trace, *looked_for(event), only=(self.search.item,) if self.search else ())

    def source(self, event: AprioriEvent) -> Listing:
        listing = lists.previous(self.trace, event)
        return self.search.previous(event, listing) if self.search else listing

    def work(self, event: AprioriEvent) -> Listing:
        listing = lists.current(self.trace, event)
        return self.search.current(event, listing) if self.search else listing

    def priorities(self, event: AprioriEvent) -> tuple[Priority, Priority]:
        """How much the step needs the pane of the baskets, and the pane of the frequent itemsets."""
        match event:
            case End():
                return Priority.SPARE, Priority.USEFUL
            case Start() | Count() | Rule() | Rank(k=1) | Summary(k=1):
                return Priority.EVIDENCE, Priority.SPARE
        return Priority.SPARE, Priority.EVIDENCE

    def explain(self, event: AprioriEvent, holders: Sequence[int]) -> Explanation:
        return explain(self.trace, event, holders, self.cost())

    def cost(self) -> str:
        """How much work the whole run took."""
        return cost(self.trace)

    def pseudocode(self) -> dict[str, str]:
        return pseudocode(self.trace)

    def line_of(self, event: AprioriEvent) -> str | None:
        """The name of the line of the pseudocode that the step carries out."""
        match event:
            case Start() | End():
                return None
            case Count(k=1) | Rank(k=1) | Summary(k=1):
                return "items"
            case Prune() | NothingToPrune():
                return "prune"
            case Rank() | Summary():
                return "keep"
            case Stop():
                return "split"
        return event.event  # the line of a join, a count or a rule has the event's own name


def _text_width(trace: AprioriTrace, event: AprioriEvent, widths: Widths) -> int:
    if isinstance(event, End):
        return LONG_TEXT if trace.overflow else SHORT_TEXT
    if isinstance(event, Start | Stop) or event.step == FIRST_OWN_STEP:  # these steps define words
        return max(LONG_TEXT, widths.explanation)
    return widths.explanation


def _funnel(trace: AprioriTrace) -> Pane:
    table = funnel_table(trace)
    listing = Listing(phrase("Candidates by level"), table)
    return Pane("aside", listing, Priority.USEFUL, natural_width(table), short_form=Prose("", [table]))
