"""The lattice in its three places: on the screen, as a picture, and in the worked solution."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tracer.base.language import phrase, say
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line, restyled, separated
from tracer.document.blocks import Block, paragraph
from tracer.document.columns import Room
from tracer.document.diagram import Diagram, Node
from tracer.document.panes import Figure
from tracer.document.typeset import clip, unbroken, width_of
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.condensed import why_unknown
from tracer.views.apriori.lattice import GAP_OF_BOXES, Lattice, is_whole
from tracer.views.apriori.lattice_words import about, counted_so_far, legend, shorthand
from tracer.views.subject import nearest_itemset

LEAST_COLUMNS, MOST_COLUMNS = 60, 100  # of a picture; only a whole lattice may be wider
ENTRY_GAP = 3  # in a legend


def on_screen(lattice: Lattice, selected: Itemset, room: Room) -> tuple[Figure, list[Block]]:
    """The figure, and what to say under it."""
    diagram = lattice.drawn(room, selected, lattice.ruled_out_by([selected]), is_boxed=False)
    blocks: list[Block] = [paragraph(about(lattice, selected))]
    for entries in filter(None, [shorthand(lattice), legend(lattice, _has_border(diagram))]):
        kept_whole = (tuple(span._replace(text=unbroken(span.text)) for span in entry) for entry in entries)
        blocks.append(paragraph(separated(kept_whole, "  ")))
    if lattice.trace.gap:
        blocks.append(paragraph(Span(why_unknown(lattice.trace), "dim")))
    centred = diagram.moved(rows=max(room.rows - diagram.size[1], 0) // 2)
    return Figure(lattice.title, centred, counted_so_far(lattice)), blocks


def picture(trace: AprioriTrace, step: int) -> Diagram:
    """It shades what the step's itemset rules out. If the step has none, it shades all that is ruled out."""
    lattice = Lattice(trace, step, nearest_itemset(trace, step))
    selected = trace.subject(trace.at(step)) if lattice.is_whole else lattice.centre
    if selected:
        shaded, meaning = lattice.ruled_out_by([selected]), say("superset of {set}", set=lattice.name(selected))
    else:
        shaded, meaning = lattice.ruled_out_by(lattice.itemsets), say("ruled out by a subset")
    diagram = lattice.drawn(_room_for(lattice), selected, shaded)
    return _with_legend(lattice, diagram, [restyled(meaning, "shaded")] if shaded else [])


def in_solution(trace: AprioriTrace) -> Iterator[Block]:
    """Nothing is shaded, since plain text could not show it."""
    if is_whole(trace) and len(trace.baskets.items) > 1:
        lattice = Lattice(trace, len(trace))
        diagram = _with_legend(lattice, lattice.drawn(_room_for(lattice)))
        title = Node(0, 0, line(Span(phrase("The lattice of all itemsets"), "strong")))
        lowered = diagram.moved(rows=2)
        yield replace(lowered, nodes=[*lowered.nodes, title], is_optional=True)


def _has_border(diagram: Diagram) -> bool:
    return any(edge.is_dashed for edge in diagram.edges)


def _room_for(lattice: Lattice) -> Room:
    """Enough for each tier to stand in one line, unless that would be too wide to read."""
    widest = max(
        len(tier) * (max(width_of(lattice.text(itemset, MOST_COLUMNS)) for itemset in tier) + GAP_OF_BOXES)
        for tier in lattice.tiers.values()
    )
    columns = max(lattice.margin + widest + 1, LEAST_COLUMNS)
    if not lattice.is_whole:
        rows = 2 * len(lattice.itemsets) + 15  # every itemset may need a line of its own
        return Room(min(columns, MOST_COLUMNS), rows)
    return Room(columns, 3 + (len(lattice.tiers) - 1) * (4 if columns <= MOST_COLUMNS else 6))


def _with_legend(lattice: Lattice, diagram: Diagram, more: Sequence[Line] = ()) -> Diagram:
    """The entries stand under the diagram, and wrap as words do."""
    nodes, columns, y = list(diagram.nodes), max(diagram.size[0], LEAST_COLUMNS), diagram.size[1]
    for entries in filter(None, [[*legend(lattice, _has_border(diagram)), *more], shorthand(lattice)]):
        x, y = 0, y + 1
        for entry in (clip(entry, columns) for entry in entries):
            if x + width_of(entry) > columns:
                x, y = 0, y + 1
            nodes.append(Node(x, y, entry))
            x += width_of(entry) + ENTRY_GAP
    return replace(diagram, nodes=nodes)
