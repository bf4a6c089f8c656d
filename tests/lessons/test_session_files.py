"""Journeys through opening, typing, saving and exporting."""

import os
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from lessons.datasets import Dataset, Unread, find_source
from lessons.session.export import OFFERS
from tests.helpers import load, write
from tests.lessons.person import Person
from tracer import Baskets


def test_a_bad_file_leaves_the_replay():
    write("picture.csv", bytes(range(256)))
    person = Person(step=9).do("browse")
    assert "no file or sample named" in person.refused("submit", "[/]")
    assert "not text or a spreadsheet" in person.do("submit", "picture.csv").sees and not person.scene.is_ready
    assert "step 9 of 60" in person.do("back").do("back").sees


def test_walking_the_folders():
    Path("My Data").mkdir()
    write("My Data/shop 1.csv", "fig,oat\nfig\n")
    person = Person().do("browse").do("type", "my").do("choose", 0)
    assert person.scene.entry.text == f"My Data{os.sep}"
    assert "2 baskets" in person.do("choose", 1).sees


@pytest.mark.parametrize("form", ['"{path}"', "'{path}' ", "{address}", "{path}", "{escaped}"])
def test_a_dragged_path_opens(form):
    Path("My Data").mkdir()
    path = write("My Data/shop (1) é.csv", "fig,oat\nfig\n").resolve()
    escaped = f"& '{path}'" if os.name == "nt" else re.sub(r"[ ()]", r"\\\g<0>", str(path)) + " "
    typed = form.format(path=path, address=path.as_uri(), escaped=escaped)
    assert "2 baskets" in Person().answer("browse", typed).sees


def test_the_preview_follows_the_form():
    write("shop.csv", "order,item,brand\nA7,fig,[/]\nA7,oat,[/]\nB9,fig,Acme\n")
    person = Person().answer("browse", "shop.csv")
    assert "long layout, 2 baskets, 2 items" in person.sees and "A7 │ fig" in person.sees
    assert "no column 'colour'" in person.do("read", {"item": "colour"}).sees
    assert person.do("accept", {"item": "brand"}).doing == "preview"
    assert person.do("accept", {"item": "brand"}).state.trace.baskets.items == ("[/]", "Acme")


def test_an_ambiguous_file_is_asked_about():
    person = Person()
    person.session.preview(Unread(find_source(str(write("n.csv", "1,2,5\n2,4\n3,4,5\n"))), settings={"min_support": 2}))
    person.session.finish_tasks()
    assert "ids from column 1 (3 baskets, 3 items, beginning {2, 5} {4})" in person.sees and "--id" not in person.sees
    typed = person.do("choose", 0).scene.form.typed
    assert "n.csv · 3 baskets · minimum count 2" in person.do("accept", typed).sees
    assert len(person.state.trace.baskets.items) == 5


def test_typed_baskets_are_kept_saved_and_replayed():
    taken, person = write("baskets.txt", "mine"), Person().do("edit")
    assert "3: {A, B, C, E}" in person.scene.entry.text
    assert "holds no basket" in person.do("type", "").refused("replay")
    assert person.do("type", "x,y\nx,y").do("back").do("edit").scene.entry.text == "x,y\nx,y"
    person.answer("save", "baskets.txt").do("back")
    assert taken.read_text() == "mine"
    person.answer("save", "baskets.txt").do("yes")
    assert taken.read_text() == "x,y\nx,y"
    assert "Typed baskets · 2 baskets" in person.do("replay").sees and person.do("quit").state.is_over


@pytest.mark.parametrize("then", [[], ["back"], ["replay"], ["replay", "change_join"], ["replay", "edit", "replay"]])
def test_quitting_asks_before_typed_baskets_are_lost(then):
    person = Person().do("edit").do("type", "x,y\nx,y")
    for command in then:
        person.do(command)
    assert "not saved" in person.do("quit").sees and not person.do("back").state.is_over
    assert person.do("quit").do("yes").state.is_over


def test_quitting_does_not_ask_when_nothing_would_be_lost():
    person = Person().do("edit")
    assert person.do("type", person.scene.entry.text).do("replay").do("quit").state.is_over


@pytest.mark.parametrize(
    "rows", [[["NA", "None", "?"], ["-", "fig"]], [["Fig", "fig"], ["FIG"]], [["7.0", "8.0"], ["9"]]]
)
def test_any_name_that_is_saved_reads_back(rows):
    person = Person(Dataset("odd", Baskets.of(rows))).do("edit").answer("save", "odd.txt")
    assert list(load("odd.txt").baskets) == list(person.do("replay").state.trace.baskets) == list(Baskets.of(rows))


def test_the_export_menu_writes_slides():
    place = [offer.to for offer in OFFERS].index("pptx")
    Person().do("export", "").do("choose", place).do("submit", "slides.pptx")
    assert "ppt/slides/slide2.xml" in ZipFile("slides.pptx").namelist()


def test_exporting_never_replaces_the_input():
    person = Person(load(write("d.md", "a,b\na,b\n"))).do("export", "").do("choose", 3)
    assert "input itself" in person.refused("submit", "d.md")
    person.do("submit", "out.md")
    assert "Supp(ab)" in Path("out.md").read_text(encoding="utf-8")
    assert [notice.text for notice in person.session.take_notices()] == ["Saved 'out.md'."]


@pytest.mark.parametrize("commands", [[("open_samples",), ("choose", 2)], [("browse",), ("submit", "electronics")]])
def test_other_data_replaces_unsaved_baskets_only_after_a_yes(commands):
    person = Person().do("edit").do("type", "fig, oat\nfig, rye").do("replay")
    for command in commands:
        person.do(*command)
    assert person.doing == "confirm" and "fig" in person.state.dataset.baskets.items
    assert "I1" in person.do("yes").state.dataset.baskets.items
