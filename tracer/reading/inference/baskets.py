"""Plans with one basket a row: its items in cells of their own, or as a list in one cell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tracer.reading.body import LAST, Column
from tracer.reading.cells import parts_of, shape_of, without_amount
from tracer.reading.grid import LIST_MARK
from tracer.reading.inference import limits
from tracer.reading.inference.sample import COLUMNS, Sample, is_category, label_among
from tracer.reading.options import IN_NAMES, LETTERS, NO_COLUMN
from tracer.reading.plan import Plan
from tracer.reading.words import ID_ROLES, ITEM_ROLES

DETAILS = ("date", "quantity", "measure")  # the roles of columns that describe a purchase
NO_ITEMS = (*ID_ROLES, *DETAILS)


def basket_plans(sample: Sample) -> Iterator[tuple[Plan, float]]:
    options, body = sample.options, sample.body
    if sample.is_table_of_numbers and not (options.layout or options.item or options.split or options.letters):
        return
    has_list_cells = any(cell.startswith(LIST_MARK) for row in sample.rows for cell in row) and not body.grid.is_split
    are_cells_items = not (options.item or has_list_cells) and (bool(options.layout) or not _is_scattered(sample))
    plans = [_in_cells(sample, side) for side in _sides(sample)] if are_cells_items else []
    if options.item or (sample.is_rectangular and not body.grid.is_split):
        for column in body.find(options.item) or body.columns(COLUMNS):
            if column not in body.find(options.id) and (options.item or _may_hold_lists(sample, column)):
                plans += _in_one_cell(sample, column)
    for plan, price in plans:
        for variant, extra in _spellings(sample, plan):
            yield variant, price + extra


def _is_scattered(sample: Sample) -> bool:
    """Whether a sparse grid's cells lie far apart. Then their columns are the items: a list would have no such gaps."""
    body = sample.body
    sizes = body.grid.rows.sizes[body.rows]
    return body.grid.places is not None and bool(sizes.sum() < limits.SOME * body.widths.sum())


def _plan(sample: Sample, side: Sequence[Column], item: Column | None = None, split: str = "") -> Plan:
    given = sample.options.id
    ids = label_among(c for c in side if c.position != LAST) if given is None else tuple(sample.body.find(given))
    return Plan("baskets", sample.body, ids, tuple(column for column in side if column not in ids), item, split)


def _sides(sample: Sample) -> Iterator[list[Column]]:
    """Each set of columns that may hold no items."""
    body, options = sample.body, sample.options
    side = body.find(options.id)
    if options.id is not None and options.ignore is not None:
        yield side
        return
    series, _ = sample.series
    named = body.columns(len(body.names))
    if series:
        yield list(dict.fromkeys([*side, *(column for column in named if column not in series)]))
    side += [c for c in named if c.role in DETAILS and c.shape != "text" and c not in side]
    side += _notes_beside(sample)
    yield list(side)
    if body.grid.is_split or options.id == (NO_COLUMN,):
        return
    leading = [column for column in body.columns(min(limits.MOST_SIDE_COLUMNS, body.width - 1)) if column not in side]
    for column in leading:
        if not _may_be_label(sample, column, side, leading):
            break
        yield (side := [*side, column])
    last = body.column(LAST)
    may_be_total = options.ignore is None and last.shape in ("whole", "number", "date")
    if may_be_total and all(shape_of(word) != last.shape for row in sample.without([*side, last]) for word in row):
        yield from ([*side, last], [*body.find(options.id), last])


def _notes_beside(sample: Sample) -> list[Column]:
    """The columns past an empty one, where a spreadsheet's author keeps notes."""
    columns = sample.body.columns(COLUMNS) if sample.is_rectangular and sample.body.width <= COLUMNS else []
    ignored = {column.position for column in sample.body.find(sample.options.ignore)}
    gaps = [n for n, (a, b) in enumerate(pairwise(columns), 1) if set(range(a.position + 1, b.position)) - ignored]
    return [c for c in columns[gaps[0] :] if c.filled < len(sample.body) and not c.name] if gaps else []


