"""What a run found, and why it found nothing, whichever method it ran."""

from tracer.base.language import deferred, phrase, phrases
from tracer.base.numerals import percent
from tracer.data.settings import Settings
from tracer.data.together import commonest_pair
from tracer.engine.rules import splits_of
from tracer.record.result import Result
from tracer.record.trace import MethodTrace
from tracer.sentences.setup import confidence_test
from tracer.sentences.words import frequent_or_kept, keeps_strong_rules, n_baskets, n_rules, n_steps


def result(trace: MethodTrace) -> str:
    """What was found, and if no rule was, why."""
    if not trace.itemsets:
        return ""
    found, tested = _n_found(trace), trace.tested
    if trace.overflow:
        return phrase("The finished levels contain {itemsets}.", itemsets=found)
    if trace.settings.rules == "none":
        return phrase(
            "The run found {itemsets}. It made no association rules, because of {no_rules}.",
            itemsets=found,
            no_rules=Settings.named("rules", "none"),
        )
    if tested.kept_count:
        return phrases(phrase("The run found {itemsets}.", itemsets=found), _passed(trace))
    if tested:
        return phrase(
            "The run found {itemsets} and tested {rules}. No tested rule has confidence {test}. The highest "
            "confidence is {best}.",
            itemsets=found,
            rules=n_rules(len(tested)),
            test=confidence_test(trace),
            best=percent(tested.best_confidence(), trace.settings.min_confidence),
        )
    return phrases(phrase("The run found {itemsets} but no association rule.", itemsets=found), _no_pair(trace))


def _passed(trace: Result) -> str:
    n, rules = trace.tested.kept_count, n_rules(len(trace.tested))
    if keeps_strong_rules(trace):
        return phrase(
            "Of the {rules} tested, {n} is strong.", "Of the {rules} tested, {n} are strong.", n=n, rules=rules
        )
    return phrase("Of the {rules} tested, {n} is kept.", "Of the {rules} tested, {n} are kept.", n=n, rules=rules)


def _n_found(trace: Result) -> str:
    if trace.settings.top_k:
        return phrase("{n} kept itemset", "{n} kept itemsets", n=len(trace.itemsets))
    return phrase("{n} frequent itemset", "{n} frequent itemsets", n=len(trace.itemsets))


def _no_pair(trace: Result) -> str:
    if len(trace.tables) > 1:
        return _best_pair(trace)
    if trace.reason == "max_size":
        return phrase(
            frequent_or_kept(
                trace,
                deferred("A rule needs a frequent pair, and the run stopped before the pairs."),
                deferred("A rule needs a kept pair, and the run stopped before the pairs."),
            )
        )
    return phrase(
        frequent_or_kept(
            trace,
            deferred("A rule needs a frequent pair, and there is none."),
            deferred("A rule needs a kept pair, and there is none."),
        )
    )


def _best_pair(trace: Result) -> str:
    pair, count = commonest_pair(trace.baskets, tuple(item for (item,), _ in trace.counted(1)))
    if not pair:
        return phrase(
            frequent_or_kept(
                trace,
                deferred("A rule needs a frequent pair, but no two frequent items are in the same basket."),
                deferred("A rule needs a kept pair, but no two kept items are in the same basket."),
            )
        )
    return phrase(
        frequent_or_kept(
            trace,
            deferred(
                "A rule needs a frequent pair, and there is none. Of the pairs of frequent items, {pair} has the "
                "highest count. It is in {count} of the {baskets}, and the minimum count is {minimum}."
            ),
            deferred(
                "A rule needs a kept pair, and there is none. Of the counted pairs, {pair} has the highest count. It "
                "is in {count} of the {baskets}, and the minimum count is {minimum}."
            ),
        ),
        pair=trace.notation.itemset(pair),
        count=count,
        baskets=n_baskets(len(trace.baskets)),
        minimum=trace.min_count,
    )


def nothing_frequent(trace: Result) -> str:
    baskets = trace.baskets
    return phrase(
        "No item is frequent. {item} has the highest count. It is in {count} of the {baskets}, and the minimum count "
        "is {minimum}. Lower the minimum support.",
        item=trace.notation.itemset(baskets.itemset([int(baskets.counts.argmax())])),
        count=int(baskets.counts.max()),
        baskets=n_baskets(len(baskets)),
        minimum=trace.min_count,
    )


def has_large_consequents(trace: Result) -> bool:
    """Whether the run tests rules with more than one item on the right."""
    return trace.settings.rules in ("all", "pruned")


def rule_count(trace: Result, any_size: bool) -> int:
    """How many rules the itemsets split into: with a consequent of any size, or of one item."""
    return sum(len(table) * splits_of(table.k, any_size) for table in trace.tables[1:])


def has_room_for(trace: MethodTrace, rules: int) -> bool:
    """Whether the step limit allows this many rules after the steps so far, and the step that leads to them."""
    return len(trace) + 1 + rules <= trace.settings.max_steps


def too_many_rules(trace: MethodTrace) -> str:
    fault = deferred(
        "There are too many association rules. The itemsets give {rules}, and testing them would exceed the limit of "
        "{steps} ({limit})."
    )
    if trace.settings.rules == "pruned":
        fault = deferred(
            "There are too many association rules. The itemsets give at least {rules}, and testing them would exceed "
            "the limit of {steps} ({limit})."
        )
    single = rule_count(trace, any_size=False)
    advice = phrase("Use {no_rules} to get only the itemsets.", no_rules=Settings.named("rules", "none"))
    if has_large_consequents(trace) and has_room_for(trace, single):
        advice = phrase(
            "Use {single_rules} ({rules} to test), or {no_rules} to get only the itemsets.",
            rules=n_rules(single),
            single_rules=Settings.named("rules", "single"),
            no_rules=Settings.named("rules", "none"),
        )
    steps, limit = n_steps(trace.settings.max_steps), Settings.named("max_steps")
    return phrases(phrase(fault, rules=n_rules(trace.overflow), steps=steps, limit=limit), advice)
