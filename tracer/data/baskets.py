"""Baskets as the engine takes them: items numbered in item order, and baskets stored end to end."""

import struct
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from operator import itemgetter
from typing import Any

import numpy as np

from tracer.base.arrays import ABSENT, CHUNK, Ints, Ragged, distinct, joined, paired, tally
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.lazy import OnDemand
from tracer.base.names import Item, Itemset, in_item_order, is_missing, quoted
from tracer.base.progress import Progress, unwatched

ROWS_AT_A_TIME = 256  # few enough to stay in the cache, and to be freed before the garbage collector runs
MOST_WRITTEN = 100  # data with no more baskets than this remembers how they were typed


class Numbering:
    """Numbers values from 0 as they first appear.

    >>> numbering = Numbering()
    >>> numbering("BEB").tolist(), numbering("AE").tolist(), numbering.values
    ([0, 1, 0], [2, 1], ['B', 'E', 'A'])
    """

    def __init__(self) -> None:
        self._numbers: dict[Any, int] = defaultdict(count().__next__)

    def __call__(self, values: Iterable[Item]) -> Ints:
        values = values if isinstance(values, list) else list(values)
        # `itemgetter` and `pack` are each quicker than a loop. But for one key, `itemgetter` gives no tuple.
        numbers = itemgetter(*values)(self._numbers) if len(values) > 1 else [self._numbers[each] for each in values]
        return np.frombuffer(struct.pack(f"{len(values)}i", *numbers), np.int32)

    def of_rows(self, rows: Sequence[Iterable[Item]]) -> Ints:
        """The numbers of the members of all the rows, end to end."""
        parts = []
        for start in range(0, len(rows), ROWS_AT_A_TIME):
            members: list[Item] = []
            for row in rows[start : start + ROWS_AT_A_TIME]:
                members += row
            parts.append(self(members))
        return joined(parts)

    @property
    def values(self) -> list[Any]:
        return list(self._numbers)