def _may_be_label(sample: Sample, column: Column, side: list[Column], leading: list[Column]) -> bool:
    """Whether a leading column may hold ids, dates or sizes."""
    if column.role in (*NO_ITEMS, *ITEM_ROLES) or column.shape == "date":
        return column.role not in ITEM_ROLES
    cells, rest = sample.cells(column), sample.without([*side, *leading[: leading.index(column) + 1]])
    words, values = {word for row in rest for word in row}, len(set(cells))
    has_other_shape = column.shape != "text" and column.shape not in map(shape_of, words)
    if counts_items(cells, rest):
        return values > 1 or has_other_shape
    if not all(cells) or values < 2 or not (all(rest) or has_other_shape):
        return False
    if values == len(cells) and column.is_unique:
        return values > 2 or has_other_shape
    is_apart = words.isdisjoint(cells) and values > limits.SOME * len(cells) and not column.is_numeric
    return max(map(len, rest)) > 1 and (has_other_shape or is_apart)


def counts_items(cells: list[str], lists: Sequence[Sequence[str]]) -> bool:
    return all(cell.removesuffix(".0") == str(len(items)) for cell, items in zip(cells, lists, strict=True))


def _in_cells(sample: Sample, side: list[Column]) -> tuple[Plan, float]:
    plan, (series, is_known) = _plan(sample, side), sample.series
    price = _side_price(sample, plan)
    if sample.is_rectangular and sample.body.width <= limits.MOST_SIDE_COLUMNS and not sample.options.split:
        price += sum(next(splits(sample, column))[1] for column in sample.body.columns() if column not in side)
    price += limits.MISFIT * sum(column not in side for column in sample.measurements)
    is_full = (
        not sample.body.names and len(sample.body) >= limits.MANY_ROWS and sample.body.widths.min() == sample.body.width
    )
    if is_full and sample.repeats > limits.FEW and not _padding(sample.without(side)):
        price += limits.MISFIT  # columns that share a scale, such as high and low
    is_series_of_items = is_known or all(column in sample.mixing for column in series[:2])
    named = sample.body.columns(min(len(sample.body.names), COLUMNS))
    for column in (column for column in named if column not in side):
        if column.role in NO_ITEMS or (not column.name and column.is_unique):
            price += limits.MISFIT
        elif column.name and column.role not in ITEM_ROLES and not (column in series and is_series_of_items):
            price += limits.UNKNOWN_NAME
    return plan, price


def _side_price(sample: Sample, plan: Plan) -> float:
    """A column that a name, a date or the user sets apart is free."""
    given, price = sample.body.find(sample.options.id), 0.0
    side = [column for column in (*plan.id, *plan.ignore) if column not in given and column.position < COLUMNS]
    lost = [c for c in side if plan.item and sample.body.names and c.role not in NO_ITEMS and is_category(c)]
    for column in side:
        if column.role in ID_ROLES and column in plan.id:
            price -= limits.NAMED_ROLE[column.role] if plan.item else 0
        elif column.role not in NO_ITEMS and column.shape != "date" and column not in lost:
            is_explained = sample.body.names and column.position != LAST and (plan.item or column.shape != "text")
            price += 0 if is_explained or (not column.name and column.filled < len(sample.body)) else limits.SIDE_COLUMN
    return price + limits.LOST_CATEGORY * min(len(lost), 3)


def _may_hold_lists(sample: Sample, column: Column) -> bool:
    """A comma or a space in some names is not enough, where other columns hold words too."""
    if not (separator := sample.separator(column)):
        return False
    others = [c for c in sample.body.columns(COLUMNS) if c is not column and c.shape == "text" and not c.is_unique]
    is_clear = (sample.body.names or separator != " ") and sample.holds_lists(column)
    return bool(not others or column.role in ITEM_ROLES or is_clear)


def _in_one_cell(sample: Sample, column: Column) -> Iterator[tuple[Plan, float]]:
    side = [other for other in sample.body.columns() if other is not column]
    options = sample.options
    # --split none keeps the same column of lists, and takes its cells whole.
    is_kept_whole = options.split and not options.layout and sample.body.widths.min() > 1 and sample.holds_lists(column)
    for separator, price in splits(sample, column):
        if separator or options.item or is_kept_whole:
            plan = _plan(sample, side, column, separator)
            credit = limits.NAMED_ROLE["item"] if column.role in ITEM_ROLES else 0
            is_regrouped = not all(each.is_unique for each in plan.id)  # then whole names make baskets too
            price += limits.MIXING_PARTS if is_regrouped and separator == " " else 0
            is_beside_items = not sample.body.names and set(side) & set(sample.mixing)
            yield plan, price + _side_price(sample, plan) - credit + (limits.MISFIT if is_beside_items else 0)


