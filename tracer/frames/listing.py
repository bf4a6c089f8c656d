"""One list of a frame."""

from dataclasses import dataclass

from tracer.document import Line, Table


@dataclass(frozen=True)
class Listing:
    title: str
    table: Table
    focus: int = 0  # the row to keep in view
    pinned: int | None = None  # an earlier row to keep in view as well
    note: Line = ()  # beside the title
    empty: str = ""  # in place of no rows
