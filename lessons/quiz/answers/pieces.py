"""The grammar's tokens, cut finer: a word such as `2^5-1` or `MO不频繁` holds several pieces."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import HAN, LETTER, any_whole, known_words, outside_names, with_digits
from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.language import phrase
from tracer.base.names import Item, quoted, spelling_key
from tracer.data.grammar import Tokens, TypedName, as_typed, parse
from tracer.data.query import Vocabulary
from tracer.data.tokens import unquoted

LONGEST = 5000  # characters
BREAKS = ("comma", "semicolon", "line", "stop")
VERDICTS = ("frequent", "infrequent", "rare", "pruned", "kept", "rejected", "positive", "negative")
_TERMS = ("term", "label", "unit", "compare", "join", "because", "absent", "subset", *VERDICTS)

_SHAPES = {
    "number": re.compile(r"\d+(?:[.。]\d+)?|(?<![^\W\d])\.\d+|[¼-¾⅐-⅞]"),
    "exponent": re.compile("[⁰¹²³⁴-⁹]+"),
    "level": re.compile(  # L2, 第2层 or 频繁2-项集
        rf"[LCF]_?[\d₀-₉]+(?!{LETTER})|第 ?\d+ ?[层層]|(?:频繁|頻繁|候选|候選) ?\d+ ?-?[项項]目?集", re.IGNORECASE
    ),
    "name": re.compile(rf"(?:{LETTER}[\u0300-\u036f]*)+"),
    "sign": re.compile(r"\S"),
}
_NUMBERED_NAMES = re.compile(rf"(?:{LETTER}++\d++){{1,30}}+")  # as in I1I2
_SPACES = re.compile(r"\s*")


class Piece(NamedTuple):
    """Its roles are a kind of token, a key of `_SHAPES`, "item", "unknown" (Chinese), or keys of words.toml."""

    roles: frozenset[str]
    typed: str
    is_spaced: bool = False
    items: tuple[Item, ...] = ()
    inside: tuple["Piece", ...] = ()

    def means(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_round(self) -> bool:
        return self.means("group") and narrow(self.typed[0]) == "("


Pieces = Sequence[Piece]
BREAK = Piece(frozenset({"semicolon"}), ";")


def read_pieces(text: str, vocabulary: Vocabulary | None = None) -> Pieces:
    """All of the text but its working, which runs from `#` to the end of the line."""
    if len(text) > LONGEST:
        raise Unreadable(phrase("That is too long to be an answer."))
    names = [str(item) for item in vocabulary.baskets.items] if vocabulary else []
    text = with_digits(outside_names("\n".join(text.splitlines()), names, "[#＃].*", lambda _: ""), names)
    try:
        tokens = parse(text, names)
    except TracerError as error:
        raise Unreadable(str(error)) from error
    pieces = trimmed(_Cutter(text, names, vocabulary).pieces(tokens))
    if any(piece.means("hedge") for piece in flattened(pieces)):
        raise Unreadable(phrase("Give one answer, with no question mark and no words of doubt."))
    return pieces


class _Cutter:
    def __init__(self, text: str, names: list[str], vocabulary: Vocabulary | None) -> None:
        self.vocabulary = vocabulary
        self.name, self.word = any_whole(tuple(names)), any_whole(tuple(known_words()))
        self.has_capitals, self._spelled = text != text.lower(), cache(self._items_of)

    def pieces(self, tokens: Tokens) -> list[Piece]:
        pieces: list[Piece] = []
        for are_words, group in groupby(tokens, lambda token: token.kind in ("word", "empty")):
            run = list(group)
            if are_words:
                pieces += self._words(run[0].space + as_typed(run))
                continue
            for kind, typed, space, inside in run:
                if kind == "quoted":
                    pieces.append(self._quoted(typed)._replace(is_spaced=bool(space)))
                elif kind != "equals" or not pieces or not pieces[-1].means("compare"):  # >= is one sign
                    roles = {kind, "divide"} if narrow(typed) == "/" else {kind}
                    pieces.append(Piece(frozenset(roles), typed, bool(space), inside=tuple(self.pieces(inside))))
                elif pieces[-1].typed in (">", "》"):
                    pieces[-1] = pieces[-1]._replace(roles=known_words()["≥"], typed="≥")
        return pieces

    def _quoted(self, typed: str) -> Piece:
        """A name, or a word with the quotes that a question put around it."""
        name = unquoted(narrow(typed))
        if items := self._spelled(typed) or self._spelled(name):
            return Piece(frozenset({"item"}), typed, items=items)
        return Piece(known_words().get(spelling_key(name), frozenset({"name"})), typed)

    def _words(self, text: str) -> Iterator[Piece]:
        text, end, follows_item = narrow(text), 0, False
        while (start := end + len(_matched(_SPACES, text, end))) < len(text):
            # The longest wins, and of equals the first.
            piece = max(self._readings(text, start), key=lambda piece: len(piece.typed))
            if piece.items and self._is_and(text, start, piece, follows_item and start == end):
                piece = Piece(frozenset({"and"}), text[start])
            yield piece._replace(is_spaced=start > end)
            end, follows_item = start + len(piece.typed), bool(piece.items)

    def _is_and(self, text: str, start: int, item: Piece, touches_item: bool) -> bool:
        """Whether the 和 of 面包和牛奶 is "and", although 和牛 is an item too."""
        if len(item.typed) == 1 or "and" not in known_words().get(text[start], ()):
            return False
        length = 1 + len(_matched(self.name, text, start + 1))
        return length > len(item.typed) or (length == len(item.typed) and touches_item)

    def _readings(self, text: str, start: int) -> Iterator[Piece]:
        shapes = {role: _matched(shape, text, start) for role, shape in _SHAPES.items()}
        word = _matched(self.word, text, start)
        for typed in (_matched(self.name, text, start), _matched(_NUMBERED_NAMES, text, start), *shapes.values()):
            items = self._spelled(typed)
            if items and (typed != word or self._is_set(word, items)):
                yield Piece(
                    frozenset({"item", "number"} if typed == shapes["number"] else {"item"}), typed, items=items
                )
        yield Piece(known_words().get(spelling_key(word), frozenset()), word)
        yield Piece(frozenset({"unknown"}), self._unknown_word(text, start))
        for role, typed in shapes.items():
            yield Piece(frozenset({role}), typed)

    def _unknown_word(self, text: str, start: int) -> str:
        """The Chinese characters up to the next item or known word."""
        end = start
        while re.match(HAN, text[end : end + 1]) and not (self.name.match(text, end) or self.word.match(text, end)):
            end += 1
        return text[start:end]

    def _is_set(self, word: str, items: tuple[Item, ...]) -> bool:
        """Whether a known word that items also spell means those items: `AND` does, and `and` does not."""
        if len(items) == 1:
            return True
        return len(set(items)) == len(items) and (word.isupper() or (len(word) == 2 and not self.has_capitals))

    def _items_of(self, typed: str) -> tuple[Item, ...]:
        return tuple(self.vocabulary.spelled(TypedName(typed, [typed]))) if self.vocabulary and typed else ()


def _matched(pattern: re.Pattern[str], text: str, start: int) -> str:
    found = pattern.match(text, start)
    return found[0] if found else ""


def unknown_word(typed: str, vocabulary: Vocabulary) -> str:
    """What to say of a word that has no meaning here. Only one that looks like the items is called a missing item."""
    names = [str(item) for item in vocabulary.baskets.items]
    if re.match(HAN, typed):
        is_like_item = any(re.search(HAN, name) and len(name) <= len(typed) for name in names)
    else:
        is_like_item = len(typed) == 1 or typed.isupper() or any(len(name) > 1 for name in names)
    if is_like_item:
        return str(vocabulary.unknown(typed))
    return phrase("The word {word} cannot be read here. Put any remarks after a # sign.", word=quoted(typed))


def flattened(pieces: Pieces) -> list[Piece]:
    """With a break in the place of each bracket."""
    return [
        each
        for piece in pieces
        for each in ([BREAK, *flattened(piece.inside), BREAK] if piece.means("group") else [piece])
    ]


def trimmed(pieces: Pieces) -> Pieces:
    kept = [place for place, piece in enumerate(pieces) if not piece.means(*BREAKS)]
    return pieces[kept[0] : kept[-1] + 1] if kept else []


def split(pieces: Pieces, *roles: str) -> list[Pieces]:
    """What stands between the pieces with these roles, where that is something."""
    return [list(run) for is_between, run in groupby(pieces, lambda piece: not piece.means(*roles)) if is_between]


def holds(pieces: Pieces, *roles: str) -> bool:
    return any(piece.means(*roles) for piece in pieces)


def are_all(pieces: Pieces, *roles: str) -> bool:
    return all(piece.means(*roles) for piece in pieces)


def conclusion_first(pieces: Pieces) -> Pieces:
    """Turns `because 8/9 < 1, so no` into `no; because 8/9 < 1`. Chinese gives the reason first."""
    last = max((place for place, piece in enumerate(pieces) if piece.means("so")), default=0)
    return [*pieces[last + 1 :], BREAK, *pieces[:last]] if last else pieces


def is_remark(pieces: Pieces) -> bool:
    """Whether it explains an answer in the subject's terms, as `AB is too rare` does, and offers no second answer."""
    pieces = flattened(pieces)
    return holds(pieces, *_TERMS) and not holds(pieces, "or")


def lists_baskets(pieces: Pieces) -> bool:
    """Whether it gives the baskets that were counted, as the brackets of `BC=2 (1, 3)` do."""
    return holds(pieces, "comma") and are_all(pieces, "number", "comma", "and") and not holds(pieces, "item")