class Baskets(OnDemand[Itemset]):
    """A sequence of itemsets. `items` are the distinct items in item order, and an item's place there is its number.

    For the baskets ACD, BCE, ABCE and BE:

        items      A B C D E
        counts     2 3 3 1 3

                   A C D   B C E   A B C E   B E
        contents   0 2 3   1 2 4   0 1 2 4   1 4     item numbers, ascending within each basket
        owners     0 0 0   1 1 1   2 2 2 2   3 3     basket numbers
        spans      3       3       4         2       one group for each basket
    """

    def __init__(
        self,
        values: Sequence[Item],
        codes: Ints,
        owners: Ints,
        size: int,
        ids: Sequence[object] | None = None,
        progress: Progress = unwatched,
        first: Itemset = (),
    ) -> None:
        """Makes `size` baskets, of which number `owners[i]` holds `values[codes[i]]`.

        Equal values are one item, and every item must be in some basket. Repeats within a basket, and missing values
        such as None, are dropped. The items of `first` come before the others in item order.
        """
        numbering = Numbering()
        number_of_code, kinds = numbering(values), numbering.values
        used = [number for number, kind in enumerate(kinds) if type(kind) is str or not is_missing(kind)]
        order = [used[place] for place in in_item_order([str(kinds[number]) for number in used], progress)]
        place_of = {item: place for place, item in enumerate(first)}
        if first:
            order.sort(key=lambda number: place_of.get(kinds[number], len(first)))
        self.items: tuple[Item, ...] = tuple(map(kinds.__getitem__, order))
        self.first = tuple(item for item in self.items[: len(first)] if item in place_of)
        self._typed = (values, codes, owners) if size <= MOST_WRITTEN else None
        item_of_number = np.full(len(kinds), ABSENT, np.int32)
        item_of_number[order] = np.arange(len(order))
        item_of_code = item_of_number[number_of_code]
        self.contents, sizes = _sorted_contents(item_of_code, codes, owners, size, progress)
        self.spans = Ragged(sizes)
        self.counts = tally(self.contents, len(order))
        self.ids = ids
        self.reading = ""  # how a file was read, in one line

    @classmethod
    def of(cls, baskets: Iterable[Iterable[Item]], ids: Sequence[object] | None = None) -> "Baskets":
        try:
            rows = list(baskets)
            if not set(map(type, rows)) <= {list, tuple, set, frozenset}:
                rows = list(map(_listed, rows))
            if len(rows) <= MOST_WRITTEN:
                rows = list(map(_in_fixed_order, rows))
            sizes = np.fromiter(map(len, rows), np.intp, len(rows))  # type: ignore[arg-type]
            numbering = Numbering()
            codes = numbering.of_rows(rows)
        except TypeError as error:
            raise TracerError(
                phrase(
                    "Baskets must be lists of items such as names or numbers, as in [['A', 'B'], ['B']] ({cause}).",
                    cause=str(error),
                )
            ) from error
        return cls(numbering.values, codes, np.arange(len(rows), dtype=np.int32).repeat(sizes), len(rows), ids)

    def __len__(self) -> int:
        return len(self.spans.sizes)

    def __repr__(self) -> str:
        return f"<{self.reading or f'{len(self):,} baskets, {len(self.items):,} items'}>"

    def make(self, start: int, stop: int) -> list[Itemset]:
        return [self.itemset(self.numbers_in(basket).tolist()) for basket in range(start, stop)]

    def replaced(self, basket: int, items: Sequence[Item], basket_id: str) -> "Baskets":
        """A copy in which one basket holds other items. If `basket` is `len(self)`, it is added at the end."""
        values, codes, owners = self._cells()
        numbering, others = Numbering(), owners != basket
        numbers, still_used = np.zeros(len(values), np.int32), distinct(codes[others])
        numbers[still_used] = numbering(map(values.__getitem__, still_used.tolist()))
        codes = np.concatenate([numbers[codes[others]], numbering(items)])
        owners = np.concatenate([owners[others], np.full(len(items), basket)])
        ids = self.ids
        if basket == len(self) and (ids is not None or basket_id != str(basket + 1)):
            ids = [*map(self.id, range(len(self))), basket_id]
        return Baskets(numbering.values, codes, owners, max(len(self), basket + 1), ids, first=self.first)

    def with_first(self, first: Itemset) -> "Baskets":
        """The same baskets, with these items before the others in item order."""
        if first == self.first:
            return self
        copy = Baskets(*self._cells(), len(self), self.ids, first=first)
        copy.reading = self.reading
        return copy

    def _cells(self) -> tuple[Sequence[Item], Ints, Ints]:
        """The values, codes and owners from which these baskets can be made again."""
        return self._typed or (self.items, self.contents, self.owners)

    @property
    def written(self) -> Sequence[Itemset]:
        """Each basket's items as they were typed, with any repeats. Large data gives the baskets themselves.

        >>> Baskets.of(["COOKIE"]).written
        [('C', 'O', 'O', 'K', 'I', 'E')]
        """
        if self._typed is None:
            return self
        values, codes, owners = self._typed
        rows = (map(values.__getitem__, codes[owners == basket].tolist()) for basket in range(len(self)))
        return [tuple(item for item in row if not is_missing(item)) for row in rows]

    def numbers_in(self, basket: int) -> Ints:
        return self.contents[self.spans.starts[basket] : self.spans.starts[basket + 1]]

    def id(self, basket: int) -> str:
        """The id that the basket was given, or else its number from 1."""
        given = "" if self.ids is None else str(self.ids[basket])
        return given or str(basket + 1)

    def itemset(self, numbers: Iterable[int]) -> Itemset:
        return tuple(map(self.items.__getitem__, numbers))

    def itemsets(self, numbers: Ints) -> list[Itemset]:
        """The itemset of each line of item numbers."""
        return list(zip(*(map(self.items.__getitem__, column) for column in numbers.T.tolist()), strict=True))

    def ordered(self, items: Iterable[Item]) -> Itemset:
        return self.itemset(sorted({self.number[item] for item in items}))

    @cached_property
    def number(self) -> dict[Item, int]:
        return {item: number for number, item in enumerate(self.items)}

    @cached_property
    def owners(self) -> Ints:
        """The basket of each entry of `contents`."""
        return np.arange(len(self), dtype=np.int32).repeat(self.spans.sizes)

    @cached_property
    def by_item(self) -> tuple[Ints, Ragged]:
        """The baskets of each item, end to end, and one group for each item."""
        cells = paired(self.contents, self.owners)
        cells.sort()
        return cells.astype(np.int32), Ragged(self.counts)  # the lower 32 bits are the basket

    def holders(self, itemset: Iterable[Item]) -> Ints:
        """The baskets that hold every item of the itemset, in order."""
        baskets, spans = self.by_item
        rarest_first = sorted((self.number[item] for item in itemset), key=self.counts.__getitem__)
        lists = [baskets[spans.starts[number] : spans.starts[number + 1]] for number in rarest_first]
        found = lists[0] if lists else np.arange(len(self))
        for others in lists[1:]:
            holds = np.zeros(len(self), bool)
            holds[others] = True
            found = found[holds[found]]
        return found


