"""Typing, pasting and saving baskets."""

from collections.abc import Callable
from dataclasses import replace

from lessons.datasets import Dataset, Unread, read, typed_baskets_title
from lessons.session.preview import Preview
from lessons.session.saving import ask_to_save
from lessons.session.scene import Entry, Scene, Window
from lessons.session.state import Activity, State, for_replay
from tracer.base.language import in_turn, say
from tracer.base.progress import Progress
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.options import ReadOptions
from tracer.reading.source import Source
from tracer.record.trace import MethodTrace
from tracer.writers.basket_file import write_baskets

MOST_ITEMS = 50_000  # in all baskets together; more would make typing slow


def _fits(dataset: Dataset) -> bool:
    return len(dataset.baskets.contents) + len(dataset.baskets) <= MOST_ITEMS


def _as_text(dataset: Dataset) -> str:
    return "".join(write_baskets(dataset.baskets, dataset.settings)) if _fits(dataset) else ""


class Editor(Activity):
    """The front end holds the text as it is typed, and sends it with `type` before any other command."""

    name = "editor"

    def __init__(self, state: State, then: Callable[[], object] = lambda: None, is_empty: bool = False) -> None:
        """`then` is done once the text is replayed. With `is_empty`, it does not begin with the open data."""
        super().__init__(state)
        self._then, self._is_too_large = then, not (is_empty or _fits(state.dataset))
        self._original = "" if is_empty else _as_text(state.dataset)
        if not state.draft:
            state.draft_basis = state.dataset
        self._text = state.draft or self._original
        self._entry = Entry(self._text)

    def scene(self, window: Window) -> Scene:
        advice = say("Type one basket on each line, such as  T1: bread, milk  or  {{A, C, D}}.")
        if self._is_too_large:
            advice = in_turn(advice, say("The open data is too large to edit here."))
        return Scene(say("Baskets"), message=advice, entry=self._entry)

    def type(self, text: str) -> None:
        self._text = text
        self.state.draft = "" if text == self._original else text

    def replay(self) -> None:
        state = self.state
        source = Source(typed_baskets_title(), self._text.encode(errors="replace"))
        is_unsaved = self._text != state.saved_text and (bool(state.draft) or state.dataset.is_unsaved)
        unread = Unread(source, ReadOptions(encoding="utf-8"), is_unsaved=is_unsaved, private_file=self._file_in_text())

        def work(progress: Progress) -> tuple[Dataset, MethodTrace] | None:
            """None if the text has several readings, which the preview then asks about."""
            try:
                dataset = read(source, unread.options, progress)
            except AmbiguousReading:
                return None
            dataset = replace(
                dataset, naming=typed_baskets_title, is_unsaved=is_unsaved, private_file=unread.private_file
            )
            return dataset, for_replay(dataset, progress)

        def then(run: tuple[Dataset, MethodTrace] | None) -> None:
            if run is None:
                state.begin(Preview(state, unread, self._then))
                return
            state.draft = ""
            state.replay(*run)
            state.tell(state.dataset.baskets.reading)
            self._then()

        state.start(work, then)

    def _file_in_text(self) -> str:
        """The name of an opened file, while any of its baskets is still in the text."""
        basis = self.state.draft_basis
        if not basis.private_file:
            return ""
        baskets = {text for text in _as_text(basis).splitlines() if not text.startswith("#")}
        return "" if baskets.isdisjoint(self._text.splitlines()) else basis.private_file

    def save(self) -> None:
        state, text = self.state, self._text

        def saved() -> None:
            state.saved_text, state.dataset = text, replace(state.dataset, is_unsaved=False)

        ask_to_save(state, "baskets.txt", lambda _: [text], then=saved)
