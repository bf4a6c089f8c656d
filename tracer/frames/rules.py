"""The parts of the frames after the itemsets are found, which are the same for every method."""

from dataclasses import replace
from functools import partial

from tracer.base.language import deferred, phrase, phrases, say
from tracer.base.text import Line, Span, Text, line, over
from tracer.document.blocks import Block, Formula, Row, Table, paragraph, row, rows_of
from tracer.document.panes import Listing
from tracer.frames.parts import UNKNOWN, Explanation, current_if, unlit
from tracer.record.events import End, Rule, Stop
from tracer.record.ranking import Ranking
from tracer.record.result import Result
from tracer.record.trace import MethodTrace
from tracer.sentences import rules, worth
from tracer.sentences.ending import result
from tracer.sentences.setup import confidence_test, how_rules_are_made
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
    rows = rows_of(trace.tested, partial(_rule_row, trace, now=event.step), done)
    note = say("<accent>{n} tested</accent>", n=done)
    # Where room is short, the verdict's word goes first. Then the formula gives way to its numbers alone.
    table = Table((), rows, optional=(3, 1), brief=2)
    return Listing(phrase("Rules"), table, done - 1, note=note, empty=phrase("No rule has been tested yet."))


def ranked_rules(trace: Result, ranking: Ranking, title: str) -> Listing:
    """Where room is short the formula gives way, but the confidence and the lift stay."""

    def make(rule: Rule) -> Row:
        counts = line(over(rule.count, rule.antecedent_count), " =")
        return row(
            rules.marked(trace, rule),
            _after_symbols(trace, rule, counts),
            counts,
            rules.confidence(trace, rule),
            say("<dim>lift</dim> {lift}", lift=value(trace, rule, "lift")),
            step=rule.step,
        )

    table = Table((), rows_of(ranking, make), numeric=(1, 2, 3), optional=(1, 2), brief=2)
    note = say("Ties go by confidence, then support") if len(ranking) > 1 else ()
    return Listing(title, table, note=note, empty=phrase("None."))


def _after_symbols(trace: Result, rule: Rule, numbers: Text) -> Line:
    return line(Span(rules.symbols(trace, rule).inline + " = ", "dim"), numbers)


def _rule_row(trace: Result, rule: Rule, now: int) -> Row:
    arithmetic = rules.arithmetic(trace, rule)
    return row(
        rules.marked(trace, rule),
        _after_symbols(trace, rule, arithmetic),
        arithmetic,
        rules.word(trace, rule),
        tone=current_if(rule.step == now),
        step=rule.step,
    )


def rule_explained(trace: Result, rule: Rule) -> Explanation:
    blocks: list[Block] = [
        Formula(rules.full_formula(trace, rule)),
        paragraph(rules.verdict(trace, rule)),
        paragraph(rules.in_words(trace, rule)),
    ]
    if worth.misleads(rule):
        blocks.append(paragraph(worth.call_out(trace, rule)))
    return _rule_title(trace, rule), blocks


def _rule_title(trace: Result, rule: Rule) -> str:
    return phrase("Confidence of {rule}", rule=trace.notation.rule(*rule.sides))


def stop_explained(trace: MethodTrace, event: Stop | End, why_stopped: str, cost: str) -> Explanation:
    """The step before the rules, or the last step. The method says why it stopped, and how much work it did."""
    if isinstance(event, Stop):
        title, more = phrase("From itemsets to rules"), how_rules_are_made(trace)
    else:
        title = phrase("Stopped at the limit") if trace.overflow else phrase("The end")
        more = phrases(result(trace), cost)
    return title, [paragraph(text) for text in (why_stopped, more) if text]


def compact_rule(trace: Result, rule: Rule) -> str:
    return "→".join(map(trace.notation.compact, rule.sides))


def rule_headlines(trace: Result, rule: Rule) -> list[Line]:
    mark = Span(" ✓", "good") if rule.kept else Span(" ✗", "bad")
    verdict = line(f"{rule.count}/{rule.antecedent_count}={rules.confidence(trace, rule)}", mark)
    return [line(Span(compact_rule(trace, rule), "accent"), "  ", verdict), verdict]


def asked_rule_listing(trace: Result, rule: Rule) -> Listing:
    """The rules that were tested so far, with this one before its verdict."""
    name = line("  ", trace.notation.rule(*rule.sides))
    asked = row(name, _after_symbols(trace, rule, UNKNOWN), UNKNOWN, tone="current")
    return unlit(replace(rule_listing(trace, rule), note=()), asked)


def rule_question(trace: Result, rule: Rule) -> Explanation:
    """The explanation before the verdict."""
    x, y = trace.notation.itemsets(rule.sides)
    asked = say("Of the baskets that contain {x}, how many also contain {y}?", x=x, y=y)
    blocks: list[Block] = [
        Formula(line(rules.symbols(trace, rule), " = ", UNKNOWN)),
        paragraph(asked, " ", say("Is the confidence {test}?", test=confidence_test(trace))),
    ]
    return _rule_title(trace, rule), blocks
