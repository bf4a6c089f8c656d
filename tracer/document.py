"""What there is to say, as plain data. The terminal and each export format only write it down."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from tracer.lazy import Lazy

T = TypeVar("T")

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
    "struck-warn",  # too rare or cut
    "struck-dim",  # duplicate
    "blank",  # room to write in
    "shaded",  # ruled out
    "selected",
    "match",  # an item that is looked for
    "match-good",  # an item of a rule's consequent
]
STRUCK = ("struck", "struck-warn", "struck-dim")
Tone = Literal["plain", "current", "chosen", "lit", "bright", "faded", "divider"]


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
    is_one_call = term.startswith(("Supp(", "Conf(")) and term.count("Supp(") + term.count("Conf(") == 1
    return not (is_one_call and term.endswith(")")) and any(sign in term for sign in "/×−+")


def line(*parts: Text) -> Line:
    spans: list[Span] = []
    for part in parts:
        spans += [Span(part)] if isinstance(part, str) else [part] if isinstance(part, Span) else part
    return tuple(span for span in spans if span.text)


def separated(parts: Iterable[Text], separator: Text) -> Line:
    return line(*[piece for part in parts for piece in (separator, part)][1:])


def over(top: str | int, bottom: str | int) -> Span:
    return Span(str(top), under=str(bottom))


def plain(text: Line) -> str:
    return "".join(span.inline for span in text)


class Row(NamedTuple):
    cells: tuple[Line, ...]
    tone: Tone = "plain"
    step: int | None = None  # where choosing the row leads


def row(*cells: Text, tone: Tone = "plain", step: int | None = None) -> Row:
    return Row(tuple(map(line, cells)), tone, step)


def rows_of(members: Sequence[T], make: Callable[[T], Row], size: int | None = None) -> Lazy[Row]:
    """A row for each of the first `size` members, made only when it is shown."""
    return Lazy(len(members) if size is None else size, lambda start, stop: list(map(make, members[start:stop])))


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: Line
    step: int | None = None  # the step that it speaks of


@dataclass(frozen=True)
class Formula:
    """A line whose fractions are shown stacked where there is room."""

    text: Line


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: Sequence[Row]  # may be made on demand, so ask for slices
    numeric: tuple[int, ...] = ()  # columns that align right
    optional: tuple[int, ...] = ()  # columns to leave out, in this order, where there is no room
    brief: int | None = None  # a short form of the column before it, shown only where that one is left out


Block = Heading | Paragraph | Formula | Table


def paragraph(*parts: Text, step: int | None = None) -> Paragraph:
    return Paragraph(line(*parts), step)


def bar(value: int, full: int, width: int, style: Style = "accent") -> Span:
    """Rounds down, so that a bar is full only when its value is."""
    return Span("▆" * (value * width // max(full, 1)) or "▏" * (value > 0), style)
