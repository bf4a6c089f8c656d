"""The marks of a class, as the rows of a CSV file."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from lessons.classroom.marked_sheets import as_score
from lessons.classroom.submissions import Submission
from lessons.classroom.titles import question_id
from tracer.base.language import ENGLISH, in_language

COLUMNS = ["file", "name", "exercise", "score", "out of", "first wrong step", "mistakes", "problem"]
WHO = ["id", "email"]
QUESTION = "question: "


def mark_rows(submissions: Sequence[Submission]) -> Iterator[list[str]]:
    """A question's column goes by its name, since its number differs from sheet to sheet."""
    cells = list(map(_cells, submissions))
    longest_first = sorted(cells, key=len, reverse=True)
    header = list(dict.fromkeys([*COLUMNS, *WHO, *(column for each in longest_first for column in each)]))
    yield header
    yield from ([each.get(column, "") for column in header] for each in cells)


def _cells(submission: Submission) -> dict[str, str]:
    cells = {
        "file": submission.files[0].name if submission.files else "",
        "name": submission.name,
        "problem": submission.remarks,
        "id": submission.id,
        "email": submission.student.email if submission.student else "",
    }
    if (marked := submission.counted) is None:
        return cells
    notation = marked.sheet.problem.trace.notation
    with in_language(ENGLISH):  # a spreadsheet counts and filters by these names
        mistakes = "; ".join(marked.mistakes)
    cells |= {
        "exercise": marked.sheet.exercise,
        "score": marked.score,
        "out of": str(marked.out_of),
        "first wrong step": "".join(question_id(mark.question, notation) for mark in marked.first_wrong),
        "mistakes": mistakes,
    }
    for mark, points in zip(marked.marks, marked.points, strict=True):
        cells[QUESTION + mark.question.label] = as_score(*points)
    return cells


def holds_only_marks(path: Path) -> bool:
    """Whether a file is as `mark_rows` wrote it, with nothing added, so that replacing it loses nothing."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            header, *rows = list(filter(None, csv.reader(file))) or [COLUMNS]
        except csv.Error:
            return False
    if [column for column in header if not column.startswith(QUESTION)] not in (COLUMNS, COLUMNS + WHO):
        return False
    return all(len(cells) == len(header) and (cells[0] or cells[header.index("problem")]) for cells in rows)
