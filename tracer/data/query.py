"""Itemsets and rules as people type them."""

import re
from collections.abc import Hashable, Iterable
from difflib import get_close_matches
from functools import cached_property

from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import Item, Itemset, harmless, quoted, spelling_key
from tracer.base.numerals import listed, with_commas
from tracer.data.baskets import Baskets
from tracer.data.grammar import Tokens, TypedName, parse, read_set, read_sides
from tracer.data.notation import label

MOST_OFFERED = 8  # items named in an error
MOST_ANDS = 10  # in one name, that are tried as "and"

_NUMBERED = re.compile(r"\D++\d++|.+")  # the parts of I1I2
_AND = re.compile(r"\s*(?:以及|[和与與及跟])\s*|\s+and\s+")
_QUESTION = re.compile(r"[?？吗嗎呢]|[为為][什甚啥何]|[频頻]繁|剪枝|\b(?:why|(?:in)?frequent|pruned)\b", re.IGNORECASE)


class Vocabulary:
    """The items of some baskets, by name. A known name wins over any other reading."""

    def __init__(self, baskets: Baskets) -> None:
        self.baskets = baskets
        self._exact = {name: item for item in baskets.items for name in (harmless(str(item)), str(item))}

    @cached_property
    def _loose(self) -> dict[str, Item]:
        return {spelling_key(name): item for name, item in reversed(self._exact.items())}

    def find(self, name: str) -> Item | None:
        return self._exact[name] if name in self._exact else self._loose.get(spelling_key(name))

    def parse(self, text: str) -> Tokens:
        return parse(text, self._exact)

    def items(self, text: str, may_be_new: bool = False) -> list[Item]:
        """The items of `BCE`, `b c e`, `I1I2` or `{bread, whole milk}`, as typed."""
        if (whole := self.find(text.strip())) is not None:
            return [whole]
        return self.named(read_set(self.parse(text)), may_be_new)

    def named(self, names: list[TypedName], may_be_new: bool = False) -> list[Item]:
        return [item for name in names for item in self._run_together(name, may_be_new, len(names) == 1)]

    @cached_property
    def _are_letters(self) -> bool:
        return all(len(str(item)) == 1 for item in self.baskets.items)

    def spelled(self, name: TypedName) -> list[Item]:
        """The items of text with no comma in it: one name, or several as in `b c e`, `I1I2` or `BCE`. Or else none."""
        squeezed = "".join(name.words)
        readings = [[name.text], name.words, _NUMBERED.findall(squeezed)]
        if self._are_letters:
            readings.append(list(squeezed))
        for parts in filter(None, readings):
            if None not in (items := list(map(self.find, parts))):
                return items
        return []

    def _run_together(self, name: TypedName, may_be_new: bool, is_alone: bool) -> list[Item]:
        if not (name.is_quoted and may_be_new) and (items := self.spelled(name)):
            return items
        if not name.is_quoted and (items := self._in_words(name.text.removesuffix("。"))):
            return items
        parts = self._likely_parts(name, is_alone)
        if may_be_new:
            return [part if (item := self.find(part)) is None else item for part in parts]
        raise self.unknown(next(part for part in (*parts, name.text) if self.find(part) is None))

    def _in_words(self, text: str) -> list[Item]:
        """The items of `B和C`, or else none. A name may hold 和 itself, so each is tried as "and", the last first."""
        if items := self.spelled(TypedName(text, text.split())):
            return items
        ands = list(_AND.finditer(text))
        for found in reversed(ands) if len(ands) <= MOST_ANDS else ():
            first = text[: found.start()]
            if (items := self.spelled(TypedName(first, first.split()))) and (
                rest := self._in_words(text[found.end() :])
            ):
                return items + rest
        return []

    def _likely_parts(self, name: TypedName, is_alone: bool) -> list[str]:
        """Some item is new or misspelt, so the text is split in the way that the known items suggest."""
        squeezed = "".join((_AND.sub(" ", name.text) if self._are_letters else name.text).split()) or name.text
        if name.is_quoted or not all(word[0].isalnum() for word in name.words):  # as in `Milk (whole)`
            return [name.text]
        is_one_word = len(name.words) == 1 and not squeezed.isupper() and not squeezed.isdigit()
        if self._are_letters and squeezed.isalnum() and not is_one_word:
            return list(squeezed)
        is_spaced = is_alone and not any(" " in str(item) for item in self.baskets.items)
        return name.words if is_spaced else [name.text]

    def unknown(self, name: object) -> TracerError:
        key = spelling_key(str(name))[:100]
        names = {spelling_key(str(item))[:100]: item for item in self.baskets.items}
        near = get_close_matches(key, names, 2, 0.7) or [other for other in names if len(key) > 2 and key in other][:3]
        known = [label(item) for item in self.baskets.items[:MOST_OFFERED]]
        if near:
            advice = phrase("Did you mean {items}?", items=listed([label(names[other]) for other in near], "or"))
        elif len(names) > MOST_OFFERED:
            advice = phrase("It has {items} and others.", items=with_commas(known))
        else:
            advice = phrase("It has {items}.", items=listed(known))
        return TracerError(phrases(phrase("The data has no item {name}.", name=quoted(name)), advice))

    def itemset(self, typed: object) -> Itemset:
        """From text, an item, or several items."""
        number = self.baskets.number
        if isinstance(typed, str):
            items = self.items(typed)
        else:
            is_one = not isinstance(typed, Iterable) or (isinstance(typed, Hashable) and typed in number)
            given = [typed] if is_one else list(typed)  # type: ignore[call-overload]
            items = [one for item in given for one in ([item] if item in number else self.items(str(item)))]
        return self._ordered(items)

    def _ordered(self, items: list[Item]) -> Itemset:
        if not items:
            raise TracerError(_what_to_type())
        return self.baskets.ordered(items)

    def _sides(self, text: str) -> list[Itemset]:
        sides = read_sides(self.parse(text))
        first = sides[0][0] if len(sides) == len(sides[0]) == 1 else None
        if first and first.is_quoted and self.find(first.text) is None:  # Windows' cmd passes single quotes on
            sides = read_sides(self.parse(first.text))
        try:
            return [self._ordered(self.named(names)) for names in sides]
        except TracerError:
            if self._is_question([name for names in sides for name in names]):
                raise TracerError(phrases(phrase("Leave out the words of the question."), _what_to_type())) from None
            raise

    def _is_question(self, names: list[TypedName]) -> bool:
        """As `why is ABC pruned?` is. An item's own name may hold such words too."""
        return any(_QUESTION.search(name.text) and not name.is_quoted and not self.spelled(name) for name in names)

    def subject(self, typed: object, consequent: object = None) -> tuple[Itemset, Itemset]:
        """A rule's two sides, or an itemset and nothing."""
        if consequent is None and isinstance(typed, str) and self.find(typed.strip()) is None:
            sides = self._sides(typed)
        else:
            sides = [self.itemset(side) for side in ([typed] if consequent is None else [typed, consequent])]
        left, right = sides[0], sides[1] if len(sides) > 1 else ()
        if both := [label(item) for item in left if item in right]:
            raise TracerError(
                phrase(
                    "The two sides of a rule must have no item in common. Remove {items} from one side.",
                    items=listed(both),
                )
            )
        return left, right


def _what_to_type() -> str:
    return phrase("Name an itemset, such as ABC or bread,milk, or a rule, such as BE -> C.")
