"""The strongest rules as a graph. Arrows lead from the items of a rule's left side, through it, to its right side."""

from collections.abc import Iterator, Sequence
from statistics import mean

import numpy as np
from rich.cells import cell_len

from tracer.base.language import deferred, phrase
from tracer.base.names import Item, Itemset, shorten
from tracer.base.text import Span, Style, line
from tracer.data.notation import label
from tracer.document.diagram import BOX_MARGIN, Diagram, Edge, Node
from tracer.record.events import Rule
from tracer.record.ranking import Ranking
from tracer.record.result import Result
from tracer.sentences.words import strong_or_kept
from tracer.sentences.worth import value
from tracer.views.plots.scales import LiftScale

MOST_RULES = 8
LEAST_GAP, MOST_GAP = 8, 32  # columns for the arrows on each side of the rules
MOST_PITCH = 4  # rows from one node to the next
SHORTEST_NAME = 5
CURVE_PIECES = 24


class RuleGraph:
    """As many of the strongest rules as fit. An item that is on both sides of them is drawn on both."""

    def __init__(self, result: Result, ranking: Ranking, columns: int, rows: int, is_picture: bool = False) -> None:
        """The ranking has at least one rule. In a picture each item has a box, and takes two rows."""
        self._top, pitch = (2, 2) if is_picture else (1, 1)
        self.rules = _fitting(ranking[:MOST_RULES], rows - self._top, pitch)
        title = strong_or_kept(
            result,
            deferred("Strong rules: {n} of {total}, highest lift first"),
            deferred("Kept rules: {n} of {total}, highest lift first"),
        )
        self._title = phrase(title, n=len(self.rules), total=len(ranking))
        left, right = (_in_order(side) for side in zip(*(rule.sides for rule in self.rules), strict=True))
        most = max(len(left), len(right), len(self.rules))
        self._height = max(min(rows - self._top, MOST_PITCH * most), pitch * most)

        heading, texts = _rule_texts(result, self.rules)
        middle = cell_len(heading) + 2
        titles = phrase("Left side"), phrase("Right side")
        left_names, right_names = _names(left, right, columns - middle - 2 * LEAST_GAP)
        left_width = max(map(cell_len, [titles[0], *left_names]))
        right_width = max(map(cell_len, [titles[1], *right_names]))
        spare = columns - left_width - middle - right_width
        gap = max(LEAST_GAP, min(spare // 2, MOST_GAP))
        left_end = left_width + (0 if is_picture else max(spare // 2 - gap, 0))
        rules_start, right_start = left_end + gap, left_end + gap + middle + gap

        self._headings = [
            Node(x, 0, line(Span(text, "strong")))
            for x, text in (
                (left_end - cell_len(titles[0]), titles[0]),
                (rules_start + 2, heading),
                (right_start, titles[1]),
            )
        ]
        self._left = self._item_nodes(left, left_names, [left_end - cell_len(name) for name in left_names])
        self._right = self._item_nodes(right, right_names, [right_start] * len(right))
        self._middle = self._rule_nodes(texts, rules_start)

    def _item_nodes(self, items: list[Item], names: list[str], columns: list[int]) -> dict[Item, Node]:
        return {
            item: Node(x, y, line(name), is_boxed=True)
            for item, name, x, y in zip(items, names, columns, self._rows(len(items)), strict=True)
        }

    def _rule_nodes(self, texts: list[str], x: int) -> list[Node]:
        """A dot before each text has the colour of the rule's lift."""
        lifts = np.array([float(rule.lift) for rule in self.rules])
        signs = LiftScale(lifts).signs(lifts)
        return [
            Node(x, y, line(Span("●", sign.style), " ", text), step=rule.step, is_boxed=True)
            for rule, sign, text, y in zip(self.rules, signs, texts, self._rows(len(texts)), strict=True)
        ]

    def _rows(self, size: int) -> list[int]:
        """Evenly apart, and centred."""
        pitch = min((self._height - 1) // max(size - 1, 1), MOST_PITCH)
        first = self._top + (self._height - 1 - pitch * (size - 1)) // 2
        return [first + place * pitch for place in range(size)]

    def caption(self) -> str:
        return phrase("Each box in the middle is one rule.")

    def diagram(self, chosen: Rule | None = None) -> Diagram:
        antecedent, consequent = chosen.sides if chosen else ((), ())
        pairs = list(zip(self.rules, self._middle, strict=True))
        nodes = [
            *(node._replace(tone="current") if rule == chosen else node for rule, node in pairs),
            *_lit(self._left, antecedent),
            *_lit(self._right, consequent),
            *self._headings,
        ]
        edges = []
        for rule, node in sorted(pairs, key=lambda pair: pair[0] == chosen):  # the chosen rule is drawn on top
            style: Style = "accent" if rule == chosen else "dim" if chosen else node.text[0].style
            edges += [_arrow(self._left[item], node, style) for item in rule.antecedent]
            edges += [_arrow(node, self._right[item], style) for item in rule.consequent]
        if chosen and len(edges) > self._height + len(self.rules):  # in cells, so many would be a tangle
            edges = [edge._replace(is_minor=edge.style == "dim") for edge in edges]
        return Diagram(self._title, nodes, edges, focus=self.rules.index(chosen) if chosen else None)


def _fitting(rules: list[Rule], rows: int, pitch: int) -> list[Rule]:
    """The first rules, as far as they and their items have rows. There is always one."""

    def rows_for(some: list[Rule]) -> int:
        left, right = ({item for rule in some for item in rule.sides[side]} for side in (0, 1))
        return max(2 * len(some) - 1, pitch * max(len(left), len(right)))

    while len(rules) > 1 and rows_for(rules) > rows:
        rules = rules[:-1]
    return rules


def _in_order(sides: Sequence[Itemset]) -> list[Item]:
    """Each item near the middle of its rules, so that few arrows cross."""
    items = dict.fromkeys(item for side in sides for item in side)
    return sorted(items, key=lambda item: mean(place for place, side in enumerate(sides) if item in side))


def _rule_texts(result: Result, rules: list[Rule]) -> tuple[str, list[str]]:
    """The heading of two columns, and each rule's numbers under it."""
    table = [(phrase("Confidence"), phrase("Lift"))]
    table += [(value(result, rule, "confidence"), value(result, rule, "lift")) for rule in rules]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    heading, *texts = (
        "  ".join(" " * (width - cell_len(text)) + text for text, width in zip(cells, widths, strict=True))
        for cells in table
    )
    return heading, texts


def _names(left: list[Item], right: list[Item], room: int) -> tuple[list[str], list[str]]:
    """The names of both sides, with the longest cut until the two columns fit. No two are made alike."""
    whole = {item: label(item) for item in left + right}
    names = whole
    for width in range(max(map(cell_len, whole.values())), SHORTEST_NAME - 1, -1):
        shorter = {item: _cut(name, width) for item, name in whole.items()}
        if len(set(shorter.values())) == len(set(whole.values())):
            names = shorter
            if sum(max(cell_len(names[item]) for item in side) for side in (left, right)) <= room:
                break
    return [names[item] for item in left], [names[item] for item in right]


def _cut(name: str, width: int) -> str:
    forms = (shorten(name, length) for length in range(width, 2, -1))
    return next((form for form in forms if cell_len(form) <= width), shorten(name, 3))


def _lit(nodes: dict[Item, Node], items: Itemset) -> Iterator[Node]:
    for item, node in nodes.items():
        yield node._replace(text=line(Span(node.text[0].text, "accent")), tone="lit") if item in items else node


def _arrow(source: Node, target: Node, style: Style) -> Edge:
    """It leaves and arrives level, and bends smoothly between."""
    start, stop = source.x + source.width + BOX_MARGIN[0], target.x - BOX_MARGIN[0]
    (_, from_y), (_, to_y) = source.centre, target.centre
    shares = (piece / CURVE_PIECES for piece in range(CURVE_PIECES + 1))
    curve = [(start + (stop - 1 - start) * s, from_y + (to_y - from_y) * s * s * (3 - 2 * s)) for s in shares]
    return Edge([*curve, (stop, to_y)], style, is_arrow=True)
