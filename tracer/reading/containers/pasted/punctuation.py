"""Typed lists that end in a full stop or a semicolon, which is no part of the last name."""

import re
from collections import Counter

from tracer.base.language import phrase
from tracer.data.tokens import COMMAS, SEMICOLONS
from tracer.reading.cells import shape_of
from tracer.reading.containers.pasted.decorations import LONGEST_REMARK
from tracer.reading.containers.pasted.labels import ID, are_alike
from tracer.reading.containers.pasted.lines import LEAST_SENTENCE, LONGEST_TYPED, TYPED_SEPARATOR, head
from tracer.reading.stated import states_threshold
from tracer.reading.words import is_abbreviation

_STOPS = ".．。!！"
_END = re.compile(rf"(?:[\w)）%+\"”'’]|\.(?=[{SEMICOLONS}])) ?(?P<mark>[{_STOPS}{SEMICOLONS}])(?P<rest>[\s|]*)$")
_BETWEEN_NAMES = re.compile(rf"[{COMMAS}{SEMICOLONS}:：|\t]| and | & ")
_LABEL = re.compile(rf"({ID.pattern}) ?[:：]")
_NEXT_LABEL = re.compile(rf"(?<=[{SEMICOLONS}。])\s*(?={_LABEL.pattern})|(?<=\.) +(?={_LABEL.pattern})")
_SENTENCE_END = re.compile(rf"[{SEMICOLONS}。]|\. ")


def one_basket_a_line(text: str) -> str:
    """For baskets that run on, as in `T1: fig, oat; T2: rye. min_sup = 2`"""
    if len(text) > LONGEST_TYPED:
        return text
    return "\n".join(map(_broken_at_labels, text.split("\n")))


def _broken_at_labels(line: str) -> str:
    if not _LABEL.match(line) or '"' in line or "{" in line:
        return line
    ends = (end.end() for end in _SENTENCE_END.finditer(line, len(line) - LONGEST_REMARK))
    if cut := next((end for end in ends if not _LABEL.match(rest := line[end:].strip()) and states_threshold(rest)), 0):
        return f"{_broken_at_labels(line[:cut])}\n{line[cut:]}"
    broken = _NEXT_LABEL.sub("\n", line)
    return broken if are_alike([label[1] for label in map(_LABEL.match, broken.split("\n")) if label]) else line


def without_end_marks(text: str) -> tuple[str, list[str]]:
    """The text, and a note if it has changed. A long text is searched only if most of its first lines have a mark."""
    first = head(text)
    is_habit = 2 * sum(bool(_end_of(line)) for line in first) > len(first)
    if len(text) > LONGEST_TYPED and (not is_habit or any('"' in line for line in first)):
        return text, []
    lines = text.split("\n")
    ends = {place: end for place, line in enumerate(lines) if (end := _end_of(line))}
    if not ends:
        return text, []
    lists = TypedLists(text[:LONGEST_TYPED].split("\n"), is_habit)
    marks = {place: end for place, end in ends.items() if lists.is_end_mark(end)}
    for place, end in marks.items():
        lines[place] = end.string[: end.start("mark")].rstrip() + end["rest"]
    return "\n".join(lines), [phrase("left out the punctuation at the end of a list")] if marks else []


def _end_of(line: str) -> re.Match[str] | None:
    """Only the end is searched, which is much quicker."""
    return _END.search(line, len(line.rstrip().rstrip(" |")) - len("x ."))


class TypedLists:
    """What the lines of a text show about the mark at the end of one of them."""

    def __init__(self, lines: list[str], is_habit: bool) -> None:
        self.is_habit = is_habit  # whether most lines end in a mark
        bare = [line.rstrip().rstrip(f"{_STOPS}{SEMICOLONS} |") for line in lines]
        self.lines_with = Counter(word for line in bare for word in set(_words(line)))
        self.inner_words = {word for line in lines for word in _words(line)[:-1]}
        self.has_semicolon_cells = any(";" in line and not _LABEL.match(line) for line in bare)
        self.has_quoted_cells = any('"' in line and not _LABEL.match(line) for line in bare)

    def is_end_mark(self, end: re.Match[str]) -> bool:
        line, mark = end.string[: end.start("mark")].strip(), end["mark"]
        words = _words(line)
        if not words or (not _LABEL.match(line) and (self.has_quoted_cells or self._is_sentence(line))):
            return False
        if mark in SEMICOLONS:
            return mark != ";" or not self.has_semicolon_cells  # there, an empty cell follows it
        if words[-1] + mark in self.inner_words or (ID.fullmatch(line) and line[0].isdecimal()):
            return False  # it is part of a name, or of the label of an empty basket
        if is_abbreviation(words[-1]):
            return words[-1] in self.inner_words
        if mark == "!":  # many brands end so
            return self.lines_with[words[-1]] > 1 and words[-1] in self.inner_words
        if mark != "." or self.is_habit or self.lines_with[words[-1]] > 1:
            return True
        return bool(_LABEL.match(line) or TYPED_SEPARATOR.search(line))

    def _is_sentence(self, line: str) -> bool:
        """A sentence keeps its full stop, by which it is known later. Items between spaces also stand elsewhere."""
        words = _BETWEEN_NAMES.split(line)[-1].split()
        if len(words) < LEAST_SENTENCE:
            return False
        are_items = all(self.lines_with[word.casefold()] > 1 or shape_of(word) != "text" for word in words)
        return not are_items or words[0].istitle() != words[1].istitle()


def _words(line: str) -> list[str]:
    return _BETWEEN_NAMES.sub(" ", line.casefold()).split()
