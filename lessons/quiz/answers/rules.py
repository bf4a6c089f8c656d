"""Lists of rules: written out, or by their numbers."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from lessons.quiz.answers.entries import entries
from lessons.quiz.answers.grouping import TypedSet, one_set
from lessons.quiz.answers.numbers import share_in
from lessons.quiz.answers.pieces import BREAK, BREAKS, Piece, Pieces, flattened, holds, is_remark, split, trimmed
from lessons.quiz.answers.unreadable import Unreadable
from tracer.base.language import phrase
from tracer.base.names import spelling_key

_ARROW = Piece(frozenset({"arrow"}), "->")


def not_rules() -> Unreadable:
    return Unreadable(phrase("Type each rule once, as in A -> B; BC -> E. If there is no rule, type none."))


def with_arrows(pieces: Pieces) -> Pieces:
    """Without the brackets and labels around rules. Where there is no arrow, `A > B` is a rule."""
    if not holds(flattened(pieces), "arrow"):
        return [_ARROW if piece.typed in (">", "》") else piece for piece in pieces]
    opened: list[Piece] = []
    for piece in pieces:
        if not holds(flattened(piece.inside), "arrow") or (piece.is_round and is_remark(piece.inside)):
            opened.append(piece)
            continue
        if opened and opened[-1].means("label"):
            opened.pop()
        opened += [BREAK, *with_arrows(piece.inside)]
    return opened


def written_rules(pieces: Pieces) -> Iterator[tuple[TypedSet, TypedSet, Fraction | None]]:
    """Each rule's sides, and its confidence if that is typed. A rule comes again for each further confidence."""
    rules: list[tuple[TypedSet, TypedSet]] = []
    for names, value in entries(pieces):
        while rules and names and names[0].means("kept", "rejected", "yes", "no", "not", "comma"):
            names = names[1:]  # the verdict on the rule before
        if names:
            rules = _sides(names)
            yield from ((left, right, None) for left, right in rules)
        if not rules:
            raise not_rules()
        for clause in split(value, "comma", "semicolon"):
            share = share_in(clause[1:] if clause[0].means("equals") else clause)
            if not clause[0].means("other_measure") or (holds(clause[1:2], "group") and holds(clause[2:3], "divide")):
                yield *rules[-1], share


def _sides(pieces: Pieces) -> list[tuple[TypedSet, TypedSet]]:
    parts = split(pieces, "arrow")
    if len(parts) < 2 or len(parts) != 1 + sum(1 for piece in pieces if piece.means("arrow")):
        raise not_rules()
    sides = [parts[0], *(side for part in parts[1:-1] for side in _parted(part)), parts[-1]]
    sets = [one_set(trimmed(side)) for side in sides]
    return list(zip(sets[::2], sets[1::2], strict=True))


def _parted(pieces: Pieces) -> tuple[Pieces, Pieces]:
    """The end of one rule and the start of the next, which the one widest gap must part."""
    places = [place for place, piece in enumerate(pieces) if piece.means("item", "group")]
    widths = {
        stop: (holds(pieces[start:stop], "comma", "stop"), holds(pieces[start:stop], "and"), _is_wide(pieces, stop))
        for start, stop in pairwise(places)
    }
    widest = max(widths.values(), default=None)
    cuts = [place for place, width in widths.items() if width == widest]
    # In `A→B和C、D→E`, either sign may part the rules.
    is_unclear = widest == (True, False, False) and holds(pieces, "and")
    if len(cuts) != 1 or is_unclear:
        raise not_rules()
    return pieces[: cuts[0]], pieces[cuts[0] :]


def _is_wide(pieces: Pieces, place: int) -> bool:
    return pieces[place].is_spaced or pieces[place - 1].typed == "，"


def rule_numbers(pieces: Pieces, most: int) -> list[int]:
    """From `1, 3`, `1-3`, `①③` or `(1) and (3)`."""
    pieces = [piece for piece in pieces if not (piece.is_round and is_remark(piece.inside))]
    numbers: list[int] = []
    has_unit = any(piece.means("unit") and not piece.means("heading") for piece in pieces)
    if has_unit and pieces[0].typed != "第":  # 3条 is three rules, and 第3条 is the third
        raise _not_numbers()
    allowed = {str(number): number for number in range(1, most + 1)}
    kept = [
        piece
        for piece in flattened(pieces)
        if not piece.means(*BREAKS, "and", "heading", "unit") and piece.typed != "&"
    ]
    for before, piece, after in zip([BREAK, *kept], kept, [*kept[1:], BREAK], strict=False):
        first, last = allowed.get(spelling_key(before.typed)), allowed.get(spelling_key(after.typed))
        if number := allowed.get(spelling_key(piece.typed)):
            numbers.append(number)
        elif piece.means("minus", "to") and first and last and first < last:
            numbers += range(first + 1, last)
        else:
            numbers = []
            break
    if not numbers:
        raise _not_numbers()
    return numbers


def _not_numbers() -> Unreadable:
    return Unreadable(phrase("Type the rules' numbers, as in 1, 3, or the rules, as in A -> B, or none."))
