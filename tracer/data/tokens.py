"""The words and signs of what people type. `grammar` makes sets and rules of them."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, cast

from tracer.base.full_width import narrow
from tracer.base.names import Item, harmless

TokenKind = Literal[
    "word", "quoted", "open", "close", "comma", "semicolon", "line", "bar", "arrow", "equals", "empty", "group"
]

BRACKETS = dict(zip("{[(｛［（【⟨", "}])｝］）】⟩", strict=True))
# Some Chinese keyboards type these for braces. In a file they are quotation marks, and part of a name.
TYPED_BRACKETS = BRACKETS | dict(zip("「『〔", "」』〕", strict=True))
COMMAS = ",，、،"
SEMICOLONS = ";；؛"
EMPTY_SET = "∅"
LIKE_EMPTY_SET = "φϕΦØø"  # letters that people type for it, which may also be names
QUOTES = "\"'“”‘’"
# A double quote inside double quotes is written twice. An apostrophe inside a word ends nothing.
QUOTED = r""""(?:[^"]++|"")*+"|'(?:[^']++|(?<=\w)'(?=\w))*+'|[“”][^“”]*+[“”]|‘(?:[^‘’]++|(?<=\w)’(?=\w))*+’"""

_OPENING, _CLOSING = re.escape("".join(TYPED_BRACKETS)), re.escape("".join(TYPED_BRACKETS.values()))
_ARROWS = "→⇒⟶⟹➔➝"
_SIGNS = f"{_OPENING}{_CLOSING}{COMMAS}{SEMICOLONS}{_ARROWS}/|=:"
_LONG_ARROW = "(?:(?<![-–—])[-–—]++|(?<!=)=++)[>》〉]"  # the key for > types 》 on a Chinese keyboard
_WORD_START = rf"(?<![^\s{_OPENING}{COMMAS}{SEMICOLONS}{_ARROWS}>》〉/|=:])"
_WORD_END = rf"(?=[\s{_SIGNS}]|{_LONG_ARROW}|\Z)"
_WORD = rf"(?:(?!{_LONG_ARROW})[^\s{_SIGNS}])++"
# The first that fits decides. They are matched against the narrow form of the text.
_PATTERNS: dict[TokenKind, str] = {
    "quoted": f"(?:{QUOTED}){_WORD_END}",
    "open": f"[{_OPENING}]",
    "close": f"[{_CLOSING}]",
    "comma": f"[{COMMAS}]",
    "semicolon": f"[{SEMICOLONS}]",
    "line": r"\n",
    "bar": "[/|]",
    "arrow": f"[{_ARROWS}]|{_LONG_ARROW}",
    "equals": "[=:]",
    "empty": f"[{EMPTY_SET}{LIKE_EMPTY_SET}]{_WORD_END}",
    "word": _WORD,
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()))
_QUOTED_NAME = re.compile(rf'(?<![\w"])(?:{QUOTED})(?!\w)')
_SPACE = re.compile(r"[^\S\n]*")
_WITHOUT_SIGNS = re.compile(rf"(?![{LIKE_EMPTY_SET}]\Z)[\w ]*")
_NEEDS_QUOTES = re.compile(
    rf'[{_OPENING}{_CLOSING}{COMMAS}{SEMICOLONS}{_ARROWS}|"“”]|{_LONG_ARROW}|(?<!\w)[{QUOTES}]'
    rf"|\A[{EMPTY_SET}{LIKE_EMPTY_SET}]\Z|(?:\.\.\.|…)\Z"
)


class Token(NamedTuple):
    kind: TokenKind
    typed: str
    space: str = ""  # that stands before it
    inside: tuple["Token", ...] = ()  # of a group, which is a pair of brackets with all that they hold


def tokens(text: str, known: Iterable[str] = ()) -> Iterator[Token]:
    """All of the text, piece by piece. A known name is one word, whatever signs it holds.

    >>> [token.typed for token in tokens("size [XL]，fig＝＞oat", known=["size [XL]"])]
    ['size [XL]', '，', 'fig', '＝＞', 'oat']
    """
    plain = narrow(text)
    known_name = _any_of(known, plain)
    end = 0
    while (start := _after_space(plain, end)) < len(plain):
        # The longer wins, and of equals the known name. Whatever is no sign is a word, so one of them matches.
        matches = (pattern.match(plain, start) for pattern in (known_name, _TOKEN))
        found = max(filter(None, matches), key=re.Match.end)
        yield Token(cast(TokenKind, found.lastgroup), text[start : found.end()], text[end:start])
        end = found.end()


def _after_space(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


def _any_of(names: Iterable[str], text: str) -> re.Pattern[str]:
    """Matches the names that hold a sign, in any case and spacing, and the longest first."""
    squeezed = "".join(text.casefold().split())
    with_signs = (narrow(name).split() for name in names if _is_bare_with_signs(name))
    # Data may have many such names, so the pattern holds only those that the text may mean.
    likely = [words for words in with_signs if words and "".join(words).casefold() in squeezed]
    likely.sort(key=lambda words: len("".join(words)), reverse=True)
    choices = "|".join(r"\s++".join(map(re.escape, words)) for words in likely)
    return re.compile(rf"{_WORD_START}(?P<word>{choices or '(?!)'}){_WORD_END}", re.IGNORECASE)


def _is_bare_with_signs(name: str) -> bool:
    """A name with a separator at one end needs quotes, or it would take the separators of other names."""
    return not _WITHOUT_SIGNS.fullmatch(name) and name == name.strip(COMMAS + SEMICOLONS)


def unquoted(typed: str) -> str:
    """The name that `QUOTED` matched."""
    name = typed[1:-1]
    return (name.replace('""', '"') if typed[0] == '"' else name).strip()


def without_quoted(text: str) -> str:
    """What is left when the quoted names are taken out, for counting signs."""
    return _QUOTED_NAME.sub("", text) if '"' in text or "'" in text or not text.isascii() else text


def in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def as_name(item: Item, always_quoted: bool = False) -> str:
    """The item as it is typed in a set."""
    name = harmless(str(item))
    return in_quotes(name) if always_quoted or not is_plain(name) else name


def is_plain(name: str) -> bool:
    """Whether it needs no quotes in a set."""
    return not _NEEDS_QUOTES.search(narrow(name)) and "\u3000" not in name  # that wide space may separate items
