"""Where the data may begin: under titles, under a header, or at once. Each choice comes with its price."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

import numpy as np

from tracer.base.arrays import Ints
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.reading.body import Body, Column, Sheet
from tracer.reading.cells import NUMERIC, amount_of, shape_of
from tracer.reading.grid import Grid
from tracer.reading.inference import limits
from tracer.reading.inference.bits import gaps
from tracer.reading.inference.sample import COLUMNS, Sample, sampled_rows
from tracer.reading.options import NO_COLUMN
from tracer.reading.words import ID_ROLES, ITEM_ROLES, is_basket_id, is_footnote, is_title, is_total, role

_UNIT = re.compile(r"(\([^\d,(]{1,12}\)|-+|=+)?")  # under a header: (kg), or a line of dashes


def tops(sheet: Sheet) -> Iterator[tuple[Sample, float]]:
    options, rows = sheet.options, _without_ignored(sheet)
    rows = rows[rows >= (options.skip or 0)]
    cells = {row: _judged_cells(sheet, row) for row in sampled_rows(rows).tolist()}
    may_have_titles = options.skip is None and "header" not in sheet.grid.known
    price = 0.0
    for place, row in enumerate(rows[: limits.MOST_TITLES + 1 if may_have_titles else 1].tolist()):
        skip = row if place else options.skip or 0
        if options.header is None and _names_numbers(sheet, row, cells):
            sample = Sample(_body(sheet, rows[place + 1 :], skip, row), cells)
            yield sample, price + _header_price(sample)
            return
        if not options.header and not (options.header is None and _is_only_a_header(rows, cells[row])):
            yield Sample(_body(sheet, rows[place:], skip, None), cells), price
        is_new = not _recurs(sheet, row, cells)
        if options.header is not False and (options.header or _may_be_header(sheet, row, is_new)):
            sample = Sample(_body(sheet, rows[place + 1 :], skip, row), cells)
            if len(sample.body) and (options.header or _names_are_no_values(sample)):
                repeats = _repeats(sheet.grid, rows[place + 1 :], row)
                yield sample, price + _header_price(sample) + limits.TITLE * len(repeats)
        if not is_new or place + 1 == len(rows) or (options.header is False and _fills_the_columns(sheet, row)):
            return
        price += _title_price(sheet, rows, place, cells)


def _fills_the_columns(sheet: Sheet, row: int) -> bool:
    """Such a row is a header or data, and no title."""
    grid = sheet.grid
    return bool(1 < grid.widths[row] == grid.widths.max()) and not is_title(" ".join(grid.row(row, COLUMNS)))


def _names_numbers(sheet: Sheet, row: int, cells: Mapping[int, list[str]]) -> bool:
    """Words above a column of decimals, or above nothing but numbers, are names: neither a basket nor a title."""
    names, below = cells[row], [others for other, others in cells.items() if other > row]
    if not below or sheet.grid.widths[row] != sheet.grid.widths.max() or is_title(" ".join(names)):
        return False
    if not all(names) or NUMERIC & set(map(shape_of, names)) or 2 * sum(map(len, below)) < len(names) * len(below):
        return False
    columns = [{shape_of(cell) for cell in column if cell} for column in zip_longest(*below)]
    numeric = [shapes for shapes in columns if shapes <= NUMERIC]
    return len(numeric) == len(columns) or any("number" in shapes for shapes in numeric)


def _is_only_a_header(rows: Ints, cells: list[str]) -> bool:
    if len(rows) != 1 or len(cells) < 2:
        return False
    roles = list(filter(None, map(role, cells)))
    names_items = 2 * len(roles) > len(cells) and not set(roles).isdisjoint(ITEM_ROLES)
    return names_items or role(cells[0]) in ID_ROLES


def _without_ignored(sheet: Sheet) -> Ints:
    rows = sheet.rows
    for typed in sheet.options.ignore_rows or ():
        if typed != NO_COLUMN:
            first, _, last = typed.partition("-")
            if not int(first) <= int(last or first) <= len(sheet.grid):
                raise TracerError(
                    phrase("It has no row {row}. Its last row is {last}.", row=typed, last=len(sheet.grid))
                )
            rows = rows[(rows < int(first) - 1) | (rows >= int(last or first))]
    return rows


def _judged_cells(sheet: Sheet, row: int) -> list[str]:
    """The first cells of a row, with a blank for each marker. A longer row keeps its last cell too."""
    grid, missing = sheet.grid, sheet.missing_words
    cells = grid.row(row, COLUMNS)
    if grid.places is None and grid.widths[row] > COLUMNS:
        cells.append(grid.texts[grid.codes(row)[grid.widths[row] - 1]])
    return ["" if cell.casefold() in missing else cell for cell in cells]


def _body(sheet: Sheet, rows: Ints, skip: int, header_row: int | None) -> Body:
    """Without a row of units, the totals and notes at the end, or the header's repeats in files that were joined."""
    grid = sheet.grid
    if NO_COLUMN in (sheet.options.ignore_rows or ()) or len(rows) < 2 or grid.is_split or grid.types:
        return Body(sheet, rows, skip, header_row)
    ignored = _footnotes(grid, rows)
    body = Body(sheet, rows[: len(rows) - len(ignored)], skip, header_row)
    if _ends_in_totals(body):
        ignored.append(int(body.rows[-1]))
    if header_row is not None:
        units = list(filter(None, grid.row(int(rows[0]), COLUMNS)))
        are_dashes_marks = "-" in units and grid.uses[grid.texts.index("-")] > units.count("-")
        if units and all(map(_UNIT.fullmatch, units)) and not are_dashes_marks:
            ignored.append(int(rows[0]))
        ignored += _repeats(grid, rows, header_row)
    return Body(sheet, np.setdiff1d(rows, ignored), skip, header_row, tuple(ignored)) if ignored else body


