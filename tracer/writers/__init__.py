"""The formats that a trace is written in. This module is light, so that the command line can list them."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING

from tracer.engine.budget import Progress, unwatched
from tracer.errors import TracerError
from tracer.names import quoted
from tracer.numerals import listed

if TYPE_CHECKING:
    from tracer.document import Block
    from tracer.trace import Trace

SUFFIXES = {
    "text": ".txt",
    "markdown": ".md",
    "latex": ".tex",
    "html": ".html",
    "csv": ".csv",
    "json": ".json",
    "jsonl": ".jsonl",
}
DOCUMENTS = ("text", "markdown", "latex")  # each a module whose `write` takes any blocks
TABLES = ("rules", "itemsets")
MOST_ROWS = 100


def format_of(path: PurePath) -> str:
    for name, suffix in SUFFIXES.items():
        if path.suffix.lower() in (suffix, f".{name}", "", ".htm" * (name == "html")):
            return name
    raise TracerError(
        f"The name {quoted(path.name)} does not say which format to write. "
        f"End it in {listed(list(SUFFIXES.values()), 'or')}, or add --to FORMAT."
    )


def write_blocks(blocks: Iterable["Block"], to: str) -> Iterator[str]:
    pieces: Iterator[str] = import_module(f"tracer.writers.{to}").write(blocks)
    return pieces


def export(
    trace: "Trace",
    to: str = "text",
    title: str = "Apriori",
    rows: int = MOST_ROWS,
    table: str | None = None,
    progress: Progress = unwatched,
) -> Iterator[str]:
    """The trace in one format, piece by piece. Tables for people stop after `rows` rows; `table` is for CSV."""
    from tracer.solution import solution
    from tracer.writers import records, spreadsheet

    if to not in SUFFIXES or table not in (None, *TABLES):
        raise TracerError(f"Choose a format from {listed(list(SUFFIXES))}, and a table from {listed(TABLES)}.")
    if to == "csv":
        table = table or ("rules" if trace.settings.rules != "none" else "itemsets")
        return spreadsheet.write_rows(getattr(records, f"{table}_rows")(trace, progress))
    if to in ("json", "jsonl"):
        return (records.write_json if to == "json" else records.write_jsonl)(trace, progress)
    blocks = solution(trace, title, rows, progress)
    if to == "html":
        from tracer.writers.web.replay import page

        return iter([page(trace, title, blocks, progress)])
    return write_blocks(blocks, to)
