"""The subset lattice as far as the replay has got: all of it for a few items, else the part around one itemset."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import numpy as np

from tracer.candidates import Fate, subsets_of
from tracer.causes import outcome
from tracer.document import Block, Line, Span, Style, line, paragraph, separated
from tracer.names import Itemset
from tracer.notation import label
from tracer.numerals import percent
from tracer.sentences import causes, itemsets
from tracer.sentences.itemsets import LOOKS
from tracer.trace import Trace
from tracer.typeset import GLUE

WHOLE_UP_TO = 6  # items
MOST_SUPERSETS = 12
SIGNS = {"closed": "◇", "maximal": "◆", "border": "○"}
NAMES = {"closed": "closed", "maximal": "maximal and closed", "border": "negative border"}
WAITING = "▸"  # a candidate whose fate is still to come


@dataclass(frozen=True)
class Node:
    itemset: Itemset
    text: Line
    is_ruled_out: bool  # by the selected itemset


@dataclass(frozen=True)
class Lattice:
    title: str
    layers: list[tuple[str, list[Node]]]
    note: str
    explanation: list[Block]


def is_whole(trace: Trace) -> bool:
    return len(trace.baskets.items) <= WHOLE_UP_TO


def lattice(trace: Trace, step: int, centre: Itemset, selected: Itemset) -> Lattice:
    items, chosen = trace.baskets.items, outcome(trace, selected)
    rules_out = chosen.step <= step and chosen.fate in (Fate.TOO_RARE, Fate.CUT, Fate.PRUNED, Fate.NEVER_GENERATED)
    if is_whole(trace):
        title, layers = "Lattice", {f"k={k}": list(combinations(items, k)) for k in range(1, len(items) + 1)}
    else:
        title = f"Around {trace.notation.itemset(centre)}"
        layers = {"Subsets": subsets_of(centre) * (len(centre) > 1), "Itself": [centre]}
        layers["Supersets"] = _supersets(trace, centre)
    nodes = [
        (name, [Node(each, _text(trace, step, each), rules_out and set(selected) < set(each)) for each in layer])
        for name, layer in layers.items()
        if layer
    ]
    said = line(f"{trace.notation.itemset(selected)} is not decided yet.")
    if chosen.step <= step:
        said = causes.fate(trace, chosen)
    if chosen.candidate and _levels_are_done(trace, step) and (standing := causes.standing(trace, chosen.candidate)):
        said = line(said, " ", standing)
    if rules_out and len(selected) < len(items):
        said = line(said, " That rules out its supersets, which are shaded.")
    return Lattice(title, nodes, _never_counted(trace, step), [paragraph(said), *_legend(trace, step)])


def _levels_are_done(trace: Trace, step: int) -> bool:
    return not trace.levels or step >= trace.levels[-1].summary.step


def _supersets(trace: Trace, itemset: Itemset) -> list[Itemset]:
    """Those with one more item that are in the most baskets."""
    baskets, holds = trace.baskets, np.zeros(len(trace.baskets), bool)
    holds[baskets.holders(itemset)] = True
    together = np.bincount(baskets.contents[holds[baskets.owners]], minlength=len(baskets.items))
    best = baskets.itemset(np.argsort(-together, kind="stable")[: MOST_SUPERSETS + len(itemset)].tolist())
    return [baskets.ordered((*itemset, item)) for item in baskets.ordered(best) if item not in itemset]


def _name(trace: Trace, itemset: Itemset) -> str:
    """Twenty long names do not fit on a line, so the whole lattice numbers its items."""
    if is_whole(trace) and not trace.notation.letters:
        return "".join(str(trace.baskets.number[item] + 1) for item in itemset)
    return trace.notation.itemset(itemset)


def _text(trace: Trace, step: int, itemset: Itemset) -> Line:
    found, name = outcome(trace, itemset), _name(trace, itemset)
    if found.step > step:
        is_made = found.candidate is not None and (found.candidate.joined_at or 0) <= step
        return line(Span(WAITING, "accent"), name, " ") if is_made else line(" ", Span(name, "dim"), " ")
    mark, colour, style = LOOKS[found.fate]
    kinds = trace.condensed.kinds(found.candidate) if found.candidate and _levels_are_done(trace, step) else []
    return line(Span(mark, colour), Span(name, style), Span(SIGNS[kinds[-1]] if kinds else " ", "accent"))


def _legend(trace: Trace, step: int) -> list[Block]:
    def entries(*pairs: tuple[str, Style, str]) -> Block:
        parts = (line(Span(sign, style), f" {word}".replace(" ", GLUE)) for sign, style, word in pairs)
        return paragraph(separated(parts, "  "))

    fates = [Fate.FREQUENT, Fate.TOO_RARE, *[Fate.CUT] * bool(trace.settings.top_k), Fate.PRUNED, Fate.NEVER_GENERATED]
    fates += [Fate.BEYOND_MAX_SIZE] * bool(trace.settings.max_size) + [Fate.NOT_REACHED] * (trace.reason == "too_large")
    blocks = [entries((WAITING, "accent", "candidate"), *((*LOOKS[f][:2], itemsets.word(trace, f)) for f in fates))]
    if trace.condensed.unknown:
        blocks.append(paragraph(Span(trace.condensed.unknown, "dim")))
    else:
        later = "(after the last level)" * (not _levels_are_done(trace, step))
        blocks.append(entries(*((SIGNS[kind], "accent", name) for kind, name in NAMES.items()), ("", "dim", later)))
    if is_whole(trace) and not trace.notation.letters:
        blocks.append(entries(*((f"{n}", "strong", label(item)) for n, item in enumerate(trace.baskets.items, 1))))
    return blocks


def _never_counted(trace: Trace, step: int) -> str:
    counted = sum(
        len(range(level.steps["count"].start, min(level.steps["count"].stop, step + 1))) for level in trace.levels
    )
    items = len(trace.baskets.items)
    total = f"{2**items - 1:,}" if items <= 30 else f"(2^{items} − 1)"
    if not _levels_are_done(trace, step):
        return f"{counted:,} of {total} itemsets counted so far"
    share = 1 - Fraction(counted, 2 ** min(items, 100) - 1)
    never = "over 99.99%" if share > Fraction(9999, 10000) else percent(share)
    return f"{counted:,} of {total} itemsets counted; {never} never were"
