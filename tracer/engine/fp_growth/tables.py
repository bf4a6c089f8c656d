"""FP-growth finds the itemsets in no order of size. Rules are made from L1, L2 and so on, so they are sorted here."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from tracer.engine.fp_growth.growth import Growth
from tracer.engine.fp_growth.tree import Numbers
from tracer.engine.itemsets import Itemsets


def found_by(growth: Growth) -> list[tuple[Numbers, int]]:
    """The frequent itemsets of this suffix alone, without those of longer suffixes."""
    return [(growth.suffix, growth.count), *growth.combinations] if growth.suffix else growth.combinations


def tables_of(growths: Iterable[Growth], max_size: int | None) -> list[Itemsets]:
    """They end where Apriori's would, so the last may be empty."""
    counts: dict[int, dict[Numbers, int]] = defaultdict(dict)
    for growth in growths:
        for items, count in found_by(growth):
            counts[len(items)][tuple(sorted(items))] = count
    tables: list[Itemsets] = []
    rows: dict[Numbers, int] = {(): 0}  # of the table before
    while not tables or (len(tables) != max_size and tables[-1].sibling_pairs.total):
        k = len(tables) + 1
        itemsets = sorted(counts[k])
        last = np.array([items[-1] for items in itemsets], np.int32)
        subsets = np.array([[rows[items[:j] + items[j + 1 :]] for items in itemsets] for j in range(k)], np.int32)
        counted = np.array([counts[k][items] for items in itemsets], np.int64)
        tables.append(Itemsets(tables[-1] if tables else None, last, subsets, counted))
        rows = {items: row for row, items in enumerate(itemsets)}
    return tables
