"""Applying a plan to every row. Nothing here guesses: a row that does not fit the plan is an error."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse

import numpy as np

from tracer.base.arrays import ABSENT, Flags, Ints, Ragged, distinct, joined, paired
from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.language import phrase
from tracer.base.lazy import Lazy
from tracer.base.names import quoted, spelling_key
from tracer.base.progress import watched
from tracer.data.baskets import Numbering
from tracer.reading.bins import ranges
from tracer.reading.body import LAST, Body, Column
from tracer.reading.cells import as_mark, is_positive, parts_of, without_amount
from tracer.reading.grid import BLANK
from tracer.reading.options import NO_COLUMN, ReadOptions
from tracer.reading.plan import Plan
from tracer.reading.words import is_total


@dataclass
class Found:
    """Basket `owners[i]` holds `texts[codes[i]]`."""

    texts: Sequence[str]
    codes: Ints
    owners: Ints
    size: int
    ids: Sequence[object] | None = None
    notes: list[str] = field(default_factory=list)  # on the rows that were left out


def apply(plan: Plan) -> Found:
    body = plan.body
    if len(body.too_wide) and plan.layout != "baskets":
        row = int(body.too_wide[0])
        raise TracerError(
            phrase(
                "{place} has {n} cells, but the header has {names}. Put quotes around a name that holds the "
                "delimiter, or use {layout_option}.",
                place=body.place(row),
                n=int(body.widths[row]),
                names=len(body.names),
                layout_option=ReadOptions.named("layout", "baskets"),
            )
        )
    if plan.marked and body.grid.places is None and _writes_absence(plan):
        _require_whole_rows(body, plan.marked[-1].position + 1)
    if plan.layout == "long":
        return _split(plan, _purchases(plan))
    found = _split(plan, _cells(plan)) if plan.layout == "baskets" else _columns(plan)
    if plan.id:
        baskets, first_rows = _grouped([_own_ids(column) for column in plan.id])
        found.owners, found.size = baskets[found.owners], len(first_rows)
        found.ids = _ids(body, [column.in_each_row[first_rows] for column in plan.id])
    elif (ids := body.grid.ids) is not None:
        found.ids = [ids[row] for row in body.rows.tolist()]
    elif plan.marked and not _writes_absence(plan):
        _add_empty_rows(body, found)
    return found


def _writes_absence(plan: Plan) -> bool:
    """As 0 or no, where other files leave a blank."""
    return any(as_mark(word) is False for column in plan.marked for word in column.words)


def _require_whole_rows(body: Body, cells: int) -> None:
    if (is_short := body.grid.rows.sizes[body.rows] < cells).any():
        place = body.place(int(is_short.argmax()))
        raise TracerError(phrase("{place} has fewer cells than the header. Fill it in, or delete it.", place=place))


def _add_empty_rows(body: Body, found: Found) -> None:
    """Where absence is a blank, a row of blanks is a basket with no item."""
    grid = body.grid
    empty = np.flatnonzero((grid.widths == 0) & (grid.rows.sizes >= body.width))
    rows = np.union1d(body.rows, empty[empty > (body.header_row or body.skip)])
    found.owners, found.size = rows.searchsorted(body.rows)[found.owners], len(rows)


def _cells(plan: Plan) -> Found:
    """The layout `baskets`: one column, or every cell outside some columns."""
    body, grid = plan.body, plan.body.grid
    if plan.item:
        return Found(grid.texts, plan.item.codes, plan.item.rows, len(body))
    owner_of_row = np.full(len(grid), ABSENT, np.int32)
    owner_of_row[body.rows] = np.arange(len(body))
    owners = owner_of_row.repeat(grid.rows.sizes)
    for column in (*plan.id, *plan.ignore, *body.find(body.options.ignore)):
        if grid.places is not None:
            owners[grid.places == column.position] = ABSENT
        else:
            places = body.widths[column.rows] - 1 if column.position == LAST else column.position
            owners[grid.rows.starts[body.rows[column.rows]] + places] = ABSENT
    is_item = (owners != ABSENT) & (grid.cells != BLANK)
    if is_item.all():
        return Found(grid.texts, grid.cells, owners, len(body))
    return Found(grid.texts, grid.cells[is_item], owners[is_item], len(body))


def _split(plan: Plan, found: Found) -> Found:
    """Replaces each cell by the names in it. Each distinct cell is split once."""
    if not (plan.split or plan.has_amounts or plan.padding):
        return found
    used = distinct(found.codes)
    cells = watched(used.tolist(), phrase("Making the baskets"), plan.body.sheet.progress)
    lists = [parts_of(found.texts[code], plan.split) for code in cells]
    numbering, spans = Numbering(), Ragged(np.fromiter(map(len, lists), np.int64))
    parts, which = numbering.of_rows(lists), used.searchsorted(found.codes)
    cell, place = Ragged(spans.sizes[which]).members(0, len(which))
    names = ["" if name == plan.padding else name for name in numbering.values]
    names = list(map(without_amount, names)) if plan.has_amounts else names
    return replace(found, texts=names, codes=parts[spans.starts[which[cell]] + place], owners=found.owners[cell])


def _purchases(plan: Plan) -> Found:
    """The layout `long`."""
    body, is_missing = plan.body, plan.body.sheet.is_missing
    assert plan.item is not None
    items, notes = plan.item.in_each_row, list[str]()
    is_kept = np.ones(len(body), bool)

    def leave_out(rows: Flags, note: Callable[[int], str]) -> None:
        if dropped := int(np.count_nonzero(rows & is_kept)):
            notes.append(note(dropped))
        is_kept[rows] = False

    leave_out(
        is_missing[items], lambda n: phrase("left out {n} row with no item", "left out {n} rows with no item", n=n)
    )
    if NO_COLUMN not in (body.options.ignore_rows or ()):
        totals = [code for code in plan.item.values.tolist() if is_total(body.grid.texts[code])]
        leave_out(
            np.isin(items, totals), lambda n: phrase("left out {n} row of totals", "left out {n} rows of totals", n=n)
        )
    has_no_id = is_missing[plan.id[0].as_ids]
    leave_out(has_no_id, lambda n: phrase("left out {n} row with no id", "left out {n} rows with no id", n=n))
    if quantity := plan.quantity:
        leave_out(
            ~_is_bought(quantity),
            lambda n: phrase(
                "left out {n} row where {column} is zero or less",
                "left out {n} rows where {column} is zero or less",
                n=n,
                column=quantity.label,
            ),
        )
    kept = np.flatnonzero(is_kept)
    owners, first_rows = _grouped([_in_one_width(column)[kept] for column in plan.id])
    ids = _ids(body, [column.as_ids[kept[first_rows]] for column in plan.id])
    return Found(body.grid.texts, items[kept], owners, len(first_rows), ids, notes)


def _in_one_width(column: Column) -> Ints:
    """Each row's id, where １００１ from a Chinese keyboard is the same id as 1001."""
    texts = column.body.grid.texts
    if not re.search("[０-９Ａ-Ｚａ-ｚ]", "".join(filterfalse(str.isascii, texts))):
        return column.as_ids
    same = np.arange(len(texts), dtype=np.int32)
    numbers = Numbering()(narrow(texts[code]) for code in column.values.tolist())
    same[column.values] = column.values[np.unique(numbers, return_index=True)[1]][numbers]
    return same[column.as_ids]


