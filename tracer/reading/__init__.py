"""Reading baskets from a file: one basket a line, its items separated by commas or spaces."""

import sys
from os import PathLike
from pathlib import Path

from tracer.baskets import Baskets
from tracer.errors import TracerError
from tracer.names import harmless, quoted


def read_baskets(source: str | PathLike[str]) -> Baskets:
    try:
        text = (sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()).decode("utf-8-sig")
    except OSError as error:
        raise TracerError(f"Cannot read {quoted(source)}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise TracerError(f"{quoted(source)} is not UTF-8 text. Save it as text, one basket a line.") from error
    separator = "," if "," in text else None
    rows = [[harmless(item.strip()) for item in line.split(separator) if item.strip()] for line in text.splitlines()]
    if not any(rows):
        raise TracerError(f"{quoted(source)} holds no basket. Put one basket on each line.")
    return Baskets.of(filter(None, rows))
