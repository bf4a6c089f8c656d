"""The answer to "why?", about an itemset or a rule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from tracer.base.language import in_language, language, phrase
from tracer.base.names import Itemset
from tracer.base.text import plain
from tracer.document.blocks import Paragraph, paragraph
from tracer.record.events import Rule
from tracer.record.trace import MethodTrace
from tracer.sentences import rules, untested


class RuleFate(Enum):
    KEPT = "kept"
    REJECTED = "rejected"
    SKIPPED = "skipped"  # ruled out by a rule that failed
    OUTSIDE_MODE = "outside the rule mode"
    NOT_FREQUENT = "not from a frequent itemset"
    NOT_REACHED = "not reached"


@dataclass(frozen=True, repr=False)
class Why:
    fate: Enum  # a `RuleFate`, or one of the method's own fates for an itemset
    links: list[Paragraph]  # each with the step that shows it
    lang: str = field(default_factory=language, compare=False)  # that it was written in

    def __repr__(self) -> str:
        with in_language(self.lang):
            return "\n".join(map(_with_step, self.links))


def _with_step(link: Paragraph) -> str:
    return phrase("{sentence} (step {step})", sentence=link.text, step=link.step) if link.step else plain(link.text)


def why_rule(
    trace: MethodTrace, antecedent: Itemset, consequent: Itemset, why_itemset: Callable[[Itemset], Why]
) -> Why:
    """The fate of a rule. `why_itemset` is the method's own answer, whose first link gives the itemset's fate."""
    name, itemset = trace.notation.rule(antecedent, consequent), trace.baskets.ordered(antecedent + consequent)
    source = why_itemset(itemset).links
    if rule := trace.tested_rule(antecedent, consequent):
        fate = RuleFate.KEPT if rule.kept else RuleFate.REJECTED
        return Why(fate, [_tested(trace, rule), source[0], why_itemset(antecedent).links[0]])
    if trace.row(itemset) is None:
        fate = RuleFate.NOT_REACHED if _is_past_step_limit(trace, len(itemset)) else RuleFate.NOT_FREQUENT
        return Why(fate, [paragraph(untested.no_itemset(trace, name, itemset)), *source])
    if trace.settings.rules == "pruned" and (failed := trace.failed_part(antecedent, consequent)):
        return Why(RuleFate.SKIPPED, [paragraph(untested.skipped(trace, name, failed)), _tested(trace, failed)])
    fate = RuleFate.NOT_REACHED if trace.overflow else RuleFate.OUTSIDE_MODE
    return Why(fate, [paragraph(untested.left_out(trace, name, consequent), step=trace.levels_end), source[0]])


def _is_past_step_limit(trace: MethodTrace, size: int) -> bool:
    """Whether the run would have looked for itemsets of this size, had it not stopped at its step limit."""
    return trace.reason == "too_large" and len(trace.tables) < size <= (trace.settings.max_size or size)


def _tested(trace: MethodTrace, rule: Rule) -> Paragraph:
    return paragraph(rules.tested(trace, rule), step=rule.step)
