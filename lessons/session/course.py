"""The list of lessons, and a lesson that remembers how far the learner got."""

from collections.abc import Callable, Sequence

from lessons.course.bookmarks import Bookmark, Bookmarks
from lessons.course.contents import COURSE, course_lesson, headings_of, title_of
from lessons.course.lesson import Lesson, Page
from lessons.course.tutor import Tutor
from lessons.datasets import Dataset
from lessons.session.dialogs import ask_before_replacing
from lessons.session.joins import JoinsView
from lessons.session.lattice import LatticeView
from lessons.session.measures import MeasuresView
from lessons.session.scene import Scene, Window
from lessons.session.shelf import Shelf
from lessons.session.state import Activity, State
from lessons.session.supports import SupportsView
from lessons.session.tutoring import Tutoring
from tracer.base.errors import TracerError
from tracer.base.front_end import in_browser
from tracer.base.language import in_turn, phrase, say
from tracer.base.names import quoted
from tracer.base.text import Line, Span
from tracer.document.blocks import Table, paragraph, row
from tracer.document.panes import Listing, Pane, Prose
from tracer.record.trace import MethodTrace


class CourseList(Activity):
    name = "course"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._bookmarks, self._cursor = Bookmarks(state.home), 0
        shelved = Shelf(state.site).lessons
        self._titles = {key: each.title for key, each in shelved.items()} | {name: title_of(name) for name in COURSE}
        self._headings = {key: each.headings for key, each in shelved.items()} | {n: headings_of(n) for n in COURSE}
        self._point_at_next()

    def reword(self) -> None:
        self._titles |= {name: title_of(name) for name in COURSE}

    def _point_at_next(self) -> None:
        """At the first lesson from the cursor on that is not done."""
        ahead = (n for n, key in enumerate(self._titles) if n >= self._cursor and not self._bookmarks.place(key).done)
        self._cursor = next(ahead, 0)

    def _listing(self) -> Listing:
        """A teacher's lessons come first, with no number, so that those of the course keep theirs."""
        numbers = {name: str(number) for number, name in enumerate(COURSE, 1)}
        rows = [
            row(
                numbers.get(key, ""),
                title,
                Span(key if key in COURSE else phrase("from your teacher"), "dim"),
                _how_far(self._bookmarks.place(key), self._headings[key]),
            )
            for key, title in self._titles.items()
        ]
        return Listing(phrase("The course"), Table((), rows, numeric=(0,)), self._cursor)

    def scene(self, window: Window) -> Scene:
        about = in_turn(
            say("The lessons are short. In each one, you answer questions yourself."),
            say("The Glossary (F2) says what each term means."),
            say("For more exercises, open Practice.")
            if in_browser()
            else say("For more exercises, run: apriori-tracer practice"),
        )
        prose = Prose("", [paragraph(about), paragraph(Span(self._bookmarks.trouble, "warn"))])
        heading = say("<accent>Apriori, step by step</accent>")
        return Scene(heading, [Pane("work", self._listing()), Pane("explanation", prose)])

    def move(self, rows: int) -> None:
        self._cursor = self._listing().moved(rows).focus

    def start(self) -> None:
        self.take(lesson_named(self.state, [*self._titles][self._cursor]))

    def choose(self, place: int) -> None:
        if 0 <= place < len(self._titles):
            self._cursor = place
            self.start()

    def take(self, lesson: Lesson, page: int | None = None) -> "Studying":
        """At the saved place, unless a link names a `page`, which counts from 0."""
        if lesson.key in self._titles:
            self._cursor = [*self._titles].index(lesson.key)
        self.state.begin(studying := Studying(self.state, lesson, self._bookmarks, self._point_at_next, page))
        return studying


def lesson_named(state: State, key: str) -> Lesson:
    """Of the course or of the shelf. The key is never taken for a path."""
    if key in COURSE:
        return course_lesson(key)
    if key in (shelf := Shelf(state.site)).lessons:
        return shelf.lesson(key)
    raise TracerError(phrase("This site has no lesson {name}. Choose one from the Course.", name=quoted(key)))


