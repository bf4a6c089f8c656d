"""How people type sets and rules. Data, queries and answers all follow this grammar.

    rule = set, arrow, set
    set  = names, with or without brackets around them; or a sign of the empty set
    name = a quoted text, or all that stands between two separators

`parse` takes the whole of a typed text, or fails. A cell of a file cannot be typed again, and only its column's
separator is a sign there, so `split_names` never fails.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.data.tokens import (
    BRACKETS,
    COMMAS,
    EMPTY_SET,
    QUOTED,
    QUOTES,
    SEMICOLONS,
    TYPED_BRACKETS,
    Token,
    TokenKind,
    tokens,
    unquoted,
    without_quoted,
)

DEEPEST = 10  # brackets inside brackets
SEPARATORS: tuple[TokenKind, ...] = ("comma", "semicolon", "line")
SET_MAKERS = ("frozenset", "set")  # as Python prints a set

Tokens = Sequence[Token]

_QUOTE_OR_BRACKET = re.compile(f"[{QUOTES}{re.escape(''.join(BRACKETS))}]")
# Brackets in a name keep their commas, as in `Milk (1,5%)` and in R's `age=[20,30)`.
_ASIDE = r"[(\[（【](?=[\w.-])[^()\[\]（）【】]*+[)\]）】]|\{[^{}]*+\}"
_LIKE_A_LIST = re.compile(rf"\s*+[{QUOTES}]|[\d\s]*+\Z|[^{COMMAS}]*+[{COMMAS}]")
_SAME_SIGNS = {sign: signs for signs in (COMMAS, SEMICOLONS, "|｜", "/／", " \u00a0\u3000") for sign in signs}


class TypedName(NamedTuple):
    """What stands between two separators. With no data to say so, `b c` may be one item or two."""

    text: str
    words: list[str]
    is_quoted: bool = False


def parse(text: str, known: Iterable[str] = ()) -> Tokens:
    """The tokens, with each pair of brackets and all that it holds as one group.

    >>> [(token.kind, token.typed) for token in parse("{A, B} -> C")]
    [('group', '{A, B}'), ('arrow', '->'), ('word', 'C')]
    """
    open_groups: list[list[Token]] = [[]]  # each but the first begins with its bracket
    for token in tokens(text.strip(), known):
        if token.kind == "open":
            open_groups.append([token])
        elif token.kind != "close":
            open_groups[-1].append(token)
        elif len(open_groups) > 1 and narrow(TYPED_BRACKETS[open_groups[-1][0].typed]) == narrow(token.typed):
            opening, *inside = open_groups.pop()
            open_groups[-1].append(Token("group", as_typed([opening, *inside, token]), opening.space, tuple(inside)))
        else:
            raise _lone_bracket(token, text)
        if len(open_groups) > DEEPEST:
            raise TracerError(phrase("There are too many brackets inside brackets. Type each set in one pair."))
    if len(open_groups) > 1:
        raise _lone_bracket(open_groups[-1][0], text)
    return open_groups[0]


def _lone_bracket(bracket: Token, text: str) -> TracerError:
    return TracerError(
        phrase(
            "The bracket {bracket} in {text} has no matching bracket. Add one, or put the name that contains it in "
            "double quotes.",
            bracket=bracket.typed,
            text=quoted(text),
        )
    )


def as_typed(parts: Tokens) -> str:
    return "".join(token.space + token.typed for token in parts).strip()


def cut(parts: Tokens, *kinds: TokenKind) -> list[Tokens]:
    """What stands between the tokens of these kinds, even where that is nothing."""
    pieces: list[list[Token]] = [[]]
    for token in parts:
        if token.kind in kinds:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return list(pieces)


def cut_at_spaces(parts: Tokens) -> list[Tokens]:
    pieces: list[list[Token]] = []
    for token in parts:
        if token.space or not pieces:
            pieces.append([])
        pieces[-1].append(token)
    return list(pieces)


def unbracketed(parts: Tokens) -> Tokens:
    """Without the brackets that hold all the rest, as in `{a, b}` and `frozenset({a, b})`."""
    if len(parts) == 2 and parts[0].typed in SET_MAKERS and parts[1].kind == "group" and not parts[1].space:
        return unbracketed(parts[1].inside)
    return parts[0].inside if len(parts) == 1 and parts[0].kind == "group" else parts


def read_set(parts: Tokens) -> list[TypedName]:
    """
    >>> [name.text for name in read_set(parse('｛Milk (whole)；a=b，"oat, rolled"｝'))], read_set(parse("φ"))
    (['Milk (whole)', 'a=b', 'oat, rolled'], [])
    """
    return [] if [token.kind for token in parts] == ["empty"] else read_names(unbracketed(parts))


def read_names(parts: Tokens) -> list[TypedName]:
    names: list[TypedName] = []
    for piece in filter(None, cut(parts, *SEPARATORS)):
        words = list(map(_word, cut_at_spaces(piece)))
        if piece[0].kind == "quoted":  # its quotes show where it ends
            names += words
        else:
            names.append(TypedName(as_typed(piece), [word.text for word in words]))
    return [name for name in names if name.text]


def _word(parts: Tokens) -> TypedName:
    if len(parts) == 1 and parts[0].kind == "quoted":
        name = unquoted(narrow(parts[0].typed[0]) + parts[0].typed[1:])
        return TypedName(name, name.split(), is_quoted=True)
    return TypedName(as_typed(parts), [as_typed(parts)])


def read_sides(parts: Tokens) -> list[list[TypedName]]:
    """The two sides of a rule, or one set if there is no arrow."""
    sides = cut(unbracketed(parts), "arrow")
    if len(sides) > 2:
        raise TracerError(phrase("A rule has one arrow, but {text} has more.", text=quoted(as_typed(parts))))
    return list(map(read_set, sides)) if len(sides) == 2 else [read_set(parts)]


def is_set(text: str) -> bool:
    """Whether a cell is written as a set or a list, as `{fig}` and `['fig']` are, and the name `[XL]` is not."""
    inside = inside_brackets(text)
    return inside is not None and (text[0] in "{｛" or text[0] not in BRACKETS or bool(_LIKE_A_LIST.match(inside)))


def inside_brackets(text: str) -> str | None:
    """What a cell's brackets hold, if one pair holds all of it. That is not so in `[new] fig [XL]`."""
    closing = BRACKETS.get(text[:1])
    if closing is None:
        if text[-1:] == ")" and (call := text.partition("("))[0] in SET_MAKERS:
            return inside_brackets(call[2][:-1] or EMPTY_SET)
        return "" if text == EMPTY_SET else None
    if text[-1] != closing and narrow(text[-1]) != narrow(closing):
        return None
    inside = text[1:-1]
    return None if closing in inside and _closes_early(inside, text[0], closing) else inside


