"""Lessons, their format, and progress."""

import json
from pathlib import Path

import pytest

from lessons.course.bookmarks import Bookmark, Bookmarks
from lessons.course.contents import COURSE, open_lesson
from lessons.course.tutor import Tutor
from lessons.quiz.kinds.candidates import FromGivenLevel
from lessons.quiz.kinds.catalogue import KINDS
from lessons.quiz.kinds.fp_growth import AboutSuffix
from lessons.quiz.kinds.hash_tree import AboutTree
from lessons.quiz.kinds.tables import FromTable
from lessons.quiz.mistakes import Mistake
from lessons.quiz.subjects import AboutItemset, AboutLevel, AboutRule
from lessons.quiz.working import Working
from tests.helpers import text_of, write
from tracer import TracerError
from tracer.base.text import plain

ANSWERS = {
    "measures": ["15/16", "3.91", "1", "9.26", "10/11", "99/111"],
    "support": ["3", "2", "75%", "2", "ABCE"],
    "explosion": ["31", "1", "1"],
    "join": ["AB AC AE BC BE CE", "BCE", "I1I2I3 I1I2I5 I1I3I5 I2I3I4 I2I3I5 I2I4I5", "I1I2I3I5"],
    "prune": [
        "pruned",
        "I1I3I5 (I3I5) I2I3I4 (I3I4) I2I3I5 (I3I5) I2I4I5 (I4I5)",
        "I1I2I3I5 (I1I3I5)",
        "ABCD",
        "infrequent",
    ],
    "example": [
        "2 3 3 1 3",
        "ABCE",
        "AB AC AE BC BE CE",
        "1 2 1 2 3 2",
        "AC BC BE CE",
        "BCE",
        "none",
        "2",
        "none",
        "9",
    ],
    "rules": ["2/3", "2/3", "no", "AC BC BE CE BCE"],
    "joins": ["ABC ABE ACE BCE", "ABC (AB) ABE (AE) ACE (AE)", "never generated"],
    "top-k": ["ABCE", "AC BC BE CE", "no", "never generated"],
    "lift": ["75%", "no", "5/6", "no"],
    "closed": ["AC BCE", "3", "C AC BE BCE"],
    "thresholds": ["111", "infrequent", "yes", "1.05"],
    "strong": [
        "B->CE; C->BE; E->BC; BC->E; BE->C; CE->B",
        "B->CE = 2/3; C->BE = 2/3; E->BC = 2/3; BC->E = 1; BE->C = 2/3; CE->B = 1",
        "BC->E; CE->B",
        "B->CE; E->BC",
        "A->C; B->E; E->B; BC->E; CE->B",
    ],
    "cost": ["22", "3"],
    "fp-growth": [
        "I2 I1 I3 I4 I5",
        "C:1 A:1; B:3 C:2 E:2 A:1; B:3 E:1",
        "I2 I1:1; I2 I1 I3:1",
        "I2:2 I1:2",
        "I2 I5:2, I1 I5:2, I1 I2 I5:2",
        "I2:4 I1:2; I1:2",
    ],
    "pcy": ["3 1 2 0 3 1 3", "AC BC BE CE", "24 34 35"],
    "eclat": ["1 2 3", "A: 1 3; B: 2 3 4; C: 1 2 3; D: 1; E: 2 3 4", "2, 3", "2, 3", "I1I2I3: 8 9; I1I2I5: T100 T800"],
    "hash-tree": ["123 126 456 / 134 / 234 245 / 346", "2", "5", "126 245 456"],
}


@pytest.mark.parametrize("name", COURSE)
def test_every_lesson_plays_to_its_end(name):
    tutor, answers = Tutor(open_lesson(name).pages), iter(ANSWERS[name])
    while not tutor.is_over:
        assert 1 <= tutor.step <= len(tutor.page.problem.shown) and "{{" not in text_of(tutor.blocks())
        if tutor.is_asking:
            tutor.answer(next(answers))
            assert not tutor.is_asking, text_of(tutor.blocks())
        tutor.turn_page(1)
    assert f"{len(ANSWERS[name])} of {len(ANSWERS[name])} questions" in text_of(tutor.blocks())


def test_hints_come_in_steps_and_the_summary_names_a_lesson():
    tutor = Tutor(open_lesson("rules").pages, 1)
    tutor.answer("2/4")
    tutor.turn_page(1)
    said = []
    while tutor.is_asking:
        tutor.hint()
        said.append(text_of(tutor.blocks()))
    assert "divided by" in said[0] and "Those are 2 and 3" in said[0] and "Answer: 2/3 = 66.7%" in said[1]
    tutor.index = len(tutor.pages)
    assert "divides by all baskets" in text_of(tutor.blocks()) and "learn rules" in text_of(tutor.blocks())


