"""What one result has and another lacks: its frequent itemsets and its rules."""

from collections.abc import Iterator, Sequence

import numpy as np

from tracer.base.arrays import ABSENT, Ints, joined, paired, positions
from tracer.base.lazy import chained
from tracer.record.result import Counted, Result
from tracer.record.rulebook import Rules
from tracer.record.trace import MethodTrace


def _numbers_in(source: Result, other: Result) -> Ints:
    """The number in the other result of each item, or ABSENT."""
    return np.array([other.baskets.number.get(item, ABSENT) for item in source.baskets.items], np.int32)


def _rows_in(source: Result, other: Result) -> Iterator[Ints]:
    """For each level, the row in the other result of each frequent itemset, or ABSENT.

    An itemset is looked up by its prefix, whose row there the level before has given, and by its last item.
    Which item is the last depends on the other result's item order.
    """
    numbers = _numbers_in(source, other)
    rows: Ints = np.zeros(1, np.intp)  # the prefix of a single item is the empty set
    for table in source.tables:
        known = joined([])
        if table.k <= len(other.tables):
            theirs = other.tables[table.k - 1]
            known = paired(theirs.prefix, theirs.last)
        every_row = np.arange(len(table))
        items = numbers[table.items(every_row)]
        last = items.argmax(axis=1)
        rows = positions(known, paired(rows[table.subsets[last, every_row]], items[every_row, last]))
        yield rows


def only_in(source: Result, other: MethodTrace) -> tuple[Sequence[Counted], Rules]:
    """The frequent itemsets and the kept rules that the other trace lacks, as far as it got."""
    rows = list(_rows_in(source, other))
    known = rows[: len(other.tables)] if other.reason == "too_large" else rows
    itemsets = chained([source.counted(k, np.flatnonzero(there == ABSENT)) for k, there in enumerate(known, 1)])
    if other.overflow:  # it tested no rules, so none is known to be lacking
        return itemsets, Rules(source.tested, joined([]))
    own_rows = [np.arange(len(table)) for table in other.tables]
    is_lacking = positions(np.sort(_rule_keys(other, other, own_rows)), _rule_keys(source, other, rows)) == ABSENT
    return itemsets, Rules(source.tested, source.rules.numbers[is_lacking])


def _rule_keys(result: Result, other: Result, rows: Sequence[Ints]) -> Ints:
    """A number for each kept rule, made of the entry in `rows` for its itemset, of its size and of its mask."""
    keys = np.zeros(len(result.rules), np.int64)
    for part in result.tested.parts(result.rules.numbers):
        k, masks = part.table.k, part.masks
        if result.baskets.first != other.baskets.first:
            masks = _reordered(masks, _numbers_in(result, other)[part.items])
        keys[part.places] = paired(rows[k - 1][part.rows], (1 << k) | masks)
    return keys


def _reordered(masks: Ints, items: Ints) -> Ints:
    """Bit j of a mask stands for the j-th item of its line. These are the masks for the lines once they are sorted."""
    bits = (masks[:, None] >> items.argsort(axis=1)) & 1
    reordered: Ints = (bits << np.arange(items.shape[1])).sum(axis=1)
    return reordered
