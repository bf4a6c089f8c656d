"""The two lists of a frame: what a step builds on, and what it works on. Neither shows what is still to come."""

from collections.abc import Sequence
from functools import partial

from tracer.base.language import deferred, phrase, say
from tracer.base.lazy import Lazy, chained
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line, separated
from tracer.document.blocks import Row, Table, bar, row, rows_of
from tracer.document.panes import Listing
from tracer.frames.apriori.evidence import looked_up
from tracer.frames.parts import current_if
from tracer.frames.rules import rule_listing
from tracer.record.apriori.candidates import Candidate, Fate, TracedLevel
from tracer.record.apriori.events import AprioriEvent, Count, Join, LevelEvent, Prune, Rank, Summary
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import End, Rule, Start, Stop
from tracer.sentences.apriori import itemsets
from tracer.sentences.words import frequent_or_kept

BAR_WIDTH = 8

# The name of each phase of a level, and its name while it is going on.
PHASES = {
    "join": (deferred("join"), deferred("JOIN")),
    "prune": (deferred("prune"), deferred("PRUNE")),
    "insert": (deferred("insert"), deferred("INSERT")),
    "walk": (deferred("walk"), deferred("WALK")),
    "count": (deferred("count"), deferred("COUNT")),
    "hash_pairs": (deferred("hash"), deferred("HASH")),
    "list_basket": (deferred("list"), deferred("LIST")),
    "rank": (deferred("rank"), deferred("RANK")),
}
FILTER_PHASE = deferred("filter"), deferred("FILTER")  # what PCY does to pairs, in place of pruning them


def previous(trace: AprioriTrace, event: AprioriEvent) -> Listing:
    lit = looked_up(trace, event)
    if isinstance(event, Stop | Rule | End):
        return _frequent(trace, trace.levels, lit)
    if isinstance(event, Start) or event.k == 1:
        return Listing(phrase("Level {k}", k=1), Table((), []), empty=phrase("Level 1 starts from the single items."))
    shared = event.k - 2 if isinstance(event, Join) and trace.settings.join == "prefix" else 0
    return _frequent(trace, [trace.level(event.k - 1)], [x for x in lit if len(x) == event.k - 1], shared)


def _frequent(trace: AprioriTrace, levels: list[TracedLevel], lit: Sequence[Itemset], shared: int = 0) -> Listing:
    most = int(trace.tables[levels[0].k - 1].counts.max(initial=0)) if levels else 0

    def make(found: Candidate) -> Row:
        is_lit, count = found.itemset in lit, found.count or 0
        name = with_prefix(trace, found.itemset, shared if is_lit else 0)
        length = bar(count, most, min(most, BAR_WIDTH))
        return row(name, f"{count:,}", length, tone="lit" if is_lit else "plain", step=found.decided_at)

    def place(itemset: Itemset) -> int:
        before = sum(level.summary.frequent for level in levels if level.k < len(itemset))
        return before + (trace.row(itemset) or 0)

    places = sorted(map(place, lit)) or [0]
    if len(levels) == 1:
        title = phrase(frequent_or_kept(trace, deferred("L{k} frequent"), deferred("L{k} kept")), k=levels[0].k)
    else:
        title = phrase(frequent_or_kept(trace, deferred("Frequent"), deferred("Kept")))
    rows = rows_of(chained([level.frequent for level in levels]), make)
    table = Table((), rows, numeric=(1,), optional=(2,))
    return Listing(title, table, focus=places[-1], pinned=places[0], empty=phrase("None."))


def with_prefix(trace: AprioriTrace, itemset: Itemset, shared: int) -> Line:
    """The itemset, with its first `shared` items marked."""
    name = trace.notation.itemset(itemset)
    if not shared:
        return line(name)
    prefix = trace.notation.itemset(itemset[:shared])
    start, stop = (0, len(prefix)) if trace.notation.letters else (1, len(prefix) - 1)  # inside the braces
    return line(name[:start], Span(name[start:stop], "match"), name[stop:])


