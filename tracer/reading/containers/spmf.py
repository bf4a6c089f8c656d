"""SPMF's text: a basket of item numbers a line, perhaps with utilities after a colon or a time after a bar."""

import re
from collections.abc import Iterator

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.data.baskets import Numbering
from tracer.reading.containers.lines import HEAD, head_lines, watched_lines
from tracer.reading.containers.refusal import refuse_options
from tracer.reading.containers.rows import LITERAL_NAMES, basket_grid
from tracer.reading.grid import Grid
from tracer.reading.options import ReadOptions

REMARKS = ("#", "%", "@")  # what begins a line that is no basket
_SIGN = re.compile(r"[#%@:|-]")  # without any of these, lines of numbers are plain delimited text
_NAME = re.compile(r"@ITEM=(\d+)=(.+)")
_BASKET = re.compile(
    r"(?P<items>\d[\d\s]*+)(?::(?P<total>[-+.\deE ]++):(?P<utilities>[-+.\deE ]++)(?::[\d ]++)?|\|(?P<time>[\d ]++))?"
)
_SEQUENCE = re.compile(r"(?:(?:<\d+>|\d+(?:\[\d+\])?) +)++-1 [-\d<>\[\] ]*-2(?: +SUtility:\d+)?")


def read(text: str, options: ReadOptions, progress: Progress) -> Grid | None:
    if not _SIGN.search(text, 0, HEAD):
        return None
    head = [line for line in map(str.strip, head_lines(text)) if line]
    is_declared = any(line.startswith(("@CONVERTED_FROM_TEXT", "@ITEM=")) for line in head)
    if options.delimiter not in (None, " "):
        if is_declared:
            refuse_options(options, ["delimiter"], "SPMF")
        return None
    if any(map(_SEQUENCE.fullmatch, head)):
        raise _sequences()
    if not is_declared and not _is_spmf(head):
        return None
    names: dict[str, str] = {}
    grid = basket_grid(_baskets(text, names, progress))
    named = Numbering()  # two numbers may have one name
    grid.cells = named(names.get(item, item) for item in grid.texts).take(grid.cells)
    grid.texts = named.values
    grid.known |= LITERAL_NAMES
    grid.notes, grid.row_word = ["SPMF"], "record"
    return grid


def _sequences() -> TracerError:
    return TracerError(phrase("It holds SPMF sequences, which are not baskets. Put each itemset on a line of its own."))


def _is_spmf(head: list[str]) -> bool:
    """Whether every line fits, and something tells the lines from times of day or from columns of numbers."""
    baskets = []
    for line in head:
        if found := _BASKET.fullmatch(line):
            baskets.append(found)
        elif not line.startswith(REMARKS):
            return False
    return bool(baskets) and (head[0].startswith(REMARKS) or any(map(_has_extras, baskets)))


def _has_extras(basket: re.Match[str]) -> bool:
    size = len(basket["items"].split())
    if basket["utilities"]:
        return len(basket["utilities"].split()) == size and (size > 1 or basket["total"] == basket["utilities"])
    return size > 1 and (basket["time"] or "").strip().isdecimal()


def _baskets(text: str, names: dict[str, str], progress: Progress) -> Iterator[list[str]]:
    """The item numbers of each basket. The names that it meets on the way go into `names`."""
    for number, line in enumerate(map(str.strip, watched_lines(text, progress)), 1):
        if basket := _BASKET.fullmatch(line):
            yield basket["items"].split()
        elif named := _NAME.fullmatch(line):
            names[named[1]] = named[2].strip()
        elif _SEQUENCE.fullmatch(line):
            raise _sequences()
        elif line and not line.startswith(REMARKS):
            raise TracerError(
                phrase("Line {line} is not an SPMF basket. Write item numbers with spaces between them.", line=number)
            )
