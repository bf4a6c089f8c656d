"""Choosing the language, and remembering the choice."""

from contextlib import suppress
from pathlib import Path

from tracer.base.language_tags import language_of

FILE = "language.txt"  # in the home folder


def saved_language(home: Path) -> str | None:
    with suppress(OSError):
        return language_of((home / FILE).read_text(encoding="utf-8", errors="replace"))
    return None
