"""Styled text and diagrams as PowerPoint's shapes. python-pptx's own objects have the type Any."""

from itertools import groupby, pairwise
from typing import Any

from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_LINE
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml.xmlchemy import OxmlElement
from pptx.util import Length, Pt
from rich.cells import cell_len

from tracer.base.language import language
from tracer.base.text import STRUCK, Span, line
from tracer.document.diagram import DOT_RADIUS, Edge, Node, Point
from tracer.document.slides.deck import DIAGRAM_ROW, LEADING, SlideDiagram, SlideText
from tracer.document.slides.fitting import DIAGRAM_COLUMN
from tracer.writers.colours import BOLD, INK, INKS, RIM, colour_of, ground_of

TEXT_FONT, DIAGRAM_FONT = "Arial", "Courier New"  # Windows and macOS have both, and Linux has fonts of equal widths
# For each language: PowerPoint's code, which chooses its rules for breaking lines, and a font that Office has.
EAST_ASIAN = {"zh-Hans": ("zh-CN", "Microsoft YaHei"), "zh-Hant": ("zh-TW", "Microsoft JhengHei")}

Box = tuple[float, float, float, float]  # left, top, width and height


def in_points(*lengths: float) -> list[Length]:
    return [Pt(length) for length in lengths]


def _paint(colour: Any, code: str) -> None:
    colour.rgb = RGBColor.from_string(code)  # type: ignore[no-untyped-call]


def fill(shape: Any, code: str) -> None:
    shape.fill.solid()
    _paint(shape.fill.fore_color, code)


def runs_of(text: SlideText) -> list[Span]:
    groups = groupby(line(*text.lines), lambda span: span.style)
    return [Span("".join(span.text for span in spans), style) for style, spans in groups]


def write_text(frame: Any, text: SlideText, ink: str = INK, font: str = TEXT_FONT) -> Any:
    """Returns the paragraph. PowerPoint breaks its lines again, so that it can be edited."""
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE
    paragraph = frame.paragraphs[0]
    paragraph.alignment, paragraph.line_spacing = PP_ALIGN.LEFT, Pt(text.size * LEADING)
    for words, style, _ in runs_of(text):
        run = paragraph.add_run()
        run.text = words
        run.font.name, run.font.size, run.font.bold = font, Pt(text.size), style in BOLD
        _paint(run.font.color, INKS.get(style, ink))
        mark_language(run)
        if style in STRUCK:
            run.font._element.set("strike", "sngStrike")  # python-pptx has no name for this
    paragraph._p.get_or_add_endParaRPr().sz = round(text.size * 100)  # or an empty cell would make its row taller
    return paragraph


def mark_language(run: Any) -> None:
    """Call it once the run has its other looks, since the format wants this font after them."""
    if language() in EAST_ASIAN:
        code, typeface = EAST_ASIAN[language()]
        font = OxmlElement("a:ea")
        font.set("typeface", typeface)
        run.font._element.set("lang", code)
        run.font._element.append(font)


def add_rectangle(shapes: Any, box: Box, ground: str, has_rim: bool = False) -> None:
    shape = shapes.add_shape(MSO_SHAPE.ROUNDED_RECTANGLE if has_rim else MSO_SHAPE.RECTANGLE, *in_points(*box))
    _drop_theme(shape)
    fill(shape, ground)
    if has_rim:
        _paint(shape.line.color, RIM)
    else:
        shape.line.fill.background()


def _drop_theme(shape: Any) -> None:
    """The template's theme would give the shape a shadow."""
    for style in shape.element.xpath("p:style"):
        shape.element.remove(style)


def add_diagram(shapes: Any, picture: SlideDiagram, left: float, top: float) -> None:
    """As one group, which moves as a whole."""
    pen = DiagramPen(shapes, picture.column, left, top)
    first = len(shapes)
    shapes.turbo_add_enabled = True  # or each new shape would search all the others for a free id
    for edge in picture.diagram.edges:
        pen.edge(edge)
    for node in picture.diagram.nodes:
        pen.node(node)
    shapes.turbo_add_enabled = False
    shapes.add_group_shape(list(shapes)[first:]).name = picture.diagram.title


class DiagramPen:
    def __init__(self, shapes: Any, column: float, left: float, top: float) -> None:
        self._shapes, self._left, self._top = shapes, left, top
        self._column, self._row = column, column * DIAGRAM_ROW

    def _at(self, point: Point) -> Point:
        return self._left + (point[0] + 1) * self._column, self._top + (point[1] + 0.5) * self._row

    def _box(self, x: float, y: float, columns: float, rows: float) -> Box:
        return *self._at((x, y)), columns * self._column, rows * self._row

    def edge(self, edge: Edge) -> None:
        for count, (start, end) in enumerate(pairwise(map(self._at, edge.points)), 2):
            connector = self._shapes.add_connector(MSO_CONNECTOR.STRAIGHT, *in_points(*start, *end))
            _drop_theme(connector)
            stroke = connector.line
            _paint(stroke.color, colour_of(edge))
            stroke.width = Pt(1 if edge.style == "dim" else 1.75)
            if edge.is_dashed:
                stroke.dash_style = MSO_LINE.DASH
            if edge.is_arrow and count == len(edge.points):
                head = OxmlElement("a:tailEnd")
                head.set("type", "triangle")
                stroke._ln.append(head)

    def node(self, node: Node) -> None:
        if node.dot:
            (x, y), radius = self._at(node.dot), DOT_RADIUS * self._column
            dot = self._shapes.add_shape(MSO_SHAPE.OVAL, *in_points(x - radius, y - radius, 2 * radius, 2 * radius))
            _drop_theme(dot)
            fill(dot, INKS.get(node.text[0].style, INK))
            return
        if ground := ground_of(node):
            add_rectangle(self._shapes, self._box(*node.area), ground, node.is_boxed)
        size, ink = int(self._column / DIAGRAM_COLUMN * 10) / 10, INKS["dim"] if node.tone == "faded" else INK
        for x, span in node.runs():
            box = self._box(x, node.y, cell_len(span.text) + 0.5, 1)
            frame = self._shapes.add_textbox(*in_points(*box)).text_frame
            write_text(frame, SlideText([line(span)], size), ink, DIAGRAM_FONT)
            frame.word_wrap, frame.vertical_anchor = False, MSO_ANCHOR.MIDDLE