def _footnotes(grid: Grid, rows: Ints) -> list[int]:
    """The last rows, if their words show that they are notes, or if they are text under rows that begin with ids."""
    last_rows: list[int] = rows[-limits.MOST_TITLES :].tolist()
    starts = [next(filter(None, grid.row(row, COLUMNS)), "") for row in last_rows]
    are_ids = [start.isdecimal() or is_basket_id(start) for start in starts]
    for place, row in enumerate(last_rows[1:], 1):
        is_after_gap = place > 1 and row - last_rows[place - 1] > 1 == last_rows[place - 1] - last_rows[place - 2]
        is_under_ids = place > 1 and all(are_ids[:place]) and not any(are_ids[place:])
        if is_under_ids and " " in starts[place] and (is_after_gap or grid.widths[row] == 1):
            return last_rows[place:]
        if is_footnote(starts[place]) and (is_after_gap or all(map(is_footnote, starts[place:]))):
            return [] if is_footnote(starts[0]) else last_rows[place:]
    return []


def _ends_in_totals(body: Body) -> bool:
    grid, last = body.grid, body.grid.row(int(body.rows[-1]), COLUMNS)
    words = list(filter(None, last))
    if words and is_total(words[0]) and (body.names or len(words) <= 2):
        return bool(grid.uses[grid.texts.index(words[0])] <= 2)  # it may name a column too, but it is no item
    sums = {place: amount_of(cell) for place, cell in enumerate(last) if place and shape_of(cell) == "whole"}
    if not body.names or len(body) <= limits.MOST_SIDE_COLUMNS or sum(total > 1 for total in sums.values()) < 2:
        return False
    return all(body.column(place).amounts.sum() == 2 * total for place, total in sums.items())


def _repeats(grid: Grid, rows: Ints, header_row: int) -> list[int]:
    names = grid.codes(header_row)[: min(grid.widths[header_row], COLUMNS)]
    same = rows[grid.widths[rows] == grid.widths[header_row]] if grid.places is None else rows[:0]
    for place, code in enumerate(names):
        same = same[grid.cells[grid.rows.starts[same] + place] == code]
    is_worded = any(shape_of(grid.texts[code]) == "text" for code in names.tolist() if code)
    return same.tolist() if is_worded and len(same) <= limits.SOME * len(rows) and len(names) > 1 else []


def _recurs(sheet: Sheet, row: int, cells: Mapping[int, list[str]]) -> bool:
    """Whether the row's first word stands in another row too, as an item or an id would."""
    word = next(filter(None, cells[row]), "")
    if any(word in others for other, others in cells.items() if other != row):
        return True
    return not word or sheet.grid.uses[sheet.grid.texts.index(word)] > cells[row].count(word)


