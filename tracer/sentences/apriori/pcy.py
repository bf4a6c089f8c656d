"""What PCY does with its buckets."""

import re

import numpy as np

from tracer.base.language import deferred, phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import with_commas
from tracer.data.hashing import are_numbers
from tracer.data.notation import label
from tracer.data.settings import Settings
from tracer.engine.pcy import PairHash
from tracer.record.apriori.pcy import BucketCheck, PcyTrace
from tracer.record.result import Result
from tracer.sentences.apriori import method
from tracer.sentences.setup import INDENT, threshold
from tracer.sentences.words import basket_id, n_baskets, n_candidates, some

MOST_NUMBERED = 8  # items whose numbers are listed


def plan(trace: PcyTrace) -> str:
    return phrases(
        phrase(
            "PCY finds the frequent itemsets: the sets of items that are in at least {minimum}.",
            minimum=n_baskets(trace.min_count),
        ),
        _idea(),
        *threshold(trace),
    )


def goal(trace: PcyTrace) -> str:
    return phrases(method.goal(trace), _idea())


def _idea() -> str:
    return phrase(
        "PCY is Apriori with one more test. Its first scan also counts pairs in buckets, and level 2 filters out each "
        "pair whose bucket is infrequent."
    )


def pseudocode(trace: PcyTrace) -> dict[str, str]:
    lines = {}
    for name, text in method.pseudocode(trace).items():
        lines[name] = text
        if name == "items":
            lines["hash"] = phrase("in that scan, hash every pair")
        if name == "join":
            lines["filter"] = INDENT + phrase("filter pairs by their buckets")
    return lines


def how_hashed(trace: Result, pair_hash: PairHash, most: int = MOST_NUMBERED) -> str:
    """The function, and what its letters stand for."""
    items, numbers = trace.baskets.items, pair_hash.numbers
    function = phrase("A pair of items x < y goes to the bucket {hash}.", hash=pair_hash.text)
    if are_numbers(items):
        return function
    equations = [f"{label(item)}={number}" for item, number in zip(items[:most], numbers, strict=False)]
    if len(items) > most:
        equations.append("…")
    return phrases(function, phrase("Each item stands for a number: {numbers}.", numbers=with_commas(equations)))


def arithmetic(trace: Result, pair_hash: PairHash, pair: Itemset) -> str:
    """The function with the pair's numbers in it: `(10 * 1 + 3) % 7`."""
    ((x, y),) = pair_hash.arguments(np.array([[trace.baskets.number[item] for item in pair]])).tolist()
    return re.sub("[xy]", lambda letter: str(x if letter[0] == "x" else y), pair_hash.text)


def hashed(trace: PcyTrace, basket: int) -> str:
    pairs, name = int(trace.variation.pairs.sizes[basket]), basket_id(trace, basket)
    if not pairs:
        return phrase("Basket {id} has no pair, so no bucket changes.", id=name)
    return phrase(
        "Basket {id} has {n} pair, which adds 1 to its bucket.",
        "Basket {id} has {n} pairs, and each adds 1 to its bucket.",
        id=name,
        n=pairs,
    )


def same_scan() -> str:
    return phrase("The scan that counts the items also hashes every pair of every basket, even with infrequent items.")


def filled(trace: PcyTrace) -> str:
    counts = trace.variation.bucket_counts
    rare = np.flatnonzero(counts < trace.min_count)
    said = phrase("The scan hashed {n} pair.", "The scan hashed {n} pairs.", n=trace.variation.pairs.total)
    if not len(rare):
        return phrases(
            said,
            phrase("Every bucket reaches the minimum count of {minimum}.", minimum=trace.min_count),
            phrase(
                "A hash function with more buckets may filter out more pairs ({hash_option}).",
                hash_option=Settings.named("hash"),
            ),
        )
    which = phrase(
        "Bucket {buckets} is infrequent: its count is below {minimum}.",
        "Buckets {buckets} are infrequent: their counts are below {minimum}.",
        n=len(rare),
        buckets=some(list(map(str, rare[:MOST_NUMBERED].tolist())), len(rare), MOST_NUMBERED),
        minimum=trace.min_count,
    )
    return phrases(said, which, phrase("A pair in an infrequent bucket cannot be frequent."))


def checked(trace: PcyTrace, check: BucketCheck) -> str:
    if check.kept:
        message = deferred(
            "Bucket {bucket} has a count of {count}, which reaches the minimum of {minimum}. Other pairs may have "
            "added to it, so {set} must still be counted."
        )
    else:
        message = deferred(
            "Bucket {bucket} has a count of {count}, below the minimum of {minimum}. The count of {set} is at most "
            "{count}, so it is filtered out, and is not counted."
        )
    name = trace.notation.itemset(check.itemset)
    return phrase(message, bucket=str(check.bucket), count=check.bucket_count, minimum=trace.min_count, set=name)


def how_filtered() -> str:
    return phrase("Filter out each pair whose bucket is infrequent. Count any others in one scan.")


def cost(trace: PcyTrace) -> str:
    if not trace.levels:
        return ""
    pruned = sum(level.summary.pruned for level in trace.levels) - trace.filtered
    return phrases(
        phrase(
            "PCY counted {candidates} in {n} scan.",
            "PCY counted {candidates} in {n} scans.",
            n=trace.scans,
            candidates=n_candidates(trace.candidates_counted),
        ),
        phrase("Its buckets filtered out {n} pair.", "Its buckets filtered out {n} pairs.", n=trace.filtered)
        if trace.filtered
        else phrase("Its buckets filtered out no pair."),
        phrase("It pruned {candidates}.", candidates=n_candidates(pruned)) if pruned else "",
    )