def _is_bought(quantity: Column) -> Flags:
    texts = quantity.body.grid.texts
    amounts = {code: texts[code] for code in quantity.values.tolist()}
    if words := [code for code, amount in amounts.items() if not any(map(str.isdigit, amount))]:
        place, text = quantity.first_row_with(words)
        raise TracerError(
            phrase(
                "{place} has the quantity {text}. Type a number there, or use {quantity_option}.",
                place=place,
                text=quoted(text),
                quantity_option=ReadOptions.named("quantity", "none"),
            )
        )
    is_bought = np.ones(len(texts), bool)
    is_bought[list(amounts)] = list(map(is_positive, amounts.values()))
    return is_bought[quantity.in_each_row]


def _own_ids(column: Column) -> Ints:
    """Outside the layout `long`, a row with no id is a basket of its own."""
    codes = column.in_each_row
    return np.where(column.body.sheet.is_missing[codes], len(column.body.grid.texts) + np.arange(len(codes)), codes)


def _grouped(columns: list[Ints]) -> tuple[Ints, Ints]:
    """Each row's basket, numbered as the baskets first appear, and each basket's first row."""
    groups = columns[0]
    for codes in columns[1:]:
        groups = np.unique(paired(groups, codes), return_inverse=True)[1]
    rows = np.arange(len(groups))
    first = np.full(int(groups.max(initial=0)) + 1, len(groups))
    np.minimum.at(first, groups, rows)
    is_first = first[groups] == rows
    return (is_first.cumsum() - 1)[first[groups]], np.flatnonzero(is_first)


