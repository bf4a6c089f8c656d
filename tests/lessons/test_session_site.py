"""What the session does in a browser: downloads, the teacher's shelf, going between the parts, and homework."""

import json
import re
import sys
from pathlib import Path

import pytest

from lessons.classroom.sheets import AnswerSheet, key_to, write_sheet
from lessons.course.contents import COURSE
from lessons.quiz.exercises import generate
from lessons.quiz.problem import TOPICS
from lessons.samples import SAMPLES
from lessons.session.practice import TOPIC_NAMES
from lessons.session.shelf import stock
from tests.lessons.visitor import Visitor, build_shelf
from tracer import TracerError
from tracer.base.progress import Cancelled
from tracer.reading.source import Source

SHOP = "T1: milk, bread\nT2: milk, jam\nT3: bread, jam, milk\n"
PARTS = ["go_home", "open_course", "open_editor", "open_homework", "open_practice", "open_samples", "show_solution"]


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return Path(name).resolve()


def at_question():
    return Visitor("lesson=support&page=3")


def test_saving_and_exporting_download():
    visitor = Visitor().do("export").pick("result, for a program")
    assert visitor.doing == "replay" and json.loads(visitor.downloads["apriori.json"])
    visitor.types(SHOP).do("open_editor").do("save")
    assert b"milk" in visitor.downloads["baskets.txt"] and not visitor.state.has_unsaved
    assert list(Path().iterdir()) == []


def test_only_what_can_be_written_is_offered(monkeypatch):
    assert "svg" in Visitor().do("export", "<svg/>").sees
    monkeypatch.setitem(sys.modules, "tracer.writers.slides.powerpoint", None)
    visitor = Visitor().do("export", "")
    assert "svg" not in visitor.sees and "pptx" not in visitor.sees
    assert b"beamer" in visitor.pick("Slides").downloads["slides.tex"]


def test_the_teachers_files_come_first_and_show_no_path():
    data = write("private/My Shop.txt", "# min-support: 2\n" + SHOP)
    lesson = write("week/one.md", f"## Start\n@data {data}\nMilk: {{{{count milk}}}}.\n## Next\nMore.\n")
    stored = build_shelf(data, lesson, data)
    assert not any(b"private" in content or b"week" in content for content in stored.values())
    data.unlink()
    visitor = Visitor().do("open_samples").do("choose", 0)
    assert visitor.link == "data=shelf/my-shop" and visitor.state.trace.min_count == 2
    assert visitor.reloaded().sees == visitor.sees
    visitor = Visitor().do("open_course")
    assert "The course one from your teacher 1 " in visitor.sees
    assert "Milk: 3." in visitor.do("choose", 0).sees and "My Shop.txt" in visitor.sees
    assert visitor.do("go_home").reloaded().sees == visitor.sees


def test_progress_and_links_outlast_a_new_build():
    own = write("prune.md", "# Ours\n## One\nFirst.\n## Two\nSecond.\n")
    build_shelf(own)
    link = Visitor().do("open_course").do("choose", 0).do("next_page").link
    build_shelf(write("a.md", "## A\nText."), write("moved/prune.md", "## New\nZero.\n" + own.read_text()[7:]))
    assert link == "lesson=shelf/prune&page=2" and "Second." in Visitor("lesson=shelf/prune").sees
    assert Visitor("lesson=prune").link == "lesson=prune&page=1"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a/shop.txt": SHOP, "b/Shop.csv": SHOP}, "Rename one"),
        ({"counts.csv": ",coffee,no coffee\ntea,15,5\nno tea,75,5\n"}, "choose a reading"),
        ({"empty.txt": ""}, "empty.txt"),
        ({"shop.txt": "# min-support: 9\n" + SHOP}, "shop.txt"),
        ({"one.md": "## A\n@data gone.csv\nText."}, "one.md, line 2"),
        ({"table.md": "| id | items |\n|--|--|\n| 1 | A, B |\n"}, "does not look like a lesson"),
    ],
)
def test_a_doubtful_file_stops_the_build(files, words):
    with pytest.raises(TracerError, match=words):
        stock([write(name, text) for name, text in files.items()])


def test_the_teacher_is_told_how_each_file_was_read():
    stock([write("shop.txt", SHOP), write("one.md", "## A\nText.")], (said := []).append)
    assert "3 baskets" in said[0] and said[1] == "one.md: a lesson of 1 page."


@pytest.mark.parametrize("part", PARTS)
def test_no_part_loses_typed_baskets_or_keeps_a_lessons_run(part):
    visitor = Visitor().types(SHOP).do("go", 4).do("open_editor").do("type", "half a basket")
    visitor.do("open_course").do("choose", 0).do("show_lattice").do(part).do(part).do("go_home")
    assert "milk" in visitor.sees and visitor.state.step == 4 and len(visitor.state.activities) == 1
    assert visitor.do("open_editor").scene.entry.text == "half a basket"


