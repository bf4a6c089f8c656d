"""An answer sheet that is given as data. Its baskets and settings are read, and its answers are not."""

import re

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.data.grammar import split_names
from tracer.data.settings import Settings
from tracer.reading.containers.lines import HEAD, watched_lines
from tracer.reading.containers.refusal import refuse_options
from tracer.reading.containers.rows import LITERAL_NAMES, basket_grid
from tracer.reading.grid import Grid
from tracer.reading.options import ReadOptions

_START = re.compile(r"# Apriori answer sheet|format: *\d+\s+exercise:")
_FIELD = re.compile(r"([a-z][a-z_ -]*\d*) *[:：](.*)", re.IGNORECASE)


def read(text: str, options: ReadOptions, progress: Progress) -> Grid | None:
    if not _START.search(text, 0, HEAD):
        return None
    refuse_options(options, ["delimiter"], phrase("an answer sheet"))
    fields = _fields(text, progress)
    baskets = [" ".join(lines) for name, lines in fields.items() if re.fullmatch(r"basket_\d+", name)]
    if not baskets:
        raise TracerError(phrase("This answer sheet contains no baskets. Use a new copy of the sheet."))
    grid = basket_grid(split_names(f"{{{basket}}}") for basket in baskets)
    grid.known |= LITERAL_NAMES
    grid.settings = {name: fields[name][0] for name in Settings.declared() if name in fields}
    grid.notes, grid.row_word = [phrase("an answer sheet")], "record"
    return grid


def _fields(text: str, progress: Progress) -> dict[str, list[str]]:
    """The lines of each field, up to a blank line or a comment. Mail may have wrapped them, and put > before them."""
    fields: dict[str, list[str]] = {}
    lines: list[str] = []
    for written in watched_lines(text, progress):
        line = written.lstrip("> \t").strip()
        if found := _FIELD.fullmatch(line):
            lines = [found[2].strip()]
            fields.setdefault(re.sub(r"[-_ ]+", "_", found[1].strip().lower()), lines)
        elif line and not line.startswith("#"):
            lines.append(line)
        else:
            lines = []
    return fields
