"""A diagram as SVG, with real text."""

from collections.abc import Callable, Iterator
from html import escape
from math import hypot

from rich.cells import cell_len

from tracer.base.language import ENGLISH, language
from tracer.base.names import harmless
from tracer.base.text import STRUCK, Span
from tracer.document.diagram import BASELINE, CELL_ASPECT, DOT_RADIUS, Diagram, Edge, Node, Point
from tracer.document.line_breaks import is_chinese
from tracer.writers.colours import BOLD, FADED, INK, INKS, PAPER, RIM, colour_of, ground_of
from tracer.writers.tex.scripts import is_attached, is_right_to_left

COLUMN = 10  # pixels
ROW = COLUMN * CELL_ASPECT
MARGIN = 20
FONT = 'font-family="\'DejaVu Sans Mono\',Menlo,Consolas,monospace" font-size="16"'
HEAD_LENGTH, HEAD_WIDTH = 8, 4
CHINESE_SLACK = 4  # pixels of its two cells that a character leaves free; or the last would touch the next word

Paint = Callable[[str], str]  # how SVG is to write one of the colours of `colours.py`


def _on_paper(colour: str) -> str:
    return f"#{colour}"


def language_attribute() -> str:
    """It lets a browser choose the Chinese characters of the right region. English needs none."""
    return "" if language() == ENGLISH else f' lang="{language()}"'


def svg(diagram: Diagram, paint: Paint = _on_paper) -> str:
    """It has a ground of its own, and needs no other file."""
    width, height = diagram.size[0] * COLUMN + 2 * MARGIN, diagram.size[1] * ROW + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-MARGIN} {-MARGIN} {width} {height}" role="img" {FONT} fill="{paint(INK)}"{language_attribute()}>',
        f"<title>{escape(harmless(diagram.title))}</title>",
        f'<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" fill="{paint(PAPER)}"/>',
        *(part for edge in diagram.edges for part in edge_shapes(edge, paint)),
        *(_node(node, paint) for node in diagram.nodes),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _pixels(point: Point) -> Point:
    return point[0] * COLUMN, point[1] * ROW


def _listed(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def edge_shapes(edge: Edge, paint: Paint) -> Iterator[str]:
    points, colour = list(map(_pixels, edge.points)), paint(colour_of(edge))
    looks = f'stroke-width="{1.2 if edge.style == "dim" else 2}"'
    if edge.is_dashed:
        looks += ' stroke-dasharray="7 5"'
    yield f'<polyline points="{_listed(points)}" fill="none" stroke="{colour}" {looks}/>'
    (from_x, from_y), (x, y) = points[-2:]
    if edge.is_arrow and (length := hypot(x - from_x, y - from_y)):
        along_x, along_y = (x - from_x) / length, (y - from_y) / length
        back_x, back_y = x - along_x * HEAD_LENGTH, y - along_y * HEAD_LENGTH
        wings = [(back_x + side * along_y, back_y - side * along_x) for side in (HEAD_WIDTH, -HEAD_WIDTH)]
        yield f'<polygon points="{_listed([(x, y), *wings])}" fill="{colour}"/>'


def _node(node: Node, paint: Paint) -> str:
    shapes = node_shapes(node, paint)
    return f'<g data-step="{node.step}">{shapes}</g>' if node.step and not node.dot else shapes


def node_shapes(node: Node, paint: Paint) -> str:
    if node.dot:
        (x, y), colour = _pixels(node.dot), paint(INKS.get(node.text[0].style, INK))
        looks = f'fill="{colour}" stroke="{paint(PAPER)}"'
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{DOT_RADIUS * COLUMN:g}" {looks}/>'
    parts = []
    if ground := ground_of(node):
        (x, y), (width, height) = _pixels(node.area[:2]), _pixels(node.area[2:])
        rim = f' rx="6" stroke="{paint(RIM)}"' if node.is_boxed else ""
        parts.append(f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{paint(ground)}"{rim}/>')
    opacity = f' opacity="{FADED}"' if node.tone == "faded" else ""
    parts += [_text(x, node.y, span, opacity, paint) for x, span in node.runs()]
    return "".join(parts)


def _text(column: int, row: int, span: Span, looks: str, paint: Paint) -> str:
    """`textLength` holds it to its cells in any font."""
    looks += f' fill="{paint(INKS[span.style])}"' if span.style in INKS else ""
    looks += ' font-weight="bold"' if span.style in BOLD else ""
    looks += ' text-decoration="line-through"' if span.style in STRUCK else ""
    x, y = _pixels((column, row + BASELINE))
    text = harmless(span.text)  # XML has no way to write a control character
    if len(text) > 1:
        slack = CHINESE_SLACK if is_chinese(text[-1]) else 0
        looks += f' textLength="{cell_len(text) * COLUMN - slack}"'
    if any(is_attached(letter) or is_right_to_left(letter) for letter in text):
        looks += ' lengthAdjust="spacingAndGlyphs"'  # such letters join, and must not be moved apart
    return f'<text x="{x:g}" y="{y:g}"{looks}>{escape(text)}</text>'
