"""Choosing a file to open: by typing its path, or by walking the folders."""

import os

from lessons.datasets import Unread, find_source, is_sample, load_sample
from lessons.session.dialogs import ask_before_replacing
from lessons.session.paths import typed_path
from lessons.session.preview import Preview
from lessons.session.scene import Choice, Entry, Scene, Window
from lessons.session.state import Activity, State
from tracer.base.language import phrase, say
from tracer.base.names import harmless
from tracer.base.text import line

MOST_ENTRIES = 200


class Browser(Activity):
    name = "browse"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._enter("")

    def _enter(self, folder: str) -> None:
        self._entry = Entry(folder, phrase("type a path, or choose below"))
        self.type(folder)

    def scene(self, window: Window) -> Scene:
        where = say("In {folder}", folder=harmless(os.path.abspath(self._folder)))
        choices = [Choice(line(harmless(name))) for name in self._names]
        return Scene(say("Open a file"), message=where, entry=self._entry, choices=choices)

    def type(self, text: str) -> None:
        """Lists what begins as the text does."""
        self._folder, start = os.path.split(typed_path(text))
        names = [".." + os.sep, *(name for name in _names_in(self._folder) if start or not name.startswith("."))]
        self._names = [name for name in names if name.casefold().startswith(start.casefold())][:MOST_ENTRIES]

    def submit(self, text: str) -> None:
        self._open(typed_path(text))

    def choose(self, place: int) -> None:
        if place < len(self._names):  # the list may have changed since it was drawn
            self._open(os.path.join(self._folder, self._names[place]))

    def _open(self, path: str) -> None:
        state = self.state
        if os.path.isdir(path):
            self._enter(os.path.normpath(path).rstrip(os.sep) + os.sep)
        elif is_sample(path):
            ask_before_replacing(state, lambda: state.open(load_sample(path.lower())))
        elif path and path != "-":
            state.start(lambda _: find_source(path), lambda source: state.begin(Preview(state, Unread(source))))


def _names_in(folder: str) -> list[str]:
    """A folder's name ends in a separator."""
    try:
        with os.scandir(folder or ".") as entries:
            return sorted(
                (entry.name + os.sep if entry.is_dir() else entry.name for entry in entries), key=str.casefold
            )
    except OSError:
        return []