def _closes_early(inside: str, opening: str, closing: str) -> bool:
    depth = 0
    for sign in without_quoted(inside):
        if sign == opening:
            depth += 1
        elif sign == closing and (depth := depth - 1) < 0:
            return True
    return False


def split_names(text: str, separator: str = ",") -> list[str]:
    """The names in a cell, with any repeats, and without the brackets around it or the quotes around a name.

    >>> split_names('{fig, "oat, rolled", Milk (1,5%)}'), split_names("fig oat", " ")
    (['fig', 'oat, rolled', 'Milk (1,5%)'], ['fig', 'oat'])
    """
    inside = inside_brackets(text)
    text = text if inside is None else inside
    if _QUOTE_OR_BRACKET.search(text):
        found = _name_pattern(separator).findall(text)
        return [name for in_quotes, bare in found if (name := unquoted(in_quotes) if in_quotes else bare.strip())]
    # Nothing here can hide a separator. Most cells are so, and a file may have millions.
    if not text.isascii() or not separator.isascii():
        for sign in _SAME_SIGNS.get(separator, ""):
            text = text.replace(sign, separator)
    return [name for part in text.split(separator) if (name := part.strip())]


@cache
def _name_pattern(separator: str) -> re.Pattern[str]:
    """Matches a quoted or a bare name, and the separator after it."""
    signs = _SAME_SIGNS.get(separator, [separator])
    end = "|".join([*map(re.escape, signs), r"\Z"])
    stops = re.escape("".join([*signs, *BRACKETS]))
    return re.compile(rf"\s*+(?:({QUOTED})\s*?|((?:[^{stops}]++|{_ASIDE}|(?!{end}).)*+))(?:{end})", re.DOTALL)
