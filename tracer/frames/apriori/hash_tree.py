"""The panes of a step of Apriori with a hash tree."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tracer.base.language import phrase, phrases, say
from tracer.base.lazy import Lazy
from tracer.base.text import Line, Span, line, separated
from tracer.data.hashing import are_numbers
from tracer.data.notation import id_label
from tracer.document.blocks import Block, Row, Table, paragraph, row, rows_of
from tracer.document.panes import Listing, Priority
from tracer.engine.hash_tree import HashNode
from tracer.frames.apriori import lists
from tracer.frames.apriori.frame import Frames
from tracer.frames.apriori.hash_tree_figure import TreeFigure
from tracer.frames.apriori.search import Search
from tracer.frames.baskets import basket_row, being_read
from tracer.frames.parts import Explanation
from tracer.record.apriori.candidates import Candidate
from tracer.record.apriori.events import AprioriEvent, Count, Summary
from tracer.record.apriori.hash_tree import HashTreeTrace, Insert, TreeLevel, TreeMoment, Walk
from tracer.record.events import End, Start
from tracer.sentences.apriori import hash_tree as words
from tracer.sentences.apriori.method import goal
from tracer.sentences.setup import INDENT

SETS_IN_ROW, LEAF_WIDTH = 4, 24


def figure_at(trace: HashTreeTrace, k: int, step: int) -> TreeFigure:
    level = trace.level(k)
    moment = level.moment(step)
    count = partial(level.count_after, walked=moment.walked) if moment.walked else None
    return TreeFigure(trace.notation, moment, count)


def what_is_hashed(trace: HashTreeTrace) -> str:
    return words.what_is_hashed(trace.variation.function, are_numbers(trace.baskets.items))


def tree_goal(trace: HashTreeTrace) -> str:
    return phrases(goal(trace), words.purpose())


class TreeFrames(Frames):
    trace: HashTreeTrace

    def __init__(self, trace: HashTreeTrace, search: Search | None = None) -> None:
        super().__init__(trace, search)
        self.widths = replace(self.widths, frequent=max(self.widths.frequent, LEAF_WIDTH))

    def baskets(self, event: AprioriEvent) -> tuple[Listing, Sequence[int]]:
        listing, holders = super().baskets(event)
        if isinstance(event, Walk) and not self.search:
            now = event.step - self.trace.level(event.k).steps["walk"].start
            rows = rows_of(range(len(self.trace.baskets)), partial(self._basket_row, event.step - now))
            listing = being_read(replace(listing, table=Table((), rows)), now)
        return listing, holders

    def _basket_row(self, first_walk: int, basket: int) -> Row:
        """Choosing it leads to its own walk."""
        return basket_row(self.trace, basket)._replace(step=first_walk + basket)

    def source(self, event: AprioriEvent) -> Listing:
        """While the tree is in use, its leaves."""
        if not isinstance(event, Insert | Walk):
            return super().source(event)
        figure = figure_at(self.trace, event.k, event.step)
        tree, inserted, reached = figure.tree, figure.moment.inserted, set(figure.reached)
        leaves = list(tree.leaves(inserted))
        if search := self.search:
            leaves = [leaf for leaf in leaves if any(search.item in tree.candidates[at] for at in leaf.first(inserted))]

        def make(leaf: HashNode) -> Row:
            sets = separated(figure.sets(leaf, SETS_IN_ROW), " ")
            return row(Span(words.node_name(leaf), "dim"), sets, tone="lit" if leaf in reached else "plain")

        focus = next((number for number, leaf in enumerate(leaves) if leaf in reached), 0)
        return Listing(phrase("Leaves"), Table((), rows_of(leaves, make)), focus, empty=phrase("None."))

    def work(self, event: AprioriEvent) -> Listing:
        if not isinstance(event, Insert | Walk):
            return super().work(event)
        level, listing = self.trace.level(event.k), lists.current(self.trace, event)
        moment, plain_rows = level.moment(event.step), listing.table.rows

        def make(start: int, stop: int) -> list[Row]:
            pairs = zip(level.candidates[start:stop], plain_rows[start:stop], strict=True)
            return [_candidate_row(level, moment, found, plain) for found, plain in pairs]

        about = event.contained[:1] if isinstance(event, Walk) else (event.itemset,)
        focus = (level.place(about[0]) or 0) if about else 0
        listing = replace(listing, table=Table((), Lazy(level.size, make)), focus=focus)
        return self.search.current(event, listing) if self.search else listing

    def priorities(self, event: AprioriEvent) -> tuple[Priority, Priority]:
        if isinstance(event, Insert | Walk):  # the explanation names the basket's items
            return Priority.SPARE, Priority.USEFUL
        return super().priorities(event)

    def explain(self, event: AprioriEvent, holders: Sequence[int]) -> Explanation:
        trace = self.trace
        match event:
            case Start():
                return phrase("Apriori with a hash tree"), [paragraph(tree_goal(trace))]
            case Insert():
                return phrase("Insert {set}", set=trace.notation.itemset(event.itemset)), self._insert(event)
            case Walk():
                return phrase("Walk basket {id}", id=id_label(event.basket)), self._walk(event)
        title, blocks = super().explain(event, holders)
        if isinstance(event, End) and trace.variation.is_too_large:
            return title, [paragraph(words.too_large(trace)), *blocks[1:]]
        if isinstance(event, End) and trace.tree_scans:
            return title, [*blocks, paragraph(words.run_cost(trace))]
        if isinstance(event, Summary) and (scan := trace.level(event.k).scan):
            return title, [*blocks, paragraph(words.level_cost(scan, len(trace.baskets)))]
        return title, blocks

    def _insert(self, event: Insert) -> list[Block]:
        moment = self.trace.level(event.k).moment(event.step)
        said = [words.inserted(self.trace.notation, moment.tree, moment.inserted - 1)]
        if moment.inserted == 1 or event.splits:
            said.append(what_is_hashed(self.trace))
        if moment.inserted == 1:
            said.append(words.how_built(moment.tree))
        return list(map(paragraph, said))

    def _walk(self, event: Walk) -> list[Block]:
        notation, moment = self.trace.notation, self.trace.level(event.k).moment(event.step)
        tree, walk = moment.tree, moment.walk
        assert walk
        counted = phrase("Each candidate that it holds gains 1 in its count.") if walk.held else ""
        said = [phrases(words.walked(notation, tree, walk), counted, words.saved(tree, walk))]
        if walk.basket:
            basket = phrase("Its items: {hashes}.", hashes=words.hashes_of(tree, walk.basket))
            said.insert(0 if notation.letters else 1, basket)  # long names must not push the result out of view
        if moment.walked == 1:
            said.append(words.how_walked(tree))
        return list(map(paragraph, said))

    def pseudocode(self) -> dict[str, str]:
        lines = {}
        for name, text in super().pseudocode().items():
            if name == "count":
                lines["insert"] = INDENT + phrase("insert each c in a hash tree")
                lines["walk"] = INDENT + phrase("walk each basket, and count")
            else:
                lines[name] = text
        return lines

    def line_of(self, event: AprioriEvent) -> str | None:
        """The walks have made the counts, so the step of a count only tests it."""
        return "keep" if isinstance(event, Count) and event.k > 1 else super().line_of(event)


def _candidate_row(level: TreeLevel, moment: TreeMoment, found: Candidate, plain: Row) -> Row:
    """Apriori's row, with the candidate's leaf or with its count so far."""
    if found.counted_at is None or (place := found.counted_at - level.steps["count"].start) >= moment.inserted:
        return plain
    leaf, step = moment.tree.path(place, moment.inserted)[-1], level.steps["insert"][place]
    if not (walk := moment.walk):
        where = say("<dim>leaf {leaf}</dim>", leaf=words.node_name(leaf)) if leaf.route else say("<dim>root</dim>")
        return row(plain.cells[0], where, tone="current" if place == moment.newest else "plain", step=step)
    is_held = place in walk.held
    status: Line = say("<dim>not compared</dim>")
    if leaf in walk.reached:
        status = say("<good>held: +1</good>") if is_held else say("compared, not held")
    count = f"{level.count_after(found.itemset, moment.walked):,}  "
    return row(plain.cells[0], line(count, status), tone="lit" if is_held else "plain", step=step)
