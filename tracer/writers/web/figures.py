"""A diagram inside a pane: it takes the colours of the page, and its nodes can be chosen."""

from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.document.diagram import Diagram, Node
from tracer.writers.colours import GROUNDS, INK, INKS, PAPER, RIM, SHADE
from tracer.writers.svg import COLUMN, ROW, edge_shapes, node_shapes
from tracer.writers.web.markup import attributes

# The variable of stage.css that stands for each colour on paper.
VARIABLES = {
    INK: "ink",
    PAPER: "card",
    RIM: "rim",
    SHADE: "shade",
    **{GROUNDS[tone]: tone for tone in ("current", "lit", "bright")},
    **{INKS[style]: style for style in ("dim", "accent", "good", "bad", "warn")},
    **{INKS[style]: style for style in ("cold", "heat-1", "heat-2", "heat-3", "heat-4")},
}


def in_theme(colour: str) -> str:
    return f"var(--{VARIABLES[colour]})"


def figure_pieces(diagram: Diagram) -> list[str]:
    """The svg element covers the diagram's cells exactly, so a point in it can be turned into a cell."""
    columns, rows = map(max, diagram.size, diagram.reserved)
    opening = {
        "class": "diagram",
        "viewBox": f"0 0 {columns * COLUMN} {rows * ROW}",
        "data-columns": columns,
        "data-rows": rows,
        "role": "group",
        "aria-label": harmless(diagram.title),
    }
    focus = _focus(diagram)
    return [
        f"<svg{attributes(opening)}>",
        *("".join(edge_shapes(edge, in_theme)) for edge in diagram.edges),
        *(_node(node, index, index == focus) for index, node in enumerate(diagram.nodes)),
        "</svg>",
    ]


def _focus(diagram: Diagram) -> int | None:
    """If the diagram names no node to keep in view, it is the last current one."""
    current = [index for index, node in enumerate(diagram.nodes) if node.tone == "current"]
    return current[-1] if diagram.focus is None and current else diagram.focus


def _node(node: Node, index: int, is_focus: bool) -> str:
    shapes = node_shapes(node, in_theme)
    marks = {"data-step": node.step, "data-node": index if node.step else None, "data-focus": "" if is_focus else None}
    if node.dot and node.step:  # it has no text to be read out
        marks["aria-label"] = phrase("The rule of step {step}", step=node.step)
    return f"<g{attributes(marks)}>{shapes}</g>" if node.step or is_focus else shapes
