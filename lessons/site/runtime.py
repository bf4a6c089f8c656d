"""The Python that a site runs: Pyodide, the libraries and this project, cut down to what is used."""

import gzip
import json
import tarfile
from dataclasses import dataclass
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path, PurePosixPath

from lessons.site.archives import Files, unzipped
from lessons.site.bytecode import compiled
from lessons.site.fetching import fetch
from lessons.site.pins import NEEDED_AT_START, NEEDED_LATER, PYODIDE, PYTHON_LICENCE, Pin
from tracer.base.language import phrase
from tracer.base.progress import Progress

PACKAGES = Path(__file__).parents[2]
STATIC = Path(__file__).with_name("static")
PRODUCT = "apriori-tracer"
STANDARD_LIBRARY = "standard-library"

PYODIDE_NOTICE = """\
Pyodide is used under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its files are unchanged, except that its standard library is compiled and has fewer modules.
Its source, with the licences of Emscripten and of the C libraries in it, is at https://github.com/pyodide/pyodide
It contains Python, whose licence follows.

"""


@dataclass(frozen=True)
class Runtime:
    loader: bytes  # JavaScript
    emscripten: bytes  # JavaScript
    interpreter: bytes  # WebAssembly, in gzip, since many hosts would send it uncompressed
    about: object  # what Pyodide has to be told about its own version
    zips: dict[str, bytes]  # the standard library, the product and each library, by name
    licences: str


def runtime(cache: Path, progress: Progress) -> Runtime:
    pins = [PYODIDE, *NEEDED_AT_START, *NEEDED_LATER.values(), PYTHON_LICENCE]
    downloads = {}
    for number, pin in enumerate(pins):
        progress(phrase("Downloading {name}", name=pin.name), number / len(pins))
        downloads[pin] = fetch(pin, cache)
    pyodide = npm_files(downloads.pop(PYODIDE))
    python_licence = _licence(unzipped(downloads.pop(PYTHON_LICENCE)))
    wheels = {pin: unzipped(data) for pin, data in downloads.items()}

    sources = {pin.name: _used(files, pin) for pin, files in wheels.items()}
    sources[STANDARD_LIBRARY] = _used(unzipped(pyodide["python_stdlib.zip"]), PYODIDE)
    sources[PRODUCT] = _product()
    licences = {PYODIDE: PYODIDE_NOTICE + python_licence} | {pin: _licence(files) for pin, files in wheels.items()}
    progress(phrase("Compiling"), 0)
    return Runtime(
        loader=pyodide["pyodide.mjs"],
        emscripten=pyodide["pyodide.asm.mjs"],
        interpreter=gzip.compress(pyodide["pyodide.asm.wasm"], compresslevel=6, mtime=0),
        about=json.loads(pyodide["pyodide-lock.json"])["info"],
        zips=compiled(sources, pyodide, cache),
        licences="\n\n".join(f"===== {pin.name} {pin.version} =====\n\n{text}" for pin, text in licences.items()),
    )


def npm_files(data: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(data)) as package:
        return {PurePosixPath(each.name).name: file.read() for each in package if (file := package.extractfile(each))}


def _used(files: Files, pin: Pin) -> Files:
    def matches(name: str, patterns: tuple[str, ...]) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    return {name: data for name, data in files.items() if matches(name, pin.used) and not matches(name, pin.unused)}


def _licence(wheel: Files) -> str:
    names = [name for name in wheel if ".dist-info/licenses/" in name or ".dist-info/LICENSE" in name]
    return "\n\n".join(wheel[name].decode() for name in names)


def _product() -> Files:
    paths = (path for package in ("tracer", "lessons") for path in (PACKAGES / package).rglob("*"))
    return {
        path.relative_to(PACKAGES).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".") and path.parent != STATIC
    }
