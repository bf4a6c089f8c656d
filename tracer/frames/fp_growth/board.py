"""The figure of a step: the header table, the tree, and the lists that the step works on."""

from collections.abc import Callable
from dataclasses import replace

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.text import Span, line
from tracer.document.blocks import MARKERS
from tracer.document.columns import Room
from tracer.document.diagram import Diagram, Edge, Node
from tracer.document.panes import Figure, Listing
from tracer.document.typeset import clip, tabulate
from tracer.engine.fp_growth.growth import Growth
from tracer.frames.fp_growth.drawing import in_part, sideways, upright
from tracer.frames.fp_growth.lists import GrowthLists
from tracer.frames.fp_growth.tree_state import TreeState
from tracer.frames.parts import cache_by_language
from tracer.record.fp_growth.moments import Moment
from tracer.record.fp_growth.trace import FPGrowthTrace
from tracer.sentences.fp_growth import names
from tracer.sentences.fp_growth.method import why_stopped

GAP = 3  # columns between two parts
MOST_NODES = 80  # of a tree that is drawn whole
LEAST_LIST = 16  # columns that the tree leaves for the step's own list
ROOMY_LIST, WIDEST_LIST = 20, 60  # with less than a roomy list, the header table is left out
LEAST_ROWS, USUAL_ROWS = 4, 12
PICTURE_ROOM = Room(70, 30)

Drawing = Callable[[TreeState], Diagram]


class GrowthBoard:
    def __init__(self, trace: FPGrowthTrace) -> None:
        self.trace = trace
        self._whole = cache_by_language(self._best_whole)
        self._header_width = cache_by_language(self._finished_header_width)

    def _best_whole(self, owner: Growth, room: Room) -> tuple[Drawing, int] | None:
        """A way to draw the finished tree in the room, and its width. So nothing changes place while it grows."""
        if len(owner.tree.nodes) > MOST_NODES:
            return None
        finished = TreeState(self.trace, Moment(owner, "tree"))
        for draw in (upright, sideways):
            columns, rows = draw(finished).size
            if columns <= room.columns and rows <= room.rows:
                return draw, columns
        return None

    def at(self, step: int, room: Room, hides_verdict: bool = False) -> Figure | None:
        """None before there is a tree, and after the last suffix."""
        moment = self.trace.moment(step)
        if not moment or room.rows < LEAST_ROWS or (not moment.growth.suffix and moment.action in ("total", "order")):
            return None
        lists = GrowthLists(self.trace, moment, hides_verdict=hides_verdict)
        state, beside = lists.state, _beside(lists)
        if whole := self._whole(state.owner, Room(room.columns - GAP - LEAST_LIST, room.rows)):
            draw, width = whole
            title, tree = state.title, draw(state)
        else:
            title, width = phrase("{tree}, in part", tree=state.title), room.columns * 2 // 5
            tree = in_part(state, Room(width, room.rows))
        parts, left = [(tree, width)], room.columns - width
        if len(beside) > 1 and left < 2 * (GAP + LEAST_LIST):
            parts, left = [], room.columns + GAP  # the totals come from the pattern base, and not from the tree
        header_width = min(self._header_width(state.owner), room.columns // 4)
        if parts and left >= GAP + header_width + len(beside) * (GAP + ROOMY_LIST):
            parts.insert(0, (_column(lists.header(), Room(header_width, room.rows)), header_width))
            left -= GAP + header_width
        each = Room(min(left // len(beside) - GAP, WIDEST_LIST), room.rows)
        columns = [_column(listing, each) for listing in beside]
        parts += [(column, column.size[0]) for column in columns]
        diagram = replace(_side_by_side(title, parts), reserved=(room.columns, min(room.rows, USUAL_ROWS)))
        return Figure(title, diagram, names.trail(self.trace, moment.growth))

    def _finished_header_width(self, owner: Growth) -> int:
        header = GrowthLists(self.trace, Moment(owner, "tree")).header()
        return _column(header, PICTURE_ROOM).size[0]

    def picture(self, step: int) -> Diagram:
        """The tree of the step, with its header table and node links. After the last suffix, it is the whole tree."""
        trace = self.trace
        if not trace.growths:
            raise TracerError(why_stopped(trace))
        root = trace.growths[0]
        moment = trace.moment(step) or Moment(root, "tree")
        if step < trace.steps[root]["build"].start:
            moment = Moment(root, "rewrite" if root.tree.paths else "tree")
        lists = GrowthLists(trace, moment)
        state, title = lists.state, lists.state.title
        if len(state.tree.nodes) <= MOST_NODES:
            tree = upright(state, with_links=True)
        else:
            title, tree = phrase("{tree}, in part", tree=title), in_part(state, PICTURE_ROOM)
        header = _column(lists.header(), PICTURE_ROOM)
        return _side_by_side(title, [(header, header.size[0]), (tree, tree.size[0])])


def _beside(lists: GrowthLists) -> list[Listing]:
    match lists.moment.action:
        case "suffix" | "prefix_path" | "pattern_base":
            return [lists.base()]
        case "total" | "order":
            return [lists.base(), lists.totals()]
        case "combinations":
            return [lists.combinations()]
    return [lists.rewritten()]


def _column(listing: Listing, room: Room) -> Diagram:
    """The list's title, and the rows around its focus. The title says which rows those are, if some are left out."""
    size, height, title = len(listing.table.rows), room.rows - 1, line(" ", Span(listing.title, "accent"))
    top = max(0, min(listing.focus - height // 2, size - height))
    if size > height:
        title = line(title, Span(f" {top + 1:,}–{top + height:,}/{size:,}", "dim"))
    nodes = [Node(0, 0, clip(title, room.columns))]
    for y, each in enumerate(tabulate(listing.table, listing.table.rows[top : top + height], room.columns - 1), 1):
        nodes.append(Node(0, y, line(Span(MARKERS.get(each.tone, " "), "accent"), each.cells[0]), each.tone, each.step))
    return Diagram(listing.title, nodes)


def _side_by_side(title: str, parts: list[tuple[Diagram, int]]) -> Diagram:
    """Each part comes with the width that is kept for it."""
    nodes: list[Node] = []
    edges: list[Edge] = []
    left = 0
    for part, width in parts:
        moved = part.moved(columns=left)
        nodes += moved.nodes
        edges += moved.edges
        left += width + GAP
    return Diagram(title, nodes, edges)
