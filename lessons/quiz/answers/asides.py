"""What people write beside the sets of a list: labels, parents, reasons and remarks."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from lessons.quiz.answers.pieces import (
    BREAK,
    BREAKS,
    VERDICTS,
    Piece,
    Pieces,
    are_all,
    flattened,
    holds,
    is_remark,
    trimmed,
)
from lessons.quiz.answers.words import outside_names, with_digits
from tracer.base.full_width import narrow

_CHINESE_SIGNS = dict(zip("【】「」『』《》〈〉。", "[]{}{}<><>;", strict=True))
_EQUALS = Piece(frozenset({"equals"}), "=")
_AGAINST = ("not", "below", "infrequent", "rare", "pruned", "rejected")
_REASON_WORDS = ("because", "absent", "infrequent", "rare", "pruned", "is", "filler", "subset", "of", "level", "label")


def plain_text(text: str, names: Sequence[str] = ()) -> str:
    """For answers that are not cut into pieces: with ASCII signs and digits, and without the working after a `#`."""
    text = with_digits(re.sub("#.*", "", narrow(text)), names)
    return outside_names(text, names, f"[{''.join(_CHINESE_SIGNS)}]", lambda sign: _CHINESE_SIGNS[sign[0]])


def is_taken_back(pieces: Pieces) -> bool:
    """Whether a remark says that the entry before it may not belong in the list, as in `AB (too rare)`."""
    remarks = [piece.inside for piece in pieces if piece.is_round and not holds(flattened(piece.inside), "item")]
    return holds(pieces, "below") or any(holds(remark, *_AGAINST) for remark in remarks)


def is_set_aside(piece: Piece) -> bool:
    """The brackets of `ABC (AB)` may hold a remark or a second set."""
    return piece.is_round and are_all(piece.inside, "item", "comma") and not holds(piece.inside, "number")


def opened(pieces: Pieces) -> Pieces:
    """Without the brackets around a whole list, where they hold more than names."""
    inside = pieces[0].inside if len(pieces) == 1 else ()
    is_list = holds(inside, "equals", "group", "number", "because") and not are_all(inside, "item", "comma")
    return trimmed(inside) if is_list else pieces


def without_parents(pieces: Pieces) -> Pieces:
    """Leaves ABC of `AB + AC = ABC`, and of `ABC = AB + AC`."""
    kept: list[Piece] = []
    for piece in pieces:
        kept.append(piece)
        if len(kept) < 4:
            continue
        if (_is_join(kept[-4:-1]) and piece.means("equals", "arrow", "so")) or (
            _is_join(kept[-3:]) and kept[-4].means("equals", "because")
        ):
            kept[-4:] = [BREAK]
    return kept


def _is_join(three: Pieces) -> bool:
    return three[1].means("join") and are_all(three[::2], "item", "group")


def without_small_words(pieces: Pieces) -> Pieces:
    """Without the 的 of `AB的计数为2` ("the count of AB is 2"), and the "about" of `A -> B: about 67%`."""
    around = zip([BREAK, *pieces], pieces, [*pieces[1:], BREAK], strict=False)
    return [
        piece
        for before, piece, after in around
        if not (before.means("item", "group") and piece.means("filler") and after.means("label"))
        and not (before.means("equals", "is") and piece.means("about"))
    ]


def without_labels(pieces: Pieces) -> Pieces:
    """Leaves `BC: 5` of `Support of BC: 5` and of `BC -> 5`, and `{BC}: 5` of `count(BC): 5`."""
    kept: list[Piece] = []
    for piece in pieces:
        if piece.means("number") and len(kept) > 1 and kept[-1].means("arrow", "bar") and not kept[-2].means("number"):
            kept[-1] = _EQUALS
        if piece.means("item", "group") and holds(kept[-2:], "label"):
            if kept[-1].means("of"):
                kept.pop()
            if kept[-1].means("label"):
                kept.pop()
                piece = piece._replace(typed="{}") if piece.is_round else piece
        kept.append(piece)
    return kept


def without_reason_words(pieces: Pieces) -> Pieces:
    """Leaves `KMO; MO` of `KMO (MO is not in L2)`."""
    kept: list[Piece] = []
    for piece, following in pairwise([*pieces, BREAK]):
        is_sign = piece.means("equals", "arrow") or (piece.means("minus") and piece.is_spaced)
        if piece.is_round and holds(flattened(piece.inside), "item"):
            kept += [BREAK, *without_reason_words(piece.inside), BREAK]
        elif piece.means(*_REASON_WORDS) or (is_sign and following.means("item", "group", *_REASON_WORDS)):
            kept.append(BREAK)
        else:
            is_count = piece.means("number", "equals") and not piece.items
            while is_count and kept[-1:] == [BREAK]:  # it stays beside its set
                kept.pop()
            kept.append(piece)
    return kept


def without_verdicts(pieces: Pieces) -> Pieces:
    """Leaves `AB = 2` of `AB = 2 ✗` and of `AB = 2 not frequent`."""
    kept: list[Piece] = []
    for piece in pieces:
        is_mark = piece.means("yes", "no") and not piece.typed.isalpha()
        if not (holds(kept[-1:], "number", "percent") and (is_mark or piece.means(*VERDICTS))):
            kept.append(piece)
    return kept


def without_basket_lists(pieces: Pieces) -> Pieces:
    """Leaves `AB = 3` of `AB: T2, T4, T5 = 3`."""
    kept: list[Piece] = []
    for piece in pieces:
        if piece.means("equals", "arrow"):
            ids = list(takewhile(lambda each: each.means("term", "number", "comma") and not each.items, reversed(kept)))
            if holds(ids, "term", "comma") and holds(kept[-len(ids) - 1 : -len(ids)], "equals"):
                del kept[-len(ids) :]
                continue
        kept.append(piece)
    return kept


def without_heading(pieces: Pieces) -> Pieces:
    """Without `L2 =`, `Rules:` or `C2 = L1 × L1 =`."""
    while len(pieces) > 2 and pieces[0].means("level", "heading"):
        is_join = len(pieces) > 4 and pieces[1].means("join", "times") and pieces[2].means("level")
        end = 3 if is_join else 1
        if not pieces[end].means("equals", "is"):
            break
        pieces = trimmed(pieces[end + 1 :])
    return pieces


def without_opening(pieces: Pieces, role: str) -> Pieces:
    """Without a first word of that role, such as the "only" of `only AB`."""
    if not holds(pieces[:1], role):
        return pieces
    return list(dropwhile(lambda piece: piece.means("is", "equals", "filler"), pieces[1:]))


def without_last_reason(pieces: Pieces) -> Pieces:
    """Leaves `AB, AC` of `AB, AC, because their counts are at least 2`, unless the reason may change the list."""
    start = next((place for place, piece in enumerate(pieces) if piece.means("reason")), 0)
    listed, reason = pieces[:start], trimmed(flattened(pieces[start + 1 :]))
    if not holds(listed[-1:], *BREAKS) or not is_remark(reason) or holds(reason, "reason", "but", "so", "arrow"):
        return pieces
    if _may_add_entry(reason):
        return pieces
    named = {piece.items for piece in reason if piece.items}
    is_about_others = (named or holds(reason, "others")) and named.isdisjoint(each.items for each in flattened(listed))
    return trimmed(listed) if is_about_others or not holds(reason, *_AGAINST) else pieces


def _may_add_entry(reason: Pieces) -> bool:
    """Whether the list may go on after the reason, as in `AB, because its count is 2, AC`."""
    for place, piece in enumerate(reason):
        is_in_series = piece.means("comma", "and") and holds(reason[:place][-1:], "item")  # `AB and AC are frequent`
        if piece.means(*BREAKS, "and") and not is_in_series:
            return holds(reason[place:], "item")
    return reason[-1].means("item")


def split_total(pieces: Pieces) -> tuple[Pieces, int | None]:
    """The list, and the number of entries that it states, as in `AB, AC, 2 in all` or `共2个：AB、AC`."""
    start = max((place for place, piece in enumerate(pieces) if piece.means(*BREAKS)), default=0)
    if start and (total := _total(pieces[start + 1 :])) is not None:
        return trimmed(pieces[:start]), total
    end = next((place for place, piece in enumerate(pieces) if piece.means(*BREAKS, "equals")), 0)
    if (total := _total(pieces[:end])) is not None:
        return trimmed(pieces[end + 1 :]), total
    return pieces, None


def _total(clause: Pieces) -> int | None:
    rest = [piece for piece in clause if not piece.means("total", "is", "equals", "unit", "term", "heading")]
    is_number = len(rest) == 1 and rest[0].typed.isdecimal() and len(rest[0].typed) < 10
    return int(rest[0].typed) if is_number and holds(clause, "total") else None


def with_shared_counts(pieces: Pieces) -> Pieces:
    """Turns `AB, AC are both 3` and `AB、AC都是3` into one form: the sets, the word for "each", and `= 3`."""
    kept: list[Piece] = []
    for piece in pieces:
        if piece.means("each"):
            while holds(kept[-1:], "equals", "is", "label"):
                kept.pop()
            kept += [piece, _EQUALS]
        elif not (piece.means("equals", "is") and holds(kept[-2:-1], "each")):
            kept.append(piece)
    return kept


def without_chosen_set(pieces: Pieces) -> Pieces:
    """Without a first line such as `I choose ABC`, above the rules of that set."""
    first = list(takewhile(lambda piece: not piece.means("line"), pieces))
    is_a_set = are_all(flattened(first), "choose", "term", "filler", "item", "comma", "semicolon", "equals", "stop")
    return trimmed(pieces[len(first) :]) if is_a_set and len(first) < len(pieces) else pieces
