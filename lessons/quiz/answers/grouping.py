"""Where one set ends and the next begins. The signs between the items decide, with the size that was asked for."""

from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from lessons.quiz.answers.pieces import Piece, Pieces, holds, split
from lessons.quiz.answers.unreadable import Unreadable
from tracer.base.language import phrase
from tracer.base.names import Item

TypedSet = tuple[Item, ...]  # in the order typed


class Parting(IntEnum):
    """What stands between two items, the widest first."""

    COMMA_AND_SPACE = 1
    AND = 2
    SPACE = 3
    COMMA = 4
    NOTHING = 5


class ItemRun(NamedTuple):
    """Items with no bracket or line break between them."""

    items: TypedSet
    gaps: list[Parting]

    def cut_at(self, *gaps: Parting) -> list[TypedSet]:
        starts = [0, *(place for place, gap in enumerate(self.gaps, 1) if gap in gaps), len(self.items)]
        return [self.items[start:stop] for start, stop in pairwise(starts)]


def not_sets() -> Unreadable:
    return Unreadable(phrase("Type each set in braces, as in {{A, B}} {{A, C}}. If there is no set, type none."))


def row_of(pieces: Pieces) -> ItemRun:
    items: list[Item] = []
    gaps: list[Parting] = []
    between: list[Piece] = []
    for piece in pieces:
        if piece.items:
            if items:
                gaps.append(_gap(between, piece))
            gaps += [Parting.NOTHING for _ in piece.items[1:]]
            items += piece.items
            between = []
        elif piece.means("comma", "and", "with", "stop"):
            between.append(piece)
        else:
            raise not_sets()
    return ItemRun(tuple(items), gaps)


def _gap(between: Pieces, piece: Piece) -> Parting:
    if holds(between, "comma", "stop"):
        is_wide = piece.is_spaced or between[0].typed == "，"  # which has its space built in
        return Parting.COMMA_AND_SPACE if is_wide else Parting.COMMA
    if between:
        return (
            Parting.AND if holds(between, "and") or (between[0].typed in "&+-" and piece.is_spaced) else Parting.NOTHING
        )
    return Parting.SPACE if piece.is_spaced else Parting.NOTHING


def one_set(pieces: Pieces) -> TypedSet:
    """All the items, with or without brackets."""
    while len(pieces) == 1 and pieces[0].means("group"):
        pieces = pieces[0].inside
    return _checked(row_of(pieces).items)


def _checked(items: TypedSet) -> TypedSet:
    if not items or len(set(items)) < len(items):
        raise not_sets()
    return items


def grouped(parts: list[Pieces], sizes: list[int], is_closed: bool = False) -> list[TypedSet]:
    """The sets in the parts of a list. `is_closed` says that even a single part has a clear end, such as a count."""
    chunks: list[Piece | ItemRun] = []
    for part in parts:
        run: list[Piece] = []
        for piece in part:
            if piece.means("group"):
                chunks += [row_of(run), piece]
                run = []
            else:
                run.append(piece)
        chunks.append(row_of(run))
    chunks = [chunk for chunk in chunks if isinstance(chunk, Piece) or chunk.items]
    rows = [chunk for chunk in chunks if isinstance(chunk, ItemRun)]
    is_alone = len(chunks) == 1 and not is_closed
    # Beside `BE`, a line such as `A, C` may be one set or two.
    may_be_one = not is_alone and not any(Parting.NOTHING in row.gaps for row in rows)
    sets: list[TypedSet] = []
    for chunk in chunks:
        if isinstance(chunk, Piece):
            sets += _in_brackets(chunk.inside, sizes, is_alone)
        else:
            sets += _by_size(chunk, sizes, is_alone) or _by_gaps(chunk, may_be_one, is_alone and not sizes)
    return list(map(_checked, sets))


def _in_brackets(inside: Pieces, sizes: list[int], is_alone: bool) -> list[TypedSet]:
    """One set, unless the brackets are those around a whole list."""
    if holds(inside, "group", "line", "semicolon"):
        return grouped(split(inside, "line", "semicolon"), sizes)
    row = row_of(inside)
    if is_alone and (sets := _by_size(row, sizes, is_alone=False)):
        return sets
    return _by_gaps(row, may_be_one=True, may_be_singles=False)


def _by_size(row: ItemRun, sizes: list[int], is_alone: bool) -> list[TypedSet]:
    """Sets of one size, if the signs between the sets differ from the signs within them."""
    for size in sizes:
        between = set(row.gaps[size - 1 :: size])
        within = {gap for place, gap in enumerate(row.gaps, 1) if place % size}
        kinds = [set(row.gaps[start : start + size - 1]) for start in range(0, len(row.items), size)]
        is_mixed = any(Parting.NOTHING in each and len(each) > 1 for each in kinds)  # `AB, C` is no set of three
        if len(row.items) % size or between & within or is_mixed:
            continue
        if Parting.NOTHING not in between or (is_alone and size == 1 and len(between) == 1):  # as in `ABCE` for L1
            return row.cut_at(*between)
    return []


def _is_plain_list(row: ItemRun) -> bool:
    """With one kind of gap, or with commas and a last "and"."""
    has_commas = set(row.gaps[:-1]) in ({Parting.COMMA}, {Parting.COMMA_AND_SPACE})
    return len(set(row.gaps)) == 1 or (has_commas and row.gaps[-1] == Parting.AND)


def _by_gaps(row: ItemRun, may_be_one: bool, may_be_singles: bool) -> list[TypedSet]:
    kinds = sorted(set(row.gaps))
    if kinds in ([], [Parting.NOTHING]) or (may_be_one and _is_plain_list(row)):
        return [row.items]
    if Parting.NOTHING in kinds:  # each word is a set, unless single items stand closer together than the words do
        words = row.cut_at(*kinds[:-1])
        gaps = [gap for gap in row.gaps if gap != Parting.NOTHING]
        if all(gap == kinds[0] or len(a) + len(b) > 2 for gap, (a, b) in zip(gaps, pairwise(words), strict=True)):
            return words
    elif may_be_singles and kinds in ([Parting.COMMA_AND_SPACE], [Parting.COMMA]):
        return row.cut_at(*kinds)
    elif len(kinds) == 2 and Parting.AND not in kinds:
        sets = row.cut_at(kinds[0])
        # `A，C B，C，E` is likelier to be parted at its space, so a single item makes the reading unclear.
        has_singles = [min(map(len, row.cut_at(kind))) == 1 for kind in kinds]
        if not has_singles[0] or (kinds[1] == Parting.SPACE and has_singles[1]):
            return sets
    raise not_sets()
