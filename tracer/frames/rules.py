"""The parts of the frames of the rules, which are the same for every method."""

from collections.abc import Sequence
from functools import partial

from tracer.base.language import deferred, phrase, say
from tracer.base.text import Line, Span, line, over
from tracer.document.blocks import Block, Formula, Row, Table, paragraph, row, rows_of
from tracer.document.panes import Listing
from tracer.frames.parts import UNKNOWN
from tracer.record.events import End, Rule, Stop
from tracer.record.ranking import Ranking
from tracer.record.result import Result
from tracer.sentences import rules, worth
from tracer.sentences.setup import confidence_test
from tracer.sentences.words import strong_or_kept
from tracer.sentences.worth import value


def rule_listing(trace: Result, event: Stop | Rule | End) -> Listing:
    """The rules that were tested so far, or at the end, those that were kept."""
    if isinstance(event, End):
        title = strong_or_kept(
            trace, deferred("Strong rules: {n}, highest lift first"), deferred("Kept rules: {n}, highest lift first")
        )
        return ranked_rules(trace, trace.strongest, phrase(title, n=len(trace.rules)))
    done = event.step - trace.tested.steps.start + 1
    rows = rows_of(trace.tested, partial(rule_row, trace, now=event.step), done)
    note = say("<accent>{n} tested</accent>", n=done)
    return Listing(
        phrase("Rules"), _rule_table(rows), done - 1, note=note, empty=phrase("No rule has been tested yet.")
    )


def ranked_rules(trace: Result, ranking: Ranking, title: str) -> Listing:
    """Where room is short the formula gives way, but the confidence and the lift stay."""

    def make(rule: Rule) -> Row:
        counts = line(over(rule.count, rule.antecedent_count), " =")
        return row(
            rules.marked(trace, rule),
            line(Span(rules.symbols(trace, rule).inline + " = ", "dim"), counts),
            counts,
            rules.confidence(trace, rule),
            say("<dim>lift</dim> {lift}", lift=value(trace, rule, "lift")),
            step=rule.step,
        )

    table = Table((), rows_of(ranking, make), numeric=(1, 2, 3), optional=(1, 2), brief=2)
    note = say("Ties go by confidence, then support") if len(ranking) > 1 else ()
    return Listing(title, table, note=note, empty=phrase("None."))


def _rule_table(rows: Sequence[Row]) -> Table:
    """Where room is short, the verdict's word goes first. Then the formula gives way to its numbers alone."""
    return Table((), rows, optional=(3, 1), brief=2)


def rule_row(trace: Result, rule: Rule, now: int = 0) -> Row:
    arithmetic = rules.arithmetic(trace, rule)
    return row(
        rules.marked(trace, rule),
        line(Span(rules.symbols(trace, rule).inline + " = ", "dim"), arithmetic),
        arithmetic,
        rules.word(trace, rule),
        tone="current" if rule.step == now else "plain",
        step=rule.step,
    )


def rule_explained(trace: Result, rule: Rule) -> list[Block]:
    blocks: list[Block] = [
        Formula(rules.full_formula(trace, rule)),
        paragraph(rules.verdict(trace, rule)),
        paragraph(rules.in_words(trace, rule)),
    ]
    return [*blocks, paragraph(worth.call_out(trace, rule))] if worth.misleads(rule) else blocks


def compact_rule(trace: Result, rule: Rule) -> str:
    return "→".join(map(trace.notation.compact, rule.sides))


def rule_headlines(trace: Result, rule: Rule) -> list[Line]:
    mark = Span(" ✓", "good") if rule.kept else Span(" ✗", "bad")
    result = line(f"{rule.count}/{rule.antecedent_count}={rules.confidence(trace, rule)}", mark)
    return [line(Span(compact_rule(trace, rule), "accent"), "  ", result), result]


def asked_rule_row(trace: Result, rule: Rule) -> Row:
    """Its row before the verdict."""
    formula = line(Span(rules.symbols(trace, rule).inline + " = ", "dim"), UNKNOWN)
    return row(line("  ", trace.notation.rule(*rule.sides)), formula, UNKNOWN, tone="current")


def rule_question(trace: Result, rule: Rule) -> tuple[str, list[Block]]:
    """The title and the text before the verdict."""
    x, y = trace.notation.itemsets(rule.sides)
    asked = say("Of the baskets that contain {x}, how many also contain {y}?", x=x, y=y)
    return phrase("Confidence of {rule}", rule=trace.notation.rule(*rule.sides)), [
        Formula(line(rules.symbols(trace, rule), " = ", UNKNOWN)),
        paragraph(asked, " ", say("Is the confidence {test}?", test=confidence_test(trace))),
    ]