def _ids(body: Body, columns: list[Ints]) -> Sequence[object]:
    """From the codes of each basket's id."""
    texts = body.grid.texts
    return Lazy(len(columns[0]), lambda *ends: [" ".join(texts[ids[row]] for ids in columns) for row in range(*ends)])


def _columns(plan: Plan) -> Found:
    """The layouts `onehot` and `table`: each column names its own items."""
    body, names, codes, owners = plan.body, list[str](), list[Ints](), list[Ints]()
    missing = body.sheet.missing_words
    kinds = [(plan.marked, _marked), (plan.categories, _categories), (plan.binned, _binned)]
    named = [(column, name_items) for columns, name_items in kinds for column in columns]
    for column, name_items in watched(named, phrase("Making the baskets"), body.sheet.progress):
        values = distinct(column.codes)
        places = values.searchsorted(column.codes)
        counts = np.bincount(places)
        cells = {body.grid.texts[code]: count for code, count in zip(values.tolist(), counts.tolist(), strict=True)}
        items = name_items(plan, column, cells, missing)
        is_item = np.array([text in items for text in cells], bool)[places]
        owners.append(column.rows[is_item])
        codes.append(places[is_item] + len(names))
        names += [items.get(text, "") for text in cells]
    return Found(names, joined(codes), joined(owners), len(body))


def _name(column: Column) -> str:
    return column.name or str(column.position + 1)


def _with_value(column: Column, value: str) -> str:
    return f"{column.name}={value}" if column.name else f"column {column.position + 1}={value}"


def _marked(plan: Plan, column: Column, cells: Mapping[str, int], missing: frozenset[str]) -> dict[str, str]:
    """The item for each text of the column that stands for one."""
    if plan.marks:
        marks = set(map(spelling_key, plan.marks))
        return {text: _name(column) for text in cells if spelling_key(text) in marks}
    if column.is_marked_by_name and as_mark(column.name) is None:
        return {text: column.name for text in cells if text == column.name or as_mark(text)}
    meanings = {text: as_mark(text) for text in cells if text.casefold() not in missing}
    if strays := [text for text, meaning in meanings.items() if meaning is None]:
        place, text = column.first_row_with(map(column.body.grid.texts.index, strays[:1]))
        raise TracerError(
            phrase(
                "{place} has {text} under {column}. Type 1 or 0, name the marks with {present_option}, or use "
                "{layout_option}.",
                place=place,
                text=quoted(text),
                column=column.label,
                present_option=ReadOptions.named("present"),
                layout_option=ReadOptions.named("layout", "table"),
            )
        )
    return {text: _name(column) for text, is_present in meanings.items() if is_present}


def _categories(plan: Plan, column: Column, cells: Mapping[str, int], missing: frozenset[str]) -> dict[str, str]:
    if "none" not in map(str.casefold, plan.body.options.missing or ()):
        missing -= {"none"}  # as in wind=none
    return {text: _with_value(column, text) for text in cells if text.casefold() not in missing}


def _binned(plan: Plan, column: Column, cells: Mapping[str, int], missing: frozenset[str]) -> dict[str, str]:
    numbers = {text: count for text, count in cells.items() if text.casefold() not in missing}
    return {text: _with_value(column, name) for text, name in ranges(numbers, plan.body.options.bins or 1).items()}
