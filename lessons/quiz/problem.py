"""A problem is a small run, with the questions of doing it by hand."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from lessons.quiz.kinds.candidates import FromGivenLevel, JoinLevel, PruneLevel
from lessons.quiz.kinds.condensed import Closed, Maximal
from lessons.quiz.kinds.counting import Counts, Frequent, Threshold
from lessons.quiz.kinds.eclat import eclat_questions
from lessons.quiz.kinds.fp_growth import growth_questions
from lessons.quiz.kinds.hash_tree import tree_questions
from lessons.quiz.kinds.measures import Association, Lift
from lessons.quiz.kinds.pcy import pcy_questions
from lessons.quiz.kinds.rules import Confidences, Strong
from lessons.quiz.kinds.tables import FromTable
from lessons.quiz.question import Question
from lessons.quiz.working import Sides, Working
from tracer.base.errors import LimitReached, TracerError
from tracer.base.language import phrase
from tracer.base.names import Itemset, quoted
from tracer.base.numerals import listed
from tracer.data.baskets import Baskets
from tracer.data.contingency import Contingency
from tracer.data.grammar import split_names
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.run import mine, with_levels
from tracer.record.trace import MethodTrace

MOST_BASKETS, MOST_CANDIDATES, MOST_RULES = 30, 80, 60  # what can be worked by hand
MOST_MARKS, MOST_QUESTIONS = 1000, 20
MARK_UNITS = [Fraction(1, parts) for parts in (1, 2, 4, 10, 100, 1000)]

TOPICS = ("itemsets", "rules", "measures", "closed", "candidates", "hash-tree", "pcy", "eclat", "fp-growth")
# Topics that find the itemsets in another way. Each has the name of its method.
VARIATIONS = {"pcy": pcy_questions, "eclat": eclat_questions, "fp-growth": growth_questions}
TOPICS_OF = {
    "easy": ("itemsets", "rules"),
    "medium": ("itemsets", "rules", "measures", "closed"),
    "hard": ("itemsets", "rules", "measures", "closed", "candidates"),
}


@dataclass(frozen=True, eq=False)
class Problem:
    trace: AprioriTrace  # the questions are solved from this one
    questions: Sequence[Question] = ()
    run: MethodTrace | None = None  # of the method that the person chose, on the same baskets
    out_of: int | None = None  # the total of the marks, if the teacher chose one

    @property
    def shown(self) -> MethodTrace:
        """The run that is replayed beside the questions."""
        return self.run or self.trace

    def steps(self, question: Question) -> tuple[int, int]:
        """Where the replay stands while the question is asked, and after it is answered."""
        return question.steps(self.trace) if self.shown is self.trace else question.steps_without_levels(self.shown)

    @property
    def baskets(self) -> Baskets:
        return self.trace.baskets

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(question.topic for question in self.questions))

    @cached_property
    def marks(self) -> list[Fraction]:
        """Each question's marks. A total is shared evenly in round marks, and the longest questions get the rest."""
        if self.out_of is None:
            return [Fraction(1) for _ in self.questions]
        size, right = len(self.questions), Working(self.trace)
        unit = next(unit for unit in MARK_UNITS if unit * size <= self.out_of)
        each, left = divmod(int(self.out_of / unit), size)
        longest = sorted(self.questions, key=lambda question: -question.effort(right))[:left]
        return [unit * (each + 1 if question in longest else each) for question in self.questions]


def problem_of(
    run: MethodTrace,
    topics: Collection[str] = TOPICS_OF["easy"],
    measured: Sides | None = None,
    given_level: tuple[Itemset, ...] = (),
    given_table: Contingency | None = None,
) -> Problem:
    """No question names a frequent set, so that none gives an earlier answer away."""
    check_small(trace := with_levels(run))
    trace = _by_method_asked(trace, topics)
    questions = list(level_questions(trace)) if "itemsets" in topics else []
    if questions and isinstance(last := questions[-1], PruneLevel) and last.k > 3:
        questions.pop()  # it would tell that the join before it is not empty
    questions += [question for topic, ask in VARIATIONS.items() if topic in topics for question in ask(trace)]
    if "rules" in topics and trace.tested:
        questions += [Confidences(), Strong()] if len(trace.tested) <= MOST_RULES else [Confidences()]
    if "measures" in topics and (rule := measured or _first_pair(trace)):
        questions += [Lift(rule), Association(rule)]
    if "measures" in topics and given_table:
        questions += [FromTable("lift", given_table), FromTable("kulczynski", given_table)]
    if "closed" in topics and not trace.gap and len(trace.itemsets):
        questions += [Closed(), Maximal()]
    if "candidates" in topics and given_level:
        questions.append(FromGivenLevel(given_level))
    if "hash-tree" in topics and given_level:
        questions += tree_questions(trace, given_level)
    return Problem(trace, questions, _run_beside(trace, topics))


