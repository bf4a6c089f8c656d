"""Installing packages inside the browser. The large ones that few people need are fetched at their first import."""

import importlib
import sys
import sysconfig
from collections.abc import Callable, Collection
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from zipfile import ZipFile

from tracer.base.errors import TracerError
from tracer.base.language import phrase


class LibraryFetcher:
    """The last of Python's finders, so it is asked only about a module that is not installed yet."""

    def __init__(self, modules: Collection[str], download: Callable[[str], bytes | None], folder: str) -> None:
        self._modules, self._download, self._folder = modules, download, folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        if (data := self._download(name)) is None:
            raise TracerError(
                phrase("A part of this site could not be loaded. Check your connection, and load the page again.")
            )
        with ZipFile(BytesIO(data)) as archive:
            archive.extractall(self._folder)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def fetch_when_imported(modules: Collection[str], download: Callable[[str], bytes | None]) -> None:
    """`download` gives the zip that holds a module, or None if it cannot be had now."""
    sys.meta_path.append(LibraryFetcher(modules, download, sysconfig.get_path("purelib")))
