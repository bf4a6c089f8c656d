"""Plans with one item a row, grouped into baskets by one or several columns."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tracer.base.arrays import Ints, distinct, paired
from tracer.data.baskets import Numbering
from tracer.reading.body import Column
from tracer.reading.cells import DAY
from tracer.reading.grid import LIST_MARK
from tracer.reading.inference import limits
from tracer.reading.inference.baskets import splits
from tracer.reading.inference.sample import COLUMNS, Sample, is_category
from tracer.reading.options import IN_NAMES, LETTERS
from tracer.reading.plan import Plan
from tracer.reading.words import ID_ROLES, ITEM_ROLES

MOST_TRIED = 4  # columns, of ids and of items; this bounds the time


def long_plans(sample: Sample) -> Iterator[tuple[Plan, float]]:
    body, options = sample.body, sample.options
    is_asked = options.layout == "long" or bool(options.item and options.id)
    if not (sample.is_rectangular or is_asked) or (body.grid.places is not None and body.width > COLUMNS):
        return
    columns, quantity = body.columns(COLUMNS), _quantity(sample)
    for ids in _groupings(sample, [c for c in columns if c not in body.find(options.item)], is_asked):
        others = [column for column in columns if column not in ids and column is not quantity]
        for item in body.find(options.item) or sorted(filter(_may_hold_items, others), key=_item_price)[:MOST_TRIED]:
            is_named = item.role in ITEM_ROLES and ids[0].role in ID_ROLES
            fits = _are_baskets(sample, ids[0], item)
            holds_lists = sample.separator(item) == LIST_MARK and options.id is None
            is_row_a_basket = holds_lists or (ids[0].is_unique and (others == [item] or sample.holds_lists(item)))
            if not is_asked and (is_row_a_basket or not (fits or is_named)):
                continue
            price = _price(sample, ids[0], item, others, fits)
            plan = Plan("long", body, ids, tuple(c for c in others if c is not item), item, quantity=quantity)
            plan = replace(plan, has_amounts=options.quantity == IN_NAMES)
            if options.letters:
                yield replace(plan, split=LETTERS), price
            else:
                separator, extra = _split(sample, ids[0], item)
                yield replace(plan, split=separator), price + max(extra, 0)


def _price(sample: Sample, group: Column, item: Column, others: list[Column], fits: bool) -> float:
    """`fits` says that the items of one id look like a basket."""
    price = limits.LONG + _id_price(group) + _item_price(item) + (0 if sample.body.names else limits.NO_HEADER)
    if item in sample.series[0]:
        price += limits.MISFIT
    if item.is_numeric and not item.role:  # then it may be one more measurement
        price += limits.MISFIT * len(sample.measurements)
    if not fits and _repeated_share(group, item.in_each_row) is None:
        price += limits.SINGLE_ITEMS
    if not item.role and any(c is not item and not c.role and is_category(c) and not c.is_numeric for c in others):
        price += limits.LONG  # a table would use those columns too
    return price


def _split(sample: Sample, group: Column, item: Column) -> tuple[str, float]:
    """A cell is one name, unless most are lists, and a long list goes on in a row with no id."""
    ways = list(splits(sample, item))
    are_most_lists = 2 * sum(sample.separator(item) in word for word in item.words) > len(item.words)
    if are_most_lists and group.filled < len(sample.body):
        is_cut_off = any(word.endswith(ways[-1][0]) for word in item.words)
        return ways[-1] if is_cut_off else min(ways, key=lambda way: way[1])
    return ways[0]


def _quantity(sample: Sample) -> Column | None:
    body, given = sample.body, sample.options.quantity
    if given:
        is_in_names = given == IN_NAMES and given not in body.names
        return None if is_in_names else next(iter(body.find(given)), None)
    named = [c for c in body.columns(COLUMNS) if c.role == "quantity" and c not in body.find(sample.options.item)]
    return min(named, key=lambda column: column.name.casefold() == "amount", default=None)  # which may be money


def _groupings(sample: Sample, columns: list[Column], is_asked: bool) -> Iterator[tuple[Column, ...]]:
    if sample.options.id is not None:
        yield from filter(None, [tuple(sample.body.find(sample.options.id))])
        return
    possible = [c for c in columns if c.role not in (*ITEM_ROLES, "quantity", "measure")]
    possible = [c for c in possible if c.role in ID_ROLES or c.shape != "number"]  # an id may be shown as 1,001
    possible = [c for c in possible if c.role in ID_ROLES or is_asked or 1 < len(c.values) < len(sample.body)]
    if sample.is_table_of_numbers and not is_asked:  # measurements repeat by chance, and ids far more often
        possible = [c for c in possible if c.role in ID_ROLES or len(c.values) <= _most_ids(c)]
    possible_ids = sorted(possible, key=lambda c: (-limits.NAMED_ROLE.get(c.role, 0), not c.looks_like_ids))
    for column in possible_ids[:MOST_TRIED]:
        yield (column,)
        # A customer comes back on other days, and receipt numbers begin again in each shop or on each day.
        finer = [other for other in possible if other is not column and _divides(other, column)]
        if finer and column.shape != "date":
            yield (column, *finer)


def _most_ids(column: Column) -> float:
    return len(column.body) * (1 - limits.SOME if column.fills_runs else limits.SOME)


def _divides(column: Column, group: Column) -> bool:
    is_day = column.shape == "date" or column.role == "date"
    is_receipt = not column.role and column.looks_like_ids and _decides(column, group)
    if column.is_unique or not (is_day or is_receipt or column.role in ID_ROLES):
        return False
    return _varying_share(group, _days(column) if is_day else column.as_ids) > limits.FEW


def _decides(column: Column, other: Column) -> bool:
    """Whether the rows that agree in the column agree in the other too."""
    partners = np.empty(len(column.body.grid.texts), other.as_ids.dtype)
    partners[column.as_ids] = other.as_ids
    return bool((partners[column.as_ids] == other.as_ids).all())


def _days(column: Column) -> Ints:
    """A basket may take minutes to ring up, so times of day do not count."""
    texts, days = column.body.grid.texts, np.zeros(len(column.body.grid.texts), np.int32)
    names = (texts[code] for code in column.values.tolist())
    days[column.values] = Numbering()(day[0] if (day := DAY.match(name)) else ":" in name or name for name in names)
    return days[column.as_ids]


def _pairs(group: Column, codes: Ints) -> Ints:
    """The group of each distinct pair of a group and a code, in order."""
    return distinct(paired(group.as_ids, codes)) >> 32


def _varying_share(group: Column, codes: Ints) -> float:
    """The share of the groups that have more than one of the codes."""
    groups = _pairs(group, codes)
    return len(distinct(groups[1:][groups[1:] == groups[:-1]])) / max(len(group.values), 1)


def _repeated_share(group: Column, codes: Ints) -> float | None:
    """Of the rows after the first of their group, the share that repeat a code. None if there are no such rows."""
    pairs = _pairs(group, codes)
    later_rows = len(codes) - len(distinct(pairs))
    return (len(codes) - len(pairs)) / later_rows if later_rows else None


def _are_baskets(sample: Sample, group: Column, item: Column) -> bool:
    """The items of one id differ, and are not the words of another column."""
    is_label = item.is_unique and item.role not in ITEM_ROLES and len(sample.body) > limits.MANY_ROWS
    has_groups = 1 < len(group.values) < len(sample.body) - (0 if group.role else 1)  # one repeat may be chance
    if is_label or not has_groups:
        return False
    repeats = _repeated_share(group, item.in_each_row)
    is_like_receipts = group.fills_runs and len(group.values) > limits.MANY_ROWS
    do_items_differ = repeats is not None and repeats < (1 - limits.SOME if is_like_receipts else limits.SOME)
    return do_items_differ and ((group.is_numeric and item.is_numeric) or not {group, item} & set(sample.mixing))


def _may_hold_items(column: Column) -> bool:
    return column.role in ("", "name", *ITEM_ROLES) and column.shape not in ("date", "number", "empty")


def _item_price(column: Column) -> float:
    is_code = column.is_numeric or (column.role in ITEM_ROLES and column.looks_like_ids)
    return (limits.ID_SIGN if is_code else 0) - limits.NAMED_ROLE.get(column.role, 0)


def _id_price(group: Column) -> float:
    signs = [group.looks_like_ids, group.fills_runs]
    if group.role in ID_ROLES or group.body.options.id:  # the name outweighs the looks, and a file may be in any order
        return -limits.NAMED_ROLE.get(group.role, 0) - 2 * limits.ID_SIGN
    return -limits.NAMED_ROLE.get(group.role, 0) - limits.ID_SIGN * sum(signs)