def test_other_data_replaces_typed_baskets_only_after_a_yes():
    visitor = Visitor().types(SHOP).do("open_course").do("choose", 0).do("show_lattice")
    assert visitor.do("open_samples").pick("monkey").doing == "confirm"
    assert visitor.do("back").opens("new.txt", "fig, oat\nfig\n").doing == "confirm"
    assert visitor.do("yes").doing == "replay" and visitor.state.own_dataset.title == "new.txt"


def test_a_menu_that_is_cancelled_leaves_the_question_as_it_was():
    visitor = at_question().do("hint")
    before = visitor.sees
    assert visitor.do("open_practice").do("open_homework").do("open_samples").do("back").sees == before


@pytest.mark.parametrize("command", ["show_solution", "export"])
def test_answers_are_shown_only_after_a_yes(command):
    for visitor in (at_question(), at_question().do("previous_page"), Visitor("practice=easy&seed=1")):
        assert "can show the answers" in visitor.do(command).sees
        assert visitor.do("yes").doing in ("report", "menu")
    assert at_question().do("go_home").state.step == 1


def test_every_topic_can_be_practised():
    assert tuple(TOPIC_NAMES) == TOPICS
    for place, topic in enumerate(TOPICS):
        visitor = Visitor().do("open_practice").pick("One topic").do("choose", place)
        assert f"topics={topic}" in visitor.link and visitor.reloaded().sees == visitor.sees


def homework(words):
    return Visitor().do("open_homework").pick(words)


def test_own_baskets_are_practised_at_the_homeworks_thresholds():
    visitor = homework("own baskets")
    assert visitor.scene.entry.text == ""
    assert visitor.do("type", SHOP).do("replay").doing == "settings"
    assert visitor.do("apply", {"min_support": "3"}).doing == "tutor" and visitor.state.trace.min_count == 3
    assert homework("own baskets").do("type", "# min-support: 2\n" + SHOP).do("replay").doing == "tutor"


def test_a_sheet_is_marked_pasted_or_opened():
    problem = generate(1, "easy").problem
    text = "".join(write_sheet(AnswerSheet("hw", "", problem, key_to(problem) | {"threshold": "9"})))
    visitor = homework("answer sheet")
    assert "nothing to mark" in visitor.refused("check")
    assert "not an answer sheet" in visitor.do("type", SHOP).refused("check")
    assert "cannot be marked" in visitor.refused("take_file", Source("scan.pdf", b"%PDF-1.4"))
    assert "First wrong step: 1" in visitor.do("type", text).do("check").sees
    assert visitor.do("back").scene.entry.text == text
    assert "First wrong step: 1" in visitor.do("take_file", Source("hw.txt", text.encode("utf-16"))).sees


def test_the_tasks_without_baskets():
    assert "so C4 contains" in homework("Join and prune").do("submit", "123 124 134 135 234").sees
    visitor = homework("measures")
    assert "four" in visitor.refused("submit", "15 5") and "0.83" in visitor.do("submit", "15 5 75 5").sees
    visitor = homework("hash tree").do("submit", "145 124 457 125 458 159 136 234 567 345 356 357 689 367 368")
    assert visitor.refused("submit", "x +") and visitor.doing == "prompt"
    assert "The walk of" in visitor.do("submit", "x % 3").do("submit", "3").do("submit", "12356").sees
    assert visitor.do("back").doing == "replay"
    assert "Association rules" in homework("worked solution").sees


def test_advice_names_labels_and_buttons_and_no_command():
    visitors = [Visitor(f"data={name}&view=solution") for name in SAMPLES]
    for link in ("rules=none", "max_size=1", "max_steps=3", "max_steps=20", "max_steps=50", "data=fcamp&max_steps=5"):
        visitor = Visitor(link)
        visitors += [visitor.do("last"), Visitor(link).do("ask_why").do("submit", "B -> CE")]
    visitors.append(Visitor("max_size=1&view=solution"))
    for text in (
        ",coffee,no coffee\ntea,15,5\nno tea,75,5\n",
        "sex,weight\n" + "".join(f"{'mf'[n % 2]},{n}.25\n" for n in range(40)),
    ):
        visitors.append(Visitor().do("open_source", Source("a.csv", text.encode())))
    said = [visitor.sees for visitor in (*visitors, Visitor(), Visitor("view=course"))]
    said.append(Visitor().do("change_settings").refused("apply", {"leaf_size": "4"}))
    said += [path.read_text(encoding="utf-8") for path in COURSE.values()]
    assert re.findall(r".{0,30}(?:apriori-tracer|\s-{1,2}[a-z]|Press ).{0,30}", " ".join(said)) == []
    labels = set(re.findall("“([^”:]+)", " ".join(said)))
    assert {"Rules", "Step limit", "Bins", "Leaf size", "Maximum size"} <= labels


def test_a_cancelled_task_takes_those_after_it_along():
    def cancel(doing, done):
        raise Cancelled

    visitor = Visitor().do("change_settings")
    visitor.session.do("apply", {"min_support": "1"})
    with pytest.raises(Cancelled):
        visitor.session.finish_tasks(cancel)
    assert visitor.session.next_task() is None and visitor.doing == "settings"
