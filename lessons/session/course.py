"""The list of lessons, with how far the learner got in each."""

from lessons.course.bookmarks import Bookmark, Bookmarks
from lessons.course.contents import COURSE, course_lesson, headings_of, title_of
from lessons.course.lesson import Lesson
from lessons.session.scene import Scene, Window
from lessons.session.shelf import Shelf
from lessons.session.state import Activity, State
from lessons.session.studying import Studying
from tracer.base.errors import TracerError
from tracer.base.front_end import in_browser
from tracer.base.language import in_turn, phrase, say
from tracer.base.names import quoted
from tracer.base.text import Line, Span
from tracer.document.blocks import Table, paragraph, row
from tracer.document.panes import Listing, Pane, Prose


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

    def take(self, lesson: Lesson, page: int | None = None) -> Studying:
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


def _how_far(place: Bookmark, headings: list[str]) -> Line:
    if place.done:
        return say("<good>✓ done</good>")
    page = place.page_among(headings)
    return say("<dim>at page {page}</dim>", page=page + 1) if page else ()
