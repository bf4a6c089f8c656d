"""The language that was chosen in the app. This module is light, since every command reads it."""

from contextlib import suppress
from pathlib import Path

from tracer.base.errors import TracerError
from tracer.base.files import write_whole
from tracer.base.language_tags import language_of

LANGUAGE_FILE = "language.txt"  # in the home folder


def saved_language(home: Path) -> str | None:
    with suppress(OSError):
        return language_of((home / LANGUAGE_FILE).read_text(encoding="utf-8", errors="replace"))
    return None


def save_language(home: Path, code: str) -> bool:
    """Says whether it worked."""
    with suppress(OSError, TracerError):
        home.mkdir(parents=True, exist_ok=True)
        write_whole(home / LANGUAGE_FILE, [code])
        return True
    return False
