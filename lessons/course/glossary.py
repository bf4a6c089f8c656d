"""The terms of the course, in the order in which it teaches them. Every example is about the A–E baskets."""

import re
from dataclasses import dataclass

from tracer.base.full_width import narrow
from tracer.base.language import ENGLISH, LANGUAGES, Deferred, deferred, in_language, in_turn, language, phrase, say
from tracer.base.names import spelling_key
from tracer.base.numerals import with_commas
from tracer.base.text import Line
from tracer.document.blocks import Block, paragraph


@dataclass(frozen=True)
class Term:
    name: Deferred
    meaning: Deferred
    example: Deferred
    other_names: tuple[Deferred, ...] = ()  # in books and exams


TERMS = [
    Term(
        deferred("item"),
        deferred("One thing that a basket can hold."),
        deferred("A, B, C, D and E are the items."),
    ),
    Term(
        deferred("basket"),
        deferred("The items that one customer buys together, or one record of the data."),
        deferred("Basket 1 holds A, C and D."),
        (deferred("transaction"),),
    ),
    Term(
        deferred("count"),
        deferred("The number of baskets that hold every item of an itemset."),
        deferred("Baskets 1 and 3 hold AC, so its count is 2."),
        (deferred("support count"), deferred("absolute support"), deferred("frequency")),
    ),
    Term(
        deferred("itemset"),
        deferred("A set of items. Their order is not important."),
        deferred("AC and CA are the same itemset."),
        (deferred("item set"), deferred("pattern")),
    ),
    Term(
        deferred("support"),
        deferred("The count of an itemset, divided by the number of baskets. Some books use this word for the count."),
        deferred("Supp(AC) = 2/4 = 50%."),
        (deferred("relative support"), deferred("Supp(X)")),
    ),
    Term(
        deferred("minimum support"),
        deferred("The lowest support that a frequent itemset may have. You choose it."),
        deferred("With a minimum support of 50%, an itemset must be in at least half of the baskets."),
        (deferred("minsup"), deferred("min_sup"), deferred("support threshold")),
    ),
    Term(
        deferred("frequent"),
        deferred("An itemset is frequent if its support is at least the minimum support."),
        deferred("AC has a count of 2, so it is frequent."),
        (deferred("frequent itemset"), deferred("large itemset")),
    ),
    Term(
        deferred("infrequent"),
        deferred("An itemset is infrequent if its support is below the minimum support."),
        deferred("AE has a count of 1, so it is infrequent."),
        (deferred("infrequent itemset"), deferred("small itemset")),
    ),
    Term(
        deferred("minimum count"),
        deferred("The minimum support multiplied by the number of baskets, and rounded up."),
        deferred("60% of 4 baskets is 2.4, so a minimum support of 60% gives a minimum count of 3."),
        (deferred("minimum support count"),),
    ),
    Term(
        deferred("k-itemset"),
        deferred("An itemset with k items."),
        deferred("AC is a 2-itemset, and BCE is a 3-itemset."),
    ),
    Term(
        deferred("Lk"),
        deferred("The list of all frequent itemsets with k items, such as L1, L2 or L3."),
        deferred("AC is in L2."),
        (deferred("Fk"),),
    ),
    Term(
        deferred("anti-monotone"),
        deferred("Support is anti-monotone: when you add an item to an itemset, its support falls or stays the same."),
        deferred("C has a count of 3, AC has a count of 2, and ACE has a count of 1."),
        (deferred("antimonotonicity"),),
    ),
    Term(
        deferred("subset"),
        deferred("X is a subset of Y if every item of X is also in Y."),
        deferred("AC is a subset of ACD."),
    ),
    Term(
        deferred("superset"),
        deferred("Y is a superset of X if Y has every item of X."),
        deferred("ACD is a superset of AC."),
    ),
    Term(
        deferred("Apriori principle"),
        deferred(
            "Every subset of a frequent itemset is frequent. So every superset of an infrequent itemset is infrequent."
        ),
        deferred("AE is infrequent, so ACE is infrequent too."),
        (deferred("Apriori property"), deferred("downward closure")),
    ),
    Term(
        deferred("level"),
        deferred("The part of a run that works on the itemsets of one size."),
        deferred("Level 2 works on pairs, such as AC."),
        (deferred("pass"), deferred("iteration")),
    ),
    Term(
        deferred("candidate"),
        deferred("An itemset that Apriori proposes at a level. It is then pruned or counted."),
        deferred("AE is a candidate at level 2."),
        (deferred("candidate itemset"),),
    ),
    Term(
        deferred("Ck"),
        deferred(
            "The list of candidates with k items, such as C1, C2 or C3. In some books, it has only those that remain "
            "after pruning."
        ),
        deferred("AE is in C2, but it is not in L2."),
    ),
    Term(
        deferred("scan"),
        deferred("One reading of all the baskets. One scan counts the candidates of one level."),
        deferred("The second scan counts all the candidates with two items."),
        (deferred("database scan"), deferred("pass over the data")),
    ),
    Term(
        deferred("join"),
        deferred(
            "The step that makes the candidates of a level from the frequent itemsets of the level before. The prefix"
            " join combines two itemsets that have the same prefix."
        ),
        deferred("The join of A and C is AC."),
        (deferred("prefix join"), deferred("self-join"), deferred("candidate generation")),
    ),
    Term(
        deferred("prefix"),
        deferred("All the items of an itemset except the last one, when the items are in order."),
        deferred("The prefix of ACD is AC."),
    ),
    Term(
        deferred("parent"),
        deferred("One of the two itemsets that the join combines into a candidate."),
        deferred("A and C are the parents of AC."),
    ),
    Term(
        deferred("pruned"),
        deferred(
            "A candidate is pruned if one of its subsets is missing from the frequent itemsets of the level before. "
            "It is removed, and it is not counted."
        ),
        deferred("If ACE is a candidate, it is pruned, because AE is not in L2."),
        (deferred("prune step"), deferred("pruning")),
    ),
    Term(
        deferred("association rule"),
        deferred("X → Y says that a basket with X is likely to hold Y too. X and Y are itemsets that share no item."),
        deferred("A → C says that a basket with A is likely to hold C."),
        (deferred("rule"),),
    ),
    Term(
        deferred("antecedent"),
        deferred("The left side of a rule."),
        deferred("The antecedent of CE → B is CE."),
        (deferred("left side"), deferred("LHS"), deferred("body"), deferred("premise")),
    ),
    Term(
        deferred("consequent"),
        deferred("The right side of a rule."),
        deferred("The consequent of CE → B is B."),
        (deferred("right side"), deferred("RHS"), deferred("head"), deferred("conclusion")),
    ),
    Term(
        deferred("confidence"),
        deferred(
            "The confidence of X → Y is Supp(XY) / Supp(X). It is the share of the baskets with X that also hold Y."
        ),
        deferred("E is in 3 baskets, and 2 of them hold C. So the confidence of E → C is 2/3."),
    ),
    Term(
        deferred("minimum confidence"),
        deferred("The lowest confidence that a strong rule may have. You choose it."),
        deferred("E → C reaches a minimum confidence of 60%, but not one of 70%."),
        (deferred("minconf"), deferred("min_conf"), deferred("confidence threshold")),
    ),
    Term(
        deferred("strong rule"),
        deferred("A rule that comes from a frequent itemset, and has at least the minimum confidence."),
        deferred("BE is frequent, and E → B has a confidence of 100%. So E → B is strong."),
        (deferred("strong association rule"),),
    ),
    Term(
        deferred("extend join"),
        deferred("A join that adds one frequent item to a frequent itemset, in every possible way."),
        deferred("It makes ACE from AC and E."),
        (deferred("F(k-1) × F1 method"),),
    ),
    Term(
        deferred("duplicate"),
        deferred("A candidate that the join has already made. The second copy is removed."),
        deferred("The extend join makes ACE from AC and E, and again from CE and A."),
    ),
    Term(
        deferred("top K"),
        deferred("A method that keeps only the K candidates with the highest counts at each level."),
        deferred("With K = 3, level 1 keeps B, C and E."),
    ),
    Term(
        deferred("cut"),
        deferred("With top K, a candidate is cut if its count is enough, but it is not among the best K of its level."),
        deferred("With K = 3, A and D are cut."),
    ),
    Term(
        deferred("heuristic"),
        deferred("A method that saves work, but can miss the best answer."),
        deferred("Top K with K = 3 cuts A, so it never finds AC."),
    ),
    Term(
        deferred("positive association"),
        deferred("The right side of a rule is more common in the baskets with the left side than in all baskets."),
        deferred("C is in 100% of the baskets with A, but in only 75% of all baskets."),
        (deferred("positive correlation"),),
    ),
    Term(
        deferred("lift"),
        deferred(
            "The confidence of a rule, divided by the support of its right side. A lift above 1 is a positive "
            "association."
        ),
        deferred("The lift of A → C is 100% / 75%, which is about 1.33."),
        (deferred("interest factor"),),
    ),
    Term(
        deferred("independent"),
        deferred("X and Y are independent if Supp(XY) = Supp(X) × Supp(Y). The lift of X → Y is then 1."),
        deferred("A and C are not independent: Supp(AC) is 50%, but 50% × 75% is 37.5%."),
    ),
    Term(
        deferred("leverage"),
        deferred("The leverage of X → Y is Supp(XY) − Supp(X) × Supp(Y). It is 0 if X and Y are independent."),
        deferred("The leverage of A → C is 0.5 − 0.5 × 0.75 = 0.125."),
        (deferred("Piatetsky-Shapiro measure"),),
    ),
    Term(
        deferred("conviction"),
        deferred(
            "The conviction of X → Y is (1 − Supp(Y)) / (1 − confidence). It compares how often the rule would fail "
            "with independent sides, and how often it really fails."
        ),
        deferred("The conviction of E → C is (1/4) / (1/3) = 0.75."),
    ),
    Term(
        deferred("Kulczynski"),
        deferred("The mean of the confidences of X → Y and Y → X."),
        deferred("E → C and C → E both have a confidence of 2/3, so their mean is 2/3."),
        (deferred("Kulc"),),
    ),
    Term(
        deferred("maximal"),
        deferred("A frequent itemset is maximal if none of its larger supersets is frequent."),
        deferred("CE is not maximal, because BCE is frequent."),
        (deferred("maximal frequent itemset"), deferred("max-itemset")),
    ),
    Term(
        deferred("closed"),
        deferred("A frequent itemset is closed if none of its larger supersets has the same count."),
        deferred("A is not closed, because A and AC both have a count of 2."),
        (deferred("closed frequent itemset"), deferred("closed itemset")),
    ),
    Term(
        deferred("lattice"),
        deferred("All the itemsets, in one row for each size, and ordered by which is a subset of which."),
        deferred("AC is in the row of pairs, between its subset A and its superset ACD."),
        (deferred("itemset lattice"),),
    ),
    Term(
        deferred("negative border"),
        deferred("The infrequent itemsets whose smaller subsets are all frequent."),
        deferred("AE is in the negative border, because it is infrequent while A and E are frequent."),
    ),
    Term(
        deferred("threshold"),
        deferred("A limit that you choose: the minimum support or the minimum confidence."),
        deferred("The A–E example begins with both thresholds at 50%."),
    ),
    Term(
        deferred("PCY"),
        deferred("Apriori with one more test: a pair is counted only if its bucket is frequent."),
        deferred("It counts four pairs, where Apriori counts six."),
        (deferred("DHP"), deferred("hash-based technique")),
    ),
    Term(
        deferred("bucket"),
        deferred("A counter that all pairs with the same hash value share."),
        deferred("With (10*x + y) % 7, AC and CD share bucket 6."),
    ),
    Term(
        deferred("filtered"),
        deferred("A pair is filtered out if its bucket is infrequent. It is not counted."),
        deferred("AB is filtered out, because its bucket has a count of 1."),
    ),
    Term(
        deferred("Eclat"),
        deferred("A method that reads the baskets once, and then counts by intersecting lists of baskets."),
        deferred("It counts BC from the lists of B and C."),
    ),
    Term(
        deferred("tid-list"),
        deferred("The ids of the baskets that contain an itemset. Its length is the itemset's count."),
        deferred("The list of A is 1, 3."),
        (deferred("TID set"), deferred("tidset")),
    ),
    Term(
        deferred("vertical format"),
        deferred("Data that lists the baskets of each item, and not the items of each basket."),
        deferred("A is in baskets 1 and 3, and B is in 2, 3 and 4."),
    ),
    Term(
        deferred("intersection"),
        deferred("The members that two lists have in common."),
        deferred("The lists 2, 3, 4 and 1, 2, 3 have the intersection 2, 3."),
    ),
    Term(
        deferred("contingency table"),
        deferred("The four counts of a rule: both sides, the left only, the right only, and neither."),
        deferred("For A → C they are 2, 0, 1 and 1."),
        (deferred("2×2 table"),),
    ),
    Term(
        deferred("chi-square"),
        deferred("How far a contingency table is from the counts that independent sides would give."),
        deferred("For A → C it is 1.333."),
        (deferred("χ²"),),
    ),
    Term(
        deferred("null transaction"),
        deferred("A basket that holds neither side of a rule."),
        deferred("For A → C, basket 4 is the only one."),
    ),
    Term(
        deferred("null-invariant"),
        deferred("A measure is null-invariant if null transactions do not change it."),
        deferred("Without basket 4, A → C keeps its cosine, but its lift falls to 1."),
    ),
    Term(
        deferred("cosine"),
        deferred("The count of both sides, divided by the square root of the product of their own counts."),
        deferred("For A → C it is 2/√(2 × 3) = 0.816."),
        (deferred("IS measure"),),
    ),
    Term(
        deferred("all-confidence"),
        deferred("The lower of the confidences of X → Y and Y → X."),
        deferred("For A → C it is 2/3."),
    ),
    Term(
        deferred("max-confidence"),
        deferred("The higher of the confidences of X → Y and Y → X."),
        deferred("For A → C it is 2/2."),
    ),
    Term(
        deferred("imbalance ratio"),
        deferred("The difference of the two sides' counts, divided by the number of baskets with either side."),
        deferred("For A → C it is 1/3."),
        (deferred("IR"),),
    ),
    Term(
        deferred("hash tree"),
        deferred("A tree that puts candidates in groups, so that a basket is compared with only some of them."),
        deferred("The basket BE is compared with BC and BE, and not with the other four pairs."),
    ),
    Term(
        deferred("hash function"),
        deferred("A formula that turns an item, or a pair of items, into a small number."),
        deferred("If A to E stand for 1 to 5, then x % 3 gives 1 for A and D, 2 for B and E, and 0 for C."),
    ),
    Term(
        deferred("leaf"),
        deferred("A node of a tree with no node below it. In a hash tree, the leaves hold the candidates."),
        deferred("AB, AC and AE are in one leaf, because they begin with the same item."),
        (deferred("leaves"),),
    ),
    Term(
        deferred("FP-growth"),
        deferred(
            "A method that finds the frequent itemsets in a tree of the baskets, with two scans and no candidates."
        ),
        deferred("It finds the same nine frequent itemsets as Apriori."),
        (deferred("frequent-pattern growth"),),
    ),
    Term(
        deferred("header table"),
        deferred("The frequent items of an FP-tree with their counts, in the order that its paths follow."),
        deferred("B:3, C:3, E:3, A:2."),
    ),
    Term(
        deferred("FP-tree"),
        deferred("A tree in which each basket is a path. Paths that begin with the same items share nodes."),
        deferred("Three baskets begin with B, so they share the node B:3."),
        (deferred("frequent-pattern tree"),),
    ),
    Term(
        deferred("suffix"),
        deferred("In FP-growth, the items that all the itemsets from one conditional tree have."),
        deferred("The suffix E leads to BE, CE and BCE."),
    ),
    Term(
        deferred("node link"),
        deferred("A chain from an item of the header table through all the nodes of that item."),
        deferred("The node link of C joins the nodes C:1 and C:2."),
    ),
    Term(
        deferred("prefix path"),
        deferred("The items between the root of an FP-tree and a node."),
        deferred("The node E:2 has the prefix path B, C."),
    ),
    Term(
        deferred("conditional pattern base"),
        deferred("The prefix paths of all nodes of a suffix, each with the count of its node."),
        deferred("That of E is BC:2 and B:1."),
        (deferred("pattern base"),),
    ),
    Term(
        deferred("conditional FP-tree"),
        deferred("The FP-tree of a conditional pattern base, without the items that are infrequent in that base."),
        deferred("That of E is the single path B:3, C:2."),
        (deferred("conditional tree"),),
    ),
]


