"""PCY, after Park, Chen and Yu, "An Effective Hash-Based Algorithm for Mining Association Rules" (1995).

The first scan also hashes every pair of every basket to a bucket, and counts the buckets. A pair cannot be in more
baskets than its bucket counts. So level 2 drops each pair whose bucket is infrequent. The rest is Apriori.
"""

import numpy as np

from tracer.base.arrays import Ints, Ragged, joined, tally
from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import phrase
from tracer.data.baskets import Baskets
from tracer.data.hashing import hash_function, hash_numbers, modulus_of
from tracer.data.settings import Settings
from tracer.engine.apriori import Variation
from tracer.engine.budget import Budget
from tracer.engine.candidates import Candidates, JoinedCandidates, ListedCandidates

PAIR_HASH = "(10 * x + y) % 7"  # unless the settings name another
MOST_BUCKETS = 1_000_000
MOST_HASHED = 20_000_000  # pairs, in all the baskets together


class PairHash:
    """Gives each pair of items its bucket. x is the smaller of their numbers, and y is the larger."""

    def __init__(self, baskets: Baskets, text: str | None) -> None:
        self.text = text or PAIR_HASH
        self.numbers = np.array(hash_numbers(baskets.items), np.int64)
        self._function = hash_function(self.text)
        self.modulus = modulus_of(self.text) or 0
        if self.modulus > MOST_BUCKETS:
            raise self._out_of_range()

    def arguments(self, pairs: Ints) -> Ints:
        """x and y of each pair. A pair is a line of two places in item order."""
        return np.sort(self.numbers[pairs], axis=1)

    def buckets(self, pairs: Ints) -> Ints:
        x, y = self.arguments(pairs).astype(object).T  # Python's integers never overflow
        buckets = np.broadcast_to(self._function(x=x, y=y), len(pairs))
        if len(pairs) and not 0 <= buckets.min() <= buckets.max() < MOST_BUCKETS:
            raise self._out_of_range()
        return buckets.astype(np.int32)

    def _out_of_range(self) -> TracerError:
        return TracerError(
            phrase(
                "The hash function {hash} gives buckets outside 0 to {last}. End it with a remainder that is in this "
                "range, as in (10*x + y) % 7.",
                hash=self.text,
                last=MOST_BUCKETS - 1,
            )
        )


class Pcy(Variation):
    """
    >>> from tracer.engine.apriori import UNLIMITED, join
    >>> from tracer.engine.example import BASKETS, L1, show
    >>> pcy = Pcy(BASKETS, 2, Settings(), UNLIMITED)
    >>> _ = pcy.count_items()
    >>> pcy.bucket_counts.tolist()
    [3, 1, 2, 0, 3, 1, 3]
    >>> show(pcy.prune(join(L1)))
    AC BC BE CE
    """

    def __init__(self, baskets: Baskets, min_count: int, settings: Settings, budget: Budget) -> None:
        super().__init__(baskets, min_count, settings, budget)
        self.hash = PairHash(baskets, settings.hash)
        sizes = baskets.spans.sizes.astype(np.int64)
        self.pairs = Ragged(sizes * (sizes - 1) // 2)  # one group for each basket
        self.hashed: Ints = joined([])  # the bucket of each of those pairs
        self.bucket_counts: Ints = joined([])
        self.candidate_buckets: Ints = joined([])  # the bucket of each member of C2

    def count_items(self) -> Ints:
        counts = super().count_items()
        self.budget.spend(len(self.baskets) + 1)  # a step for each basket, and one for the filled buckets
        self._require_few_pairs()
        self.hashed = self._hash_baskets()
        self.bucket_counts = tally(self.hashed, max(self.hash.modulus, int(self.hashed.max(initial=0)) + 1))
        return counts

    def _hash_baskets(self) -> Ints:
        """Each item of a basket makes a pair with each later item of that basket, whether they are frequent or not."""
        items, report = self.baskets.contents, self.budget.task(phrase("Level 1: hashing the pairs"))
        basket_ends = self.baskets.spans.starts[1:][self.baskets.owners]
        later_items = Ragged(basket_ends - np.arange(1, len(items) + 1))
        buckets = []
        for first, stop in later_items.chunks():
            report(first / len(items))
            place, later = later_items.members(first, stop)
            buckets.append(self.hash.buckets(np.column_stack([items[place], items[place + later + 1]])))
        return joined(buckets)

    def prune(self, candidates: JoinedCandidates) -> Candidates:
        if candidates.k > 2:
            return super().prune(candidates)
        self.budget.spend(len(candidates))
        survivors, buckets = [], []
        for chunk in candidates.chunks(self.budget.task(phrase("Level {k}: joining and pruning", k=2))):
            buckets.append(self.hash.buckets(chunk.items(np.arange(len(chunk)))))
            survivors.append(chunk.where(self.counts_of(buckets[-1]) >= self.min_count))
        self.candidate_buckets = joined(buckets)
        return ListedCandidates.end_to_end(survivors)

    def counts_of(self, buckets: Ints) -> Ints:
        """A function that does not end in a remainder can name a bucket beyond all that the scan reached."""
        return np.where(buckets < len(self.bucket_counts), self.bucket_counts.take(buckets, mode="clip"), 0)

    def _require_few_pairs(self) -> None:
        if self.pairs.total > MOST_HASHED:
            raise LimitReached(
                phrase(
                    "PCY hashes every pair of every basket. These baskets have {pairs} pairs, and the limit is {most}. "
                    "Use fewer or shorter baskets, or use {apriori}.",
                    apriori=Settings.named("method", "apriori"),
                    pairs=self.pairs.total,
                    most=MOST_HASHED,
                )
            )
