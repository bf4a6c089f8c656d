"""Typed lists with commas, among which some have spaces in place of the commas."""

import re
from collections import Counter
from typing import NamedTuple

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.data.tokens import COMMAS, SEMICOLONS, without_quoted
from tracer.reading.cells import shape_of
from tracer.reading.containers.pasted.labels import ID
from tracer.reading.containers.pasted.lines import LONGEST_TYPED, TYPED_SEPARATOR
from tracer.reading.words import is_footnote

_LABEL = re.compile(rf"\s*(?:[^{COMMAS}:：{{｛]{{1,30}}[:：]|[(（]?{ID.pattern}(?:[)）=]|\.?\s[-–=|]?))\s*")
_SEPARATOR = re.compile(f"[{COMMAS}{SEMICOLONS}]")
_ITEMS = re.compile(r"([{｛]?)([^{}｛｝]*)([}｝]?)\s*")
_OTHER_FORM = re.compile(r'["“\[|\t]|^\s*$')  # quotes and tables say for themselves where a name ends
_SAVED = re.compile(r"(?:[^\n{]++(?<=: )\{[^\n，、\u3000]*+\n?|\n)*+")  # by the editor, whose names must read back
_CHINESE = re.compile("[\u3400-\u9fff]+")


class TypedList(NamedTuple):
    label: str  # with its sign, just as it is typed
    names: list[str]
    braces: tuple[str, str]  # empty if it has none


def with_commas_for_spaces(text: str) -> tuple[str, list[str]]:
    """The text, and a note if it has changed. A name that may just as well be one item as several is refused."""
    if (
        len(text) > LONGEST_TYPED
        or not (separator := _SEPARATOR.search(text))
        or _SAVED.fullmatch(without_quoted(text))
    ):
        return text, []
    lines = text.split("\n")
    lists = _lists(lines)
    names = Names(list(lists.values()))
    several = {place: found for place, each in lists.items() if (found := names.several_in(each))}
    is_typed = bool(TYPED_SEPARATOR.search(text))
    for place, each in lists.items():
        if place not in several and (each.label or is_typed) and names.is_doubtful(each, bool(several)):
            raise TracerError(
                phrase(
                    "{name} may be one item or several. Put commas between the items, or double quotes around the "
                    "one name.",
                    name=quoted(each.names[0]),
                )
            )
    for place, found in several.items():
        label, typed, (opening, closing) = lists[place]
        items = [item for name in typed for item in (name.split() if name in found else [name])]
        lines[place] = label + opening + separator[0].join(items) + closing
    first = [found[0] for found in several.values()][:1]
    return "\n".join(lines), [phrase("spaces separate the items in {text}", text=quoted(name)) for name in first]


def _lists(lines: list[str]) -> dict[int, TypedList]:
    """Under the places of their lines. If most lines have labels, the others are titles and the like."""
    plain = {place: line for place, line in enumerate(lines) if not _OTHER_FORM.search(line) and not is_footnote(line)}
    labels = {place: start[0] for place, line in plain.items() if (start := _LABEL.match(line))}
    if 2 * len(labels) <= len(plain) or len(set(labels.values())) < len(labels):
        labels = {place: "" for place, line in plain.items() if not re.search("[:：]", line)}
    lists = {}
    for place, label in labels.items():
        if items := _ITEMS.fullmatch(plain[place].removeprefix(label)):
            names = [name for part in _SEPARATOR.split(items[2]) if (name := part.strip())]
            lists[place] = TypedList(label, names, (items[1], items[3]))
    return lists


class Names:
    """What the lists of a text show about a name that has spaces."""

    def __init__(self, lists: list[TypedList]) -> None:
        self.listed = Counter(name.casefold() for each in lists if len(each.names) > 1 for name in each.names)
        self.uses = Counter(word for each in lists for name in each.names for word in name.casefold().split())
        self.known = {name.casefold() for each in lists for name in each.names} if self.listed else set()

    def several_in(self, typed: TypedList) -> list[str]:
        """The names that are surely several items."""
        if len(typed.names) == 1:
            return [name for name in typed.names if name.casefold() not in self.listed and self._is_list(name)]
        return [name for name in typed.names if typed.label and self._is_pair_without_comma(name)]

    def _is_list(self, name: str) -> bool:
        words = name.casefold().split()
        known = sum(word in self.known for word in words)
        if len(words) < 2 or not known:
            return False
        if all(map(_is_symbol, words)):
            return True
        if all(map(_CHINESE.fullmatch, words)):  # Chinese has no spaces between the words of a name
            return sum(self.uses[word] > 1 for word in words) > 1
        return known > 2  # two may be chance, as in `chocolate chip cookies`

    def _is_pair_without_comma(self, name: str) -> bool:
        """Beside commas, `chocolate milk` is one name even if both words are items too."""
        words = name.casefold().split()
        are_items = all(word in self.known and (_CHINESE.fullmatch(word) or _is_symbol(word)) for word in words)
        return len(words) > 1 and are_items

    def is_doubtful(self, typed: TypedList, has_spaced_lists: bool) -> bool:
        if len(typed.names) != 1 or not self.listed or typed.names[0].casefold() in self.listed:
            return False
        words = typed.names[0].casefold().split()
        known = sum(word in self.known for word in words)
        if len(words) < 2 or not (known or typed.label):
            return False
        return known > 1 or has_spaced_lists or all(map(_CHINESE.fullmatch, words))


def _is_symbol(word: str) -> bool:
    """As A, 7 and I5 are."""
    return word.isascii() and shape_of(word) != "text"
