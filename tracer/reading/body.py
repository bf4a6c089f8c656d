"""The rows that hold data under one choice of title and header, and their columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tracer.base.arrays import ABSENT, Flags, Ints, Ragged, distinct, positions
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless, quoted, shorten
from tracer.base.numerals import listed
from tracer.base.progress import Progress, unwatched
from tracer.reading.cells import NUMERIC, amount_of, shape_of
from tracer.reading.grid import BLANK, ColumnType, Grid
from tracer.reading.options import IN_NAMES, LAST_COLUMN, NO_COLUMN, ReadOptions
from tracer.reading.words import MISSING, role

LAST = -1  # the position of each row's last cell, wherever that stands
WORDS_JUDGED = 100  # the distinct values that a column's shape is judged by
COLUMNS_PER_REPORT = 256
LEADING_COLUMNS = 8  # a report's ids are looked for in these; this bounds the time
NAMES_OFFERED, LONGEST_LABEL = 12, 30


@dataclass(eq=False)
class Sheet:
    """A grid, with the options that the user or its container gave."""

    grid: Grid
    options: ReadOptions
    progress: Progress = unwatched

    @cached_property
    def missing_words(self) -> frozenset[str]:
        if self.options.missing == ():
            return frozenset({""})
        return MISSING | {"", *map(str.casefold, self.options.missing or ())}

    @cached_property
    def is_missing(self) -> Flags:
        """For each text, whether it is blank or a marker such as NA."""
        words, texts = self.missing_words, self.grid.texts
        return np.fromiter(map(words.__contains__, map(str.casefold, texts)), bool, len(texts))

    @cached_property
    def rows(self) -> Ints:
        """The rows that are not blank. Where a container declares its records, an empty one counts too."""
        grid = self.grid
        if grid.places is not None:
            return np.arange(len(grid))
        return np.flatnonzero(grid.rows.sizes if grid.known.get("header") else grid.widths)

    @cached_property
    def by_column(self) -> tuple[Ints, Ints, Ragged]:
        """Of a sparse grid: the row and the code of each cell, one column after another."""
        grid = self.grid
        assert grid.places is not None
        order = np.argsort(grid.places, kind="stable")
        return grid.rows.locate(order)[0], grid.cells[order], Ragged(np.bincount(grid.places))


@dataclass(eq=False)
class Body:
    sheet: Sheet
    rows: Ints  # the grid's rows that hold data
    skip: int = 0  # rows of the grid above the header, or above the data
    header_row: int | None = None
    ignored_rows: tuple[int, ...] = ()  # such as totals, or repeats of the header
    _columns: dict[int, "Column"] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def grid(self) -> Grid:
        return self.sheet.grid

    @property
    def options(self) -> ReadOptions:
        return self.sheet.options

    @cached_property
    def widths(self) -> Ints:
        return self.grid.widths[self.rows]

    @cached_property
    def width(self) -> int:
        return max(len(self.names), int(self.widths.max(initial=0)))

    @cached_property
    def names(self) -> list[str]:
        if self.header_row is None:
            return []
        names, sizes = self.grid.row(self.header_row), self.grid.rows.sizes
        is_one_short = sizes[self.header_row] == len(names) and (sizes[self.rows] == len(names) + 1).all()
        if is_one_short and len(self) > 1 and len(names) > 1 and not role(names[0]) and self.widths.max() > len(names):
            return ["", *names]  # R gives its column of row names no name
        return names

    @cached_property
    def too_wide(self) -> Ints:
        """The rows that have more cells than the header."""
        if self.header_row is None:
            return self.rows[:0]
        return np.flatnonzero(self.widths > max(self.grid.rows.sizes[self.header_row], len(self.names)))

    def place(self, row: int) -> str:
        return self.grid.place(int(self.rows[row]))

    def column(self, position: int) -> "Column":
        if position not in self._columns:
            self.sheet.progress(phrase("Looking at the columns"), max(position, 0) / max(self.width, 1))
            name = self.names[position] if 0 <= position < len(self.names) else ""
            self._columns[position] = Column(self, position, name, *self._cells_at(position))
        return self._columns[position]

    def _cells_at(self, position: int) -> tuple[Ints, Ints]:
        """The row and the code of each cell there that is not blank."""
        grid = self.grid
        if grid.places is None:
            rows: Ints = np.flatnonzero(self.widths > max(position, 0))
            places = self.widths[rows] - 1 if position == LAST else position
            codes = grid.cells[grid.rows.starts[self.rows[rows]] + places]
        else:
            all_rows, all_codes, columns = self.sheet.by_column
            part = slice(*columns.starts[position : position + 2]) if 0 <= position < len(columns.sizes) else slice(0)
            rows = positions(self.rows, all_rows[part])
            codes = np.where(rows == ABSENT, BLANK, all_codes[part])
        rows = rows.astype(np.int32)  # together, the columns hold a row number for each cell of the file
        return (rows, codes) if codes.all() else (rows[codes != BLANK], codes[codes != BLANK])

    def columns(self, most: int | None = None) -> list["Column"]:
        """The columns, or the first few, without those that the user leaves out or that have neither name nor value."""
        ignored, columns = self.find(self.options.ignore), map(self.column, range(self.width)[:most])
        return [column for column in columns if column not in ignored and (column.name or len(column.rows))]

    def find(self, keys: Sequence[str] | str | None) -> list["Column"]:
        """The columns that an option names."""
        keys = [keys] if isinstance(keys, str) else keys or ()
        return [self.column(self._position(key)) for key in keys if key.lower() != NO_COLUMN or key in self.names]

    def check_options(self) -> None:
        """Each column that an option names must exist, and have one use."""
        options, uses = self.options, dict[Column, str]()
        quantity = None if options.quantity == IN_NAMES else options.quantity
        for name, keys in (
            ("id", options.id),
            ("item", options.item),
            ("quantity", quantity),
            ("ignore", options.ignore),
        ):
            for column in self.find(keys):
                if (other := uses.setdefault(column, name)) != name:
                    raise TracerError(
                        phrase(
                            "Both {one} and {other} name {column}. Name it in only one of them.",
                            one=ReadOptions.named(other),
                            other=ReadOptions.named(name),
                            column=column.label,
                        )
                    )

    def _position(self, key: str) -> int:
        if key.isdecimal() and 0 < int(key) <= self.width:
            return int(key) - 1
        for same in str, str.casefold:
            if same(key) in (names := list(map(same, self.names))):
                return names.index(same(key))
        if key.lower() == LAST_COLUMN and self.grid.places is None:
            return LAST
        names = [quoted(name) for name in self.names[:NAMES_OFFERED] if name]
        choices = listed([*names, phrase("a position from 1 to {last}", last=self.width)], "or")
        raise TracerError(phrase("It has no column {name}. Name {choices}.", name=quoted(key), choices=choices))


@dataclass(eq=False)
class Column:
    body: Body
    position: int
    name: str
    rows: Ints  # the body's rows in which it is not blank
    codes: Ints  # one for each of those

    @property
    def key(self) -> str:
        """How an option names it."""
        is_plain = re.fullmatch(r"[^\W\d][\w .-]*", self.name) and self.name.lower() not in (NO_COLUMN, IN_NAMES)
        if is_plain and self.body.names.count(self.name) == 1:
            return self.name
        return LAST_COLUMN if self.position == LAST else str(self.position + 1)

    @property
    def label(self) -> str:
        if self.position == LAST:
            return phrase("the last cell of each row")
        if not self.name:
            return phrase("column {number}", number=self.position + 1)
        return phrase("column name::{name}", name=harmless(shorten(self.name, LONGEST_LABEL)))  # Chinese adds quotes

    @property
    def role(self) -> str:
        return role(self.name)

    @property
    def declared(self) -> ColumnType | None:
        types = self.body.grid.types
        return types[self.position] if types and self.position < len(types) else None

    @cached_property
    def in_each_row(self) -> Ints:
        codes = np.full(len(self.body), BLANK, self.codes.dtype)
        codes[self.rows] = self.codes
        return codes

    @cached_property
    def amounts(self) -> Ints:
        """What each row adds to a total."""
        codes, inverse = np.unique(self.in_each_row, return_inverse=True)
        return np.array([amount_of(self.body.grid.texts[code]) for code in codes.tolist()], np.int64)[inverse]

    @cached_property
    def as_ids(self) -> Ints:
        """Each row's id. In a report or in merged cells, an id stands only on its basket's first row."""
        if 0 < len(self.rows) < len(self.body) and self.rows[0] == 0:
            # A customer or a date comes again, but it stands in the same rows as a receipt's number, which does not.
            leading = map(self.body.column, range(min(self.body.width, LEADING_COLUMNS)))
            alike = [self, *(column for column in leading if np.array_equal(column.rows, self.rows))]
            if any(len(column.values) == len(column.rows) for column in alike):
                return self.codes.repeat(np.diff(self.rows, append=len(self.body)))
        return self.in_each_row

    @cached_property
    def values(self) -> Ints:
        """Its distinct codes, without the markers of a missing value."""
        if self.position % COLUMNS_PER_REPORT == 1:
            self.body.sheet.progress(phrase("Looking at the columns"), self.position / self.body.width)
        codes = distinct(self.codes)
        return codes[~self.body.sheet.is_missing[codes]]

    @cached_property
    def filled(self) -> int:
        return len(self.codes) - int(np.count_nonzero(self.body.sheet.is_missing[self.codes]))

    @cached_property
    def words(self) -> list[str]:
        """Its distinct values, or an even spread of them."""
        return [self.body.grid.texts[code] for code in self.values[:: len(self.values) // WORDS_JUDGED + 1].tolist()]

    @cached_property
    def shape(self) -> str:
        """The shape that all its values have."""
        shapes = set(map(shape_of, self.words))
        if len(shapes) <= 1:
            return shapes.pop() if shapes else "empty"
        if shapes == NUMERIC:
            return "number"
        return "hash" if "hash" in shapes and "text" not in shapes else "text"

    @property
    def is_numeric(self) -> bool:
        return self.shape in NUMERIC

    @property
    def is_unique(self) -> bool:
        return len(self.values) == len(self.body)

    @property
    def is_marked_by_name(self) -> bool:
        """Whether its own name means present, and a blank or one other word means absent."""
        return self.name in self.words and len(self.words) <= 2

    @cached_property
    def fills_runs(self) -> bool:
        """Whether the rows of each value stand together, as those of a receipt do."""
        return int(np.count_nonzero(np.diff(self.as_ids))) + 1 == len(self.values) < len(self.body)

    @property
    def looks_like_ids(self) -> bool:
        """As 7, T100 and 9f3a77c2 do. Some of a shop's receipt numbers may begin with a letter."""
        shapes = list(map(shape_of, self.words))
        return (
            2 * sum(shape in ("whole", "hash") or shape.startswith("code:") for shape in shapes) > len(shapes)
            and self.shape != "number"
        )

    def first_row_with(self, codes: Iterable[int]) -> tuple[str, str]:
        """Where one of the codes first stands, and its text."""
        cell = int(np.isin(self.codes, list(codes)).argmax())
        return self.body.place(int(self.rows[cell])), self.body.grid.texts[self.codes[cell]]
