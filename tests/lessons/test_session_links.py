"""A link leads to the screen that it was made from, or says why it cannot."""

import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from lessons.course.bookmarks import Bookmarks
from lessons.course.contents import open_lesson
from lessons.session.links import kept_of
from tests.lessons.visitor import Visitor
from tracer import TracerError
from tracer.base import language

SHOP = "# min-support: 2\nT1: milk, bread\nT2: milk, jam\nT3: bread, jam, milk\nT4: jam, jam\n"
ODD = 'T 1: {"a;b", "50%", "x:y"}\nT2: {"a;b", "R&D+1", 豆腐}\nT3: {}\nT4: {"a;b", "50%", "#=,"}\n'


def refusal(link):
    visitor = Visitor("data=monkey&step=3")
    with pytest.raises(TracerError) as error:
        visitor.follow(link)
    return visitor, str(error.value)


def test_links_are_short_and_readable():
    assert Visitor().link == "" and Visitor().do("go", 7).link == "step=7"
    visitor = Visitor("utm_source=mail&data=electronics&min_support=3&step=12&view=lattice&fbclid")
    assert (visitor.doing, visitor.state.step, visitor.state.trace.min_count) == ("lattice", 12, 3)
    assert visitor.link == "data=electronics&min_support=3&step=12&view=lattice"
    assert Visitor("baskets=A,B;B,C;A,B,C").state.trace.baskets[:] == [("A", "B"), ("B", "C"), ("A", "B", "C")]


MOVES = [
    lambda v, draw: v.do("go", draw.randrange(1, 90)),
    lambda v, draw: v.do("step", draw.choice([-1, 1, 2])),
    lambda v, draw: v.do("go_home"),
    lambda v, draw: v.do("open_samples").do("choose", draw.choice([0, 1, 2, 3, 5, 8, 10])),
    lambda v, draw: v.types(draw.choice([SHOP, ODD])),
    lambda v, draw: v.opens("shop.txt", draw.choice([SHOP, ODD])),
    lambda v, draw: v.answer("edit_basket", "9: Z, Y, Z"),
    lambda v, draw: v.do(draw.choice(["change_support", "change_confidence"]), draw.choice([-1, 1])),
    lambda v, draw: v.do("change_settings").do("apply", draw.choice(SETTINGS)),
    lambda v, draw: v.answer("search", f'"{draw.choice(v.state.trace.baskets.items)}"'),
    lambda v, draw: v.do("ask_why").do("submit", '"{}" -> "{}"'.format(*draw.sample(v.state.trace.baskets.items, 2))),
    lambda v, draw: v.do(f"show_{draw.choice('lattice measures plots supports tally joins solution'.split())}"),
    lambda v, draw: v.do(draw.choice(["switch_board", "sort", "switch", "pause_for_guesses", "ask_why", "practise"])),
    lambda v, draw: v.do("go_home").do("project").do("pause_for_guesses").do("step", 1),
    lambda v, draw: v.do("open_course").do("choose", draw.randrange(18)),
    lambda v, draw: v.do("next_page"),
    lambda v, draw: v.do("move", 1),
    lambda v, draw: v.do("open_practice").do("choose", draw.randrange(3)),
]
SETTINGS = [
    {"method": "fp-growth"},
    {"method": "pcy", "hash": "(x + y) % 5"},
    {"method": "apriori", "top_k": "3"},
    {"top_k": None, "strict_confidence": False},
    {"min_support": None, "min_confidence": "2/3"},
    {"min_support": "1/3", "rules": "single", "max_size": "2"},
]


@pytest.mark.parametrize("seed", range(12))
def test_a_link_gives_the_same_scene(seed):
    draw, visitor = random.Random(seed), Visitor()
    random.seed(seed)  # for the exercises
    for _ in range(40):
        with suppress(TracerError, AttributeError):  # the move may not be possible on this screen
            draw.choice(MOVES)(visitor, draw)
        if visitor.doing == "confirm":
            visitor.do("yes")
        visitor.state.close_dialogs()
        visitor.state.last_change = None  # it tells what the last command did
        if visitor.doing not in ("editor", "preview", "course"):
            assert_same_after_reload(visitor)


def assert_same_after_reload(visitor):
    seen, again = visitor.sees, visitor.reloaded()
    assert (again.doing, again.sees, again.link) == (visitor.doing, seen, visitor.link)


@pytest.mark.parametrize("step", [1, 20, 50])
@pytest.mark.parametrize("view", ["lattice", "measures", "plots"])
def test_a_link_keeps_what_is_chosen_in_a_view(view, step):
    for visitor in (Visitor(f"step={step}"), Visitor().opens("odd.txt", ODD).do("go", step)):
        visitor.do(f"show_{view}")
        for rows in (1, 1, -3):
            assert_same_after_reload(visitor.do("move", rows))
        if view == "measures":
            item = visitor.state.trace.baskets.items[1]
            assert_same_after_reload(visitor.do("sort").answer("filter", f'"{item}"').do("move", 1))


def test_a_link_is_the_same_in_every_language():
    def links():
        return [Visitor().answer("edit_basket", "1: A, B").link, Visitor().types(SHOP).link]

    english = links()
    with language.in_language("zh-Hans"):
        assert links() == english


