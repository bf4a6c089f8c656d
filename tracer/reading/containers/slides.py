"""What a student types from a slide: `T100: I1, I2`, `001 cola,egg`, `{A, C, D}`, or a Markdown table."""

import re
from collections.abc import Iterator
from itertools import islice

from tracer.reading.grid import Grid
from tracer.reading.words import is_title, names_items, title_note

_ID = r"[^\W\d]{0,12}[ _#-]?\d{1,12}"
_LABELS = [
    re.compile(pattern)
    for pattern in (
        r"([^,;|\t:：{\[\"]{0,40}?)\s*(?:[:：=,;|\t]|->|→)?\s*(\{.*\}|\[[^][]*\]|∅)[,;.]?",  # T1 = {a, b}, or {a, b}
        r"([^,;|\t:：\"]{1,40}?)\s*[:：](?!\d\d\b|//|:)[ \t]*(.*)",  # T1: a, b
        rf"({_ID})(?:[.)]|\s+[-–=→]|\s*->)(?:\s+(.*))?",  # 1. a, b
        rf"({_ID})(?: +([^,;|\t，、\s][^\t|]*))?",  # 001 a,b
    )
]
_SETS, _COLON, _NUMBERED, _SPACED = _LABELS
_LOOSE = _NUMBERED, _SPACED
_MARKDOWN_RULE = re.compile(r"^ *\|? *:?-+:? *(\| *:?-+:? *)*\| *(:?-+:? *)?$", re.MULTILINE)
_THRESHOLD = re.compile(r"(?im)^(with |given )?min(imum|\.)?[ _-]?(sup|conf)[a-z_ ]*[=:≥ ]+[\d.]+.*$")
# What every line must have, what to replace, and with what.
_DECORATIONS = [
    (r"^[-•*·] ", r"^ *[-•*·] +", ""),
    (r" & .*\\\\", r" & (.*?) *\\\\.*$", r": \1"),  # LaTeX
    (r"^\[\d+\] +\{|^items\b", r"^ *\[(\d+)\] +(\{.*\}).*$", r"\1 \2"),  # R's arules
    (r"\}[,;]?$", r"(?<=\})[ \t,;]*(?=(\w+ *[=:] *)?\{)(?!\{\")", "\n"),  # several sets on a line
]
LONGEST_PASTE = 1 << 20
HEAD = 4000  # characters
MOST_HEADINGS = 4


def undecorated(text: str) -> tuple[str, list[str]]:
    """Without the fences, borders, bullets and remarks that come along when baskets are pasted; and any note on it."""
    if len(text) > LONGEST_PASTE:
        return text, []
    text = re.sub(r"(?m)^(```\w*|\\(hline|begin|end|toprule|midrule|bottomrule)\b.*)$", "", text)
    text = re.sub(r"(?m)^\+[-+=]+\+$", "|-|", text)
    text, remarks = _THRESHOLD.subn("", text)
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    for mark, pattern, plain in _DECORATIONS:
        if all(re.search(mark, line) for line in lines):
            text = re.sub(pattern, plain, text, flags=re.MULTILINE)
    if " + " in text and not re.search(r"[,;|\t]", text):
        text = text.replace(" + ", ", ")
    return text, ["skipped a line about thresholds"] * bool(remarks)


def read(text: str) -> Grid | None:
    if _MARKDOWN_RULE.search(text[:HEAD]):
        return _markdown(text)
    return next((grid for label in _LABELS if (grid := _labelled(text, label)) is not None), None)


def _markdown(text: str) -> Grid:
    def cells(line: str) -> list[str]:
        inner = re.sub(r"^\s*\||(?<!\\)\|\s*$", "", line)
        return [cell.replace("\\|", "|").strip().strip("*`") for cell in re.split(r"(?<!\\)\|", inner)]

    grid = Grid.of(cells(line) if "|" in line else [] for line in _MARKDOWN_RULE.sub("", text).split("\n"))
    grid.known, grid.notes = {"header": True}, ["a Markdown table"]
    return grid


def _lines(text: str) -> Iterator[str]:
    return (found[0].strip() for found in re.finditer(r"^.*$", text, re.MULTILINE))


def _labelled(text: str, label: re.Pattern[str]) -> Grid | None:
    """Two columns, the label and the rest, if the lines have the label. Among clear labels, a few may lack one."""
    rows: list[list[str]] = []
    labelled: list[list[str]] = []
    headings: list[str] = []
    bare = 0
    for line in _lines(text):
        found = label.fullmatch(line)
        if line and not labelled and not bare and _is_heading(line, text, is_odd=not (found and found[2])):
            headings.append(line)
            rows.append([])
        elif found:
            labelled.append([found[1], found[2] or ""])
            rows.append(labelled[-1])
        else:
            rows.append(["", f"{{{line}}}" if label is _SETS else line] if line else [])
            bare += bool(line)
        if len(headings) > MOST_HEADINGS or bare > len(labelled) + MOST_HEADINGS or (bare and label in _LOOSE):
            return None
    if bare > len(labelled) or not _are_labels(label, labelled, headings, is_partial=bare > 0):
        return None
    grid, names = Grid.of(rows), [name for name, _ in labelled]
    grid.known = {"header": False} | ({"id": 1} if any(names) else {})
    if label is _SETS or len(set(names)) == len(names):
        grid.known |= {"layout": "baskets"} | ({"letters": False} if '"' in text else {})
    grid.notes = title_note(headings)
    return grid


def _is_heading(line: str, text: str, is_odd: bool) -> bool:
    """A line that is not written as the baskets are is a basket all the same, if it lists items or recurs."""
    is_basket = re.match(_ID, line) or "," in line or text.count(line) > 1
    return names_items(line) or (is_odd and (is_title(line) or not is_basket))


def _are_labels(label: re.Pattern[str], rows: list[list[str]], headings: list[str], is_partial: bool) -> bool:
    """An item may hold a colon or begin with a number, so the looser the form, the more it must prove."""
    if label is _SETS or not rows:
        return any(rest[0] != "[" or ("," in rest and not is_partial) for _, rest in rows)
    labels, rests = zip(*rows, strict=True)
    numbers = [int(re.sub(r"\D", "", name)) for name in labels if re.fullmatch(_ID, name)]
    are_ids = len(numbers) == len(labels) and len({re.sub(r"\d", "", name) for name in labels}) == 1
    if label is _COLON:
        are_names = len(set(labels)) == len(labels) > 1 and not any(":" in rest for rest in rests)
        return any(rests) and (are_ids or (are_names and not is_partial and all(map(names_items, headings))))
    steps = {after - before for before, after in zip(numbers, islice(numbers, 1, None), strict=False)}
    is_series = are_ids and min(steps, default=0) > 0 and (len(steps) == 1 or len(rows) >= 5 or labels[0][0] in "0Tt")
    if label is _SPACED and are_ids and steps == {0, 1}:  # an item a row, and its name may have spaces
        return all(re.fullmatch(r"[^\W\d]{2}[^,;]*", rest) for rest in rests)
    return is_series and (label is _NUMBERED or any(re.search("[,;，、]", rest) for rest in rests))
