"""The values that many sentences share: lists of names, and counted nouns."""

from collections.abc import Sequence

from tracer.base.language import Deferred, phrase
from tracer.base.numerals import listed, with_commas
from tracer.data.notation import id_label
from tracer.record.result import Result

MOST_NAMED = 6


def frequent_or_kept(trace: Result, frequent: Deferred, kept: Deferred) -> Deferred:
    """Chooses between two messages. Top K may drop a set that is frequent, so those that stay are called kept."""
    return kept if trace.settings.top_k else frequent


def keeps_strong_rules(trace: Result) -> bool:
    """Books call a rule strong if it reaches the minimum support and confidence. Some settings leave such rules out."""
    settings = trace.settings
    return not (settings.top_k or settings.strict_confidence or settings.rules in ("single", "recommend"))


def strong_or_kept(trace: Result, strong: Deferred, kept: Deferred) -> Deferred:
    """Chooses between two messages about the rules that pass."""
    return strong if keeps_strong_rules(trace) else kept


def some(names: Sequence[str], total: int | None = None, most: int = MOST_NAMED) -> str:
    """The names, or the first few and how many more.

    >>> some("ABCDE", most=3)
    'A, B and 3 more'
    """
    total = len(names) if total is None else total
    if total <= most:
        return listed(names)
    if not (first := names[: most - 1]):
        return phrase("{n} more", n=total)
    return phrase("{names} and {n} more", names=with_commas(first), n=total - most + 1)


def n_baskets(n: int) -> str:
    return phrase("{n} basket", "{n} baskets", n=n) if n else phrase("no basket")


def n_items(n: int) -> str:
    return phrase("{n} item", "{n} items", n=n)


def n_itemsets(n: int) -> str:
    return phrase("{n} itemset", "{n} itemsets", n=n)


def n_candidates(n: int) -> str:
    return phrase("{n} candidate", "{n} candidates", n=n)


def n_rules(n: int) -> str:
    return phrase("{n} rule", "{n} rules", n=n)


def n_steps(n: int) -> str:
    return phrase("{n} step", "{n} steps", n=n)


def basket_id(result: Result, basket: int) -> str:
    return id_label(result.baskets.id(basket))
