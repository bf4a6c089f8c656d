"""A trace in any format."""

import json
from collections.abc import Iterable, Iterator, Mapping

from tracer.base.errors import TracerError
from tracer.base.front_end import for_a_browser
from tracer.base.language import phrase
from tracer.base.numerals import listed
from tracer.base.progress import Progress, unwatched
from tracer.document.blocks import Block
from tracer.record.trace import MethodTrace
from tracer.views.methods import story_of
from tracer.views.solution import solution
from tracer.writers import latex, markdown, records, spreadsheet, text
from tracer.writers.formats import FORMATS, MOST_ROWS, SUFFIXES, TABLES
from tracer.writers.web.markup import embedded
from tracer.writers.web.replay import page

BLOCK_WRITERS = {"text": text.write, "markdown": markdown.write, "latex": latex.write}


def write_blocks(blocks: Iterable[Block], to: str) -> Iterator[str]:
    return BLOCK_WRITERS[to](blocks)


def export(
    trace: MethodTrace,
    to: str = "text",
    title: str = "Apriori",
    rows: int = MOST_ROWS,
    table: str | None = None,
    progress: Progress = unwatched,
) -> Iterator[str]:
    """The trace in one format, piece by piece. Tables for people stop after `rows` rows; `table` is for CSV."""
    if to not in SUFFIXES or table not in (None, *TABLES):
        raise TracerError(
            phrase(
                "Choose a format from {formats}, and a table from {tables}.",
                formats=listed(list(FORMATS)),
                tables=listed(TABLES),
            )
        )
    if to == "csv":
        is_of_rules = table == "rules" or (table is None and trace.settings.rules != "none")
        return spreadsheet.write_rows((records.rules_rows if is_of_rules else records.itemsets_rows)(trace, progress))
    if to in ("json", "jsonl"):
        return (records.write_json if to == "json" else records.write_jsonl)(trace, progress)
    story = story_of(trace)
    blocks = solution(story, title, rows, progress)
    if to != "html":
        return write_blocks(blocks, to)
    with for_a_browser():
        return iter([page(story, title, blocks, progress)])


def write_report(blocks: Iterable[Block], record: Mapping[str, object], to: str) -> Iterator[str]:
    """In one of `REPORTS`."""
    if to == "json":
        return iter([json.dumps(record), "\n"])
    if to == "csv":
        return spreadsheet.write_rows(_rows_of(record))
    if to == "html":
        return iter(
            ['<!doctype html>\n<meta charset="utf-8">\n<title>apriori-tracer</title>\n', embedded(blocks), "\n"]
        )
    return write_blocks(blocks, to)


def _rows_of(record: Mapping[str, object]) -> list[list[object]]:
    """A header and one row, or a row for each of the records in a list. Any other list is one cell of JSON."""
    single: dict[str, object] = {}
    members: list[dict[str, object]] = [{}]
    for name, value in record.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            members = value
        else:
            single[name] = json.dumps(value) if isinstance(value, list) else value
    return [[*single, *members[0]], *([*single.values(), *member.values()] for member in members)]
