"""Why a rule was not tested."""

from tracer.base.language import Deferred, Value, deferred, say
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line
from tracer.data.settings import Settings
from tracer.record.events import Rule
from tracer.record.result import Result
from tracer.record.trace import MethodTrace
from tracer.sentences.words import frequent_or_kept


def _about(rule: str, message: Deferred, **values: Value) -> Line:
    return line(Span("· ", "dim"), say(message, rule=Span(rule, "strong"), **values))


def no_itemset(trace: Result, rule: str, itemset: Itemset) -> Line:
    message = frequent_or_kept(
        trace,
        deferred("{rule} was never tested. Rules come only from frequent itemsets, and {set} is not in L{k}."),
        deferred("{rule} was never tested. Rules come only from kept itemsets, and {set} is not in L{k}."),
    )
    return _about(rule, message, set=trace.notation.itemset(itemset), k=len(itemset))


def skipped(trace: Result, rule: str, failed: Rule) -> Line:
    message = deferred(
        "{rule} was skipped, because {other} was rejected. Moving more items from the left side to the right side "
        "cannot raise the confidence."
    )
    return _about(rule, message, other=trace.notation.rule(*failed.sides))


def left_out(trace: MethodTrace, rule: str, consequent: Itemset) -> Line:
    """For a rule from a frequent itemset, which the step limit or the rule mode left out."""
    if trace.overflow:
        message = deferred("{rule} was never tested, because the run stopped at a limit before the rules.")
    elif trace.settings.rules == "none":
        message = deferred("{rule} was never tested, because {mode} tests no rule.")
    elif len(consequent) > 1:
        message = deferred("{rule} was never tested, because {mode} tests only rules with one item on the right side.")
    else:
        message = frequent_or_kept(
            trace,
            deferred(
                "{rule} was never tested, because {mode} uses only the largest frequent itemsets and their subsets."
            ),
            deferred("{rule} was never tested, because {mode} uses only the largest kept itemsets and their subsets."),
        )
    return _about(rule, message, mode=Settings.named("rules", trace.settings.rules))
