"""A deck as a PowerPoint file, in which all text, tables and shapes can be edited. It needs python-pptx."""

import io
from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from typing import Any

from pptx import Presentation
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml.table import CT_TableCell
from pptx.table import _Cell
from pptx.util import Pt

from tracer.base.language import language
from tracer.base.text import Span, Style, line, plain
from tracer.document.slides.deck import (
    BODY_TOP,
    BODY_WIDTH,
    CELL_PADDING,
    DIVIDER,
    GUTTER,
    HEIGHT,
    MARGIN,
    SKIP,
    SMALL,
    WIDTH,
    Deck,
    Part,
    Slide,
    SlideDiagram,
    SlideTable,
    SlideText,
    columns_top,
)
from tracer.writers.colours import INK, INKS, RIM
from tracer.writers.slides.looks import ACCENT, row_grounds
from tracer.writers.slides.shapes import add_diagram, add_rectangle, fill, in_points, mark_language, runs_of, write_text

TITLE_LAYOUT, TITLE_ONLY_LAYOUT = 0, 5  # of python-pptx's template
PLAIN_TABLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # PowerPoint's "No Style, No Grid"
FOOTER_TOP = HEIGHT - 28


def write(deck: Deck) -> bytes:
    file = _wide_presentation()
    file.core_properties.title = plain(line(*deck.title.lines))[:255]  # the longest that the format allows
    file.core_properties.last_modified_by = file.core_properties.comments = ""
    page = _add_page(file, TITLE_LAYOUT, deck.notes)
    _fill_placeholder(page.shapes.title, deck.title, 130, 140, is_title=True)
    _fill_placeholder(page.placeholders[1], deck.subtitle, 290, 120, is_title=False)
    for number, slide in enumerate(deck.slides, 2):
        _add_slide(file, slide, number)
    content = io.BytesIO()
    file.save(content)
    return content.getvalue()


def _wide_presentation() -> Any:
    """The template is 4:3, so its layouts are widened for the slides that a teacher adds."""
    file: Any = Presentation()
    stretch = Pt(WIDTH) / file.slide_width
    file.slide_width, file.slide_height = Pt(WIDTH), Pt(HEIGHT)
    file.element.sldSz.attrib.pop("type", None)
    shapes = [shape for layout in (*file.slide_layouts, file.slide_master) for shape in layout.placeholders]
    for shape in shapes:  # a layout inherits from the master, which therefore comes last
        box = round(shape.left * stretch), shape.top, round(shape.width * stretch), shape.height
        shape.left, shape.top, shape.width, shape.height = box
    return file


def _add_page(file: Any, layout: int, notes: Sequence[str]) -> Any:
    page = file.slides.add_slide(file.slide_layouts[layout])
    frame = page.notes_slide.notes_text_frame
    frame.text = "\n\n".join(notes)
    for paragraph in frame.paragraphs:
        for run in paragraph.runs:
            mark_language(run)
    add_rectangle(page.shapes, (0, 0, WIDTH, 8), ACCENT)
    return page


def _fill_placeholder(shape: Any, text: SlideText, top: float, height: float, is_title: bool) -> None:
    shape.left, shape.top, shape.width, shape.height = in_points(MARGIN, top, BODY_WIDTH, height)
    paragraph = write_text(shape.text_frame, text)
    if is_title:
        shape.text_frame.vertical_anchor = MSO_ANCHOR.BOTTOM
        for run in paragraph.runs:
            run.font.bold = True


def _add_slide(file: Any, slide: Slide, number: int) -> None:
    page = _add_page(file, TITLE_ONLY_LAYOUT, slide.notes)
    _fill_placeholder(page.shapes.title, slide.title, 20, 48, is_title=True)
    _add_parts(page.shapes, slide.remarks, MARGIN, BODY_TOP, BODY_WIDTH)
    left, top = float(MARGIN), BODY_TOP + columns_top(slide.remarks)
    for place, column in enumerate(slide.columns):
        if place:
            add_rectangle(page.shapes, (left - GUTTER / 2, top, DIVIDER, slide.columns_height), RIM)
        _add_parts(page.shapes, column.parts, left, top, column.width)
        left += column.width + GUTTER
    _add_parts(page.shapes, [slide.footer], MARGIN, FOOTER_TOP, BODY_WIDTH - MARGIN)
    _add_number(page.shapes, number)


def _add_number(shapes: Any, number: int) -> None:
    """As a field, which stays right when slides are moved."""
    text = SlideText([line(Span(str(number), "dim"))], SMALL)
    box = shapes.add_textbox(*in_points(WIDTH - 2 * MARGIN, FOOTER_TOP, MARGIN, text.height))
    paragraph = write_text(box.text_frame, text)
    paragraph.alignment = PP_ALIGN.RIGHT
    run = paragraph.runs[0]._r
    run.tag = run.tag.removesuffix("r") + "fld"
    run.attrib.update({"id": "{6B1F0C52-7A43-4E0D-9C58-2F3D8A71B904}", "type": "slidenum"})


def _add_parts(shapes: Any, parts: Sequence[Part], left: float, top: float, width: float) -> None:
    for part in parts:
        if isinstance(part, SlideTable):
            _add_table(shapes, part, left, top)
        elif isinstance(part, SlideDiagram):
            add_diagram(shapes, part, left + (width - part.width) / 2, top)
        else:
            write_text(shapes.add_textbox(*in_points(left, top, width, part.height)).text_frame, part)
        top += part.height + SKIP


def _add_table(shapes: Any, table: SlideTable, left: float, top: float) -> None:
    box = in_points(left, top, sum(table.widths), table.height)
    grid = shapes.add_table(len(table.rows), len(table.widths), *box).table
    grid.first_row, grid.horz_banding = table.has_header, False
    grid._tbl.tblPr[0].text = PLAIN_TABLE  # python-pptx has no name for a table's style
    for column, width in zip(grid.columns, table.widths, strict=True):
        column.width = Pt(width)
    for grid_row, row, ground in zip(grid.rows, table.rows, row_grounds(table), strict=True):
        grid_row.height = Pt(row.height)
        ink = INKS["dim"] if row.tone == "faded" else INK
        for blank, text, is_numeric in zip(grid_row._tr.tc_lst, row.cells, table.numeric, strict=True):
            runs = runs_of(text)
            styles = tuple(run.style for run in runs)
            cell = deepcopy(_model_cell(styles, text.size, ground, ink, is_numeric, language()))
            for element, run in zip(cell.txBody.p_lst[0].r_lst, runs, strict=True):
                element.text = run.text
            grid_row._tr.replace(blank, cell)


@cache
def _model_cell(styles: tuple[Style, ...], size: float, ground: str, ink: str, is_numeric: bool, code: str) -> Any:
    """Copying a cell is many times quicker than giving one its looks. Those depend on the language's `code` too."""
    cell: Any = _Cell(CT_TableCell.new(), None)  # type: ignore[arg-type]
    across, down = (Pt(padding * size) for padding in CELL_PADDING)
    cell.margin_left, cell.margin_right, cell.margin_top, cell.margin_bottom = across, across, down, down
    fill(cell, ground)
    paragraph = write_text(cell.text_frame, SlideText([tuple(Span("x", style) for style in styles)], size), ink)
    paragraph.alignment = PP_ALIGN.RIGHT if is_numeric else PP_ALIGN.LEFT
    return cell._tc
