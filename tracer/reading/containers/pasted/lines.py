"""The lines of a pasted text. Its form is told from its ends, so that a large plain file costs nothing here."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.data.tokens import without_quoted

END_LENGTH = 2000  # characters that are looked at, at each end of the text
END_LINES = 16  # and lines, of those
MOST_HEADINGS = 4  # lines above the baskets
LEAST_SENTENCE = 4  # words
LONGEST_TYPED = 1 << 15  # characters; a longer text was not typed by hand, so it is not searched for slips

TYPED_SEPARATOR = re.compile(", |[，、；،]")  # people type these, and programs seldom write them
_CUT_SHORT = re.compile(r"(?:^|[,，]\s*|\[[^\]]{0,200})(?:\.\.\.|…|⋮)\Z|[,，]\s*(?:\.\.\.|…)[\]}]\Z")


def head(text: str) -> list[str]:
    """The first lines that hold something. The last of them may be cut short."""
    lines = filter(None, map(str.strip, text[:END_LENGTH].split("\n")))
    return list(islice(lines, END_LINES))


def tail(text: str) -> list[str]:
    parts = text[-END_LENGTH:].rstrip().rsplit("\n", END_LINES)
    if len(parts) > END_LINES or len(text) > END_LENGTH:
        del parts[0]  # it is not a whole line
    return [line for part in parts if (line := part.strip())]


def each_line(text: str) -> Iterator[str]:
    return (found[0].strip() for found in re.finditer(r"^.*", text, re.MULTILINE))


def joined_sets(lines: Iterable[str]) -> Iterator[str]:
    """A set that wraps is put on its first line. Its other lines are left empty, so that line numbers stay true."""
    pieces: list[str] = []
    depth = 0
    for line in lines:
        depth += _opened(line)
        pieces.append(line)
        if depth <= 0:
            yield " ".join(pieces) if len(pieces) > 1 else line
            yield from [""] * (len(pieces) - 1)
            pieces, depth = [], 0
    yield from pieces


def _opened(line: str) -> int:
    """How many more braces it opens than it closes."""
    bare = without_quoted(line)
    return bare.count("{") + bare.count("｛") - bare.count("}") - bare.count("｝")


def check_whole(cell: str) -> None:
    """Consoles and slides put dots where they leave out rows or items."""
    if ("..." in cell or "…" in cell or "⋮" in cell) and _CUT_SHORT.search(cell):
        raise TracerError(
            phrase("The dots in {text} show that a part is left out. Give all of the data.", text=quoted(cell))
        )


def skipped_note(lines: list[str]) -> list[str]:
    if not lines:
        return []
    if len(lines) == 1:
        return [phrase("skipped the line {line}", line=quoted(lines[0]))]
    return [phrase("skipped {count} lines such as {line}", count=len(lines), line=quoted(lines[0]))]
