"""What no plan reads rightly. Each check refuses the file with the cause, and says what to do."""

import numpy as np

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.reading.body import Column, Sheet
from tracer.reading.cells import may_hold_amount, parts_of
from tracer.reading.inference.sample import COLUMNS
from tracer.reading.options import IN_NAMES, ReadOptions
from tracer.reading.plan import Plan
from tracer.reading.words import FREQUENCIES, ID_ROLES, role

ROWS_COMPARED = 100  # this bounds the time


def check_amounts(sheet: Sheet) -> None:
    texts = sheet.grid.texts
    if sheet.options.quantity == IN_NAMES and IN_NAMES not in texts and not any(map(may_hold_amount, texts)):
        raise TracerError(
            phrase(
                "No name holds a quantity, as fig=2 or 2x fig do. Leave out {quantity_option}.",
                quantity_option=ReadOptions.named("quantity"),
            )
        )


def check_one_table(plan: Plan) -> None:
    """To save space, a book prints the second half of a table beside the first."""
    options, names = plan.body.options, list(filter(None, plan.body.names[:COLUMNS]))
    if options.item or options.ignore or not names or role(names[0]) not in ID_ROLES:
        return
    tables = names.count(names[0])
    if 1 < tables < len(names) and names == names[: len(names) // tables] * tables:
        raise TracerError(
            phrase("It holds {n} tables side by side. Put their rows under each other, below one header.", n=tables)
        )


def check_one_basket_a_row(plan: Plan) -> None:
    """A summary gives each different basket once, with how often it came."""
    body, options = plan.body, plan.body.options
    if plan.layout == "long" or body.grid.types or options.ignore or options.id or options.bins:
        return
    for column in body.columns(min(len(body.names), COLUMNS)):
        is_frequency = column.name.casefold().replace("_", " ") in FREQUENCIES and column.shape == "whole"
        if is_frequency and column.words != ["1"] and _may_count_baskets(plan, column):
            raise TracerError(
                phrase(
                    "{column} seems to say how many baskets each row stands for. "
                    "Repeat each row that many times, or add {option} to count each row once.",
                    column=column.label,
                    option=ReadOptions.named("ignore", column.key),
                )
            )


def _may_count_baskets(plan: Plan, column: Column) -> bool:
    """Not if the rows have ids of their own, if one comes twice, or if the column counts the items of its row."""
    body = plan.body
    if any(other is not column and other.looks_like_ids for other in plan.id):
        return False
    rows = [body.grid.row(row, COLUMNS) for row in body.rows[:ROWS_COMPARED].tolist()]
    others = [(*row[: column.position], *row[column.position + 1 :]) for row in rows]
    if len(set(others)) < len(others):
        return False
    if plan.item:
        cells = plan.item.in_each_row[:ROWS_COMPARED].tolist()
        sizes = [len(parts_of(body.grid.texts[code], plan.split)) for code in cells]
    elif plan.marked:
        sizes = np.sum([each.amounts[:ROWS_COMPARED] for each in plan.marked if each is not column], axis=0).tolist()
    else:
        sizes = [len(list(filter(None, row))) for row in others]
    return not np.array_equal(sizes, column.amounts[:ROWS_COMPARED])
