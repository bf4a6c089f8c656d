"""The sheets, keys and solutions that a teacher hands out, and the record of who got which."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from lessons.classroom.exam import marking_scheme, paper, version_name
from lessons.classroom.roster import Student
from lessons.classroom.sheet_text import text_of
from lessons.classroom.sheets import AnswerSheet, id_of, key_to, parse_sheet, printed, write_sheet
from lessons.quiz.marking import mark_all
from lessons.quiz.problem import Problem
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.reading.source import about
from tracer.writers import spreadsheet
from tracer.writers.export import export, write_blocks
from tracer.writers.formats import SUFFIXES

RECORD, RECORD_FORMAT = "record.json", 1
WHO_GOT_WHICH = "students.csv"  # for the teacher to read. A spreadsheet may change it, so `check` does not rely on it
LONGEST_NAME = 40  # letters of a name in a file's name; at four bytes each, that fits any file system


@dataclass(frozen=True)
class Handout:
    problem: Problem
    student: Student | None = None
    seed: int | None = None  # of a generated exercise. It is never written on a sheet


def handouts(exercises: Mapping[str, Handout], formats: Sequence[str]) -> dict[str, Iterable[str]]:
    """A sheet, a key and a worked solution for each exercise: as text, which can be marked, and in each format."""
    files: dict[str, Iterable[str]] = {}
    for place, (name, handout) in enumerate(exercises.items()):
        for to in ("text", *formats):
            file = file_stem(name, handout.student) + SUFFIXES[to]
            files[f"sheets/{file}"], files[f"keys/{file}"] = _sheet_and_key(name, handout, version_name(place), to)
            files[f"solutions/{file}"] = export(handout.problem.shown, to, name)
    return files


def _sheet_and_key(name: str, handout: Handout, version: str, to: str) -> list[Iterator[str]]:
    problem, student = handout.problem, handout.student.name if handout.student else ""
    if to == "latex":
        return [write_blocks(make(problem, version, student), to) for make in (paper, marking_scheme)]
    sheets = AnswerSheet(name, student, problem, {}), AnswerSheet(name, "KEY", problem, key_to(problem))
    return [write_sheet(sheet) if to == "text" else write_blocks(printed(sheet), to) for sheet in sheets]


def file_stem(exercise: str, student: Student | None) -> str:
    """The exercise's id keeps namesakes apart, and keeps a name such as Con from being a device on Windows.

    >>> file_stem("exercise-07", Student("../Zoë O'Neil"))
    'Zoë-O-Neil-exercise-07'
    """
    name = unicodedata.normalize("NFC", student.name if student else "")[:LONGEST_NAME]
    letters = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in name)
    return re.sub(" +", "-", f"{letters} {id_of(exercise)}".lstrip())


def records(exercises: Mapping[str, Handout], difficulty: str) -> dict[str, Iterable[str]]:
    """The teacher's own files. A single sheet of the teacher's data has nothing to record."""
    files: dict[str, Iterable[str]] = {}
    entries = {
        id_of(name): {"seed": handout.seed, "student": asdict(handout.student) if handout.student else None}
        for name, handout in exercises.items()
        if handout.student or handout.seed is not None
    }
    if entries:
        record = {"format": RECORD_FORMAT, "difficulty": difficulty, "exercises": entries}
        files[RECORD] = [json.dumps(record, indent=1, ensure_ascii=False), "\n"]
    if any(handout.student for handout in exercises.values()):
        files[WHO_GOT_WHICH] = spreadsheet.write_rows(_student_rows(exercises))
    return files


def _student_rows(exercises: Mapping[str, Handout]) -> Iterator[list[object]]:
    yield ["name", "id", "email", "exercise", "sheet", "seed"]
    for name, handout in exercises.items():
        if student := handout.student:
            sheet = f"sheets/{file_stem(name, student)}{SUFFIXES['text']}"
            yield [student.name, student.id, student.email, name, sheet, handout.seed]


def handed_out(folder: Path) -> dict[str, Handout]:
    """The exercises in a teacher's folder, each under its id."""
    paths = sorted((folder / "sheets" if (folder / "sheets").is_dir() else folder).glob("*.txt"))
    if not paths:
        raise TracerError(
            phrase("{folder} holds no sheets. Name the folder that exercise wrote.", folder=quoted(folder))
        )
    sheets = []
    for path in paths:
        with about(quoted(path)):
            sheets.append(parse_sheet(text_of(path)))
    recorded = _read_record(paths[0].resolve().parent.parent / RECORD) if paths[0].parent.name == "sheets" else {}
    sheets.sort(key=lambda sheet: sheet.id)  # which is the order of the class list
    return {sheet.id: Handout(sheet.problem, *recorded.get(sheet.id, ())) for sheet in sheets}


def _read_record(path: Path) -> dict[str, tuple[Student | None, int | None]]:
    if not path.exists():
        return {}
    try:
        return {
            name: (Student(**entry["student"]) if entry["student"] else None, entry["seed"])
            for name, entry in json.loads(path.read_bytes())["exercises"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise TracerError(
            phrase("{path} is damaged. Restore it, or remove it to mark without the class list.", path=quoted(path))
        ) from error


def check_markable(problem: Problem) -> None:
    """Some names cannot be told from the signs around them in an answer. The key itself is the test."""
    try:
        key = parse_sheet("".join(write_sheet(AnswerSheet("", "", problem, key_to(problem)))))
        is_markable = all(mark.verdict == "right" for mark in mark_all(key.problem, key.answers))
    except TracerError:
        is_markable = False
    if not is_markable:
        raise TracerError(
            phrase("Answers with these item names could not be marked. Give the items short, plain names.")
        )
