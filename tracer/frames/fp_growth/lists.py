"""The lists of a step of FP-growth. None shows what is still to come."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from tracer.base.language import phrase, say
from tracer.base.text import Line, Span, Style, line, restyled, separated
from tracer.document.blocks import Row, Table, row, rows_of
from tracer.document.diagram import Tone
from tracer.document.panes import Listing
from tracer.engine.fp_growth.tree import FPNode
from tracer.frames.fp_growth.drawing import upright
from tracer.frames.fp_growth.tree_state import TreeState
from tracer.frames.parts import UNKNOWN, current_if
from tracer.record.fp_growth.moments import Moment, linked_nodes
from tracer.record.fp_growth.trace import FPGrowthTrace
from tracer.sentences.fp_growth import names
from tracer.sentences.words import basket_id

T = TypeVar("T")

MOST_LISTED = 200  # nodes of a tree that is listed whole
MOST_ON_A_SLIDE = 20  # nodes of a tree that a slide draws beside a list
MOST_LINKED = 4  # nodes that the header table names for one item


def verdict(is_frequent: bool) -> Line:
    return say("<good>✓ frequent</good>") if is_frequent else say("<warn>↓ infrequent</warn>")


class GrowthLists:
    """`searched` narrows each list to the rows that have that item. `hides_verdict` is for a class that guesses."""

    def __init__(
        self, trace: FPGrowthTrace, moment: Moment, searched: int | None = None, hides_verdict: bool = False
    ) -> None:
        self.trace, self.moment, self.growth = trace, moment, moment.growth
        self.state = TreeState(trace, moment)
        self._searched, self._hides_verdict = searched, hides_verdict

    def _listing(
        self,
        title: str,
        members: Sequence[T],
        make: Callable[[T], Row],
        items: Callable[[T], Sequence[int]],
        focus: int = 0,
    ) -> Listing:
        if self._searched is not None:
            focus = sum(1 for member in members[:focus] if self._searched in items(member))
            members = [member for member in members if self._searched in items(member)]
            title = phrase("{list} with {item}", list=title, item=names.item_name(self.trace, self._searched))
        focus = max(0, min(focus, len(members) - 1))
        return Listing(title, Table((), rows_of(members, make)), focus, empty=phrase("None."))

    def branches(self) -> Listing:
        """The tree as its paths from the root to each leaf. Of a large tree, only what the step touches."""
        state, title = self.state, self.state.title
        if len(state.tree.nodes) <= MOST_LISTED:
            ends = [node for node in state.tree.nodes if state.has(node) and not state.children(node)]
        else:
            ends = state.linked or state.path[-1:] or state.children(state.tree.root)
            title = phrase("{tree}, in part", tree=title)

        def make(end: FPNode) -> Row:
            nodes = list(names.down_to(state.tree, end))
            is_touched = any(node in nodes for node in state.path[-1:]) and state.is_lit(state.path[-1])
            is_lit = is_touched or any(state.is_lit(node) and node.item in self.growth.suffix for node in nodes)
            return row(line("<", separated(map(state.text, nodes), ", "), ">"), tone="lit" if is_lit else "plain")

        last = state.path[-1] if state.path else None
        while last and last not in ends and (below := state.children(last)):
            last = below[0]
        focus = ends.index(last) if last and last in ends else 0
        listing = self._listing(title, ends, make, lambda end: (*end.prefix_path(), end.item), focus)
        is_small = len(state.tree.nodes) <= MOST_ON_A_SLIDE
        return replace(listing, drawn=lambda: upright(state, with_links=True)) if is_small else listing

    def header(self) -> Listing:
        """Of the tree that is shown. An item's node link is written as the counts of its nodes."""
        state, items = self.state, list(self.state.tree.header)
        now = state.linked[0].item if state.linked else None

        def make(item: int) -> Row:
            nodes = list(filter(state.has, state.tree.links[item]))
            link = "".join(f"→{state.count(node):,}" for node in nodes[:MOST_LINKED])
            link += "→…" if len(nodes) > MOST_LINKED else ""
            name = names.counted_item(self.trace, item, state.tree.header[item])
            return row(name, Span(link, "accent" if item == now else "dim"), tone=current_if(item == now))

        focus = 0 if now is None else items.index(now)
        listing = self._listing(phrase("Header table"), items, make, lambda item: [item], focus)
        return replace(listing, table=replace(listing.table, optional=(1,)))

    def base(self) -> Listing:
        """The pattern base, as far as it is collected."""
        moment, base = self.moment, self.growth.base
        size, now = len(base), None
        if moment.action == "suffix":
            size = 0
        elif moment.action == "prefix_path":
            root = self.state.tree.root
            size = sum(1 for node in linked_nodes(self.growth)[: moment.place + 1] if node.parent is not root)
            now = None if moment.node.parent is root else size - 1
        totalled = moment.item if moment.action == "total" and not self._hides_verdict else None

        def make(place: int) -> Row:
            tone: Tone = "current" if place == now else "lit" if totalled in base[place][0] else "plain"
            return row(names.counted_path(self.trace, base[place]), tone=tone)

        first_lit = 0
        if totalled is not None:
            first_lit = next((place for place in range(size) if totalled in base[place][0]), 0)
        focus = size - 1 if moment.action == "prefix_path" else first_lit
        return self._listing(phrase("Pattern base"), range(size), make, lambda place: base[place][0], focus)

    def totals(self) -> Listing:
        """Of the items in the pattern base, or in the baskets. Once they are ordered, the frequent ones come first."""
        moment, totals, header = self.moment, self.growth.totals, self.growth.tree.header
        is_totalling = moment.action == "total"
        items = list(totals) if is_totalling else [*header, *(item for item in totals if item not in header)]

        def make(place: int) -> Row:
            item, is_current = items[place], is_totalling and place == moment.place
            name, tone = names.item_name(self.trace, item), current_if(is_current)
            if is_totalling and place > moment.place:
                return row(name, "", "")
            if is_current and self._hides_verdict:
                return row(name, UNKNOWN, "", tone=tone)
            style: Style = "strong" if item in header else "struck-warn"
            step = self.trace.steps[self.growth]["total"][place] if is_totalling else None
            return row(Span(name, style), f"{totals[item]:,}", verdict(item in header), tone=tone, step=step)

        title = phrase("Totals") if self.growth.suffix else phrase("Items")
        listing = self._listing(title, range(len(items)), make, lambda place: [items[place]], moment.place)
        return replace(listing, table=replace(listing.table, numeric=(1,), optional=(2,)))

    def rewritten(self) -> Listing:
        """Each basket or path, and what is inserted for it."""
        trace, moment, growth = self.trace, self.moment, self.growth
        now = len(growth.base) if moment.action == "tree" else moment.place

        def make(place: int) -> Row:
            before, after = self._before(place), line()
            if growth.tree.paths and place <= now:
                path = growth.tree.paths[place]
                after = line(
                    "→ ", names.counted_path(trace, path) if growth.suffix else names.path_name(trace, path[0])
                )
            step = trace.steps[growth]["build"][2 * place] if growth.tree.paths else None
            return row(
                before, restyled(after, "strong") if place == now else after, tone=current_if(place == now), step=step
            )

        title = phrase("Pattern base") if growth.suffix else phrase("Ordered baskets")
        return self._listing(title, range(len(growth.base)), make, lambda place: growth.base[place][0], now)

    def _before(self, place: int) -> Line:
        if self.growth.suffix:
            return line(names.counted_path(self.trace, self.growth.base[place]))
        return line(Span(basket_id(self.trace, place), "dim"))

    def combinations(self) -> Listing:
        return self._listing(
            phrase("Frequent"),
            self.growth.combinations,
            lambda found: row(Span(names.set_name(self.trace, found[0]), "good"), f"{found[1]:,}"),
            lambda found: found[0],
        )
