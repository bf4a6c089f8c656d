"""The part of a body that plans are scored on, and what it shows about the columns."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property

import numpy as np

from tracer.base.arrays import ABSENT, Ints, positions
from tracer.data.grammar import is_set
from tracer.reading.body import LAST, Body, Column
from tracer.reading.cells import NUMERIC, as_mark, parts_of, shape_of
from tracer.reading.grid import LIST_MARK
from tracer.reading.inference import limits
from tracer.reading.words import ID_ROLES, ITEM_ROLES, PLACEHOLDERS, role

# These bound the time, and decide nothing: the first rows, and some runs of rows from further down.
HEAD, RUNS, RUN = 40, 6, 15
COLUMNS = 40
SEPARATORS = ",;|，、；،؛\t\n/+&"

_SERIES = re.compile(r"(\D{0,16}?)[ _.:#-]*(\d{1,6}|(?<=[ _])[A-Z])")


def sampled_rows(rows: Ints) -> Ints:
    if len(rows) <= HEAD + RUNS * RUN:
        return rows
    starts = np.linspace(HEAD, len(rows) - RUN, RUNS).astype(np.int64)
    return rows.take(np.concatenate([np.arange(HEAD), (starts[:, None] + np.arange(RUN)).ravel()]))


class Sample:
    def __init__(self, body: Body, cells: Mapping[int, list[str]]) -> None:
        """`cells` are the sampled rows of the whole sheet, so that every body is scored on the same ones."""
        self.body, self.options = body, body.options
        is_data = positions(body.rows, np.array(list(cells))) != ABSENT
        self.rows = [row for row, is_kept in zip(cells.values(), is_data, strict=True) if is_kept]
        self.other_rows = [row for row, is_kept in zip(cells.values(), is_data, strict=True) if not is_kept]
        self._lists = cache(_as_lists)

    def cells(self, column: Column) -> list[str]:
        place = column.position
        return [row[place] if row and place < len(row) else "" for row in self.rows]

    def cells_without(self, columns: Iterable[Column]) -> list[list[str]]:
        """The cells of each row, outside these columns and those that the user leaves out."""
        places = {column.position for column in (*columns, *self.body.find(self.options.ignore))}
        rows = [row[:-1] for row in self.rows] if LAST in places else self.rows
        return [[cell for place, cell in enumerate(row) if place not in places] for row in rows] if places else rows

    def without(self, columns: Iterable[Column]) -> list[list[str]]:
        """The same, without the blanks."""
        return [list(filter(None, row)) for row in self.cells_without(columns)]

    @cached_property
    def is_rectangular(self) -> bool:
        """Whether the cells stand in columns. A few broken rows do not change that."""
        body = self.body
        sizes = body.grid.rows.sizes[body.rows]
        if body.grid.places is not None:
            return True
        if body.header_row is None:
            return bool((sizes >= body.width).all())
        is_reached = sizes.max() >= len(body.names) and sizes.mean() >= limits.FEW * len(body.names)
        return bool(
            is_reached and len(body.too_wide) <= limits.FEW * len(body) + (1 if sizes.min() >= len(body.names) else 0)
        )

    @cached_property
    def repeats(self) -> float:
        """The share of the words that stand in their row already."""
        return repeated_share([[word for word in row if word] for row in self.rows])

    @cached_property
    def mixing(self) -> list[Column]:
        """The columns of words whose values stand in other columns too, and yet never twice in a row: as items do."""
        columns = [
            c
            for c in self.body.columns(COLUMNS)
            if any(as_mark(word) is None for word in c.words) or c.shape == "whole"
        ]
        words = [column for column in columns if not column.is_numeric] or columns
        rows = [[word for word in row if word] for row in zip(*map(self.cells, words), strict=True)]
        if repeated_share(rows) > limits.FEW / 2:
            return []
        homes = Counter(word for column in words for word in set(self.cells(column)) if word)
        return [column for column in words if any(homes[word] > 1 for word in self.cells(column))]

    @cached_property
    def measurements(self) -> list[Column]:
        """The columns of decimals, if there are several. One alone may be a price or a rating."""
        columns = self.body.columns(COLUMNS) if self.is_rectangular else []
        decimals = [column for column in columns if column.shape == "number"]
        return decimals if len(decimals) > 1 else []

    @cached_property
    def is_table_of_numbers(self) -> bool:
        """Whether each column has a name of its own and holds numbers, and nothing says that those are items."""
        if not self.body.names or not self.is_rectangular:
            return False
        columns, (series, is_known) = self.body.columns(COLUMNS), self.series
        if not all(column.is_numeric and column.role not in ("basket", *ITEM_ROLES) for column in columns):
            return False
        if any(shape_of(column.name) in NUMERIC or self.separator(column) for column in columns):
            return False
        has_decimals = any(column.shape == "number" for column in columns)
        may_be_items = is_known or (series and self.mixing) or self.body.widths.min() < self.body.width
        return any(map(is_continuous, columns)) and (has_decimals or not may_be_items)

    @cached_property
    def series(self) -> tuple[list[Column], bool]:
        """The columns whose names only number them, as `Item 1, Item 2` do, and whether that word is a known one."""
        found = [(place, name) for place, text in enumerate(self.body.names) if (name := _SERIES.fullmatch(text))]
        prefix = next(iter(Counter(name[1].casefold() for _, name in found).most_common(1)), ("", 0))[0]
        numbers = {
            p: int(name[2]) if name[2].isdecimal() else ord(name[2]) - ord("A") + 1
            for p, name in found
            if name[1].casefold() == prefix
        }
        first = min(numbers.values(), default=0)
        if len(numbers) < 2 or first > 1 or sorted(numbers.values()) != list(range(first, first + len(numbers))):
            return [], False
        return list(map(self.body.column, numbers)), prefix in PLACEHOLDERS or role(prefix) in ("item", "items")

    def separator(self, column: Column) -> str:
        """What would separate the items, if the column's cells were lists. Empty if they cannot be."""
        return self._lists(column)[0]

    def holds_lists(self, column: Column) -> bool:
        """Whether the parts of its cells behave as items do."""
        return self._lists(column)[1]


