"""Reading baskets: a container turns bytes into a grid of cells, the best plan is chosen, and it is applied."""

from contextlib import suppress
from os import PathLike

from tracer.base.errors import TracerError
from tracer.base.language import in_language, phrase
from tracer.base.language_tags import language_for_program
from tracer.base.progress import Progress, unwatched
from tracer.data.baskets import Baskets
from tracer.reading import choosing
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.containers import unpacking
from tracer.reading.containers.dataframes import frame_grid
from tracer.reading.containers.transposing import transposed
from tracer.reading.grid import Grid
from tracer.reading.options import ReadOptions
from tracer.reading.source import Source, about, open_source
from tracer.reading.wording import reading_line, with_outcome


def read_baskets(source: object, *, lang: str | None = None, **options: object) -> Baskets:
    """Reads a file, `-` for standard input, or a pandas or polars frame. `.reading` says how it was read.

    The options are the fields of `tracer.reading.options.ReadOptions`.
    """
    with in_language(language_for_program(lang)):
        return _read(source, ReadOptions().changed(options))


def _read(source: object, chosen: ReadOptions) -> Baskets:
    if isinstance(source, str | PathLike):
        opened = open_source(source)
        grid = to_grid(opened, chosen)
        grid.settings = {}  # in Python, only the arguments of `apriori` set a run
        return to_baskets(opened.name, grid, chosen)
    if not hasattr(source, "columns"):
        raise TracerError(
            phrase(
                "A {kind} is neither a path nor a data frame. Pass lists of items to apriori().",
                kind=type(source).__name__,
            )
        )
    with about(phrase("The frame")):
        grid = frame_grid(source, chosen)
        grid = transposed(grid) if chosen.transpose else grid
    return to_baskets(phrase("The frame"), grid, chosen)


def to_grid(source: Source, options: ReadOptions, progress: Progress = unwatched) -> Grid:
    with about(source.name):
        return grid_of(source.data, options, progress)


def grid_of(data: bytes, options: ReadOptions, progress: Progress) -> Grid:
    """Where the container asks, such as which sheet is meant, each offer also says what it gives."""
    try:
        return unpacking.unpack(data, options, progress)
    except AmbiguousReading as question:
        offers = {}
        for way, typed in question.readings.items():
            with suppress(TracerError):  # that reading has a question or a fault of its own
                chosen = options.changed(typed)
                grid = unpacking.unpack(data, chosen, progress)
                way = with_outcome(way, choosing.read(grid, chosen, progress).baskets)
            offers[way] = typed
        raise AmbiguousReading(question.cause, offers) from None


def to_baskets(name: str, grid: Grid, options: ReadOptions, progress: Progress = unwatched) -> Baskets:
    with about(name):
        return interpret(name, grid, options, progress)[0]


def interpret(name: str, grid: Grid, options: ReadOptions, progress: Progress = unwatched) -> tuple[Baskets, str]:
    """The baskets, and how they were read."""
    reading = choosing.read(grid, options, progress)
    said = reading_line(reading.plan, reading.baskets, reading.notes)
    reading.baskets.reading = phrase("{file}: {reading}", file=name, reading=said)
    return reading.baskets, said
