"""The options of reading. Ordinary files need none."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase
from tracer.base.names import quoted
from tracer.base.options import Options, as_flag, choice, switch, value, whole_number
from tracer.base.thresholds import read_whole

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|", "space": " "}
NO_COLUMN, LAST_COLUMN, IN_NAMES, LETTERS = "none", "last", "names", "letters"  # words that options take


def _words(typed: object) -> tuple[str, ...]:
    words = typed if isinstance(typed, Iterable) and not isinstance(typed, str) else str(typed).split(",")
    return tuple(word for word in (str(word).strip() for word in words) if word)


def _character(typed: object) -> str:
    character = (DELIMITERS | {"\\t": "\t"}).get(str(typed).lower(), str(typed))
    if len(character) != 1 or character in '"\r\n\0':
        raise TracerError(
            phrase("{typed} cannot be a separator. Type one character, or tab, or space.", typed=quoted(typed))
        )
    return character


def _split(typed: object) -> str:
    word = str(typed).lower()
    return {NO_COLUMN: NO_COLUMN, "newline": "\n"}.get(word) or _character(typed)


def _rows(typed: object) -> tuple[str, ...]:
    rows = _words([typed] if isinstance(typed, int) else typed)
    for row in rows:
        if not re.fullmatch(r"[1-9]\d{0,9}(-[1-9]\d{0,9})?|none", row):
            raise TracerError(
                phrase("{typed} is not a row number. Type numbers from 1, as in 2,40-42.", typed=quoted(row))
            )
    return rows


def _skip(typed: object) -> int:
    if (rows := read_whole(typed)) is None or rows < 0:
        raise TracerError(phrase("Skip cannot be {typed}. Type a whole number, 0 or more.", typed=quoted(typed)))
    return rows


def _encoding(typed: object) -> str:
    try:
        "".encode(str(typed))
    except (LookupError, ValueError):
        raise TracerError(
            phrase("There is no encoding {typed}. Try utf-8, utf-16, gbk, big5 or cp1252.", typed=quoted(typed))
        ) from None
    return str(typed)


@dataclass(frozen=True)
class ReadOptions(Options):
    """None leaves the choice to the file's structure."""

    layout: str | None = field(
        default=None,
        metadata=choice(
            deferred("Layout"),
            ("baskets", "long", "onehot", "table"),
            deferred("one basket in each row; one item in each row; a column for each item; or columns of categories"),
        ),
    )
    header: bool | None = field(
        default=None, metadata=switch(deferred("Header"), deferred("whether the first row names the columns"))
    )
    bins: int | None = field(
        default=None,
        metadata=whole_number(
            deferred("Bins"), "N", deferred("make N ranges of each numeric column, with about as many rows in each")
        ),
    )
    skip: int | None = field(
        default=None,
        metadata=value(
            deferred("Skip"), "N", _skip, deferred("how many rows stand above the header or the first basket")
        ),
    )
    id: tuple[str, ...] | None = field(
        default=None,
        metadata=value(
            deferred("Id"),
            "COLS",
            _words,
            deferred("columns, by name or position from 1, whose values group the rows; or none"),
        ),
    )
    item: str | None = field(
        default=None, metadata=value(deferred("Item"), "COL", str, deferred("the column of the items"))
    )
    split: str | None = field(
        default=None,
        metadata=value(
            deferred("Split"),
            "CHAR",
            _split,
            deferred("what separates the items inside a cell: a character, space or none"),
        ),
    )
    quantity: str | None = field(
        default=None,
        metadata=value(
            deferred("Quantity"),
            "COL",
            str,
            deferred("a column where zero or less means no purchase; names for fig=2; or none"),
        ),
    )
    present: tuple[str, ...] | None = field(
        default=None,
        metadata=value(
            deferred("Present"), "WORDS", _words, deferred("the words that mean present in a one-hot table")
        ),
    )
    ignore: tuple[str, ...] | None = field(
        default=None,
        metadata=value(
            deferred("Ignore"),
            "COLS",
            _words,
            deferred("columns to leave out; last for the last cell of each row; or none"),
        ),
    )
    ignore_rows: tuple[str, ...] | None = field(
        default=None,
        metadata=value(deferred("Ignore rows"), "ROWS", _rows, deferred("rows to leave out, such as 2,40-42; or none")),
    )
    delimiter: str | None = field(
        default=None,
        metadata=value(
            deferred("Delimiter"), "CHAR", _character, deferred("what separates the cells: a character, tab or space")
        ),
    )
    encoding: str | None = field(
        default=None,
        metadata=value(deferred("Encoding"), "NAME", _encoding, deferred("such as utf-8, utf-16, gbk, big5 or cp1252")),
    )
    sheet: str | None = field(
        default=None, metadata=value(deferred("Sheet"), "NAME", str, deferred("the sheet of a workbook"))
    )
    missing: tuple[str, ...] | None = field(
        default=None,
        metadata=value(
            deferred("Missing"),
            "WORDS",
            _words,
            deferred("more words that mean a missing value; a single comma makes even NONE and NaN items"),
        ),
    )
    letters: bool | None = field(
        default=None, metadata=switch(deferred("Letters"), deferred("whether ACD is the three items A, C and D"))
    )
    transpose: bool | None = field(
        default=None,
        metadata=switch(deferred("Transpose"), deferred("whether baskets are columns, or each item lists its baskets")),
    )
    exact_names: bool = field(
        default=False,
        metadata=switch(
            deferred("Exact names"),
            deferred("treat names that differ in case, spacing or Unicode form as different items"),
        ),
    )


def as_arguments(typed: Mapping[str, object]) -> str:
    """Options as they are typed on the command line."""
    return " ".join(as_flag(name, setting) for name, setting in typed.items())
