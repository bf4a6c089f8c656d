"""Questions on PCY: its buckets, the pairs that they leave to count, and the frequent ones among those."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import ClassVar, Self

import numpy as np

from lessons.quiz.answers.buckets import read_buckets
from lessons.quiz.forms import MOST_SHOWN, ListQuestion, SetsQuestion, named_minimum, named_sets
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.question import Question
from lessons.quiz.working import Answer, Working, listing
from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase, phrases
from tracer.base.names import Itemset
from tracer.data.settings import Settings
from tracer.engine.pcy import PairHash
from tracer.record.apriori.pcy import PcyTrace
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.run import mine
from tracer.sentences.apriori.pcy import arithmetic, how_hashed
from tracer.sentences.words import some

MOST_PAIRS = 150  # in all the baskets together, to hash by hand


@lru_cache(16)
def _first_scan(trace: AprioriTrace) -> PcyTrace:
    """PCY's first scan of the run's baskets. If the run is of another method, the hash function is the default."""
    pair_hash = trace.settings.hash if isinstance(trace, PcyTrace) else None
    settings = Settings(trace.min_count, order=trace.settings.order, max_size=1, method="pcy", hash=pair_hash)
    run = mine(trace.baskets, settings)
    assert isinstance(run, PcyTrace)
    return run


def _pair_hash(work: Working) -> PairHash:
    return _first_scan(work.trace).variation.hash


def _hashed(work: Working) -> list[tuple[Itemset, int]]:
    """Each pair of each basket, with its bucket."""
    scan = _first_scan(work.trace)
    return [each for basket in range(len(work.baskets)) for each in scan.hashed_pairs(basket, MOST_PAIRS)]


def _bucket_of(work: Working, pair: Itemset) -> int:
    return int(_pair_hash(work).buckets(np.array([[work.baskets.number[item] for item in pair]]))[0])


def _bucket_counts(work: Working) -> Answer:
    """The counts as the learner gave them, or else as they really are."""
    return work.given.get(BucketCounts().key) or BucketCounts().solve(work)


def _frequent_items(work: Working) -> Itemset:
    return tuple(item for item in work.baskets.items if work.count((item,)) >= work.min_count)


def pcy_questions(trace: AprioriTrace) -> list[Question]:
    return [kind.about(trace, "") for kind in (BucketCounts, UnfilteredPairs, FrequentPairs)]


def has_pair_to_filter(trace: AprioriTrace) -> bool:
    """Whether PCY would filter out a pair, and count one that is infrequent."""
    work = Working(trace)
    counted = UnfilteredPairs().solve(work)
    return len(FrequentPairs().solve(work)) < len(counted) < len(list(combinations(_frequent_items(work), 2)))


@dataclass(frozen=True)
class _AboutBuckets(Question):
    lesson, topic = "pcy", "pcy"
    rests_on_counts = False
    shown_in: ClassVar[tuple[int, str]]  # the level and the phase of the replay that answer it

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        scan = _first_scan(trace).variation
        if scan.pairs.total > MOST_PAIRS or len(scan.bucket_counts) > MOST_SHOWN:
            raise TracerError(
                phrase(
                    "That is too much to hash by hand. Use up to {buckets} buckets, and baskets with up to {pairs} "
                    "pairs in all.",
                    buckets=MOST_SHOWN,
                    pairs=MOST_PAIRS,
                )
            )
        return super().about(trace, subject)

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        """The replay of another method shows no bucket."""
        if not isinstance(trace, PcyTrace):
            return 1, 1
        k, phase = self.shown_in
        steps = trace.level(k).steps[phase] if k <= len(trace.levels) else range(trace.levels_end, trace.levels_end)
        return steps.start - 1, steps.stop - 1


@dataclass(frozen=True)
class BucketCounts(_AboutBuckets, ListQuestion):
    name, shown_in = "buckets", (1, "hash_pairs")
    reads_baskets = True

    def prompt(self, work: Working) -> str:
        how = how_hashed(work.trace, _pair_hash(work), most=len(work.baskets.items))
        return phrases(phrase("PCY: find the count of each bucket after the first scan."), how)

    def how_to_type(self, work: Working) -> str:
        return phrase("the counts in order, from bucket 0 to bucket {last}", last=len(self.solve(work)) - 1)

    def part_name(self, work: Working, part: int) -> str:
        return phrase("bucket {bucket}", bucket=str(part))

    def solve(self, work: Working) -> Answer:
        return dict(enumerate(_first_scan(work.trace).variation.bucket_counts.tolist()))

    def read(self, work: Working, text: str) -> Answer:
        return read_buckets(text, len(self.solve(work)))

    def write(self, work: Working, answer: Answer) -> str:
        return ", ".join(map(str, answer.values()))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        def guess(mistake: Mistake, hashed: Iterable[tuple[Itemset, int]], said: str) -> Guess:
            counts = Counter(bucket for _, bucket in hashed)
            answer = {bucket: counts[bucket] for bucket in self.solve(work)}
            return self._guess(work, given, mistake, answer, said)

        every_time = phrase("A pair adds 1 to its bucket for each basket that contains it, not only once.")
        yield guess(Mistake.DISTINCT_PAIRS, set(_hashed(work)), every_time)
        of_frequent = [each for each in _hashed(work) if set(each[0]) <= set(_frequent_items(work))]
        every_pair = phrase("The first scan does not know yet which items are frequent, so it hashes every pair.")
        yield guess(Mistake.HASHES_FREQUENT, of_frequent, every_pair)

    def reason(self, work: Working, part: int, given: Answer) -> str:
        pairs = Counter(pair for pair, bucket in _hashed(work) if bucket == part)
        if not pairs:
            return phrase("No pair of any basket goes to bucket {bucket}.", bucket=str(part))
        return phrase(
            "Bucket {bucket} has a count of {count}, from {pairs}.",
            bucket=str(part),
            count=pairs.total(),
            pairs=some([f"{work.name(pair)} × {times}" for pair, times in pairs.items()], most=MOST_SHOWN),
        )

    def idea(self, work: Working) -> str:
        return phrase("List every pair of each basket. Work out its bucket, and add 1 to that bucket.")


@dataclass(frozen=True)
class _AboutPairs(_AboutBuckets, SetsQuestion):
    @property
    def size(self) -> int:
        return 2


@dataclass(frozen=True)
class UnfilteredPairs(_AboutPairs):
    name, shown_in = "unfiltered", (2, "prune")
    reads_baskets = True

    def prompt(self, work: Working) -> str:
        return phrase("PCY: which pairs does the second scan count?")

    def known(self, work: Working) -> list[str]:
        counts = ", ".join(f"{bucket}: {count}" for bucket, count in _bucket_counts(work).items())
        return [
            how_hashed(work.trace, _pair_hash(work), most=len(work.baskets.items)),
            phrase("Buckets: {counts}", counts=counts),
            named_sets(work, "L1", [(item,) for item in _frequent_items(work)]),
            named_minimum(work),
        ]

    def _in_frequent_buckets(self, work: Working, items: Itemset, min_count: int) -> Answer:
        counts = _bucket_counts(work)
        return listing(pair for pair in combinations(items, 2) if counts.get(_bucket_of(work, pair), 0) >= min_count)

    def solve(self, work: Working) -> Answer:
        return self._in_frequent_buckets(work, _frequent_items(work), work.min_count)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        both = phrase("A pair is counted only if both its items and its bucket are frequent.")
        by_items = listing(combinations(_frequent_items(work), 2))
        by_buckets = self._in_frequent_buckets(work, work.baskets.items, work.min_count)
        for answer in (by_items, by_buckets):
            yield self._guess(work, given, Mistake.ONE_PCY_TEST, answer, both)
        above = self._in_frequent_buckets(work, _frequent_items(work), work.min_count + 1)
        enough = phrase("To reach that number is enough: the test is ≥, not >.")
        yield Guess(Mistake.MORE_THAN, above, lambda pair: phrases(self.reason(work, pair, given), enough))

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if len(part) != 2:
            return self.wrong_size(work, part)
        if rare := [item for item in part if item not in _frequent_items(work)]:
            name = work.name(part)
            return phrase("{item} is infrequent, so {set} is not counted.", item=work.name((rare[0],)), set=name)
        bucket = _bucket_of(work, part)
        return phrase(
            "{set} goes to bucket {working} = {bucket}. That bucket has a count of {count}, and the minimum is "
            "{minimum}.",
            set=work.name(part),
            working=arithmetic(work.trace, _pair_hash(work), part),
            bucket=str(bucket),
            count=_bucket_counts(work).get(bucket, 0),
            minimum=work.min_count,
        )

    def idea(self, work: Working) -> str:
        return phrase("Make each pair of frequent items. Keep it only if its bucket reaches the minimum count.")


@dataclass(frozen=True)
class FrequentPairs(_AboutPairs):
    name, shown_in = "pairs", (2, "count")
    reads_baskets = True

    def prompt(self, work: Working) -> str:
        return phrase("PCY: which of the pairs that it counts are frequent?")

    def _counted(self, work: Working) -> Answer:
        return work.given.get(UnfilteredPairs().key, UnfilteredPairs().solve(work))

    def known(self, work: Working) -> list[str]:
        return [named_sets(work, phrase("To count"), self._counted(work)), named_minimum(work)]

    def solve(self, work: Working) -> Answer:
        return listing(pair for pair in self._counted(work) if work.count(pair) >= work.min_count)

    def effort(self, work: Working) -> int:
        return len(self._counted(work))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        said = phrase("A frequent bucket does not make a pair frequent, because other pairs may share the bucket.")
        yield self._guess(work, given, Mistake.BUCKET_FOR_PAIR, self._counted(work), said)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        message = deferred("The count of {set} is {count}, and the minimum is {minimum}.")
        if part not in self._counted(work):
            message = deferred("{set} is not among the sets to count.")
        said = phrase(message, set=work.name(part), count=work.count(part), minimum=work.min_count)
        return self.wrong_size(work, part) or said

    def idea(self, work: Working) -> str:
        return phrase("Count each pair in the baskets. The count of its bucket is only an upper limit.")
