"""How numbers and lists are written. Rounding never makes a verdict look wrong."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import Literal

from tracer.base.language import phrase


def _side(top: int, bottom: int, mark: Fraction | int) -> int:
    """Whether top/bottom is below the mark (-1), on it (0) or above it (1). Integers are far quicker than fractions."""
    difference = top * mark.denominator - mark.numerator * bottom
    if difference == 0:
        return 0
    return 1 if difference > 0 else -1


def decimal(value: Fraction, places: int, marks: Sequence[Fraction | int] = (0,)) -> str:
    """The value rounded half up, with as many more places as keep it on its true side of each mark.

    >>> decimal(Fraction(5, 6), 2), decimal(Fraction(1001, 1000), 2, [1])
    ('0.83', '1.001')
    """
    top, bottom = int(value.numerator), int(value.denominator)
    sign = -1 if top < 0 else 1
    sides = [(mark, side) for mark in marks if (side := _side(top, bottom, mark))]
    for digits in count(places):
        scaled = (2 * abs(top) * 10**digits + bottom) // (2 * bottom)
        if all(_side(sign * scaled, 10**digits, mark) == side for mark, side in sides):
            break
    whole, part = divmod(scaled, 10**digits)
    return f"{'-' if top < 0 else ''}{whole:,}.{part:0{digits}}".rstrip("0").rstrip(".")


def exact(value: Fraction) -> str | None:
    """The value as a decimal, if one says it exactly."""
    return next((decimal(value, places) for places in range(12) if 10**places % value.denominator == 0), None)


def exact_percent(share: Fraction) -> str:
    """A threshold, never rounded.

    >>> exact_percent(Fraction(1, 1000)), exact_percent(Fraction(2, 3))
    ('0.1%', '2/3')
    """
    digits = exact(share * 100)
    return f"{digits}%" if digits else str(share)


@lru_cache(1 << 12)  # the rules of a run share few confidences
def percent(share: Fraction, threshold: Fraction = Fraction(0)) -> str:
    """A share that reads as 0%, 100% or the threshold only when it is.

    >>> percent(Fraction(2, 3)), percent(Fraction(6996, 10000), Fraction(7, 10))
    ('66.7%', '69.96%')
    """
    hundredths = share * 100
    if share == threshold and exact(hundredths):
        return exact_percent(share)
    return decimal(hundredths, 2 if hundredths < 1 else 1, [0, 100, threshold * 100]) + "%"


def with_commas(names: Sequence[str]) -> str:
    """For people to read. Chinese has 、 here, so a set in braces, or text that is read back, is joined with ", "."""
    return phrase(", ").join(names)


def in_clauses(clauses: Sequence[str]) -> str:
    """Chinese has one comma for the names of a list, and another for clauses."""
    return phrase("between clauses::, ").join(clauses)


def listed(names: Sequence[str], last: Literal["and", "or"] = "and") -> str:
    """
    >>> listed(["A", "B", "C"]), listed(["A", "B"], "or")
    ('A, B and C', 'A or B')
    """
    if len(names) < 2:
        return "".join(names)
    if last == "or":
        return phrase("{others} or {last}", others=with_commas(names[:-1]), last=names[-1])
    return phrase("{others} and {last}", others=with_commas(names[:-1]), last=names[-1])