def _as_lists(column: Column) -> tuple[str, bool]:
    separator = _separator(column.words, column.shape)
    return separator, bool(separator) and _parts_mix(column.words, separator)


def _parts_mix(words: list[str], separator: str) -> bool:
    """Items turn up both first and later in lists, or alone. The parts of `Milk, whole` and `Milk, skim` do not."""
    if separator == LIST_MARK or all(map(is_set, words)):
        return True
    lists = [parts for word in words if (parts := parts_of(word, separator))]
    if all(shape_of(part) == "letter" for parts in lists for part in parts):
        return True
    alone = {parts[0] for parts in lists if len(parts) == 1}
    first = {parts[0] for parts in lists if len(parts) > 1}
    later = {part for parts in lists for part in parts[1:]}
    mixed = (alone | first) & later | alone & first
    return sum(part in mixed for parts in lists for part in parts) >= limits.SOME * sum(map(len, lists))


def _separator(words: list[str], shape: str) -> str:
    if any(word.startswith(LIST_MARK) for word in words):
        return LIST_MARK
    if shape == "date" or (shape == "number" and not any(re.search(r"\d,? \d|,.*,", word) for word in words)):
        return ""
    are_sets = bool(words) and all(map(is_set, words))
    bare = [re.sub(r"\"[^\"]*\"|(?<!\w)'[^']*'", "x", word) for word in words] if are_sets else words
    holding = {separator: sum(separator in word for word in bare) for separator in SEPARATORS + " "}
    if are_sets and holding[","]:
        return ","
    best = max(SEPARATORS, key=holding.__getitem__)
    if holding[best] > limits.SOME * holding[" "] and holding[best] > limits.FEW * len(words):
        return best
    is_one_name = shape.startswith("code:")  # as `item 7` is
    return " " if holding[" "] and not is_one_name else "," if are_sets else ""


def repeated_share(lists: Sequence[Sequence[str]]) -> float:
    cells = sum(map(len, lists))
    return 1 - sum(len(set(each)) for each in lists) / cells if cells else 0


def is_continuous(column: Column) -> bool:
    if column.declared:
        return column.declared == "number"
    values = len(column.values)
    is_varied = values > (1 - limits.SOME) * column.filled and (values > 2 or column.shape == "number")
    has_many_decimals = column.shape == "number" and values > max(2, limits.SOME * column.filled)  # seldom codes
    return column.is_numeric and (values > limits.MOST_NUMBERS or is_varied or has_many_decimals)


def is_category(column: Column) -> bool:
    """Dates, measurements and labels, which nearly all differ, are none."""
    if column.declared:
        return column.declared == "category"
    is_label = len(column.values) > max(limits.MOST * len(column.body), limits.MOST_SIDE_COLUMNS)
    return not (is_continuous(column) or is_label or column.shape == "date") and bool(
        column.name or not column.body.names
    )


def label_among(columns: Iterable[Column]) -> tuple[Column, ...]:
    """The column that names each row, if one does. Then no two rows become one basket."""
    labels = [
        column for column in columns if column.is_unique and (column.shape != "number" or column.role in ID_ROLES)
    ]
    return tuple(sorted(labels, key=lambda column: (column.role not in ID_ROLES, not column.looks_like_ids))[:1])