def splits(sample: Sample, column: Column) -> Iterator[tuple[str, float]]:
    """Each way to take the column's cells: whole, or as lists."""
    given, separator = sample.options.split, sample.separator(column)
    if separator == LIST_MARK:
        yield separator, -limits.MIXING_PARTS
        return
    if given:
        yield "" if given == NO_COLUMN else given, -limits.MIXING_PARTS
        return
    mixes = sample.holds_lists(column)
    are_symbols = all(shape_of(part) != "text" for word in column.words for part in parts_of(word, separator))
    is_doubtful = separator in " /+&" and not are_symbols
    yield "", limits.MIXING_PARTS if mixes and not is_doubtful else 0
    if separator:
        price = limits.DOUBTFUL_SPLIT if is_doubtful else limits.SPLIT
        yield separator, price - (limits.MIXING_PARTS if mixes else 0)


def items_of(sample: Sample, plan: Plan) -> list[list[str]]:
    """The sampled baskets, as the plan's cells and separator give them."""
    rows = (
        [[cell] if cell else [] for cell in sample.cells(plan.item)]
        if plan.item
        else sample.without([*plan.id, *plan.ignore])
    )
    if plan.padding:
        rows = [[word for word in row if word != plan.padding] for row in rows]
    if plan.split not in ("", LETTERS):
        rows = [[part for cell in row for part in parts_of(cell, plan.split)] for row in rows]
    return rows


def _spellings(sample: Sample, plan: Plan) -> Iterator[tuple[Plan, float]]:
    """The plan, and its variants where letters are items, a word is padding, or names hold quantities."""
    options, may_guess = sample.options, not sample.body.grid.is_split
    if options.split not in (None, NO_COLUMN) and not plan.item:
        plan = replace(plan, split=options.split or "")
    rows = items_of(sample, plan)
    words = {word for row in rows for word in row}
    are_single = max(map(len, rows), default=0) <= 1
    is_regrouped = not all(column.is_unique for column in plan.id)
    price = limits.SINGLE_ITEMS if are_single and not is_regrouped else 0
    plan = replace(plan, has_amounts=options.quantity == IN_NAMES)
    if not options.letters:
        yield plan, price
    if options.letters or (options.letters is None and may_guess and are_single and not plan.split):
        letters_price = 0 if options.letters else _letters_price(words)
        if letters_price is not None:
            yield replace(plan, split=LETTERS), letters_price
    if may_guess and options.quantity is None and not options.letters:
        names = set(map(without_amount, words))
        if len(names) < len(words) and len(words - names) > limits.SOME * len(words):
            yield replace(plan, has_amounts=True), price
    if may_guess and options.missing is None and not plan.split and (padding := _padding(rows)):
        yield replace(plan, padding=padding), price - limits.MISFIT


def _letters_price(words: set[str]) -> float | None:
    """`ACD` is surely three items where every word's letters ascend, and few letters of the alphabet are skipped."""
    letters = "".join(words)
    if not (letters.isascii() and letters.isalpha()) or len(letters) == len(words):
        return None
    used = sorted(set(map(ord, letters.casefold())))
    ascend = all(a < b for word in words for a, b in pairwise(word.casefold()))
    if ascend and (letters.isupper() or 2 * len(used) > used[-1] - used[0]):
        return 0
    is_short = letters.isupper() and max(map(len, words)) <= limits.LONGEST_LETTERS
    return limits.DOUBTFUL_SPLIT if ascend or is_short else None


def _padding(rows: list[list[str]]) -> str:
    """A word that stands only at the ends of equally long rows, and there twice or as a 0 among names."""
    if len(set(map(len, rows))) != 1 or len(rows[0]) < 2:
        return ""
    ends = [row[-1] for row in rows]
    word = "0" if "0" in ends else max(ends, key=ends.count)
    at_ends = all(word not in row[: len(row) - row.count(word)] and row[0] != word for row in rows)
    is_odd = word == "0" and not any(other.isdecimal() for row in rows for other in row if other != word)
    return word if at_ends and (is_odd or any(row.count(word) > 1 for row in rows)) else ""
