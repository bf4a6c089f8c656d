"""The parts of a trace that a timeline shows."""

from tracer.trace import Trace


def chapters(trace: Trace) -> dict[str, range]:
    """The steps of each level, and of the rules or the end. Together they cover the trace."""
    parts, first = {}, 1
    for level in trace.levels:
        parts[f"Level {level.k}"] = range(first, level.summary.step + 1)
        first = level.summary.step + 1
    parts["Rules" if trace.tested else "End"] = range(first, len(trace) + 1)
    return parts
