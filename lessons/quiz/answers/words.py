"""The words of words.toml, and how they are found in a text beside the names of items."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files

from tracer.base.full_width import narrow
from tracer.base.han_numerals import NUMERAL, in_digits
from tracer.base.names import spelling_key

# Chinese and Japanese put no space between words, so their characters do not count as letters here.
HAN = r"[\u3040-\u9fff]"
LETTER = r"[^\W\d_²³¹¼-¾①-⑳\u2070-\u209f\u2150-\u215f\u3040-\u9fff]"
_DIGIT = "[1-9一二两兩三四五六七八九]"
_TENTHS = rf"(?P<tenths>{_DIGIT})成(?P<hundredths>{_DIGIT}|半)?(?!\d)"  # 七成五 is 0.75


@cache
def known_words() -> dict[str, frozenset[str]]:
    """The roles of each word, of all languages together."""
    roles: dict[str, frozenset[str]] = defaultdict(frozenset)
    for language in tomllib.loads((files("lessons.quiz.answers") / "words.toml").read_text("utf-8")).values():
        for role, entries in language.items():
            for entry in entries.split("|"):
                roles[spelling_key(entry)] |= {role}
    return dict(roles)


@lru_cache(256)  # compiling takes far longer than reading an answer
def any_whole(names: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the longest of the names, in any case and spacing, but not the start of a longer word or number."""
    spaced = sorted(filter(None, (narrow(name).split() for name in names)), key=lambda words: -len("".join(words)))
    choices = "|".join(r"\s+".join(map(re.escape, words)) for words in spaced)
    return re.compile(rf"(?i:{choices or '(?!)'})(?!(?<={LETTER}){LETTER}|(?<=\d)\d)")


@cache
def any_word(*roles: str) -> str:
    """A pattern for the words that have one of the roles."""
    words = tuple(word for word, own in known_words().items() if not own.isdisjoint(roles))
    return f"(?:{any_whole(words).pattern})"


def outside_names(text: str, names: Iterable[str], pattern: str, change: Callable[[re.Match[str]], str]) -> str:
    """Changes what the pattern matches, except inside a name. Only the names that it matches in need that care."""
    kept = any_whole(tuple(name for name in names if re.search(pattern, name))).pattern
    return re.sub(f"(?P<name>{kept})|{pattern}", lambda found: found["name"] or change(found), text)


def with_digits(text: str, names: Iterable[str] = ()) -> str:
    """With digits for Chinese numerals.

    >>> with_digits("三明治：三个，一共四分之三", ["三明治"]), with_digits("一除以三分之二")
    ('三明治：3个，一共3/4', '1除以(2/3)')
    """
    if not re.search(HAN, text):
        return text
    kept = [*(name for name in names if not name.isascii()), *known_words()]
    text = outside_names(text, kept, f"{_TENTHS}|{NUMERAL}", _digits)
    return re.sub(r"的 *(\d+) *次方", r"^\1", text)


def _digits(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()].rstrip(), found.string[found.end() :]
    if re.match(HAN, after) and not any_whole(tuple(known_words())).match(after):
        return found[0]  # it begins some other word
    if found["tenths"]:
        return "0." + in_digits(found["tenths"]) + in_digits((found["hundredths"] or "").replace("半", "5"))
    digits = in_digits(found[0])
    is_operand = re.search(rf"(?:[/／]|{any_word('divide', 'power')})\Z", before) or after.startswith(("^", "的"))
    return f"({digits})" if "/" in digits and is_operand else digits
