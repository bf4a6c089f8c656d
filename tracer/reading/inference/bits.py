"""How briefly cells can be described, in bits. What recurs is cheap, and each new word must be spelled."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby, pairwise
from math import comb, lgamma, log, log2

from tracer.reading.cells import parts_of, shape_of

BITS_OF_A_LETTER, BITS_OF_A_WIDE_LETTER, BITS_OF_A_FLAG = 4, 10, 2
ROUND_NUMBERS = (0, 1, 10, 100, 101, 1000, 1001)  # where ids begin, and what they grow by
NOVELTIES = (0.5, 2, 8, 32, 128, 1024, 100_000)  # how ready a list is for new values; the best is used
NEW_SHAPE = 0.05  # and how ready for a value of a new shape

_NUMBERED = re.compile(r"(\D*)(\d{1,18})(?:\.0)?")


def choices(counts: Collection[int], novelties: Sequence[float] = NOVELTIES) -> float:
    """The bits for a run of values, each either new or like an earlier one, with these counts in the end.

    This is the Chinese restaurant process: after n values, one that came c times has the chance c / (n + novelty).

    >>> round(choices([8])), round(choices([4, 4])), round(choices([7, 1]))
    (2, 10, 5)
    """
    total, repeats = sum(counts), sum(map(lgamma, counts))
    return min(lgamma(each + total) - lgamma(each) - len(counts) * log(each) - repeats for each in novelties) / log(2)


def gaps(rows: Sequence[Sequence[str]]) -> float:
    """The bits that say where the blanks between a row's words stand. A margin that all rows have is free."""
    filled = [[place for place, cell in enumerate(row) if cell] for row in rows]
    margin = min((places[0] for places in filled if places), default=0)
    return sum(
        log2(comb(places[-1] - margin, len(places) - 1) * (places[-1] - margin + 2 - len(places)))
        for places in filled
        if places
    )


class Description:
    """Describes the parts of one sample in turn. A word is spelled once, and later only pointed at."""

    def __init__(self, spelled: Iterable[str] = ()) -> None:
        self.spelled = set(spelled)

    def words(self, words: Iterable[str]) -> float:
        """Words that all come from one vocabulary."""
        counts = Counter(words)
        shapes = Counter(map(shape_of, filter(None, counts)))
        return choices(counts.values()) + choices(shapes.values(), [NEW_SHAPE]) + self.spelling(filter(None, counts))

    def spelling(self, words: Iterable[str]) -> float:
        bits, pointer = 0.0, log2(len(self.spelled) + 1)
        for word in words:
            letter = BITS_OF_A_LETTER if word.isascii() else BITS_OF_A_WIDE_LETTER
            bits += pointer if word in self.spelled else letter * len(word) + BITS_OF_A_FLAG
            self.spelled.add(word)
        return bits

    def lists(self, lists: Sequence[Sequence[str]]) -> float:
        """Baskets: the size of each, and their items. If every list is sorted, their order costs nothing."""
        bits = choices(Counter(map(len, lists)).values()) + self.words(word for each in lists for word in each)
        if any(all(list(each) == sorted(each, key=key) for each in lists) for key in (str, _by_number)):
            bits -= sum(lgamma(len(set(each)) + 1) for each in lists) / log(2)
        return bits

    def column(self, cells: Sequence[str], separator: str = "") -> float:
        """One cell a row, in the briefest of several ways."""
        ways: list[Callable[[Description], float]] = [
            lambda trial: trial.words(cells),
            lambda trial: trial._runs(cells),
        ]
        if separator:
            ways.append(lambda trial: trial.lists([parts_of(cell, separator) for cell in cells]))
        trials = [Description(self.spelled) for _ in ways]
        bits = [way(trial) for way, trial in zip(ways, trials, strict=True)]
        self.spelled = trials[bits.index(min(bits))].spelled
        return min(bits)

    def _runs(self, cells: Sequence[str]) -> float:
        """As ids: how many rows each fills, and then the ids, which may count up."""
        runs = [(cell, len(list(rows))) for cell, rows in groupby(cells)]
        ids, bits = [cell for cell, _ in runs], choices(Counter(size for _, size in runs).values())
        found = [number for cell in ids if (number := _NUMBERED.fullmatch(cell))]
        numbers = [int(number[2]) for number in found]
        steps = Counter(after - before for before, after in pairwise(numbers))
        if len(found) < len(ids) or len({number[1] for number in found}) > 1 or min(steps, default=0) <= 0:
            return bits + BITS_OF_A_FLAG + self.words(ids)
        bits += self.spelling([found[0][1]] if found[0][1] else []) + choices(steps.values())
        return bits + sum(
            BITS_OF_A_FLAG if n in ROUND_NUMBERS else BITS_OF_A_LETTER * (len(str(n)) + 1) for n in (numbers[0], *steps)
        )


def _by_number(word: str) -> tuple[int, str]:
    return len(word), word
