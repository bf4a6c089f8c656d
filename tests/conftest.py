from dataclasses import dataclass
from pathlib import Path

import pytest

from tracer.base.front_end import use_browser
from tracer.base.language import use_language
from tui.cli.main import main


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("APRIORI_TRACER_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def english_command_line(monkeypatch):
    """A session or a command changes the wording for the whole process."""
    monkeypatch.delenv("APRIORI_TRACER_LANG", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    use_browser(False)
    use_language("en")


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return Result(status, *capsys.readouterr())

    return run


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="write the snapshots anew")


@pytest.fixture
def snapshot(request):
    """Compares a text with its file in tests/snapshots."""

    def compare(name, text):
        path, text = Path(__file__).with_name("snapshots") / name, text.replace("\r\n", "\n")
        if request.config.getoption("--update-snapshots"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        assert text.splitlines() == path.read_text(encoding="utf-8").splitlines()

    return compare
