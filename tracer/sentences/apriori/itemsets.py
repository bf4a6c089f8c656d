"""What happens to an itemset: its join, its prune, its count and its rank."""

from collections.abc import Sequence
from fractions import Fraction

from tracer.base.language import Deferred, deferred, phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import listed, percent
from tracer.base.text import Line, Span, Style, line
from tracer.record.apriori.candidates import Candidate, Fate
from tracer.record.apriori.events import Join, Summary
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.result import Result
from tracer.sentences.setup import frequent
from tracer.sentences.words import MOST_NAMED, basket_id, frequent_or_kept, n_baskets, n_candidates, some

# Each fate's mark, the colour of that mark, and the style of the itemset's name. No fate depends on colour alone.
LOOKS: dict[Fate, tuple[str, Style, Style]] = {
    Fate.FREQUENT: ("✓", "good", "strong"),
    Fate.TOO_RARE: ("↓", "warn", "struck-warn"),
    Fate.CUT: ("✂", "warn", "struck-warn"),
    Fate.PRUNED: ("✗", "bad", "struck"),
    Fate.FILTERED: ("⊔", "bad", "struck"),
    Fate.NEVER_GENERATED: ("·", "dim", "dim"),
    Fate.BEYOND_MAX_SIZE: ("»", "dim", "dim"),
    Fate.NOT_REACHED: ("?", "dim", "dim"),
}
DUPLICATE_MARK = "="

FATE_WORDS: dict[Fate, Deferred] = {
    Fate.FREQUENT: deferred("frequent"),
    Fate.TOO_RARE: deferred("infrequent"),
    Fate.CUT: deferred("cut"),
    Fate.PRUNED: deferred("pruned"),
    Fate.FILTERED: deferred("filtered"),
    Fate.NEVER_GENERATED: deferred("never generated"),
    Fate.BEYOND_MAX_SIZE: deferred("beyond the maximum size"),
    Fate.NOT_REACHED: deferred("not reached"),
}
REMOVED = {
    Fate.PRUNED: deferred("Pruning removed {pruned} of {total}."),
    Fate.FILTERED: deferred("The buckets filtered out {pruned} of {total}."),
}
# The keys are the fate of a ranked candidate, and whether item order decided that fate in a tie.
RANK_VERDICTS = {
    (Fate.FREQUENT, False): deferred("kept: rank {rank}"),
    (Fate.FREQUENT, True): deferred("kept: rank {rank}, tied"),
    (Fate.CUT, False): deferred("cut: rank {rank}"),
    (Fate.CUT, True): deferred("cut: rank {rank}, tied"),
}


def fate_word(fate: Fate) -> str:
    return phrase(FATE_WORDS[fate])


def word(trace: AprioriTrace, fate: Fate) -> str:
    """The fate's word in this run: under top K, a set that stays is called kept."""
    return frequent(trace) if fate == Fate.FREQUENT else fate_word(fate)


def marked(trace: AprioriTrace, itemset: Itemset, fate: Fate) -> Line:
    mark, colour, style = LOOKS[fate]
    return line(Span(mark + " ", colour), Span(trace.notation.itemset(itemset), style))


def named(trace: AprioriTrace, itemsets: Sequence[Itemset]) -> str:
    return some(trace.notation.itemsets(itemsets[:MOST_NAMED]), len(itemsets))


def verdict(trace: AprioriTrace, candidate: Candidate) -> Span:
    """A candidate's fate in a few words, with its reason."""
    k = len(candidate.itemset)
    if candidate.fate == Fate.PRUNED:
        text = phrase(
            "pruned: {missing} is not in L{k}",
            "pruned: {missing} are not in L{k}",
            n=len(candidate.missing),
            missing=named(trace, candidate.missing),
            k=k - 1,
        )
    elif candidate.bucket and candidate.fate == Fate.FILTERED:
        number, total = candidate.bucket
        text = phrase("filtered: bucket {bucket} has count {count}", bucket=str(number), count=total)
    elif candidate.fate == Fate.TOO_RARE:
        text = phrase("infrequent (< {minimum})", minimum=trace.min_count)
    elif candidate.rank:
        text = phrase(RANK_VERDICTS[candidate.fate, candidate.count == trace.level(k).tie], rank=candidate.rank)
    else:
        text = word(trace, candidate.fate)
    return Span(text, LOOKS[candidate.fate][1])


def parents(trace: AprioriTrace, join: Join) -> str:
    return " + ".join(trace.notation.itemsets([join.left, join.right]))


def joined(trace: AprioriTrace, join: Join) -> str:
    name, left, right = trace.notation.itemsets([join.itemset, join.left, join.right])
    if join.duplicate:
        first = first_join(trace, join.itemset)
        return phrase(
            "{set} was already made at step {step}, from {parents}. This duplicate is removed.",
            set=name,
            step=first.step,
            parents=parents(trace, first),
        )
    if join.k == 2:
        return phrase(
            "{left} and {right} are both in L1, so they are joined into the candidate {set}.",
            left=left,
            right=right,
            set=name,
        )
    if trace.settings.join == "extend":
        message = frequent_or_kept(
            trace,
            deferred("{left} is in L{k} and does not contain the frequent item {right}, so {set} is a candidate."),
            deferred("{left} is in L{k} and does not contain the kept item {right}, so {set} is a candidate."),
        )
        return phrase(message, left=left, k=join.k - 1, right=right, set=name)
    return phrase(
        "Both itemsets start with the prefix {prefix} and differ only in their last item, so they are joined into the "
        "candidate {set}.",
        prefix=trace.notation.itemset(join.left[:-1]),
        set=name,
    )


