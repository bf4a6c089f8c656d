"""pandas and polars frames, without depending on either."""

from itertools import chain
from typing import Any

from tracer.base.language import phrase
from tracer.reading.containers.refusal import refuse_options
from tracer.reading.grid import Grid, text_of
from tracer.reading.options import ReadOptions


def frame_grid(frame: Any, options: ReadOptions = ReadOptions()) -> Grid:
    refuse_options(options, ["delimiter", "encoding", "sheet"], phrase("a data frame"))
    ids = None
    if hasattr(frame, "index"):  # pandas
        if frame.index.has_duplicates or any(frame.index.names):
            frame = frame.reset_index(allow_duplicates=True)
        elif list(frame.index) != list(range(len(frame))):
            ids = ["", *frame.index]
        columns = [frame.iloc[:, place].to_list() for place in range(len(frame.columns))]
    else:
        columns = [column.to_list() for column in frame.get_columns()]
    values: dict[str, object] = {}
    names = _texts(list(frame.columns), values)
    rows = zip(*(_texts(column, values) for column in columns), strict=True)
    grid = Grid.of(chain([names], rows))
    # pandas makes floats of integers in a padded column.
    values |= {name: int(cell) for name, cell in values.items() if isinstance(cell, float) and cell.is_integer()}
    grid.values, grid.ids, grid.known, grid.row_word = values, ids, {"header": True}, "record"
    return grid


def _texts(cells: list[Any], values: dict[str, object]) -> list[str]:
    """The text of each cell. What was not text goes into `values`, so that item 7 can come back as a number."""
    try:
        texts = {cell: text_of(cell) for cell in set(cells)}
    except TypeError:  # a column of lists
        members = (member for cell in cells if hasattr(cell, "__len__") for member in cell)
        values.update((text_of(member), member) for member in members if not isinstance(member, str))
        return list(map(text_of, cells))
    values.update((text, cell) for cell, text in texts.items() if not isinstance(cell, str))
    return [texts[cell] for cell in cells]
