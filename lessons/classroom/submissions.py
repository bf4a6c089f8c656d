"""What each student handed in, which sheet of it counts, and what the teacher should look at."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lessons.classroom.handouts import Handout
from lessons.classroom.identifying import ClassList
from lessons.classroom.marked_sheets import MarkedSheet, mark_file
from lessons.classroom.returned import ReturnedFile
from lessons.classroom.roster import Student
from lessons.classroom.senders import Sender
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import harmless, quoted, shorten
from tracer.base.numerals import listed
from tracer.base.progress import Progress

MOST_NAMED = 3  # of the others who returned the same exercise
PICTURES = (".pdf", ".jpg", ".jpeg", ".png", ".heic", ".gif")


@dataclass(eq=False)
class Submission:
    """All the files of one student. Where nothing tells who sent a file, it is a submission by itself."""

    student: Student | None = None  # on the class list
    sender: Sender | None = None
    sheets: list[MarkedSheet] = field(default_factory=list)  # the one that counts is the first
    unmarked: list[ReturnedFile] = field(default_factory=list)  # each with its fault
    flags: list[str] = field(default_factory=list)
    is_held: bool = False  # it gets no grade and no feedback, since the teacher must decide

    @property
    def counted(self) -> MarkedSheet | None:
        return self.sheets[0] if self.sheets else None

    @property
    def files(self) -> list[ReturnedFile]:
        return [marked.file for marked in self.sheets] + self.unmarked

    @property
    def name(self) -> str:
        if self.student:
            return self.student.name
        typed = shorten(self.counted.sheet.student, 100) if self.counted else ""
        if self.sender is None:
            return typed
        return (typed or self.sender.name) if self.sender.system == "mail" else self.sender.name

    @property
    def id(self) -> str:
        return (self.student.id if self.student else "") or (self.sender.id if self.sender else "")

    @property
    def label(self) -> str:
        """What a report calls it."""
        if not self.files:
            return self.name
        return f"{self.files[0].name} ({self.name})" if self.name else self.files[0].name

    @property
    def remarks(self) -> str:
        """For the teacher only, since they may name other students."""
        if not self.files:
            return phrase("Nothing was handed in.")
        said = [self.counted.alteration, *self.flags, self.counted.unread] if self.counted else [self.files[0].fault]
        for marked in self.sheets[1:]:
            said.append(phrase("The other sheet {file} scores {score}.", file=marked.file.name, score=marked.score))
        for file in self.unmarked if self.counted else self.unmarked[1:]:
            said += [phrase("{file}: not marked.", file=file.name), file.fault]
        return phrases(*said)

    def hold(self, reason: str) -> None:
        self.flags.append(reason)
        self.is_held = True


@dataclass(frozen=True)
class Intake:
    submissions: list[Submission]  # in the order of the class list, with those of students who sent nothing
    passed_over: list[ReturnedFile]  # the teacher's own files


def take_in(files: Sequence[ReturnedFile], handed: Mapping[str, Handout], progress: Progress) -> Intake:
    sheets, unmarked = [], []
    for number, file in enumerate(files):
        progress(phrase("Marking"), number / len(files))
        try:
            sheets.append(mark_file(file, handed))
        except TracerError as error:
            unmarked.append(replace(file, fault=str(error)))
    stems = {marked.file.name.rpartition(".")[0] for marked in sheets}
    passed_over = [file for file in unmarked if stems and _is_teachers(file, stems)]
    roll = ClassList(handed, (file.sender for file in files if file.sender))
    submissions = _grouped(sheets, [file for file in unmarked if file not in passed_over], roll)
    for submission in submissions:
        _choose_sheet(submission, roll)
        _flag_if_not_own(submission, roll, handed)
        _flag_unseen_work(submission)
    _flag_shared(submissions, handed)
    return Intake(_with_absent(submissions, roll.students), passed_over)


def refuse_lone_unmarked(files: Sequence[ReturnedFile], intake: Intake) -> None:
    """A single file that cannot be marked is an error, and not a line of a report."""
    unmarked = [file for each in intake.submissions for file in each.unmarked]
    if unmarked and len(files) == 1 and files[0].sender is None:
        raise TracerError(phrase("{path}: {fault}", path=quoted(unmarked[0].name), fault=unmarked[0].fault))


def _is_teachers(file: ReturnedFile, stems: set[str]) -> bool:
    """Marks, or the copy to print of a sheet that lies beside it."""
    is_copy = file.suffix in (".md", ".tex") and file.name.rpartition(".")[0] in stems
    return file.sender is None and (file.suffix == ".csv" or is_copy)


def _grouped(sheets: Sequence[MarkedSheet], unmarked: Sequence[ReturnedFile], roll: ClassList) -> list[Submission]:
    """Those of Moodle and Canvas come first, so that a student's mail joins the student's upload."""
    entries: list[tuple[ReturnedFile, MarkedSheet | None]] = [(marked.file, marked) for marked in sheets]
    entries += [(file, None) for file in unmarked]
    submissions: dict[Hashable, Submission] = {}
    for file, marked in sorted(entries, key=lambda entry: not _is_upload(entry[0])):
        student = roll.student_of(file, marked.sheet if marked else None)
        key = file.sender if _is_upload(file) else student or file.sender or file
        submission = submissions.setdefault(key, Submission(sender=file.sender))
        if student and not submission.student:
            submission.student = student
            submissions.setdefault(student, submission)
        if marked:
            submission.sheets.append(marked)
        else:
            submission.unmarked.append(file)
    return sorted(dict.fromkeys(submissions.values()), key=lambda submission: submission.files[0].parts)


def _is_upload(file: ReturnedFile) -> bool:
    return file.sender is not None and file.sender.system != "mail"


def _choose_sheet(submission: Submission, roll: ClassList) -> None:
    """A blank copy, such as a reply quotes, is no second try."""

    def rank(marked: MarkedSheet) -> tuple[bool, bool, bool, int]:
        is_own = roll.owners.get(marked.sheet.id) == submission.student
        return marked.answered > 0, _is_upload(marked.file), is_own, marked.answered

    submission.sheets.sort(key=rank, reverse=True)
    filled = [marked for marked in submission.sheets if marked.answered]
    if len({(marked.sheet.id, marked.earned) for marked in filled}) > 1:
        submission.hold(phrase("A sheet was sent more than once, and the copies differ. Choose which one to grade."))
    elif len(filled) > 1:
        submission.flags.append(phrase("The sheet was sent more than once, with the same score."))


def _flag_if_not_own(submission: Submission, roll: ClassList, handed: Mapping[str, Handout]) -> None:
    if submission.counted is None or not handed:
        return
    sheet = submission.counted.sheet
    owner = roll.owners.get(sheet.id)
    if sheet.id not in handed:
        submission.hold(phrase("It is not one of the exercises that were handed out."))
    elif owner and submission.student != owner:
        if submission.student is None:
            said = phrase("The sender cannot be found on the class list.")
        else:
            said = phrase("It is not the student's own sheet.")
        name = f"{quoted(owner.name)} ({harmless(owner.id)})" if owner.id else quoted(owner.name)
        submission.hold(phrases(said, phrase("The sheet was handed out to {name}.", name=name)))


def _flag_unseen_work(submission: Submission) -> None:
    """A picture or PDF beside a complete sheet is taken for its working."""
    if (marked := submission.counted) is None or not marked.faults:
        return
    if marked.may_be_garbled:
        submission.hold(
            phrase("It is not saved as UTF-8, so some signs may be misread. Save it as UTF-8, and check it again.")
        )
    is_complete = marked.answered == len(marked.marks)
    if any(not is_complete or file.suffix not in PICTURES for file in submission.unmarked):
        submission.hold(phrase("Another file of this student could not be marked, and may hold other answers."))


def _flag_shared(submissions: Sequence[Submission], handed: Mapping[str, Handout]) -> None:
    returners = defaultdict(list)
    for submission in submissions:
        for exercise in {marked.sheet.id for marked in submission.sheets if marked.answered}:
            returners[exercise].append(submission)
    for exercise, group in returners.items():
        # Without a class list, the whole class may have been given one sheet.
        is_personal = len(handed) > 1 if handed else re.fullmatch(r"exercise-\d+", exercise)
        if not is_personal or len(group) == 1:
            continue
        for submission in group:
            others = [other.label for other in group[: MOST_NAMED + 1] if other is not submission][:MOST_NAMED]
            said = phrase("The same exercise was also returned in {files}.", files=listed(others))
            if submission.student and any(o.student == submission.student for o in group if o is not submission):
                submission.hold(said)  # namesakes, or blind marking: nothing tells whose it is
            else:
                submission.flags.append(said)


def _with_absent(submissions: Sequence[Submission], students: Sequence[Student]) -> list[Submission]:
    ordered = []
    for student in students:
        ordered += [each for each in submissions if each.student == student] or [Submission(student)]
    return ordered + [each for each in submissions if each.student is None]
