"""Each student's feedback, as a text file, and all of them in a zip that Moodle takes."""

import hashlib
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from lessons.classroom.marked_sheets import MarkedSheet, as_score
from lessons.classroom.reports import lesson_advice, right_answer
from lessons.classroom.submissions import Submission
from lessons.quiz.working import Working
from tracer.base.errors import TracerError
from tracer.base.files import explaining_failure, write_whole
from tracer.base.language import phrase, phrases
from tracer.base.names import harmless, quoted, shorten
from tracer.document.typeset import wrap_plain

MOODLE_ZIP = "moodle-feedback.zip"
WRITTEN = ".apriori-tracer-feedback.json"  # the checksums of the files, so that only these are ever replaced
WIDTH, LONGEST_NAME, LONGEST_ANSWER = 100, 40, 2000


def feedback_text(submission: Submission) -> str:
    """It never holds the flags, which name other students, or any part of a sheet that may be another's."""
    paragraphs = [phrase("Apriori: your feedback"), submission.name]
    if submission.is_held:
        paragraphs.append(phrase("Your teacher will look at what you handed in, and will give you your mark."))
    elif submission.counted:
        paragraphs += _about_sheet(submission.counted)
    else:
        paragraphs += [phrase("What you handed in could not be marked."), submission.unmarked[0].fault]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _about_sheet(marked: MarkedSheet) -> Iterator[str]:
    sheet, right = marked.sheet, Working(marked.sheet.problem.trace)
    score = phrase(
        "{sheet}: {score} of {marks}.", sheet=shorten(sheet.exercise), score=marked.score, marks=marked.out_of
    )
    yield _wrapped(phrases(score, marked.alteration, marked.unread))
    for number, (mark, (earned, worth)) in enumerate(zip(marked.marks, marked.points, strict=True), 1):
        lines = [_wrapped(f"{number}. {mark.question.prompt(right)}")]
        if typed := shorten(sheet.answers[mark.question.label], LONGEST_ANSWER).splitlines():
            lines += [f"   {phrase('Your answer:')}", *(f"     {harmless(line)}" for line in typed)]
        said = [phrase("Marks: {score} of {marks}.", score=as_score(earned, worth), marks=as_score(worth, worth))]
        said += [mark.feedback, "" if mark.verdict == "right" else right_answer(marked, mark)]
        yield "\n".join([*lines, _wrapped(phrases(*said), "   ")])
    if marked.first_wrong:
        yield lesson_advice(marked)


def _wrapped(text: str, indent: str = "") -> str:
    return "\n".join(wrap_plain(indent + harmless(text), WIDTH, indent="   "))


def feedback_files(submissions: Sequence[Submission]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for_moodle: dict[str, bytes] = {}
    for submission in (each for each in submissions if each.files):
        data = feedback_text(submission).encode("utf-8-sig")  # the mark makes a browser read it as UTF-8
        stem = f"{_plain(submission.name)}-{_plain(submission.id or Path(submission.files[0].name).stem)}".strip("-")
        files[_free_name(f"{stem}-feedback".lstrip("-"), files)] = data
        if (sender := submission.sender) and sender.system == "moodle":
            for_moodle[f"{_plain(sender.name) or 'Participant'}_{sender.id}_assignsubmission_file/feedback.txt"] = data
    return files | {MOODLE_ZIP: _zipped(for_moodle)} if for_moodle else files


def _plain(name: str) -> str:
    """Fit for a file's name. Moodle splits such a name at each underscore."""
    return re.sub(r"[\W_]+", "-", name)[:LONGEST_NAME].strip("-")


def _free_name(stem: str, taken: Mapping[str, bytes]) -> str:
    names = set(map(str.casefold, taken))  # many file systems ignore case
    name, number = f"{stem}.txt", 1
    while name.casefold() in names:
        number += 1
        name = f"{stem}-{number}.txt"
    return name


def _zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def write_feedback(folder: Path, files: Mapping[str, bytes]) -> None:
    """It takes the place of all earlier feedback in the folder, unless the teacher has changed some of that."""
    with explaining_failure(folder):
        folder.mkdir(parents=True, exist_ok=True)
        written = _written(folder)
        old = [path for path in folder.iterdir() if path.name in written or path.name in files]
        for path in old:
            if not path.is_file() or _checksum(path.read_bytes()) != written.get(path.name):
                raise TracerError(
                    phrase(
                        "{path} is not as check wrote it, and may hold your own comments. "
                        "Move it elsewhere, or choose another folder for the feedback.",
                        path=quoted(path),
                    )
                )
        for path in old:
            path.unlink()
        write_whole(folder / WRITTEN, [json.dumps({name: _checksum(data) for name, data in files.items()}, indent=1)])
        for name, data in files.items():
            write_whole(folder / name, [data])


def written_files(folder: Path) -> list[Path]:
    return [folder / name for name in _written(folder)]


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _written(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / WRITTEN).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
