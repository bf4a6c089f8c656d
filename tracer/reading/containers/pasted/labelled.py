"""A basket a line, as a set or after a label: `{A, C}`, `T100: I1, I2`, `1. A, C` or `001 cola,egg`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tracer.base.language import phrase
from tracer.base.names import quoted, spelling_key
from tracer.data.grammar import split_names
from tracer.data.tokens import COMMAS
from tracer.reading.containers.pasted import labels
from tracer.reading.containers.pasted.labels import LabelledBasket
from tracer.reading.containers.pasted.lines import (
    LEAST_SENTENCE,
    MOST_HEADINGS,
    check_whole,
    each_line,
    head,
    joined_sets,
    skipped_note,
)
from tracer.reading.containers.rows import IDS_FIRST
from tracer.reading.grid import Grid
from tracer.reading.words import is_footnote, is_title, names_items, role, title_note

LEAST_SERIES = 5  # rising numbers that are surely ids, though their steps differ
SAMPLED = 1 << 18  # characters

LineReader = Callable[[str], list[LabelledBasket]]
Known = dict[str, object]  # the options that a form settles

UNDECIDED: Known = {"header": False}  # the first cell may be an id or an item

_LISTS = re.compile(f"[{COMMAS};；]")
_LOOSE_LABEL = re.compile(rf"({labels.ID.pattern})(?:[,;.)，；、]|\s)[\s\-–=]*+(.+)")
_WHOLE_SET = re.compile(rf"^ *\{{[^{{}}\n{COMMAS}]*[{COMMAS}][^{{}}\n]*\}} *$", re.MULTILINE)
_LONE_SHARE = re.compile(r"0?\.\d+|[\d.]+ ?%")


@dataclass
class SortedLines:
    """The lines of a text, sorted by what they are."""

    rows: list[list[str]] = field(default_factory=list)  # a label and its items; nothing for any other line
    labelled: list[list[str]] = field(default_factory=list)  # those rows that are written in the form
    bare: list[list[str]] = field(default_factory=list)  # and those that are plain lines
    headings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # sentences after the first basket

    @property
    def labels(self) -> list[str]:
        return [label for label, _ in self.labelled]

    @property
    def lists(self) -> list[str]:
        return [items for _, items in self.labelled]

    def add(self, label: str, items: str, among: list[list[str]]) -> None:
        among.append([label, items])
        self.rows.append(among[-1])

    def add_plain(self, line: str, is_heading: bool) -> None:
        if line and not is_heading and not _is_sentence(line) and not is_footnote(line):
            self.add("", line, self.bare)
            return
        self.rows.append([])
        if line:
            (self.headings if is_heading else self.remarks).append(line)


def read_sets(text: str) -> Grid | None:
    # Read as CSV, a line such as {fig, oat} would give the items "{fig" and "oat}". So one such line is enough.
    has_whole_set = "{" in text and _WHOLE_SET.search(text, 0, SAMPLED) is not None
    if not has_whole_set and not any(map(labels.opens_set, head(text)[: 2 * MOST_HEADINGS])):
        return None
    found = _sorted_lines(joined_sets(each_line(text)), labels.sets_or_colon, text, is_proven=has_whole_set)
    if found is None or not labels.are_sets(found.lists, is_partial=bool(found.bare)):
        return None
    for row in found.labelled + found.bare:
        row[1] = labels.as_set(row[1])
    return _grid(found, IDS_FIRST, text)


def read_labels(text: str) -> Grid | None:
    first = head(text)
    for read_line, decide in [
        (labels.colon, _after_colons),
        (labels.numbered, _after_numbers),
        (labels.spaced, _after_spaces),
    ]:
        if not any(map(read_line, first[: MOST_HEADINGS + 2])):
            continue
        if (grid := _in_form(text, read_line, decide)) is not None:
            return grid
    return None


def _in_form(text: str, read_line: LineReader, decide: Callable[[SortedLines], Known | None]) -> Grid | None:
    """A large file that is not of this form mostly shows that early, so its beginning is tried first."""
    for part in dict.fromkeys(["\n".join(head(text)), _whole_lines(text), text]):
        found = _sorted_lines(_joined_lists(each_line(part), read_line), read_line, part)
        if not found or not (known := decide(found)):
            return None
    assert found and known
    for _, items in found.labelled + found.bare:
        check_whole(items)
    return _grid(found, known, text)


def _whole_lines(text: str) -> str:
    return text if len(text) <= SAMPLED else text[:SAMPLED].rpartition("\n")[0]


def _joined_lists(lines: Iterable[str], read_line: LineReader) -> Iterator[str]:
    """A labelled list that ends in a comma goes on in the next line, unless that has a label."""
    pieces: list[str] = []
    for line in lines:
        if pieces and line and not read_line(line):
            pieces.append(line)
            if line[-1] in COMMAS:
                continue
            line = ""
        elif pieces:
            pieces.append("")
        if pieces:
            yield from [" ".join(pieces).strip(), *[""] * (len(pieces) - 2)]
        pieces = [line] if line and line[-1] in COMMAS and read_line(line) else []
        if not pieces:
            yield line
    yield " ".join(pieces)


def _sorted_lines(
    lines: Iterable[str], read_line: LineReader, text: str, is_proven: bool = False
) -> SortedLines | None:
    """None unless most of the lines are written in the form, or the form is proven in another way."""
    found = SortedLines()
    for line in lines:
        baskets = [] if is_footnote(line) else read_line(line)
        is_heading = bool(line) and not found.labelled and not found.bare and _is_heading(line, baskets, text)
        if baskets and not is_heading:
            for label, items in baskets:
                found.add(label, items, found.labelled)
            continue
        found.add_plain(line, is_heading)
        others = len(found.bare) + len(found.remarks)
        if len(found.headings) > MOST_HEADINGS or (others > len(found.labelled) + MOST_HEADINGS and not is_proven):
            return None
    if not found.labelled or (len(found.bare) > len(found.labelled) and not is_proven):
        return None
    _find_loose_labels(found)
    return found


def _find_loose_labels(found: SortedLines) -> None:
    """Among `T1: …` and `T2: …`, the line `T3 fig, oat` has lost only its colon, unless items look like such ids."""
    loose = [(row, match) for row in found.bare if (match := _LOOSE_LABEL.fullmatch(row[1]))]
    if not loose or not labels.are_alike(known := found.labels):
        return
    starts = (labels.ID.match(item.strip(" {")) for items in found.lists for item in _LISTS.split(items))
    if any(start and labels.are_alike([known[0], start[0]]) for start in starts):
        return
    for row, match in loose:
        if labels.are_alike([known[0], match[1]]):
            row[:] = match[1], match[2]
    found.bare = [row for row in found.bare if not row[0]]
    still_bare = set(map(id, found.bare))
    found.labelled = [row for row in found.rows if row and id(row) not in still_bare]


def _is_heading(line: str, baskets: list[LabelledBasket], text: str) -> bool:
    """A line that is not written as the baskets are is a basket all the same, if it lists items or recurs."""
    if baskets and baskets[0].items:
        label, items = baskets[0]
        is_named = names_items(line) or (role(label) in ("basket", "id") and role(items) != "")
        return is_named and not labels.ID.fullmatch(label) and not labels.opens_set(items)
    if names_items(line) or is_title(line) or _LONE_SHARE.fullmatch(line) or _is_sentence(line):
        return True
    return not (labels.ID.match(line) or _LISTS.search(line) or "{" in line or text.count(line) > 1)


def _is_sentence(line: str) -> bool:
    return line[-1] in ".?:。？" and any(len(part.split()) >= LEAST_SENTENCE for part in _LISTS.split(line))


def _after_colons(found: SortedLines) -> Known | None:
    """A name may hold a colon too, as `Java: Basics` does."""
    names, lists = found.labels, found.lists
    if not any(lists) or _is_table(found):
        return None
    if labels.are_alike(names):
        return IDS_FIRST if _are_distinct(names) or found.bare else UNDECIDED
    if found.bare or len(set(names)) < 2 or any(":" in items for items in lists):
        return None
    if not all(names_items(line) or is_title(line) for line in found.headings):
        return None
    if not _stand_apart(found):
        return UNDECIDED if _are_distinct(names) else None
    return IDS_FIRST if _are_distinct(names) else UNDECIDED


def _is_table(found: SortedLines) -> bool:
    """A plain first line above lines of just as many cells is a header, and the colons stand inside a column."""
    widths = {len(_LISTS.findall(items)) for _, items in found.labelled + found.bare}
    return found.bare == [next(filter(None, found.rows))] and len(widths) == 1 and len(found.labelled) > 2


def _stand_apart(found: SortedLines) -> bool:
    """Whether a name that follows a label also stands elsewhere, which shows that the label is no part of it."""
    before: dict[str, set[str]] = defaultdict(set)
    for label, items in found.labelled:
        for place, name in enumerate(split_names(items)):
            before[name].add("" if place else label)
    return any(len(seen) > 1 for seen in before.values())


def _after_numbers(found: SortedLines) -> Known | None:
    names = found.labels
    if len(set(names)) < 2 or not labels.are_alike(names) or not any(found.lists):
        return None
    if _is_series(names):
        return IDS_FIRST
    return None if found.bare else UNDECIDED


def _after_spaces(found: SortedLines) -> Known | None:
    """A name may begin with a number too, as `7 up` does."""
    names, lists = found.labels, found.lists
    if found.bare or not labels.are_alike(names):
        return None
    if _steps(names) == {0, 1}:  # an item a row, and its name may have spaces
        return UNDECIDED if all(re.fullmatch(r"[^\W\d]{2}[^,;]*", items) for items in lists) else None
    if not any(map(_LISTS.search, lists)):
        return None
    if _is_series(names):
        return IDS_FIRST
    return UNDECIDED if _are_distinct(names) and _stand_apart(found) else None


def _steps(ids: list[str]) -> set[int]:
    numbers = [int(re.sub(r"\D", "", name)) for name in ids]
    return {after - before for before, after in pairwise(numbers)}


def _is_series(ids: list[str]) -> bool:
    if not labels.are_alike(ids):
        return False
    steps = _steps(ids)
    is_regular = steps == {1} or (len(steps) == 1 and len(ids) > 2)
    return min(steps, default=0) > 0 and (is_regular or len(ids) >= LEAST_SERIES or ids[0][0] in "0Tt")


def _are_distinct(names: list[str]) -> bool:
    return len(set(map(spelling_key, names))) == len(names)


def _grid(found: SortedLines, known: Known, text: str) -> Grid:
    rows, ids = found.rows, None
    names = [row[0] for row in rows if row]
    if known is IDS_FIRST and not (all(names) and _are_distinct(names)):
        # A column of ids would merge the rows that share one, so these labels only name the baskets.
        ids = [row[0] if row else "" for row in rows]
        rows, known = [row[1:] for row in rows], known | {"id": "none"}
    grid = Grid.of(rows)
    grid.ids, grid.known = ids if any(names) else None, dict(known)
    if '"' in text:
        grid.known["letters"] = False
    grid.heading = found.headings[-1] if found.headings else ""
    grid.notes = title_note(found.headings) + skipped_note(found.remarks)
    if found.bare:
        grid.notes.append(phrase("read each plain line such as {line} as a basket", line=quoted(found.bare[0][1])))
    return grid