def dataset_of_page(lesson: Lesson, index: int) -> Dataset:
    page = lesson.pages[index]
    trace = page.problem.shown
    return Dataset(page.data_naming, trace.baskets, trace.settings).published_as(f"lesson/{lesson.key}/{index + 1}")


def _how_far(place: Bookmark, headings: list[str]) -> Line:
    if place.done:
        return say("<good>✓ done</good>")
    page = place.page_among(headings)
    return say("<dim>at page {page}</dim>", page=page + 1) if page else ()


class Studying(Tutoring):
    name = "lesson"
    shows_steps = True

    def __init__(
        self,
        state: State,
        lesson: Lesson,
        bookmarks: Bookmarks,
        on_leaving: Callable[[], None],
        page: int | None = None,
    ) -> None:
        self.lesson, self._bookmarks, self._on_leaving = lesson, bookmarks, on_leaving
        self._headings = headings_of(lesson.key) if lesson.key in COURSE else [page.title for page in lesson.pages]
        self._trouble_told = ""
        self._unanswered: set[int] = set()  # the pages whose questions are open, even after going back from them
        tutor = Tutor(lesson.pages, bookmarks.place(lesson.key).page_among(self._headings))
        # A link may open any page. The saved place moves only once the learner has come to it.
        self._saved_page: int | None = tutor.index
        if page is not None:
            tutor.visit(page)
        super().__init__(state, tutor)

    def _pages_reworded(self) -> Sequence[Page]:
        """A teacher's lesson has only its own language."""
        if self.lesson.key in COURSE:
            self.lesson = course_lesson(self.lesson.key)
        return self.lesson.pages

    @property
    def has_open_question(self) -> bool:
        return bool(self._unanswered)

    def _show_page(self) -> None:
        super()._show_page()
        tutor, bookmarks = self.tutor, self._bookmarks
        if tutor.is_asking:
            self._unanswered.add(tutor.index)
        else:
            self._unanswered.discard(tutor.index)
        if self._saved_page in (None, tutor.index):
            self._saved_page = None
            place = Bookmark(done=True) if tutor.is_over else Bookmark.at(self._headings, tutor.index)
            bookmarks.record(self.lesson.key, place)
        if bookmarks.trouble != self._trouble_told:
            self._trouble_told = bookmarks.trouble
            self.state.tell(bookmarks.trouble, is_warning=True)

    def _run(self) -> tuple[Dataset, MethodTrace, int]:
        """The page's run and its step. It is refused while it could show the answer to a question."""
        if self._unanswered:
            raise TracerError(phrase("First answer the question on page {page}.", page=min(self._unanswered) + 1))
        index = min(self.tutor.index, len(self.lesson.pages) - 1)  # the summary shows the run of the last page
        return dataset_of_page(self.lesson, index), self.tutor.page.problem.shown, self.shown_step

    def _open(self, view: Callable[[State], Activity]) -> None:
        self.state.show_for_now(*self._run())
        try:
            self.state.begin(view(self.state))
        except TracerError:
            self.state.restore()
            raise

    def resume(self) -> None:
        self.state.restore()

    def show_measures(self) -> None:
        self._open(MeasuresView)

    def show_lattice(self) -> None:
        self._open(LatticeView)

    def show_joins(self) -> None:
        self._open(JoinsView)

    def show_supports(self) -> None:
        self._open(SupportsView)

    def leave_for_replay(self) -> None:
        state, run = self.state, self._run()

        def leave() -> None:
            state.back_to_replay()
            self._hand_over(*run)
            state.tell(phrase("You have left the lesson. To go on with it, open the Course (key u)."))

        ask_before_replacing(state, leave)

    def _hand_over(self, dataset: Dataset, trace: MethodTrace, step: int) -> None:
        self.state.placeholder = dataset
        self.state.show(dataset, trace, step)

    def back(self) -> None:
        """The replay goes on with the lesson's run, unless it has data that the person chose."""
        super().back()
        if self.state.dataset is self.state.placeholder and not self._unanswered:
            self._hand_over(*self._run())
        self._on_leaving()
