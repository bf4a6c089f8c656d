"""Running Apriori: from baskets and settings to a trace."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike

import numpy as np

from tracer.baskets import Baskets
from tracer.engine.budget import Budget, Overflow, Progress, unwatched
from tracer.engine.levels import Level, find_levels
from tracer.engine.rules import find_rules
from tracer.errors import TracerError, TraceTooLarge
from tracer.events import Reason
from tracer.names import Item, quoted
from tracer.settings import Settings
from tracer.thresholds import Support, min_count, round_supports
from tracer.trace import Trace

WATCHABLE = 20_000  # steps after level 1


def apriori(
    baskets: Iterable[Iterable[Item]], min_support: object = None, min_confidence: object = None, **options: object
) -> Trace:
    """Traces Apriori on the baskets. The options are the fields of `tracer.settings.Settings`.

    Raises `TracerError` for bad input, and its subclass `TraceTooLarge` past `max_steps`.
    """
    settings = Settings().changed({"min_support": min_support, "min_confidence": min_confidence, **options})
    return whole(mine(_as_baskets(baskets), settings))


def mine(baskets: Baskets, settings: Settings, progress: Progress = unwatched) -> Trace:
    """The trace, or past the step limit, the trace of the finished levels."""
    if not baskets.items:
        raise TracerError("There is no item to count: give at least one basket with an item in it.")
    support = settings.min_support or (1 if settings.top_k else choose_support(baskets, progress))
    budget = Budget(settings.max_steps - 2, progress)  # the start and the end are steps too
    levels: list[Level] = []
    reason: Reason = "too_large"
    try:
        for level in find_levels(baskets, settings, min_count(support, len(baskets)), budget):
            levels.append(level)
        reason = "too_many_rules"
        largest = next((level.frequent for level in reversed(levels) if len(level.frequent)), None)
        splits = find_rules(largest, settings, budget) if largest else []
    except Overflow as overflow:
        return Trace(baskets, settings, support, levels, [], reason, overflow.steps)
    last = levels[-1].frequent
    reason = "none_frequent" if not len(last) else "max_size" if last.k == settings.max_size else "nothing_to_join"
    return Trace(baskets, settings, support, levels, splits, reason)


def whole(trace: Trace) -> Trace:
    """Refuses a trace that stopped at its step limit."""
    if trace.overflow:
        from tracer.sentences.ending import why_stopped

        raise TraceTooLarge(why_stopped(trace), trace)
    return trace


def choose_support(baskets: Baskets, progress: Progress) -> Support:
    """The highest round support that gives a few pairs and a rule, unless the trace gets too long to watch first."""
    ladder = round_supports(len(baskets))
    trial = Settings(max_steps=len(baskets.items) + WATCHABLE)
    with_pairs: Support | None = None
    higher: Support = len(baskets)
    for rung, (count, support) in enumerate(ladder.items()):
        if count == 1 and with_pairs:
            break  # what one basket holds is no pattern
        progress("Choosing a minimum support", rung / len(ladder))
        trace = mine(baskets, replace(trial, min_support=support))
        if trace.overflow and with_pairs:
            break
        is_long = bool(trace.overflow)
        if len(trace.levels) < 2 and is_long:
            trace = mine(baskets, Settings(support, max_size=2, rules="none"), progress)
            if trace.overflow:
                return higher
        pairs = trace.level(2).summary.frequent if len(trace.levels) > 1 else 0
        if pairs and (is_long or (pairs >= 3 and trace.tested.kept_count)):
            return support
        with_pairs, higher = support if pairs else None, support
    return with_pairs or min(2, len(baskets))


def _as_baskets(baskets: Iterable[Iterable[Item]]) -> Baskets:
    if isinstance(baskets, Baskets):
        return baskets
    if hasattr(baskets, "columns"):
        from tracer.reading import read_baskets

        return read_baskets(baskets)
    if isinstance(baskets, np.ndarray) and baskets.ndim == 2 and baskets.dtype.kind in "biuf":
        is_one_hot = baskets.dtype == bool or (baskets.shape[1] > 2 and np.isin(baskets, (0, 1)).all())
        return Baskets.of(map(np.flatnonzero, baskets) if is_one_hot else baskets)
    if isinstance(baskets, str | bytes | PathLike) or not isinstance(baskets, Iterable):
        raise TracerError(f"{quoted(baskets)} is no list of baskets. To read a file, pass read_baskets(path).")
    return Baskets.of(baskets.values(), list(baskets)) if isinstance(baskets, Mapping) else Baskets.of(baskets)
