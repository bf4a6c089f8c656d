"""Delimited text: which signs separate its cells. `splitting` then makes the cells."""

import re
from itertools import dropwhile
from operator import not_

from tracer.base.language import deferred, phrase
from tracer.base.names import quoted
from tracer.base.numerals import listed
from tracer.base.progress import Progress
from tracer.data.tokens import COMMAS
from tracer.reading.containers.splitting import split
from tracer.reading.grid import Grid

SEPARATORS = "\t;|,，、；،؛"
SPACES = " \t\u00a0\u3000"
DOUBLE_COLON = "::"  # as in the MovieLens files

SAMPLE_LINES = 500  # the choice looks at no more lines than this,
SAMPLE_CHARACTERS = 1 << 17  # and at no more characters
# A sign is part of a name, and spaces separate the items, if the lines that have spaces and lack the sign are:
SPACED_SHARE = 0.7  # more than this share of all lines,
SPACED_PER_STRAY = 10  # and at least this many for each line that has the sign.
SPACED_UNDER_TITLE = 2  # Under a title that has the sign, this many lines of numbers or letters are enough.
NAMES_WITH_SPACES = 0.5  # a sign that first comes after the sample separates, if a lesser share of lines has spaces

_DECLARED = re.compile(r'"?sep=([^"\n])"?(?=\n)', re.IGNORECASE)  # Excel's way
_QUOTED = re.compile(r'"(?<![^\s,;:|，、；]")(?:[^"]++|"")*+"')
_SYMBOLS = re.compile(r"(?:(?:\d+|\w)(?: +|$))++")
_NOTES = {
    ";": deferred("split at each semicolon"),
    "\t": deferred("split at each tab"),
    "|": deferred("split at each pipe"),
    " ": deferred("split at each space"),
}


def read(text: str, delimiter: str | None, progress: Progress) -> Grid:
    if not delimiter and (declared := _DECLARED.match(text)):
        delimiter, text = declared[1], text[declared.end() :]  # the line stays, so that line numbers stay true
    separators = [delimiter] if delimiter else choose(text)
    delimiter = separators[0]
    texts, cells, rows = split(text, list(SPACES) if delimiter == " " else separators, progress)
    grid = Grid.trimmed(texts, cells, rows)
    grid.delimiter = delimiter
    if len(separators) > 1 and not set(separators) <= set(COMMAS):
        grid.notes.append(phrase("split at each {sign}", sign=listed(list(map(quoted, separators)), "or")))
    elif delimiter != "," and grid.rows.sizes.max(initial=0) > 1:
        grid.notes.append(
            phrase(_NOTES[delimiter]) if delimiter in _NOTES else phrase("split at each {sign}", sign=delimiter)
        )
    return grid


def choose(text: str) -> list[str]:
    """The signs that separate the cells, the main one first.

    >>> choose("whole milk;eggs\\neggs"), choose("1 2 5\\n2 4"), choose("茶，米、梨\\n茶，米，梨")
    ([';'], [' '], ['，', '、'])
    """
    lines = _sample(text)
    if lines and all(DOUBLE_COLON in line for line in lines):
        return [DOUBLE_COLON]
    delimiter = _main_separator(text, lines)
    if delimiter == " " or '"' in text or _is_even(lines, delimiter):
        return [delimiter]
    commas = [comma for comma in COMMAS if delimiter in COMMAS and comma in text]  # people mix them
    others = [sign for sign in SEPARATORS if _separates_too(lines, delimiter, sign)]
    return list(dict.fromkeys([delimiter, *commas, *others]))


def _separates_too(lines: list[str], delimiter: str, sign: str) -> bool:
    """Whether some lines have the sign in place of the delimiter, between names that the other lines have as cells."""
    holding = [line for line in lines if sign in line]
    parts = [part.strip() for line in holding if delimiter not in line for part in line.split(sign)]
    if not parts:
        return False
    cells = {cell.strip() for line in lines for cell in line.split(delimiter)}
    known = sum(part in cells for part in parts)
    has_both = any(delimiter in line for line in holding)  # as where the sign is part of a name: `Milk, whole;fig`
    return 2 * known > len(parts) if has_both else 2 * known >= len(parts)


def _sample(text: str) -> list[str]:
    """The first lines that are not blank, without what is quoted."""
    text = text.lstrip("\n")
    lines = text[:SAMPLE_CHARACTERS].split("\n", SAMPLE_LINES)
    if len(lines) > SAMPLE_LINES or (len(lines) > 1 and len(text) > SAMPLE_CHARACTERS):
        lines.pop()  # the rest, or a line that was cut short
    return [line.strip(" ") for line in _QUOTED.sub("x", "\n".join(lines)).split("\n") if line.strip()]


def _is_even(lines: list[str], separator: str) -> bool:
    """Whether it makes columns: the same number on several lines, and on all of them except for any title."""
    counts = list(dropwhile(not_, (line.count(separator) for line in lines)))
    return len(counts) > 1 and len(set(counts)) == 1


def _main_separator(text: str, lines: list[str]) -> str:
    """The sign that is on the most lines; of equals, one that makes even columns, and then the leftmost."""
    sample = "".join(lines)
    holding = {sign: [line for line in lines if sign in line] for sign in SEPARATORS if sign in sample}
    if not holding:
        has_few_spaces = sum(" " in line for line in lines) < NAMES_WITH_SPACES * len(lines)
        later = [sign for sign in SEPARATORS if sign in text] if has_few_spaces and '"' not in text else []
        return later[0] if later else " "
    best = max(holding, key=lambda sign: (len(holding[sign]), _is_even(lines, sign), -holding[sign][-1].index(sign)))
    spaced = sum(best not in line and " " in line for line in lines)
    is_stray = spaced > SPACED_SHARE * len(lines) and spaced >= SPACED_PER_STRAY * len(holding[best])
    is_in_title = (
        holding[best] == lines[:1] and spaced >= SPACED_UNDER_TITLE and all(map(_SYMBOLS.fullmatch, lines[1:]))
    )
    return " " if is_stray or is_in_title else best
