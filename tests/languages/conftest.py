import pytest

from lessons.course.contents import COURSE
from tests.languages.made_up import CODE, Masking, masked_lesson
from tracer.base import language


@pytest.fixture
def made_up(monkeypatch, tmp_path):
    """Puts the made-up language in use, with its lessons, whatever is chosen."""
    real = language.catalogue_of
    monkeypatch.setattr(language, "catalogue_of", lambda code: Masking() if code == CODE else real(code))
    monkeypatch.setitem(language.LANGUAGES, CODE, "文")
    monkeypatch.setattr("tui.cli.main.chosen_language", lambda typed: CODE)
    folder = tmp_path / "course"
    (folder / CODE).mkdir(parents=True)
    for name, path in COURSE.items():
        text = path.read_text(encoding="utf-8")
        (folder / path.name).write_text(text, encoding="utf-8")
        (folder / CODE / path.name).write_text(masked_lesson(text), encoding="utf-8")
        monkeypatch.setitem(COURSE, name, folder / path.name)
    language.use_language(CODE)