def _may_be_header(sheet: Sheet, row: int, is_new: bool) -> bool:
    """A quick test, which spares plain baskets all the work on columns."""
    sizes = sheet.grid.rows.sizes[sheet.rows[sheet.rows >= row]]
    if sheet.grid.places is None and sizes[0] > COLUMNS + 2 * sizes[1:].max(initial=0):
        return False  # a long basket: no other row comes near its end
    return is_new or bool((sizes == sizes[0]).all()) or any(map(role, sheet.grid.row(row, COLUMNS)))


def _names_are_no_values(sample: Sample) -> bool:
    """No name stands again in its own column, unless it is that column's only mark, or pandas numbered the columns."""
    body = sample.body
    if _is_numbered_by_pandas(sample):
        return True
    columns = [column for column in map(body.column, range(min(len(body.names), COLUMNS))) if column.name]
    words = {word for row in sample.rows for word in row}
    alike = [column for column in columns if (shape_of(column.name) == "whole") == column.is_numeric]
    is_mostly_values = 2 * sum(column.name in words for column in alike) > len(columns)
    again = [column for column in columns if column.name in (words if is_mostly_values else sample.cells(column))]
    return not again or _are_marks(sample, again)


def _are_marks(sample: Sample, columns: list[Column]) -> bool:
    """Whether each column holds its own name, and otherwise blanks or one word that all the columns share."""
    names = sample.body.names
    others = {word for column in columns for word in column.words if word != column.name}
    is_absence_shown = sample.repeats > limits.FEW if others else gaps(sample.rows) > 0
    are_all_named = all(names[1:]) and len(set(names)) == len(names) == sample.body.width
    return len(columns) > 1 and len(others) <= 1 and is_absence_shown and are_all_named


def _is_numbered_by_pandas(sample: Sample) -> bool:
    names = [name for name in sample.body.names[:COLUMNS] if name]
    is_padded = sample.is_rectangular and sample.body.widths.min() < sample.body.width
    return is_padded and names == list(map(str, range(len(names)))) and len(names) > 1


def _header_price(sample: Sample) -> float:
    names = [name for name in sample.body.names[:COLUMNS] if name]
    series, is_known = sample.series
    below = {shape_of(word) for row in sample.rows for word in row}
    is_reached = 2 * sample.body.grid.rows.sizes[sample.body.rows].max() >= len(series)
    if series and is_reached and (shape_of(series[0].name) not in below - {"text"} or sample.body.names[0] == ""):
        return limits.HEADER - limits.KNOWN_NAME * (2 if is_known else 1)
    if _is_numbered_by_pandas(sample):
        return limits.HEADER - (
            2 * limits.KNOWN_NAME if any(".0" in "".join(row) for row in sample.rows) else len(names)
        )
    odd = len(set(map(shape_of, names)) & below - {"text"})
    known = [name for name in names if role(name)]
    if len(names) == 1 < sample.body.width - 1 and not known:
        odd += 1  # most columns have no name
    return limits.HEADER + limits.ODD_NAME * odd - limits.KNOWN_NAME * min(len(known), 2)


def _title_price(sheet: Sheet, rows: Ints, place: int, sampled: Mapping[int, list[str]]) -> float:
    cells = list(filter(None, sheet.grid.row(int(rows[place]), COLUMNS)))
    is_one_text = sheet.grid.delimiter == " " and all(shape_of(cell) == "text" for cell in cells[:2])
    blanks = np.flatnonzero(np.diff(rows[: limits.MANY_ROWS]) > 1)
    price = limits.TITLE + (limits.TITLE_CELL if cells and shape_of(cells[0]) == "letter" else 0)
    if len(blanks) == 1 and place <= blanks[0] < limits.MOST_TITLES / 2 and len(rows) > blanks[0] + 2:
        price -= limits.TITLE_GAP if len(cells) == 1 or is_one_text else 0
    below = (cell for row, others in sampled.items() if row > rows[place] for cell in others)
    if len(cells) == 1 and len(cells[0].split()) > max((len(cell.split()) for cell in below), default=0) + 1:
        price -= limits.TITLE_GAP  # it has more words than any item
    if is_title(" ".join(cells)):
        return price - limits.TITLE_WORDS
    return price + limits.TITLE_CELL * (len(cells) - 1)
