"""From bytes to rows. The kind of a file is told by its content, never by its name."""

from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.data.settings import Settings
from tracer.reading.containers import answer_sheet, arff, delimited, nested, orange, slides, spmf, workbooks
from tracer.reading.containers.comments import apply_comments, without_comments
from tracer.reading.containers.decoding import decode
from tracer.reading.containers.pasted import punctuation, sentences
from tracer.reading.containers.refusal import refuse_options
from tracer.reading.containers.transposing import upright
from tracer.reading.grid import Grid
from tracer.reading.options import ReadOptions
from tracer.reading.stated import stated_settings

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def unpack(data: bytes, options: ReadOptions, progress: Progress) -> Grid:
    read = workbooks.read if data.startswith(WORKBOOKS) else _read_text
    return upright(read(data, options, progress), options)


def _read_text(data: bytes, options: ReadOptions, progress: Progress) -> Grid:
    refuse_options(options, ["sheet"], phrase("text"))
    text, encoding = decode(data, options.encoding)
    grid = answer_sheet.read(text, options, progress)
    if grid is None:
        text, comments = without_comments(text, progress)
        grid = _text_grid(text, options, progress)
        apply_comments(comments, grid)
    if not encoding.lower().startswith(("ascii", "utf")):
        grid.notes.append(phrase("{encoding} text", encoding=encoding))
    if grid.settings:
        Settings().changed(grid.settings)  # a wrong setting is an error of this file
        grid.notes.append(phrase("settings from the file"))
    grid.settings = _stated(grid) | grid.settings
    return grid


def _stated(grid: Grid) -> dict[str, str]:
    """A support of 60 under five baskets has probably lost its percent sign, so it is not used."""
    settings = stated_settings(grid.threshold_lines)
    support = settings.get("min_support", "")
    return {} if support.isdecimal() and int(support) > (grid.widths > 0).sum() else settings


def _text_grid(text: str, options: ReadOptions, progress: Progress) -> Grid:
    """Each reader looks at the head of the text, and gives None if the format is not its own."""
    if not options.delimiter:
        text = punctuation.one_basket_a_line(text)
    text, remarks, thresholds = slides.undecorated(text)
    grids = (read(text, options, progress) for read in (arff.read, spmf.read, nested.read, orange.read))
    grid = next((grid for grid in grids if grid is not None), None)
    if grid is None and not options.delimiter:
        text, notes = sentences.as_lists(text)
        grid, remarks = slides.read(text), remarks + notes
    if grid is None:
        grid = delimited.read(text, options.delimiter, progress)
    grid.notes += remarks
    grid.threshold_lines = thresholds
    return grid
