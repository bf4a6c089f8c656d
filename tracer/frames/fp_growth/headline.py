"""A step of FP-growth in a few characters, for a projector."""

from tracer.base.language import deferred, say
from tracer.base.text import Line, Span, line
from tracer.frames.rules import rule_headlines
from tracer.record.events import Rule
from tracer.record.fp_growth import events
from tracer.record.fp_growth.trace import FPGrowthTrace

WORDS = {
    "start": deferred("FP-GROWTH"),
    "suffix": deferred("SUFFIX"),
    "prefix_path": deferred("PATH"),
    "pattern_base": deferred("PATTERN BASE"),
    "order": deferred("ORDER"),
    "rewrite": deferred("REWRITE"),
    "insert": deferred("INSERT"),
    "tree": deferred("TREE"),
    "combinations": deferred("SINGLE PATH"),
    "stop": deferred("RULES"),
    "end": deferred("END"),
}


def growth_headlines(trace: FPGrowthTrace, step: int) -> list[Line]:
    """The fullest first. The later ones leave out names, for where those are too long."""
    event, compact = trace.at(step), trace.notation.compact
    match event:
        case Rule():
            return rule_headlines(trace, event)
        case events.ItemTotal():
            mark = Span(" ✓", "good") if event.kept else Span(" ↓", "warn")
            verdict = line(f"{event.count}{'≥' if event.kept else '<'}{trace.min_count}", mark)
            return [line(Span(compact(event.itemset), "accent"), "  ", verdict), verdict]
        case events.PrefixPath() | events.InsertPath() if event.items:
            name = f"{compact(event.items)}:{event.count}"
        case events.Rewrite() | events.TreeOrder() | events.PrefixPath() | events.InsertPath():
            name = compact(event.items)
        case _:
            name = compact(trace.subject(event))
    word = say(WORDS[event.event])
    return [line(word, "  ", Span(name, "accent")), word] if name else [word]
