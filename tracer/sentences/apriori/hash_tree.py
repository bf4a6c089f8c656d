"""The sentences about a hash tree: how it is built, and what a basket finds in it."""

from collections.abc import Sequence

from tracer.base.language import phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import with_commas
from tracer.data.notation import MOST_ITEMS, Notation, label
from tracer.data.settings import Settings
from tracer.engine import tree_counting
from tracer.engine.hash_tree import HashNode, HashTree, TreeWalk, branch_order
from tracer.engine.tree_counting import TreeScan
from tracer.record.apriori.hash_tree import HashTreeTrace
from tracer.sentences.words import MOST_NAMED, n_candidates, n_items, some


def node_name(node: HashNode) -> str:
    """The branches that lead to it, as in 1-2-0."""
    return "-".join(map(str, node.route)) or phrase("root")


def left_to_right(node: HashNode) -> list[tuple[bool, int]]:
    return list(map(branch_order, node.route))


def n_leaves(n: int) -> str:
    return phrase("{n} leaf", "{n} leaves", n=n)


def n_comparisons(n: int) -> str:
    return phrase("{n} comparison", "{n} comparisons", n=n)


def named(notation: Notation, tree: HashTree, places: Sequence[int], most: int = MOST_NAMED) -> str:
    return some(notation.itemsets(tree.candidates[place] for place in places[:most]), len(places), most)


def hashes_of(tree: HashTree, items: Itemset) -> str:
    formulas = [f"h({label(item)})={tree.hashes[item]}" for item in items[:MOST_ITEMS]]
    return with_commas([*formulas, "…"] if len(items) > MOST_ITEMS else formulas)


def what_is_hashed(function: str, stand_for_themselves: bool) -> str:
    if stand_for_themselves:
        return phrase("The hash function is h(x) = {hash}, where x is the item.", hash=function)
    return phrase(
        "The hash function is h(x) = {hash}, where x is the item's place in item order, from 1.", hash=function
    )


def how_built(tree: HashTree) -> str:
    return phrase(
        "The root hashes a candidate's first item, the next node hashes its second item, and so on. A leaf splits "
        "when it has more than {candidates}, unless it is at depth {k}, where no item is left to hash. The name of "
        "a leaf is the list of the branches that lead to it.",
        candidates=n_candidates(tree.leaf_size),
        k=tree.k,
    )


def how_walked(tree: HashTree) -> str:
    return phrase(
        "The root hashes each item of the basket, and each node below hashes the items after the one that led to it. "
        "An item is hashed only if enough items follow it to make a set of {items}. The basket is compared with the "
        "candidates of each leaf that it reaches. A leaf that is reached twice is compared only once.",
        items=n_items(tree.k),
    )


def inserted(notation: Notation, tree: HashTree, place: int) -> str:
    """Where the candidate goes, and each split that it causes."""
    itemset, splits, leaf = tree.candidates[place], tree.splits(place), tree.path(place, place + 1)[-1]
    name, first = notation.itemset(itemset), splits[0] if splits else leaf
    if first.route:
        route = hashes_of(tree, itemset[: len(first.route)])
        arrival = phrase("{set} goes to leaf {leaf}, because {hashes}.", set=name, leaf=node_name(first), hashes=route)
    else:
        arrival = phrase("{set} goes into the root, which is still a leaf.", set=name)
    if splits:
        now = phrase("Now {set} is in leaf {leaf}.", set=name, leaf=node_name(leaf))
        return phrases(arrival, *(split(tree, node) for node in splits), now, _size(tree, leaf, place))
    return phrases(arrival, _size(tree, leaf, place))


def stored(notation: Notation, tree: HashTree, place: int) -> str:
    itemset, leaf = tree.candidates[place], tree.path(place, len(tree.candidates))[-1]
    if not leaf.route:
        return phrase("{set} is in the root of the hash tree, which is its only leaf.", set=notation.itemset(itemset))
    return phrase(
        "{set} is in leaf {leaf} of the hash tree, because {hashes}.",
        set=notation.itemset(itemset),
        leaf=node_name(leaf),
        hashes=hashes_of(tree, itemset[: len(leaf.route)]),
    )


