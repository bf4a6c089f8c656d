"""Lists that are written as in a sentence: `fig, oat and rye.`"""

import re
from collections import Counter

from tracer.base.language import phrase
from tracer.reading.containers.pasted.lines import head
from tracer.reading.containers.pasted.punctuation import without_end_marks
from tracer.reading.containers.pasted.spaces import with_commas_for_spaces

_AND = r"(?:, | )(?:and|&) "
_LAST_AND = re.compile(rf"{_AND}(?!.*(?:,|{_AND}))")
_BETWEEN_NAMES = re.compile(r"\s*(?:[,;:，、；：،]|^\w*\d[.)])\s*")
_STOP = re.compile(r"(?<=[\w)])[.。] *$")
_NO_SENTENCE = re.compile(r'["{\[|]|,[^\s]')  # signs of a file that a program wrote


def as_lists(text: str) -> tuple[str, list[str]]:
    """With commas between the names of each list, and no mark after it. Any other text is left as it is."""
    lines = head(text)
    text, notes = without_end_marks(text)
    has_stops = bool(notes) and 2 * sum(bool(_STOP.search(line)) for line in lines) > len(lines)
    if _has_closing_and(head(text), has_stops):
        text = "\n".join(line if _STOP.search(line) else _LAST_AND.sub(", ", line) for line in text.split("\n"))
        notes.append(phrase("the last {word} of a list separates items", word="'and'"))
    text, more_notes = with_commas_for_spaces(text)
    return text, notes + more_notes


def _has_closing_and(lines: list[str], has_stops: bool) -> bool:
    """A name may hold the word too, as `salt and pepper` does. Then its two halves seldom stand anywhere else."""
    lists = [line for line in lines if not _STOP.search(line)]
    if not any(map(_LAST_AND.search, lists)) or any(map(_NO_SENTENCE.search, lists)):
        return False
    if any(re.search(rf"{_AND}.*,", line) for line in lists):  # inside a list, it is part of a name
        return False
    if has_stops or any(", and " in line for line in lists):
        return True
    names = {name.casefold() for line in lists for name in _BETWEEN_NAMES.split(line)}
    pairs = [halves for name in names if len(halves := _LAST_AND.split(name)) > 1]
    homes = Counter(half for name in names for half in _LAST_AND.split(name))
    has_ids = any(re.match(r"\d+, \D", line) for line in lists)  # as a table with one item a row has
    return not has_ids and len(pairs) > 1 and sum(homes[half] > 1 for pair in pairs for half in pair) > len(pairs)
