"""Grids from rows that a format has already taken apart."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np

from tracer.base import progress as reporting
from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.reading.grid import Grid

Row = TypeVar("Row")
LITERAL_NAMES = {"missing": ",", "exact_names": True}  # every name is an item, just as it is spelled
IDS_FIRST: dict[str, object] = {"layout": "baskets", "header": False, "id": 1}  # each row: an id, then its items


def watched(rows: Sequence[Row], progress: Progress) -> Iterator[Row]:
    return reporting.watched(rows, phrase("Reading"), progress)


def basket_grid(baskets: Iterable[Sequence[object]]) -> Grid:
    """Each row is a basket, and each cell is an item."""
    empty: list[object] = [[]]  # a row with no cell would be a blank line, so it gets an empty list
    grid = Grid.of_values(basket or empty for basket in baskets)
    grid.known, grid.is_split = {"layout": "baskets", "header": False, "id": "none"}, True
    return grid


def column_grid(names: Sequence[str], rows: Iterable[Mapping[int, str]]) -> Grid:
    """Each row has its cells under the places of their columns. The grid is sparse if a row leaves some out."""
    places = array("i", range(len(names)))

    def cells() -> Iterator[Sequence[str]]:
        yield names
        for row in rows:
            filled = sorted(row)
            places.extend(filled)
            yield [row[place] for place in filled]

    grid = Grid.of(cells())
    if len(places) < len(names) * len(grid):
        grid.places = np.asarray(places)
    grid.known, grid.row_word = {"header": True}, "record"
    return grid


def is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True
