"""What programs read, and what is typed back, is the same in every language."""

import re
import shlex
from pathlib import Path

import pytest

from lessons.quiz.problem import TOPICS
from tests.helpers import write
from tests.languages.made_up import CODE
from tests.lessons.visitor import Visitor
from tests.tracer.shapes import SHAPES, written
from tracer import TracerError, read_baskets
from tracer.base.language import ENGLISH, in_language
from tracer.data.settings import METHODS
from tracer.reading.ambiguity import AmbiguousReading

pytestmark = pytest.mark.usefixtures("made_up")


def assert_same(make):
    with in_language(ENGLISH):
        english = make()
    assert english
    with in_language(CODE):
        assert make() == english


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("data", ["a-e", "electronics", "1.csv -s 2", "2.csv --layout table --bins 2 -s 1"])
def test_the_records_of_a_run(method, data, cli):
    write("1.csv", "id,item\n1,fig\n1,oat\n2,fig\n2,oat\n2,rye\n3,rye\n")
    write("2.csv", "size,colour\n1.5,red\n2.5,red\n3.5,blue\n7.25,blue\n")
    for to in ("json", "jsonl", "csv", "csv --table itemsets"):
        assert_same(lambda to=to: cli(*f"solve {data} --method {method} --to {to}".split()).out)


@pytest.mark.parametrize("to", ["json", "csv"])
@pytest.mark.parametrize(
    "line", ["compare a-e", "compare a-e-top4", "measures 10 20 30 40", "measures 0 0 0 4", "hash-tree '145 124' 1245"]
)
def test_the_records_of_other_commands(line, to, cli):
    assert_same(lambda: cli(*shlex.split(line), "--to", to).out)


@pytest.mark.parametrize("topic", TOPICS)
def test_sheets_and_marks(topic, cli):
    """A key has answers such as "yes" and "none" in its own language, so the English one is marked in both."""
    command = ["exercise", "--seed", 2, "--topics", topic, "-o", "1", "--force"]
    with in_language(ENGLISH):
        cli(*command)
    key = next(Path("1/keys").glob("*.txt")).read_text(encoding="utf-8")
    write("2.txt", "\n".join(re.findall("(?m)^[^#\n].*", key)[:-1]))

    def stored():
        assert cli(*command).status == 0
        [sheet] = Path("1/sheets").glob("*.txt")
        fields = re.findall("(?m)^[^#\n].*", sheet.read_text(encoding="utf-8"))
        cli("check", "2.txt", "-o", "3.csv")
        return fields, Path("3.csv").read_bytes(), Path("1/record.json").read_bytes()

    assert_same(stored)


def test_the_baskets_that_are_read_and_the_options_that_are_offered():
    def outcome(shape):
        try:
            return list(read_baskets(write("1.txt", written(shape, 6, 1)[0])))
        except AmbiguousReading as question:
            return list(question.readings.values()), re.findall(": (--.*)", str(question))
        except TracerError:
            return None

    assert_same(lambda: list(map(outcome, SHAPES)))


def test_a_link():
    def link():
        return Visitor().types("fig, oat\nfig, rye\nfig, oat, rye").do("show_lattice").link

    assert_same(link)
