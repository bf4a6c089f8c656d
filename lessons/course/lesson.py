"""Reading a lesson file. It names data, steps and questions; the engine supplies every answer, and nothing is run."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from lessons.course.prose import prose
from lessons.datasets import Dataset, Naming, is_sample, load_sample, read
from lessons.quiz.kinds.catalogue import parse_question
from lessons.quiz.problem import Problem
from lessons.quiz.question import Question
from lessons.quiz.steps import step_named
from lessons.quiz.working import Working
from lessons.samples import DEFAULT
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless, quoted
from tracer.document.blocks import Block
from tracer.reading.containers.decoding import decode
from tracer.reading.options import ReadOptions
from tracer.reading.source import Source, open_source
from tracer.record.run import mine, with_levels
from tracer.views.methods import require_complete

LARGEST = 1 << 20  # bytes
MOST_STEPS = 5_000_000  # of all the runs of a lesson together
_VALUE = re.compile(r"\{\{\s*((?:\{[^{}]*\}|[^{}])*?)\s*\}\}")


@dataclass
class Page:
    title: str
    data_naming: Naming
    problem: Problem
    step: int | None = None  # where the replay stands
    text: list[Block] = field(default_factory=list)
    question: Question | None = None
    step_after: int | None = None  # where it goes once the question is answered
    text_after: list[Block] = field(default_factory=list)


@dataclass(frozen=True)
class Lesson:
    key: str  # the name under which the learner's progress is saved
    title: str
    pages: list[Page]


DataReader = Callable[[Path, ReadOptions, int], Dataset]  # for the file that @data names, with the number of that line


def read_data(path: Path, options: ReadOptions, line: int) -> Dataset:
    return read(open_source(path), options)


def lines_of(source: Source) -> list[str]:
    return decode(source.data)[0].replace("\u00a0", " ").split("\n")


def read_lesson(path: Path, key: str, data_reader: DataReader = read_data) -> Lesson:
    source = open_source(path)
    reader = _LessonReader(path.parent, harmless(path.stem), data_reader)
    try:
        if len(source.data) > LARGEST:
            raise TracerError(phrase("It is over 1 MiB. Keep large data in a file of its own, and name it with @data."))
        reader.read(lines_of(source))
    except TracerError as error:
        raise TracerError(
            phrase("{file}, line {line}: {fault}", file=source.name, line=str(reader.line), fault=str(error))
        ) from error
    return Lesson(key, reader.title, reader.pages)


class _LessonReader:
    def __init__(self, folder: Path, title: str, data_reader: DataReader) -> None:
        self._data_reader = data_reader
        self.folder, self.title, self.line = folder, title, 1
        self.pages: list[Page] = []
        self.dataset, self.options = load_sample(DEFAULT), ReadOptions()
        self._problem: Problem | None = None
        self._steps_left = MOST_STEPS
        self._heading: str | None = None  # of the next page, until something is put on it
        self._text: list[tuple[int, str]] = []

    def read(self, lines: list[str]) -> None:
        numbered = enumerate(lines, 1)
        for self.line, text in numbered:
            if text.startswith("```"):
                self._fence(text, numbered)
            elif text.startswith("# ") and not self.pages and self._heading is None:
                self.title = harmless(text[2:].strip())
            elif text.startswith("## "):
                self._flush()
                self._heading = harmless(text[3:].strip())
            elif text.startswith("@"):
                self._flush()
                word, _, rest = text[1:].replace("\t", " ").strip().partition(" ")
                self._direct(word, rest)
            else:
                self._text.append((self.line, text))
        self._flush()
        if not self.pages:
            raise TracerError(phrase("The lesson has no page. Begin one with a line such as: ## The first page"))

    def _fence(self, opening: str, numbered: Iterator[tuple[int, str]]) -> None:
        inside = []
        for number, text in numbered:
            if text.strip() == "```":
                break
            inside.append((number, text))
        else:
            raise TracerError(phrase("This ``` is never closed. Close it with another on a line of its own."))
        if opening[3:].strip() == "baskets":
            self._flush()
            typed = Source(self.title, "\n".join(text for _, text in inside).encode())
            self._use(read(typed, replace(self.options, encoding="utf-8")))
        else:
            self._text += [(self.line, opening), *inside, (self.line, "```")]

    def _direct(self, word: str, rest: str) -> None:
        match word.lower():
            case "data":
                self._use(self._load(rest.strip()))
            case "set" | "read":
                name, value = [*re.split(r"\s*[:=\s]\s*", rest.strip().lstrip("-"), maxsplit=1), "yes"][:2]
                typed = {name.replace("-", "_"): None if value == "off" else value}
                if word.lower() == "read":
                    self.options = self.options.changed(typed)
                else:
                    self._use(self.dataset.with_settings(typed))
            case "show":
                page = self._page()
                if page.question:
                    page.step_after = step_named(page.problem.shown, rest)
                else:
                    page.step = step_named(page.problem.shown, rest)
            case "ask":
                self._ask(self._page(), rest)
            case _:
                raise TracerError(
                    phrase(
                        "There is no instruction @{word}. Use @data, @read, @set, @show or @ask.",
                        word=harmless(word[:30]),
                    )
                )

    def _load(self, name: str) -> Dataset:
        path = self.folder / name
        if path.is_file():
            return self._data_reader(path, self.options, self.line)
        if is_sample(name):
            return load_sample(name.lower())
        raise TracerError(phrase("There is no sample {name}, and no such file beside the lesson.", name=quoted(name)))

    def _use(self, dataset: Dataset) -> None:
        if self.pages and self._heading is None:
            raise TracerError(
                phrase("A page has one run. Move this line to the top of a page, right under its ## line.")
            )
        self.dataset, self._problem = dataset, None

    def _page(self) -> Page:
        """The page that is being filled. It is made on first use, so that @data and @set under its heading apply."""
        if self._heading is not None or not self.pages:
            if self._problem is None:
                settings = replace(
                    self.dataset.settings, max_steps=min(self.dataset.settings.max_steps, self._steps_left)
                )
                trace = mine(self.dataset.baskets, settings)
                require_complete(trace)
                self._steps_left -= len(trace)
                self._problem = Problem(with_levels(trace), run=trace)
                require_complete(self._problem.trace)
            self.pages.append(Page(self._heading or self.title, self.dataset.naming, self._problem))
            self._heading = None
        return self.pages[-1]

    def _ask(self, page: Page, text: str) -> None:
        if page.question:
            raise TracerError(phrase("A page asks one question. Begin a new page with ## before this one."))
        page.question = parse_question(page.problem.trace, text)
        before, page.step_after = page.problem.steps(page.question)
        page.step = page.step or before

    def _flush(self) -> None:
        """Puts the gathered lines of text on the page, with the value of each {{question}} filled in."""
        lines, self._text = self._text, []
        if not any(text.strip() for _, text in lines):
            return
        with self._at(next(number for number, text in lines if text.strip())):
            page = self._page()
        values: list[str] = []

        def hold(found: re.Match[str]) -> str:
            question, right = parse_question(page.problem.trace, found[1]), Working(page.problem.trace)
            values.append(question.write(right, question.solve(right)))
            return f"\ue001{len(values) - 1}\ue002"  # a numbered marker, so that no value is read as Markdown

        held = []
        for number, text in lines:
            with self._at(number):
                held.append(_VALUE.sub(hold, text.replace("\ue001", "")))
                if "{{" in held[-1]:
                    raise TracerError(phrase("This {{{{ is never closed. Close it with }}}} on the same line."))
        blocks = prose("\n".join(held), lambda text: re.sub("\ue001(\\d+)\ue002", lambda n: values[int(n[1])], text))
        (page.text_after if page.question else page.text).extend(blocks)

    @contextmanager
    def _at(self, line: int) -> Iterator[None]:
        """A fault inside is reported with this line."""
        now, self.line = self.line, line
        yield
        self.line = now
