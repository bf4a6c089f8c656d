"""Answers that list sets, counts, pruned sets or rules."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import dropwhile, pairwise

from lessons.quiz.answers.asides import (
    is_set_aside,
    is_taken_back,
    opened,
    split_total,
    with_shared_counts,
    without_basket_lists,
    without_chosen_set,
    without_heading,
    without_labels,
    without_last_reason,
    without_opening,
    without_parents,
    without_reason_words,
    without_small_words,
    without_verdicts,
)
from lessons.quiz.answers.entries import entries
from lessons.quiz.answers.grouping import TypedSet, grouped, not_sets, one_set
from lessons.quiz.answers.numbers import count_in, share_in
from lessons.quiz.answers.pieces import (
    Piece,
    Pieces,
    are_all,
    flattened,
    holds,
    is_remark,
    read_pieces,
    split,
    trimmed,
    unknown_word,
)
from lessons.quiz.answers.rules import not_rules, rule_numbers, with_arrows, written_rules
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import known_words
from tracer.base.language import phrase, phrases
from tracer.base.names import Itemset, spelling_key
from tracer.data.baskets import Baskets
from tracer.data.query import Vocabulary

TypedRules = dict[tuple[Itemset, Itemset], Fraction | None]  # each with the confidence that is typed beside it

_BULLET = re.compile(
    r"^(?!\A[\d.) ]*\Z)[^\S\n]*+(?:[-*•·]|\(?\d++\)(?= *+[^\W\d]++ *+[-=→])|\d++[.)]) ++(?=[^\s#])", re.MULTILINE
)
_CHINESE_BULLET = re.compile(r"^\s*+(?:\d++[、．）]|（\d++）|[①-⑳]) *+(?=[A-Z{｛]|.*[→>＞》])", re.MULTILINE)
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(0(?=,\d)|\d++(?=,\d++ ?%)),")
# After a rule, books write its support and its confidence as [60%, 100%] or as (s=60%, c=100%).
_SHARE = r"(\d++(?:\.\d++)?+ ?[%％]|[01]?\.\d++|(?<=[=＝])1|\d++[/／]\d++)"
_TWO_SHARES = re.compile(
    rf"[(\[（［【] *+(?:s *+[=＝] *+)?{_SHARE} *+[,，] *+(?:c *+[=＝] *+)?{_SHARE} *+[)\]）］】]", re.IGNORECASE
)
_SAID_WITH = {
    "none": ("filler", "heading", "term", "pruned"),
    "all": ("filler", "is", "all", "frequent", "kept"),
}


class ListReader:
    def __init__(self, baskets: Baskets) -> None:
        self.baskets, self.vocabulary = baskets, Vocabulary(baskets)

    def is_all(self, text: str) -> bool:
        try:
            return _is_only(self._pieces(text), "all")
        except Unreadable:
            return False

    def is_none(self, text: str) -> bool:
        try:
            return self._is_none(text, self._pieces(text))
        except Unreadable:
            return False

    def sets(self, text: str, size: int = 0) -> list[TypedSet]:
        """Every set, as it was typed. `size` is the size that was asked for, and settles only where each set ends."""
        pieces = self._pieces(text)
        if self._is_none(text, pieces, may_be_item=size < 2):
            return []
        pieces, total = split_total(without_last_reason(without_opening(pieces, "remains")))
        pieces = without_parents(opened(pieces))
        if is_taken_back(pieces) or any(before.items and is_set_aside(piece) for before, piece in pairwise(pieces)):
            raise not_sets()
        sets = self._sets(pieces, [size] if size else [])
        if size and holds(pieces, "bar") and any(len(each) != size for each in sets):  # as in `A/B, C/D`
            raise not_sets()
        _check_total(total, len(sets))
        return sets

    def counts(self, text: str, order: Sequence[Itemset]) -> dict[Itemset, int]:
        """Bare numbers are the counts of the sets in `order`."""
        pieces = self._pieces(text)
        if self._is_none(text, pieces):
            return {}
        pieces, total = split_total(without_last_reason(pieces))
        pieces = [each for piece in opened(pieces) for each in self._unglued(piece)]
        if are_all(pieces, "number", "percent", "divide", "comma", "semicolon", "line", "stop", "and", "unit"):
            counts = self._bare_counts(pieces, order)
        else:
            counts = self._named_counts(pieces, [len(itemset) for itemset in order[:1]])
        _check_total(total, len(counts))
        return counts

    def pruned(self, text: str, k: int) -> dict[Itemset, list[Itemset]]:
        """Each pruned set, with the smaller sets that are named after it."""
        pieces = self._pieces(text)
        if self._is_none(text, pieces):
            return {}
        pieces, total = split_total(pieces)
        found: dict[Itemset, list[Itemset]] = {}
        last: Itemset = ()
        if holds(flattened(pieces), "not", "frequent") or holds(pieces[-1:], "because", "is"):
            raise not_sets()
        sizes = [size for size in (k, k - 1) if size > 0]
        for itemset in map(self.baskets.ordered, self._sets(without_reason_words(opened(pieces)), sizes)):
            if len(itemset) < min(k, len(last)):
                found[last].append(itemset)
            elif last and len(last) < k and set(last) < set(itemset):  # a reason stands before its set
                raise not_sets()
            else:
                last = itemset
                found.setdefault(last, [])
        _check_total(total, len(found))
        return found

    def rules(self, text: str, numbered: Sequence[tuple[Itemset, Itemset]] = (), may_fail: bool = False) -> TypedRules:
        """The `numbered` rules may be named by their numbers. `may_fail` says that rejected rules belong too."""
        text = _TWO_SHARES.sub(r"(support = \1, conf = \2)", text)
        may_part_items = any(str(item).isdecimal() or "," in str(item) for item in self.baskets.items)
        pieces = self._pieces(text if may_part_items else _DECIMAL_COMMA.sub(r"\1.", text))
        if self._is_none(text, pieces):
            return {}
        if numbered and _is_only(pieces, "all"):
            return dict.fromkeys(numbered)
        pieces, total = split_total(without_last_reason(pieces))
        pieces = with_arrows(without_chosen_set(pieces) if may_fail else pieces)
        if not may_fail and (is_taken_back(pieces) or holds(pieces, "rejected", "no", "not")):
            raise Unreadable(phrase("List only the rules that belong. Put any others after a # sign."))
        if numbered and not holds(pieces, "arrow"):
            found: TypedRules = {numbered[number - 1]: None for number in rule_numbers(pieces, len(numbered))}
        else:
            found = self._written_rules(pieces)
        _check_total(total, len(found))
        return found

    def _written_rules(self, pieces: Pieces) -> TypedRules:
        self._check_names(pieces, not_rules)
        found: TypedRules = {}
        for left, right, confidence in written_rules(pieces):
            rule = self.baskets.ordered(left), self.baskets.ordered(right)
            earlier = found.get(rule)
            if earlier is None:
                found[rule] = confidence
            elif confidence is not None and not (earlier == confidence or confidence == earlier):
                raise not_rules()
        if not found:
            raise not_rules()
        return found

    def _pieces(self, text: str) -> Pieces:
        text = _BULLET.sub("", text)
        if not any(str(item).isdigit() for item in self.baskets.items):
            text = _CHINESE_BULLET.sub("", text)
        return without_small_words(without_opening(without_heading(read_pieces(text, self.vocabulary)), "only"))

    def _is_none(self, text: str, pieces: Pieces, may_be_item: bool = False) -> bool:
        """An item may be named 无 or none. That is meant only where one item can be the whole answer."""
        if spelling_key(text) in ("n/a", "set()"):
            return self.vocabulary.find(text.strip()) is None
        if not may_be_item and "none" in known_words().get(spelling_key(text), ()):
            return True
        is_dash = bool(pieces) and are_all(pieces, "minus")
        is_empty_pair = len(pieces) == 1 and pieces[0].means("group") and are_all(pieces[0].inside, "none")
        return is_dash or is_empty_pair or _is_only(pieces, "none")

    def _check_names(self, pieces: Pieces, advice: Callable[[], Unreadable]) -> None:
        """The message names a misspelt item or an unknown word, and then says how to write the answer."""
        for piece in pieces:
            if piece.means("name", "unknown"):
                raise Unreadable(phrases(unknown_word(piece.typed, self.vocabulary), str(advice())))
            if not piece.is_round:
                self._check_names(piece.inside, advice)

    def _sets(self, pieces: Pieces, sizes: list[int]) -> list[TypedSet]:
        self._check_names(pieces, not_sets)
        found = entries(pieces)
        for _, value in found:
            if value:
                share_in(value)  # a count beside a set is dropped, but it must be a number
        sets = grouped([names for names, _ in found], sizes, is_closed=any(value for _, value in found))
        if not sets or not all(names for names, _ in found):
            raise not_sets()
        return sets

    def _unglued(self, piece: Piece) -> list[Piece]:
        """In `A2 B3 C3`, the last is an item and its count, though it looks like the name of a level."""
        item = self.vocabulary.find(piece.typed[0]) if piece.means("level") else None
        if item is None or not piece.typed[1:].isdecimal():
            return [piece]
        return [
            Piece(frozenset({"item"}), piece.typed[0], items=(item,)),
            Piece(frozenset({"number"}), piece.typed[1:]),
        ]

    def _named_counts(self, pieces: Pieces, sizes: list[int]) -> dict[Itemset, int]:
        self._check_names(pieces, _not_counts)
        pieces = without_labels(without_basket_lists(without_verdicts(with_shared_counts(pieces))))
        counts: dict[Itemset, int] = {}
        for names, value in entries(pieces):
            if not names or not value:
                raise _not_counts()
            itemsets, count = _counted_sets(names, sizes), count_in(value, len(self.baskets))
            if any(counts.setdefault(self.baskets.ordered(itemset), count) != count for itemset in itemsets):
                raise Unreadable(phrase("One set has two different counts. Give each set one count."))
        return counts

    def _bare_counts(self, pieces: Pieces, order: Sequence[Itemset]) -> dict[Itemset, int]:
        numbers: list[list[Piece]] = []
        for part in split(pieces, "comma", "semicolon", "line", "stop", "and", "unit"):
            numbers.append([])
            for piece in part:
                if piece.means("number") and holds(numbers[-1][-1:], "number", "percent"):
                    numbers.append([])
                numbers[-1].append(piece)
        if not numbers or len(numbers) != len(order):
            raise Unreadable(phrase("Type one count for each set, in the order of the sets, or name each, as in AB=2."))
        counts = [count_in(number, len(self.baskets)) for number in numbers]
        return dict(zip(map(self.baskets.ordered, order), counts, strict=True))


def _not_counts() -> Unreadable:
    return Unreadable(phrase("Give each set its count, as in AB=2, AC=1."))


def _counted_sets(names: Pieces, sizes: list[int]) -> list[TypedSet]:
    """The sets that stand before one count. Several may share it, but only with a word such as "each"."""
    if names[-1].means("each"):
        if len(sets := grouped([names[:-1]], sizes)) < 2:
            raise _not_counts()
        return sets
    if holds(names, "comma", "and") and any(len(one_set(names)) > size for size in sizes):  # as in `B, C and E = 3`
        raise _not_counts()
    return [one_set(names)]


def _check_total(stated: int | None, found: int) -> None:
    if stated not in (None, found):
        raise Unreadable(
            phrase("Your total is {total}, but your list has {found}. Check both.", total=stated or 0, found=found)
        )


def _is_only(pieces: Pieces, role: str) -> bool:
    """Whether the answer is one word, perhaps in a short sentence such as 没有强规则, or with a reason after it."""
    pieces = list(dropwhile(lambda piece: piece.means("is", "filler"), pieces))
    if not pieces or not pieces[0].means(role):
        return False
    rest = trimmed(list(dropwhile(lambda piece: piece.means(*_SAID_WITH[role]), pieces[1:])))
    is_reason = bool(rest) and (rest[0].means("because", "all", "no") or (len(rest) == 1 and rest[0].is_round))
    return not rest or (is_reason and is_remark(rest) and not holds(flattened(rest), "but"))
