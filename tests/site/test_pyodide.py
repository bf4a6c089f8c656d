"""The tests of the engine and of what-if, under the Python of a browser, where `np.intp` has 32 bits."""

import shutil
import subprocess
from pathlib import Path

import pytest

from lessons.site.fetching import fetch
from lessons.site.pins import PYODIDE
from lessons.site.runtime import npm_files
from tests.site.hosting import CACHE

HERE = Path(__file__).parent


def test_the_site_has_every_module_and_gives_the_same_results(site_folder, tmp_path):
    for name, data in npm_files(fetch(PYODIDE, CACHE)).items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "python_stdlib.zip").rename(tmp_path / "whole_stdlib.zip")
    shutil.copy(next(site_folder.glob("standard-library-*.zip")), tmp_path / "python_stdlib.zip")
    mounts = {"site": site_folder, "pyodide": tmp_path, "project": HERE.parents[1]}
    mounts["host"] = Path(pytest.__file__).parents[1]  # pytest is plain Python, so the installed one runs there too

    command = ["node", HERE / "run_python.mjs", tmp_path, HERE / "in_pyodide.py"]
    command += [f"{name}={folder}" for name, folder in mounts.items()]
    ended = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    print(ended.stdout, ended.stderr)
    assert ended.returncode == 0
    assert " passed" in ended.stdout
