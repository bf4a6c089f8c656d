"""Answer sheets: plain text that holds its own baskets and thresholds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from lessons.classroom.sheet_text import END, fields_in, givens_in, unkeyed
from lessons.classroom.zips import check_size
from lessons.quiz.kinds.candidates import FromGivenLevel
from lessons.quiz.kinds.condensed import Maximal
from lessons.quiz.kinds.confidence import Confidence, KeptOfListed
from lessons.quiz.kinds.hash_tree import Leaves
from lessons.quiz.kinds.measures import Association, Lift
from lessons.quiz.kinds.rules import Sources
from lessons.quiz.kinds.tables import FromTable
from lessons.quiz.problem import Problem, check_small, level_questions, problem_of, read_topics
from lessons.quiz.question import Question
from lessons.quiz.working import Sides, Working
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import harmless, quoted
from tracer.base.numerals import exact
from tracer.base.text import Span
from tracer.data.baskets import Baskets
from tracer.data.grammar import split_names
from tracer.data.notation import label
from tracer.data.settings import Settings
from tracer.document.blocks import Block, Heading, Table, paragraph, row
from tracer.document.typeset import unbroken, wrap_plain
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.run import mine_levels
from tracer.sentences.setup import summary
from tracer.writers.basket_file import write_items

FORMAT = 2
WIDTH = 68  # mail programs wrap longer lines
LONGEST_GIVENS = 50_000  # characters
MOST_GIVEN_ITEMS = 100  # in all the sets of a given level together
MOST_STEPS = 1_000_000  # far more than a run that can be worked by hand
_OUT_OF = re.compile(r"\(out of ([1-9][0-9]{0,3})\)")


@dataclass(frozen=True)
class AnswerSheet:
    exercise: str
    student: str
    problem: Problem
    answers: Mapping[str, str]  # under the questions' labels

    @property
    def id(self) -> str:
        return id_of(self.exercise)


def id_of(exercise: str) -> str:
    return exercise.partition(" ")[0].casefold()


class _SheetWorking(Working):
    def basket_id(self, basket: int) -> str:
        """A sheet numbers its baskets, whatever ids they had."""
        return str(basket + 1)


def key_to(problem: Problem) -> dict[str, str]:
    right = _SheetWorking(problem.trace)
    return {question.label: question.solution(right) for question in problem.questions}


def _givens(problem: Problem) -> dict[str, str]:
    """All that a sheet must hold for its questions to be made again."""
    trace = problem.trace
    settings = replace(trace.settings, min_support=trace.support, max_steps=Settings().max_steps)
    always = ["min_support", "min_confidence", "join"]
    if settings.resort:  # only this method has the option, and it has no join
        settings, always = settings.changed({"method": "fp-growth"}), always[:-1]
    typed = {name: settings.typed(name) for name in always} | settings.given()
    fields = {"topics": ", ".join(problem.topics)}
    if problem.out_of:
        fields["topics"] += f" (out of {problem.out_of})"
    for question in problem.questions:
        if isinstance(question, Lift):
            fields["measured rule"] = " -> ".join(map(write_items, question.rule))
        if isinstance(question, FromGivenLevel | Leaves):
            fields["given level"] = question.sets()
        if isinstance(question, FromTable):
            fields["given table"] = " ".join(map(str, question.table.cells))
    fields |= {name.replace("_", "-"): value for name, value in typed.items()}
    return fields | {f"basket {n}": write_items(tuple(basket)) for n, basket in enumerate(trace.baskets.written, 1)}


def _comment(text: str) -> Iterator[str]:
    """The text as wrapped comment lines. None breaks beside the arrow of a rule."""
    plain = re.sub(" (→|->) ", unbroken(" -> "), text).replace("≥", ">=")
    yield "\n"
    yield from (f"# {line}\n" for line in wrap_plain(plain, WIDTH - 2))


def in_marks(marks: Fraction) -> str:
    """
    >>> in_marks(Fraction(1)), in_marks(Fraction(3, 2))
    ('1 mark', '1.5 marks')
    """
    return phrase("1 mark") if marks == 1 else phrase("{number} marks", number=exact(marks) or str(marks))


def _asked(problem: Problem, question: Question, right: Working) -> str:
    if problem.out_of is None:
        return question.prompt(right)
    return phrases(question.prompt(right), f"({in_marks(problem.marks[problem.questions.index(question)])})")


def write_sheet(sheet: AnswerSheet) -> Iterator[str]:
    right = Working(sheet.problem.trace)
    yield f"# {phrase('Apriori answer sheet')}\nformat: {FORMAT}\nexercise: {sheet.exercise}\nname: {sheet.student}\n"
    yield from _comment(
        phrase(
            "Write each answer after its colon. It may run over several lines, and working can follow a #. "
            "Do not change the rest. Continue from your own answers: a small slip costs only its own part."
        )
    )
    yield "\n"
    yield from (f"{name}: {value}\n" for name, value in _givens(sheet.problem).items())
    for number, question in enumerate(sheet.problem.questions, 1):
        yield from _comment(
            phrases(f"{number}.", _asked(sheet.problem, question, right), f"[{question.how_to_type(right)}]")
        )
        answer = sheet.answers.get(question.label, "").replace("→", "->")
        yield f"{question.label}: {answer if len(answer) < WIDTH else answer.replace('; ', chr(10))}\n"
    yield f"\n{END} {phrase('End of the sheet')}\n"


def printed_baskets(problem: Problem) -> Iterator[Block]:
    yield paragraph(" · ".join(summary(problem.shown, with_count=False)))
    rows = [row(str(n), ", ".join(map(label, basket))) for n, basket in enumerate(problem.baskets.written, 1)]
    yield Table((phrase("Basket"), phrase("Items")), rows)


def printed(sheet: AnswerSheet) -> Iterator[Block]:
    """The same sheet or key, for paper."""
    problem, right, blank = sheet.problem, Working(sheet.problem.trace), Span("…", "blank")
    if sheet.answers:
        yield Heading(phrase("Apriori, key: {exercise}", exercise=sheet.exercise), 1)
    else:
        yield Heading(phrase("Apriori: {exercise}", exercise=sheet.exercise), 1)
        yield paragraph(phrase("Name:"), " ", sheet.student or blank)
    yield from printed_baskets(problem)
    for number, question in enumerate(problem.questions, 1):
        yield paragraph(Span(f"{number}.", "strong"), f" {_asked(problem, question, right)}")
        yield paragraph(Span(sheet.answers[question.label], "strong") if sheet.answers else blank)


def parse_sheet(text: str) -> AnswerSheet:
    fields = fields_in(text)
    return sheet_of(fields, problem_in(fields))


def sheet_of(fields: Mapping[str, str], problem: Problem) -> AnswerSheet:
    numbered = enumerate((question.label for question in problem.questions), 1)
    answers = {label: fields.get(label, fields.get(unkeyed(number), "")) for number, label in numbered}
    return AnswerSheet(harmless(fields.get("exercise", "")), harmless(fields.get("name", "")), problem, answers)


def problem_in(fields: Mapping[str, str]) -> Problem:
    return _problem_of_givens(tuple(givens_in(fields).items()))


@lru_cache(1024)  # a sheet that comes back unaltered is not mined again
def _problem_of_givens(givens: tuple[tuple[str, str], ...]) -> Problem:
    check_size(sum(len(value) for _, value in givens), LONGEST_GIVENS)
    fields = dict(givens)
    written = [split_names(f"{{{value}}}") for name, value in fields.items() if re.fullmatch(r"basket \d+", name)]
    if not written or "min support" not in fields:
        raise TracerError(
            phrase("It is not an answer sheet: its baskets or thresholds are missing. Fill in a new copy.")
        )
    version = fields.get("format", str(FORMAT) if "topics" in fields else "1")
    if version not in ("1", str(FORMAT)):
        raise TracerError(phrase("It has format {format}. Update apriori-tracer to mark it.", format=quoted(version)))
    typed = {name: fields[key] for name in Settings.declared() if (key := name.replace("_", " ")) in fields}
    trace = mine_levels(Baskets.of(written), Settings().changed(typed | {"max_steps": MOST_STEPS}))
    if version == "1":
        check_small(trace)
        return Problem(trace, list(_questions_of_format_1(trace, fields)))
    if not fields.get("topics"):
        raise TracerError(phrase("Its line of topics is missing. Fill in a new copy."))
    measured = _rule(trace, fields, "measured rule") if "measured rule" in fields else None
    level = FromGivenLevel.about(trace, fields["given level"]).level if "given level" in fields else ()
    if sum(map(len, level)) > MOST_GIVEN_ITEMS:
        raise TracerError(phrase("Its given level is too large to work by hand. Fill in a new copy."))
    table = FromTable.about(trace, f"lift {fields['given table']}").table if "given table" in fields else None
    total = _OUT_OF.search(fields["topics"])
    problem = problem_of(trace, read_topics(_OUT_OF.sub("", fields["topics"])), measured, level, table)
    return replace(problem, out_of=int(total[1])) if total and problem.questions else problem


def _rule(trace: AprioriTrace, fields: Mapping[str, str], name: str) -> Sides:
    try:
        return Confidence.about(trace, fields[name]).rule
    except TracerError as error:
        message = phrase(
            "The line {name} no longer holds a rule of these baskets. Fill in a new copy.", name=quoted(name)
        )
        raise TracerError(message) from error


def _questions_of_format_1(trace: AprioriTrace, fields: Mapping[str, str]) -> Iterator[Question]:
    """There, each question on a rule has a line such as `test 13: D -> C`."""
    rules = {int(name.split()[1]): _rule(trace, fields, name) for name in fields if name.startswith("test ")}
    associations = [Association(rule, n) for n, rule in rules.items() if f"association {n}" in fields]
    confidences = [Confidence(rule, n) for n, rule in rules.items() if f"association {n}" not in fields]
    yield from level_questions(trace)
    if confidences:
        yield from (Sources(), *confidences, KeptOfListed(tuple(question.rule for question in confidences)))
    if associations and not trace.gap:
        yield Maximal()
    yield from associations[:1]
