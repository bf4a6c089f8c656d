"""The 2×2 table of a rule X → Y, and the measures that books work out from it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.base.numerals import exact_percent
from tracer.base.thresholds import read_number, read_whole
from tracer.data.measures import MEASURES

LARGEST_CELL = 10**15
CORRELATIONS = ("chi_square", "cosine", "all_confidence", "max_confidence", "imbalance_ratio")


@dataclass(frozen=True)
class Contingency:
    """
    >>> table = Contingency(4000, 2000, 3500, 500)
    >>> table.measure("lift"), round(float(table.measure("chi_square")), 1)
    (Fraction(8, 9), 555.6)
    """

    both: int
    x_only: int
    y_only: int
    neither: int
    is_of_shares: bool = False  # then the cells are scaled up to whole numbers, and the real total is not known

    @classmethod
    def of_counts(cls, xy: int, x: int, y: int, n: int) -> "Contingency":
        return cls(xy, x - xy, y - xy, n - x - y + xy)

    @property
    def cells(self) -> tuple[int, int, int, int]:
        return self.both, self.x_only, self.y_only, self.neither

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """Of XY, of X, of Y and of all baskets."""
        return self.both, self.both + self.x_only, self.both + self.y_only, sum(self.cells)

    @property
    def expected(self) -> list[Fraction]:
        """The cells, if X and Y were independent."""
        _, x, y, n = self.counts
        return [Fraction(row * column, n) for row in (x, n - x) for column in (y, n - y)]

    def measure(self, name: str) -> Fraction | None:
        """One of `MEASURES` or `CORRELATIONS`. None where it is infinite or undefined."""
        xy, x, y, _ = self.counts
        if name == "chi_square":  # with no continuity correction
            if self.is_of_shares or not all(self.expected):
                return None
            return sum(((seen - e) ** 2 / e for seen, e in zip(self.cells, self.expected, strict=True)), Fraction(0))
        if name == "cosine":
            return Fraction(xy / math.sqrt(x * y)) if x * y else None
        others = {
            "all_confidence": (xy, max(x, y)),
            "max_confidence": (xy, min(x, y)),
            "imbalance_ratio": (abs(x - y), x + y - xy),
        }
        top, bottom = others.get(name) or MEASURES[name](*self.counts)
        return Fraction(top, bottom) if bottom else None


def read_typed_cells(text: str) -> Contingency:
    """The four cells in one line. A comma separates them only before a space, since 1,500 is one number."""
    return read_contingency(re.split(r",?\s+|;\s*", narrow(text).strip()))


def read_contingency(cells: Sequence[str]) -> Contingency:
    """From four counts, or from four shares that add up to 100%."""
    if len(cells) != 4:
        raise TracerError(
            phrase("Type four numbers: the baskets with both, with X only, with Y only and with neither.")
        )
    numbers = [_number(cell) for cell in cells]
    total = sum(numbers)
    if not total:
        raise TracerError(phrase("All four cells are 0. A table needs at least one basket."))
    if all(read_whole(cell) is not None for cell in cells):
        both, x_only, y_only, neither = map(int, numbers)
        return Contingency(both, x_only, y_only, neither)
    if total not in (1, 100):
        raise TracerError(
            phrase(
                "These shares add up to {total}. Type four shares that add up to 100%, or four whole counts.",
                total=exact_percent(Fraction(total)),
            )
        )
    scale = math.lcm(100, *((number / total).denominator for number in numbers))
    both, x_only, y_only, neither = (int(number / total * scale) for number in numbers)
    return Contingency(both, x_only, y_only, neither, is_of_shares=True)


def _number(cell: str) -> Fraction:
    whole = read_whole(cell)
    number = read_number(cell) if whole is None else Fraction(whole)
    if number is None or not 0 <= number <= LARGEST_CELL:
        raise TracerError(
            phrase("{cell} cannot be a cell. Type a count such as 150, or a share such as 15%.", cell=quoted(cell))
        )
    return number
