"""Thresholds as people type them, read exactly."""

import math
import re
from fractions import Fraction
from numbers import Integral, Rational

from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.han_numerals import in_digits
from tracer.base.language import phrase, phrases
from tracer.base.names import quoted
from tracer.base.numerals import exact

Support = int | Fraction  # a count of baskets, or a share of them

ROUND_PERCENTS = "100 99 95 90 80 70 60 50 40 30 25 20 15 10 5 4 3 2 1 0.5 0.2 0.1 0.05 0.02 0.01"
FEW_BASKETS = 20  # with no more than these, supports are offered as counts, not as shares

_NUMBER = re.compile(r"-?(\d{1,30}/\d{1,30}|(\d{1,30}\.?\d{0,30}|\.\d{1,30})(e-?\d{1,2})?)", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"0,\d+%?|\d+,(\d{1,2}|\d+%)")
_WHOLE = re.compile(r"-?(\d{1,30}|[1-9]\d{0,2}(,\d{3}){1,9})")


def _in_ascii(text: str) -> str:
    return text.strip() if text.isascii() else in_digits(narrow(text).strip())


def read_number(text: str) -> Fraction | None:
    """The exact value of `0.4`, `0,4`, `40%`, `2/5` or `百分之四十`, also in full-width characters."""
    text = " ".join(_in_ascii(text).replace("。", ".").split())  # a Chinese keyboard types 。 for the point
    text = re.sub(" ?([/%]) ?", r"\1", text)
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    digits = text.removesuffix("%")
    if not _NUMBER.fullmatch(digits) or re.search(r"/0+$", digits):
        return None
    return Fraction(digits) / (100 if text.endswith("%") else 1)


def read_whole(value: object) -> int | None:
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, str) and (whole := _WHOLE.fullmatch(_in_ascii(value))):
        return int(whole[0].replace(",", ""))
    return None


def read_level_number(text: str) -> int | None:
    """
    >>> [read_level_number(text) for text in ("L2", "level 2", "第2层", "第二層", "2")]
    [2, 2, 2, 2, None]
    """
    found = re.fullmatch(r"l(?:evel)?(.+)|第?(.+)[层層]", narrow(text).strip(), re.IGNORECASE)
    return read_whole(found[1] or found[2]) if found else None


def _fraction(value: object) -> Fraction | None:
    """A float means the simple fraction that it stands for: 5/6, not its binary neighbour."""
    number = read_number(str(value))
    if number is None or isinstance(value, str | Rational):
        return number
    simpler = (number.limit_denominator(10**digits) for digits in range(1, 10))
    return next((simple for simple in simpler if math.isclose(simple, number, rel_tol=1e-15)), number)


def _as_percent(number: Fraction, typed: object) -> str:
    """`40%` for a typed 40, whose percent sign may have been forgotten. Empty if that cannot be what was meant."""
    fits = 1 < number <= 100 and exact(number) and "%" not in narrow(str(typed))
    return f"{exact(number)}%" if fits else ""


def parse_support(value: object) -> Support:
    """
    >>> parse_support("2"), parse_support("40%"), parse_support(5 / 6)
    (2, Fraction(2, 5), Fraction(5, 6))
    """
    count = read_whole(value)
    number = _fraction(value) if count is None else Fraction(count)
    advice = phrase("Type a count of baskets such as 2, or a share such as 40%, 0.4 or 2/5.")
    if number is None:
        fault = phrase("The minimum support {typed} is not a number.", typed=quoted(value))
    elif number <= 0:
        fault = phrase(
            "The minimum support must be above 0. At 0, even an itemset that is in no basket would be frequent."
        )
    elif count is None and number > 1:
        fault = phrase(
            "The minimum support {typed} is read as a share, and a share cannot be above 100%.", typed=str(value)
        )
        advice = _count_or_share(number, value) or advice
    else:
        return number if count is None else count
    raise TracerError(phrases(fault, advice))


def _count_or_share(number: Fraction, typed: object) -> str:
    """How to type what a support such as 2.0 or 2.5 may have meant."""
    if not (share := _as_percent(number, typed)):
        return ""
    if number.denominator > 1:
        return phrase("Type {share} for a share.", share=share)
    return phrase(
        "Type {n} for {n} basket, or {share} for a share.",
        "Type {n} for {n} baskets, or {share} for a share.",
        n=int(number),
        share=share,
    )


def parse_confidence(value: object) -> Fraction:
    number = _fraction(value)
    if number is not None and 0 <= number <= 1:
        return number
    fault = phrase("The minimum confidence must be from 0 to 100%, and {typed} is not.", typed=quoted(value))
    share = _as_percent(number, value) if number else ""
    advice = phrase("Type {share}.", share=share) if share else phrase("Type a share such as 70%, 0.7 or 2/3.")
    raise TracerError(phrases(fault, advice))


def min_count(support: Support, baskets: int) -> int:
    """The fewest baskets that meet the minimum support."""
    if isinstance(support, Fraction):
        return math.ceil(support * baskets)
    if support <= baskets:
        return support
    fault = phrase(
        "The minimum support {typed} means {count} baskets, but the data has only {size}.",
        typed=str(support),
        count=support,
        size=baskets,
    )
    advice = phrase("Type a count up to {most}.", most=str(baskets))
    if support <= 100:
        advice = phrase("Type a count up to {most}, or {share} for a share.", most=str(baskets), share=f"{support}%")
    raise TracerError(phrases(fault, advice))


def round_supports(baskets: int) -> dict[int, Support]:
    """The supports that are worth trying, under their counts, from the highest down."""
    if baskets <= FEW_BASKETS:
        return {count: count for count in range(baskets, 0, -1)}
    shares = [Fraction(percent) / 100 for percent in ROUND_PERCENTS.split()]
    supports: dict[int, Support] = {min_count(share, baskets): share for share in shares if share * baskets >= 2}
    return supports | {count: count for count in (50, 20, 10, 5, 3, 2, 1) if count < min(supports)}
