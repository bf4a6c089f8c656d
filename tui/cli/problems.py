"""What `practice` and `exercise` share: the questions that their options ask for."""

import random
from argparse import Namespace
from collections.abc import Sequence

from lessons.classroom.handouts import check_markable
from lessons.datasets import Dataset
from lessons.quiz.exercises import given_level, given_table
from lessons.quiz.problem import Problem, problem_of, read_topics, usual_topics
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.reading.options import ReadOptions
from tui.cli.shared import trace_of, typed_flags


def refuse_reading_options(args: Namespace) -> None:
    if options := typed_flags(args, ReadOptions):
        raise TracerError(
            phrase("A generated exercise reads no file. Leave out {options}, or give a file as DATA.", options=options)
        )


def topics_of(args: Namespace, method: str = "apriori") -> Sequence[str]:
    return usual_topics(args.difficulty, method) if args.topics is None else read_topics(args.topics)


def markable_problem(dataset: Dataset, args: Namespace) -> Problem:
    draw = random.Random(args.seed or 0)
    topics = topics_of(args, dataset.settings.method)
    problem = problem_of(trace_of(dataset), topics, None, given_level(draw), given_table(draw))
    if not problem.questions:
        raise TracerError(phrase("This run gives no question on those topics. Lower the minimum support."))
    check_markable(problem)
    return problem
