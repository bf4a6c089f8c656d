"""What the teacher reads about each sheet, and about the class."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import mean

from lessons.classroom.marked_sheets import MarkedSheet, as_score
from lessons.classroom.submissions import Intake, Submission
from lessons.course.contents import advise_lesson
from lessons.quiz.marking import Mark
from lessons.quiz.working import Working
from tracer.base.language import in_turn, phrase, phrases
from tracer.base.numerals import listed
from tracer.base.text import Span
from tracer.document.blocks import Block, Heading, Table, paragraph, row

MOST_TO_GO_OVER = 5


def whole_report(intake: Intake) -> Iterator[Block]:
    sent = [each for each in intake.submissions if each.files]
    for submission in sent:
        yield from report(submission, in_full=len(sent) == 1)
    if len(sent) > 1:
        yield from class_summary(intake.submissions)
    if names := [file.name for file in intake.passed_over]:
        yield paragraph(
            phrase("These files are not answer sheets, and were passed over: {files}.", files=listed(names))
        )


def report(submission: Submission, in_full: bool) -> Iterator[Block]:
    """The score and the first wrong step; in full, every step."""
    if (marked := submission.counted) is None:
        yield paragraph(phrases(phrase("{file}: not marked.", file=submission.label), submission.remarks))
        return
    said = [phrase("{sheet}: {score} of {marks}.", sheet=submission.label, score=marked.score, marks=marked.out_of)]
    said.append(submission.remarks)
    for first in marked.first_wrong:
        number, title = marked.marks.index(first) + 1, marked.title(first)
        said += [phrase("First wrong step: {number} ({question}).", number=number, question=title), first.feedback]
        if first.verdict == "wrong":
            said.append(right_answer(marked, first))
    yield paragraph(phrases(*said))
    if in_full and marked.faults:
        yield from _every_step(marked)
    if in_full and marked.first_wrong:
        yield paragraph(lesson_advice(marked))


def _every_step(marked: MarkedSheet) -> Iterator[Block]:
    """The reasons stand below the table, because a row of a table cannot wrap."""
    rows = [
        row(str(number), _sign(mark), as_score(*points), marked.title(mark), _if_blank(mark))
        for number, (mark, points) in enumerate(zip(marked.marks, marked.points, strict=True), 1)
    ]
    yield Table((), rows, numeric=(0, 2))
    for number, mark in enumerate(marked.marks, 1):
        if mark.feedback and mark.verdict != "blank":
            heading = phrase("{heading}:", heading=f"{number}. {marked.title(mark)}")
            yield paragraph(in_turn(Span(heading, "strong"), mark.feedback))


def right_answer(marked: MarkedSheet, mark: Mark) -> str:
    return phrase("The right answer is {answer}.", answer=mark.question.solution(Working(marked.sheet.problem.trace)))


def lesson_advice(marked: MarkedSheet) -> str:
    return advise_lesson(marked.first_wrong, marked.sheet.problem.trace.settings)


def _if_blank(mark: Mark) -> str:
    return mark.feedback if mark.verdict == "blank" else ""


def _sign(mark: Mark) -> Span:
    if mark.verdict == "unreadable":
        return Span("?", "warn")
    return Span("✓", "good") if mark.is_credited else Span("✗", "bad")


def class_summary(submissions: Sequence[Submission]) -> Iterator[Block]:
    sheets = [each.counted for each in submissions if each.counted]
    yield Heading(phrase("The class"))
    yield paragraph(_totals(submissions, sheets))
    yield from _hardest_questions([marked for marked in sheets if marked.answered])
    if commonest := Counter(name for marked in sheets for name in marked.mistakes).most_common():
        rows = [row(str(number), name) for name, number in commonest]
        yield Table((phrase("Sheets"), phrase("Commonest mistakes")), rows, (0,))


def _totals(submissions: Sequence[Submission], sheets: Sequence[MarkedSheet]) -> str:
    sent = [each for each in submissions if each.files]
    clean = [each.counted for each in sent if each.counted and not each.is_held]
    full = sum(1 for marked in clean if not marked.faults and not marked.alteration)
    said = [phrase("{n} sheet: {full} with full marks.", "{n} sheets: {full} with full marks.", n=len(sent), full=full)]
    if altered := sum(1 for marked in sheets if marked.alteration):
        said.append(phrase("{n} was altered.", "{n} were altered.", n=altered))
    if unmarked := len(sent) - len(sheets):
        said.append(phrase("{n} was not marked.", "{n} were not marked.", n=unmarked))
    if flagged := sum(1 for each in sent if each.flags):
        said.append(phrase("{n} is flagged.", "{n} are flagged.", n=flagged))
    if unread := sum(1 for marked in sheets if marked.unread):
        said.append(phrase("{n} has answers that you must read.", "{n} have answers that you must read.", n=unread))
    if absent := len(submissions) - len(sent):
        said.append(phrase("{n} student handed in nothing.", "{n} students handed in nothing.", n=absent))
    return phrases(*said)


def _hardest_questions(sheets: Sequence[MarkedSheet]) -> Iterator[Block]:
    """Those on which the class lost most. They go by name, since their numbers differ from sheet to sheet."""
    asked: dict[str, list[Mark]] = defaultdict(list)
    for marked in sheets:
        for mark in marked.marks:
            if mark.verdict != "unreadable":
                asked[marked.title(mark)].append(mark)
    lost = {title: sum((1 - mark.earned for mark in marks), Fraction(0)) for title, marks in asked.items()}
    rows = []
    for title in sorted(filter(lost.get, lost), key=lambda title: -lost[title])[:MOST_TO_GO_OVER]:
        marks = asked[title]
        missed = phrase("{some} of {all}", some=sum(1 for mark in marks if not mark.is_credited), all=len(marks))
        average = as_score(mean(mark.earned for mark in marks) * 100, 100)
        mistakes = Counter(mark.mistakes[0].words for mark in marks if len(mark.mistakes) == 1)
        rows.append(row(title, missed, f"{average}%", "".join(words for words, _ in mistakes.most_common(1))))
    if rows:
        header = phrase("Questions to go over"), phrase("Lost marks"), phrase("Average"), phrase("Commonest mistake")
        yield Table(header, rows, (1, 2))
