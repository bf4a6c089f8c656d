"""One list of a frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tracer.document import Line, Row, Table
from tracer.lazy import Lazy

T = TypeVar("T")


@dataclass(frozen=True)
class Listing:
    title: str
    table: Table
    focus: int = 0  # the row to keep in view
    pinned: int | None = None  # an earlier row to keep in view as well
    note: Line = ()  # beside the title
    empty: str = ""  # in place of no rows


def rows_of(members: Sequence[T], make: Callable[[T], Row], size: int | None = None) -> Lazy[Row]:
    """A row for each of the first `size` members, made only when it is shown."""
    return Lazy(len(members) if size is None else size, lambda start, stop: list(map(make, members[start:stop])))
