"""Compiling Python in advance, which saves a browser most of its time to start.

Bytecode fits only one version of Python, so Pyodide itself compiles it, in Node.js.
"""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import is_zipfile

from lessons.site.archives import Files, fingerprint, unzipped, zipped
from lessons.site.fetching import keep, node_program, run_client
from lessons.site.pins import PYODIDE
from tracer.base.language import phrase

COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(archives: Mapping[str, Files], pyodide: Files, cache: Path) -> dict[str, bytes]:
    """A zip of each set of files, with bytecode in place of Python source."""
    recipe = {"compiler": COMPILER.read_bytes(), "runtime": PYODIDE.sha256.encode()}
    paths = {name: cache / f"{name}-{fingerprint({**files, **recipe})}.zip" for name, files in archives.items()}
    missing = {name: archives[name] for name, path in paths.items() if not is_zipfile(path)}
    if missing:
        for name, files in _compile(missing, pyodide).items():
            keep(paths[name], zipped(files))
    return {name: path.read_bytes() for name, path in paths.items()}


def _compile(archives: Mapping[str, Files], pyodide: Files) -> dict[str, Files]:
    failure = phrase("Node.js could not run Pyodide. Install a newer Node.js, and try again.")
    with TemporaryDirectory() as folder:
        for name, data in pyodide.items():
            Path(folder, name).write_bytes(data)
        for name, files in archives.items():
            Path(folder, f"{name}.source").write_bytes(zipped(files))
        run_client([node_program("node"), str(COMPILER), *archives], folder, failure)
        return {name: unzipped(Path(folder, f"{name}.compiled").read_bytes()) for name in archives}
