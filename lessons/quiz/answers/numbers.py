"""Numbers as people type them: `2/3`, `.67`, `67%`, or a whole line of working."""

import math
import re
from fractions import Fraction
from typing import Self

from lessons.quiz.answers.arithmetic import value_of
from lessons.quiz.answers.chains import last_chain
from lessons.quiz.answers.pieces import Pieces, flattened, holds, read_pieces
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import any_word, with_digits
from tracer.base.full_width import narrow
from tracer.base.language import phrase

DRIFT = Fraction(2, 100)  # how far arithmetic on rounded decimals may stray from the true value

_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})++(?!\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(\d++),(\d++)(?![.,]\d)")


class Rounded(Fraction):
    """A decimal that equals whatever it was rounded or cut off from."""

    __slots__ = ("unit",)
    unit: Fraction

    @classmethod
    def of(cls, value: Fraction, places: int) -> Self:
        number = cls(value)
        number.unit = Fraction(1, 10**places)
        return number

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Fraction | int):
            return False
        excess = self - other if self < 0 else other - self  # cutting off moves a number towards zero
        return -self.unit / 2 <= excess < self.unit

    __hash__ = Fraction.__hash__


def read_whole_number(text: str) -> int:
    """
    >>> read_whole_number("2^5-1"), read_whole_number("40% of 4 = 1.6, so 2")
    (31, 2)
    """
    pieces = _pieces(text, has_thousands=True)
    *working, last = last_chain(pieces)
    result = value_of(last)
    if result.denominator > 1 or result < 0 or holds(pieces, "or") or (len(last) == 2 and holds(last, "percent")):
        raise Unreadable(phrase("Type a whole number."))
    unrounded = [step for step in working if value_of(step) != result]
    if unrounded and result not in (math.floor(value := _agreed(unrounded)), math.ceil(value)):
        raise _unequal()
    return int(result)


def read_count(text: str, baskets: int) -> int:
    """A count may come as its share of the baskets."""
    return count_in(_pieces(without_whole(text, baskets), has_thousands=True), baskets)


def read_share(text: str, is_ratio: bool = False) -> Fraction:
    """A bare number from 10 to 100 is a percentage, unless the answer is a ratio such as lift."""
    pieces = _pieces(_part_of_whole().sub(r"\2/\1", with_digits(narrow(text))), has_thousands=False)
    return share_in([piece for piece in pieces if not (is_ratio and piece.means("fold"))], is_ratio)


def without_whole(text: str, whole: int) -> str:
    """Leaves 3 of `9个中有3个` ("3 of the 9"), if the whole is 9."""
    text = with_digits(narrow(text))
    return _part_of_whole().sub(lambda found: found[2] if int(found[1]) == whole else found[0], text)


def _part_of_whole() -> re.Pattern[str]:
    """Chinese names the whole first, and then the part."""
    units = f"{any_word('unit')}*"
    return re.compile(rf"(?<![\d./])(\d{{1,9}}) *{units}{any_word('among')} *(\d++)(?![./%]){units}")


def _pieces(text: str, has_thousands: bool) -> Pieces:
    text = narrow(text)
    if has_thousands:
        text = _THOUSANDS.sub(lambda found: found[0].replace(",", ""), text)
    return read_pieces(_DECIMAL_COMMA.sub(r"\1.\2", text))


def count_in(pieces: Pieces, baskets: int) -> int:
    counts = {_count(step, baskets) for step in last_chain(pieces)}
    if len(counts) > 1:
        raise _unequal()
    return counts.pop()


def _count(step: Pieces, baskets: int) -> int:
    value = _shown(step)
    is_percentage = len(step) == 2 and holds(step, "percent")
    is_quotient = holds(step, "divide", "of") and not holds(step, "times", "percent")
    is_share = value < 1 or is_percentage or (value == 1 and is_quotient)
    exact = value * baskets if is_share else Fraction(value)
    is_unclear = isinstance(value, Rounded) and exact == 1 and not is_share  # 1.0 may be one basket, or all
    if exact.denominator == 1 and exact >= 0 and not is_unclear and not (is_share and value > 1):
        return int(exact)
    if isinstance(value, Rounded) and 0 < value < 1 and baskets:
        value.unit = min(value.unit, Fraction(1, 100))
        near = [count for count in (math.floor(exact), math.ceil(exact)) if value == Fraction(count, baskets)]
        if len(near) == 1:
            return near[0]
    raise Unreadable(phrase("Type the count as a whole number of baskets."))


def share_in(pieces: Pieces, is_ratio: bool = False) -> Fraction:
    steps = last_chain(pieces)
    value = _agreed(steps, has_bare_percentages=not is_ratio)
    if all(map(_is_rough, steps)):  # so only two places can be trusted
        return Rounded.of(round(value, 2), 2)
    return value


def _is_rough(step: Pieces) -> bool:
    """Whether it is worked out from decimals, which may have been rounded."""
    numbers = [piece for piece in flattened(step) if piece.means("number")]
    return len(numbers) > 1 and not all(piece.typed.isdecimal() for piece in numbers)


def _shown(step: Pieces, has_bare_percentages: bool = False) -> Fraction:
    """A decimal or a percentage that stands alone is `Rounded`. All else is exact."""
    value = value_of(step)
    digits = [piece for piece in step if not piece.means("percent", "minus")]
    if len(digits) > 1 or not digits[0].means("number"):
        return value
    places = len(digits[0].typed.replace("。", ".").partition(".")[2])
    if holds(step, "percent"):
        return Rounded.of(value, places + 2)
    if has_bare_percentages and 10 <= value <= 100:
        return Rounded.of(value / 100, places + 2)
    return Rounded.of(value, places) if places else value


def _agreed(steps: list[Pieces], has_bare_percentages: bool = False) -> Fraction:
    """The most exact value of a chain, if every step agrees with it."""
    exact: list[Fraction] = []
    rounded: list[Rounded] = []
    rough: list[Fraction] = []
    for step in steps:
        value = _shown(step, has_bare_percentages)
        if isinstance(value, Rounded):
            rounded.append(value)
        elif _is_rough(step):
            rough.append(value)
        else:
            exact.append(value)
    best = [*exact, *sorted(rounded, key=lambda value: value.unit), *rough][0]
    if not all(value == Fraction(best) for value in (*exact, *rounded)):
        raise _unequal()
    if not all(best == value or abs(value - best) <= DRIFT * abs(best) for value in rough):
        raise _unequal()
    return best


def _unequal() -> Unreadable:
    return Unreadable(phrase("Those numbers are not equal. Check the arithmetic, and give one result."))
