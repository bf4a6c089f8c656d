"""Answers in words: yes or no, and what became of a set."""

import re
from itertools import pairwise
from typing import Literal

from lessons.quiz.answers.pieces import (
    BREAK,
    BREAKS,
    Pieces,
    are_all,
    conclusion_first,
    flattened,
    holds,
    is_remark,
    read_pieces,
    split,
)
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import HAN
from tracer.base.language import phrase
from tracer.record.apriori.candidates import Fate

_ANY_FATE = frozenset(Fate)
_COUNTED = frozenset({Fate.FREQUENT, Fate.TOO_RARE, Fate.CUT})
_FATES = {
    "frequent": frozenset({Fate.FREQUENT}),
    "infrequent": _ANY_FATE - {Fate.FREQUENT},
    "rare": frozenset({Fate.TOO_RARE}),
    "cut": frozenset({Fate.CUT}),
    "pruned": frozenset({Fate.PRUNED}),
    "filtered": frozenset({Fate.FILTERED}),
    "beyond": frozenset({Fate.BEYOND_MAX_SIZE}),
    "counted": _COUNTED,
    "generated": _COUNTED | {Fate.PRUNED, Fate.FILTERED},
    "ungenerated": frozenset({Fate.NEVER_GENERATED}),
}
_VERDICTS = {"kept": ("kept", "rejected"), "association": ("positive", "negative")}
_BETWEEN_CLAUSES = (*BREAKS, "and", "but", "so", "minus")


def read_yes_or_no(text: str, words: Literal["kept", "association"] | None = None) -> bool:
    """`words` says which other words answer the question. A reason may follow, but not the opposite answer."""
    pieces: Pieces = flattened(read_pieces(text))
    if words == "association":
        pieces = _without_weakness(pieces)
    if all(_verdict(first, words) is None for first in _clauses(pieces)[:1]):
        pieces = conclusion_first(pieces)
    clauses = _clauses(pieces)
    said = [_verdict(clause, words) for clause in clauses]
    reason = [piece for clause, verdict in zip(clauses, said, strict=True) if verdict is None for piece in clause]
    verdicts = {*said, *_verdicts_within(reason, words)} - {None}
    if len(verdicts) != 1 or said[0] is None or _but_follows(clauses[0], pieces) or not _is_reason(reason):
        raise Unreadable(phrase("Type yes or no. A reason may follow after a comma."))
    return said[0]


def _without_weakness(pieces: Pieces) -> Pieces:
    """Leaves `yes` of `yes, but it is weak`. A weak association is still one."""
    first, *later = split(pieces, *BREAKS, "but") or [[]]
    said = [piece for clause in later for piece in clause if not piece.means("degree", "filler", "is")]
    return first if _verdict(first, "association") and len(said) == 1 and said[0].means("weak") else pieces


def _but_follows(verdict: Pieces, pieces: Pieces) -> bool:
    """What begins `yes, but` may take the verdict back."""
    rest = [piece for piece in pieces if not piece.means(*BREAKS)][len(verdict) :]
    return holds(rest[:1], "but")


def _is_reason(pieces: Pieces) -> bool:
    """A remark, or only the numbers or sets that decide, or nothing."""
    others = [piece for piece in pieces if not (piece.means("name") and piece.typed.isupper())]
    return is_remark(pieces) or are_all(others, "number", "percent", "divide")


def _clauses(pieces: Pieces) -> list[Pieces]:
    """A reason begins a new clause, even with no comma before it."""
    parted = [each for piece in pieces for each in ([BREAK, piece] if piece.means("because") else [piece])]
    if len(parted) > 1 and parted[0].means("yes", "no") and parted[1].means("equals", "label", "filler", "number"):
        # 是1 is "is 1", and 不被保留 is "not kept".
        is_verb = parted[0].means("is", "not", "filler") and not parted[1].is_spaced and not parted[1].means("equals")
        if not is_verb:
            parted.insert(1, BREAK)
    return split(parted, *_BETWEEN_CLAUSES)


def _verdict(clause: Pieces, words: Literal["kept", "association"] | None) -> bool | None:
    """What a clause says, if it is a verdict and no more."""
    if len(clause) == 1 and clause[0].means("yes", "no"):
        return clause[0].means("yes")
    if holds(clause, "is") and clause[0].means("filler") and are_all(clause, "filler", "is", "not"):  # `it is not`
        return not holds(clause, "not")
    if words is None:
        return None
    *before, last = [piece for piece in clause if not piece.means("filler", "is", "because")] or [BREAK]
    yes, no = _VERDICTS[words]
    if not before and last.means(yes, no):
        return last.means(yes)
    # What is not negative may still be independent.
    if len(before) == 1 and before[0].means("not") and last.means(yes, no) and not last.means("negative"):
        return last.means(no)
    return None


def _verdicts_within(reason: Pieces, words: Literal["kept", "association"] | None) -> set[bool | None]:
    """A single letter may be an item here, and the Chinese for yes and no also mean "is" and "is not"."""
    return {
        _verdict([before, piece] if before.means("not") else [piece], words)
        for before, piece in pairwise([BREAK, *reason])
        if len(piece.typed) > 1 and not piece.means("is", "not")
    }


def read_fates(text: str) -> frozenset[Fate]:
    """The fates that the statement allows.

    >>> read_fates("not pruned, too rare") == {Fate.TOO_RARE}
    True
    """
    pieces = flattened(read_pieces(text))
    clauses = _fate_clauses(conclusion_first(pieces))
    if not clauses or _fates(clauses[0]) is None:
        clauses = _fate_clauses(pieces)
    said = [_fates(clause) for clause in clauses]
    reason = [piece for clause, fates in zip(clauses, said, strict=True) if fates is None for piece in clause]
    allowed = _ANY_FATE.intersection(*(fates for fates in said if fates is not None))
    is_about_sets = not reason or holds(reason, "number", "label", "subset", "name", "unknown")
    if not said or said[0] is None or not allowed or not (_is_reason(reason) and is_about_sets):
        raise Unreadable(phrase("Type one of these: frequent, infrequent, pruned, never generated."))
    # A set that was cut had enough support, so "counted and infrequent" does not describe it.
    return allowed - {Fate.CUT} if allowed == {Fate.TOO_RARE, Fate.CUT} else allowed


def _fate_clauses(pieces: Pieces) -> list[Pieces]:
    """Without the set that begins `ABC is pruned` and `ABC被剪枝`."""
    if len(pieces) > 1 and pieces[0].typed.isupper() and (pieces[1].means("is") or re.match(HAN, pieces[1].typed)):
        pieces = pieces[1:]
    return split([BREAK if piece.means("equals") else piece for piece in pieces], *_BETWEEN_CLAUSES, "because")


def _fates(clause: Pieces) -> frozenset[Fate] | None:
    """What a clause allows, if it is a fate and no more."""
    if holds(clause, "subset"):
        return None
    *before, last = [piece for piece in clause if not piece.means("filler", "is")] or [BREAK]
    fates = next((fates for role, fates in _FATES.items() if last.means(role)), None)
    if fates is None or not before:
        return fates
    return _ANY_FATE - fates if len(before) == 1 and before[0].means("not") else None