# Chinese books differ in these words. A search replaces the first of each pair with the second, in this order.
_SYNONYMS = {
    "可信度": "置信度",
    "信心度": "信賴度",
    "散列": "哈希",
    "最大频繁": "极大频繁",
    "最大頻繁": "極大頻繁",
    "最大项集": "极大项集",
    "最大項目集": "極大項目集",
    "频繁闭": "闭频繁",
    "高頻": "頻繁",
    "项目集": "项集",
    "項目集": "項集",
    "结点": "节点",
}


def look_up(wanted: str) -> list[Term]:
    """The terms that match by a name in any language, with the closest first. An empty text matches all."""
    wanted = _simplified(wanted)
    codes = {ENGLISH, language()} if wanted.isascii() else set(LANGUAGES)  # a catalogue is loaded only if it can help
    exact, partial, related = [], [], []
    for term in TERMS:
        names = [name for code in codes for name in _names(term, code)]
        if wanted in names or wanted.removesuffix("s") in names:
            exact.append(term)
        elif any(wanted in name for name in names):
            partial.append(term)
        elif _mentions(wanted, names) or wanted in _simplified(phrase(term.meaning)):
            related.append(term)
    return (exact + partial) or related


def _mentions(text: str, names: list[str]) -> bool:
    """Whether one of the names begins a word of the text, as "rule" does in "good rules"."""
    return any(re.search(rf"(?<![a-z]){re.escape(name)}", text) for name in names)


def _names(term: Term, code: str) -> list[str]:
    """A translation may add the English in brackets, as in 负边界（negative border）."""
    with in_language(code):
        return [_simplified(phrase(name).partition("（")[0]) for name in (term.name, *term.other_names)]


def _simplified(text: str) -> str:
    """In one spelling. Spaces and hyphens mean nothing beside a Chinese character."""
    text = re.sub(r"(?<=[^ -~]) | (?=[^ -~])", "", spelling_key(narrow(text).replace("-", " ")))
    for synonym, word in _SYNONYMS.items():
        text = text.replace(synonym, word)
    return text


def entries(terms: list[Term]) -> list[Block]:
    blocks: list[Block] = []
    for term in terms:
        said = [
            say("<accent>{term}:</accent> {meaning}", term=say(term.name), meaning=say(term.meaning)),
            say("<dim>Example:</dim> {example}", example=say(term.example)),
        ]
        if term.other_names:
            names = with_commas([phrase(name) for name in term.other_names])
            said.append(say("<dim>Other names:</dim> {names}.", names=names))
        blocks.append(paragraph(in_turn(*said)))
    return blocks


def about_the_examples() -> Line:
    return say("Examples use the baskets ACD, BCE, ABCE and BE. The minimum count is 2.")
