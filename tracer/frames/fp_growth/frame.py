"""The panes of one step of FP-growth."""

from dataclasses import replace

from tracer.base.language import phrase, say
from tracer.base.lazy import chained
from tracer.base.names import Item, Itemset
from tracer.base.text import Span, line
from tracer.data.notation import label
from tracer.document.blocks import Row, Table, paragraph, row, rows_of
from tracer.document.panes import GuessFrame, Listing, Pane, Priority, Prose, Role
from tracer.document.typeset import natural_width
from tracer.frames.baskets import basket_listing, being_read
from tracer.frames.fp_growth.lists import GrowthLists
from tracer.frames.narrowing import ResultSearch
from tracer.frames.parts import algorithm_pane, asking_headlines, unlit
from tracer.frames.rules import (
    asked_rule_listing,
    compact_rule,
    rule_explained,
    rule_listing,
    rule_question,
    stop_explained,
)
from tracer.record.events import End, Rule, Start, Stop
from tracer.record.fp_growth.moments import Moment
from tracer.record.fp_growth.trace import FPGrowthTrace
from tracer.record.result import Counted
from tracer.sentences.fp_growth import method, names
from tracer.sentences.fp_growth.steps import asked, told

LIST_WIDTH, LEAST_LIST_WIDTH, TEXT_WIDTH, RULES_WIDTH, BASKETS_WIDTH = 40, 24, 45, 60, 35

# The line of the pseudocode that each kind of step carries out, for a suffix and for the whole tree.
LINES = {
    "suffix": ("suffix", "suffix"),
    "prefix_path": ("base", "base"),
    "pattern_base": ("base", "base"),
    "total": ("total", "items"),
    "order": ("total", "items"),
    "rewrite": ("build", "baskets"),
    "insert": ("build", "baskets"),
    "tree": ("build", "baskets"),
    "combinations": ("combine", "combine"),
}


