"""Saving to a file, which never replaces one without asking. On a site, the file is downloaded."""

import io
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from lessons.session.dialogs import Confirm, Prompt
from lessons.session.paths import typed_path
from lessons.session.site import Site
from lessons.session.state import State
from tracer.base.errors import TracerError
from tracer.base.files import check_writable, would_replace, write_pieces, write_whole
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.base.progress import Progress


def ask_to_save(
    state: State,
    suggestion: str,
    pieces: Callable[[Progress], Iterable[str | bytes]],
    source: Path | None = None,
    then: Callable[[], object] = lambda: None,
) -> None:
    """`source` is a file that must not be replaced."""
    if state.site:
        _download(state, state.site, suggestion, pieces, then)
        return

    def saved(path: Path) -> None:
        state.tell(phrase("Saved {path}.", path=quoted(path)))
        then()

    def save(path: Path) -> None:
        state.start(lambda progress: write_whole(path, pieces(progress), source), lambda _: saved(path))

    def take(text: str) -> None:
        name = typed_path(text)
        if not name or os.path.isdir(name):
            raise TracerError(phrase("Type the name of a file."))
        check_writable(path := Path(name), source)
        if would_replace(path):
            question = phrase("{path} exists already. Replace it?", path=quoted(path))
            state.begin(Confirm(state, phrase("Replace the file?"), question, lambda: save(path)))
        else:
            save(path)

    advice = phrase("Type a file name for the current folder, or a full path.")
    state.begin(Prompt(state, phrase("Save as"), advice, take, suggestion))


def _download(
    state: State, site: Site, name: str, pieces: Callable[[Progress], Iterable[str | bytes]], then: Callable[[], object]
) -> None:
    def whole(progress: Progress) -> bytes:
        write_pieces(file := io.BytesIO(), pieces(progress))
        return file.getvalue()

    def hand_over(content: bytes) -> None:
        site.download(name, content)
        state.tell(phrase("Your browser downloads {name}.", name=quoted(name)))
        then()

    state.start(whole, hand_over)