def first_join(trace: AprioriTrace, itemset: Itemset) -> Join:
    level = trace.level(len(itemset))
    first = trace.at(level.candidates[level.place(itemset) or 0].joined_at or 0)
    assert isinstance(first, Join)
    return first


def held_by(trace: AprioriTrace, itemset: Itemset, holders: Sequence[int]) -> str:
    name, count = trace.notation.itemset(itemset), len(holders)
    if not 0 < count <= MOST_NAMED:
        return phrase("{set} is in {baskets}.", set=name, baskets=n_baskets(count))
    ids = listed([basket_id(trace, basket) for basket in holders])
    return phrase("{set} is in basket {ids}.", "{set} is in baskets {ids}.", n=count, set=name, ids=ids)


def support(trace: AprioriTrace, count: int) -> str:
    """`2/4 = 50%`."""
    size = len(trace.baskets)
    threshold = trace.support if isinstance(trace.support, Fraction) else Fraction(trace.min_count, size)
    return f"{count}/{size} = {percent(Fraction(count, size), threshold)}"


def counted(trace: Result, count: int) -> str:
    if count < trace.min_count:
        message = deferred("Its count of {count} is below the minimum of {minimum}, so it is infrequent.")
    elif trace.settings.top_k:
        message = deferred("Its count of {count} reaches the minimum of {minimum}, so it will be ranked.")
    else:
        message = deferred("Its count of {count} reaches the minimum of {minimum}, so it is frequent.")
    return phrase(message, count=count, minimum=trace.min_count)


def ranked(trace: AprioriTrace, itemset: Itemset, count: int, rank: int) -> str:
    top_k, k, name = trace.settings.top_k or 0, len(itemset), trace.notation.itemset(itemset)
    said = [
        phrase(
            "{set} is in {baskets}, and it has rank {rank} in level {k}.",
            set=name,
            baskets=n_baskets(count),
            rank=rank,
            k=k,
        )
    ]
    if rank <= top_k:
        said.append(phrase("A level keeps only its top {top} by count, so this itemset is kept.", top=top_k))
    else:
        said.append(phrase("A level keeps only its top {top} by count, so this itemset is cut (removed).", top=top_k))
    if count == trace.level(k).tie:
        said.append(
            phrase("Several itemsets have the count {count}, so item order decides which are kept.", count=count)
        )
    return phrases(*said)


def by_fate(trace: AprioriTrace, level: Summary) -> dict[Fate, int]:
    return dict.fromkeys(trace.removed_as, 0) | {
        trace.level(level.k).removed_as: level.pruned,
        Fate.TOO_RARE: level.too_rare,
        Fate.CUT: level.cut,
        Fate.FREQUENT: level.frequent,
    }


def funnel(trace: AprioriTrace, level: Summary) -> str:
    """What became of a level's candidates, with a sentence for each number."""
    said = []
    if level.duplicates:
        said.append(
            phrase(
                "{n} of the {joins} joins made a duplicate.",
                "{n} of the {joins} joins made duplicates.",
                n=level.duplicates,
                joins=level.duplicates + level.joined,
            )
        )
    if level.pruned:
        removed = REMOVED[trace.level(level.k).removed_as]
        said.append(phrase(removed, pruned=level.pruned, total=n_candidates(level.joined)))
    said.append(_how_counted(trace, level))
    if level.too_rare:
        said.append(phrase("{n} candidate is infrequent.", "{n} candidates are infrequent.", n=level.too_rare))
    if level.cut:
        said.append(phrase("{n} candidate is cut.", "{n} candidates are cut.", n=level.cut))
    if level.frequent and trace.settings.top_k:
        said.append(phrase("{n} candidate is kept.", "{n} candidates are kept.", n=level.frequent))
    elif level.frequent:
        said.append(phrase("{n} candidate is frequent.", "{n} candidates are frequent.", n=level.frequent))
    return phrases(*said)


def _how_counted(trace: AprioriTrace, level: Summary) -> str:
    reads_baskets = trace.level(level.k).reads_baskets
    if not level.counted and reads_baskets:
        return phrase("No candidate was left, so no scan was needed.")
    if not level.counted:
        return phrase("No candidate was left, so no intersection was needed.")
    if reads_baskets:
        return phrase("One scan counted {candidates}.", candidates=n_candidates(level.counted))
    return phrase(
        "{n} candidate was counted by an intersection, with no scan.",
        "{n} candidates were counted by intersections, with no scan.",
        n=level.counted,
    )


def members(trace: AprioriTrace, k: int, most: int = 12) -> str:
    names = trace.notation.itemsets(itemset for itemset, _ in trace.counted(k)[:most])
    if not names:
        return phrase("L{k} is empty.", k=k)
    return phrase("L{k} contains {sets}.", k=k, sets=some(names, trace.level(k).summary.frequent, most))
