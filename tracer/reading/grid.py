"""Rows of cells, whatever they came in. Each distinct text is stored once, so that it is examined once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from functools import cached_property
from itertools import islice
from typing import Any, Literal

import numpy as np

from tracer.base.arrays import Ints, Ragged, joined, renumber, tally
from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import deferred, phrase
from tracer.base.names import is_missing
from tracer.data.baskets import ROWS_AT_A_TIME, Numbering

MOST_BYTES = 256 << 20
MOST_CELLS = MOST_BYTES // 2  # what the largest text file can hold
BLANK = 0  # the code of an empty cell
LIST_MARK = "\ue000"  # stands before each member of a cell that came as a list

ColumnType = Literal["category", "number", "other"]  # other: free text, dates, weights and the like
RowWord = Literal["line", "row", "column", "record"]  # what a row of the grid is in the user's file

ROW_NAMES = {
    "line": deferred("Line {number}"),
    "row": deferred("Row {number}"),
    "column": deferred("Column {number}"),
    "record": deferred("Record {number}"),
}


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise LimitReached(
            phrase("It is over the limit of {size} MiB. Keep fewer rows or columns.", size=MOST_BYTES >> 20)
        )


def check_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise LimitReached(
            phrase(
                "It spans over {cells} cells. Delete stray cells, or save it with a basket a line.", cells=MOST_CELLS
            )
        )


@dataclass
class Grid:
    texts: list[str]  # distinct and trimmed
    cells: Ints  # codes into `texts`, row after row
    rows: Ragged
    values: dict[str, object] = field(default_factory=dict)  # the Python value behind a text, in a frame
    ids: Sequence[object] | None = None  # of the rows, where the container has them apart from the cells
    known: dict[str, object] = field(default_factory=dict)  # options that the container settles
    notes: list[str] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)  # options of the run that a file brings
    threshold_lines: list[str] = field(default_factory=list)  # such as `min support = 60%`; they are no rows
    delimiter: str = ""
    heading: str = ""  # the line just above typed baskets, which is no row
    types: Sequence[ColumnType] | None = None  # of each column, where the container declares them
    # In a sparse grid, the column of each cell. They ascend in a row, and the other columns are blank.
    places: Ints | None = None
    is_split: bool = False  # whether each cell is known to be one item
    row_word: RowWord = "line"

    @classmethod
    def of(cls, rows: Iterable[Sequence[Any]], each_batch: Callable[[], None] = lambda: None) -> "Grid":
        """From rows of text."""
        raw, rows, total = Numbering(), iter(rows), 0
        cells: list[Ints] = []
        sizes: list[int] = []
        while batch := list(islice(rows, ROWS_AT_A_TIME)):
            sizes += map(len, batch)
            cells.append(raw.of_rows(batch))
            check_cells(total := total + len(cells[-1]))
            each_batch()
        return cls.trimmed(raw.values, joined(cells), Ragged(np.array(sizes, np.intp)))

    @classmethod
    def trimmed(cls, texts: list[str], cells: Ints, rows: Ragged) -> "Grid":
        """From texts that may have spaces around them, and so may be equal once trimmed. It changes `cells`."""
        numbering = Numbering()
        numbering([""])  # takes the code BLANK
        renumber(cells, numbering(map(str.strip, texts)))
        return cls(numbering.values, cells, rows)

    @classmethod
    def of_values(cls, rows: Iterable[Iterable[object]]) -> "Grid":
        """From rows of numbers, dates, lists and the like."""
        return cls.of([cell if type(cell) is str else text_of(cell) for cell in row] for row in rows)

    def __len__(self) -> int:
        return len(self.rows.sizes)

    def codes(self, row: int) -> Ints:
        return self.cells[self.rows.starts[row] : self.rows.starts[row + 1]]

    def row(self, row: int, most: int | None = None) -> list[str]:
        """The texts of a row, or of its first columns, without the padding at the end."""
        first, width = int(self.rows.starts[row]), int(self.widths[row])
        size = width if most is None else min(width, most)
        if self.places is None:
            return [self.texts[code] for code in self.cells[first : first + size].tolist()]
        places, codes = self.places[first : self.rows.starts[row + 1]], np.zeros(size, np.int32)
        codes[places[places < size]] = self.codes(row)[places < size]
        return [self.texts[code] for code in codes.tolist()]

    @cached_property
    def widths(self) -> Ints:
        """For each row, how many columns it reaches over, without the blank cells at its end."""
        starts, ends = self.rows.starts[:-1], self.rows.starts[1:].copy()
        padded = np.flatnonzero(ends > starts)
        while len(padded := padded[self.cells[ends[padded] - 1] == BLANK]):
            ends[padded] -= 1
            padded = padded[ends[padded] > starts[padded]]
        if self.places is None:
            return ends - starts
        return np.where(ends > starts, self.places.take(ends - 1, mode="clip") + 1, 0)

    @cached_property
    def uses(self) -> Ints:
        """How many cells hold each text."""
        return tally(self.cells, len(self.texts))

    def place(self, row: int) -> str:
        """Where a user finds the row. A quoted cell may span lines."""
        number = row + 1
        if self.row_word == "line":
            breaks = np.array([text.count("\n") for text in self.texts])
            number += int(breaks[self.cells[: self.rows.starts[row]]].sum())
        return phrase(ROW_NAMES[self.row_word], number=str(number))


def text_of(value: object) -> str:
    """Spreadsheets give item 7 as 7.0."""
    if isinstance(value, dict):
        raise TracerError(
            phrase("It has an object where an item's name should be. Give each basket as a list of names.")
        )
    if isinstance(value, list | tuple | set | frozenset | np.ndarray):
        return "".join(LIST_MARK + text_of(member) for member in value) or LIST_MARK
    if is_missing(value):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat() if isinstance(value, date | time) else str(value)
