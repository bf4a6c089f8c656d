"""Doing a whole run by hand, and then another exercise that suits the learner."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from lessons.classroom.handouts import check_markable
from lessons.course.bookmarks import Bookmarks
from lessons.course.lesson import Page
from lessons.course.tutor import Tutor, practice_pages
from lessons.datasets import Dataset, Naming
from lessons.quiz.exercises import SEEDS, Exercise
from lessons.quiz.problem import TOPICS_OF, Problem, problem_of, usual_topics
from lessons.session.dialogs import offer
from lessons.session.scene import Choice
from lessons.session.state import State
from lessons.session.tutoring import Tutoring
from tracer.base.language import deferred, phrase, say
from tracer.base.numerals import with_commas
from tracer.document.blocks import Block, paragraph
from tracer.record.trace import MethodTrace

DIFFICULTY_NAMES = {
    "easy": deferred("An easy exercise"),
    "medium": deferred("A medium exercise"),
    "hard": deferred("A hard exercise"),
}
TOPIC_NAMES = {
    "itemsets": deferred("Frequent itemsets"),
    "rules": deferred("Association rules"),
    "measures": deferred("Lift and other measures"),
    "closed": deferred("Closed and maximal itemsets"),
    "candidates": deferred("Candidates from a given level"),
    "hash-tree": deferred("Hash trees"),
    "pcy": deferred("PCY"),
    "eclat": deferred("Eclat"),
    "fp-growth": deferred("FP-growth"),
}


class Wish(NamedTuple):
    """What the learner wants of the next exercise."""

    difficulty: str = "easy"
    topics: Sequence[str] = ()  # those of the difficulty, if there are none


class Practice(Tutoring):
    _hides_replay = True
    exercise: Exercise | None = None  # if the problem is a generated one

    def __init__(self, state: State, title: Naming, problem: Problem, wish: Wish) -> None:
        self._wish, self._bookmarks, self._is_recorded = wish, Bookmarks(state.home), False
        super().__init__(state, Tutor(practice_pages(problem, title)))

    def go_on_from(self, page: int, moves: Sequence[Sequence[str | None]]) -> None:
        self.tutor.repeat(moves, page)
        self._show_page()

    def _pages_reworded(self) -> Sequence[Page]:
        return practice_pages(self.tutor.page.problem, self.tutor.page.data_naming)

    @property
    def has_open_question(self) -> bool:
        return not all(turn.is_done for turn in self.tutor.turns)

    def _show_page(self) -> None:
        super()._show_page()
        if self.tutor.is_over and not self._is_recorded:
            turns = zip(self.tutor.pages, self.tutor.turns, strict=True)
            attempts = [(page.question, turn.is_flawless, turn.faults) for page, turn in turns if page.question]
            self._bookmarks.record_skills(lambda skills: skills.after(attempts))
            self._is_recorded = True
            if self._bookmarks.trouble:
                self.state.tell(self._bookmarks.trouble, is_warning=True)

    def _blocks(self) -> list[Block]:
        if not self.tutor.is_over:
            return super()._blocks()
        secure, others = (self._bookmarks.skills.names(are_secure) for are_secure in (True, False))
        said = [say("<good>Secure skills:</good> {skills}.", skills=with_commas(secure))] if secure else []
        if others:
            said.append(say("Skills that need more practice: {skills}.", skills=with_commas(others)))
        said.append(say("<accent>Continue (Enter) gives another exercise. You can also leave (Esc).</accent>"))
        return [*super()._blocks(), *map(paragraph, said)]

    def next_page(self) -> None:
        if self.tutor.is_over:
            start_exercise(self.state, self._wish, replacing=self)
        else:
            super().next_page()


def start_exercise(state: State, wish: Wish, replacing: Practice | None = None) -> None:
    skills, seed = Bookmarks(state.home).skills, random.randrange(SEEDS)

    def begin(exercise: Exercise) -> None:
        if replacing:
            replacing.back()
        begin_exercise(state, exercise, wish)

    state.start(lambda _: skills.next_exercise(seed, *wish), begin)


def begin_exercise(state: State, exercise: Exercise, wish: Wish) -> None:
    _begin(state, dataset_of_exercise(exercise), exercise.problem, wish).exercise = exercise


def dataset_of_exercise(exercise: Exercise) -> Dataset:
    name = "/".join(["exercise", exercise.difficulty, str(exercise.seed), ",".join(exercise.topics)]).rstrip("/")
    problem = exercise.problem
    return Dataset(lambda: exercise.title, problem.baskets, problem.shown.settings).published_as(name)


def start_problem(state: State, title: Naming, problem: Problem, wish: Wish) -> None:
    _begin(state, Dataset(title, problem.baskets, problem.shown.settings), problem, wish)


def _begin(state: State, dataset: Dataset, problem: Problem, wish: Wish) -> Practice:
    """The replay takes the problem's run too, unless it has data that the person chose."""
    if state.dataset is state.placeholder:
        state.show_placeholder(dataset, problem.shown)
    state.begin(practice := Practice(state, dataset.naming, problem, wish))
    return practice


def practise_run(state: State) -> None:
    state.begin(Practice(state, state.dataset.naming, practice_problem(state.trace), Wish()))


def practice_problem(trace: MethodTrace) -> Problem:
    problem = problem_of(trace, usual_topics("easy", trace.settings.method))
    check_markable(problem)
    return problem


def offer_practice(state: State) -> None:
    def on_run() -> None:
        state.go_home()
        practise_run(state)

    def fresh(wish: Wish) -> None:
        state.go_home()
        start_exercise(state, wish)

    def offer_topics() -> None:
        topics = [(Choice(say(name)), partial(fresh, Wish("easy", [topic]))) for topic, name in TOPIC_NAMES.items()]
        offer(state, phrase("Practise one topic"), topics)

    def note(difficulty: str) -> str:
        return with_commas([phrase(TOPIC_NAMES[topic]) for topic in TOPICS_OF[difficulty]])

    actions: list[tuple[Choice, Callable[[], object]]] = [
        (Choice(say("This run"), phrase("Work out each step for the baskets of the replay.")), on_run),
        *((Choice(say(name), note(level)), partial(fresh, Wish(level))) for level, name in DIFFICULTY_NAMES.items()),
        (Choice(say("One topic"), phrase("Choose what the exercise is about.")), offer_topics),
    ]
    offer(state, phrase("Practice"), actions)
