"""Writing a file whole or not at all, and never over one that has to stay."""

import atexit
import os
import re
import shutil
import stat
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tracer.base.errors import TracerError, reason_of
from tracer.base.language import phrase
from tracer.base.names import quoted

ON_WINDOWS = os.name == "nt"
DRAFT_PREFIX = ".apriori-tracer-"

_DESCRIPTOR = re.compile(r"(?:/dev|/proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d+)")

# The temporary files that are being written. A daemon thread stops at exit without running its `finally`.
_drafts: dict[Path, BinaryIO] = {}
_drafts_lock = threading.RLock()


def write_whole(path: Path, pieces: Iterable[str | bytes], *sources: Path | None) -> None:
    """Replaces `path` only once every piece is written. `sources` are the inputs, which are never replaced."""
    check_writable(path, *sources)
    with explaining_failure(path):
        if (stream := _stream(path)) is not None:
            with open(stream, "ab", closefd=isinstance(stream, Path)) as file:
                write_pieces(file, pieces)
        else:
            _replace(path.resolve(), pieces)


def write_pieces(file: BinaryIO, pieces: Iterable[str | bytes]) -> None:
    """Text is written as UTF-8. Bytes never go to a terminal, which would take some of them for commands."""
    for piece in pieces:
        if isinstance(piece, bytes) and file.isatty():
            raise TracerError(phrase("This format is not text, so a terminal cannot show it. Name a file with -o."))
        file.write(piece.encode() if isinstance(piece, str) else piece)


def check_writable(path: Path, *sources: Path | None) -> None:
    """Raises what `write_whole` would refuse `path` with, and writes nothing."""
    with explaining_failure(path):
        with suppress(FileNotFoundError):
            path.stat()  # fails for a loop of links, which `exists` takes for a missing file
        if path.is_dir():
            raise TracerError(phrase("{path} is a folder. Name a file to write to.", path=quoted(path)))
        if path.is_file() and any(source and source.exists() and path.samefile(source) for source in sources):
            raise TracerError(phrase("{path} is the input itself. Choose another name to write to.", path=quoted(path)))
        if would_replace(path):
            if not path.stat().st_mode & stat.S_IWUSR:  # the system would let an administrator write it
                raise TracerError(phrase("{path} is read-only. Choose another name to write to.", path=quoted(path)))
            os.close(os.open(path, os.O_WRONLY))  # fails for another user's file, and for one that Excel holds
        elif not path.exists():
            path.resolve().parent.stat()  # fails if the folder is missing


def would_replace(path: Path) -> bool:
    """Whether writing to `path` takes the place of a file that is there."""
    with explaining_failure(path):
        return path.is_file() and _stream(path) is None


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write `path` into a message that says what to do."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        # Windows reports a file that another program holds in the same way as a missing permission.
        if ON_WINDOWS and isinstance(error, PermissionError) and os.path.isfile(path):
            message = phrase(
                "Cannot write {path}. If it is open in Excel or another program, close it and try again.",
                path=quoted(path),
            )
        else:
            message = phrase(
                "Cannot write {path}: {reason}. Choose another place.",
                path=quoted(path),
                reason=reason_of(error),
            )
        raise TracerError(message) from error


def _stream(path: Path) -> Path | int | None:
    """What to add to, if `path` is a device, a pipe, or a name such as /dev/stdout for a file that is open already."""
    if not path.exists():
        return None
    link = path
    while not (found := _DESCRIPTOR.fullmatch((link.parent.resolve() / link.name).as_posix())):
        if not link.is_symlink():
            return None if path.is_file() else path
        link = link.parent / link.readlink()
    # Writing to our own descriptor moves its position, so that what the shell writes next comes after.
    return int(found["number"]) if found["process"] in (None, str(os.getpid())) else path


def _replace(target: Path, pieces: Iterable[str | bytes]) -> None:
    draft = target.with_name(f"{DRAFT_PREFIX}{os.urandom(4).hex()}.tmp")
    try:
        with _drafts_lock:
            file = _drafts[draft] = draft.open("xb")
        with file:
            write_pieces(file, pieces)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
        _drafts.pop(draft, None)


@atexit.register
def _remove_drafts() -> None:
    _drafts_lock.acquire()  # never released, so that no other thread begins a draft after this
    for draft, file in _drafts.copy().items():
        with suppress(OSError):
            file.close()  # Windows does not delete an open file
        with suppress(OSError):
            draft.unlink()
