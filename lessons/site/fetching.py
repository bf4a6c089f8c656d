"""Getting the pinned files through npm and pip, which know the user's registries, proxies and certificates."""

import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from lessons.site.pins import PLATFORM, PYODIDE, PYTHON_VERSION, Pin
from tracer.base.errors import TracerError
from tracer.base.files import explaining_failure, write_whole
from tracer.base.language import phrase
from tracer.base.names import harmless

LINES_OF_REASON = 5


def fetch(pin: Pin, cache: Path) -> bytes:
    """The package's file, from the cache if a whole copy is there."""
    kept = cache / f"{pin.name}-{pin.version}.download"
    if kept.is_file() and sha256(data := kept.read_bytes()).hexdigest() == pin.sha256:
        return data
    data = _download(pin)
    if sha256(data).hexdigest() != pin.sha256:
        raise TracerError(
            phrase(
                "The download of {name} {version} is not the expected file. Check which registry npm and pip use.",
                name=pin.name,
                version=pin.version,
            )
        )
    keep(kept, data)
    return data


def keep(path: Path, data: bytes) -> None:
    """Puts a file into the cache. Another build sees all of it or nothing."""
    with explaining_failure(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, [data])


def node_program(name: str) -> str:
    """The path of node or npm. On Windows, npm is npm.cmd, which only a search of the path finds."""
    if path := shutil.which(name):
        return path
    raise TracerError(
        phrase(
            "Building a site needs {name}, which was not found. Install Node.js 18 or later with npm, and try again.",
            name=name,
        )
    )


def run_client(command: list[str], folder: str, failure: str) -> None:
    """Runs a program. If it fails, the error is `failure`, followed by the program's last words."""
    ended = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if ended.returncode:
        reason = ended.stderr.decode(errors="replace").strip().splitlines()[-LINES_OF_REASON:]
        raise TracerError("\n  ".join([failure, *map(harmless, reason)]))


def _pip() -> list[str]:
    if find_spec("pip") is None:
        raise TracerError(
            phrase(
                "Building a site needs pip, which was not found. Install it with {command}, and try again.",
                command=f"{sys.executable} -m ensurepip",
            )
        )
    return [sys.executable, "-m", "pip"]


def _download(pin: Pin) -> bytes:
    if pin == PYODIDE:
        client, command = "npm", [node_program("npm"), "pack", f"{pin.name}@{pin.version}", "--loglevel=error"]
    else:
        client, command = "pip", [*_pip(), "download", f"{pin.name}=={pin.version}", "--no-deps"]
        command += ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON_VERSION}"]
        command += ["--dest=.", "--disable-pip-version-check"]
    failure = phrase(
        "{client} could not download {name} {version}. The first build needs the network. Check it, and try again.",
        client=client,
        name=pin.name,
        version=pin.version,
    )
    with TemporaryDirectory() as folder:
        run_client(command, folder, failure)
        return b"".join(path.read_bytes() for path in Path(folder).iterdir() if path.suffix in (".tgz", ".whl"))