def split(tree: HashTree, node: HashNode) -> str:
    sizes = {"candidates": n_candidates(tree.leaf_size + 1), "size": f"{tree.leaf_size:,}"}
    if not node.route:
        return phrase("The root has {candidates}, more than {size}, so it splits by their first item.", **sizes)
    return phrase(
        "Leaf {leaf} has {candidates}, more than {size}, so it splits by their item number {position}.",
        leaf=node_name(node),
        position=len(node.route) + 1,
        **sizes,
    )


def _size(tree: HashTree, leaf: HashNode, place: int) -> str:
    size = len(leaf.first(place + 1))
    if size > tree.leaf_size:
        return phrase(
            "That leaf has {candidates}, but it cannot split, because no item is left to hash.",
            candidates=n_candidates(size),
        )
    return phrase(
        "That leaf has {candidates}, and the limit is {size}.", candidates=n_candidates(size), size=tree.leaf_size
    )


def walked(notation: Notation, tree: HashTree, walk: TreeWalk) -> str:
    if len(walk.basket) < tree.k:
        return phrase("The basket has fewer than {items}, so it is compared with no candidate.", items=n_items(tree.k))
    if not walk.reached:
        return phrase("The basket reaches no leaf, so it is compared with no candidate.")
    reach = phrase(
        "The basket reaches {leaves}, so it is compared with {compared} of {candidates}.",
        leaves=n_leaves(len(walk.reached)),
        compared=walk.compared,
        candidates=n_candidates(len(tree.candidates)),
    )
    held = phrase("It holds {sets}.", sets=named(notation, tree, walk.held)) if walk.held else phrase("It holds none.")
    return phrases(reach, held)


def saved(tree: HashTree, walk: TreeWalk) -> str:
    if spared := len(tree.candidates) - walk.compared:
        return phrase("The tree saves {comparisons}.", comparisons=n_comparisons(spared))
    return phrase("The tree saves no comparison.")


def if_every_item_is_hashed(tree: HashTree, walk: TreeWalk) -> str:
    longer = tree.walk(walk.basket, hashes_every_item=True)
    if longer.compared == walk.compared:
        return phrase("Some books hash every later item, even if too few items follow it. Here that changes nothing.")
    return phrase(
        "Some books hash every later item, even if too few items follow it. Then the basket reaches {leaves}, and it "
        "is compared with {candidates}.",
        leaves=n_leaves(len(longer.reached)),
        candidates=n_candidates(longer.compared),
    )


def level_cost(scan: TreeScan, baskets: int) -> str:
    return phrase(
        "The walks made {comparisons}. To compare each basket with each candidate would take {all}.",
        comparisons=n_comparisons(scan.comparisons),
        all=baskets * len(scan.tree.candidates),
    )


def run_cost(trace: HashTreeTrace) -> str:
    if not trace.tree_scans:
        return ""
    return phrase(
        "From level 2 on, the walks through the hash trees made {comparisons}. Without a tree there would be {all}.",
        comparisons=n_comparisons(trace.comparisons),
        all=trace.comparisons_without_tree,
    )


def purpose() -> str:
    return phrase(
        "From level 2 on, the candidates are stored in a hash tree, so a basket is compared with only some of them."
    )


def too_large(trace: HashTreeTrace) -> str:
    return phrase(
        "Level {k} is too large for a hash tree. A tree may have {most} candidates, and a run may make {comparisons} "
        "comparisons and hash {hashes} items. Raise the minimum support, or use {method_option}. A hash function "
        "with more branches, such as {hash_option}, makes fewer comparisons.",
        k=len(trace.levels) + 1,
        most=tree_counting.MOST_IN_TREE,
        comparisons=tree_counting.MOST_COMPARISONS,
        hashes=tree_counting.MOST_HASHES,
        method_option=Settings.named("method", "apriori"),
        hash_option=Settings.named("hash", "x % 101"),
    )