def _listed(basket: Iterable[Item]) -> list[Item]:
    if isinstance(basket, str | bytes) and basket and not _is_letters(basket):
        raise TracerError(
            phrase("The basket {text} is text. Give each basket as a list, as in ['fig', 'oat'].", text=quoted(basket))
        )
    if isinstance(basket, Mapping):
        if any(isinstance(amount, str) for amount in basket.values()):
            raise TracerError(
                phrase("A basket is a record of text. Pass the records as a data frame, or as lists of items.")
            )
        return [item for item, amount in basket.items() if not is_missing(amount) and amount > 0]
    return list(basket.tolist() if isinstance(basket, np.ndarray) else basket)


def _in_fixed_order(basket: Iterable[Item]) -> Iterable[Item]:
    """Python goes through a set in another order each time that it starts."""
    return sorted(basket, key=str) if isinstance(basket, set | frozenset) else basket


def _is_letters(text: str | bytes) -> bool:
    """Whether each character is an item, as in "ACD", "acd" or "134". In "milk" that is surely not meant."""
    return isinstance(text, str) and text.isalnum() and (text.isupper() or sorted(text) == list(text))


def _sorted_contents(item_of_code: Ints, codes: Ints, owners: Ints, size: int, progress: Progress) -> tuple[Ints, Ints]:
    """Each basket's item numbers, ascending and distinct, and the size of each basket."""
    contents, sizes, filled = np.empty(len(codes), np.int32), np.zeros(size, np.intp), 0
    item_bits = len(item_of_code).bit_length()
    for part in _whole_baskets(owners):
        progress(phrase("Sorting the baskets"), part.start / len(owners))
        first, stop = int(owners[part].min()), int(owners[part].max()) + 1
        # A cell has its basket in the high bits and its item in the low bits, so one sort orders every basket.
        fits_32_bits = (stop - first) << item_bits < 2**31  # and then it sorts quicker
        dtype: type[np.integer[Any]] = np.int32 if fits_32_bits else np.int64
        cells = np.left_shift(owners[part] - first, item_bits, dtype=dtype)
        cells |= item_of_code.take(codes[part])  # this makes the whole cell ABSENT if its item is
        cells.sort()

        stays = cells != ABSENT
        stays[1:] &= cells[1:] != cells[:-1]
        if not stays.all():
            cells = cells[stays]

        sizes[first:stop] = np.diff(cells.searchsorted(np.arange(stop - first + 1, dtype=dtype) << item_bits))
        contents[filled : filled + len(cells)] = cells & (2**item_bits - 1)
        filled += len(cells)
    return contents[:filled], sizes


def _whole_baskets(owners: Ints) -> Iterator[slice]:
    """Cuts the cells into parts, so that no basket is in two of them. Baskets that are mixed up stay in one part."""
    are_in_order = (owners[:-1] <= owners[1:]).all()
    start = 0
    while start < len(owners):
        stop = len(owners)
        if are_in_order and start + CHUNK < stop:
            stop = bisect_right(owners, owners[start + CHUNK])
        yield slice(start, stop)
        start = stop
