"""What a rule is worth: the kept rules sorted, filtered or applied to a basket, beside one rule's measures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from lessons.session.dialogs import Prompt, ask_for_item
from lessons.session.scene import Scene, Window
from lessons.session.state import Activity
from tracer.base.errors import TracerError
from tracer.base.language import deferred, in_turn, phrase, say
from tracer.base.names import Item, Itemset
from tracer.base.progress import Progress
from tracer.base.text import line
from tracer.data.contingency import Contingency, read_typed_cells
from tracer.data.measures import MEASURES
from tracer.data.notation import label
from tracer.data.query import Vocabulary
from tracer.document.blocks import Table, paragraph, row
from tracer.document.panes import Listing, Pane, Prose
from tracer.record.events import Rule
from tracer.record.ranking import Ranking
from tracer.record.result import Result
from tracer.sentences.ending import result
from tracer.sentences.words import strong_or_kept
from tracer.sentences.worth import measure_table, table_of, value, worth
from tracer.views.contingency import what_moved

ORDERS = {
    "confidence": deferred("confidence"),
    "lift": deferred("lift"),
    "leverage": deferred("leverage"),
    "conviction": deferred("conviction"),
    "kulczynski": deferred("Kulczynski"),
    "support": deferred("support"),
}


class MeasuresView(Activity):
    name = "measures"
    order = "confidence"
    _edited: tuple[Rule, Contingency] | None = None  # other counts for a rule, to see what moves

    def follow(self) -> None:
        event = self.state.trace.at(self.state.step)
        self.only: Item | None = None
        self._show([], lambda: Listing("", Table((), [])))
        self.list_kept_rules(event if isinstance(event, Rule) else None, otherwise=self.back)

    def scene(self, window: Window) -> Scene:
        trace, rule = self.state.trace, self._measured
        if rule and self._edited and self._edited[0] == rule:
            table = self._edited[1]
            blocks = [what_moved(table_of(rule), table), *worth(trace, rule, window.is_tall, table)]
            prose = Prose(trace.notation.rule(*rule.sides), blocks, phrase("with your counts"))
        elif rule:
            prose = Prose(trace.notation.rule(*rule.sides), worth(trace, rule, stacked=window.is_tall))
        else:
            said = in_turn(result(trace), say("You can still measure any rule (key a)."))
            prose = Prose(phrase("Measures"), [paragraph(said)])
        return Scene(self.state.heading(), [Pane("work", self.listing), Pane("explanation", prose)])

    def _show(self, rules: Sequence[Rule], word: Callable[[], Listing], measured: Rule | None = None) -> None:
        self.rules, self.listing, self._word_listing = rules, word(), word
        self._measured = measured or (rules[0] if rules else None)

    def reword(self) -> None:
        self.listing = replace(self._word_listing(), focus=self.listing.focus)

    def list_kept_rules(self, wanted: Rule | None = None, otherwise: Callable[[], object] | None = None) -> None:
        """With the cursor on `wanted`, if that is among them."""
        trace, order, only = self.state.trace, self.order, self.only

        def show(rules: Ranking) -> None:
            focus = rules.rank_of(wanted) if wanted else 0  # if it is not among them, the cursor is on no row
            self._show(rules, partial(_kept_rules, trace, rules, order, only, focus), wanted)

        def rank(progress: Progress) -> Ranking:
            kept = trace.strongest if only is None else trace.strongest.where(trace.rules.have(only))
            return kept.by(order, progress)

        self.state.start(rank, show, otherwise)

    def move(self, rows: int) -> None:
        if self.rules:
            self.listing = self.listing.moved(rows)
            self._measured = self.rules[self.listing.focus]

    def sort(self) -> None:
        """By the next measure."""
        orders = list(ORDERS)
        self.order = orders[(orders.index(self.order) + 1) % len(orders)]
        self.list_kept_rules()

    def filter(self) -> None:
        def take(item: Item | None) -> None:
            self.only = item
            self.list_kept_rules()

        ask_for_item(self.state, phrase("Rules with an item"), take)

    def recommend(self) -> None:
        trace = self.state.trace

        def take(text: str) -> None:
            basket = Vocabulary(trace.baskets).itemset(text)
            self.state.start(
                lambda _: trace.rules.recommend(basket),
                lambda found: self._show(list(found.values()), partial(_recommendations, trace, basket, found)),
            )

        advice = phrase("Type the items of a basket, separated by commas.")
        self.state.begin(Prompt(self.state, phrase("Recommend"), advice, take))

    def measure_any_rule(self) -> None:
        trace = self.state.trace

        def take(text: str) -> None:
            antecedent, consequent = Vocabulary(trace.baskets).subject(text)
            if not consequent:
                raise TracerError(phrase("Put -> between the rule's two sides."))
            self._measured = trace.tested_rule(antecedent, consequent) or trace.counted_rule(antecedent, consequent)

        advice = phrase("Type a rule, such as  BE -> C  or  bread, milk -> butter")
        self.state.begin(Prompt(self.state, phrase("Measure any rule"), advice, take))

    def edit_cells(self) -> None:
        if not (rule := self._measured):
            raise TracerError(phrase("There is no rule to change. First measure any rule (key a)."))

        def take(text: str) -> None:
            self._edited = rule, read_typed_cells(text)

        table = self._edited[1] if self._edited and self._edited[0] == rule else table_of(rule)
        advice = phrase("Type the baskets with both sides, with the left only, with the right only, and with neither.")
        self.state.begin(Prompt(self.state, phrase("Change the counts"), advice, take, " ".join(map(str, table.cells))))

    def go_to_selected(self) -> None:
        if self._measured and self._measured.step:
            self.go(self._measured.step)


def _kept_rules(trace: Result, rules: Ranking, order: str, only: Item | None, focus: int) -> Listing:
    if only is None:
        message = strong_or_kept(trace, deferred("Strong rules, by {measure}"), deferred("Kept rules, by {measure}"))
        title = phrase(message, measure=say(ORDERS[order]))
    else:
        message = strong_or_kept(
            trace,
            deferred("Strong rules with {item}, by {measure}"),
            deferred("Kept rules with {item}, by {measure}"),
        )
        title = phrase(message, item=label(only), measure=say(ORDERS[order]))
    table = measure_table(trace, rules, list(dict.fromkeys([order, "confidence", "lift", *MEASURES])))
    return Listing(title, table, focus, note=line(f"{len(rules):,}"), empty=phrase("None."))


def _recommendations(trace: Result, basket: Itemset, found: dict[Item, Rule]) -> Listing:
    rows = [
        row(label(item), trace.notation.rule(*rule.sides), value(trace, rule, "confidence"), value(trace, rule, "lift"))
        for item, rule in found.items()
    ]
    header = phrase("Add"), phrase("By the rule"), phrase("Confidence"), phrase("Lift")
    title = phrase("For {basket}", basket=trace.notation.itemset(basket))
    empty = phrase(
        "There is nothing to recommend. No rule in the result leads from items of this basket to a new item."
    )
    return Listing(title, Table(header, rows, numeric=(2, 3), optional=(3,)), empty=empty)
