"""Sets blocks in a grid of character cells, for the terminal and for plain text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rich.cells import cell_len, chop_cells, set_cell_size

from tracer.base.text import Line, Span, line, plain, separated
from tracer.document.blocks import Block, Formula, Heading, Paragraph, Row, Table, row
from tracer.document.cells import in_cells
from tracer.document.diagram import Diagram
from tracer.document.line_breaks import GLUE, LONGEST_SET, break_places

GAP = 2
NARROWEST = 18  # a table's last column shrinks to this width before any other column shrinks


def unbroken(text: str) -> str:
    """The text, to be kept on one line."""
    return text.replace(" ", GLUE)


def width_of(text: Line) -> int:
    return cell_len(plain(text))


def clip(text: Line, width: int) -> Line:
    if width_of(text) <= width:
        return text
    spans: list[Span] = []
    room = width - 1
    for span in text:
        if cell_len(span.inline) > room:
            return (*spans, Span(set_cell_size(span.inline, room) + "…", span.style)) if width > 0 else ()
        spans.append(span)
        room -= cell_len(span.inline)
    return text


def pad(text: Line, width: int, right: bool = False) -> Line:
    text = clip(text, width)
    space = " " * (width - width_of(text))
    return line(space, text) if right else line(text, space)


def cut_at(text: Line, places: Sequence[int]) -> list[Line]:
    """The parts between the places, which are indices into the plain text, in rising order. Styles are kept.

    >>> [plain(part) for part in cut_at(line("ab", Span("cd", "good")), [1, 3])]
    ['a', 'bc', 'd']
    """
    parts: list[list[Span]] = [[]]
    start = 0
    for span in text:
        letters = span.inline
        inside = places[bisect_left(places, start) : bisect_left(places, start + len(letters))]
        first, *others = (letters[a - start : b - start] for a, b in pairwise([start, *inside, start + len(letters)]))
        if first:
            parts[-1].append(Span(first, span.style))
        parts += [[Span(other, span.style)] for other in others]
        start += len(letters)
    return list(map(tuple, parts))


def _words(text: Line, width: int, longest_set: int) -> Iterator[str]:
    """The runs between which a line may break, each with the spaces after it. One that is too wide is chopped."""
    letters = plain(text)
    for start, stop in pairwise([0, *break_places(letters, longest_set), len(letters)]):
        word = letters[start:stop]
        if cell_len(word.rstrip()) <= width:
            yield word
        else:
            for span in cut_at(text, [start, stop])[1]:
                yield from chop_cells(span.text, max(width, 2)) or [span.text]  # Rich drops text of no width


def wrap(text: Line, width: int, indent: str = "", longest_set: int = LONGEST_SET) -> list[Line]:
    """The indent stands before each line but the first."""
    line_starts = []
    place = used = 0
    for word in _words(text, width - cell_len(indent), longest_set):
        if used and word.strip(" ") and used + cell_len(word.rstrip()) > width:
            line_starts.append(place)
            used = cell_len(indent)
        place, used = place + len(word), used + cell_len(word)
    with_spaces = tuple(Span(span.inline.replace(GLUE, " "), span.style) for span in text)
    first, *others = cut_at(with_spaces, line_starts)
    return [first, *(line(indent, other) for other in others)]


def wrap_plain(text: str, width: int, indent: str = "") -> list[str]:
    """For a text file, where an itemset may break at any of its spaces.

    >>> wrap_plain("AB 的支持度是 50%。", 10, indent="  ")
    ['AB 的支持', '  度是', '  50%。']
    """
    on_one_line = line(" ".join(text.splitlines()))
    return [plain(each).rstrip() for each in wrap(on_one_line, width, indent, longest_set=0) if each]


def stack(formula: Line, width: int) -> list[Line]:
    """Three lines, numerators over denominators; or if those do not fit, the formula wrapped as text."""
    lines: list[list[Span]] = [[], [], []]
    for span in formula:
        size = max(cell_len(span.text), cell_len(span.under))
        parts = (span.text, "─" * size, span.under) if span.under else ("", span.text, "")
        for spans, part in zip(lines, parts, strict=True):
            spans.append(Span(set_cell_size(" " * ((size - cell_len(part)) // 2) + part, size), span.style))
    fits = width_of(tuple(lines[1])) <= width and any(span.under for span in formula)
    return [tuple(spans) for spans in lines] if fits else wrap(formula, width)


def tabulate(table: Table, rows: Sequence[Row], width: int) -> list[Row]:
    """The header, if there is one, and the given rows, each as one cell with its columns aligned."""
    rows = [row(*(Span(name, "dim") for name in table.header)), *rows] if table.header else rows
    widths: dict[int, int] = {}
    for each in rows:
        for column, cell in enumerate(each.cells if each.tone != "divider" else ()):
            widths[column] = max(widths.get(column, 0), width_of(cell))
    widths = _fitted({column: size for column, size in widths.items() if size}, table, width)
    full = min(sum(widths.values()) + GAP * (len(widths) - 1), width)

    def aligned(each: Row) -> Line:
        if each.tone == "divider":
            label = line(Span("── ", "dim"), each.cells[0], " ")
            return clip(line(label, Span("─" * (full - width_of(label)), "dim")), width)
        cells = (pad(each.cells[c], size, c in table.numeric) for c, size in widths.items() if c < len(each.cells))
        return separated(cells, " " * GAP)

    return [each._replace(cells=(aligned(each),)) for each in rows]


def natural_width(table: Table) -> int:
    """The width that the table's first rows take where there is plenty of room."""
    return max((width_of(each.cells[0]) for each in tabulate(table, table.rows[:50], 100)), default=20)


def _fitted(widths: dict[int, int], table: Table, width: int) -> dict[int, int]:
    """The columns that fit, with their widths: optional ones go first, then the last shrinks, then the widest."""

    def excess() -> int:
        return sum(widths.values()) + GAP * (len(widths) - 1) - width

    brief = widths.pop(table.brief or -1, 0)
    for column in table.optional:
        if excess() > 0:
            widths.pop(column, None)
            if column + 1 == table.brief:
                widths = dict(sorted([*widths.items(), (table.brief, brief)]))
    if widths and excess() > 0:
        last = max(widths)
        widths[last] = max(widths[last] - excess(), min(widths[last], NARROWEST))
    while excess() > 0 and max(widths.values(), default=0) > 1:
        widest = max(widths, key=widths.__getitem__)
        widths[widest] -= max(1, excess() // len(widths))
    return widths


def typeset_block(block: Block, width: int, table_width: int | None = None) -> list[Row]:
    match block:
        case Heading():
            return [row(text) for text in wrap(line(Span(block.text, "strong")), width)]
        case Paragraph():
            return [row(text, step=block.step) for text in wrap(block.text, width)]
        case Formula():
            return [row(text) for text in stack(block.text, width)]
        case Diagram():
            lines = (line(*(text for _, text in pieces)) for pieces in in_cells(block))
            return [row(clip(text, table_width or width)) for text in lines]
    return tabulate(block, block.rows[:], table_width or width)


def typeset(blocks: Iterable[Block], width: int, height: int = 0, squeeze: int = 0) -> list[Row]:
    """One row a line, with a blank line between blocks.

    The blank lines are left out if the text is taller than `height` with them, and at most `squeeze` taller without.
    """
    parts = [typeset_block(block, width) for block in blocks]
    lines = sum(map(len, parts))
    is_tight = lines <= height + squeeze and height < lines + len(parts) - 1
    gap = [] if is_tight else [row("")]
    return [each for part in parts for each in (*gap, *part)][len(gap) :]
