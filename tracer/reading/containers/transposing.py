"""Files that are written the other way round: a basket in each column, or each item with a list of its baskets."""

import re
from collections import defaultdict
from itertools import zip_longest

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.data.grammar import inside_brackets
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.cells import shape_of
from tracer.reading.containers.pasted.labels import are_alike
from tracer.reading.containers.pasted.lines import END_LINES, MOST_HEADINGS
from tracer.reading.containers.rows import IDS_FIRST, basket_grid
from tracer.reading.grid import LIST_MARK, Grid, check_cells
from tracer.reading.options import ReadOptions
from tracer.reading.words import ITEM_ROLES, is_basket_id, role, title_note

CELLS_JUDGED = 40  # of a row; this bounds the time

Rows = list[list[str]]

_BETWEEN_IDS = re.compile(rf"[,;|，、；{LIST_MARK}]|(?<=\d)\s")
_ID_LISTS = re.compile(r"(?i)\b(?:t|tid|transaction(?:[ _]?id)?|basket|order)(?:[ _-]?(?:set|list)s?|s)\W*$")


def upright(grid: Grid, options: ReadOptions) -> Grid:
    """Asks if the file seems to be written the other way round, since its items may only be named like baskets."""
    if options.transpose:
        return transposed(grid)
    if options.transpose is None and not (options.layout or options.id or options.item) and _seems_transposed(grid):
        offers: dict[str, dict[str, object]] = {
            phrase("transposed"): {"transpose": True},
            phrase("as it is written"): {"transpose": False},
        }
        raise AmbiguousReading(phrase("It seems to have its baskets where the items usually stand."), offers)
    return grid


def transposed(grid: Grid) -> Grid:
    if grid.types:
        raise TracerError(
            phrase(
                "It declares what its columns hold, so it cannot be transposed. Drop {transpose_option}.",
                transpose_option=ReadOptions.named("transpose"),
            )
        )
    check_cells(len(grid) * int(grid.widths.max(initial=0)))
    titles, rows = _under_titles([row for row in map(grid.row, range(len(grid))) if row])
    if _has_header_of_lists(rows):
        turned = _from_lists(rows[1:])
    elif grid.known.get("id") == 1 or _are_lists(rows):
        turned = _from_lists(rows)
    else:
        turned = _from_columns(rows)
    turned.notes, turned.settings = [*grid.notes, *title_note(titles), phrase("transposed")], grid.settings
    turned.threshold_lines, turned.row_word = grid.threshold_lines, "column"
    return turned


def _under_titles(rows: Rows) -> tuple[list[str], Rows]:
    first = next((place for place, row in enumerate(rows[: MOST_HEADINGS + 1]) if len(row) > 1), 0)
    return [row[0] for row in rows[:first]], rows[first:]


def _from_columns(rows: Rows) -> Grid:
    if rows and role(rows[0][0]) in ITEM_ROLES:
        rows[0][0] = ""  # it will stand above the ids
    grid = Grid.of(zip_longest(*rows, fillvalue=""))
    if rows and _name_baskets(rows[0]):
        grid.known = dict(IDS_FIRST)
    return grid


def _from_lists(rows: Rows) -> Grid:
    baskets: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        for basket in _ids_in(row):
            baskets[basket].append(row[0])
    ids = sorted(baskets, key=lambda basket: (len(basket), basket))  # T9 comes before T10
    grid = basket_grid(baskets[basket] for basket in ids)
    grid.ids = ids
    return grid


def _ids_in(row: list[str]) -> list[str]:
    """The baskets that a row lists after its item."""
    cells = (cell if (inside := inside_brackets(cell)) is None else inside for cell in row[1:])
    return [name for cell in cells for part in _BETWEEN_IDS.split(cell) if (name := part.strip(" \"'"))]


def _seems_transposed(grid: Grid) -> bool:
    if grid.types or grid.is_split:
        return False
    filled = filter(None, (grid.row(row, CELLS_JUDGED) for row in range(min(len(grid), END_LINES))))
    _, rows = _under_titles(list(filled))
    if len(rows) < 2:
        return False
    if _has_header_of_lists(rows) or _has_header_of_lists([grid.heading.split(None, 1), *rows]):
        return True
    if _are_lists(rows):
        ids = list(dict.fromkeys(name for row in rows for name in _ids_in(row)))
        return _name_baskets(ids) and not any(is_basket_id(row[0]) or row[0].isdecimal() for row in rows)
    return _has_baskets_in_columns(rows)


def _has_baskets_in_columns(rows: Rows) -> bool:
    header, *below = rows
    if not set(filter(None, header)).isdisjoint(cell for row in below for cell in row):
        return False
    if _name_baskets(header):
        columns = [list(filter(None, column)) for column in zip_longest(*below)]
        return all(len(set(column)) == len(column) for column in columns)
    has_items_first = role(header[0]) in ITEM_ROLES or (not header[0] and shape_of(below[0][0]) != "whole")
    return has_items_first and _name_baskets(header[1:])


def _has_header_of_lists(rows: Rows) -> bool:
    """As `Item, TID set` is."""
    if not rows or len(rows[0]) < 2 or role(rows[0][0].rstrip(":")) not in ITEM_ROLES:
        return False
    return bool(_ID_LISTS.search(" ".join(rows[0][1:]))) and any(len(_ids_in(row)) > 1 for row in rows[1:])


def _are_lists(rows: Rows) -> bool:
    """Whether each row has a name and then ids. In a table of marks, the first row has names and the others do not."""
    lists = list(map(_ids_in, rows))
    ids = [name for names in lists for name in names]
    if not all(row[0] and row[0] not in ids for row in rows[:END_LINES]):
        return False
    return len(ids) > len(rows) and set(ids) != {"0", "1"} and all(map(_are_distinct, lists)) and are_alike(ids)


def _name_baskets(names: list[str]) -> bool:
    return len(names) > 1 and _are_distinct(names) and all(map(is_basket_id, names)) and are_alike(names)


def _are_distinct(names: list[str]) -> bool:
    return len(set(names)) == len(names)
