"""The textbook's figure, Baskets → C1 → L1 → C2 → L2 → …, as it stands at a step.

Where the whole run does not fit, the earlier levels fold into one line each.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line, plain, separated
from tracer.document.blocks import Row, row
from tracer.document.columns import GUTTER, BoardList, Place, Room, drawn, extent, placed
from tracer.document.diagram import Diagram, Edge, Node
from tracer.document.panes import Figure
from tracer.document.typeset import clip
from tracer.frames.apriori.evidence import looked_for, looked_up
from tracer.frames.baskets import basket_row
from tracer.frames.parts import cache_by_language, current_if
from tracer.record.apriori.candidates import Candidate, Fate, TracedLevel
from tracer.record.apriori.events import AprioriEvent
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.events import Rule
from tracer.sentences import rules
from tracer.sentences.apriori.itemsets import LOOKS, word

MOST_ROWS = 150  # of one list; no board has room for more
MOST_FOLDED = 40  # sets that a folded line is made from
PICTURE_ROOMS = [Room(116, 15), Room(116, 32), Room(150, 42), Room(180, 50)]  # each fits a slide of 16 to 9
REASONS = {"long": deferred("{subset} is not in L{k}"), "short": deferred("needs {subset}")}


class Detail(NamedTuple):
    reasons: str  # a key of REASONS, or nothing
    has_formulas: bool


# The first that fits is used.
DETAILS = [Detail(reasons, has_formulas) for reasons in ("long", "short", "") for has_formulas in (True, False)]


@dataclass(frozen=True)
class BoardPart:
    """What a board shows of the run."""

    first: int  # the levels before this one are folded
    last: int
    has_rules: bool
    detail: Detail


class Board:
    def __init__(self, trace: AprioriTrace) -> None:
        self.trace = trace
        self._layout = cache_by_language(self._best_layout)
        self._candidates = cache(lambda k: list(trace.level(k).candidates))
        self._rules = cache(lambda: list(trace.tested))

    def at(self, step: int, room: Room, hides_verdict: bool = False) -> Figure | None:
        """None where not even the step's own level fits."""
        trace = self.trace
        k = trace.phase_at(step).k or (1 if step == 1 else len(trace.levels) + 1)
        layout = self._layout(0, room) or (self._layout(k, room) if step < len(trace) else None)
        if not layout:
            return None
        part, places = layout
        known = step - 1 if hides_verdict else step
        nodes, edges = list(self._folded(part, room)), list[Edge]()
        lists = list(self._lists(part, step, known))
        for each, place in zip(lists, places, strict=False):
            more_nodes, more_edges = drawn(each, place)
            nodes, edges = nodes + more_nodes, edges + more_edges
        focus = next((number for number, node in enumerate(nodes) if node.tone == "current"), None)
        title = phrase("The board")
        diagram = Diagram(title, nodes, edges, focus, reserved=extent(places, len(lists)))
        return Figure(title, diagram, self._legend(part, known))

    def picture(self, step: int) -> Diagram:
        """As small as it can be while it shows the whole run, so that its letters are large on a slide."""
        whole = (room for room in PICTURE_ROOMS if self._layout(0, room))
        if not (figure := self.at(step, next(whole, PICTURE_ROOMS[-1]))):
            raise TracerError(
                phrase(
                    "This run is too large for a board. Raise the minimum support, "
                    "add --rules none, or choose an earlier --step."
                )
            )
        diagram = figure.diagram
        legend = Node(GUTTER, diagram.size[1] + 1, line(Span(figure.note, "dim")))
        return replace(diagram, nodes=[*diagram.nodes, legend])

    def _best_layout(self, k: int, room: Room) -> tuple[BoardPart, list[Place]] | None:
        """The layout that folds the fewest levels and shows the most detail.

        It is for the steps of level k. A k past the last level means the rules, and 0 means the whole run.
        """
        trace, levels = self.trace, len(self.trace.levels)
        if trace.overflow:
            return None
        last, has_rules = min(k or levels, levels), bool(trace.tested) and not 0 < k <= levels
        if not k:
            most_folded = 0
        elif has_rules:
            most_folded = levels
        else:
            most_folded = last - 1
        for first in range(1, most_folded + 2):
            sizes = [len(trace.baskets), len(trace.tested) if has_rules else 0]
            sizes += [level.size for level in trace.levels[first - 1 : last]]
            if first > 1:
                sizes.append(len(trace.tables[first - 2]))
            if max(sizes) > MOST_ROWS:
                continue
            for detail in DETAILS:
                part = BoardPart(first, last, has_rules, detail)
                top = len(list(self._folded(part, room)))
                if places := placed(list(self._lists(part, len(trace), len(trace))), room, top):
                    return part, places
        return None

    def _shows_source(self, part: BoardPart) -> bool:
        """Whether the level that the first join starts from has a list of its own."""
        return 1 < part.first <= part.last

    def _folded(self, part: BoardPart, room: Room) -> Iterator[Node]:
        for k in range(1, part.first - 1 if self._shows_source(part) else part.first):
            if counted := self.trace.counted(k)[:MOST_FOLDED]:
                sets = (line(self._name(itemset), Span(f" {count:,}", "dim")) for itemset, count in counted)
                text = line(Span(f"L{k}  ", "accent"), separated(sets, Span(" · ", "dim")))
                yield Node(GUTTER, k - 1, clip(text, room.columns - GUTTER), step=self.trace.level(k).summary.step)

    def _lists(self, part: BoardPart, step: int, known: int) -> Iterator[BoardList]:
        """Those that have begun by the step, with the verdicts up to the step `known`.

        An arrow is drawn once the list that it leads to is.
        """
        trace, event = self.trace, self.trace.at(step)
        wanted, also = self._looked_for(event) if known == step else ((), ())
        rows = [basket_row(trace, basket, wanted, also) for basket in range(len(trace.baskets))]
        if (basket := self._basket_being_read(event)) is not None:
            rows[basket] = rows[basket]._replace(tone="current")
        yield BoardList(phrase("Baskets"), rows, phrase("scan") if part.first == 1 and trace.levels else "")
        for level in trace.levels[part.first - 1 - (1 if self._shows_source(part) else 0) : part.last]:
            if level.k > 1 and step < level.steps["join"].start:
                return
            is_counting = bool(level.steps["count"]) and step >= level.steps["count"].start
            if level.k >= part.first:
                candidates = [c for c in self._candidates(level.k) if (c.joined_at or 0) <= step]
                rows = [self._candidate_row(each, part.detail, event, known) for each in candidates]
                yield BoardList(f"C{level.k}", rows, phrase("keep") if is_counting else "")
            if is_counting:
                joins = level.k < part.last and step > level.summary.step
                yield BoardList(
                    f"L{level.k}", self._frequent_rows(level, event, known), phrase("join") if joins else ""
                )
        if part.has_rules and step >= trace.levels_end:
            yield self._rule_list(part.detail, step, known)

    def _looked_for(self, event: AprioriEvent) -> tuple[Itemset, Itemset]:
        return looked_for(event)

    def _basket_being_read(self, event: AprioriEvent) -> int | None:
        """Only a variation has a step for each basket."""
        return None

    def _name(self, itemset: Itemset) -> str:
        return self.trace.notation.compact(itemset)

    def _candidate_row(self, found: Candidate, detail: Detail, event: AprioriEvent, known: int) -> Row:
        name = self._name(found.itemset)
        label, said = line("  ", name), line()
        if found.counted_at and found.counted_at <= known:
            said = line(f"{found.count:,}")
        if found.decided_at <= known:
            mark, colour, style = LOOKS[found.fate]
            label = line(Span(f"{mark} ", colour), Span(name, "plain" if found.fate == Fate.FREQUENT else style))
            if found.missing and detail.reasons:
                subset, k = self._name(found.missing[0]), len(found.itemset) - 1
                said = line(" ", Span(phrase(REASONS[detail.reasons], subset=subset, k=k), "dim"))
            elif found.bucket and found.fate == Fate.FILTERED and detail.reasons:
                said = line(" ", Span(phrase("bucket {bucket}", bucket=str(found.bucket.number)), "dim"))
        tone = current_if(getattr(event, "itemset", ()) == found.itemset)
        return row(label, said, tone=tone, step=found.decided_at)

    def _frequent_rows(self, level: TracedLevel, event: AprioriEvent, known: int) -> list[Row]:
        rows = [self._frequent_row(found, event, known) for found in level.frequent if found.decided_at <= known]
        return rows or [row(Span(phrase("none") if event.step >= level.summary.step else "", "dim"), "")]

    def _frequent_row(self, found: Candidate, event: AprioriEvent, known: int) -> Row:
        is_lit = known == event.step and found.itemset in looked_up(self.trace, event)
        name = Span(self._name(found.itemset), "strong")
        return row(name, f"{found.count:,}", tone="lit" if is_lit else "plain", step=found.decided_at)

    def _rule_list(self, detail: Detail, step: int, known: int) -> BoardList:
        """Each itemset stands beside the first of its rules."""
        rows, groups = list[Row](), []
        for itemset, of_set in groupby(
            self._rules(), lambda r: self.trace.baskets.ordered(r.antecedent + r.consequent)
        ):
            group = list(of_set)
            source = line(Span(self._name(itemset), "strong"), f" {group[0].count:,} ")
            groups.append(len(group))
            rows += [
                self._rule_row(rule, source if rule is group[0] else (), detail, step, known)
                for rule in group
                if rule.step <= step
            ]
        return BoardList(phrase("Rules"), rows, groups=groups)

    def _rule_row(self, rule: Rule, source: Line, detail: Detail, step: int, known: int) -> Row:
        name = " → ".join(map(self._name, rule.sides))
        label, result = line("  ", name, " "), line("?")
        if rule.step <= known:
            label = line(rules.mark(rule), Span(name, "plain" if rule.kept else "struck"), " ")
            result = rules.arithmetic(self.trace, rule)
        formula = Span(f"{rules.symbols(self.trace, rule).inline} =", "dim") if detail.has_formulas else ""
        return row(source, label, formula, result, tone=current_if(rule.step == step), step=rule.step)

    def _legend(self, part: BoardPart, known: int) -> str:
        fates = [Fate.FREQUENT, Fate.TOO_RARE, *([Fate.CUT] if self.trace.settings.top_k else [])]
        of_sets = "  ".join(f"{LOOKS[fate][0]} {word(self.trace, fate)}" for fate in [*fates, *self.trace.removed_as])
        examples = {rule.kept: rule for rule in self._rules() if rule.step <= known} if part.has_rules else {}
        marks = sorted(plain(line(rules.mark(each), rules.word(self.trace, each))) for each in examples.values())
        if not marks:
            return of_sets
        return phrase("itemsets: {sets}  ·  rules: {rules}", sets=of_sets, rules="  ".join(marks))
