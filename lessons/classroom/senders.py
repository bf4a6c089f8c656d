"""Who sent a file, as Moodle and Canvas write it into the file's name."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tracer.base.names import harmless

PARTICIPANT = re.compile(r"\D+(\d+)")  # Moodle's "Participant 7", in the teacher's language
_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?P<name>[^\W_A-Z]*)_(?:LATE_)?(?P<id>\d+)_(?:\d+_.+|(?:text|link)\.html)$")
_ANY_DATE = re.compile(r"_(19|20)\d\d_[01]?\d_[0-3]?\d(?!\d)")


@dataclass(frozen=True)
class Sender:
    system: Literal["moodle", "canvas", "mail"]
    id: str  # Moodle's participant number, Canvas's user id, or a mail address
    name: str


def sender_in(parts: Sequence[str]) -> Sender | None:
    """From the parts of a path. The outermost wins, since a student chooses the names inside it."""
    for place, part in enumerate(parts, 1):
        moodle, canvas = _MOODLE.match(part), _CANVAS.match(part)
        is_file = place == len(parts) or "." in part
        if canvas and is_file and not _ANY_DATE.match(part, canvas.end("name")):
            return Sender("canvas", canvas["id"], harmless(canvas["name"]))
        if moodle:
            return Sender("moodle", moodle["id"], harmless(moodle["name"]))
    return None


def spellings(name: str) -> list[str]:
    """The letters of a name, starting from each of its words, since systems differ in order and punctuation.

    >>> spellings("O'Neil, Zoë")
    ['oneilzoe', 'zoeoneil']
    """
    words = re.split(r"[\s,_]+", unicodedata.normalize("NFKD", name[:200]).casefold())
    letters = [kept for word in words if (kept := "".join(filter(str.isalnum, word)))]
    return ["".join(letters[start:] + letters[:start]) for start in range(len(letters))]
