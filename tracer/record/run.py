"""From baskets and settings to a trace."""

from dataclasses import replace
from functools import partial

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.progress import Progress, unwatched
from tracer.data.baskets import Baskets
from tracer.data.order import in_order
from tracer.data.settings import Settings
from tracer.record.apriori.run import run_apriori
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.support import Miner, support_for
from tracer.record.trace import MethodTrace


def miner_of(method: str) -> Miner:
    """The other methods are imported when they are first used, so that Apriori starts at once."""
    if method == "apriori":
        return run_apriori
    from tracer.record.apriori.eclat import EclatTrace
    from tracer.record.apriori.hash_tree import HashTreeTrace
    from tracer.record.apriori.pcy import PcyTrace
    from tracer.record.fp_growth.run import run_fp_growth

    miners: dict[str, Miner] = {
        "hash-tree": partial(run_apriori, kind=HashTreeTrace),
        "pcy": partial(run_apriori, kind=PcyTrace),
        "eclat": partial(run_apriori, kind=EclatTrace),
        "fp-growth": run_fp_growth,
    }
    return miners[method]


def mine(baskets: Baskets, settings: Settings, progress: Progress = unwatched) -> MethodTrace:
    """The trace of a run. Past the step limit, it is the trace of the finished levels."""
    if not baskets.items:
        raise TracerError(phrase("There is no item to count. Give at least one basket with an item in it."))
    baskets = in_order(baskets, settings.order)
    run = miner_of(settings.method)
    return run(baskets, settings, support_for(baskets, settings, run_apriori, progress), progress)


def mine_levels(baskets: Baskets, settings: Settings, progress: Progress = unwatched) -> AprioriTrace:
    """For what needs Apriori's levels, whichever method the settings name."""
    return with_levels(mine(baskets, settings, progress), progress)


def with_levels(trace: MethodTrace, progress: Progress = unwatched) -> AprioriTrace:
    """The trace itself if it has Apriori's levels, or else Apriori's run on the same baskets and thresholds."""
    if isinstance(trace, AprioriTrace):
        return trace
    # Questions are solved from this trace, and those on conditional trees must still know their order.
    settings = replace(trace.settings.changed({"method": "apriori"}), resort=trace.settings.resort)
    return run_apriori(trace.baskets, settings, trace.support, progress)
