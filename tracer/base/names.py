"""Items: what counts as one, how they are ordered, and how their names are made safe to show."""

import re
import unicodedata
from collections.abc import Hashable

from tracer.base.language import phrase
from tracer.base.progress import Progress, unwatched, watched

Item = Hashable
Itemset = tuple[Item, ...]  # in item order

_DIGITS = re.compile(r"(\d{1,300})")
_DECIMAL = re.compile(r"-?\d+(\.\d+)?")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad"))
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def is_missing(item: object) -> bool:
    """None, and whatever is not equal to itself: NaN, NaT and pandas' NA."""
    # As text, because comparing pandas' NA gives NA, which refuses to be true or false.
    return item is None or str(item != item) != "False"


def in_item_order(names: list[str], progress: Progress = unwatched) -> list[int]:
    """The places of the names, sorted ignoring case, with numbers by value.

    >>> in_item_order(["I10", "i2", "1.5", "1.25"])
    [3, 2, 1, 0]
    """
    keys = list(map(_order_key, watched(names, phrase("Sorting the items"), progress)))
    # Names with equal keys, such as a and A, keep the order of this first sort.
    places = sorted(range(len(names)), key=names.__getitem__)
    return sorted(places, key=keys.__getitem__)


def _order_key(name: str) -> tuple[str | float, ...]:
    if name.isdecimal() or _DECIMAL.fullmatch(name):
        return "", float(name), ""
    parts: list[str | float] = list(_DIGITS.split(name.casefold()))
    parts[1::2] = map(int, parts[1::2])
    return tuple(parts)


def spelling_key(name: str) -> str:
    """The same for spellings that differ only in case, spacing or Unicode form."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(_INVISIBLE))
    return " ".join(name.casefold().split())


def harmless(text: str) -> str:
    """The text with a visible stand-in for each character that would steer a terminal.

    >>> harmless("a\\x1b[2J")
    'a␛[2J'
    """
    return _CONTROLS.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", text)


def shorten(text: str, length: int = 60) -> str:
    """Keeps both ends, since long names often differ only in their last word."""
    return text if len(text) <= length else f"{text[: length - length // 3 - 1]}…{text[-(length // 3) :]}"


def quoted(value: object) -> str:
    """A user's value, fit to stand in a message."""
    return phrase("'{value}'", value=harmless(shorten(str(value))))
