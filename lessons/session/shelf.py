"""The teacher's own datasets and lessons on a site.

They are read when the site is built, and only their baskets are stored. So a student is never asked how to read one,
and neither a path nor any other part of a file, such as another sheet of a workbook, is published.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lessons.course.lesson import Lesson, lines_of, read_data, read_lesson
from lessons.datasets import Dataset, read
from lessons.session.packing import pack_dataset, unpack_dataset
from lessons.session.site import Site
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import harmless, quoted
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.options import ReadOptions
from tracer.reading.source import about, open_source
from tracer.record.run import mine

INDEX = "index.json"
LESSON_SUFFIXES = (".md", ".markdown")  # any other file is data


class ShelvedData(NamedTuple):
    file: str
    title: str
    size: int  # baskets


class ShelvedLesson(NamedTuple):
    file: str
    title: str
    headings: list[str]


class Shelf:
    """Each dataset and lesson stands under its key, which links and saved progress use."""

    def __init__(self, site: Site | None) -> None:
        self._folder = site.shelf if site else Path()
        has_index = site is not None and (site.shelf / INDEX).is_file()
        index = json.loads((self._folder / INDEX).read_bytes()) if has_index else {}
        self.datasets = {key: ShelvedData(*entry) for key, entry in index.get("datasets", {}).items()}
        self.lessons = {key: ShelvedLesson(*entry) for key, entry in index.get("lessons", {}).items()}

    def dataset(self, key: str) -> Dataset:
        return _stored(self._folder / self.datasets[key].file).published_as(key)

    def lesson(self, key: str) -> Lesson:
        return read_lesson(self._folder / self.lessons[key].file, key, lambda path, options, line: _stored(path))


def _stored(path: Path) -> Dataset:
    return unpack_dataset(path.read_text(encoding="utf-8"))


def key_of(path: Path) -> str:
    """It depends on the file's name alone, so links and progress outlast a new build.

    >>> key_of(Path("term 1", "Week 3, Joins.md"))
    'shelf/week-3-joins'
    """
    name = unicodedata.normalize("NFC", path.stem).casefold()
    words = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in name).split()
    if not words:
        raise TracerError(phrase("{path} needs a letter or a digit in its name. Rename it.", path=quoted(path)))
    return "shelf/" + "-".join(words)


def stock(files: Sequence[Path], tell: Callable[[str], object] = lambda said: None) -> dict[str, bytes]:
    """The shelf's files, by relative name. `tell` gets a line for each file on how it was read."""
    stored: dict[str, str] = {}
    index: dict[str, dict[str, Any]] = {"datasets": {}, "lessons": {}}
    lessons = [path for path in files if path.suffix.lower() in LESSON_SUFFIXES]
    for number, (key, path) in enumerate(_by_key([path for path in files if path not in lessons]).items(), 1):
        dataset, file = _checked_data(path), f"data-{number}.json"
        tell(dataset.baskets.reading)
        stored[file] = pack_dataset(dataset)
        index["datasets"][key] = ShelvedData(file, dataset.title, len(dataset.baskets))
    for number, (key, path) in enumerate(_by_key(lessons).items(), 1):
        lesson, own_files = _checked_lesson(path, key, f"lesson-{number}", tell)
        stored |= own_files
        index["lessons"][key] = ShelvedLesson(f"lesson-{number}.md", lesson.title, [p.title for p in lesson.pages])
    return {name: text.encode(errors="replace") for name, text in (stored | {INDEX: json.dumps(index)}).items()}


def _by_key(files: Sequence[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in files:
        other = found.setdefault(key_of(path), path)
        if other.resolve() != path.resolve():
            raise TracerError(
                phrase(
                    "{one} and {other} would have the same name on the site. Rename one of them.",
                    one=harmless(str(other)),
                    other=harmless(str(path)),
                )
            )
    return found


def _checked_data(path: Path) -> Dataset:
    source = open_source(path)
    try:
        dataset = read(source, ReadOptions())
    except AmbiguousReading as question:
        advice = phrase(
            "Open it with apriori-tracer, and choose a reading. Then save its baskets from the editor (key e), "
            "and add that file. Or name it in a lesson, after @read lines that say how to read it."
        )
        raise TracerError(phrases(f"{source.name}:", question.cause, advice)) from question
    with about(source.name):
        mine(dataset.baskets, dataset.settings)  # the file's own settings may not suit its baskets
    return dataset


def _checked_lesson(path: Path, key: str, stem: str, tell: Callable[[str], object]) -> tuple[Lesson, dict[str, str]]:
    """The lesson, and the files to store: its text, and the baskets of each file that it names."""
    stored: dict[str, str] = {}
    new_lines: dict[int, str] = {}

    def store(named: Path, options: ReadOptions, line: int) -> Dataset:
        dataset, file = read_data(named, options, line), f"{stem}-line-{line}.json"
        tell(dataset.baskets.reading)
        stored[file], new_lines[line] = pack_dataset(dataset), f"@data {file}"
        return dataset

    lesson = read_lesson(path, key, store)
    lines = [new_lines.get(number, text) for number, text in enumerate(lines_of(open_source(path)), 1)]
    if not any(re.match("## |@|```baskets", text) for text in lines):
        raise TracerError(
            phrase(
                "{path} has no page that begins with ##, so it does not look like a lesson. "
                "If it holds baskets, end its name in .txt.",
                path=quoted(path.name),
            )
        )
    pages = len(lesson.pages)
    tell(phrase("{file}: a lesson of {n} page.", "{file}: a lesson of {n} pages.", file=harmless(path.name), n=pages))
    # A lesson with no title takes the name of its file, which is another one on the shelf.
    return lesson, stored | {f"{stem}.md": "\n".join([f"# {harmless(path.stem)}", *lines])}
