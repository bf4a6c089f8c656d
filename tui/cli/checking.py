"""The command that marks returned sheets."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from lessons.classroom import feedback, gradebook, mark_list, reports
from lessons.classroom.handouts import handed_out
from lessons.classroom.returned import returned_files
from lessons.classroom.submissions import Intake, Submission, refuse_lone_unmarked, take_in
from tracer.base.errors import TracerError
from tracer.base.files import check_writable, would_replace, write_whole
from tracer.base.language import phrase
from tracer.base.names import harmless, quoted
from tracer.document.blocks import paragraph
from tracer.writers import spreadsheet
from tui.cli import console, documents
from tui.cli.statuses import BAD_INPUT, FOUND_MISTAKES


def check(args: Namespace) -> int:
    if args.csv:
        _check_place_for_marks(args.csv)
    if args.column and not args.grades:
        raise TracerError(phrase("--column chooses a column of the gradebook. Give that file with --grades."))
    book = gradebook.read_gradebook(args.grades, args.column) if args.grades else None
    intake = _taken_in(args)
    submissions = intake.submissions
    said = _write_grades(book, args, submissions) if book else []
    if args.feedback:
        said += _write_feedback(args.feedback, submissions)
    if args.csv:
        write_whole(args.csv, spreadsheet.write_rows(mark_list.mark_rows(submissions)))
    documents.show([*reports.whole_report(intake), *map(paragraph, said)])
    if any(each.unmarked and not each.counted for each in submissions):
        return BAD_INPUT
    has_fault = any(
        each.flags or each.counted.faults or each.counted.alteration for each in submissions if each.counted
    )
    return FOUND_MISTAKES if has_fault else 0


def _check_place_for_marks(path: Path) -> None:
    check_writable(path)
    if would_replace(path) and not mark_list.holds_only_marks(path):
        raise TracerError(
            phrase(
                "{path} holds something other than the marks that check wrote. Choose another name for the marks.",
                path=quoted(path),
            )
        )


def _taken_in(args: Namespace) -> Intake:
    handed = handed_out(args.against) if args.against else {}
    own_files = [path for path in (args.csv, args.grades) if path]
    if args.feedback:
        own_files += feedback.written_files(args.feedback)
    with console.progress() as progress:
        progress(phrase("Reading"), 0)
        files = list(returned_files(args.sheets, own_files))
        intake = take_in(files, handed, progress)
    if not files:
        raise TracerError(phrase("There is no file to mark. Name the sheets, or the folder or zip that they are in."))
    refuse_lone_unmarked(files, intake)
    return intake


def _write_feedback(folder: Path, submissions: Sequence[Submission]) -> list[str]:
    files = feedback.feedback_files(submissions)
    feedback.write_feedback(folder, files)
    said = [phrase("Wrote the feedback to {folder}.", folder=harmless(str(folder)))]
    if feedback.MOODLE_ZIP in files:
        path = harmless(str(folder / feedback.MOODLE_ZIP))
        said.append(phrase("Upload {path} to Moodle as the feedback files.", path=path))
    return said


def _write_grades(book: gradebook.Gradebook, args: Namespace, submissions: Sequence[Submission]) -> list[str]:
    if not any(map(book.row_of, (each for each in submissions if each.files))):
        raise TracerError(
            phrase(
                "No sheet belongs to a student in {path}. Download the grades and the submissions of one assignment.",
                path=quoted(args.grades),
            )
        )
    said = gradebook.fill_in(book, submissions)
    if not args.against:
        said.append(phrase("Without --against, a sheet with changed baskets is not noticed."))
    copy, column = harmless(str(gradebook.write_copy(book, args.grades))), quoted(book.rows[0][book.grade_column])
    return [
        *said,
        phrase("Wrote the grades to the column {column} of {path}. Upload that file.", column=column, path=copy),
    ]