def test_typed_baskets_that_are_cut_anywhere_are_refused():
    link = Visitor().types(SHOP).do("go", 12).do("show_lattice").link
    for length in range(1, len(link)):
        visitor, said = refusal(link[:length])
        assert "link" in said and visitor.link == "data=monkey&step=3"


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("step=61", "from 1 to 60"),
        ("step=0", "from 1 to 60"),
        ("step=" + "9" * 5000, "from 1 to 60"),
        ("step=2&step=3", "twice"),
        ("data=electronics&min_sup", "cut short"),
        ("data=electronic", "does not have"),
        ("data=own.txt", "does not have"),
        ("data=shelf/own", "does not have"),
        ("data=lesson/prune/99", "does not have"),
        ("lesson=own.md", "no lesson"),
        ("lesson=prune&page=99", "must be from 1"),
        ("page=2", "cut short"),
        ("practice=easy", "cut short"),
        ("practice=eas&seed=1", "cut short"),
        ("practice=easy&topics=cats&seed=1", "no topic"),
        ("view=latt", "cannot be"),
        ("sort=lift", "cannot be"),
        ("unset=colour", "cannot be"),
        ("min_support=9", "has only 4"),
        ("max_steps=50000001", "cannot raise"),
        ("baskets=%E8%B1", "cut short"),
        ("baskets=" + "A;" * 20_000, "too long"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_link_is_refused_and_changes_nothing(link, words):
    Path("own.txt").write_text(SHOP)
    Path("own.md").write_text("## A page\nText.")
    visitor, said = refusal(link)
    assert words in said and visitor.link == "data=monkey&step=3"


def test_an_opened_file_never_goes_into_the_link():
    visitor = Visitor().opens("shop.txt", SHOP).do("go", 9)
    kept = kept_of(visitor.session)
    assert kept_of(visitor.do("change_support", 1).session) is kept
    links = [visitor.answer("search", "milk").link, visitor.do("ask_why").do("submit", "milk -> jam").link]
    links.append(visitor.do("go_home").answer("edit_basket", "T1: tea").link)
    visitor.do("open_editor")
    links.append(visitor.do("type", visitor.scene.entry.text + "T5: tea\n").do("replay").link)
    assert all("file=shop.txt" in link and "milk" not in link and "jam" not in link for link in links)
    assert "baskets=fig,oat;fig" in visitor.types("fig, oat\nfig").link


def test_elsewhere_the_link_asks_for_its_file_and_then_goes_on():
    teacher = Visitor().opens("shop.txt", SHOP).do("change_support", 1).do("go", 5).do("show_lattice")
    student, said = refusal(teacher.link)
    assert "shop.txt" in said
    assert student.opens("other.txt", ODD).doing == "replay" and student.session.take_notices()[-1].is_warning
    assert student.opens("shop.txt", SHOP).sees == teacher.sees


def test_long_typed_data_stays_in_its_tab():
    visitor = Visitor().types("".join(f"T{n}: milk, item{n % 9}\n" for n in range(300)))
    assert len(visitor.link) < 50 and "too many for a link" in refusal(visitor.link)[1]
    assert visitor.reloaded().sees == visitor.sees and visitor.reloaded().state.has_unsaved


def test_a_damaged_or_other_copy_is_not_used():
    link = Visitor().opens("shop.txt", SHOP).link
    for kept in ("", "[1", "{}", kept_of(Visitor().opens("shop.txt", ODD).session)):
        with pytest.raises(TracerError, match=r"shop\.txt"):
            Visitor(link, kept)


def test_a_link_asks_before_it_replaces_typed_baskets():
    visitor = Visitor().types(SHOP).reloaded()
    assert visitor.follow("data=monkey").doing == "confirm" and "milk" in visitor.do("back").sees
    assert visitor.follow("lesson=prune").doing == "lesson" and "milk" in visitor.do("go_home").sees
    assert "Monkey" in visitor.follow("data=monkey").do("yes").sees


def finish(visitor):
    while not visitor.session.activity.tutor.is_over:
        visitor.do("hint").do("next_page")


def test_a_link_to_a_page_neither_skips_nor_erases_progress():
    def saved():
        return Bookmarks(Path("home")).place("support")

    last = len(open_lesson("support").pages)
    learner = Visitor("lesson=support").do("next_page").do("submit", "3").do("next_page")
    before = saved()
    assert before.page == 2 and learner.link == "lesson=support&page=3"
    finish(Visitor(f"lesson=support&page={last}"))
    assert saved() == before
    early = Visitor("lesson=support&page=1").do("next_page")
    assert saved() == before and Visitor("lesson=support").link == learner.link
    finish(early)
    assert saved() == replace(saved(), done=True)


def test_a_link_never_shows_the_answer_to_its_question():
    page = next(n for n, page in enumerate(open_lesson("support").pages, 1) if page.question)
    teacher = Visitor(f"lesson=support&page={page}")
    asked = teacher.sees
    teacher.do("hint").do("hint").do("hint").do("hint").do("show_lattice")
    assert teacher.reloaded().sees == asked
    assert "answer" in refusal(f"{teacher.link}&view=lattice")[1]
    assert "must be from 1" in refusal(f"{teacher.link}&page_step=30")[1]
    assert_same_after_reload(Visitor("step=4&lesson=join&page=1").do("step", -1))
