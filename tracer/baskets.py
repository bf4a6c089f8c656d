"""Baskets as the engine takes them: items numbered in item order, and baskets stored end to end."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, count
from typing import Any

import numpy as np

from tracer.arrays import Ints, Ragged
from tracer.errors import TracerError
from tracer.lazy import OnDemand
from tracer.names import Item, Itemset, is_missing, order_key


class Numbering:
    """Numbers values from 0 as they first appear."""

    def __init__(self) -> None:
        self._numbers: dict[Any, int] = defaultdict(count().__next__)

    def __call__(self, values: Iterable[Item], size: int = -1) -> Ints:
        return np.fromiter(map(self._numbers.__getitem__, values), np.int32, size)

    @property
    def values(self) -> list[Any]:
        return list(self._numbers)


class Baskets(OnDemand[Itemset]):
    """A sequence of itemsets. `items` are the distinct items in item order, and an item's place there is its number."""

    def __init__(
        self, values: Sequence[Item], codes: Ints, owners: Ints, size: int, ids: Sequence[object] | None = None
    ) -> None:
        """Basket `owners[i]` holds `values[codes[i]]`. Any order will do; repeats and missing values are dropped."""
        keys = {
            code: order_key(str(values[code]))
            for code in np.flatnonzero(np.bincount(codes, minlength=len(values))).tolist()
            if type(values[code]) is str or not is_missing(values[code])
        }
        order = sorted(keys, key=keys.__getitem__)
        self.items: tuple[Item, ...] = tuple(values[code] for code in order)
        self.contents, sizes = _sorted_contents(order, len(values), codes, owners, size)
        self.spans = Ragged(sizes)
        self.counts: Ints = np.bincount(self.contents, minlength=len(order))
        self.ids = ids
        self.reading = ""  # how a file was read, in one line

    @classmethod
    def of(cls, baskets: Iterable[Iterable[Item]], ids: Sequence[object] | None = None) -> "Baskets":
        try:
            rows = [basket if hasattr(basket, "__len__") else list(basket) for basket in baskets]
            sizes = np.fromiter(map(len, rows), np.intp, len(rows))  # type: ignore[arg-type]
            codes = (numbering := Numbering())(chain.from_iterable(rows), int(sizes.sum()))
        except TypeError as error:
            raise TracerError(
                f"Baskets must be lists of items such as names or numbers, as in [['A', 'B'], ['B']] ({error})."
            ) from error
        return cls(numbering.values, codes, np.arange(len(rows), dtype=np.int32).repeat(sizes), len(rows), ids)

    def __len__(self) -> int:
        return len(self.spans.sizes)

    def __repr__(self) -> str:
        return f"<{self.reading or f'{len(self):,} baskets, {len(self.items):,} items'}>"

    def make(self, start: int, stop: int) -> list[Itemset]:
        return [self.itemset(self.numbers_in(basket).tolist()) for basket in range(start, stop)]

    def replaced(self, basket: int, items: Sequence[Item], basket_id: str) -> "Baskets":
        """A copy in which one basket, which may be one more at the end, holds other items."""
        numbering, others = Numbering(), self.owners != basket
        numbering(self.items)
        codes = np.concatenate([self.contents[others], numbering(items)])
        owners = np.concatenate([self.owners[others], np.full(len(items), basket)])
        ids = self.ids
        if basket == len(self) and (ids is not None or basket_id != str(basket + 1)):
            ids = [*map(self.id, range(len(self))), basket_id]
        return Baskets(numbering.values, codes, owners, max(len(self), basket + 1), ids)

    def numbers_in(self, basket: int) -> Ints:
        return self.contents[self.spans.starts[basket] : self.spans.starts[basket + 1]]

    def id(self, basket: int) -> str:
        return str(basket + 1 if self.ids is None else self.ids[basket])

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
        """The baskets of each item, end to end."""
        cells = self.contents.astype(np.int64) << 32 | self.owners
        cells.sort()
        return cells.astype(np.int32), Ragged(self.counts)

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


def _sorted_contents(order: list[int], values: int, codes: Ints, owners: Ints, size: int) -> tuple[Ints, Ints]:
    """Each basket's item numbers, ascending and distinct, and the size of each basket."""
    no_item = len(order)
    shift = no_item.bit_length()
    dtype: type[np.integer[Any]] = np.uint32 if size << shift < 1 << 32 else np.int64
    numbers = np.full(values, no_item, dtype)
    numbers[order] = np.arange(no_item)
    cells = owners.astype(dtype) << shift | numbers.take(codes)
    cells.sort()
    items = cells & ((1 << shift) - 1)
    keep = items != no_item
    keep[1:] &= cells[1:] != cells[:-1]
    starts = cells[keep].searchsorted(np.arange(size + 1, dtype=dtype) << shift)
    return items[keep].astype(np.int32), np.diff(starts)
