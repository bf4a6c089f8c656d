"""Marking one's own answer sheet, which is pasted or opened."""

from collections.abc import Callable, Iterable

from lessons.classroom.reports import whole_report
from lessons.classroom.returned import ReturnedFile, files_in
from lessons.classroom.submissions import refuse_lone_unmarked, take_in
from lessons.session.report import show_report
from lessons.session.scene import Entry, Scene, Window
from lessons.session.state import Activity, State
from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase, say
from tracer.base.progress import Progress
from tracer.document.blocks import Block
from tracer.reading.source import Source


class SheetMarking(Activity):
    """As in the editor, the front end sends the text with `type` before any other command."""

    name = "sheet"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.resume()

    def resume(self) -> None:
        self._entry = Entry(self.state.sheet_draft)

    def scene(self, window: Window) -> Scene:
        advice = say("Paste the whole answer sheet that you have filled in, or open its file.")
        return Scene(say("Answer sheet"), message=advice, entry=self._entry)

    def type(self, text: str) -> None:
        self.state.sheet_draft = text

    def check(self) -> None:
        if not (text := self.state.sheet_draft).strip():
            raise TracerError(phrase("There is nothing to mark. Paste your answer sheet, or open its file."))
        self._mark(lambda: files_in(phrase("Your sheet"), text.encode(errors="replace")))

    def take_file(self, source: Source) -> None:
        self._mark(lambda: files_in(source.name or phrase("Your sheet"), source.data))

    def _mark(self, read: Callable[[], list[ReturnedFile]]) -> None:
        def marks(progress: Progress) -> Iterable[Block]:
            intake = take_in(files := read(), {}, progress)
            refuse_lone_unmarked(files, intake)
            return whole_report(intake)

        show_report(self.state, deferred("Your marks"), marks)
