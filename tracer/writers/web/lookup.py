"""The frequent itemsets and the kept rules, for the reader of the exported page to search."""

from tracer.base.language import deferred, phrase
from tracer.base.lazy import chained
from tracer.record.events import Rule
from tracer.record.result import Counted
from tracer.sentences import rules
from tracer.sentences.words import frequent_or_kept, strong_or_kept
from tracer.sentences.worth import value
from tracer.views.story import Story
from tracer.writers.web import words

MOST_ENTRIES = 10_000  # of each section

Entry = tuple[str, str, int | None]  # a name, its numbers, and the step that decided it


def index(story: Story, has_every_step: bool) -> dict[str, object]:
    """What lookup.js calls an Index."""
    sections = [_itemsets(story, has_every_step)]
    if story.trace.settings.rules != "none":
        sections.append(_rules(story))
    return {"sections": sections, "hasLetters": story.trace.notation.letters, "words": words.for_look_up()}


def _itemsets(story: Story, has_every_step: bool) -> dict[str, object]:
    trace = story.trace

    def entry(found: Counted) -> Entry:
        itemset, count = found
        details = phrase("in {count} of {n} basket", "in {count} of {n} baskets", count=count, n=len(trace.baskets))
        return trace.notation.itemset(itemset), details, story.why(itemset).links[0].step if has_every_step else None

    found = chained([trace.counted(table.k) for table in trace.tables])
    title = frequent_or_kept(trace, deferred("Frequent itemsets: {n}"), deferred("Kept itemsets: {n}"))
    cut = phrase("This list was cut. The page holds only the first {n}, the smallest sets first.", n=MOST_ENTRIES)
    return _section(phrase(title, n=len(found)), list(map(entry, found[:MOST_ENTRIES])), len(found), cut)


def _rules(story: Story) -> dict[str, object]:
    trace = story.trace

    def entry(rule: Rule) -> Entry:
        details = phrase(
            "confidence {both}/{left} = {confidence}, lift {lift}",
            both=rule.count,
            left=rule.antecedent_count,
            confidence=rules.confidence(trace, rule),
            lift=value(trace, rule, "lift"),
        )
        return trace.notation.rule(*rule.sides), details, rule.step

    found = trace.strongest
    title = strong_or_kept(trace, deferred("Strong rules: {n}"), deferred("Kept rules: {n}"))
    cut = phrase("This list was cut. The page holds only the {n} rules with the highest lift.", n=MOST_ENTRIES)
    return _section(phrase(title, n=len(found)), list(map(entry, found[:MOST_ENTRIES])), len(found), cut)


def _section(title: str, entries: list[Entry], size: int, cut: str) -> dict[str, object]:
    return {"title": title, "entries": entries, "note": cut if len(entries) < size else ""}
