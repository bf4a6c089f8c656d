"""The worked solution, as a student would hand it in. It is built once, and each format only writes it down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tracer.base.front_end import for_command_line
from tracer.base.language import deferred, phrase, phrases
from tracer.base.lazy import Lazy, batches
from tracer.base.names import harmless
from tracer.base.progress import Progress, unwatched
from tracer.base.text import Span
from tracer.document.blocks import Block, Heading, Row, Table, paragraph, row, rows_of
from tracer.frames.baskets import basket_table
from tracer.record.events import Rule
from tracer.record.result import Result
from tracer.sentences import rules, setup, worth
from tracer.sentences.condensed import condensed
from tracer.sentences.words import strong_or_kept
from tracer.views.story import Story


def solution(story: Story, title: str, most_rows: int, progress: Progress = unwatched) -> Iterator[Block]:
    for block in _in_full(story, title, most_rows):
        yield from shortened(block, most_rows, progress) if isinstance(block, Table) else [block]


def _in_full(story: Story, title: str, most_rows: int) -> Iterator[Block]:
    trace = story.trace
    yield Heading(harmless(title), 1)
    yield paragraph(Span(" · ".join(setup.summary(trace)), "dim"))
    yield paragraph(story.goal())
    yield Heading(phrase("Baskets"))
    yield basket_table(trace.baskets)
    yield from story.working()
    yield paragraph(story.why_stopped())
    if trace.tested:
        yield from _rules(trace, most_rows)
    if trace.itemsets:
        yield Heading(phrase("Result"))
        yield from story.review()
        yield from map(paragraph, condensed(trace))


def shortened(table: Table, most_rows: int, progress: Progress = unwatched) -> Iterator[Block]:
    first = Lazy(min(len(table.rows), most_rows), lambda start, stop: list(table.rows[start:stop]))
    yield replace(table, rows=[row for rows in batches(first, phrase("Writing a table"), progress) for row in rows])
    if (left_out := len(table.rows) - most_rows) > 0:
        advice = phrase("Use --rows {rows} to show all rows.", rows=str(len(table.rows)))
        note = phrases(
            phrase("{n} more row is not shown.", "{n} more rows are not shown.", n=left_out), for_command_line(advice)
        )
        yield paragraph(Span(note, "dim"))


def _rules(trace: Result, most_rows: int) -> Iterator[Block]:
    def make(rule: Rule) -> Row:
        return row(rules.marked(trace, rule), rules.formula(trace, rule), rules.word(trace, rule))

    yield Heading(phrase("Association rules"))
    yield paragraph(setup.how_rules_are_made(trace))
    shown: Sequence[Rule] = trace.tested
    if len(shown) > most_rows and 0 < trace.tested.kept_count < len(shown):
        rejected = len(shown) - trace.tested.kept_count
        note = phrases(
            phrase("{n} rejected rule is not shown.", "{n} rejected rules are not shown.", n=rejected),
            for_command_line(phrase("Use --rows {rows} to show all rules.", rows=str(len(shown)))),
        )
        yield paragraph(Span(note, "dim"))
        shown = trace.rules
    yield Table((phrase("Rule"), phrase("Confidence"), phrase("Result")), rows_of(shown, make))
    if trace.rules:
        title = strong_or_kept(trace, deferred("Measures of the strong rules"), deferred("Measures of the kept rules"))
        yield Heading(phrase(title))
        yield paragraph(worth.definitions())
        yield worth.measure_table(trace, trace.rules)
        yield from map(paragraph, worth.misleading(trace, trace.rules[:most_rows]))
