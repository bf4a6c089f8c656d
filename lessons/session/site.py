"""What a session has in a browser, in place of a disk."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Site(NamedTuple):
    shelf: Path  # the folder of the teacher's files, as `shelf.stock` made them
    download: Callable[[str, bytes], None]  # takes a file's name and its content
