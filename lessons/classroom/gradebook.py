"""Filling in Moodle's grading worksheet or Canvas's gradebook. Only the empty cells of the grades change."""

import codecs
import csv
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from pathlib import Path

from lessons.classroom.marked_sheets import MarkedSheet, as_score
from lessons.classroom.senders import PARTICIPANT, spellings
from lessons.classroom.submissions import Submission
from tracer.base.errors import TracerError
from tracer.base.files import write_whole
from tracer.base.language import deferred, phrase
from tracer.base.names import harmless, quoted
from tracer.base.numerals import listed
from tracer.reading.containers.decoding import decode
from tracer.reading.source import about

LARGEST = 64 << 20  # bytes. A worksheet may hold every student's online text

_MOODLE_MAXIMUM = re.compile(r"\d+[.,]\d+")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)")

Cells = list[str]


@dataclass
class Gradebook:
    system: str  # as a sender has it
    rows: list[Cells]  # the headings are the first
    students: dict[str, Cells]  # the same rows, under each student's number
    name_column: int
    grade_column: int
    maximum: str  # as it is written; empty if there is none
    delimiter: str = ","
    encoding: str = "utf-8"

    def grade(self, marked: MarkedSheet) -> str:
        """On the assignment's own scale, and with its decimal sign."""
        maximum = _number(self.maximum) or marked.out_of
        grade = as_score(marked.earned / marked.out_of * maximum, maximum)
        return grade.replace(".", ",") if "," in self.maximum else grade

    def row_of(self, submission: Submission) -> Cells | None:
        """The system's own number decides. Other work is matched by address, or else by a name that is unique."""
        if submission.sender and submission.sender.system == self.system:
            return self.students.get(submission.sender.id)
        if (student := submission.student) is None:
            return None
        rows, names = self.students.values(), set(spellings(student.name))
        found = [cells for cells in rows if student.email and student.email.casefold() in map(str.casefold, cells)]
        found = found or [cells for cells in rows if names.intersection(spellings(cells[self.name_column]))]
        if len(found) > 1:
            found = [cells for cells in found if cells is self.students.get(student.id)]
        return found[0] if found else None


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    """`column` chooses among the assignments of a gradebook."""
    with about(quoted(path)):
        if not path.is_file() or path.stat().st_size > LARGEST:
            raise _not_a_gradebook()
        data = path.read_bytes()
        encoding = decode(data)[1]
        text = data.decode(encoding).removeprefix("\ufeff")
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        csv.field_size_limit(LARGEST)
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        body = [cells for cells in rows[1:] if any(cells)]
        if not body or len(rows[0]) < 3 or any(len(cells) != len(rows[0]) for cells in body):
            raise _not_a_gradebook()
        book = _canvas(rows, body, column) if rows[0][1] == "ID" else _moodle(rows, body, column)
    book.delimiter, book.encoding = delimiter, "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    return book


def _not_a_gradebook() -> TracerError:
    return TracerError(
        phrase("It is not Moodle's grading worksheet or Canvas's gradebook. Give the CSV file as you downloaded it.")
    )


def _number(text: str) -> Fraction | None:
    return Fraction(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _moodle(rows: list[Cells], body: list[Cells], column: str | None) -> Gradebook:
    """The headings are translated. But the maximum is the same number in every row, and the grade is before it."""
    students = {found[1]: cells for cells in body if (found := PARTICIPANT.fullmatch(cells[0]))}
    if len(students) != len(body):
        raise _not_a_gradebook()
    if column:
        raise TracerError(phrase("A worksheet of Moodle has only one column of grades. Leave out --column."))
    columns = [set(cells) for cells in zip(*body, strict=True)]
    maximums = [place for place, cells in enumerate(columns) if len(cells) == 1 and _MOODLE_MAXIMUM.fullmatch(*cells)]
    if not maximums or maximums[0] < 2:
        raise TracerError(
            phrase("It shows no maximum grade. Set the assignment's grade type to Point, and download it again.")
        )
    place = maximums[0] + 1 if maximums[0] + 1 in maximums else maximums[0]  # everyone may have the same grade
    return Gradebook("moodle", rows, students, 1, place - 1, body[0][place])


def _canvas(rows: list[Cells], body: list[Cells], column: str | None) -> Gradebook:
    students = {cells[1]: cells for cells in body if cells[1]}
    titles = {place: found for place, title in enumerate(rows[0]) if (found := _ASSIGNMENT.fullmatch(title))}
    if not titles:
        raise TracerError(phrase("It has no assignment. Make the assignment in Canvas, and export the grades again."))
    places = list(titles)
    if column:
        places = [place for place, found in titles.items() if column in (found[0], *found.groups())]
    elif len(places) > 1:
        places = [place for place in places if not any(cells[place] for cells in students.values())]
    if len(places) != 1:
        names = listed([quoted(found[0]) for found in titles.values()], "or")
        raise TracerError(phrase("Choose the assignment with --column: {names}.", names=names))
    points = (cells[places[0]] for cells in body if not cells[1] and _NUMBER.fullmatch(cells[places[0]]))
    return Gradebook("canvas", rows, students, 0, places[0], next(points, ""))


def fill_in(book: Gradebook, submissions: Sequence[Submission]) -> list[str]:
    """Fills in the grades, and says what was left out, and why."""
    _check_numbers(book, submissions)
    said = []
    for submission in submissions:
        if submission.counted is None:
            continue
        cells, grade, who = book.row_of(submission), book.grade(submission.counted), submission.label
        if submission.is_held:
            said.append(phrase("{sheet} is flagged, so its grade of {grade} is left out.", sheet=who, grade=grade))
        elif cells is None:
            said.append(phrase("{sheet} matches no row, so its grade of {grade} is left out.", sheet=who, grade=grade))
        elif not (present := cells[book.grade_column].strip()):
            cells[book.grade_column] = grade
            if submission.counted.unread:
                message = deferred("{sheet} has answers that you must read, so its grade of {grade} may be too low.")
                said.append(phrase(message, sheet=who, grade=grade))
        elif _number(present) != _number(grade):
            said.append(
                phrase(
                    "{sheet} already has the grade {present}, which is kept. It would get {grade}.",
                    sheet=who,
                    present=harmless(present),
                    grade=grade,
                )
            )
    return said


def _check_numbers(book: Gradebook, submissions: Sequence[Submission]) -> None:
    """Moodle gives a student another number in each assignment."""
    numbers = defaultdict(set)
    for number, cells in book.students.items():
        for spelling in spellings(cells[book.name_column]):
            numbers[spelling].add(number)
    for sender in (each.sender for each in submissions if each.sender and each.sender.system == book.system):
        own = numbers.get("".join(spellings(sender.name)[:1]))
        if own and sender.id in book.students and sender.id not in own:
            raise TracerError(
                phrase(
                    "The work of {name} has the number of another student in the list of grades. "
                    "Download the grades and the submissions of one assignment.",
                    name=quoted(sender.name),
                )
            )


def write_copy(book: Gradebook, original: Path) -> Path:
    """Writes it beside the original. An earlier copy that differs is kept, since the teacher may have corrected it."""
    text = io.StringIO()
    csv.writer(text, delimiter=book.delimiter).writerows(book.rows)
    data = text.getvalue().encode(book.encoding)
    names = (f"{original.stem}-filled{f'-{number}' if number > 1 else ''}.csv" for number in count(1))
    path = next(path for path in map(original.with_name, names) if not path.exists() or path.read_bytes() == data)
    write_whole(path, [data], original)
    return path
