"""Every text that a person reads passes through here, so that it can be translated.

A message is a whole sentence, or a whole label, written where it is used. Values fill its `{places}`, and a tag such as
`<bad>…</bad>` gives a part of it a style. Values are never read for places or tags, so users' text stays text.
Where one English text has two meanings, a message says which before two colons, as in "verb::count". That is not shown.
"""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NewType, get_args

from tracer.base.text import Line, Span, Style, Text, line, plain

Deferred = NewType("Deferred", str)  # a message that is not translated yet
Value = Text | int

_STYLES: dict[str, Style] = {name: name for name in get_args(Style)}
_HAN = r"[^\W\x00-\u04ff]"  # a letter past Latin, Greek and Cyrillic; the exact range would slow every start
_CHINESE = re.compile(rf"{_HAN}|[“”「」（）。]")
_PLACE = rf"(?:(?<={_HAN}) )?\{{\w+\}}(?: (?={_HAN}))?"
_TOKEN = re.compile(rf"(\{{\{{|\}}\}}|{_PLACE}|</?(?:{'|'.join(_STYLES)})>)")

_MEANING = re.compile(r"^[a-z ]+::")
_WIDE_STOPS = tuple("。？！；：")  # each has its own room after it, so no space follows

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}  # each in its own words
CATALOGUES = Path(__file__).parents[1] / "catalogues"

_of_process = ENGLISH
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The code of the language in use."""
    return _for_now.get() or _of_process


def use_language(code: str) -> None:
    """For the whole process, with all its threads."""
    global _of_process
    _of_process = code


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """For a while, and for this thread alone."""
    before = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(before)


@cache
def catalogue_of(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def say(message: str, plural: str = "", /, **values: Value) -> Line:
    """The message as styled text. With a plural form, the value `n` chooses between the two.

    >>> [span[:2] for span in say("{set} is <bad>pruned</bad>.", set="ABC")]
    [('ABC is ', 'plain'), ('pruned', 'bad'), ('.', 'plain')]
    """
    if plural:
        number = values["n"]
        assert isinstance(number, int)
        translated = catalogue_of(language()).ngettext(message, plural, number)
    else:
        translated = catalogue_of(language()).gettext(message)
    spans: list[Span] = []
    for words, style, place in _parts(translated):
        for span in _filled(values[place], style, words) if place else [Span(words, style)]:
            if spans and spans[-1].style == span.style and not (spans[-1].under or span.under):
                span = Span(spans.pop().text + span.text, span.style)
            spans.append(span)
    return tuple(spans)


def phrase(message: str, plural: str = "", /, **values: Value) -> str:
    """What `say` gives, as plain text: for titles, errors and prompts.

    >>> phrase("{n} basket holds {set}.", "{n} baskets hold {set}.", n=1200, set="{fig}")
    '1,200 baskets hold {fig}.'
    """
    return plain(say(message, plural, **values))


def deferred(message: str) -> Deferred:
    """Marks a message in a table of constants. Pass it to `say` or `phrase` when it is shown."""
    return Deferred(message)


def in_turn(*parts: Text) -> Line:
    """Whole sentences, one after another. Empty ones are left out.

    >>> plain(in_turn("One.", "", "二。", "三。"))
    'One. 二。三。'
    """
    spans: list[Span] = []
    for part in filter(None, map(line, parts)):
        if spans and not spans[-1].text.endswith(_WIDE_STOPS):
            spans.append(Span(" "))
        spans += part
    return tuple(spans)


def phrases(*parts: Text) -> str:
    """What `in_turn` gives, as plain text."""
    return plain(in_turn(*parts))


@cache
def _parts(message: str) -> list[tuple[str, Style, str]]:
    """Each run of words or place, with its style, and the name of the place if it is one."""
    parts: list[tuple[str, Style, str]] = []
    style: Style = "plain"
    for number, token in enumerate(_TOKEN.split(_MEANING.sub("", message))):
        if number % 2 == 0:  # between two tokens
            parts += [(token, style, "")] if token else []
        elif token in ("{{", "}}"):
            parts.append((token[0], style, ""))
        elif token.startswith("<"):
            style = _STYLES.get(token[1:-1], "plain")  # a closing tag names no style
        else:
            parts.append((token, style, token.strip(" {}")))
    return parts


def _filled(value: Value, style: Style, written: str) -> list[Span]:
    """A value takes the style of its place, unless it has one of its own.

    Chinese has a space beside Latin letters and digits, but none beside more Chinese. So a place is `written` with the
    spaces that part it from Chinese words, and each stays only if the value needs it.

    >>> phrase("按 {measure} 排序", measure="提升度"), phrase("按 {measure} 排序", measure="Kulczynski")
    ('按提升度排序', '按 Kulczynski 排序')
    """
    spans = line(f"{value:,}" if isinstance(value, int) else value)
    if spans and written[0] == " " and not _CHINESE.match(spans[0].text):
        spans = (Span(" "), *spans)
    if spans and written[-1] == " " and not _CHINESE.match(spans[-1].inline[-1]):
        spans = (*spans, Span(" "))
    return [span._replace(style=style) if span.style == "plain" else span for span in spans]
