"""What the words of a file mean. The words themselves are in `words.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tracer.base.language import phrase
from tracer.base.names import quoted

_KNOWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

MISSING, TOTALS, PLACEHOLDERS = (frozenset[str](_KNOWN[name]) for name in ("missing", "totals", "placeholders"))
PRESENCE_MARKS, ABSENCE_MARKS = (frozenset[str](_KNOWN[name]) for name in ("present", "absent"))
FREQUENCIES = frozenset[str](_KNOWN["frequencies"])
ABBREVIATIONS = frozenset[str](_KNOWN["abbreviations"])
ID_ROLES = ("basket", "owner", "id")
ITEM_ROLES = ("item", "items", "code")
LONGEST_NAME = 60  # characters; more of a column's name is not looked at

_TITLE = re.compile(_KNOWN["title"], re.IGNORECASE)
_FOOTNOTE = re.compile(_KNOWN["footnote"], re.IGNORECASE)
_ROLES: dict[str, str] = {
    role: re.sub(r"<(\w+)>", lambda part: f"({_KNOWN['parts'][part[1]]})", pattern)
    for role, pattern in _KNOWN["roles"].items()
}


@lru_cache(1024)
def role(name: str) -> str:
    """What a column of this name holds; empty if the name does not say.

    >>> role("Invoice No."), role("Artículo"), role("colour")
    ('basket', 'item', '')
    """
    if name in ("", "#"):
        return "id" if name else ""
    squashed = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name[:LONGEST_NAME].casefold()))
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, squashed)), "")


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text)) and (" " in text or not text.isascii() or text.endswith((":", "s")))


def is_footnote(text: str) -> bool:
    return bool(_FOOTNOTE.match(text))


def is_total(text: str) -> bool:
    return text.casefold().rstrip(":") in TOTALS


def is_abbreviation(word: str) -> bool:
    """Whether a dot after the word belongs to it.

    >>> [is_abbreviation(word) for word in ("Inc", "U.S.A", "12oz", "fig", "1.5")]
    [True, True, True, False, False]
    """
    return word.casefold().lstrip("0123456789.") in ABBREVIATIONS or bool(re.fullmatch(r"([^\W\d]{1,2}\.)+\w", word))


def is_basket_id(text: str) -> bool:
    """
    >>> [is_basket_id(text) for text in ("T100", "Receipt #2", "Customer 3", "I1", "7")]
    [True, True, True, False, False]
    """
    numbered = re.fullmatch(r"([^\W\d]+)[ _#-]*\d+", text)
    return numbered is not None and any(role(numbered[1] + end) in ("basket", "owner") for end in ("", "id"))


def names_items(line: str) -> bool:
    """Whether a line above typed baskets is a header such as `TID: Items`."""
    parts = re.split(r"\s*[:：|,;\t]\s*|\s+(?=\S+$)", line.strip(":："))
    return len(parts) > 1 and role(parts[-1]) == "items"


def title_note(titles: Sequence[str]) -> list[str]:
    if len(titles) > 1:
        return [phrase("skipped the heading {title} and more", title=quoted(titles[0]))]
    return [phrase("skipped the heading {title}", title=quoted(title)) for title in titles]
