"""Eclat's frames and board. They add a list of baskets to each itemset of Apriori's."""

from collections.abc import Sequence
from dataclasses import replace

from tracer.base.arrays import ABSENT, Ints, joined, positions
from tracer.base.language import in_turn, phrase, say
from tracer.base.lazy import Lazy
from tracer.base.names import Item, Itemset
from tracer.base.text import Line, Span, line, separated
from tracer.document.blocks import Row, Table, paragraph, row, rows_of
from tracer.document.diagram import Tone
from tracer.document.panes import Listing, Priority, Prose
from tracer.document.typeset import width_of
from tracer.frames.apriori import lists
from tracer.frames.apriori.board import Board, Detail
from tracer.frames.apriori.frame import Frames
from tracer.frames.apriori.search import Search
from tracer.frames.baskets import being_read
from tracer.frames.parts import Explanation
from tracer.record.apriori.candidates import Candidate
from tracer.record.apriori.eclat import EclatTrace, Intersect, ListBasket, intersected_for
from tracer.record.apriori.events import AprioriEvent, Count, LevelEvent, NothingToPrune
from tracer.record.events import Start
from tracer.record.result import Result
from tracer.sentences.apriori import eclat, itemsets
from tracer.sentences.words import basket_id

MOST_LISTED = 12  # baskets of one list, on a screen
MOST_LIST_WIDTH = 30
NO_BASKETS = joined([])


def list_line(trace: Result, members: Ints, lit: Ints = NO_BASKETS, most: int = MOST_LISTED) -> Line:
    """The ids of the baskets, in braces so that none is taken for a count.

    A long list shows the part in which its first lit member stands.
    """
    first_lit = int(members.searchsorted(lit[0])) if len(lit) else 0
    start = max(first_lit - 1, 0) if len(members) > most else 0
    shown = members[start : start + most]
    ids = [
        Span(basket_id(trace, basket), "plain" if place == ABSENT else "match")
        for basket, place in zip(shown.tolist(), positions(lit, shown).tolist(), strict=True)
    ]
    between = ", " if any(" " in each.text for each in ids) else " "
    before, after = (["…"] if is_cut else [] for is_cut in (start > 0, start + most < len(members)))
    return line("{", separated([*before, *ids, *after], between), "}")


def list_at(trace: EclatTrace, itemset: Itemset, event: AprioriEvent, hides_verdict: bool = False) -> Line:
    """The itemset's list as it stands at the step, with the baskets that the step adds or finds in common lit."""
    members, lit = trace.baskets.holders(itemset), NO_BASKETS
    if isinstance(event, Start | ListBasket):
        listed = trace.baskets_listed(event.step)
        members = members[: members.searchsorted(listed)]
        lit = members[members.searchsorted(listed - 1) :]
    elif isinstance(event, Intersect) and not hides_verdict and itemset in (event.itemset, *_intersected(event)):
        lit = trace.baskets.holders(event.itemset)
    return list_line(trace, members, lit)


def _intersected(event: AprioriEvent) -> list[Itemset]:
    return intersected_for(event.itemset) if isinstance(event, Intersect) else []


