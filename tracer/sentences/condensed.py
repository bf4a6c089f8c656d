"""The closed and the maximal itemsets, and the negative border."""

from collections.abc import Sequence

from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import Deferred, deferred, phrase
from tracer.base.numerals import with_commas
from tracer.data.settings import Settings
from tracer.record.condensed import Standing
from tracer.record.result import Gap, Result
from tracer.record.trace import MethodTrace
from tracer.sentences.words import some

MOST_LISTED = 12  # itemsets of one kind
WORDS: dict[Standing, Deferred] = {
    "closed": deferred("closed"),
    "maximal": deferred("maximal"),
    "border": deferred("negative border"),
}
LISTS: dict[Standing, Deferred] = {
    "closed": deferred(
        "A frequent itemset is closed if no superset (a larger itemset that contains it) has the same count. Closed: "
        "{sets}."
    ),
    "maximal": deferred("A frequent itemset is maximal if no larger superset is frequent. Maximal: {sets}."),
    "border": deferred(
        "An infrequent itemset is on the negative border if all its smaller subsets are frequent. Negative border: "
        "{sets}."
    ),
}
UNKNOWN: dict[Gap, Deferred] = {
    "step_limit": deferred(
        "The closed and maximal itemsets and the negative border are not known: the run stopped at a limit, "
        "and larger itemsets may be frequent."
    ),
    "top_k": deferred(
        "The closed and maximal itemsets and the negative border are not known: top {top} cut itemsets that meet the "
        "minimum support."
    ),
    "max_size": deferred(
        "The closed and maximal itemsets and the negative border are not known: the run stopped at {size}, "
        "and larger itemsets may be frequent."
    ),
}


def condensed(trace: MethodTrace) -> list[str]:
    """The closed and the maximal itemsets and the negative border, or why they are not known."""
    if trace.gap:
        return [why_unknown(trace)]
    said = []
    for standing, message in LISTS.items():
        try:
            found = trace.condensed(standing)
        except LimitReached as error:
            said.append(str(error))
            continue
        names = some(trace.notation.itemsets(itemset for itemset, _ in found[:MOST_LISTED]), len(found), MOST_LISTED)
        said.append(phrase(message, sets=names or phrase("none")))
    return said


def standing_words(standings: Sequence[Standing]) -> str:
    return with_commas([phrase(WORDS[standing]) for standing in standings])


def standing_explained(standings: Sequence[Standing]) -> str:
    """What one itemset is, and what that means. Empty if it is none of the three."""
    if "maximal" in standings:  # every maximal itemset is closed
        return phrase(
            "It is closed, because no larger superset has the same count. It is also maximal, because none is frequent."
        )
    if "closed" in standings:
        return phrase("It is closed, because no larger superset has the same count.")
    if "border" in standings:
        return phrase(
            "It is on the negative border, because it is infrequent and has no smaller subset that is infrequent."
        )
    return ""


def why_unknown(result: Result) -> str:
    """Why the closed and maximal itemsets are not known. Empty if they are."""
    if not result.gap:
        return ""
    size = Settings.named("max_size", len(result.tables))
    return phrase(UNKNOWN[result.gap], top=str(result.settings.top_k), size=size)


def require_known(result: Result) -> None:
    if result.gap:
        raise TracerError(why_unknown(result))
