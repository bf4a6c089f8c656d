"""Panes and blocks as the tables and diagrams that a slide shows, without what only character cells need."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from rich.cells import cell_len

from tracer.base.text import Line, Span, line, plain, separated
from tracer.document.blocks import BAR_SIGNS, Block, Formula, Paragraph, Row, Table, row, rows_of
from tracer.document.diagram import Diagram, Node
from tracer.document.panes import Figure, Listing, Pane, Prose
from tracer.document.typeset import unbroken

MOST_COLUMNS, MOST_DIAGRAM_ROWS = 60, 13  # of a picture that takes the place of a list
MARKS_OF_A_STEP = ("match", "match-good", "selected")


@dataclass(frozen=True)
class Exhibit:
    title: str
    content: Table | Diagram
    note: Line = ()
    focus: int = 0  # the row to keep in view
    pinned: int | None = None  # an earlier row to keep in view as well
    empty: str = ""  # in place of no rows

    @property
    def rows(self) -> Sequence[Row]:
        return self.content.rows if isinstance(self.content, Table) else ()

    def with_rows(self, change: Callable[[Row], Row]) -> "Exhibit":
        if isinstance(self.content, Diagram):
            return self
        return replace(self, content=replace(self.content, rows=rows_of(self.rows, change)))

    def at_rest(self) -> "Exhibit":
        """With nothing that points to one step."""
        return replace(self.with_rows(_unmarked), focus=0, pinned=None)


def exhibits_of(pane: Pane) -> list[Exhibit]:
    match pane.content:
        case Listing(title, note=note, drawn=draw) if draw and (picture := _beside_a_list(draw(), title)):
            return [Exhibit(title, picture, note)]
        case Listing(title, table, focus, pinned, note, empty):
            exhibit = Exhibit(title, _with_whole_formulas(table), note, focus, pinned, empty).with_rows(_tidy)
            return [exhibit.with_rows(_with_commas) if pane.role == "baskets" else exhibit]
        case Figure(title, diagram, note):
            return [Exhibit(title, diagram, line(note))]
        case Prose(title, blocks):
            rows = [row(text) for text in texts_in(blocks)]
            return [*([Exhibit(title, Table((), rows))] if rows else []), *exhibits_in(blocks)]
    return []


def _beside_a_list(picture: Diagram, title: str) -> Diagram | None:
    """None if it is too large. A narrow one is widened, since its title shrinks to its width."""
    columns, rows = picture.size
    if columns > MOST_COLUMNS or rows > MOST_DIAGRAM_ROWS:
        return None
    return replace(picture, nodes=[*picture.nodes, Node(min(cell_len(title), MOST_COLUMNS), 0, ())])


def exhibits_in(blocks: Iterable[Block]) -> list[Exhibit]:
    return [Exhibit("", block).with_rows(_tidy) for block in blocks if isinstance(block, Table | Diagram)]


def texts_in(blocks: Iterable[Block]) -> list[Line]:
    return [block.text for block in blocks if isinstance(block, Paragraph | Formula)]


def _with_whole_formulas(table: Table) -> Table:
    """A slide has no need of a formula's short form. A value in a cell of its own joins the formula, which may wrap."""
    if (brief := table.brief) is None:
        return table

    def whole(each: Row) -> Row:
        formula, _, *after = each.cells[brief - 1 :]
        if after and plain(formula).endswith("="):
            formula, after[0] = line(formula, " ", after[0]), ()
        return each._replace(cells=(*each.cells[: brief - 1], formula, (), *after))

    numeric = tuple(column for column in table.numeric if column != brief - 1)
    return Table(table.header, rows_of(table.rows, whole), numeric)


def _tidy(each: Row) -> Row:
    """Without the bars, and the spaces that indent a cell. A mark such as ✓ stays with the word after it."""

    def tidy(cell: Line) -> Line:
        if not plain(cell).strip(BAR_SIGNS + " "):
            return ()
        first = cell[0].text.lstrip(" ")
        return line(cell[0]._replace(text=unbroken(first) if len(first) == 2 else first), cell[1:])

    return each._replace(cells=tuple(map(tidy, each.cells)))


def _with_commas(basket: Row) -> Row:
    """Items that spaces align in a grid become a list, since a slide's letters differ in width."""
    *others, items = basket.cells
    shown = [span for span in items if span.text.strip()]
    is_grid = len(shown) < len(items) and all(span.text != ", " for span in items)
    return basket._replace(cells=(*others, separated(shown, ", "))) if is_grid else basket


def _unmarked(each: Row) -> Row:
    def unmarked(span: Span) -> Span:
        return span._replace(style="plain") if span.style in MARKS_OF_A_STEP else span

    cells = tuple(tuple(map(unmarked, cell)) for cell in each.cells)
    return Row(cells, "divider" if each.tone == "divider" else "plain", each.step)