class EclatFrames(Frames):
    trace: EclatTrace

    def __init__(self, trace: EclatTrace, search: Search | None = None) -> None:
        super().__init__(trace, search)
        longest = trace.baskets.holders(trace.baskets.itemset([int(trace.baskets.counts.argmax())]))
        list_width = min(width_of(list_line(trace, longest)), MOST_LIST_WIDTH)
        self.widths = replace(self.widths, frequent=self.widths.frequent + list_width - 2)

    def baskets(self, event: AprioriEvent) -> tuple[Listing, Sequence[int]]:
        if isinstance(event, Count):  # a count reads no basket
            return super().baskets(self.trace.at(1))
        listing, holders = super().baskets(event)
        if isinstance(event, ListBasket) and not self.search:
            listing = being_read(listing, self.trace.baskets_listed(event.step) - 1)
        return listing, holders

    def source(self, event: AprioriEvent) -> Listing:
        if not isinstance(event, LevelEvent) or isinstance(event, ListBasket):
            return super().source(event)
        listing = self.lists_before(event)
        return self.search.previous(event, listing) if self.search else listing

    def lists_before(self, event: LevelEvent, hides_verdict: bool = False) -> Listing:
        """The lists that the step's level starts from."""
        trace = self.trace
        if event.k == 1:
            return self._item_lists(event)
        previous, level = lists.previous(trace, event), trace.counted(event.k - 1)

        def make(place: int) -> Row:
            shown, (itemset, _) = previous.table.rows[place], level[place]
            cells = (*shown.cells[:2], list_at(trace, itemset, event, hides_verdict))
            return shown._replace(cells=cells, tone="lit" if itemset in _intersected(event) else shown.tone)

        listing = replace(previous, table=Table((), rows_of(range(len(level)), make), numeric=(1,)))
        if not _intersected(event):
            return listing
        left, right = map(trace.row, _intersected(event))
        return replace(listing, pinned=left, focus=right or 0)

    def _item_lists(self, event: AprioriEvent) -> Listing:
        trace = self.trace
        lit = event.items if isinstance(event, ListBasket) else trace.subject(event)

        def make(item: Item) -> Row:
            tone: Tone = "lit" if item in lit else "plain"
            return row(trace.notation.itemset((item,)), list_at(trace, (item,), event), tone=tone)

        focus = trace.baskets.number[lit[0]] if lit else 0
        return Listing(phrase("Lists of baskets"), Table((), rows_of(trace.baskets.items, make)), focus)

    def work(self, event: AprioriEvent) -> Listing:
        if isinstance(event, ListBasket):
            listing = replace(self._item_lists(event), note=lists.phases(self.trace, 1, event.step))
        elif isinstance(event, Intersect):
            listing = self._candidates_with_lists(event)
        else:
            return super().work(event)
        return self.search.current(event, listing) if self.search else listing

    def _candidates_with_lists(self, event: Intersect) -> Listing:
        listing, candidates = lists.current(self.trace, event), self.trace.level(event.k).candidates

        def with_list(shown: Row, found: Candidate) -> Row:
            is_counted = found.counted_at is not None and found.counted_at <= event.step
            return shown._replace(cells=(*shown.cells, list_at(self.trace, found.itemset, event) if is_counted else ()))

        def make(start: int, stop: int) -> list[Row]:
            return list(map(with_list, listing.table.rows[start:stop], candidates[start:stop]))

        return replace(listing, table=Table((), Lazy(len(candidates), make), optional=(2,)))

    def priorities(self, event: AprioriEvent) -> tuple[Priority, Priority]:
        if isinstance(event, ListBasket):
            return Priority.EVIDENCE, Priority.SPARE
        return (Priority.SPARE, Priority.EVIDENCE) if isinstance(event, LevelEvent) else super().priorities(event)

    def explain(self, event: AprioriEvent, holders: Sequence[int]) -> Explanation:
        trace, name = self.trace, self.trace.notation.itemset(self.trace.subject(event))
        match event:
            case Start():
                return phrase("Eclat"), [paragraph(eclat.plan(trace))]
            case ListBasket():
                basket = trace.baskets_listed(event.step) - 1
                said = [eclat.listed_in(trace, basket), eclat.only_scan()]
                return phrase("Read basket {id}", id=basket_id(trace, basket)), list(map(paragraph, said))
            case NothingToPrune():
                return phrase("Can a pair be pruned?"), [paragraph(eclat.nothing_to_prune(trace))]
            case Intersect():
                why = in_turn(eclat.in_common(trace, event.itemset, event.count), itemsets.counted(trace, event.count))
                figure = self._lists_of([*_intersected(event), event.itemset], event)
                return phrase("Intersect for {set}", set=name), [figure, paragraph(why)]
            case Count():
                why = in_turn(
                    eclat.list_length(trace, event.itemset, event.count), itemsets.counted(trace, event.count)
                )
                return phrase("Count {set}", set=name), [self._lists_of([event.itemset], event), paragraph(why)]
        return super().explain(event, holders)

    def _lists_of(self, sets: list[Itemset], event: Count, hides_verdict: bool = False) -> Table:
        def make(itemset: Itemset) -> Row:
            name = Span(self.trace.notation.itemset(itemset), "strong" if itemset == event.itemset else "plain")
            return row(name, list_at(self.trace, itemset, event, hides_verdict))

        return Table((), list(map(make, sets)))

    def question(self, event: Intersect) -> Prose:
        """The intersection, before its result."""
        asked = say("Which baskets are in both lists? Are there at least {minimum}?", minimum=self.trace.min_count)
        title = phrase("Intersect for {set}", set=self.trace.notation.itemset(event.itemset))
        return Prose(title, [self._lists_of(_intersected(event), event, hides_verdict=True), paragraph(asked)])

    def cost(self) -> str:
        return eclat.cost(self.trace)

    def pseudocode(self) -> dict[str, str]:
        return eclat.pseudocode(self.trace)

    def line_of(self, event: AprioriEvent) -> str | None:
        if isinstance(event, ListBasket):
            return "list"
        return "count" if isinstance(event, Intersect) else super().line_of(event)


class EclatBoard(Board):
    """A candidate shows its list, whose length is its count."""

    trace: EclatTrace

    def _looked_for(self, event: AprioriEvent) -> tuple[Itemset, Itemset]:
        return ((), ()) if isinstance(event, Count) else super()._looked_for(event)

    def _basket_being_read(self, event: AprioriEvent) -> int | None:
        return self.trace.baskets_listed(event.step) - 1 if isinstance(event, ListBasket) else None

    def _candidate_row(self, found: Candidate, detail: Detail, event: AprioriEvent, known: int) -> Row:
        shown = super()._candidate_row(found, detail, event, known)
        if len(found.itemset) > 1 and not (found.counted_at and found.counted_at <= known):
            return shown
        return shown._replace(cells=(shown.cells[0], list_at(self.trace, found.itemset, event, known < event.step)))

    def _frequent_row(self, found: Candidate, event: AprioriEvent, known: int) -> Row:
        shown = super()._frequent_row(found, event, known)
        tone = "lit" if found.itemset in _intersected(event) else shown.tone
        return shown._replace(
            cells=(shown.cells[0], list_at(self.trace, found.itemset, event, known < event.step)), tone=tone
        )
