"""Inside a count: the baskets one by one, with a running tally."""

from bisect import bisect_left

from tracer.base.language import deferred, in_turn, phrase, say
from tracer.base.names import Itemset
from tracer.base.text import Span
from tracer.data.notation import label
from tracer.document.blocks import Block, Row, Table, paragraph, row, rows_of
from tracer.document.panes import Listing
from tracer.frames.baskets import basket_row
from tracer.frames.parts import count_bars
from tracer.record.apriori.candidates import Fate
from tracer.record.apriori.causes import outcome
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.trace import MethodTrace
from tracer.sentences.apriori import itemsets
from tracer.sentences.words import basket_id, some


class Tally:
    """Position p is the moment when the p-th basket has been read."""

    def __init__(self, trace: MethodTrace, itemset: Itemset) -> None:
        self.trace, self.itemset = trace, itemset
        self.holders = trace.baskets.holders(itemset)

    def count_at(self, position: int) -> int:
        return bisect_left(self.holders, position)

    def next_holder(self, position: int) -> int:
        count = self.count_at(position)
        return int(self.holders[count]) + 1 if count < len(self.holders) else len(self.trace.baskets)

    def _is_left_uncounted(self) -> bool:
        """Apriori has steps about candidates that it never counts. FP-growth counts each itemset that it meets."""
        if not isinstance(self.trace, AprioriTrace):
            return False
        return outcome(self.trace, self.itemset).fate not in (Fate.FREQUENT, Fate.TOO_RARE, Fate.CUT)

    def _lacking(self, basket: int) -> str:
        held = set(self.trace.baskets[basket])
        return some([label(item) for item in self.itemset if item not in held])

    def listing(self, position: int) -> Listing:
        def make(basket: int) -> Row:
            if basket >= position:
                name, items = basket_row(self.trace, basket).cells
                return row(name, "", items, "")
            shown, lacking = basket_row(self.trace, basket, self.itemset), self._lacking(basket)
            tally = Span(f"{self.count_at(basket + 1):,}", "dim" if lacking else "strong")
            verdict = say("<dim>✗ missing {items}</dim>", items=lacking) if lacking else Span("✓ +1", "good")
            tone = "current" if basket == position - 1 else shown.tone
            return row(shown.cells[0], tally, shown.cells[1], verdict, tone=tone)

        size = len(self.trace.baskets)
        header = (phrase("Basket"), phrase("Count"), phrase("Items"), phrase("Contains it?"))
        table = Table(header, rows_of(range(size), make), numeric=(1,))
        note = say("{position} of {size} read", position=position, size=size)
        return Listing(phrase("Baskets"), table, position - 1, note=note)

    def explanation(self, position: int) -> list[Block]:
        trace, count, lacking = self.trace, self.count_at(position), self._lacking(position - 1)
        name, basket = trace.notation.itemset(self.itemset), basket_id(trace, position - 1)
        if lacking:
            message = deferred("Basket {id} does not contain {items}, so the count stays at {count}.")
        elif len(self.itemset) > 1:
            message = deferred("Basket {id} contains every item of {set}, so the count rises to {count}.")
        else:
            message = deferred("Basket {id} contains {set}, so the count rises to {count}.")
        said = say(message, id=basket, items=lacking, set=name, count=count)
        if position == len(trace.baskets):
            verdict = itemsets.counted(trace, count)
            if self._is_left_uncounted():
                verdict = phrase("The run itself does not count this itemset.")
            said = in_turn(said, say("That was the last basket."), verdict)
        return [count_bars(trace, phrase("count"), count), paragraph(said)]
