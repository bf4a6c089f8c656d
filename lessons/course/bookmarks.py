"""The learner's place in each lesson, and their skills: one small file. Trouble with it never stops a lesson."""

import json
import os
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from lessons.course.skills import Skills
from tracer.base.errors import TracerError
from tracer.base.files import write_whole
from tracer.base.language import phrase

FORMAT = 2


@dataclass(frozen=True)
class Bookmark:
    """A page is known by its heading, so that the place stays right when a lesson gains or loses pages."""

    page: int = 0  # counted from 0; used only if the heading is not found
    done: bool = False
    heading: str = ""  # empty for the start of the lesson, and where format 1 saved a teacher's lesson
    repeat: int = 0  # how many earlier pages have the same heading

    @classmethod
    def at(cls, headings: Sequence[str], page: int) -> "Bookmark":
        return cls(page, False, headings[page], headings[:page].count(headings[page]))

    def page_among(self, headings: Sequence[str]) -> int:
        matches = [page for page, heading in enumerate(headings) if heading == self.heading]
        if self.heading and 0 <= self.repeat < len(matches):
            return matches[self.repeat]
        return max(0, min(self.page, len(headings) - 1))


def _read_bookmark(lesson: str, saved: dict[str, Any], format: int) -> Bookmark:
    page, done = int(saved["page"]), bool(saved["done"])
    if format > 1:
        return Bookmark(page, done, str(saved["heading"]), int(saved["repeat"]))
    course = tomllib.loads(Path(__file__).with_name("format-1-pages.toml").read_text(encoding="utf-8"))
    headings = course.get(lesson, [])
    return Bookmark(page, done, headings[page] if 0 < page < len(headings) else "")


class Bookmarks:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.json"
        self.trouble = ""  # for the learner to be told once
        self._places: dict[str, Bookmark] = {}
        self.skills = Skills()
        self._load()

    def place(self, lesson: str) -> Bookmark:
        return self._places.get(lesson, Bookmark())

    def record(self, lesson: str, place: Bookmark) -> None:
        may_write = self._load()  # another window may have saved meanwhile
        self._places[lesson] = replace(place, done=place.done or self.place(lesson).done)
        self._save(may_write)

    def record_skills(self, change: Callable[[Skills], Skills]) -> None:
        may_write = self._load()
        self.skills = change(self.skills)
        self._save(may_write)

    def _save(self, may_write: bool) -> None:
        places = {name: asdict(place) for name, place in self._places.items()}
        content = {"format": FORMAT, "lessons": places, "practice": asdict(self.skills)}
        try:
            if may_write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self.path, [json.dumps(content, indent=1)])
        except (OSError, TracerError):
            self.trouble = phrase("Progress is not saved, because {path} cannot be written.", path=str(self.path))

    def _load(self) -> bool:
        """Reads the file, and says whether it may be replaced."""
        try:
            data = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return True
        except OSError:
            self.trouble = phrase("Progress is not saved, because {path} cannot be read.", path=str(self.path))
            return False
        try:
            content = json.loads(data)
            if content["format"] > FORMAT:
                self.trouble = phrase(
                    "Progress is not saved, because {path} is from a newer apriori-tracer.", path=str(self.path)
                )
                return False
            self._places |= {
                name: _read_bookmark(name, saved, content["format"]) for name, saved in content["lessons"].items()
            }
            if saved := content.get("practice"):
                streaks = {skill: int(streak) for skill, streak in saved["streaks"].items()}
                self.skills = Skills(streaks, {name: str(skill) for name, skill in saved["mistakes"].items()})
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            return self._set_aside()
        return True

    def _set_aside(self) -> bool:
        names = (self.path.with_name(f"progress-damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(aside)
        except OSError:
            self.trouble = phrase(
                "Progress is not saved, because {path} is damaged and cannot be moved.", path=str(self.path)
            )
            return False
        self.trouble = phrase(
            "The progress file was damaged. It is kept as {path}, and a new one begins.", path=str(aside)
        )
        return True
