"""What one cell looks like, and what it means as a mark or an amount."""

import re
import unicodedata
from functools import lru_cache

from tracer.data.grammar import split_names
from tracer.reading.grid import LIST_MARK
from tracer.reading.options import LETTERS
from tracer.reading.words import ABSENCE_MARKS, PRESENCE_MARKS

LONGEST_SHAPED = 60  # characters; anything longer is text
NUMERIC = {"whole", "number"}  # shapes
_DAY = (
    r"\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]\d{2,4}"
    r"|\d\d?[- ][a-z]{3,9}[- ]\d{2,4}|[a-z]{3,9} \d\d?, \d{4}"
)
_TIME = r"\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m|z|[+-]\d\d:?\d\d)?"
DAY = re.compile(_DAY, re.IGNORECASE)

_SHAPES = {
    "whole": re.compile(r"\d{1,18}(\.0+)?"),
    "date": re.compile(rf"({_DAY})([ T]{_TIME})?|{_TIME}", re.IGNORECASE),
    "number": re.compile(r"[-+−(]?[$€£¥]? ?(\d[\d., \u00a0\u202f']*|\.\d+)(e[-+]?\d+)? ?[%€)-]?", re.IGNORECASE),
    "hash": re.compile(r"(?=.*\d)[\da-f-]{8,}", re.IGNORECASE),
}

_POSITIVE = re.compile(r"(?![^eE]*[-−(])[^eE]*[1-9]")  # before any exponent: no minus, and a digit other than 0
_CODE = re.compile(r"([^\W\d]{1,16}_(?=[\da-f]+$)|[^\d,;|]{1,16}(?=\d))[\w/.-]+")


@lru_cache(1 << 14)
def shape_of(text: str) -> str:
    """`whole`, `date`, `number`, `hash`, `code:` with its letters (`code:t` for T100), `letter` or `text`."""
    if len(text) == 1 and text.isalpha():
        return "letter"
    if len(text) < LONGEST_SHAPED:
        for shape, pattern in _SHAPES.items():
            if pattern.fullmatch(text):
                return shape
        if code := _CODE.fullmatch(text):
            return f"code:{code[1].casefold().strip()}"
    return "text"


def is_positive(amount: str) -> bool:
    """Only the sign matters, so it does not matter how decimals and thousands are written."""
    return bool(_POSITIVE.match(unicodedata.normalize("NFKC", amount)))


@lru_cache(1 << 14)
def as_mark(text: str) -> bool | None:
    """Whether a cell of a one-hot table says that the item is present. None if it is no mark.

    >>> [as_mark(text) for text in ("Yes", "0", "2.5", "fig")]
    [True, False, True, None]
    """
    word = text.casefold()
    if word in PRESENCE_MARKS or word in ABSENCE_MARKS:
        return word in PRESENCE_MARKS
    return is_positive(text) if shape_of(text) in NUMERIC else None


def amount_of(text: str) -> int:
    """What a cell adds to a total: its whole number, or 1 for a mark."""
    return int(text.partition(".")[0]) if shape_of(text) == "whole" else 1 if as_mark(text) else 0


_AMOUNT = r"\d+(?:[.,]\d+)?"
_WITH_AMOUNT = re.compile(
    rf"(?P<before>{_AMOUNT}) ?[x×*] (?P<name>\D.*)|(?P<named>.*?\D)(?: ?[=:*] ?| [x×] ?| ?\()(?P<after>-?{_AMOUNT})\)?"
)
_AMOUNT_SIGN = re.compile(r"\d ?[x×*] |(?:[=:*(]| [x×]) ?-?\d")


def may_hold_amount(text: str) -> bool:
    return bool(_AMOUNT_SIGN.search(text))


def without_amount(text: str) -> str:
    """The name of an item that is written with its quantity; empty if none of it was bought.

    >>> [without_amount(text) for text in ("fig=2.0", "2x oat", "rye (3)", "tea=0", "yam")]
    ['fig', 'oat', 'rye', '', 'yam']
    """
    if not (found := _WITH_AMOUNT.fullmatch(text)):
        return text
    return (found["name"] or found["named"]).strip() if is_positive(found["before"] or found["after"]) else ""


def parts_of(text: str, separator: str) -> list[str]:
    """The names in a cell that holds a list."""
    if separator == LIST_MARK:
        return [name for part in text.split(LIST_MARK) if (name := part.strip())]
    if separator == LETTERS:
        return [letter for letter in text if letter.isalnum()]
    return split_names(text, separator) if separator else [text]
