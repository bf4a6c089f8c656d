"""The command that writes exercises."""

import random
import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from lessons.classroom.folder import write_folder
from lessons.classroom.handouts import Handout, handouts, records
from lessons.classroom.moodle.quiz import QUIZ_FILE, moodle_quiz
from lessons.classroom.roster import Student, read_roster
from lessons.datasets import Dataset
from lessons.quiz.exercises import batch
from lessons.quiz.problem import MOST_MARKS, Problem, shortened
from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.base.numerals import listed
from tracer.base.progress import Progress
from tracer.data.settings import Settings
from tui.cli import console
from tui.cli.arguments import typed
from tui.cli.problems import markable_problem, refuse_reading_options, topics_of
from tui.cli.shared import dataset_of

MOST_EXERCISES = 1000
SECRET_SEEDS = 10**15  # too many to try, so a sheet's baskets do not lead to its seed
MANY_COUNTS = 30  # a generated exercise has about 20


def _generated(args: Namespace, number: int, progress: Progress) -> list[Handout]:
    refuse_reading_options(args)
    options, made = typed(args, Settings), list[Handout]()
    if "max_steps" in options:
        raise TracerError(phrase("A generated exercise is always short. Leave out --max-steps."))
    topics = list(topics_of(args, args.method or "apriori"))
    if args.method == "hash-tree" and args.topics is None:
        topics.append("hash-tree")
    first_seed = random.randrange(SECRET_SEEDS) if args.seed is None else args.seed
    for each in islice(batch(first_seed, args.difficulty, topics, options), number):
        _check_topics(each.problem, topics if args.topics else [])
        made.append(Handout(each.problem, seed=each.seed))
        progress(phrase("Making exercises"), len(made) / number)
    return made


def _check_topics(problem: Problem, chosen: Sequence[str]) -> None:
    if missing := [topic for topic in chosen if topic not in problem.topics]:
        raise TracerError(
            phrase(
                "With these options of the run, there is nothing to ask about {topics}. "
                "Leave out --rules, --top-k or --max-size, or change --topics.",
                topics=listed(missing),
            )
        )


def _of_own_data(dataset: Dataset, args: Namespace) -> Problem:
    problem = markable_problem(dataset, args)
    problem = shortened(problem) if args.topics is None else problem
    if (counts := sum(level.summary.counted for level in problem.trace.levels)) > MANY_COUNTS:
        console.tell(
            phrase("Students must find {n} support counts. For less work, raise the minimum support.", n=counts)
        )
    return problem


def _students(args: Namespace) -> Sequence[Student | None]:
    """One for each sheet."""
    if args.roster and args.count > 1:
        raise TracerError(phrase("A class list makes one sheet for each student. Leave out --count."))
    if args.data is not None and args.count > 1:
        raise TracerError(
            phrase("DATA makes one sheet. Leave out --count, or leave out DATA to have exercises generated.")
        )
    if args.count > MOST_EXERCISES:
        raise LimitReached(phrase("A batch has at most {most} exercises. Lower --count.", most=MOST_EXERCISES))
    students = read_roster(args.roster) if args.roster else [None for _ in range(args.count)]
    if len(students) > MOST_EXERCISES:
        raise LimitReached(phrase("A batch has at most {most} exercises. Split the class list.", most=MOST_EXERCISES))
    return students


def _out_of(args: Namespace, made: Sequence[Handout]) -> int | None:
    """Some exercises have a step more than others, but the versions of an exam must have the same total."""
    lengths = {len(handout.problem.questions) for handout in made}
    is_uneven_exam = "latex" in (args.to or []) and len(lengths) > 1
    return args.out_of or (max(lengths) if is_uneven_exam else None)


def _exercises(args: Namespace, dataset: Dataset | None, progress: Progress) -> dict[str, Handout]:
    students = _students(args)
    if dataset:
        stem, problem = re.sub(r"\W+", "-", Path(args.data).stem).strip("-"), _of_own_data(dataset, args)
        made = [Handout(problem) for _ in students]
    else:
        stem, made = "", _generated(args, len(students), progress)
    stem, digits, out_of = stem or "exercise", max(len(str(len(made))), 2), _out_of(args, made)
    names = [f"{stem}-{n:0{digits}}" for n in range(1, len(made) + 1)] if args.roster or not dataset else [stem]
    return {
        name: Handout(replace(handout.problem, out_of=out_of), student, handout.seed)
        for name, handout, student in zip(names, made, students, strict=True)
    }


def _quiz(exercises: Mapping[str, Handout], folder: Path, progress: Progress) -> list[str]:
    """The teacher's own data is one variant, however many students get it."""
    variants = {handout.problem.trace: handout.problem for handout in exercises.values()}
    return list(moodle_quiz(list(variants.values()), folder.resolve().name, progress))


def exercise(args: Namespace) -> None:
    if args.out_of and args.out_of > MOST_MARKS:
        raise TracerError(phrase("An exercise has at most {most} marks. Lower --marks.", most=MOST_MARKS))
    dataset = None if args.data is None else dataset_of(args)
    with console.progress() as progress:
        exercises = _exercises(args, dataset, progress)
        formats = args.to or []
        files = handouts(exercises, [to for to in formats if to != "moodle"]) | records(exercises, args.difficulty)
        if "moodle" in formats:
            files[QUIZ_FILE] = _quiz(exercises, args.output, progress)
        aside = write_folder(args.output, files, args.force, dataset.path if dataset else args.roster, progress)
    written = phrase(
        "Wrote {n} exercise to sheets, keys and solutions in {folder}.",
        "Wrote {n} exercises to sheets, keys and solutions in {folder}.",
        n=len(exercises),
        folder=harmless(str(args.output)),
    )
    console.show([written, "\n"])
    if "moodle" in formats:
        advice = phrase(
            "Import {path} into Moodle's question bank. Then add a random question from its category to a quiz, and "
            "set that question's mark.",
            path=harmless(str(args.output / QUIZ_FILE)),
        )
        console.show([advice, "\n"])
    if aside:
        console.tell(
            phrase(
                "The earlier exercises may hold someone's work, so they are kept in {folder}.",
                folder=harmless(str(aside)),
            )
        )
