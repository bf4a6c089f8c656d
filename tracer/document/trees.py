"""A tree as a diagram: the root at the top, and each parent in the middle above its children."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tracer.base.text import Line, Style
from tracer.document.diagram import Edge, Node, Tone
from tracer.document.typeset import width_of

GAP = 2  # columns between two branches


@dataclass(frozen=True, eq=False)
class Branch:
    lines: Sequence[Line]  # its own text
    children: Sequence["Branch"] = ()
    tone: Tone = "plain"
    step: int | None = None
    edge_style: Style = "dim"


@dataclass
class DrawnTree:
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    first_lines: dict[Branch, Node] = field(default_factory=dict)  # for further edges, such as node links


def drawn_tree(root: Branch) -> DrawnTree:
    """It recurses once for each level, so cut a deep tree first."""
    tree = DrawnTree()
    _place(root, 0, 0, tree)
    return tree


def _own_width(branch: Branch) -> int:
    return max(map(width_of, branch.lines), default=0)


def _width(branch: Branch) -> int:
    return max(_own_width(branch), _children_width(branch))


def _children_width(branch: Branch) -> int:
    return sum(_width(child) + GAP for child in branch.children) - GAP


def _place(branch: Branch, left: int, top: int, tree: DrawnTree) -> int:
    """Gives the column of the branch's middle."""
    width = _width(branch)
    fork = top + len(branch.lines)  # the row of the lines to its children
    x = left + width // 2 - _children_width(branch) // 2
    middles = []
    for child in branch.children:
        middles.append(_place(child, x, fork + 1, tree))
        x += _width(child) + GAP
    own = _own_width(branch)
    middle = (middles[0] + middles[-1]) // 2 if middles else left + width // 2
    middle = min(max(middle, left + own // 2), left + width - own + own // 2)
    for y, text in enumerate(branch.lines, top):
        node = Node(middle - width_of(text) // 2, y, text, branch.tone, branch.step)
        tree.nodes.append(node)
        tree.first_lines.setdefault(branch, node)
    for child, below in zip(branch.children, middles, strict=True):
        points = [
            (middle + 0.5, fork - 0.01),
            (middle + 0.5, fork + 0.5),
            (below + 0.5, fork + 0.5),
            (below + 0.5, fork + 1.0),
        ]
        tree.edges.append(Edge(list(dict.fromkeys(points)), child.edge_style))
    return middle