def current(trace: AprioriTrace, event: AprioriEvent) -> Listing:
    match event:
        case Start():
            waiting = candidate_rows(trace, trace.level(1).candidates, event.step) if trace.levels else []
            return Listing(phrase("C{k} candidates", k=1), Table((), waiting))
        case Stop() | Rule() | End():
            return rule_listing(trace, event)
    return _candidates(trace, event)


def _candidates(trace: AprioriTrace, event: LevelEvent) -> Listing:
    level, step = trace.level(event.k), event.step
    rows: Sequence[Row] = candidate_rows(trace, level.candidates, step)
    focus = (level.place(event.itemset) or 0) if isinstance(event, Prune | Count) else 0
    if isinstance(event, Join):
        focus = step - level.steps["join"].start
        rows = rows_of(Lazy(focus + 1, level.joins), partial(join_row, trace, step))
    elif isinstance(event, Rank | Summary) and (top_k := trace.settings.top_k):
        ranked, kept = level.by_rank, level.summary.frequent
        parts = [candidate_rows(trace, level.among(part), step) for part in (ranked[:kept], ranked[kept:])]
        divider = [row(say("top {top}", top=top_k), tone="divider")] if kept == top_k else []
        rows = chained([parts[0], divider, parts[1]])
        if isinstance(event, Rank):
            focus = event.rank - 1 if event.kept else event.rank  # the divider stands above those that are cut
    return Listing(phrase("C{k} candidates", k=level.k), Table((), rows), focus, note=phases(trace, event.k, step))


def phases(trace: AprioriTrace, k: int, step: int) -> Line:
    left_out = [*(["join", "prune"] if k == 1 else []), *([] if trace.settings.top_k else ["rank"])]
    names = [name for name in trace.level(k).steps if name in PHASES and name not in left_out]

    def span(name: str) -> Span:
        is_filter = name == "prune" and trace.level(k).removed_as == Fate.FILTERED
        idle, active = FILTER_PHASE if is_filter else PHASES[name]
        return Span(phrase(active), "accent") if name == trace.phase_at(step).name else Span(phrase(idle), "dim")

    return separated(map(span, names), Span(" · ", "dim"))


def join_row(trace: AprioriTrace, now: int, join: Join) -> Row:
    name, source = trace.notation.itemset(join.itemset), itemsets.parents(trace, join)
    label = line("  ", name)
    if join.duplicate:
        label = line(Span(itemsets.DUPLICATE_MARK + " ", "dim"), Span(name, "struck-dim"))
        source = phrase("duplicate: {parents}", parents=source)
    return row(label, Span(source, "dim"), tone=current_if(join.step == now), step=join.step)


def candidate_rows(trace: AprioriTrace, candidates: Sequence[Candidate], now: int) -> Lazy[Row]:
    digits = len(f"{len(trace.baskets):,}")
    passed = phrase(frequent_or_kept(trace, deferred("all subsets frequent"), deferred("all subsets kept")))

    def make(found: Candidate) -> Row:
        steps = [step for step in (found.checked_at, found.counted_at, found.ranked_at) if step]
        label, status = line("  ", trace.notation.itemset(found.itemset)), line()
        if found.counted_at and found.counted_at <= now:
            status = line(f"{found.count:>{digits},}  ")
        elif found.checked_at and found.checked_at <= now and found.counted_at:
            status = line(Span(phrase("its bucket is frequent") if found.bucket else passed, "dim"))
        if found.decided_at <= now:
            label = itemsets.marked(trace, found.itemset, found.fate)
            status = line(status, itemsets.verdict(trace, found))
        # A click leads to the candidate's step in this phase, or else to the one that decided it.
        phase = trace.phase_at(now).steps
        target = next((step for step in steps if step in phase), found.decided_at)
        return row(label, status, tone=current_if(now in steps), step=target)

    return rows_of(candidates, make)
