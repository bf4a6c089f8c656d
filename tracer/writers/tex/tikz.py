"""A diagram as a TikZ picture. It needs `PACKAGES` and no library."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

from tracer.base.language import phrase
from tracer.base.text import STRUCK, Span
from tracer.document.diagram import BASELINE, CELL_ASPECT, DOT_RADIUS, Diagram, Edge, Node, Point
from tracer.writers.colours import BOLD, FADED, GROUNDS, INK, INKS, PAPER, RIM, SHADE, colour_of, ground_of
from tracer.writers.tex.escaping import SIGNS, escape
from tracer.writers.tex.fonts import font_setup
from tracer.writers.tex.scripts import PDFLATEX_SETS

PACKAGES = r"\usepackage{amssymb,tikz}"
COLUMN = 0.525  # em: the width of a letter of the typewriter font
SIGN_ROOM = 1.35  # columns; a sign may reach a little into the cells beside it
_COLOURS = sorted({INK, PAPER, RIM, SHADE, *INKS.values(), *GROUNDS.values()})
_SIGN = re.compile(f"([{''.join(sign for sign in SIGNS if not sign.isascii())}])")


def tikz(diagram: Diagram) -> str:
    width, height = diagram.size
    return "\n".join(
        [
            rf"\begin{{tikzpicture}}[x={COLUMN}em,y=-{COLUMN * CELL_ASPECT * 1.1:.3f}em,font=\ttfamily,",
            r"  every node/.style={anchor=base west,inner sep=0pt},>=stealth]",
            *(rf"\definecolor{{ink{code}}}{{HTML}}{{{code}}}" for code in _COLOURS),
            rf"\useasboundingbox (-1,-0.5) rectangle ({width + 1},{height + 0.5});",
            *map(_edge, diagram.edges),
            *(part for node in diagram.nodes for part in _node(node)),
            r"\end{tikzpicture}",
        ]
    )


def tikz_file(diagram: Diagram) -> str:
    """The picture as a file to input, under a comment that holds what the document's preamble needs."""
    body = tikz(diagram)
    if PDFLATEX_SETS.fullmatch(body):
        advice = phrase("Put these lines in the preamble of your document, and input this file.")
        preamble = [r"\usepackage[T1]{fontenc}", r"\usepackage{lmodern}", PACKAGES]
    else:
        advice = phrase("Put these lines in the preamble of your document, input this file, and compile with xelatex.")
        preamble = [r"\usepackage{fontspec}", PACKAGES, *"".join(font_setup(body)).splitlines()]
    return "".join([f"% {advice}\n", *(f"%   {text}\n" for text in preamble), body, "%\n"])


def _at(point: Point) -> str:
    return f"({point[0]:.2f},{point[1]:.2f})"


def _edge(edge: Edge) -> str:
    looks = [f"ink{colour_of(edge)}"]
    looks += ["thick"] if edge.style != "dim" else []
    looks += ["->"] if edge.is_arrow else []
    looks += ["dashed"] if edge.is_dashed else []
    return rf"\draw[{','.join(looks)}] {' -- '.join(map(_at, edge.points))};"


def _node(node: Node) -> Iterator[str]:
    if node.dot:
        colour = INKS.get(node.text[0].style, INK)
        yield rf"\path[fill=ink{colour},draw=ink{PAPER}] {_at(node.dot)} circle ({DOT_RADIUS * COLUMN:.2f}em);"
        return
    if ground := ground_of(node):
        left, top, width, height = node.area
        corners = _at((left, top)), _at((left + width, top + height))
        rim = f",draw=ink{RIM},rounded corners=.25em" if node.is_boxed else ""
        yield rf"\path[fill=ink{ground}{rim}] {corners[0]} rectangle {corners[1]};"
    for x, span in node.runs():
        yield from _text(x, node.y, span, node.tone == "faded")


def _text(x: int, y: int, span: Span, is_faded: bool) -> Iterator[str]:
    colour = f"ink{INKS.get(span.style, INK)}" + (f"!{FADED * 100:.0f}" if is_faded else "")
    text = "".join(map(_in_its_cells, filter(None, _SIGN.split(span.text))))
    text = rf"\textbf{{{text}}}" if span.style in BOLD else text
    yield rf"\node[{colour}] at {_at((x, y + BASELINE))} {{{text}}};"
    if span.style in STRUCK:
        yield rf"\draw[{colour}] {_at((x, y + 0.55))} -- {_at((x + cell_len(span.text), y + 0.55))};"


def _in_its_cells(text: str) -> str:
    """Signs and other scripts come from fonts with other widths. What is too wide is narrowed."""
    if text.isascii():
        return escape(text)
    width = cell_len(text) * COLUMN
    most, side = (width * SIGN_ROOM, "c") if text in SIGNS else (width, "l")
    # LaTeX cannot scale a box that has no width or no height.
    content = rf"\strut\kern.01pt{{}}{escape(text)}"
    narrowed = rf"\resizebox{{\ifdim\width>{most:.3f}em {most:.3f}em\else\width\fi}}{{\height}}{{{content}}}"
    return rf"\makebox[{width:.3f}em][{side}]{{{narrowed}}}"
