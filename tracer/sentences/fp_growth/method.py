"""FP-growth as this run does it: its goal, its lines, why it stopped and how much work it did."""

from tracer.base.language import Deferred, deferred, phrase, phrases
from tracer.data.settings import Settings
from tracer.engine.fp_growth import room
from tracer.record.fp_growth.trace import FPGrowthTrace
from tracer.sentences.ending import nothing_frequent, too_many_rules
from tracer.sentences.fp_growth.names import n_nodes
from tracer.sentences.setup import INDENT, rule_lines, threshold
from tracer.sentences.words import n_baskets, n_steps

TOO_LARGE: dict[room.Excess, tuple[Deferred, int]] = {
    "baskets": (
        deferred("The data is too large to trace with FP-growth, whose limit is {most} items in all baskets together."),
        room.MOST_ENTRIES,
    ),
    "entries": (
        deferred(
            "The run is too large to trace with FP-growth. Its baskets, pattern bases and frequent itemsets have more "
            "than {most} items together."
        ),
        room.MOST_ENTRIES,
    ),
    "suffixes": (
        deferred("The run is too large to trace with FP-growth, because it has more than {most} suffixes."),
        room.MOST_SUFFIXES,
    ),
    "path": (
        deferred("The FP-tree is too deep to trace, because a basket has more than {most} frequent items."),
        room.LONGEST_PATH,
    ),
}


def goal(trace: FPGrowthTrace) -> str:
    return phrases(
        phrase(
            "FP-growth finds the frequent itemsets: the sets of items that are in at least {minimum}.",
            minimum=n_baskets(trace.min_count),
        ),
        phrase(
            "It makes no candidates. It scans (reads) the baskets twice to store them in a tree, the FP-tree, and "
            "then it reads only trees."
        ),
        *threshold(trace),
    )


def how_ordered(trace: FPGrowthTrace, is_conditional: bool) -> str:
    if is_conditional and trace.settings.resort:
        return phrase("The items go by falling total. Ties keep the order of the whole tree.")
    if is_conditional:
        return phrase("The items keep the order of the whole tree.")
    if trace.baskets.first:
        return phrase(
            "The items that {order_option} names come first. Any others go by falling count, and ties by name.",
            order_option=Settings.named("order"),
        )
    return phrase("The frequent items go by falling count, and ties go by name.")


def pseudocode(trace: FPGrowthTrace) -> dict[str, str]:
    minimum = str(trace.min_count)
    lines = {
        "items": phrase("count and order the items"),
        "baskets": phrase("insert each basket; grow(tree)"),
        "grow": phrase("grow(tree):"),
        "combine": INDENT + phrase("one path? give its combinations"),
        "suffix": INDENT + phrase("else for each item, last first:"),
        "base": 2 * INDENT + phrase("collect its prefix paths"),
        "total": 2 * INDENT + phrase("keep items with total ≥ {minimum}", minimum=minimum),
        "build": 2 * INDENT + phrase("build their tree; grow(tree)"),
    }
    return lines | rule_lines(trace)


def why_stopped(trace: FPGrowthTrace) -> str:
    match trace.reason:
        case "too_large":
            return _too_large(trace)
        case "too_many_rules":
            return too_many_rules(trace)
        case "none_frequent":
            return nothing_frequent(trace)
        case "max_size":
            return phrase("No itemset grows past size {k}, the maximum size that was set.", k=len(trace.tables))
    return phrase("No tree is left to mine, so all frequent itemsets have been found.")


def _too_large(trace: FPGrowthTrace) -> str:
    if trace.excess is None:
        return phrases(
            phrase(
                "The run would exceed the limit of {steps} ({max_steps_option}).",
                steps=n_steps(trace.settings.max_steps),
                max_steps_option=Settings.named("max_steps"),
            ),
            phrase("Raise the limit, or raise the minimum support."),
        )
    message, most = TOO_LARGE[trace.excess]
    advice = phrase(
        "Raise the minimum support, or use {method_option}, which handles larger runs.",
        method_option=Settings.named("method", "apriori"),
    )
    if trace.excess == "baskets":
        advice = phrase(
            "Use fewer baskets, or use {method_option}, which handles larger data.",
            method_option=Settings.named("method", "apriori"),
        )
    return phrases(phrase(message, most=most), advice)


def cost(trace: FPGrowthTrace) -> str:
    if not trace.nodes:
        return ""
    whole = len(trace.growths[0].tree.nodes)
    return phrase(
        "FP-growth needed {scans} scans. It made {nodes}: {whole} in the FP-tree, and {others} in conditional trees.",
        scans=trace.scans,
        nodes=n_nodes(trace.nodes),
        whole=whole,
        others=trace.nodes - whole,
    )
