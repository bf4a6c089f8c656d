"""The bytes of a file or of standard input."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from tracer.base.errors import TracerError, reason_of
from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.reading.grid import check_size

BYTES_AT_A_TIME = 1 << 16


@dataclass(frozen=True)
class Source:
    """Bytes, and what to call them."""

    name: str
    data: bytes
    path: Path | None = None


def open_source(path: str | PathLike[str]) -> Source:
    name = phrase("standard input") if path == "-" else harmless(Path(path).name or str(path))
    with about(name):
        try:
            if path == "-":
                source = Source(name, _contents(sys.stdin.buffer), Path("/dev/stdin"))  # may be a file
            else:
                check_size(Path(path).stat().st_size)
                with Path(path).open("rb") as file:
                    source = Source(name, _contents(file), Path(path))
        except OSError as error:
            raise TracerError(phrase("Cannot read it: {cause}. Check the path.", cause=reason_of(error))) from error
    return source


def _contents(file: BinaryIO) -> bytes:
    """A pipe has no size until it is read, and may have no end. So the limit is checked after each piece."""
    contents = io.BytesIO()
    while piece := file.read(BYTES_AT_A_TIME):
        contents.write(piece)
        check_size(contents.tell())
    return contents.getvalue()


@contextmanager
def about(name: str) -> Iterator[None]:
    """Puts the file's name in front of any complaint."""
    try:
        yield
    except TracerError as error:
        error.args = (phrase("{path}: {fault}", path=name, fault=str(error)),)
        raise