def _by_method_asked(trace: AprioriTrace, topics: Collection[str]) -> AprioriTrace:
    """Where all questions on the itemsets are about PCY, or all about Eclat, the worked solution must be too."""
    methods = [topic for topic in VARIATIONS if topic in topics]
    for method in methods:
        trace.settings.changed({"method": method, "top_k": trace.settings.top_k})  # refused if it has no top K
    if "itemsets" in topics or methods not in (["pcy"], ["eclat"]) or methods == [trace.settings.method]:
        return trace
    return with_levels(_run_by(methods[0], trace))


def _run_beside(trace: AprioriTrace, topics: Collection[str]) -> MethodTrace | None:
    """FP-growth's run, where no question is about Apriori's levels."""
    if {"itemsets", *VARIATIONS}.intersection(topics) != {"fp-growth"}:
        return None
    return _run_by("fp-growth", trace)


def _run_by(method: str, trace: AprioriTrace) -> MethodTrace:
    """The method's run on the same baskets and thresholds. One method's hash function does not suit another."""
    settings = trace.settings.changed({"method": method, "hash": None})
    return mine(trace.baskets, replace(settings, min_support=trace.support))


def shortened(problem: Problem) -> Problem:
    """A long problem loses its last topics, but never its way to the itemsets or its rules."""
    questions = list(problem.questions)
    for topic in reversed(problem.topics[1:]):
        if len(questions) > MOST_QUESTIONS and topic != "rules":
            questions = [question for question in questions if question.topic != topic]
    return replace(problem, questions=questions)


def usual_topics(difficulty: str, method: str) -> list[str]:
    """The topics, if none is chosen. The questions on a run of PCY, Eclat or FP-growth are about that method."""
    return [method if topic == "itemsets" and method in VARIATIONS else topic for topic in TOPICS_OF[difficulty]]


def level_questions(trace: AprioriTrace) -> Iterator[Question]:
    if isinstance(trace.support, Fraction):
        yield Threshold()
    for level in trace.levels:
        if level.k > 1:
            yield JoinLevel(level.k)
        if level.k > 2:
            yield PruneLevel(level.k)
        if level.summary.counted:
            yield from (Counts(level.k), Frequent(level.k))
    if trace.reason == "nothing_to_join":
        yield JoinLevel(len(trace.levels) + 1)


def _first_pair(trace: AprioriTrace) -> Sides | None:
    """A rule between two items of the first basket that has two. They need not be frequent."""
    return next((((basket[0],), (basket[1],)) for basket in trace.baskets if len(basket) > 1), None)


def check_small(trace: AprioriTrace) -> None:
    candidates = sum(level.size for level in trace.levels)
    if len(trace.baskets) > MOST_BASKETS:
        raise TracerError(
            phrase(
                "{baskets} baskets are too many to work by hand. Use data with up to {most}.",
                baskets=len(trace.baskets),
                most=MOST_BASKETS,
            )
        )
    if trace.overflow or candidates > MOST_CANDIDATES:
        raise (LimitReached if trace.overflow else TracerError)(
            phrase(
                "This run has over {most} candidates, too many to work by hand. Raise the minimum support.",
                most=MOST_CANDIDATES,
            )
        )


def read_topics(text: str) -> list[str]:
    topics = [name for part in split_names(text.casefold()) for name in part.split()]
    if unknown := [topic for topic in topics if topic not in TOPICS] if topics else [text]:
        raise TracerError(
            phrase("There is no topic {topic}. Choose from {topics}.", topic=quoted(unknown[0]), topics=listed(TOPICS))
        )
    return topics
