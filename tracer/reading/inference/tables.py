"""Plans whose columns name the items: by a mark (one-hot), or by a category."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tracer.base.names import spelling_key
from tracer.reading.body import Body, Column, Sheet
from tracer.reading.cells import amount_of, as_mark, shape_of
from tracer.reading.inference import limits
from tracer.reading.inference.sample import COLUMNS, Sample, is_category, is_continuous, label_among
from tracer.reading.plan import Layout, Plan
from tracer.reading.words import ABSENCE_MARKS, ID_ROLES, ITEM_ROLES, PRESENCE_MARKS


def _ids(sample: Sample) -> tuple[Column, ...]:
    """A first or a named column that tells the rows apart, unless the user named the ids."""
    body = sample.body
    if sample.options.id is not None:
        return tuple(body.find(sample.options.id))
    columns = body.columns(limits.MOST_SIDE_COLUMNS)
    possible = [c for c in columns if c.role in ID_ROLES or (c is columns[0] and _may_name_rows(c))]
    return label_among(column for column in possible if column.declared != "category")


def _may_name_rows(column: Column) -> bool:
    is_unnamed = bool(column.body.names) and not column.name
    if _is_binary(column) or (column.is_numeric and not _counts_up(column) and not is_unnamed):
        return False
    is_enough = len(column.body) > limits.MOST_SIDE_COLUMNS  # rows, for their differing to be no chance
    return is_enough or column.looks_like_ids or bool(column.role) or not is_category(column)


def _counts_up(column: Column) -> bool:
    first_cells = (column.body.grid.texts[code] for code in column.codes[: limits.MANY_ROWS].tolist())
    numbers = [amount_of(cell) for cell in first_cells] if column.shape == "whole" else []
    if column.body.options.bins and column.name and len({b - a for a, b in pairwise(numbers)}) > 1:
        return False  # a table may be sorted by the very column that is to be cut into ranges, such as an age
    return len(numbers) > 2 and numbers == sorted(numbers) and (numbers[0] > 0 or len(numbers) > 3)


def _plan(
    sample: Sample,
    layout: Layout,
    marked: Sequence[Column] = (),
    marks: tuple[str, ...] = (),
    left_out: Sequence[Column] = (),
) -> Plan:
    ids, bins, taken = _ids(sample), sample.options.bins, set(marked)
    rest = [column for column in sample.body.columns() if column not in ids and column not in taken]
    usable = [column for column in rest if column.role not in ID_ROLES or not column.looks_like_ids or column.declared]
    usable = [column for column in usable if column not in left_out]
    binned = [column for column in usable if bins and is_continuous(column)]
    binned = binned or [c for c in usable if bins and c.is_numeric and not c.declared and len(c.values) > bins]
    taken = set(binned)
    categories = [c for c in usable if c not in taken and is_category(c) and (layout == "table" or _adds_to_marks(c))]
    taken |= set(categories)
    ignore = tuple(column for column in rest if column not in taken)
    return Plan(
        layout,
        sample.body,
        ids,
        ignore,
        marked=tuple(marked),
        marks=marks,
        categories=tuple(categories),
        binned=tuple(binned),
    )


def _adds_to_marks(column: Column) -> bool:
    return len(column.values) > 1 and not (column.role == "measure" and column.is_numeric)


def table_plans(sample: Sample) -> Iterator[tuple[Plan, float]]:
    body, options = sample.body, sample.options
    is_asked = options.layout == "table" or bool(options.bins or body.grid.types) or sample.is_table_of_numbers
    if not is_asked and not (sample.is_rectangular and body.width > 1 and (body.names or _needs_columns(sample))):
        return
    plan = _plan(sample, "table")
    varied = [column for column in plan.categories if 1 < len(column.values) < len(body)]
    is_typed = any(column.shape not in ("text", "letter") or column.role for column in (*plan.id, *plan.ignore))
    has_items = bool(plan.categories) or any(map(is_continuous, plan.ignore))
    if not (is_asked or (is_typed and has_items) or len(varied) > 1):
        return
    yield plan, 0 if body.grid.types else _table_price(sample, plan, varied)


def _table_price(sample: Sample, plan: Plan, varied: list[Column]) -> float:
    price = limits.MISFIT * len(set(plan.categories) & set(sample.mixing))
    price += limits.SINGLE_ITEMS if len(varied) + len(plan.binned) < 2 else 0
    # A column of very many ids is no category, and nor is one of very many words beside just one other.
    crowded = [column for column in varied if len(column.values) > limits.MANY_ROWS]
    price += limits.MISFIT if any(column.looks_like_ids or len(varied) == 2 for column in crowded) else 0
    price += limits.ID_SIGN if any(column.fills_runs for column in crowded) else 0
    price += limits.MISFIT if sample.series[1] else 0
    return price + (0 if sample.body.names else limits.NO_HEADER)


def _needs_columns(sample: Sample) -> bool:
    """With no header, a table differs from plain baskets only if its columns share words or hold measurements."""
    columns = sample.body.columns(limits.MANY_ROWS)
    has_measurements = sum(column.shape == "number" for column in columns) > 1
    is_full = sample.body.widths.min() == sample.body.width or has_measurements
    shares_few = 0 < len(sample.mixing) < len(columns) and len(sample.body) >= limits.MANY_ROWS
    return is_full and (has_measurements or sample.repeats > limits.FEW or shares_few)


def onehot_plans(sample: Sample) -> Iterator[tuple[Plan, float]]:
    body, options = sample.body, sample.options
    is_asked = options.layout == "onehot" or bool(options.present)
    if not is_asked and not (sample.is_rectangular and (body.names or _is_bare_matrix(sample))):
        return
    ids = _ids(sample)
    columns = [c for c in body.columns() if c not in ids and (c.name or not body.names) and c.declared != "other"]
    price = 0 if body.names else limits.NO_HEADER
    if options.present:
        yield from _with_marks(sample, columns, options.present, price)
        return
    marked = [column for column in columns if _is_marked(column, is_asked)]
    taken = set(marked)
    others = [column for column in columns if column not in taken]
    totals = [column for column in marked[:1] + marked[-1:] if len(marked) > 2 and _sums_up(column, marked)]
    marked = [column for column in marked if column not in totals and not _is_remark(column, marked)]
    if marked and (is_asked or _are_marks(sample, marked, others)):
        doubtful = _doubtful(body, marked) if options.ignore is None else []
        plan = _plan(sample, "onehot", marked, left_out=totals)
        has_doubts = doubtful or any(is_continuous(c) and c.role not in ("measure", *ID_ROLES) for c in others)
        says_no = plan.categories and any(word.casefold() in ABSENCE_MARKS for c in marked for word in c.words)
        price += limits.MISFIT * len(set(plan.categories) & set(sample.mixing))
        if says_no and body.grid.types:
            price += limits.MISFIT  # declared as categories, like the other columns
        yield plan, price - (0 if has_doubts or says_no else limits.CLEAR_MARKS)
        if doubtful and not is_asked and (sure := [column for column in marked if column not in doubtful]):
            yield replace(plan, marked=tuple(sure), ignore=(*plan.ignore, *doubtful)), price
    elif len(columns) > 1 and sample.repeats > limits.FEW:
        yield from _with_unknown_marks(sample, columns, price)


def _with_unknown_marks(sample: Sample, columns: list[Column], price: float) -> Iterator[tuple[Plan, float]]:
    """Where all the columns hold the same one or two words, either may mean present."""
    words = {word for column in columns if column.shape != "date" for word in column.words}
    if len(words) <= 2:
        for word in sorted(words):
            yield from _with_marks(sample, columns, (word,), price - (limits.CLEAR_MARKS if len(words) == 1 else 0))


def _with_marks(
    sample: Sample, columns: list[Column], marks: tuple[str, ...], price: float
) -> Iterator[tuple[Plan, float]]:
    wanted = set(map(spelling_key, marks))
    with_mark = {column for column in columns if wanted & set(map(spelling_key, column.words))}
    words = {word for column in with_mark for word in column.words}
    if with_mark:
        yield _plan(sample, "onehot", [c for c in columns if c in with_mark or set(c.words) <= words], marks), price


def _is_bare_matrix(sample: Sample) -> bool:
    words = {word for row in sample.rows for word in row[1:]}
    are_bits = all(word in ("0", "1", "") or word.casefold() in ("true", "false") for word in words)
    return sample.body.width > 2 and len(sample.body) > 1 and are_bits and sample.repeats > limits.FEW


def _is_binary(column: Column) -> bool:
    words = column.words
    return all(as_mark(word) is not None for word in words) and (not column.is_numeric or all(map(_is_bit, words)))


def _is_bit(word: str) -> bool:
    return unicodedata.normalize("NFKC", word) in ("0", "1", "0.0", "1.0")


def _absent_share(column: Column) -> float:
    present = [code for code in column.values.tolist() if as_mark(column.body.grid.texts[code]) is not False]
    return 1 - int(np.isin(column.codes, present).sum()) / len(column.body)


def _is_marked(column: Column, is_asked: bool) -> bool:
    """Marks, quantities, the column's own name, or marks with a few slips, which applying the plan will report."""
    if column.declared == "number" and column.body.options.bins:
        return False
    if column.is_marked_by_name or _is_binary(column):
        return True
    if column.is_numeric:
        is_amount = column.role not in ("measure", *ID_ROLES) and column.declared != "category"
        is_small = (column.shape == "whole" and not is_continuous(column)) or len(column.body) < limits.MOST_NUMBERS
        return is_amount and (is_small or _absent_share(column) > 0 or (is_asked and column.shape == "whole"))
    slips = [
        code for code in column.values[: limits.MOST_NUMBERS].tolist() if as_mark(column.body.grid.texts[code]) is None
    ]
    is_few = (
        len(column.values) <= limits.MOST_NUMBERS and np.isin(column.codes, slips).sum() <= limits.SOME * column.filled
    )
    return bool(is_few) and not column.declared


