"""A line of working, such as `Supp(AB)/Supp(A) = 2/3 = 67% >= 50%`, as the steps that have a value."""

from itertools import dropwhile, takewhile

from lessons.quiz.answers.arithmetic import not_a_number, value_of
from lessons.quiz.answers.pieces import (
    VERDICTS,
    Piece,
    Pieces,
    are_all,
    flattened,
    holds,
    is_remark,
    lists_baskets,
    split,
    trimmed,
)

_LINKS = ("equals", "is", "so", "arrow", "or", "about")
_HALVES = ("1/2", "(1/2)", "0.5", ".5", "½")


def last_chain(pieces: Pieces) -> list[Pieces]:
    """The steps of the last line. An earlier line is working if it names what it finds, and else a part of the last."""
    lines = [line for line in map(trimmed, split(pieces, "line", "semicolon")) if line]
    if not lines or not (last := steps_of(lines[-1])):
        raise not_a_number()
    earlier: list[Pieces] = []
    for line in lines[:-1]:
        steps, name = steps_of(line[:-1] if line[-1].means("equals") else line), _name(line)
        finds_another = name != _name(lines[-1]) if name else len(steps) > 1
        if not finds_another:
            earlier += steps
    return earlier + last


def _name(line: Pieces) -> list[str]:
    return [piece.typed.casefold() for piece in line[: _end_of_name(line)]]


def _end_of_name(line: Pieces) -> int:
    """Where the values begin, after `Support of CD:`, `A -> B =` or `conf = Supp(AB)/Supp(A) =`."""
    end = 0
    for place, piece in enumerate(line):
        if piece.means("equals", "is"):
            if not _is_name(line[end:place]):
                break
            end = place + 1
    return end


def _is_name(pieces: Pieces) -> bool:
    pieces = list(dropwhile(lambda piece: piece.means("filler"), pieces))
    flat = flattened(pieces)
    if not pieces or any(piece.means("not", "no", "or") and piece.typed not in ("N", "n") for piece in flat):
        return False
    if any(piece.means("compare") and piece.typed.isalpha() for piece in flat):  # as in 答案最多是3, "is at most 3"
        return False
    if (
        pieces[0].means("label", "level")
        or (pieces[-1].means("label") and not holds(flat, "number"))
        or (len(pieces) == 1 and pieces[0].means("name"))
        or any(piece.typed.isupper() for piece in flat)
    ):
        return True
    return not holds(flat, "number") and (holds(flat, "arrow") or pieces[0].means("group"))


def steps_of(line: Pieces) -> list[Pieces]:
    line = _without_reason(line)
    line = line[_end_of_name(line) :]
    line = list(dropwhile(lambda piece: piece.means("filler", "label", "least", "about", "equals", "is", "so"), line))
    if len(line) > 1 and line[0].means("group") and line[1].means("number"):  # as in `count(BC) 5`
        line = line[1:] if _is_name(line[:1]) else line
    if holds([*line[:1], *line[-1:]], "or") or holds(line[-1:], "not", "is", "equals", "compare"):
        raise not_a_number()
    return [step for part in split(line, *_LINKS) for step in _steps_in(trimmed(part))]


def _without_reason(line: Pieces) -> Pieces:
    """Leaves 3 of `3, because three baskets hold it`, and the working of `because 4 × 50% = 2, so 2`."""
    if holds(line[:1], "reason"):
        return line[1:] if holds(line, "so") else line
    answer = list(takewhile(lambda piece: not piece.means("reason"), line))
    reason = line[len(answer) + 1 :]
    is_final = not holds(flattened(reason), "or", "but", "so")
    return trimmed(answer) if reason and is_final else line


def _steps_in(part: Pieces) -> list[Pieces]:
    """The arithmetic between two links, and any value that is said again in brackets, as in `2/3 (67%)`."""
    part = list(dropwhile(lambda piece: piece.means("least", "label"), part))
    if are_all(part, "filler", "not", *VERDICTS) and not holds(part[-1:], "not"):  # 不等于3 is "is not 3"
        return []
    if part[-1].means("group") and holds(part[-1].inside, "plus") and "".join(p.typed for p in part[:-1]) in _HALVES:
        part.insert(-1, Piece(frozenset({"times"}), "×"))  # books write a mean as 1/2(a + b)
    again: list[Pieces] = []
    if len(part) > 1 and part[-1].is_round and part[-2].means("number", "percent", "unit", "group"):
        aside = part.pop().inside
        is_value = holds(aside, "number") and are_all(aside, "number", "unit", "not") and not aside[0].means("unit")
        if is_value or not (is_remark(aside) or lists_baskets(aside)):
            again = steps_of(aside)
    step = list(takewhile(lambda piece: not piece.means("compare"), part))
    if (limit := part[len(step) + 1 :]) and not are_all(limit, "filler", "label"):
        value_of(limit)
    step = list(trimmed(step))
    while step and step[-1].means("unit", "comma", *VERDICTS):
        step.pop()
    value_of(step)
    return [step, *again]
