"""A class list, as Moodle, Canvas or a spreadsheet saves it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from lessons.classroom.senders import PARTICIPANT
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless, quoted, spelling_key
from tracer.base.progress import unwatched
from tracer.reading.containers import delimited, workbooks
from tracer.reading.containers.decoding import decode
from tracer.reading.containers.unpacking import WORKBOOKS
from tracer.reading.options import ReadOptions
from tracer.reading.source import about

LARGEST = 16 << 20  # bytes
TITLE_ROWS = 10  # that may stand above the headings

# The headings of each column, without spaces or signs. Where a list has several, the earliest here is used.
HEADINGS = {
    "name": "fullname studentname name student names students 姓名 全名 用户全名 学生姓名 學生姓名 学生 學生 名稱",
    "first": "firstname givenname forename first 名字 名",
    "last": "lastname surname familyname last 姓氏 姓",
    "id": "identifier id studentid idnumber studentnumber studentno sisuserid userid "
    "学号 學號 識別號碼 username 用户名 帳號",
    "email": "emailaddress email mail sisloginid email地址 电子邮件地址 電子郵件信箱 电子邮件 電子郵件 邮箱",
}
# Canvas puts these rows among the students.
NOT_STUDENTS = ("points possible", "student, test", "test student")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_HAN = re.compile(r"[\u3400-\u9fff]+")

Cells = Sequence[str]


@dataclass(frozen=True)
class Student:
    name: str
    id: str = ""  # Moodle's participant number, Canvas's ID, or the school's own number
    email: str = ""


def read_roster(path: Path) -> list[Student]:
    with about(quoted(path)):
        students = list(_students(_rows(path)))
        _check_distinct(students)
    return students


def _rows(path: Path) -> list[Cells]:
    """The rows that are not blank, filled up to the same width."""
    if not path.is_file() or path.stat().st_size > LARGEST:
        raise TracerError(phrase("It is not a file with a class list. Check the path."))
    data = path.read_bytes()
    if data.startswith(WORKBOOKS):
        grid = workbooks.read(data, ReadOptions(), unwatched)
    else:
        text = decode(data)[0] if data else ""
        has_columns = any(sign in text for sign in delimited.SEPARATORS)  # a space is part of a name
        grid = delimited.read(text, None if has_columns else ",", unwatched)
    rows = [[harmless(" ".join(cell.split())) for cell in grid.row(place)] for place in range(len(grid))]
    width = max(map(len, rows), default=0)
    return [[*cells, *[""] * (width - len(cells))] for cells in rows if any(cells)]


def _students(rows: Sequence[Cells]) -> Iterator[Student]:
    columns, body, is_moodle = _layout(rows)
    for cells in body:
        found = {role: cells[place] for role, place in columns.items()}
        name = found.get("name") or _full_name(found.get("first", ""), found.get("last", ""))
        number, email = found.get("id", ""), found.get("email", "")
        if is_moodle:
            number = re.sub(r"\D", "", number)
        name = name or email or found.get("id", "")  # blind marking hides the names
        if name and name.casefold() not in NOT_STUDENTS:
            yield Student(name, number, email if _EMAIL.fullmatch(email) else "")


def _layout(rows: Sequence[Cells]) -> tuple[dict[str, int], Sequence[Cells], bool]:
    """The place of each column, the students' rows, and whether it is Moodle's grading worksheet."""
    for place, cells in enumerate(rows[:TITLE_ROWS]):
        columns = _headed(cells)
        if _is_worksheet(rows[place:]):
            return _worksheet_columns(rows[place + 1], columns), rows[place + 1 :], True
        if columns.keys() & {"name", "first", "last"}:
            return columns, _with_whole_names(cells, rows[place + 1 :]), False
    return *_by_content(rows), False


def _headed(cells: Cells) -> dict[str, int]:
    keys = [re.sub(r"[\W_]", "", spelling_key(cell)) for cell in cells]
    places = {role: [keys.index(word) for word in words.split() if word in keys] for role, words in HEADINGS.items()}
    columns = {role: found[0] for role, found in places.items() if found}
    if "name" in columns and len(parts := columns.keys() & {"first", "last"}) == 1:
        columns["first" if "last" in parts else "last"] = columns.pop("name")  # as in "Name, Surname"
    return columns


def _is_worksheet(rows: Sequence[Cells]) -> bool:
    """Its headings are in the teacher's language, but it always begins with the participants' numbers."""
    if len(rows) < 2 or not all(PARTICIPANT.fullmatch(cells[0]) for cells in rows[1:]):
        return False
    has_word = " " in rows[1][0] or not rows[1][0].isascii()  # unlike a school's own S1024
    return has_word and len(rows[0]) > 4 and not PARTICIPANT.fullmatch(rows[0][0])


def _worksheet_columns(first: Cells, headed: dict[str, int]) -> dict[str, int]:
    emails = [place for place, cell in enumerate(first) if _EMAIL.fullmatch(cell)]
    return headed | {"id": 0} | ({"name": 1, "email": emails[0]} if emails else {})


def _with_whole_names(headings: Cells, body: Sequence[Cells]) -> Sequence[Cells]:
    """Under a single heading, the comma of `Silva, Ana` separates no columns."""
    return body if any(headings[1:]) else [[", ".join(filter(None, cells))] for cells in body]


def _by_content(rows: Sequence[Cells]) -> tuple[dict[str, int], Sequence[Cells]]:
    """Without known headings, addresses have an @, ids have a digit, and one column must be left for the names."""
    if not rows:
        return {}, rows
    roles = list(map(_role_of, rows[-1]))
    if roles.count("name") != 1:
        raise TracerError(
            phrase("It is not clear which column holds the students' names. Write Name above that column.")
        )
    columns = {role: roles.index(role) for role in roles if role}
    has_headings = any(_role_of(rows[0][place]) == "name" for role, place in columns.items() if role != "name")
    return columns, rows[1:] if has_headings else rows


def _role_of(cell: str) -> str:
    if _EMAIL.fullmatch(cell):
        return "email"
    if re.fullmatch(r"\S*\d\S*", cell):
        return "id"
    return "name" if cell else ""


def _full_name(first: str, last: str) -> str:
    """
    >>> _full_name("Ana", "Silva"), _full_name("小明", "王")
    ('Ana Silva', '王小明')
    """
    return last + first if _HAN.fullmatch(last + first) else f"{first} {last}".strip()


def _check_distinct(students: Sequence[Student]) -> None:
    if not students:
        raise TracerError(phrase("It lists no student. Give a file with one student on each row."))
    student, times = Counter(students).most_common(1)[0]
    if times > 1:
        raise TracerError(
            phrase(
                "{name} is listed more than once. Remove the extra row, or add a column of IDs.",
                name=quoted(student.name),
            )
        )
