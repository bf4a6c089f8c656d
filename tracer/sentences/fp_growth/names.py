"""How paths, nodes and trees are written."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from tracer.base.language import phrase
from tracer.base.numerals import with_commas
from tracer.data.notation import label
from tracer.engine.fp_growth.growth import Growth
from tracer.engine.fp_growth.tree import CountedPath, FPNode, FPTree, Numbers
from tracer.record.fp_growth.trace import FPGrowthTrace
from tracer.sentences.words import some

MOST_ENTRIES_WRITTEN = 16  # of one list in a sentence


def item_name(trace: FPGrowthTrace, item: int) -> str:
    return label(trace.baskets.items[item])


def item_names(trace: FPGrowthTrace, items: Iterable[int]) -> str:
    return some([item_name(trace, item) for item in items])


def set_name(trace: FPGrowthTrace, items: Iterable[int]) -> str:
    return trace.notation.itemset(trace.itemset(items))


def path_name(trace: FPGrowthTrace, items: Numbers) -> str:
    """From the root down."""
    return trace.notation.itemset(trace.baskets.itemset(items))


def counted_path(trace: FPGrowthTrace, path: CountedPath) -> str:
    return f"{path_name(trace, path[0])}:{path[1]:,}"


def counted_set(trace: FPGrowthTrace, items: Numbers, count: int) -> str:
    return f"{set_name(trace, items)}:{count:,}"


def counted_item(trace: FPGrowthTrace, item: int, count: int) -> str:
    return f"{item_name(trace, item)}:{count:,}"


def first_entries(entries: Iterable[str], total: int) -> str:
    """The entries, or the first ones and how many more there are."""
    first = list(islice(entries, MOST_ENTRIES_WRITTEN))
    if total > len(first):
        return phrase("{items} and {n} more", items=with_commas(first), n=total - len(first))
    return with_commas(first) or phrase("none")


def base_text(trace: FPGrowthTrace, growth: Growth) -> str:
    return first_entries((counted_path(trace, path) for path in growth.base), len(growth.base))


def header_text(trace: FPGrowthTrace, tree: FPTree) -> str:
    return first_entries((counted_item(trace, *entry) for entry in tree.header.items()), len(tree.header))


def down_to(tree: FPTree, node: FPNode) -> Iterator[FPNode]:
    return tree.along((*node.prefix_path(), node.item))


def branch_text(trace: FPGrowthTrace, nodes: Iterable[FPNode]) -> str:
    """`<I2:4, I1:2>`, as Han, Kamber and Pei write it."""
    return f"<{', '.join(counted_item(trace, node.item, node.count) for node in nodes)}>"


def leaves(tree: FPTree) -> Sequence[FPNode]:
    return [node for node in tree.nodes if not node.children]


def tree_title(trace: FPGrowthTrace, growth: Growth) -> str:
    if not growth.suffix:
        return phrase("FP-tree")
    return phrase("Conditional FP-tree of {suffix}", suffix=set_name(trace, growth.suffix))


def trail(trace: FPGrowthTrace, growth: Growth) -> str:
    """The suffixes that lead to this one. Empty for the whole tree."""
    depth = len(growth.suffix)
    if not depth:
        return ""
    suffixes = [set_name(trace, growth.suffix[-size:]) for size in range(1, depth + 1)]
    return phrase("Depth {depth}: {suffixes}", depth=depth, suffixes=" > ".join(suffixes))


def n_nodes(n: int) -> str:
    return phrase("{n} node", "{n} nodes", n=n)
