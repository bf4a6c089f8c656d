"""Links to a screen of the site, such as `data=electronics&min_support=3&step=12&view=lattice`.

A link holds no answer of the learner's. So a link to a question asks it, and a link to a practice begins it.
A dialog, the editor and an answer sheet have the link of the screen below them.
"""

from collections.abc import Callable

from lessons.datasets import Dataset
from lessons.quiz.problem import TOPICS_OF
from lessons.session.course import CourseList, lesson_named
from lessons.session.dialogs import ask_before_replacing
from lessons.session.link_data import DATA_KEYS, MissingData, data_fields, linked_dataset, linked_exercise, packed
from lessons.session.link_fields import LinkFields, cut_short, write_fields
from lessons.session.link_views import DETAILS, VIEWS, open_view, set_details, view_fields, view_name
from lessons.session.packing import digest_of
from lessons.session.practice import Practice, Wish, begin_exercise
from lessons.session.session import Session
from lessons.session.state import State, for_replay
from lessons.session.studying import Studying
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.record.trace import MethodTrace

RUN_KEYS = (*DATA_KEYS, "step")
# A link that has one of these keys must have the other too.
NEEDS = {"page": "lesson", "page_step": "lesson", "seed": "practice", "topics": "practice", "practice": "seed"}
KEYS = {*RUN_KEYS, "view", "lesson", *DETAILS, *NEEDS}
VIEWS_OF_A_LESSON = {
    "lattice": Studying.show_lattice,
    "measures": Studying.show_measures,
    "compare": Studying.show_joins,
    "supports": Studying.show_supports,
}


def link_of(session: Session) -> str:
    """The part after the #."""
    state = session.state
    place, has_own_run = _place(state)
    if has_own_run and state.own_dataset is state.placeholder:
        return write_fields(place)
    first, last = data_fields(state.own_dataset)
    step = {"step": state.own_step} if state.own_step > 1 else {}
    return write_fields({**first, **step, **place, **last})


def kept_of(session: Session) -> str | None:
    """What the tab must store, to follow its own link after a reload."""
    return packed(session.state.own_dataset).for_tab


def _place(state: State) -> tuple[dict[str, object], bool]:
    """The fields of the screen in front, and whether it can be shown without the replay's run."""
    front = next(
        each
        for each in reversed(state.activities)
        if view_name(each) is not None or isinstance(each, CourseList | Studying)
    )
    if isinstance(front, Practice) and (exercise := front.exercise):
        is_usual = exercise.topics in ((), TOPICS_OF[exercise.difficulty])
        topics = {} if is_usual else {"topics": ",".join(exercise.topics)}
        return {"practice": exercise.difficulty, **topics, "seed": exercise.seed}, True
    lesson = next((each for each in state.activities if isinstance(each, Studying)), None)
    if isinstance(front, CourseList) or (lesson and lesson.tutor.is_over):
        return {"view": "course"}, True
    if lesson is None:
        return view_fields(front), False
    fields: dict[str, object] = {"lesson": lesson.lesson.key, "page": lesson.tutor.index + 1}
    if lesson.tutor.page.question and not lesson.tutor.is_asking:
        return fields, True  # the step and the view could show the answer
    if lesson.shown_step != lesson.tutor.step:
        fields["page_step"] = lesson.shown_step
    if view_name(front) in VIEWS_OF_A_LESSON:
        fields |= view_fields(front)
    return fields, True


def follow(session: Session, link: str, kept: str | None = None) -> None:
    """Starts the tasks that lead to the screen. Those raise `TracerError` too, if the link is faulty."""
    _follow(session.state, _read(link), kept)


def _read(link: str) -> LinkFields:
    fields = LinkFields(link, KEYS)
    if "lesson" in fields:
        view = fields.word("view", VIEWS_OF_A_LESSON)
    else:
        view = fields.word("view", [] if "practice" in fields else [*VIEWS, "course"])
    is_lacking = any(key in fields and needed not in fields for key, needed in NEEDS.items())
    if is_lacking or {"lesson", "practice"} <= fields.keys():
        raise cut_short()
    for key, views in DETAILS.items():
        if key in fields and view not in views:
            raise fields.fault(key)
    return fields


def _follow(state: State, fields: LinkFields, kept: str | None) -> None:
    """Nothing on the screen changes until the data, the step, the lesson and the page are known to exist."""
    has_own_run = "lesson" in fields or "practice" in fields or fields.get("view") == "course"

    def find_run(progress: Progress) -> tuple[Dataset, MethodTrace, int] | None:
        if has_own_run and fields.keys().isdisjoint(RUN_KEYS):
            return None
        try:
            dataset = linked_dataset(state, fields, kept)
        except MissingData:
            if has_own_run:
                return None
            state.after_file = lambda: _follow_if_meant(state, fields)
            raise
        trace = for_replay(dataset, progress)
        return dataset, trace, fields.number("step", len(trace))

    def arrive(run: tuple[Dataset, MethodTrace, int] | None, open_screen: Callable[[], object]) -> None:
        def show() -> None:
            state.go_home()
            if run and _is_unchosen(fields) and not has_own_run:
                state.show_placeholder(*run)
            elif run:
                state.show(*run)
            open_screen()

        if run and digest_of(run[0].baskets) != packed(state.own_dataset).digest:
            ask_before_replacing(state, show)
        else:
            show()

    state.after_file = None
    state.close_dialogs()
    state.start(lambda progress: (find_run(progress), _find_screen(state, fields)), lambda found: arrive(*found))


def _is_unchosen(fields: LinkFields) -> bool:
    """Whether the link's data is what the program itself puts in the replay."""
    is_own = "data" not in fields or fields["data"].startswith(("lesson/", "exercise/"))
    return is_own and fields.keys().isdisjoint(set(DATA_KEYS) - {"data"})


def _follow_if_meant(state: State, fields: LinkFields) -> None:
    """After a file is opened, while a link waits for its file."""
    if packed(state.dataset).digest == fields["digest"]:
        _follow(state, fields, None)
    else:
        state.tell(
            phrase("These are not the baskets of the link, so its settings and its step are not used."), is_warning=True
        )


def _find_screen(state: State, fields: LinkFields) -> Callable[[], object]:
    """Does the slow part, and gives what opens the screen."""
    if "practice" in fields:
        topics = [fields["topics"]] if "topics" in fields else []
        exercise = linked_exercise(fields["practice"], fields["seed"], topics)
        return lambda: begin_exercise(state, exercise, Wish(exercise.difficulty, exercise.topics))
    if "lesson" in fields:
        return _find_lesson(state, fields)
    if fields.get("view") == "course":
        return lambda: state.begin(CourseList(state))
    return lambda: open_view(state, fields)


def _find_lesson(state: State, fields: LinkFields) -> Callable[[], object]:
    lesson = lesson_named(state, fields["lesson"])
    index = fields.number("page", len(lesson.pages)) - 1
    page = lesson.pages[index]
    step = fields.number("page_step", (page.step or 1) if page.question else len(page.problem.shown))
    if "page" not in fields and ("page_step" in fields or "view" in fields):
        raise cut_short()
    if page.question and "view" in fields:
        raise TracerError(phrase("This link could show the answer to the question on page {page}.", page=index + 1))

    def open_lesson() -> None:
        state.begin(course := CourseList(state))
        studying = course.take(lesson, index if "page" in fields else None)
        if "page_step" in fields:
            studying.go(step)
        if "view" in fields:
            VIEWS_OF_A_LESSON[fields["view"]](studying)
            set_details(state.activities[-1], fields)

    return open_lesson
