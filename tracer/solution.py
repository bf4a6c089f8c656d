"""The worked solution, as a student would hand it in. It is built once, and each format only writes it down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tracer.candidates import Candidate, TracedLevel
from tracer.document import Block, Heading, Row, Span, Table, paragraph, row, rows_of
from tracer.engine.budget import Progress, unwatched
from tracer.events import Join, Rule
from tracer.frames.baskets import basket_table
from tracer.lazy import Lazy, batches
from tracer.names import harmless
from tracer.numerals import plural
from tracer.sentences import ending, itemsets, rules, setup, worth
from tracer.trace import Trace


def solution(trace: Trace, title: str, most_rows: int, progress: Progress = unwatched) -> Iterator[Block]:
    for block in _whole(trace, title, most_rows):
        yield from shortened(block, most_rows, progress) if isinstance(block, Table) else [block]


def _whole(trace: Trace, title: str, most_rows: int) -> Iterator[Block]:
    yield Heading(harmless(title), 1)
    yield paragraph(Span(" · ".join(setup.summary(trace)), "dim"))
    yield paragraph(" ".join([setup.goal(trace), *setup.threshold(trace)]))
    yield Heading("Baskets")
    yield basket_table(trace.baskets)
    for level in trace.levels:
        yield from _level(trace, level)
    yield paragraph(ending.why_stopped(trace))
    if trace.tested:
        yield from _rules(trace, most_rows)
    if trace.itemsets:
        yield Heading("Result")
        yield ending.funnel_table(trace)
        yield paragraph(ending.result(trace), " ", ending.saving(trace))
        yield from map(paragraph, itemsets.condensed(trace))


def shortened(table: Table, most_rows: int, progress: Progress = unwatched) -> Iterator[Block]:
    first = Lazy(min(len(table.rows), most_rows), lambda start, stop: list(table.rows[start:stop]))
    yield replace(table, rows=[row for rows in batches(first, "Writing a table", progress) for row in rows])
    if (left_out := len(table.rows) - most_rows) > 0:
        note = f"{plural(left_out, 'more row is', 'more rows are')} left out. --rows {len(table.rows)} shows all."
        yield paragraph(Span(note, "dim"))


def _level(trace: Trace, level: TracedLevel) -> Iterator[Block]:
    k = level.k

    def candidate_row(found: Candidate) -> Row:
        join = trace.at(found.joined_at) if found.joined_at else None
        source = [itemsets.parents(trace, join)] if isinstance(join, Join) else []
        count = "–" if found.count is None else f"{found.count:,}"
        return row(itemsets.marked(trace, found.itemset, found.fate), *source, count, itemsets.verdict(trace, found))

    def frequent_row(found: Candidate) -> Row:
        count = found.count or 0
        kinds = ", ".join(trace.condensed.kinds(found))
        return row(trace.notation.itemset(found.itemset), f"{count:,}", itemsets.support(trace, count), kinds)

    yield Heading(f"Level {k}")
    method = ["Count each item."] if k == 1 else [setup.how_joined(trace, k)]
    method += [itemsets.nothing_to_prune(trace)] if k == 2 else [itemsets.how_pruned(k)] * (k > 2)
    yield paragraph(" ".join(method))
    header = (f"C{k}", *["Joined from"] * (k > 1), "Count", "Fate")
    yield Table(header, rows_of(level.candidates, candidate_row), (len(header) - 2,))
    yield paragraph(itemsets.funnel(trace, level.summary))
    if level.summary.frequent:
        header = (f"L{k}", "Count", "Support", "" if trace.condensed.unknown else "Kind")
        table = Table(header, rows_of(level.frequent, frequent_row), (1,))
        yield table


def _rules(trace: Trace, most_rows: int) -> Iterator[Block]:
    def make(rule: Rule) -> Row:
        return row(rules.marked(trace, rule), rules.formula(trace, rule), rules.word(rule))

    yield Heading("Rules")
    yield paragraph(setup.how_rules_are_made(trace))
    shown: Sequence[Rule] = trace.tested
    if len(shown) > most_rows and 0 < trace.tested.kept_count < len(shown):
        rejected = plural(len(shown) - trace.tested.kept_count, "rejected rule is", "rejected rules are")
        yield paragraph(Span(f"{rejected} left out. --rows {len(shown)} shows all.", "dim"))
        shown = trace.rules
    yield Table(("Rule", "Confidence", "Verdict"), rows_of(shown, make))
    if trace.rules:
        yield Heading("What the kept rules are worth")
        yield worth.measure_table(trace, trace.rules)
        yield from map(paragraph, worth.misleading(trace, trace.rules[:most_rows]))
