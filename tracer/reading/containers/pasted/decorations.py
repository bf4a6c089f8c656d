"""What comes along when baskets are pasted: fences, prompts, bullets, footers and remarks on thresholds."""

import re

from tracer.reading.containers.pasted.lines import MOST_HEADINGS, head, skipped_note, tail
from tracer.reading.stated import states_threshold

LONGEST_REMARK = 300  # characters

_BORDER = re.compile(r"(?:```|~~~)[\w{}]*|[-=_─]{3}[-=_─ ]*|\$\$|\\(?:begin|end)\{(?:itemize|enumerate|verbatim)\}")
_CODE = r"[A-Za-z][\w.$]*(?:[(\[].*[)\]])?;?"
_CONSOLE = re.compile(
    rf"(?:>|>>>|In \[\d+\]:) {_CODE}|>|>>>|Out\[\d+\]:|inspect\(.*\)|\w+(?:>|=[#>]) (?i:select) .*"  # what was asked
    r"|\(\d+ rows?(?: affected)?\)|\d+ rows? (?:in set|selected)\b.*|only showing top \d+ rows?"  # SQL and Spark
    r"|\[\d+ rows x \d+ columns\]|(?:Name: .*, )?(?:Length: \d+, )?dtype: \w+|shape: \(\d+, \d+\)"  # pandas and polars
)
_MARGINS = [
    re.compile(r"^[ \t]*(?:##|#>)(?: |$)", re.MULTILINE),  # before each line that R prints in a knitted report
    re.compile(r"^[ \t]*(?:>>>|\.\.\.)(?: |$)", re.MULTILINE),
    re.compile(r"^[ \t]*>(?: |$)", re.MULTILINE),
]
# The last two are how a PDF gives the bullets of Word and PowerPoint.
BULLET = re.compile(r"^[ \t]*(?:(?:[-*–·]|\\item)[ \t]+|[•◦▪‣➢\uf0b7\uf0a7][ \t]*)(?=[\w{｛\[(\"'$])", re.MULTILINE)
_PLUS = re.compile(r"(?<=[^\s+-]) \+ (?=[^\s+-])")
_OTHER_SEPARATOR = re.compile(r'[,;|\t{"]')


def without_remarks(text: str) -> tuple[str, list[str]]:
    """Without the lines that hold no basket; and those lines."""
    if not any(map(_is_remark, {*head(text), *tail(text)})):
        return text, []
    lines = text.split("\n")
    remarks = {place: line.strip() for place, line in enumerate(lines) if _is_remark(line.strip())}
    return "\n".join("" if place in remarks else line for place, line in enumerate(lines)), list(remarks.values())


def _is_remark(line: str) -> bool:
    return len(line) <= LONGEST_REMARK and bool(
        _BORDER.fullmatch(line) or _CONSOLE.fullmatch(line) or states_threshold(line)
    )


def console_note(remarks: list[str]) -> list[str]:
    return skipped_note(list(filter(_CONSOLE.fullmatch, remarks)))


def without_margins(text: str) -> str:
    """Without a sign that begins every line."""
    lines = head(text)
    for margin in _MARGINS:
        if lines and all(map(margin.match, lines)) and all(map(margin.match, tail(text))):
            return margin.sub("", text)
    return text


def without_bullets(text: str) -> str:
    lines = head(text)
    first = next((place for place, line in enumerate(lines[: MOST_HEADINGS + 1]) if BULLET.match(line)), None)
    if first is None or (first > 0 and first == len(lines) - 1) or not all(map(BULLET.match, lines[first:])):
        return text
    return BULLET.sub("", text)


def with_commas_for_plus(text: str) -> str:
    is_sum = any(" + " in line for line in head(text)) and not _OTHER_SEPARATOR.search(text)
    return _PLUS.sub(", ", text) if is_sum else text
