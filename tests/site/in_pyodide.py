"""Runs in Pyodide, on the Python of a built site: imports all that the product can import, and then runs tests."""

import ast
import importlib
import os
import site
import sys
from pathlib import Path
from zipfile import ZipFile

# These have no build for a browser.
ABSENT_LIBRARIES = {"docx", "lxml", "pptx"}
TESTS = [
    "tests/tracer/test_oracle.py",
    "tests/tracer/test_questions.py",
    "tests/tracer/test_order.py",
    "tests/tracer/test_wide_numbers.py",
    "tests/tracer/test_large_baskets.py",
    "tests/lessons/test_session_replay.py",
    "--deselect=tests/tracer/test_questions.py::test_a_conviction_of_0_over_0_is_undefined_and_ranks_last",  # pandas
]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def install():
    for archive in Path("/site").glob("*.zip"):
        if not archive.name.startswith(("standard-library", "shelf")):
            ZipFile(archive).extractall(site.getsitepackages()[0])


def import_everything():
    sources = [path for package in ("tracer", "lessons") for path in Path("/project", package).rglob("*.py")]
    for name in sorted({name for path in sources for name in imported_by(path)}):
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            if error.name not in ABSENT_LIBRARIES:
                raise


def run_tests():
    sys.path += ["/pyodide/whole_stdlib.zip", "/project", "/host"]  # pytest needs modules that a site leaves out
    os.chdir("/project")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    options = ["-q", "-o", "addopts=", "--import-mode=importlib", "--capture=sys"]
    return pytest.main([*options, "-p", "no:cacheprovider", "-p", "no:faulthandler", *TESTS])


if __name__ == "__main__":
    install()
    import_everything()
    assert run_tests() == 0