def _is_remark(column: Column, marked: list[Column]) -> bool:
    """One word in every row, such as checked, where all the other columns hold numbers."""
    is_one_word = len(column.values) == 1 and column.filled == len(column.body) > 1 and column.shape == "text"
    return is_one_word and len(marked) > 2 and all(other.is_numeric for other in marked if other is not column)


def _sums_up(column: Column, marked: list[Column]) -> bool:
    """Whether it holds each row's total of the other marks."""
    if _is_binary(column) or column.shape != "whole" or len(column.body) < limits.MOST_SIDE_COLUMNS:
        return False
    rest = column.amounts.copy()
    for other in marked:
        if other is not column and (rest := rest - other.amounts).min() < 0:
            return False
    return not rest.any()


def _doubtful(body: Body, marked: list[Column]) -> list[Column]:
    """Numbers that are seldom zero may be codes, ratings or measurements, unless plain quantities have them too."""
    amounts = {column: _absent_share(column) for column in marked if column.is_numeric and not _is_binary(column)}
    plain = {word for column, share in amounts.items() if share >= limits.SOME for word in column.words}
    seldom = [column for column, share in amounts.items() if share < limits.SOME and len(body) >= limits.MOST_NUMBERS]
    is_common = 2 * len(seldom) > len(marked)
    return [column for column in seldom if is_common or not amounts[column] or len(set(column.words) - plain) > 1]


