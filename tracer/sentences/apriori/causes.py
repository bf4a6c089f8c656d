"""The links of a chain of causes."""

from tracer.base.language import deferred, in_turn, phrase, say
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line
from tracer.data.settings import Settings
from tracer.record.apriori.candidates import Candidate, Fate
from tracer.record.apriori.causes import Outcome
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.apriori import itemsets
from tracer.sentences.apriori.itemsets import LOOKS, named
from tracer.sentences.condensed import standing_explained
from tracer.sentences.words import n_baskets

COUNTED = {
    Fate.FREQUENT: deferred("{set} is <good>frequent</good>: it is in {baskets}, and the minimum count is {minimum}."),
    Fate.TOO_RARE: deferred(
        "{set} is <warn>infrequent</warn>: it is in {baskets}, and the minimum count is {minimum}."
    ),
}
RANKED = {
    Fate.FREQUENT: deferred(
        "{set} is <good>kept</good> by top {top}: it is in {baskets}, and it has rank {rank} in level {k}."
    ),
    Fate.CUT: deferred(
        "{set} was <warn>cut</warn> by top {top}: it is in {baskets}, and it has rank {rank} in level {k}."
    ),
}


def fate(trace: AprioriTrace, found: Outcome) -> Line:
    """The itemset's fate, and its nearest cause."""
    mark, colour, _ = LOOKS[found.fate]
    name = Span(trace.notation.itemset(found.itemset), "strong")
    if found.candidate and found.candidate.count is not None:
        return line(Span(f"{mark} ", colour), _counted(trace, name, found.candidate))
    return line(Span(f"{mark} ", colour), _uncounted(trace, name, found))


def _counted(trace: AprioriTrace, name: Span, found: Candidate) -> Line:
    k, baskets = len(found.itemset), n_baskets(found.count or 0)
    if not found.rank:
        return say(COUNTED[found.fate], set=name, baskets=baskets, minimum=trace.min_count)
    said = say(RANKED[found.fate], set=name, top=trace.settings.top_k or 0, baskets=baskets, rank=found.rank, k=k)
    if found.count == trace.level(k).tie:
        return in_turn(said, say("Itemsets with the same count are ranked by item order."))
    return said


def _uncounted(trace: AprioriTrace, name: Span, found: Outcome) -> Line:
    k = len(found.itemset)
    match found.fate:
        case Fate.PRUNED:
            return say(
                "{set} was <bad>pruned</bad> before it was counted, because its subset {missing} is not in L{k}.",
                "{set} was <bad>pruned</bad> before it was counted, because its subsets {missing} are not in L{k}.",
                n=len(found.blocked_by),
                set=name,
                missing=named(trace, found.blocked_by),
                k=k - 1,
            )
        case Fate.FILTERED if found.candidate and found.candidate.bucket:
            return say(
                "{set} was <bad>filtered</bad> out before it was counted: its bucket {bucket} has a count of {count}, "
                "and the minimum count is {minimum}.",
                set=name,
                bucket=str(found.candidate.bucket.number),
                count=found.candidate.bucket.total,
                minimum=trace.min_count,
            )
        case Fate.BEYOND_MAX_SIZE:
            return say(
                "{set} is <dim>beyond the maximum size</dim>: it has {k} items, and {max_size_option} is {size}.",
                set=name,
                k=k,
                size=str(trace.settings.max_size),
                max_size_option=Settings.named("max_size"),
            )
        case Fate.NOT_REACHED:
            return say("{set} was <dim>not reached</dim>: the run stopped at a limit before level {k}.", set=name, k=k)
    return _never_generated(trace, name, found.blocked_by)


def _never_generated(trace: AprioriTrace, name: Span, missing: tuple[Itemset, ...]) -> Line:
    n, names, k = len(missing), named(trace, missing), len(missing[0])
    if trace.settings.join == "prefix":
        return say(
            "{set} was <dim>never generated</dim>, because its join needs {missing}, which is not in L{k}.",
            "{set} was <dim>never generated</dim>, because its join needs {missing}, which are not in L{k}.",
            n=n,
            set=name,
            missing=names,
            k=k,
        )
    if k > 1:
        return say(
            "{set} was <dim>never generated</dim>. It can be made only by extending {missing}, which is not in L{k}.",
            "{set} was <dim>never generated</dim>. It can be made only by extending one of {missing}, which are not "
            "in L{k}.",
            n=n,
            set=name,
            missing=names,
            k=k,
        )
    if trace.settings.top_k:
        return say(
            "{set} was <dim>never generated</dim>. The join uses only kept items, and {missing} is not in L1.",
            "{set} was <dim>never generated</dim>. The join uses only kept items, and {missing} are not in L1.",
            n=n,
            set=name,
            missing=names,
        )
    return say(
        "{set} was <dim>never generated</dim>. The join uses only frequent items, and {missing} is not in L1.",
        "{set} was <dim>never generated</dim>. The join uses only frequent items, and {missing} are not in L1.",
        n=n,
        set=name,
        missing=names,
    )


def history(trace: AprioriTrace, candidate: Candidate) -> list[tuple[str, int | None]]:
    """How a counted candidate got that far: sentences, each with the step that shows it."""
    said: list[tuple[str, int | None]] = []
    if candidate.joined_at:
        parents = itemsets.parents(trace, itemsets.first_join(trace, candidate.itemset))
        said.append((phrase("It was joined from {parents}.", parents=parents), candidate.joined_at))
    if candidate.bucket:
        number, total = candidate.bucket
        passed = phrase(
            "Its bucket {bucket} is frequent, with a count of {count}, so it was counted.",
            bucket=str(number),
            count=total,
        )
        said.append((passed, candidate.checked_at))
    elif candidate.checked_at:
        passed = phrase("All its subsets of size {k} are in L{k}, so it was counted.", k=len(candidate.itemset) - 1)
        said.append((passed, candidate.checked_at))
    if standing := standing_explained(trace.standing_of(candidate)):
        said.append((standing, None))
    return said


def true_count(trace: AprioriTrace, itemset: Itemset) -> str:
    return phrase(
        "The run did not count {set}. It is in {baskets}.",
        set=trace.notation.itemset(itemset),
        baskets=n_baskets(len(trace.baskets.holders(itemset))),
    )
