"""The course: its lessons are the Markdown files beside this one, in the format that teachers can write too."""

import os
from collections.abc import Sequence
from pathlib import Path

from lessons.course.lesson import Lesson, read_lesson
from lessons.quiz.marking import Mark, lesson_to_revisit
from tracer.base.errors import TracerError
from tracer.base.front_end import in_browser
from tracer.base.language import ENGLISH, language, phrase
from tracer.base.names import quoted
from tracer.base.numerals import with_commas
from tracer.data.settings import Settings

COURSE = {path.stem.partition("-")[2]: path for path in sorted(Path(__file__).parent.glob("[0-9]*.md"))}


def file_of(name: str) -> Path:
    """In the language in use. A translation has the name of the English file, in a folder named for its language."""
    english = COURSE[name]
    return english if language() == ENGLISH else english.parent / language() / english.name


def course_lesson(name: str) -> Lesson:
    return read_lesson(file_of(name), name)


def title_of(name: str) -> str:
    return file_of(name).read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")


def headings_of(name: str) -> list[str]:
    """Of its pages. They are the English ones, so that a saved place is found in every language."""
    lines = COURSE[name].read_text(encoding="utf-8").splitlines()
    return [text.removeprefix("## ") for text in lines if text.startswith("## ")]


def open_lesson(wanted: str) -> Lesson:
    """By its path, its name, its number or its title. An existing file wins."""
    if os.path.isfile(wanted):
        return read_lesson(Path(wanted), str(Path(wanted).resolve()))
    for number, name in enumerate(COURSE, 1):
        if wanted.lower().lstrip("0") in (name, str(number), title_of(name).lower()):
            return course_lesson(name)
    raise TracerError(
        phrase(
            "There is no lesson or file {name}. Check the path, or pick one: {lessons}.",
            name=quoted(wanted),
            lessons=with_commas(list(COURSE)),
        )
    )


def advise_lesson(faults: Sequence[Mark], settings: Settings) -> str:
    lesson = lesson_to_revisit(faults, settings)
    if in_browser():
        return phrase("The lesson “{name}” in the Course can help.", name=title_of(lesson))
    return phrase("This lesson can help: {command}", command=f"apriori-tracer learn {lesson}")
