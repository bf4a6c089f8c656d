"""What the replay shows at a step: a pure function of the trace and the step. Widgets and web pages only draw it."""

from dataclasses import dataclass

from tracer.document import Block, Table, row
from tracer.events import Count, End, Event, Join, NothingToPrune, Prune, Rank, Rule, Start, Stop, Summary
from tracer.frames import baskets, lists
from tracer.frames.explanation import explain
from tracer.frames.listing import Listing
from tracer.frames.search import Search
from tracer.sentences.ending import funnel_table
from tracer.sentences.setup import pseudocode
from tracer.trace import Trace


@dataclass(frozen=True)
class Frame:
    step: int
    baskets: Listing
    previous: Listing  # what this step builds on
    current: Listing  # what this step works on
    reads_baskets: bool  # where only one fits, whether `baskets` matters more than `previous`
    title: str
    explanation: list[Block]
    aside: Listing  # the algorithm with its current line, or at the end, the funnel of the levels


def frame(trace: Trace, step: int, search: Search | None = None) -> Frame:
    event = trace.at(step)
    shown, holders = baskets.at(trace, event, (search.item,) if search else ())
    title, explanation = explain(trace, event, holders)
    previous, current = lists.previous(trace, event), lists.current(trace, event)
    return Frame(
        step,
        shown,
        search.previous(event, previous) if search else previous,
        search.current(event, current) if search else current,
        isinstance(event, Start | Count | Rule) or getattr(event, "k", 0) == 1,
        title,
        explanation,
        Listing("Levels", funnel_table(trace)) if isinstance(event, End) else _algorithm(trace, event),
    )


def _algorithm(trace: Trace, event: Event) -> Listing:
    lines, now = pseudocode(trace), _line_of(event)
    rows = [row(text, tone="current" if name == now else "plain") for name, text in lines.items()]
    return Listing("Algorithm", Table((), rows), list(lines).index(now) if now else 0)


def _line_of(event: Event) -> str | None:
    match event:
        case Start() | End():
            return None
        case Count(k=1) | Rank(k=1) | Summary(k=1):
            return "items"
        case Join() | Count() | Rule():
            return event.event
        case Prune() | NothingToPrune():
            return "prune"
        case Rank() | Summary():
            return "keep"
        case Stop():
            return "split"
