"""How a file is read, before it is replayed. Where the file is ambiguous, this is where the person is asked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from lessons.datasets import Dataset, Unread, dataset_from
from lessons.session.dialogs import ask_before_replacing
from lessons.session.scene import Choice, Form, Scene, Window
from lessons.session.state import Activity, State
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.base.progress import Progress
from tracer.base.text import line
from tracer.document.blocks import Table
from tracer.document.panes import Listing, Pane
from tracer.frames.baskets import basket_table
from tracer.frames.preview import item_chart, raw_rows
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.grid import Grid
from tracer.reading.options import ReadOptions
from tracer.reading.reader import grid_of, interpret


@dataclass
class ReadingAttempt:
    """As far as reading got. The grid and the dataset are None if it failed before them."""

    grid: Grid | None = None
    dataset: Dataset | None = None
    said: str = ""  # how the file was read, or why it was not
    offers: dict[str, dict[str, object]] = field(default_factory=dict)  # the options of each possible reading


def attempt_reading(unread: Unread, typed: Mapping[str, object], progress: Progress) -> ReadingAttempt:
    attempt = ReadingAttempt()
    try:
        options = ReadOptions().changed(typed)
        attempt.grid = grid_of(unread.source.data, options, progress)
        baskets, said = interpret(unread.source.name, attempt.grid, options, progress)
        dataset = dataset_from(unread.source, attempt.grid, baskets).with_settings(unread.settings)
        attempt.dataset = replace(dataset, is_unsaved=unread.is_unsaved, private_file=unread.private_file)
        attempt.said = said
    except AmbiguousReading as question:
        attempt.said, attempt.offers = question.cause, question.readings
    except TracerError as error:
        attempt.said = str(error)
    return attempt


class Preview(Activity):
    name = "preview"

    def __init__(self, state: State, unread: Unread, if_typed: Callable[[], object] | None = None) -> None:
        """`if_typed` is given by the editor, and is done once its text is replayed."""
        super().__init__(state)
        self._unread, self._attempt, self._if_typed = unread, ReadingAttempt(), if_typed
        self._tried: dict[str, str] = {}
        self._fill({name: unread.options.typed(name) for name in ReadOptions.declared()})

    def _fill(self, typed: Mapping[str, str]) -> None:
        options = ReadOptions.declared()
        blanks = {name: phrase("automatic") for name in options if name not in ("bins", "missing", "exact_names")}
        self._form = Form(options, typed, blanks)
        self.read(typed)

    def scene(self, window: Window) -> Scene:
        attempt, nothing = self._attempt, Table((), [])
        baskets = attempt.dataset.baskets if attempt.dataset else None
        panes = [
            Pane("rows", Listing(phrase("Rows"), raw_rows(attempt.grid) if attempt.grid else nothing)),
            Pane("baskets", Listing(phrase("Baskets"), basket_table(baskets) if baskets else nothing)),
            Pane("aside", Listing(phrase("Items, by count"), item_chart(baskets) if baskets else nothing)),
        ]
        choices = [Choice(line(f"{number}. ", harmless(offer))) for number, offer in enumerate(attempt.offers, 1)]
        heading = line(self._unread.source.name)
        return Scene(heading, panes, line(attempt.said), form=self._form, choices=choices, is_ready=baskets is not None)

    def read(self, typed: Mapping[str, object]) -> None:
        """Reads again if the form has changed. A field that is empty or None is left to the reader."""

        def show(attempt: ReadingAttempt) -> None:
            self._attempt = attempt

        given = {name: str(text) for name, text in typed.items() if text not in (None, "")}
        if given != self._tried or not self._attempt.said:
            self._tried = given
            self.state.start(lambda progress: attempt_reading(self._unread, given, progress), show, self.back)

    def choose(self, place: int) -> None:
        """One of the offered readings."""
        offers = list(self._attempt.offers.values())
        if place < len(offers):  # the offers may have changed since they were drawn
            typed = self._tried | {name: str(setting) for name, setting in offers[place].items()}
            self._fill({name: typed.get(name, "") for name in self._form.options})

    def accept(self, typed: Mapping[str, object]) -> None:
        """Replays the reading that is shown. If the form has changed since, its reading is shown first."""
        self.read(typed)
        if self.state.tasks or not (dataset := self._attempt.dataset):
            return
        if self._if_typed:
            self._replay(dataset)
        else:
            ask_before_replacing(self.state, lambda: self._replay(dataset))

    def _replay(self, dataset: Dataset) -> None:
        self.state.open(dataset)
        if then := self._if_typed or self.state.after_file:
            self.state.afterwards(then)
