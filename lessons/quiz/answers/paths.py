"""Reading paths with counts: a pattern base such as `fcam:2, cb:1`, or a tree such as `a:4 b:3; b:2`."""

import re
from collections import Counter
from typing import NamedTuple

from lessons.quiz.answers.asides import plain_text
from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.pieces import unknown_word
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import HAN, any_word, outside_names
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import Itemset, quoted
from tracer.data.baskets import Baskets
from tracer.data.notation import label
from tracer.data.query import Vocabulary

_SIGNS = r"\s,;/|<>⟨⟩()\[\]{}.、–-"
_ARROW = re.compile(r"[-—]+>|=>|→")
# The first of these that the text has is how it writes its counts.
_COUNTS = [re.compile(form) for form in (r": *(\d{1,9})(?!\w)", r"\( *(\d{1,9}) *\)", r"= *(\d{1,9})(?!\w)")]


class CountedEntry(NamedTuple):
    signs: str  # between it and the entry before
    items: Itemset  # as typed
    number: int


class PathReader:
    def __init__(self, baskets: Baskets) -> None:
        self._baskets, self._vocabulary = baskets, Vocabulary(baskets)
        self._names = list(map(str, baskets.items))

    def order(self, text: str) -> Itemset:
        """Items in their typed order, with or without counts."""
        text = self._plain(text)
        for count in _COUNTS[:2]:
            text = count.sub(",", text)
        if self._is_none(text) and self._vocabulary.find(text.strip()) is None:
            return ()
        return self._items(re.sub(r"(\s*[,;>\n])+", ",", text).strip(" ,.<"))

    def counted_sets(self, text: str) -> dict[Itemset, int]:
        """A set that is listed twice gets the sum, as two baskets would."""
        counts: Counter[Itemset] = Counter()
        text = outside_names(text, self._names, rf"(?<=[:：]\d){any_word('and')}", lambda _: ",")
        for entry in self._entries(text):
            counts[self._baskets.ordered(entry.items)] += entry.number
        return dict(counts)

    def trees(self, text: str) -> list[dict[Itemset, int]]:
        """The count of each node under its path. The text may have two readings; the likelier comes first."""
        entries = self._entries(text)
        if any(len(entry.items) > 1 for entry in entries):
            return _from_whole_paths(entries)
        is_nested = any(entry.signs.lstrip(" ").startswith("(") for entry in entries[1:])
        tree: dict[Itemset, int] = {}
        for path, entry in zip(_nested(entries) if is_nested else _listed(entries), entries, strict=True):
            if len(set(path)) < len(path):
                raise Unreadable(
                    phrase("{item} is on one path twice. Put a semicolon between two paths.", item=label(path[-1]))
                )
            if tree.setdefault(path, entry.number) != entry.number:
                raise Unreadable(
                    phrase(
                        "One node of {item} has two counts. Paths that share a node must give it the same count.",
                        item=label(path[-1]),
                    )
                )
        return [tree]

    def _plain(self, text: str) -> str:
        """With commas for arrows, and no unit after a count."""
        text = _ARROW.sub(",", plain_text(text, self._names))
        return re.sub(rf"([:=(] *\d+){any_word('unit')}(?!\w)", r"\1", text)

    def _is_none(self, text: str) -> bool:
        return ListReader(self._baskets).is_none(text)

    def _entries(self, typed: str) -> list[CountedEntry]:
        text = self._plain(typed)
        count = next((form for form in _COUNTS if form.search(text)), None)
        if count is None and self._is_none(text):
            return []
        *pieces, rest = count.split(text) if count else [text]
        if not pieces or not re.fullmatch(f"[{_SIGNS}]*", rest):
            raise Unreadable(
                phrase("{text} has no count. Type it after a colon, as in X:2.", text=quoted(rest.strip()))
            )
        return [self._entry(names, int(number)) for names, number in zip(pieces[::2], pieces[1::2], strict=True)]

    def _entry(self, text: str, number: int) -> CountedEntry:
        signs, names = _after_signs(text)
        if (root := re.match(rf"{any_word('root')}(?=[{_SIGNS}])", names)) and self._vocabulary.find(root[0]) is None:
            signs, names = f"{signs};", _after_signs(names[root.end() :])[1]
        names = names.rstrip()
        if self._vocabulary.find(names) is None:
            names = names.rstrip(">⟩)]} ")
        return CountedEntry(signs, self._items(names), number)

    def _items(self, names: str) -> Itemset:
        if not any("-" in str(item) for item in self._baskets.items):
            names = names.replace("-", ",")
        try:
            items = tuple(self._vocabulary.items(names))
        except TracerError as error:
            words = [word for word in re.findall(f"{HAN}+", names) if not any(name in word for name in self._names)]
            raise Unreadable(unknown_word(words[0], self._vocabulary) if words else str(error)) from error
        if not items or len(set(items)) < len(items):
            raise Unreadable(phrase("{text} must name one or more items, and each only once.", text=quoted(names)))
        return items


def _after_signs(text: str) -> tuple[str, str]:
    names = re.sub(f"^[{_SIGNS}]*", "", text)
    return text.removesuffix(names), names


def _listed(entries: list[CountedEntry]) -> list[Itemset]:
    """Each path is listed from the root down. Where paths have angle brackets, a new line means nothing."""
    ends = ";/|)]}>⟩" if any(sign in entry.signs for entry in entries for sign in "<⟨") else ";/|)]}\n"
    paths: list[Itemset] = []
    for entry in entries:
        above = paths[-1] if paths and not any(sign in entry.signs for sign in ends) else ()
        paths.append(above + entry.items)
    return paths


def _nested(entries: list[CountedEntry]) -> list[Itemset]:
    """A node's children follow it in round brackets, as in `a:4(b:3) b:2`."""
    paths: list[Itemset] = []
    above: Itemset = ()
    for entry in entries:
        for sign in entry.signs if paths else "":
            above = paths[-1] if sign == "(" else above[:-1] if sign == ")" else above
        paths.append(above + entry.items)
    return paths


def _from_whole_paths(entries: list[CountedEntry]) -> list[dict[Itemset, int]]:
    """`a:4, ab:3` may give the count of each node, or the paths that were inserted."""
    inserted: Counter[Itemset] = Counter()
    for entry in entries:
        for depth in range(1, len(entry.items) + 1):
            inserted[entry.items[:depth]] += entry.number
    nodes = {entry.items: entry.number for entry in entries}
    return [nodes, dict(inserted)] if nodes.keys() == inserted.keys() else [dict(inserted)]
