"""Why an itemset or a rule ended as it did: the chain of causes, down to a count."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from tracer.candidates import Fate
from tracer.causes import chain, outcome
from tracer.document import Paragraph, paragraph, plain
from tracer.events import Rule
from tracer.names import Itemset
from tracer.query import Vocabulary
from tracer.sentences import causes
from tracer.trace import Trace

MOST_BRANCHES = 3  # missing subsets that are each followed to their count


class RuleFate(Enum):
    KEPT = "kept"
    REJECTED = "rejected"
    SKIPPED = "skipped"  # ruled out by a rule that failed
    OUTSIDE_MODE = "outside the rule mode"
    NOT_FREQUENT = "not from a frequent itemset"
    NOT_REACHED = "not reached"


@dataclass(frozen=True, repr=False)
class Why:
    fate: Fate | RuleFate
    links: list[Paragraph]  # each with the step that shows it

    def __repr__(self) -> str:
        return "\n".join(plain(link.text) + (f" (step {link.step:,})" if link.step else "") for link in self.links)


def ask(trace: Trace, typed: object, consequent: object = None) -> Why:
    return why(trace, *Vocabulary(trace.baskets).subject(typed, consequent))


def why(trace: Trace, itemset: Itemset, consequent: Itemset = ()) -> Why:
    return _rule(trace, itemset, consequent) if consequent else _itemset(trace, itemset)


def _itemset(trace: Trace, itemset: Itemset) -> Why:
    first = outcome(trace, itemset)
    branches = first.blocked_by[: MOST_BRANCHES if first.fate == Fate.PRUNED else 1]
    found = {link.itemset: link for blocker in branches for link in chain(trace, blocker)}
    links = [paragraph(causes.fate(trace, link), step=link.step) for link in (first, *found.values())]
    if first.candidate and first.candidate.count is not None:
        links += [paragraph(text, step=step) for text, step in causes.history(trace, first.candidate)]
    else:
        links.append(paragraph(causes.true_count(trace, itemset)))
    return Why(first.fate, links)


def tested_rule(trace: Trace, antecedent: Itemset, consequent: Itemset, or_failed_part: bool = False) -> Rule | None:
    """The rule as the run tested it; or, if asked, the first failed one with a part of its consequent."""
    itemset = trace.baskets.ordered(antecedent + consequent)
    k = len(itemset)
    if k > len(trace.levels) or (row := trace.level(k).row(itemset)) is None:
        return None
    mask = sum(1 << itemset.index(item) for item in consequent)
    first, masks, kept = trace.tested.of_itemset(k, row)
    masks = masks.astype(np.intp)
    found = np.flatnonzero((masks & mask == masks) & ~kept if or_failed_part else masks == mask)
    return trace.tested[first + int(found[0])] if len(found) else None


def _rule(trace: Trace, antecedent: Itemset, consequent: Itemset) -> Why:
    name = trace.notation.rule(antecedent, consequent)
    source = _itemset(trace, trace.baskets.ordered(antecedent + consequent))
    if rule := tested_rule(trace, antecedent, consequent):
        sides = [outcome(trace, itemset) for itemset in (trace.baskets.ordered(antecedent + consequent), antecedent)]
        links = [paragraph(causes.fate(trace, side), step=side.step) for side in sides]
        return Why(RuleFate.KEPT if rule.kept else RuleFate.REJECTED, [_tested(trace, rule), *links])
    if source.fate != Fate.FREQUENT:
        fate = RuleFate.NOT_REACHED if source.fate == Fate.NOT_REACHED else RuleFate.NOT_FREQUENT
        return Why(fate, [paragraph(causes.no_itemset(trace, name, antecedent + consequent)), *source.links])
    if trace.settings.rules == "pruned" and (failed := tested_rule(trace, antecedent, consequent, True)):
        return Why(RuleFate.SKIPPED, [paragraph(causes.skipped(trace, name, failed)), _tested(trace, failed)])
    fate = RuleFate.NOT_REACHED if trace.overflow else RuleFate.OUTSIDE_MODE
    return Why(fate, [paragraph(causes.untested(trace, name, consequent), step=trace.levels_end), source.links[0]])


def _tested(trace: Trace, rule: Rule) -> Paragraph:
    return paragraph(causes.tested(trace, rule), step=rule.step)
