"""In the made-up language, no English is left in what the commands print and write."""

import re
import shlex
import zipfile
from pathlib import Path

import pytest

from lessons.quiz.problem import TOPICS
from tests.helpers import write
from tests.languages.made_up import english_in, text_of_html
from tracer.data.settings import METHODS
from tracer.writers.formats import FORMATS
from tui.cli.parser import COMMANDS, DIFFICULTIES, SHELLS, VIEWS

pytestmark = pytest.mark.usefixtures("made_up")

TYPED = " ".join([*COMMANDS, *DIFFICULTIES, *SHELLS, *VIEWS, *FORMATS, "moodle phases en xx zh-Hans zh-Hant"])
LATEX = re.compile(
    r"\\(begin|end|definecolor|(text|row|cell)?color(box)?)(\{[^{}]*\})+|\\[a-zA-Z]+|\{Han\}"  # commands
    r"|\[[^\[\]]*\]|\d(em|ex|pt|cm|mm)|(at|rectangle|circle) \(|-- cycle"  # options, lengths and paths
)


def text_of_latex(source):
    """Markdown has formulas in LaTeX too."""
    return LATEX.sub(" ", source.rpartition(r"\begin{document}")[2])


def text_of_file(path):
    if path.suffix == ".pptx":
        with zipfile.ZipFile(path) as deck:
            slides = [name for name in deck.namelist() if re.match(r"ppt/(slides|notesSlides)/\w+\.xml", name)]
            return " ".join(text_of_html(deck.read(name).decode()) for name in slides)
    reader = {".tex": text_of_latex, ".md": text_of_latex, ".html": text_of_html, ".svg": text_of_html}.get(
        path.suffix, str
    )
    return reader(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help(command, cli, capsys):
    with pytest.raises(SystemExit):
        cli(*command.split(), "--help")
    assert english_in(capsys.readouterr().out, TYPED) == set()


@pytest.mark.parametrize(
    "line",
    [
        *("a-e", "solve a-e-top4", "why a-e ABC", "why a-e BE C", "why a-e AB CDE", "compare a-e"),
        *("candidates 123 124 134", "measures 10 20 30 40", "measures 0 0 0 4", "hash-tree '145 124 457' 12456"),
    ],
)
def test_output(line, cli):
    result = cli(*shlex.split(line))
    assert result.status == 0
    assert english_in(result.out + result.err, TYPED) == set()


@pytest.mark.parametrize(
    "line",
    [
        *("solve", "solve a-e 1 2", "solve a-e --to", "solve a-e --to 1", "solve a-e --m 1", "solve a-e --ascii=1"),
        *("solve a-e --rows 0", "solve a-e -o 1/", "solve a-e -o 1/2.txt", "solve a-e -o 1.1", "solve 1", "solve ."),
        *("solve a-e --table rules", "solve a-e --to beamer --steps 9-1", "solve a-e --max-steps 20", "solvee"),
        *("solve a-e --method 1", "solve a-e --hash 1", "solve a-e --method pcy --hash ?", "solve a-e --header"),
        *("draw a-e 1 -o -", "draw a-e tree -o -", "draw a-e board", "why a-e Z", "candidates", "candidates 12 123"),
        *("measures 1 2 3 ?", "hash-tree '12 123'", "compare a-e -o 1.pptx", "learn 99", "glossary 99", "practice"),
        *("exercise -o 1 --topics 1", "exercise -o 1 --roster 2", "exercise -o 1 --count 9999", "check 1", "check ."),
        *("site", "site 1 -o 2", "samples 1"),
    ],
)
def test_errors(line, cli):
    result = cli(*shlex.split(line))
    assert result.status != 0
    assert english_in(result.out + result.err, f"{TYPED} solvee") == set()


def test_the_samples_and_the_glossary(cli):
    assert english_in(cli("samples").out, "fcabmp") == set()
    assert english_in(cli("glossary").out) == set()


@pytest.mark.parametrize("method", METHODS)
def test_exports_and_slides(method, cli):
    for to in ("text", "markdown", "latex", "html", "beamer", "pptx"):
        path = Path(to + FORMATS[to])
        assert cli("solve", "a-e", "--method", method, "--to", to, "-o", path).status == 0
        assert english_in(text_of_file(path)) == set(), to


@pytest.mark.parametrize("view", VIEWS)
def test_pictures(view, cli):
    cli("draw", "a-e", view, "--method", "fp-growth" if view == "tree" else "apriori", "-o", "1.svg")
    assert english_in(text_of_file(Path("1.svg")) + "文") == set()


@pytest.mark.parametrize("topic", TOPICS)
def test_sheets_feedback_and_the_quiz(topic, cli):
    formats = ("--to", "markdown", "--to", "latex", "--to", "moodle")
    said = cli("exercise", "--seed", 1, "--topics", topic, "--marks", 20, "-o", "1", *formats).out
    [sheet], [key] = Path("1/sheets").glob("*.txt"), Path("1/keys").glob("*.txt")
    blank = sheet.read_text(encoding="utf-8")
    said += " ".join(re.findall("(?m)^#.*", blank))
    for path in [*Path("1").glob("*/*.md"), *Path("1").rglob("*.tex"), *Path("1").glob("solutions/*.txt")]:
        said += text_of_file(path)
    [quiz] = Path("1").glob("*.xml")
    said += text_of_html(" ".join(re.findall(r"(?s)<text>(.*?)</text>", quiz.read_text(encoding="utf-8"))))
    Path("2").mkdir()
    for number, answer in enumerate(["", "3", "A B", "AB AC BC", "A -> B", "?"]):
        write(f"2/{number}.txt", re.sub(r"(?m)^(#.*\n\w.*:)\s*$", rf"\1 {answer}", blank))
    said += cli("check", key).out + cli("check", "2/2.txt").out
    said += cli("check", "2", "--against", "1", "--feedback", "3").out
    said += " ".join(map(text_of_file, Path("3").glob("*.txt")))
    fields = re.findall("(?m)^[^#:]+:", blank)  # a stored format; a report names an answer by its field
    assert english_in(said, " ".join([TYPED, *fields])) == set()