class GrowthFrames:
    def __init__(self, trace: FPGrowthTrace, searched: Item | None = None) -> None:
        self.trace = trace
        self._only: Itemset = () if searched is None else (searched,)
        self._search = None if searched is None else ResultSearch(trace, searched)
        self._baskets_width = min(max(natural_width(basket_listing(trace)[0].table), 10), BASKETS_WIDTH)

    def at(self, step: int) -> list[Pane]:
        if moment := self.trace.moment(step):
            return self._growing(moment)
        event = self.trace.at(step)
        if isinstance(event, Start):
            return self._start()
        assert isinstance(event, Stop | Rule | End)
        return self._after_growing(event)

    def _panes(
        self, lists: tuple[Listing, Listing, Listing], evidence: Role, prose: Prose, now: str | None
    ) -> list[Pane]:
        """`lists` are the baskets, the source and the work. `now` is the line of the pseudocode."""
        baskets, source, work = lists

        def priority(role: Role) -> Priority:
            return Priority.EVIDENCE if role == evidence else Priority.SPARE

        source_width = min(max(natural_width(source.table), LEAST_LIST_WIDTH), LIST_WIDTH)
        work_width = RULES_WIDTH if now in (None, "split", "rule") else LIST_WIDTH
        return [
            Pane("baskets", baskets, priority("baskets"), self._baskets_width),
            Pane("source", source, priority("source"), source_width),
            Pane("work", work, width=work_width, least_width=LEAST_LIST_WIDTH),
            Pane("explanation", prose, least_width=TEXT_WIDTH),
            algorithm_pane(method.pseudocode(self.trace), now),
        ]

    def _baskets(self, wanted: Itemset = (), also: Itemset = ()) -> Listing:
        return basket_listing(self.trace, wanted, also, self._only)[0]

    def _start(self) -> list[Pane]:
        trace = self.trace
        items = rows_of(self._only or trace.baskets.items, lambda item: row(label(item)))
        lists = self._baskets(), _no_tree(), Listing(phrase("Items"), Table((), items))
        return self._panes(lists, "baskets", Prose(phrase("FP-growth"), [paragraph(method.goal(trace))]), None)

    def _growing(self, moment: Moment, hides_verdict: bool = False) -> list[Pane]:
        trace, growth = self.trace, moment.growth
        searched = trace.baskets.number[self._only[0]] if self._only else None
        source, work = _source_and_work(GrowthLists(trace, moment, searched, hides_verdict))
        work = replace(work, note=line(Span(names.trail(trace, growth), "accent")))
        counts_items = not growth.suffix and moment.action in ("total", "order")
        is_lit = counts_items and moment.action == "total" and not hides_verdict
        baskets = self._baskets(trace.itemset([moment.item]) if is_lit else ())
        if not growth.suffix and moment.action in ("rewrite", "insert") and not self._only:
            baskets = being_read(baskets, moment.place)
        title, said = asked(trace, moment) if hides_verdict else told(trace, moment)
        reads_baskets = counts_items or (not growth.suffix and moment.action == "rewrite")
        now = LINES[moment.action][0 if growth.suffix else 1]
        prose = Prose(title, list(map(paragraph, said)))
        return self._panes((baskets, source, work), "baskets" if reads_baskets else "source", prose, now)

    def _after_growing(self, event: Stop | Rule | End) -> list[Pane]:
        trace = self.trace
        source, work = self._frequent(event), rule_listing(trace, event)
        if self._search:
            source, work = self._search.itemsets(source), self._search.rules(event, work)
        if isinstance(event, Rule):
            prose = Prose(*rule_explained(trace, event))
            return self._panes((self._baskets(*event.sides), source, work), "baskets", prose, "rule")
        prose = Prose(*stop_explained(trace, event, method.why_stopped(trace), method.cost(trace)))
        now = "split" if isinstance(event, Stop) else None
        return self._panes((self._baskets(), source, work), "source", prose, now)

    def _frequent(self, event: Stop | Rule | End) -> Listing:
        trace = self.trace
        lit = [event.antecedent, trace.subject(event)] if isinstance(event, Rule) else []

        def make(found: Counted) -> Row:
            return row(trace.notation.itemset(found[0]), f"{found[1]:,}", tone="lit" if found[0] in lit else "plain")

        places = [sum(map(len, trace.tables[: len(itemset) - 1])) + (trace.row(itemset) or 0) for itemset in lit] or [0]
        rows = rows_of(chained([trace.counted(table.k) for table in trace.tables]), make)
        return Listing(phrase("Frequent"), Table((), rows, numeric=(1,)), places[-1], places[0], empty=phrase("None."))

    def guess(self, step: int) -> GuessFrame | None:
        """A total and a rule each have a verdict."""
        trace = self.trace
        if moment := trace.moment(step):
            if moment.action != "total":
                return None
            return GuessFrame(
                self._growing(moment, hides_verdict=True),
                asking_headlines(names.item_name(trace, moment.item), say("HOW MANY?")),
            )
        if not isinstance(rule := trace.at(step), Rule):
            return None
        lists = self._baskets(), unlit(self._frequent(rule)), asked_rule_listing(trace, rule)
        panes = self._panes(lists, "baskets", Prose(*rule_question(trace, rule)), "rule")
        return GuessFrame(panes, asking_headlines(compact_rule(trace, rule), say("CONFIDENCE?")))


def _no_tree() -> Listing:
    return Listing(phrase("FP-tree"), Table((), []), empty=phrase("The items are counted first."))


def _source_and_work(lists: GrowthLists) -> tuple[Listing, Listing]:
    match lists.moment.action:
        case "suffix" | "prefix_path" | "pattern_base":
            return lists.branches(), lists.base()
        case "total" | "order":
            return lists.base() if lists.growth.suffix else _no_tree(), lists.totals()
        case "rewrite":
            return lists.branches(), lists.rewritten()
        case "combinations":
            return lists.branches(), lists.combinations()
    return lists.rewritten(), lists.branches()
