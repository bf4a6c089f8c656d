"""Spreadsheets: xlsx, xls and ods."""

import io
import re
import zipfile
import zlib
from typing import TYPE_CHECKING

from tracer.base.arrays import CHUNK
from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.base.numerals import listed
from tracer.base.progress import Progress
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.containers.refusal import refuse_options
from tracer.reading.containers.rows import watched
from tracer.reading.grid import MOST_BYTES, Grid, check_cells, check_size
from tracer.reading.options import ReadOptions

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^>/]*>')
CELL_COST = 4  # a cell of a sheet takes as much memory as this many cells of a text
RIVAL_SHARE = 1 / 4  # a sheet with fewer cells than this share of the largest is taken for notes


def read(data: bytes, options: ReadOptions, progress: Progress) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook

    refuse_options(options, ["delimiter", "encoding"], phrase("a workbook"))
    try:
        if data.startswith(b"PK"):
            _check_unpacked(data, progress)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if options.sheet:
            sheet = book.get_sheet_by_name(_find(options.sheet, book.sheet_names), load_merged_cells=False)
        else:
            sheet = _data_sheet(book, progress)
        grid = Grid.of_values(watched(sheet.to_python(skip_empty_area=False), progress))
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise TracerError(
            phrase(
                "It cannot be opened as a workbook. It may be damaged, locked, or an archive of other files. "
                "Save it again as xlsx or CSV."
            )
        ) from error
    grid.row_word = "row"
    if len(book.sheet_names) > 1:
        grid.notes.append(phrase("sheet {name}", name=quoted(sheet.name)))
    return grid


def _data_sheet(book: "CalamineWorkbook", progress: Progress) -> "CalamineSheet":
    """Hidden sheets mostly hold lists for menus, so they count only if the visible ones may be mere notes."""
    candidates = _largest(_sheets(book, progress, are_visible=True))
    if all(sheet.width == 1 or sheet.height == 1 for sheet in candidates):
        candidates += _largest(_sheets(book, progress, are_visible=False))
    rivals = [sheet for sheet in candidates if sheet.height > 1]
    if len(rivals) > 1:
        raise AmbiguousReading(
            phrase("Several sheets hold data."),
            {phrase("the sheet {name}", name=quoted(sheet.name)): {"sheet": sheet.name} for sheet in rivals},
        )
    if not candidates:
        raise TracerError(phrase("Its sheets are empty. Choose a file that holds baskets."))
    return (rivals or candidates)[0]


def _sheets(book: "CalamineWorkbook", progress: Progress, are_visible: bool) -> list["CalamineSheet"]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = []
    for place, sheet in enumerate(book.sheets_metadata):
        progress(phrase("Reading"), place / len(book.sheet_names))
        if sheet.typ == SheetTypeEnum.WorkSheet and (sheet.visible == SheetVisibleEnum.Visible) == are_visible:
            sheets.append(book.get_sheet_by_name(sheet.name, load_merged_cells=False))
    return sheets


def _largest(sheets: list["CalamineSheet"]) -> list["CalamineSheet"]:
    """The largest sheet, and those of a similar size."""
    most = max((sheet.height * sheet.width for sheet in sheets), default=0)
    return [sheet for sheet in sheets if sheet.height * sheet.width > most * RIVAL_SHARE]


def _find(wanted: str, names: list[str]) -> str:
    """By its exact name, by its name in any case, or by its position from 1."""
    known = {str(place): name for place, name in enumerate(names, 1)} | {name.casefold(): name for name in names}
    if wanted in names:
        return wanted
    if wanted.casefold() in known:
        return known[wanted.casefold()]
    choices = listed(list(map(quoted, names)), "or")
    raise TracerError(phrase("It has no sheet {name}. Choose {names}.", name=quoted(wanted), names=choices))


def _check_unpacked(data: bytes, progress: Progress) -> None:
    """The library lays a sheet out whole, so one stray cell far away would take all memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        try:
            check_size(sum(member.file_size for member in archive.infolist()))
        except LimitReached:
            message = phrase(
                "When it is unpacked, it is over the limit of {size} MiB. Keep fewer rows or columns.",
                size=MOST_BYTES >> 20,
            )
            raise LimitReached(message) from None
        for name in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                check_cells(_spanned_cells(archive.read(name), progress) * CELL_COST)


def _spanned_cells(sheet: bytes, progress: Progress) -> int:
    """From A1 to the last row and the last column that hold something."""
    columns, height = set(), 0
    for count, cell in enumerate(_FILLED_CELL.finditer(sheet)):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
        if count % CHUNK == 0:
            progress(phrase("Reading"), cell.start() / len(sheet))
    return max(map(_column_number, columns), default=0) * height


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26, and AA is 27."""
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number
