"""Baskets that take several lines each: under a label such as `Receipt 1`, or between blank lines."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from tracer.base.language import phrase
from tracer.data.grammar import split_names
from tracer.reading.cells import shape_of
from tracer.reading.containers.pasted.decorations import BULLET
from tracer.reading.containers.pasted.labelled import Known
from tracer.reading.containers.pasted.labels import are_alike
from tracer.reading.containers.pasted.lines import END_LENGTH, MOST_HEADINGS, check_whole, each_line, head, skipped_note
from tracer.reading.containers.rows import IDS_FIRST, basket_grid
from tracer.reading.grid import Grid
from tracer.reading.words import ID_ROLES, is_basket_id, is_footnote, is_total, role, title_note

_SEPARATOR = re.compile(r'[,;|\t:，、；：،"{]')
_PRICE = re.compile(r"\s\W?\d+[.,]\d\d ?\W?$")
_AMOUNT_AT_END = re.compile(r"[\s:]+\W?[\d.,]+\W?$")


@dataclass
class LabelledLines:
    label: str
    lines: list[str] = field(default_factory=list)


def read_labelled(text: str) -> Grid | None:
    """A table that is copied from a PDF comes so too, with one cell a line."""
    if not _labels(head(text)[: MOST_HEADINGS + 2]):
        return None
    lines = list(filter(None, each_line(text)))
    labels = _labels(lines)
    headings: list[str] = []
    blocks: list[LabelledLines] = []
    for place, line in enumerate(lines):
        if place in labels:
            blocks.append(LabelledLines(line.rstrip(":： ")))
        else:
            (blocks[-1].lines if blocks else headings).append(BULLET.sub("", line))
    filled = [block for block in blocks if block.lines]
    has_baskets = len(filled) > 1 or _is_one_receipt(lines)
    if not has_baskets or 2 * len(filled) <= len(blocks) or not _are_labels(blocks, headings):
        return None
    rows = [[block.label, *block.lines] for block in blocks]
    if headings and role(headings[0]) in ID_ROLES and all(len(row) == len(headings) for row in rows):
        return _table([headings, *rows], {"header": True}, [])
    if all(len(row) == 2 for row in rows):  # what separates the items of such lines is still to be found
        return _table(rows, IDS_FIRST, headings)
    grid = _grid([block.lines for block in blocks], phrase("each basket stands under its label"))
    grid.ids, grid.notes = [block.label for block in blocks], title_note(headings) + grid.notes
    return grid


def _is_one_receipt(lines: list[str]) -> bool:
    """A label such as `Receipt 1`, and then one name on each line. No name comes twice, as it would in baskets."""
    label, *names = lines
    are_names = len(set(names)) == len(names) > 1 and not any(map(_SEPARATOR.search, names))
    return is_basket_id(label) and " " in label and are_names and not _are_lists_of_words(Counter(names))


def _table(rows: list[list[str]], known: Known, titles: list[str]) -> Grid:
    grid = Grid.of(rows)
    grid.known, grid.notes, grid.row_word = dict(known), [*title_note(titles), phrase("each line is one cell")], "row"
    return grid


def _labels(lines: list[str]) -> set[int]:
    """The places of the lines that stand above bullets, that end in a colon, or that are ids; whichever are most."""
    pairs = list(enumerate(pairwise(lines)))
    above_bullets = {place for place, (line, below) in pairs if BULLET.match(below) and not BULLET.match(line)}
    with_colon = {place for place, (line, _) in pairs if line.endswith((":", "："))}
    ids = {place for place, line in enumerate(lines) if is_basket_id(line)}
    numbers = {place for place, (line, below) in pairs if line.isdecimal() and below[0].isalpha()}
    return max(ids, above_bullets, with_colon, numbers, key=len)


def _are_labels(blocks: list[LabelledLines], headings: list[str]) -> bool:
    """Labels differ and are no items. Bare numbers count up. A label with items beside it is another form."""
    labels = [block.label for block in blocks]
    names = {name for block in blocks for line in block.lines for name in re.split(r"\s*[,;:：\s]\s*", line)}
    if len(headings) > MOST_HEADINGS or len(set(labels)) < len(labels) or not names.isdisjoint(labels):
        return False
    if all(map(str.isdecimal, labels)) and len({int(b) - int(a) for a, b in pairwise(labels)}) > 1:
        return False
    starts = (re.split(r"\s*[,;:：|\t]", line)[0] for block in blocks for line in block.lines)
    return not any(are_alike([labels[0], start]) for start in starts)


def read_spaced(text: str) -> Grid | None:
    """One item a line. Items come again in other blocks, and seldom in their own."""
    if "\n\n" not in re.sub(r"[ \t]", "", text[:END_LENGTH]).strip() or any(map(_SEPARATOR.search, head(text))):
        return None
    blocks = [list(lines) for is_filled, lines in groupby(each_line(text), bool) if is_filled]
    uses = Counter(line for block in blocks for line in set(block))
    lines = sum(map(len, blocks))
    if sum(len(block) > 1 for block in blocks) < 2 or 2 * uses.total() <= lines:
        return None
    if any(map(_SEPARATOR.search, uses)) or _are_lists_of_words(uses):
        return None
    return _grid(blocks, phrase("blank lines separate the baskets"))


def _are_lists_of_words(uses: Counter[str]) -> bool:
    """Whether spaces separate items: the words of most lines with spaces are symbols, or stand in other lines too.

    If no line comes twice, nothing shows that a line with spaces is one name.
    """
    homes = Counter(word for line in uses for word in set(line.split()))
    lists = [words for line in uses if len(words := line.split()) > 1]
    mixing = [words for words in lists if all(homes[word] > 1 or shape_of(word) != "text" for word in words)]
    return 2 * len(mixing) > len(lists) or (bool(lists) and max(uses.values()) == 1)


def _grid(blocks: list[list[str]], note: str) -> Grid:
    lines = [line for block in blocks for line in block]
    for line in lines:
        check_whole(line)
    notes = [note, *skipped_note(list(filter(_is_remark, lines)))]
    blocks = [[line for line in block if not _is_remark(line)] for block in blocks]
    if all(_PRICE.search(line) for block in blocks for line in block):
        blocks = [[_PRICE.sub("", line) for line in block] for block in blocks]
        notes.append(phrase("prices are taken off the names"))
    grid = basket_grid([name for line in block for name in split_names(line)] for block in blocks)
    grid.notes, grid.is_split = notes, not all(blocks)  # a name may hold a quantity, as `2 x fig` does
    return grid


def _is_remark(line: str) -> bool:
    return is_footnote(line) or is_total(_AMOUNT_AT_END.sub("", line))
