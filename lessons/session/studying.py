"""Taking a lesson, which remembers how far the learner got."""

from collections.abc import Callable, Sequence

from lessons.course.bookmarks import Bookmark, Bookmarks
from lessons.course.contents import COURSE, course_lesson, headings_of
from lessons.course.lesson import Lesson, Page
from lessons.course.tutor import Tutor
from lessons.datasets import Dataset
from lessons.session.dialogs import ask_before_replacing
from lessons.session.joins import JoinsView
from lessons.session.lattice import LatticeView
from lessons.session.measures import MeasuresView
from lessons.session.state import Activity, State
from lessons.session.supports import SupportsView
from lessons.session.tutoring import Tutoring
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.record.trace import MethodTrace


def dataset_of_page(lesson: Lesson, index: int) -> Dataset:
    page = lesson.pages[index]
    trace = page.problem.shown
    return Dataset(page.data_naming, trace.baskets, trace.settings).published_as(f"lesson/{lesson.key}/{index + 1}")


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
        # A link may open any page, and must not move the saved place. So nothing is saved until the learner comes to
        # this page, and then it becomes None.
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
            state.show_placeholder(*run)
            state.tell(phrase("You have left the lesson. To go on with it, open the Course (key u)."))

        ask_before_replacing(state, leave)

    def back(self) -> None:
        """The replay goes on with the lesson's run, unless it has data that the person chose."""
        super().back()
        if self.state.dataset is self.state.placeholder and not self._unanswered:
            self.state.show_placeholder(*self._run())
        self._on_leaving()
