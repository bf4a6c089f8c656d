"""JSON, JSON Lines and Python literals: lists of lists, lists of records, or baskets under their ids."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.reading.containers.lines import HEAD
from tracer.reading.containers.literals import InvalidLiteral, parse
from tracer.reading.containers.orients import JsonFrame, frame_in
from tracer.reading.containers.refusal import refuse_options
from tracer.reading.containers.rows import basket_grid, column_grid, watched
from tracer.reading.grid import Grid, text_of
from tracer.reading.options import ReadOptions
from tracer.reading.words import role

DEEPEST = 20
SAMPLE = 2000  # rows that tell a table from a list of baskets
LISTS = (list, tuple, set, frozenset)
_ASSIGNMENT = re.compile(r"\s*+\w++\s*+=(?=\s*[\[({]\s*[\[({\"'])")
_START = re.compile(
    r"""\s*+(\[\s*[\[({"']|\(\s*[\[("']|\{\s*("[^"\n]*"|'[^'\n]*'|\d+)\s*:|\[\s*\]|\[[\d\s,]+\]|\{\}\s*\{")"""
)
_TOO_DEEP = re.compile(rf"(?:[\[{{(]\s*){{{DEEPEST}}}")


def read(text: str, options: ReadOptions, progress: Progress) -> Grid | None:
    if assignment := _ASSIGNMENT.match(text, 0, HEAD):
        text = re.sub(r".", "", assignment[0]) + text[assignment.end() :]  # its line breaks stay
    if not _START.match(text, 0, HEAD):
        return None
    if _TOO_DEEP.search(text, 0, HEAD):
        raise _too_deep()
    try:
        data = parse(text, progress)
        refuse_options(options, ["delimiter"], phrase("JSON or Python"))
        grid = _grid(data, options, progress)
    except InvalidLiteral:
        if options.delimiter:  # delimited text whose first cell begins with a bracket
            return None
        raise
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    grid.row_word = "record"
    return grid


def _too_deep() -> TracerError:
    return TracerError(phrase("Its lists are nested too deeply. Give a list of baskets, each a list of names."))


def _grid(data: Any, options: ReadOptions, progress: Progress, depth: int = 0) -> Grid:
    if depth > DEEPEST:
        raise _too_deep()
    if not isinstance(data, Mapping):
        return _rows_grid(list(data) if isinstance(data, LISTS) else [data], progress)
    inner = [value for value in data.values() if _holds_baskets(value)]
    is_wrapper = len(inner) == len(data) == 1  # as in {"transactions": [...]}
    if not is_wrapper and (frame := frame_in(data, options)):
        return _frame_grid(frame, progress)
    if len(inner) == 1:
        return _grid(inner[0], options, progress, depth + 1)
    grid = _rows_grid(list(data.values()), progress, are_keyed=True)
    grid.ids = ["", *data] if grid.known["header"] else list(data)
    return grid


def _holds_baskets(value: object) -> bool:
    members = list(value.values()) if isinstance(value, Mapping) else value if isinstance(value, LISTS) else ()
    return bool(members) and all(isinstance(member, (*LISTS, Mapping)) for member in members)


def _frame_grid(frame: JsonFrame, progress: Progress) -> Grid:
    rows = (map(_cell, row) for row in watched(frame.rows, progress))
    grid = Grid.of_values(chain([frame.names], rows))
    grid.known = {"header": True}
    if frame.index:
        grid.ids = ["", *frame.index]
    return grid


def _rows_grid(rows: list[Any], progress: Progress, are_keyed: bool = False) -> Grid:
    kinds = set(map(type, rows))
    if kinds == {dict}:
        return _records_grid(rows, progress)
    if kinds == {str}:
        grid = Grid.of([row] for row in watched(rows, progress))
        grid.known = {"layout": "baskets", "header": False}
        return grid
    if not kinds <= set(LISTS):
        raise TracerError(phrase("It is not a list of baskets. Give a list of lists of names, or a list of records."))
    if not are_keyed and _have_columns(rows):
        grid = Grid.of_values(map(_cell, row) for row in watched(rows, progress))
        grid.known = {"header": False}
        grid.is_split = not any(isinstance(cell, LISTS) for cell in rows[0])
        return grid
    return basket_grid(map(_basket, watched(rows, progress)))


def _have_columns(rows: list[Any]) -> bool:
    """Whether lists of one length may be the rows of a table, as pandas writes them with orient values."""
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or not all(isinstance(row, list | tuple) for row in rows):
        return False
    if len(rows[0]) < 2 or all(isinstance(cell, LISTS) for cell in rows[0]):
        return False
    sample = [[text_of(_cell(cell)) for cell in row] for row in rows[:SAMPLE]]
    first, others = {row[0] for row in sample}, {cell for row in sample for cell in row[1:]}
    are_marks = first | others <= {"0", "1", "True", "False", ""}
    is_first_apart = first.isdisjoint(others) and (len(first) < len(sample) or type(rows[0][0]) is not type(rows[0][1]))
    return are_marks or is_first_apart or any(row[0] and row[0] in row[1:] for row in sample)


def _basket(row: Sequence[Any]) -> list[Any]:
    if any(issubclass(kind, LISTS) for kind in set(map(type, row))):
        raise _too_deep()
    return [_named(item) if isinstance(item, dict) else item for item in row]


def _named(value: Any) -> Any:
    """An item may be an object with a name in it. With a quantity of zero or less, it was not bought."""
    if isinstance(value, LISTS):
        return list(map(_named, value))
    if not isinstance(value, dict):
        return value
    name = next((key for wanted in ("item", "name", "code") for key in value if role(str(key)) == wanted), None)
    if name is None:
        return value
    amounts = [value[key] for key in value if role(str(key)) == "quantity" and isinstance(value[key], int | float)]
    return value[name] if all(amount > 0 for amount in amounts) else None


def _cell(value: Any, column: object = "") -> Any:
    """An object with no name in it is left out, unless it gives the quantity of each of a row's items."""
    named = _named(value)
    if not isinstance(named, dict):
        return named
    if role(str(column)) == "items" and all(isinstance(amount, int | float) for amount in named.values()):
        return [item for item, amount in named.items() if amount > 0]
    return None


def _records_grid(records: list[dict[Any, Any]], progress: Progress) -> Grid:
    names = dict.fromkeys(chain.from_iterable(watched(records, progress)))
    places = {name: place for place, name in enumerate(names)}
    rows = (
        {places[name]: text_of(_cell(value, name)) for name, value in record.items()}
        for record in watched(records, progress)
    )
    return column_grid(list(map(text_of, names)), rows)