def _is_measured(column: Column) -> bool:
    """A quantity is often zero or blank, and seldom below zero. A measurement is the other way round."""
    if column.shape != "number" or not is_continuous(column):
        return False
    texts = column.body.grid.texts
    negative = [code for code in column.values.tolist() if texts[code].startswith(("-", "−"))]
    return 2 * int(np.isin(column.codes, negative).sum()) >= round(_absent_share(column) * len(column.body))


def _are_marks(sample: Sample, marked: list[Column], others: list[Column]) -> bool:
    used = [column for column in marked if column.filled]
    categories = [column for column in others if is_category(column) and _adds_to_marks(column)]
    if len(used) < max(2, 2 * len(categories)) or any(
        c.role in ITEM_ROLES and not _is_binary(c) for c in (*used, *others)
    ):
        return False
    if sample.body.grid.types and any(
        c.declared == "number" and _absent_share(c) < limits.SOME for c in (*used, *others)
    ):
        return False  # numbers that are declared as such are quantities only where all of them plainly are
    words = {word.casefold() for column in used for word in column.words}
    if all(shape_of(word) == "letter" and word.isascii() for word in words):  # t, f, y, n and x may be items too
        return len(words & PRESENCE_MARKS) == 1 and (sample.repeats > 0 or all(len(c.name) > 1 for c in used))
    amounts = [column for column in used if column.is_numeric and not _is_binary(column)]
    if len(sample.body) < 2 or (amounts and any(shape_of(column.name) == "whole" for column in amounts)):
        return False  # a row of numbers above numbers is a basket
    if 2 * sum(map(_is_measured, amounts)) >= len(used):
        return False
    has_absence = any(_absent_share(column) > 0 for column in (used[:1] if sample.series[0] else used))
    return not amounts or (has_absence and not any(column.role == "quantity" for column in amounts))


def is_table_of_counts(sheet: Sheet) -> bool:
    """As an exam gives one: two named rows of two counts under two names, perhaps with their totals."""
    if len(sheet.rows) not in (3, 4):
        return False
    header, *rows = (list(filter(None, sheet.grid.row(row, COLUMNS))) for row in sheet.rows.tolist())
    if any(len(row) != len(rows) + 1 or shape_of(row[0]) not in ("text", "letter") for row in rows):
        return False
    cells = [[cell.removesuffix("%") for cell in row[1:]] for row in rows]
    if any(shape_of(cell) != "whole" for row in cells for cell in row) or "whole" in map(shape_of, header):
        return False
    counts = [list(map(amount_of, row)) for row in cells]
    has_totals = all(2 * row[-1] == sum(row) for row in counts)
    return max(map(max, counts)) > 1 and (len(rows) == 2 or has_totals)
