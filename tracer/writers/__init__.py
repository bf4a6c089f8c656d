"""The formats that a trace is written in. This module is light, so that the command line can list them."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING

from tracer.engine.budget import Progress, unwatched
from tracer.errors import TracerError
from tracer.names import quoted
from tracer.numerals import listed

if TYPE_CHECKING:
    from tracer.trace import Trace

SUFFIXES = {"text": ".txt", "json": ".json", "jsonl": ".jsonl"}
MOST_ROWS = 100


def format_of(path: PurePath) -> str:
    for name, suffix in SUFFIXES.items():
        if path.suffix.lower() in (suffix, f".{name}", ""):
            return name
    raise TracerError(
        f"The name {quoted(path.name)} does not say which format to write. "
        f"End it in {listed(list(SUFFIXES.values()), 'or')}, or add --to FORMAT."
    )


def export(
    trace: "Trace", to: str = "text", title: str = "Apriori", rows: int = MOST_ROWS, progress: Progress = unwatched
) -> Iterator[str]:
    """The trace in one format, piece by piece. Tables for people stop after `rows` rows."""
    from tracer.solution import solution
    from tracer.writers import records, text

    if to == "json":
        return records.write_json(trace, progress)
    if to == "jsonl":
        return records.write_jsonl(trace, progress)
    return text.write(solution(trace, title, rows))
