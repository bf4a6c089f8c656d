"""The files of a site.

Only index.html and offline.js keep their names. Every other file that a browser asks for has a fingerprint in its
name, so that no cache can give a page a file of another build.
"""

import fnmatch
import gzip
import json
import re
from collections.abc import Collection
from pathlib import Path

from lessons.site.archives import Files, fingerprint, zipped
from lessons.site.first_page import first_page, first_steps
from lessons.site.pins import NEEDED_AT_START, NEEDED_LATER
from lessons.site.runtime import PRODUCT, STANDARD_LIBRARY, STATIC, runtime
from tracer.base.language import LANGUAGES, language
from tracer.base.progress import Progress

_PLACEHOLDER = r"\$\{[^}]*\}"  # in a template of JavaScript
_QUOTED_NAME = re.compile(rf"""(?<=["'`])(?:\./)?(?:[\w-]|{_PLACEHOLDER})+\.\w+(?=["'`?])""")


def site_files(shelf: Files, cache: Path, progress: Progress) -> Files:
    """By name, in an order that is safe to write them in: no file comes before one that it names."""
    python = runtime(cache, progress)
    files: dict[str, bytes] = {}

    def add(name: str, data: bytes) -> dict[str, object]:
        """These files keep their names until they change, so that a rebuilt site is a small download."""
        name = _marked(name, fingerprint({name: data}))
        files[name] = data
        return {"name": name, "size": len(data)}

    def add_zip(name: str) -> dict[str, object]:
        return add(f"{name}.zip", python.zips[name])

    # Only suffixes that every host knows: some refuse .mjs and .wasm, or give them a type that browsers refuse.
    parts = {
        "loader": add("pyodide.js", python.loader),
        "emscripten": add("emscripten.js", python.emscripten),
        "interpreter": add("python.bin", python.interpreter),
        "about": python.about,
        "standardLibrary": add_zip(STANDARD_LIBRARY),
        "packages": [add_zip(PRODUCT), *(add_zip(pin.name) for pin in NEEDED_AT_START)],
        "later": {module: add_zip(pin.name) for module, pin in NEEDED_LATER.items()},
        "shelf": add("shelf.zip", zipped(shelf)),
    }
    # The page is made by the product from the static files, so this changes whenever the page does.
    static = {path.name: path.read_bytes() for path in STATIC.glob("*.*")}
    build = fingerprint({**files, **static, "language": language().encode()})
    page = first_page(build) | {"worker.js": _script("worker.js", parts)}
    # These are packed here, since a plain host would send them as they are, and the first screen waits for them.
    steps = {f"first-{code.lower()}.bin": gzip.compress(first_steps(code).encode(), mtime=0) for code in LANGUAGES}
    index, names = page.pop("index.html"), [*page, *steps]
    files |= {_marked(name, build): data for name, data in steps.items()}
    files |= {_marked(name, build): _renamed(text, names, build).encode() for name, text in page.items()}
    offline = _script("offline.js", {"build": build, "sizes": {name: len(data) for name, data in files.items()}})
    texts = {"licences.txt": python.licences, "index.html": _renamed(index, names, build), "offline.js": offline}
    return files | {name: text.encode() for name, text in texts.items()}


def _marked(name: str, mark: str) -> str:
    """
    >>> _marked("main.js", "0a1b")
    'main-0a1b.js'
    """
    stem, _, suffix = name.rpartition(".")
    return f"{stem}-{mark}.{suffix}"


def _renamed(text: str, page: Collection[str], build: str) -> str:
    """The text, with the new names of the page's files wherever it has their names in quotes.

    >>> print(_renamed('"./main.js" "other.js" `first-${code}.bin`', ["main.js", "first-en.bin"], "0a1b"))
    "./main-0a1b.js" "other.js" `first-${code}-0a1b.bin`
    """

    def rename(found: re.Match[str]) -> str:
        is_of_page = fnmatch.filter(page, re.sub(_PLACEHOLDER, "*", found[0].removeprefix("./")))
        return _marked(found[0], build) if is_of_page else found[0]

    return _QUOTED_NAME.sub(rename, text)


def _script(name: str, facts: object) -> str:
    return (
        (STATIC / name).read_text(encoding="utf-8").replace('JSON.parse("FILLED IN BY THE BUILD")', json.dumps(facts))
    )
