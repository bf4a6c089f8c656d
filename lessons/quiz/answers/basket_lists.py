"""Eclat's lists of baskets, as an answer."""

import re
from collections.abc import Sequence

from lessons.quiz.answers.asides import plain_text
from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import LETTER, any_word, outside_names
from tracer.base.language import phrase
from tracer.base.names import Itemset, quoted
from tracer.data.baskets import Baskets
from tracer.data.tokens import QUOTES

_BETWEEN_IDS = re.compile(r"[\s,、()\[\]{}]+")
# Where the next list starts on the same line: at a name and its colon, after a comma, a bracket or a space.
_NEXT_LIST = re.compile(r"(?:[,、]\s*|(?<=[^\s:=])\s+)(?=(?:\{[^{}]*\}|[^\s,、:={}]+) *[:=])")
_OPERAND = r"(?:\{[^{}]*\}|[^\s:=;,{}∩]++)"
_INTERSECTIONS = rf"(?: *{_OPERAND}∩{_OPERAND} *=)+"  # as working, before the list


class BasketListReader:
    def __init__(self, baskets: Baskets, ids: Sequence[str]) -> None:
        """A basket is named by its id, or else by its number from 1, which may follow a T."""
        self._baskets = baskets
        self._places = {f"{t}{place + 1}": place for place in range(len(ids)) for t in ("", "t")}
        self._places |= {name.casefold(): place for place, name in enumerate(ids)}

    def one(self, text: str) -> frozenset[int]:
        """The places of the baskets. An intersection may stand before them, and their count after them."""
        text = re.sub(f"^{_INTERSECTIONS}", "", self._plain(text)).rstrip(".;").casefold()
        label = rf"{any_word('count')} *(?::|{any_word('is')})? *"
        count = re.search(rf"(?<=[\w}}\]]) *\((?:{label})?(\d{{1,9}}){any_word('unit')}?\)$", text)
        members = self._members(text[: count.start()] if count else text)
        if count and int(count[1]) != len(members):
            raise Unreadable(phrase("The count {count} is not the length of its list. Check both.", count=count[1]))
        return members

    def _members(self, text: str) -> frozenset[int]:
        """With fewer than ten baskets, their numbers may run together."""
        between = rf"(?<!{LETTER})(?:{any_word('and')}|{any_word('basket')}(?= *t?\d))"
        text = outside_names(text, self._places, between, lambda _: ",")
        names = [name for name in _BETWEEN_IDS.split(text) if name]
        if len(names) == 1 and names[0] not in self._places:
            if re.fullmatch(any_word("none", "minus"), names[0].strip(QUOTES)):
                return frozenset()
            if len(self._baskets) < 10 and names[0].isdecimal():
                names = list(names[0])
        if unknown := [name for name in names if name not in self._places]:
            raise Unreadable(phrase("There is no basket {id}. List the baskets by their ids.", id=quoted(unknown[0])))
        return frozenset(self._places[name] for name in names)

    def named(self, text: str, size: int) -> dict[Itemset, frozenset[int]]:
        """Each itemset with its list, as in `AB: 1, 3; AC: 2`."""
        if ListReader(self._baskets).is_none(text):
            return {}
        found: dict[Itemset, frozenset[int]] = {}
        for entry in self._entries(re.sub(rf"(?<=[:=]){_INTERSECTIONS}", "", self._plain(text))):
            name, sign, typed = entry.rpartition(":" if ":" in entry else "=")
            itemset, members = self._itemset(name if sign else "", size), self.one(typed)
            if found.setdefault(itemset, members) != members:
                raise Unreadable(phrase("One set has two different lists. Give each set one list."))
        return found

    def _itemset(self, name: str, size: int) -> Itemset:
        """`AB ∩ AC` names the list of ABC."""
        parts = name.split("∩")
        reader, size = ListReader(self._baskets), size - 1 if len(parts) > 1 else size
        sets = [reader.sets(part, size) if part.strip() else [] for part in parts]
        if any(len(each) != 1 for each in sets):
            raise Unreadable(phrase("Give each set its list after a colon, as in AB: 1, 3; AC: 2."))
        return self._baskets.ordered({item for (each,) in sets for item in each})

    def _entries(self, text: str) -> list[str]:
        entries = []
        for part in filter(str.strip, re.split("[;\n]", re.sub("->|→", ":", text))):
            is_one = part.count(":" if ":" in part else "=") < 2
            entries += [part] if is_one else _NEXT_LIST.split(part.strip())
        return entries or [""]

    def _plain(self, text: str) -> str:
        """`t(B) ∩ t(C) = {1, 2} = 2` becomes `B∩C = {1, 2} (2)`."""
        text = plain_text(text, [*self._places, *map(str, self._baskets.items)])
        text = re.sub(r"\b[tT]\(([^()]*)\)", r"\1", text)
        text = re.sub(r"([:=] *\{[^{}]*\}) *= *(\d+)", r"\1 (\2)", text)
        return "∩".join(part.strip(" ") for part in text.split("∩")).strip()
