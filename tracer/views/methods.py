"""The one place that knows which story belongs to which method's trace."""

from collections.abc import Callable
from typing import Any

from tracer.base.errors import LimitReached
from tracer.base.progress import Progress
from tracer.document.blocks import Block
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.run import mine, with_levels
from tracer.record.trace import MethodTrace
from tracer.views.apriori.story import AprioriStory
from tracer.views.story import Story


def story_of(trace: MethodTrace) -> Story:
    """The other methods are imported when they are first used, so that Apriori starts at once."""
    if type(trace) is AprioriTrace:
        return AprioriStory(trace)
    from tracer.record.apriori.eclat import EclatTrace
    from tracer.record.apriori.hash_tree import HashTreeTrace
    from tracer.record.apriori.pcy import PcyTrace
    from tracer.record.fp_growth.trace import FPGrowthTrace
    from tracer.views.apriori.eclat import EclatStory
    from tracer.views.apriori.hash_tree import HashTreeStory
    from tracer.views.apriori.pcy import PcyStory
    from tracer.views.fp_growth.story import FPGrowthStory

    stories: dict[type[MethodTrace], Callable[[Any], Story]] = {
        HashTreeTrace: HashTreeStory,
        PcyTrace: PcyStory,
        EclatTrace: EclatStory,
        FPGrowthTrace: FPGrowthStory,
    }
    return stories[type(trace)](trace)


def require_complete(trace: MethodTrace) -> None:
    """Refuses a trace that stopped at its step limit."""
    if trace.overflow:
        raise LimitReached(story_of(trace).why_stopped())


def ways_to_candidates(trace: MethodTrace, progress: Progress) -> list[Block]:
    """Brute force and Apriori's two joins, on the trace's baskets."""
    from tracer.views.apriori.joins import side_by_side

    settings = trace.settings.changed({"method": "apriori", "min_support": trace.min_count, "rules": "none"})
    plain = trace if trace.settings.method == "apriori" else mine(trace.baskets, settings, progress)
    return side_by_side(with_levels(plain), progress)
