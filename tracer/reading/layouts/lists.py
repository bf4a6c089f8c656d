"""Cells that hold a whole list of items."""

import re
from collections import Counter
from collections.abc import Callable

from tracer.reading.grid import LIST_MARK
from tracer.reading.sheet import Column, shape_of

SEPARATORS = ",;|，、；\t\n"
_BRACKETS = re.compile(r"\{(.*)\}|\[(.*)\]|\(([^()]*)\)|frozenset\(\{(.*)\}\)|∅()", re.DOTALL)


def list_separator(column: Column) -> str | None:
    """What separates the items, if the column's cells hold whole baskets."""
    sample = column.sample
    if any(text.startswith(LIST_MARK) for text in sample):
        return LIST_MARK
    if column.shape != "text" and not (column.shape == "number" and any(re.search("[, ]", text) for text in sample)):
        return None
    is_bracketed = all(_BRACKETS.fullmatch(text) for text in sample)
    unquoted = [re.sub(r"\"[^\"]*\"|(?<!\w)'[^']*'", "x", text) for text in sample] if is_bracketed else sample
    separator = max(SEPARATORS, key=lambda separator: sum(separator in text for text in unquoted))
    if any(separator in text for text in unquoted):
        return separator
    words = Counter(word for text in unquoted for word in set(text.strip("{}[]()").split()))
    are_symbols = all(len(word) == 1 or shape_of(word) != "text" for word in words)
    is_spaced = any(" " in text for text in unquoted) and (are_symbols or max(words.values()) > 1)
    is_set = is_bracketed and any(re.match(r"""[{∅]|.['"\d\]]""", text) for text in sample)  # unlike the item [XL]
    return " " if is_spaced else "," if is_set else None


def parts_mix(column: Column, separator: str) -> bool:
    """Items turn up both first and later in baskets, or alone. The parts of `Milk, whole` and `Milk, skim` do not."""
    lists = [parts for text in column.sample if (parts := splitter(separator)(text))]
    both = {parts[0] for parts in lists} & {part for parts in lists for part in parts[1:]}
    both |= {parts[0] for parts in lists if len(parts) == 1} & {parts[0] for parts in lists if len(parts) > 1}
    return sum(part in both for parts in lists for part in parts) * 4 >= sum(map(len, lists)) > 0


def splitter(separator: str) -> Callable[[str], list[str]]:
    marks = re.escape(",，、" if separator in ",，、" else separator)
    item = re.compile(rf"""\s*(?:"((?:[^"]|"")*)"|'([^']*)')\s*?(?=[{marks}]|$)|([^{marks}]+)""")

    def split(text: str) -> list[str]:
        if separator == LIST_MARK:
            return [part.strip() for part in text.split(LIST_MARK)]
        if inner := _BRACKETS.fullmatch(text):
            text = inner[inner.lastindex or 0]
        return [(double.replace('""', '"') or single or bare).strip() for double, single, bare in item.findall(text)]

    return split


def split_items(text: str) -> list[str]:
    """The names in `a, "b, c"`, with any repeats."""
    return [name for name in splitter(",")(f"{{{text}}}") if name]
