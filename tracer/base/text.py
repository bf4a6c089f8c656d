"""Styled text: a line is a tuple of spans."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

Style = Literal[
    "plain",
    "dim",
    "strong",
    "emphasis",
    "code",
    "accent",
    "good",
    "bad",
    "warn",
    "struck",  # pruned or rejected
    "struck-warn",  # infrequent or cut
    "struck-dim",  # duplicate
    "blank",  # room to write in
    "shaded",  # ruled out
    "selected",
    "match",  # an item that is looked for
    "match-good",  # an item of a rule's consequent
    "cold",  # below a scale of colours
    "heat-1",  # that scale, from low to high
    "heat-2",
    "heat-3",
    "heat-4",
]

STRUCK = ("struck", "struck-warn", "struck-dim")
_BRACKETED = re.compile(r"[(（][^()（）]*[)）]|\|[^|]*\|")


class Span(NamedTuple):
    """Text in one style. With `under` it is the numerator of a fraction."""

    text: str
    style: Style = "plain"
    under: str = ""

    @property
    def inline(self) -> str:
        if not self.under:
            return self.text
        return "/".join(f"({part})" if _is_compound(part) else part for part in (self.text, self.under))


Line = tuple[Span, ...]

Text = str | Span | Line


def _is_compound(term: str) -> bool:
    """Whether a numerator or denominator needs brackets on one line. A sign in a name, as in Supp(C++), is no sum."""
    is_one_call = term.startswith(("Supp(", "Conf(")) and term.count("Supp(") + term.count("Conf(") == 1
    if is_one_call and term.endswith(")"):  # its names may hold brackets that do not pair
        return False
    while _BRACKETED.search(term):
        term = _BRACKETED.sub("", term)
    return any(sign in term for sign in "/×−+")


def line(*parts: Text) -> Line:
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, str):
            spans.append(Span(part))
        elif isinstance(part, Span):
            spans.append(part)
        else:
            spans += part
    return tuple(span for span in spans if span.text)


def separated(parts: Iterable[Text], separator: Text) -> Line:
    return line(*[piece for part in parts for piece in (separator, part)][1:])


def over(top: str | int, bottom: str | int) -> Span:
    return Span(str(top), under=str(bottom))


def plain(text: Line) -> str:
    return "".join(span.inline for span in text)


def restyled(text: Text, style: Style) -> Line:
    return tuple(span._replace(style=style) for span in line(text))