def test_every_kind_of_question_can_be_asked_in_a_lesson():
    subjects = {
        AboutLevel: "3",
        AboutItemset: "BCE",
        AboutSuffix: "E",
        AboutRule: "BE -> C",
        FromGivenLevel: "12 13 23",
        AboutTree: "12 13 23 with 123",
        FromTable: "cosine 1 2 3 4",
    }
    lines = [
        f"{name} {next((s for about, s in subjects.items() if issubclass(kind, about)), '')}"
        for name, kind in KINDS.items()
    ]
    tutor = Tutor(open_lesson(str(write("all.md", "".join(f"## Page\n@ask {line}\n" for line in lines)))).pages)
    for page in tutor.pages:
        tutor.hint()
        tutor.answer(page.question.solution(Working(page.problem.trace)))
        assert not tutor.is_asking, page.question
        tutor.turn_page(1)
    assert tutor.is_over and {each.lesson for each in (*KINDS.values(), *Mistake)} <= COURSE.keys()


def test_a_slip_in_a_lesson_leads_to_the_lesson_that_teaches_it():
    pages = open_lesson("example").pages
    tutor = Tutor(pages, next(n for n, page in enumerate(pages) if page.question and page.question.name == "itemsets"))
    tutor.answer("8")
    tutor.index = len(pages)
    assert "learn example" in text_of(tutor.blocks())


def test_a_teachers_lesson_on_their_own_data():
    Path("unit").mkdir()
    write("unit/shop.csv", "*fig*,[/]\n*fig*,[/]\nrye\n")
    text = "# Shop\n@data shop.csv\n@set min-support 2\n## One\n<b>L2</b> is {{frequent 2}}.\n@ask count *fig*\n"
    text += "##\u00a0Two\n```baskets\nT1: x, y\nT2: x\n```\n| a | b |\n|-|-|\n| {{count x}} | `{{support {x, y}}}` |\n"
    lesson = open_lesson(str(write("unit/own.md", text.replace("\n", "\r\n"), "utf-16")))
    assert [text_of(page.text) for page in lesson.pages] == ["<b>L2</b> is {*fig*, [/]}.", "a b 2 50%"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("## A\n\n@show prune ABD", "line 3: This run has no such prune step. · ABD was never generated"),
        ("## A\n@ask count AX", "line 2: The data has no item 'X'"),
        ("## A\nfine\n{{__import__('os').mkdir('ran')}}\nmore", "line 3: There is no question"),
        ("@data nowhere.csv", "line 1: There is no sample"),
        ("@set min-support 0", "line 1: The minimum support"),
        ("## A\ntext\n@set top-k 2", "line 3: A page has one run"),
        ("## A\n@ask itemsets\n@ask rules", "line 3: A page asks one question"),
        ("## A\n@ask frequent 9", "line 2: .* takes a level"),
        ("@set top-k 2\n## A\n@ask maximal", "line 3: .* not known"),
        ("## A\n@run x", "line 2: There is no instruction"),
        ("## A\n```\ncode", "line 2: .* never closed"),
        ("", "line 1: The lesson has no page"),
    ],
)
def test_a_fault_is_reported_with_its_line(text, fault):
    with pytest.raises(TracerError, match=f"own.md, {fault}"):
        open_lesson(str(write("own.md", text)))
    assert not Path("ran").exists()


def test_a_numbered_list_that_goes_on_over_two_pages_keeps_its_numbers():
    lesson = open_lesson(str(write("own.md", "## A\n1. Join\n2. Prune\n## B\n3. Count\n4. Keep")))
    items = [plain(block.text) for page in lesson.pages for block in page.text]
    assert items == ["1. Join", "2. Prune", "3. Count", "4. Keep"]


def test_progress_is_kept_and_two_windows_do_not_undo_each_other():
    first, second = Bookmarks(Path("home")), Bookmarks(Path("home"))
    first.record("join", Bookmark(2, False))
    second.record("prune", Bookmark(0, True))
    second.record("prune", Bookmark(1, False))
    unnamed = {"heading": "", "repeat": 0}
    lessons = {"join": {"page": 2, "done": False, **unnamed}, "prune": {"page": 1, "done": True, **unnamed}}
    assert json.loads(first.path.read_bytes())["lessons"] == lessons
    assert Bookmarks(Path("home")).place("join") == Bookmark(2, False)


@pytest.mark.parametrize("content", ['{"format": 1, "less', "[]", '{"format": 1, "lessons": {"join": 3}}'])
def test_a_damaged_file_is_set_aside(content):
    Path("home").mkdir()
    for number in (1, 2):
        write("home/progress.json", content)
        Bookmarks(Path("home")).record("join", Bookmark(1, False))
        assert Path(f"home/progress-damaged-{number}.json").read_text() == content


def test_a_newer_file_and_an_unwritable_home_are_left_alone():
    write("home", "a file where the folder should be")
    progress = Bookmarks(Path("home"))
    progress.record("join", Bookmark(3, False))
    assert progress.place("join").page == 3 and "not saved" in progress.trouble
    Path("home").unlink()
    Path("home").mkdir()
    newer = write("home/progress.json", '{"format": 3}')
    Bookmarks(Path("home")).record("join", Bookmark(1, False))
    assert newer.read_text() == '{"format": 3}'
