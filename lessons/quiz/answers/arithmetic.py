"""The value of typed arithmetic. It is parsed, never run, and its numbers stay small."""

import math
import unicodedata
from collections import deque
from fractions import Fraction

from lessons.quiz.answers.pieces import Pieces
from lessons.quiz.answers.unreadable import Unreadable
from tracer.base.language import phrase

MOST_DIGITS = 40
LARGEST_POWER = 200
MOST_BITS = 1000


def not_a_number() -> Unreadable:
    return Unreadable(phrase("Type one number, such as 3, 2/3, 0.67 or 67%. Put any other words after a # sign."))


def value_of(pieces: Pieces) -> Fraction:
    parser = _Arithmetic(pieces)
    try:
        value = parser.sum()
    except ZeroDivisionError:
        raise Unreadable(phrase("That divides by zero. Check the arithmetic.")) from None
    if parser.rest:
        raise not_a_number()
    return value


class _Arithmetic:
    """Each method takes its part from the front of the pieces."""

    def __init__(self, pieces: Pieces) -> None:
        self.rest = deque(pieces)
        self.was_percentage = False  # whether the last operand had a % sign

    def _takes(self, *roles: str) -> bool:
        if self.rest and self.rest[0].means(*roles):
            self.rest.popleft()
            return True
        return False

    def sum(self) -> Fraction:
        value = -self._product() if self._takes("minus") else self._product()
        while True:
            if self._takes("plus"):
                value = _bounded(value + self._product())
            elif self._takes("minus"):
                value = _bounded(value - self._product())
            else:
                return value

    def _product(self) -> Fraction:
        value = self._power()
        while True:
            if self._takes("times"):
                value = _bounded(value * self._power())
            elif self._takes("divide"):
                value = _bounded(value / self._power())
            elif self._takes("of"):  # 40% of 4 is a product, and 3 of 4 is a share
                is_part = value.denominator > 1 or self.was_percentage
                value = _bounded(value * self._power() if is_part else value / self._power())
            else:
                return value

    def _power(self) -> Fraction:
        value = self._operand()
        if self._takes("power"):
            exponent = self._operand()
        elif self.rest and self.rest[0].means("exponent"):
            exponent = _literal(self.rest.popleft().typed)
        else:
            return value
        if exponent.denominator > 1 or abs(exponent) > LARGEST_POWER:
            raise not_a_number()
        return _bounded(value ** int(exponent))

    def _operand(self) -> Fraction:
        rounding = math.ceil if self._takes("ceil") else math.floor if self._takes("floor") else None
        if not self.rest or not self.rest[0].means("number", "group"):
            raise not_a_number()
        piece = self.rest.popleft()
        value = value_of(piece.inside) if piece.means("group") else _literal(piece.typed)
        self.was_percentage = self._takes("percent")
        if self.was_percentage:
            value /= 100
        return Fraction(rounding(value)) if rounding else value


def _literal(typed: str) -> Fraction:
    if len(typed) > MOST_DIGITS:
        raise not_a_number()
    return Fraction(unicodedata.normalize("NFKC", typed).replace("⁄", "/").replace("。", "."))


def _bounded(value: Fraction) -> Fraction:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > MOST_BITS:
        raise Unreadable(phrase("That number is too large. Check the arithmetic."))
    return value
