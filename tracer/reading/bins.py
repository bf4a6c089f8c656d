"""Numbers as items: ranges that each hold about as many rows."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate, groupby

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.reading.options import ReadOptions


def ranges(cells: Mapping[str, int], bins: int) -> dict[str, str]:
    """The range of each number, from how many rows hold it. Equal numbers stay together, so there may be fewer ranges.

    >>> ranges({"20": 1, "29": 2, "35": 2, "61": 1}, 2)
    {'20': '20–29', '29': '20–29', '35': '35–61', '61': '35–61'}
    """
    value = _values(list(cells))
    groups = [list(texts) for _, texts in groupby(sorted(cells, key=value.__getitem__), value.__getitem__)]
    rows_up_to = list(accumulate(sum(cells[text] for text in group) for group in groups))
    named, start = dict[str, str](), 0
    for bins_left in range(min(bins, len(groups)), 0, -1):
        done = rows_up_to[start - 1] if start else 0
        wanted = done + (rows_up_to[-1] - done) / bins_left
        above = min(bisect_left(rows_up_to, wanted, start), len(groups) - bins_left)
        last = min(max(above - 1, start), above, key=lambda place: abs(rows_up_to[place] - wanted))
        name = groups[start][0] if last == start else f"{groups[start][0]}–{groups[last][0]}"
        named |= {text: name for group in groups[start : last + 1] for text in group}
        start = last + 1
    return named


def _values(texts: list[str]) -> dict[str, float]:
    """A comma is the decimal sign if some number of the column shows it, as 5,1 does and 1,234 does not."""
    signs = {signs[-1] for text in texts if (signs := re.findall("[.,]", text)) and not _is_grouping(text, signs)}
    decimal_sign = "," if signs == {","} else "."

    def value(text: str) -> float:
        digits = re.sub(rf"[^\de{decimal_sign}+-]", "", text.lower().replace("−", "-").strip("()-+ ")).replace(",", ".")
        try:
            return -float(digits) if re.match(r"[^\d]*[-−(]", text) or text.endswith("-") else float(digits)
        except ValueError:
            raise TracerError(
                phrase(
                    "{text} is not a number. Correct it, or leave its column out with {ignore_option}.",
                    text=quoted(text),
                    ignore_option=ReadOptions.named("ignore"),
                )
            ) from None

    return {text: value(text) for text in texts}


def _is_grouping(text: str, signs: list[str]) -> bool:
    return len(set(signs)) == 1 and bool(re.fullmatch(r"\D*[1-9]\d{0,2}([.,]\d{3})+\D*", text))
