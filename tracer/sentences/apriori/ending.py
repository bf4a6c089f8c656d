"""Why Apriori stopped, and how much work it did."""

from tracer.base.language import deferred, phrase, phrases
from tracer.data.settings import Settings
from tracer.document.blocks import Row, Table, row
from tracer.engine.join import JOINS
from tracer.record.apriori.candidates import Fate
from tracer.record.apriori.events import Summary
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.apriori.itemsets import by_fate, word
from tracer.sentences.ending import has_large_consequents, has_room_for, nothing_frequent, rule_count, too_many_rules
from tracer.sentences.words import frequent_or_kept, n_candidates, n_items, n_itemsets, n_steps

# The keys say whether top K can be lowered, and whether the minimum support can be raised.
WAYS_OUT = {
    (True, True): deferred(
        "Use a smaller {top_k}, or raise the minimum support (try {support}). You can also stop earlier with {stop}."
    ),
    (True, False): deferred("Use a smaller {top_k}, or stop earlier with {stop}."),
    (False, True): deferred("Raise the minimum support (try {support}) or stop earlier with {stop}."),
    (False, False): deferred("Stop earlier with {stop}."),
}


def why_stopped(trace: AprioriTrace) -> str:
    k = len(trace.levels)
    match trace.reason:
        case "too_large":
            return _too_many_candidates(trace) if k else _too_many_items(trace)
        case "too_many_rules":
            return too_many_rules(trace)
        case "max_size":
            return phrase("The run stops after level {k}, the maximum size that was set.", k=k)
        case "none_frequent" if k == 1:
            return nothing_frequent(trace)
        case "none_frequent":
            return phrase("The run stops because L{k} is empty, so there is nothing to join.", k=k)
    return phrases(_nothing_to_join(trace, k), phrase("There is no candidate for level {k}.", k=k + 1))


def _nothing_to_join(trace: AprioriTrace, k: int) -> str:
    if trace.settings.join == "extend":
        return phrase(
            frequent_or_kept(
                trace,
                deferred("The run stops because no frequent item is left to add."),
                deferred("The run stops because no kept item is left to add."),
            )
        )
    if trace.level(k).summary.frequent == 1:
        return phrase("The run stops because L{k} has only one itemset, and a join needs two.", k=k)
    return phrase("The run stops because no two itemsets of L{k} differ only in their last item.", k=k)


def _too_many_items(trace: AprioriTrace) -> str:
    return phrase(
        "Level 1 has {items}, so the run would exceed the limit of {steps} ({max_steps_option}). Raise the limit.",
        items=n_items(len(trace.baskets.items)),
        steps=n_steps(trace.settings.max_steps),
        max_steps_option=Settings.named("max_steps"),
    )


def _too_many_candidates(trace: AprioriTrace) -> str:
    last = trace.tables[-1]
    fault = phrase(
        "There are too many candidates. L{k} has {itemsets}, so level {next} needs {joins}. With that level, the run "
        "would exceed the limit of {steps} ({max_steps_option}).",
        k=last.k,
        itemsets=n_itemsets(len(last)),
        next=last.k + 1,
        joins=phrase("{n} join", "{n} joins", n=JOINS[trace.settings.join](last).joins.total),
        steps=n_steps(trace.settings.max_steps),
        max_steps_option=Settings.named("max_steps"),
    )
    return phrases(fault, _ways_out(trace))


def _ways_out(trace: AprioriTrace) -> str:
    settings = trace.settings
    # Twice the minimum count, but no more than halfway to the number of baskets.
    higher = min(2 * trace.min_count, (len(trace.baskets) + trace.min_count + 1) // 2)
    stop = [Settings.named("max_size", len(trace.levels))]
    if settings.rules != "none" and not has_room_for(trace, rule_count(trace, has_large_consequents(trace))):
        stop.append(Settings.named("rules", "none"))
    ways = WAYS_OUT[(settings.top_k or 0) > 1, higher > trace.min_count]
    return phrase(
        ways, top_k=Settings.named("top_k"), support=Settings.named("min_support", higher), stop=" ".join(stop)
    )


def cost(trace: AprioriTrace) -> str:
    """How many scans and counts the run needed, and how many counts the pruning saved."""
    levels = [level.summary for level in trace.levels]
    if not levels:
        return ""
    scans = phrase(
        "Apriori counted {candidates} in {n} scan.",
        "Apriori counted {candidates} in {n} scans.",
        n=trace.scans,
        candidates=n_candidates(trace.candidates_counted),
    )
    if pruned := sum(level.pruned for level in levels):
        return phrases(scans, phrase("It pruned {n} other.", "It pruned {n} others.", n=pruned))
    return phrases(scans, phrase("It pruned none."))


def funnel_table(trace: AprioriTrace) -> Table:
    """For each level, how many candidates it had and how many met each fate."""
    fates = [*trace.removed_as, Fate.TOO_RARE, *([Fate.CUT] if trace.settings.top_k else []), Fate.FREQUENT]

    def make(level: Summary) -> Row:
        sizes = [level.joined, *(by_fate(trace, level)[fate] for fate in fates)]
        return row(str(level.k), *(f"{size:,}" for size in sizes), step=level.step)

    header = ("k", phrase("total"), *(word(trace, fate) for fate in fates))
    return Table(header, [make(level.summary) for level in trace.levels], numeric=tuple(range(len(header))))
