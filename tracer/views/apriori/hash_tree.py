"""The story of Apriori with a hash tree."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases, say
from tracer.base.names import Itemset
from tracer.base.numerals import with_commas
from tracer.base.text import Line, Span, line
from tracer.data.notation import Notation
from tracer.document.blocks import Block, Row, Table, paragraph, row, rows_of
from tracer.document.columns import Room
from tracer.document.diagram import Diagram
from tracer.document.panes import Figure
from tracer.engine.hash_tree import HashNode, HashTree
from tracer.frames.apriori.hash_tree import TreeFrames, figure_at, tree_goal, what_is_hashed
from tracer.frames.apriori.hash_tree_figure import TreeFigure
from tracer.record.apriori.candidates import TracedLevel
from tracer.record.apriori.hash_tree import HashTreeTrace, Insert, TreeMoment, Walk
from tracer.record.events import Event
from tracer.record.trace import MethodTrace
from tracer.sentences.apriori import hash_tree as words
from tracer.sentences.words import basket_id
from tracer.views.apriori.story import AprioriStory
from tracer.views.why import Why

MOST_IN_CELL, MOST_LONG_IN_CELL = 12, 3  # names; sets of words are long


def leaf_table(notation: Notation, tree: HashTree, most: int) -> Table:
    def make(leaf: HashNode) -> Row:
        return row(words.node_name(leaf), words.named(notation, tree, leaf.places, most))

    return Table((phrase("Leaf"), phrase("Candidates")), rows_of(list(tree.leaves()), make))


class HashTreeStory(AprioriStory):
    frames_type = TreeFrames
    trace: HashTreeTrace

    def board(self, step: int, room: Room, hides_verdict: bool = False) -> Figure | None:
        event = self.trace.at(step)
        if self._search or not isinstance(event, Insert | Walk):
            return super().board(step, room, hides_verdict)
        figure = figure_at(self.trace, event.k, step)
        diagram = figure.fitted(room)
        note = f"h(x) = {self.trace.variation.function}   {figure.legend()}"
        return Figure(diagram.title, diagram, note) if diagram else None

    def headlines(self, step: int) -> list[Line]:
        match event := self.trace.at(step):
            case Insert():
                action = say("SPLIT") if event.splits else say("INSERT")
                return [line(Span(self.trace.notation.compact(event.itemset), "accent"), "  ", action), action]
            case Walk():
                share = f"{event.compared}/{self.trace.level(event.k).summary.counted}"
                return [say("{share} COMPARED", share=share), line(share)]
        return super().headlines(step)

    def pictures(self) -> Mapping[str, Callable[[int], Diagram]]:
        return {**super().pictures(), "tree": self._tree_picture}

    def _tree_picture(self, step: int) -> Diagram:
        """The latest tree."""
        starts = {scan.tree.k: self.trace.level(scan.tree.k).steps["insert"].start for scan in self.trace.tree_scans}
        if not starts:
            raise TracerError(phrase("This run counts no pair, so it builds no hash tree. Lower the minimum support."))
        if step < starts[2]:
            raise TracerError(
                phrase("The first hash tree begins at step {step}. Choose that or a later step.", step=str(starts[2]))
            )
        return figure_at(self.trace, max(k for k, start in starts.items() if start <= step), step).on_page()

    def matching_step(self, old: MethodTrace, event: Event, itemset: Itemset) -> int:
        """The same basket's walk or the same candidate's insertion, if this run has it."""
        if isinstance(event, Insert | Walk) and event.k <= len(self.trace.levels):
            level, number = self.trace.level(event.k), event.step - old.phase_at(event.step).steps.start
            if isinstance(event, Walk) and number < len(level.steps.get("walk", ())):
                return level.steps["walk"][number]
            if isinstance(event, Insert) and (place := self.trace.place_in_tree(event.itemset)) is not None:
                return level.steps["insert"][place]
        return super().matching_step(old, event, () if isinstance(event, Insert) else itemset)

    def goal(self) -> str:
        return tree_goal(self.trace)

    def _level_working(self, level: TracedLevel) -> Iterator[Block]:
        instructions, *results = super()._level_working(level)
        yield instructions
        if scan := self.trace.level(level.k).scan:
            yield from self._tree_working(scan.tree, level.steps["walk"])
            yield paragraph(words.level_cost(scan, len(self.trace.baskets)))
        yield from results

    def _tree_working(self, tree: HashTree, walks: range) -> Iterator[Block]:
        trace, notation = self.trace, self.trace.notation
        most = MOST_IN_CELL if notation.letters else MOST_LONG_IN_CELL

        def make(basket: int) -> Row:
            walk = tree.walk(trace.baskets[basket])
            names = [words.node_name(leaf) for leaf in sorted(walk.reached, key=words.left_to_right)]
            leaves = with_commas(names) if len(names) <= MOST_IN_CELL else words.n_leaves(len(names))
            held = words.named(notation, tree, walk.held, most) if walk.held else "–"
            return row(basket_id(trace, basket), leaves or "–", f"{walk.compared:,}", held, step=walks[basket])

        build = phrase("Insert each candidate that is not pruned in a hash tree.")
        yield paragraph(phrases(build, what_is_hashed(trace), words.how_built(tree)) if tree.k == 2 else build)
        yield TreeFigure(notation, TreeMoment.whole(tree)).on_page()
        yield leaf_table(notation, tree, most)
        scan = phrase("Walk each basket through the tree, and add 1 to the count of each candidate that it holds.")
        yield paragraph(phrases(scan, words.how_walked(tree)) if tree.k == 2 else scan)
        header = (phrase("Basket"), phrase("Leaves reached"), phrase("Compared"), phrase("Held"))
        yield Table(header, rows_of(range(len(walks)), make), numeric=(2,))

    def review(self) -> Iterator[Block]:
        yield from super().review()
        if self.trace.tree_scans:
            yield paragraph(words.run_cost(self.trace))

    def why_stopped(self) -> str:
        return words.too_large(self.trace) if self.trace.variation.is_too_large else super().why_stopped()

    def why(self, itemset: Itemset, consequent: Itemset = ()) -> Why:
        answer = super().why(itemset, consequent)
        if consequent or (place := self.trace.place_in_tree(itemset)) is None:
            return answer
        level = self.trace.level(len(itemset))
        assert level.scan
        said = words.stored(self.trace.notation, level.scan.tree, place)
        return replace(answer, links=[*answer.links, paragraph(said, step=level.steps["insert"][place])])
