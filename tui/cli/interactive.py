"""The commands that open the app. Textual and the course are imported only when they are sure to be needed."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from lessons.datasets import Naming, Unread
from lessons.session.session import Session
from tracer.base.errors import TracerError
from tracer.base.language import phrase, say
from tracer.data.settings import Settings
from tracer.document.blocks import Block, Table, paragraph, row
from tracer.reading.ambiguity import AmbiguousReading
from tracer.writers import text
from tui.cli import console
from tui.cli.arguments import typed
from tui.cli.choices import home
from tui.cli.shared import dataset_of, read_options, source_of, typed_flags

STDOUT, STDERR = 1, 2


def replay(args: Namespace) -> int | None:
    if not sys.stdout.isatty():
        from tui.cli.commands import solve

        solve(args)
        return None
    source, session = source_of(args), Session(home())
    try:
        session.replay(dataset_of(args, source) if args.data or typed(args, Settings) else None, args.step)
    except AmbiguousReading:
        assert source is not None
        session.preview(Unread(source, read_options(args), typed(args, Settings)))
    return _run(session, args)


def learn(args: Namespace) -> int | None:
    from lessons.course.contents import COURSE, open_lesson, title_of

    lesson = open_lesson(args.lesson) if args.lesson else None
    if sys.stdout.isatty():
        session = Session(home())
        session.learn(lesson)
        return _run(session, args)
    listing: Block = Table((), [row(str(n), name, title_of(name)) for n, name in enumerate(COURSE, 1)], numeric=(0,))
    if lesson:
        pages = len(lesson.pages)
        listing = paragraph(
            say("{title}: {n} page, no faults.", "{title}: {n} pages, no faults.", title=lesson.title, n=pages)
        )
    console.show(text.write([listing, paragraph(say("Run this in a terminal to take the lesson."))]))
    return None


def practice(args: Namespace) -> int | None:
    from lessons.quiz.exercises import generate
    from lessons.quiz.problem import Problem
    from tui.cli.problems import markable_problem, refuse_reading_options, topics_of

    given: tuple[Naming, Problem] | None = None  # without it, the session picks an exercise that suits the learner
    if args.data is not None:
        dataset = dataset_of(args)
        given = dataset.naming, markable_problem(dataset, args)
    else:
        _refuse_settings(args)
        refuse_reading_options(args)
        if args.seed is not None:
            exercise = generate(args.seed, args.difficulty, topics_of(args))
            given = (lambda: exercise.title), exercise.problem
    if not sys.stdout.isatty():
        raise TracerError(
            phrase("Practice needs a terminal. For a sheet to fill in, use: apriori-tracer exercise -o DIR")
        )
    session = Session(home())
    session.practise(args.difficulty, given, topics_of(args))
    return _run(session, args)


def _refuse_settings(args: Namespace) -> None:
    if options := typed_flags(args, Settings):
        raise TracerError(
            phrase("A generated exercise brings its own settings. Leave out {options}, or give DATA.", options=options)
        )


def _run(session: Session, args: Namespace) -> int | None:
    from tui.app import TracerApp

    console.prepare_for_app()
    app = TracerApp(session, args.ascii)
    with _stderr_on_the_terminal():
        app.run()
    return app.return_code


@contextmanager
def _stderr_on_the_terminal() -> Iterator[None]:
    """Textual draws on standard error, so `2>log` would leave the screen blank."""
    sys.stderr.flush()
    original = os.dup(STDERR)
    os.dup2(STDOUT, STDERR)
    try:
        yield
    finally:
        sys.stderr.flush()
        os.dup2(original, STDERR)
        os.close(original)
