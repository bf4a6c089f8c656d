"""PCY's frames and board. They add the buckets to Apriori's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tracer.base.language import in_turn, phrase, say
from tracer.base.names import Itemset
from tracer.base.text import Line, Span, line, separated
from tracer.document.blocks import Block, Row, Table, bar, paragraph, row, rows_of
from tracer.document.columns import BoardList, Place, Room
from tracer.document.diagram import Tone
from tracer.document.panes import Listing, Priority, Prose
from tracer.document.typeset import unbroken
from tracer.frames.apriori import lists
from tracer.frames.apriori.board import MOST_ROWS, Board, BoardPart
from tracer.frames.apriori.frame import Frames
from tracer.frames.baskets import being_read
from tracer.frames.parts import Explanation
from tracer.record.apriori.candidates import Fate
from tracer.record.apriori.events import AprioriEvent
from tracer.record.apriori.pcy import BucketCheck, Buckets, HashPairs, PcyTrace
from tracer.record.events import Start
from tracer.sentences.apriori import pcy
from tracer.sentences.apriori.itemsets import LOOKS, fate_word
from tracer.sentences.words import basket_id

MOST_PAIRS_SHOWN = 10  # of one basket
BAR_WIDTH = 8


def bucket_rows(trace: PcyTrace, event: AprioriEvent) -> Sequence[Row]:
    """As they stand at the step: a mark and a number, the count, what the step added, a bar and a verdict."""
    hashed = trace.baskets_hashed(event.step)
    counts, most = trace.counts_after(hashed), int(trace.variation.bucket_counts.max())
    before = trace.counts_after(hashed - 1) if isinstance(event, HashPairs) else counts
    filled_at = trace.level(1).steps["buckets"].start

    def make(bucket: int) -> Row:
        count, added = int(counts[bucket]), int(counts[bucket] - before[bucket])
        name, verdict = line("  ", str(bucket)), line()
        if event.step >= filled_at:
            fate = Fate.FREQUENT if count >= trace.min_count else Fate.TOO_RARE
            mark, colour, _ = LOOKS[fate]
            name, verdict = line(Span(f"{mark} ", colour), str(bucket)), line(Span(fate_word(fate), colour))
        tone: Tone = "lit" if added or (isinstance(event, BucketCheck) and event.bucket == bucket) else "plain"
        gain = Span(f"+{added:,}", "accent") if added else ""
        return row(name, f"{count:,}", gain, bar(count, most, min(most, BAR_WIDTH)), verdict, tone=tone, step=filled_at)

    return rows_of(range(len(counts)), make)


def bucket_listing(trace: PcyTrace, event: AprioriEvent) -> Listing:
    focus = event.bucket if isinstance(event, BucketCheck) else 0
    if isinstance(event, HashPairs):
        focus = next((bucket for _, bucket in trace.hashed_pairs(trace.baskets_hashed(event.step) - 1, 1)), 0)
    rows = bucket_rows(trace, event)
    table = Table((phrase("Bucket"), phrase("Count"), "", "", ""), rows, numeric=(1,), optional=(4, 3))
    return Listing(phrase("Buckets"), table, min(focus, len(rows) - 1))


def hash_of(trace: PcyTrace, pair: Itemset, bucket: int) -> Line:
    """`AC: (10 * 1 + 3) % 7 = 6`"""
    name, working = trace.notation.itemset(pair), pcy.arithmetic(trace, trace.variation.hash, pair)
    return line(Span(name, "strong"), f": {working} = ", Span(str(bucket), "accent"))


def hashed_pairs(trace: PcyTrace, basket: int, most: int = MOST_PAIRS_SHOWN) -> Line:
    """`AC → 6, AD → 0`"""
    pairs = trace.hashed_pairs(basket, most)
    parts = [
        line(unbroken(f"{trace.notation.itemset(pair)} → "), Span(str(bucket), "accent")) for pair, bucket in pairs
    ]
    if len(pairs) < trace.variation.pairs.sizes[basket]:
        parts.append(line("…"))
    return separated(parts, ", ")


class PcyFrames(Frames):
    trace: PcyTrace

    def baskets(self, event: AprioriEvent) -> tuple[Listing, Sequence[int]]:
        listing, holders = super().baskets(event)
        if isinstance(event, HashPairs) and not self.search:
            listing = being_read(listing, self.trace.baskets_hashed(event.step) - 1)
        return listing, holders

    def source(self, event: AprioriEvent) -> Listing:
        return bucket_listing(self.trace, event) if isinstance(event, BucketCheck) else super().source(event)

    def work(self, event: AprioriEvent) -> Listing:
        if isinstance(event, HashPairs | Buckets):
            return replace(bucket_listing(self.trace, event), note=lists.phases(self.trace, 1, event.step))
        return super().work(event)

    def priorities(self, event: AprioriEvent) -> tuple[Priority, Priority]:
        if isinstance(event, HashPairs | Buckets):
            return Priority.EVIDENCE, Priority.SPARE
        return super().priorities(event)

    def explain(self, event: AprioriEvent, holders: Sequence[int]) -> Explanation:
        trace = self.trace
        match event:
            case Start():
                return phrase("PCY"), [paragraph(pcy.plan(trace))]
            case HashPairs():
                basket = trace.baskets_hashed(event.step) - 1
                return phrase("Hash the pairs of basket {id}", id=basket_id(trace, basket)), self._hashing(basket)
            case Buckets():
                return phrase("The buckets are filled"), [paragraph(pcy.filled(trace))]
            case BucketCheck():
                said = [hash_of(trace, event.itemset, event.bucket), line(pcy.checked(trace, event))]
                title = phrase("Check the bucket of {set}", set=trace.notation.itemset(event.itemset))
                return title, list(map(paragraph, said))
        return super().explain(event, holders)

    def _hashing(self, basket: int) -> list[Block]:
        trace = self.trace
        said = [in_turn(pcy.same_scan() if basket == 0 else "", pcy.hashed(trace, basket)), hashed_pairs(trace, basket)]
        for first_pair in trace.hashed_pairs(basket, 1):
            said += [hash_of(trace, *first_pair), line(Span(pcy.how_hashed(trace, trace.variation.hash), "dim"))]
        return [paragraph(text) for text in said if text]

    def question(self, check: BucketCheck) -> Prose:
        """The check, before its verdict."""
        trace, name = self.trace, self.trace.notation.itemset(check.itemset)
        asked = say("Which bucket is {set} in? Does its count reach {minimum}?", set=name, minimum=trace.min_count)
        said = [asked, line(pcy.how_hashed(trace, trace.variation.hash))]
        return Prose(phrase("Check the bucket of {set}", set=name), list(map(paragraph, said)))

    def cost(self) -> str:
        return pcy.cost(self.trace)

    def pseudocode(self) -> dict[str, str]:
        return pcy.pseudocode(self.trace)

    def line_of(self, event: AprioriEvent) -> str | None:
        if isinstance(event, HashPairs | Buckets):
            return "hash"
        return "filter" if isinstance(event, BucketCheck) else super().line_of(event)


class PcyBoard(Board):
    """The buckets stand before the baskets, for as long as level 2 is not folded."""

    trace: PcyTrace

    def _best_layout(self, k: int, room: Room) -> tuple[BoardPart, list[Place]] | None:
        has_few_buckets = len(self.trace.variation.bucket_counts) <= MOST_ROWS
        return super()._best_layout(k, room) if has_few_buckets else None

    def _lists(self, part: BoardPart, step: int, known: int) -> Iterator[BoardList]:
        event = self.trace.at(step)
        if part.first <= min(2, part.last):
            rows = [
                each._replace(cells=(line(each.cells[0], ":"), each.cells[1]))
                for each in bucket_rows(self.trace, event)
            ]
            yield BoardList(
                phrase("Buckets"), rows if known == step else [each._replace(tone="plain") for each in rows]
            )
        yield from super()._lists(part, step, known)

    def _basket_being_read(self, event: AprioriEvent) -> int | None:
        return self.trace.baskets_hashed(event.step) - 1 if isinstance(event, HashPairs) else None
