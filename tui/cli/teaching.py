"""The commands that teach and mark."""

import glob
import os
import random
import re
import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path

from lessons import classroom
from lessons.exercises import batch, generate
from lessons.handouts import check_markable, hand_out, handed_out
from lessons.quiz.questions import Problem, problem_of
from tracer.document import Table, paragraph, row
from tracer.errors import LimitReached, TracerError
from tracer.files import write_whole
from tracer.names import harmless, quoted
from tracer.numerals import plural
from tracer.options import flag
from tracer.settings import Settings
from tracer.writers import spreadsheet, text
from tui.cli import console
from tui.cli.parser import typed
from tui.cli.shared import dataset_of, run_app, trace_of

MOST_EXERCISES = 1000
NO_SHEETS = (".csv", ".md", ".tex")  # what this tool writes beside them
SEEDS = 100_000
FOUND_MISTAKES, BAD_INPUT = 1, 2


def learn(args: Namespace) -> int | None:
    from lessons.course import COURSE, open_lesson, title_of

    lesson = open_lesson(args.lesson) if args.lesson else None
    if not sys.stdout.isatty():
        rows = [row(str(number), name, title_of(name)) for number, name in enumerate(COURSE, 1)]
        listing = (
            paragraph(f"{lesson.title}: {plural(len(lesson.pages), 'page')}, no faults.")
            if lesson
            else Table((), rows, (0,))
        )
        console.show(text.write([listing, paragraph("Run this in a terminal to take the lesson.")]))
        return None

    from tui.app import TracerApp
    from tui.screens.course import CourseView, LessonView

    return run_app(TracerApp(screens=[CourseView, *([lambda: LessonView(lesson)] if lesson else [])]))


def _seed(args: Namespace) -> int:
    for name in typed(args, Settings):
        raise TracerError(f"A generated exercise brings its own settings. Leave out {flag(name)}, or give DATA.")
    return random.randrange(SEEDS) if args.seed is None else int(args.seed)


def _own_problem(args: Namespace, **options: int) -> tuple[str, Problem]:
    dataset = dataset_of(args)
    problem = problem_of(trace_of(dataset), is_hard=args.difficulty == "hard", **options)
    check_markable(problem)
    return dataset.title, problem


def practice(args: Namespace) -> int | None:
    from lessons.tutor import RULES_IN_PRACTICE

    if args.data is None:
        seed = _seed(args)
        title, problem = f"Practice, {args.difficulty}, seed {seed}", generate(seed, args.difficulty).problem
    else:
        title, problem = _own_problem(args, most_rules=RULES_IN_PRACTICE)
    if not sys.stdout.isatty():
        raise TracerError("Practice needs a terminal. For a sheet to fill in, use: apriori-tracer exercise -o DIR")

    from lessons.datasets import Dataset
    from tui.app import TracerApp
    from tui.screens.tutor import PracticeView

    dataset = Dataset(title, problem.baskets, problem.trace.settings)
    return run_app(TracerApp(dataset, screens=[lambda: PracticeView(problem)]))


def exercise(args: Namespace) -> None:
    if args.count > MOST_EXERCISES:
        raise LimitReached(f"A batch has at most {MOST_EXERCISES:,} exercises. Lower --count.")
    if args.data is not None and args.count > 1:
        raise TracerError("DATA makes one sheet. Leave out --count, or leave out DATA to have exercises generated.")
    with console.progress() as progress:
        if args.data is None:
            problems = {}
            for number, made in enumerate(islice(batch(_seed(args), args.difficulty), args.count), 1):
                progress("Making exercises", number / args.count)
                name = f"exercise-{number:0{max(len(str(args.count)), 2)}} ({made.difficulty}, seed {made.seed})"
                problems[name] = made.problem
        else:
            problems = {re.sub(r"\W+", "-", Path(args.data).stem).strip("-") or "exercise": _own_problem(args)[1]}
        hand_out(problems, args.output, args.to or [], args.force, progress)
    folder = harmless(str(args.output))
    console.show([f"Wrote {plural(len(problems), 'exercise')} to sheets, keys and solutions in {folder}.\n"])


def _sheet_paths(names: list[str]) -> list[Path]:
    """Windows' shells leave patterns to the program."""
    paths: list[Path] = []
    for name in names:
        is_folder = os.path.isdir(name)
        pattern = os.path.join(glob.escape(name), "*") if is_folder else name
        found = [name] if os.path.isfile(name) else sorted(filter(os.path.isfile, glob.glob(pattern)))
        if is_folder and not found:
            raise TracerError(f"{quoted(name)} holds no file itself. Name the sheets, or the folder that they are in.")
        paths += [Path(path) for path in found if path == name or not path.lower().endswith(NO_SHEETS)] or [Path(name)]
    return list(dict.fromkeys(paths))


def check(args: Namespace) -> int:
    paths, results = _sheet_paths(args.sheets), list[classroom.Result]()
    if args.csv and args.csv.suffix.lower() != ".csv" and args.csv.is_file():
        raise TracerError(f"{quoted(args.csv)} exists and is no CSV file. Choose another name for the marks.")
    originals = handed_out(args.against) if args.against else None
    with console.progress() as progress:
        for path in paths:
            progress("Marking", len(results) / len(paths))
            results.append(classroom.check(path, originals))
    if len(results) == 1 and results[0].sheet is None:
        raise TracerError(f"{quoted(paths[0])}: {results[0].problem}")
    if args.csv:
        sheets = [result.path for result in results if result.sheet]
        write_whole(args.csv, spreadsheet.write_rows(classroom.mark_rows(results)), *sheets)
    blocks = [block for result in results for block in classroom.report(result, in_full=len(results) == 1)]
    console.show(text.write([*blocks, *(classroom.class_summary(results) if len(results) > 1 else [])]))
    if any(result.sheet is None for result in results):
        return BAD_INPUT
    return FOUND_MISTAKES * any(result.faults or result.problem for result in results)
