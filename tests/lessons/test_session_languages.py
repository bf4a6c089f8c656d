"""Switching the language, and what Python's `lang=` does."""

import re
from pathlib import Path

import pytest

from lessons.course.contents import open_lesson
from lessons.session.links import link_of
from lessons.session.saved_language import saved_language
from tests.lessons.person import Person
from tests.oracle import A_E
from tracer import TracerError, apriori, fp_growth, read_baskets
from tracer.base.language import LANGUAGES, language, use_language

CHINESE = list(LANGUAGES)[1:]
JOURNEYS = {
    "replay": [("go", 37), ("search_for", "C")],
    "edited": [("edit_basket",), ("submit", "1: A, B"), ("step", 9)],
    "typed": [("edit",), ("type", "x, y\nx, z\nx, y, z"), ("replay",), ("go", 5)],
    "lattice": [("go", 30), ("show_lattice",), ("move", 3)],
    "measures": [("show_measures",), ("sort",), ("move", 4)],
    "recommendation": [("show_measures",), ("recommend",), ("submit", "C"), ("move", 1)],
    "any rule": [("show_measures",), ("measure_any_rule",), ("submit", "A -> D")],
    "plots": [("show_plots",), ("switch",)],
    "supports": [("show_supports",)],
    "compare": [("show_joins",)],
    "tally": [("go", 20), ("show_tally",), ("step", 2)],
    "projector": [("project",), ("pause_for_guesses",), ("step", 1)],
    "solution": [("show_solution",)],
    "course": [("learn",), ("move", 4)],
    "wrong answer": [("learn",), ("choose", 2), ("submit", "AB"), ("hint",)],
    "earlier page": [("learn",), ("choose", 2), ("submit", "AB AC AE BC BE CE"), ("next_page",), ("previous_page",)],
    "view of a lesson": [("learn",), ("choose", 2), *[("hint",)] * 5, ("next_page",), ("show_lattice",)],
    "after a lesson": [("learn",), ("choose", 2), *[("hint",)] * 5, ("next_page",), ("go_home",)],
    "practice": [("practise",), ("submit", "2"), ("next_page",), ("submit", "A=1 B=3 C=3 D=1 E=3")],
}


def after(journey, home):
    person = Person()
    person.state.home = Path(home)
    for command in journey:
        person.do(*command)
    return person


@pytest.mark.parametrize("name", JOURNEYS)
def test_after_a_switch_the_screen_is_as_if_that_language_had_been_in_use(name):
    switched, english = after(JOURNEYS[name], "one"), after(JOURNEYS[name], "two").sees
    link = link_of(switched.session)
    for place, code in [*enumerate(CHINESE, 1), (0, "en")]:
        switched.do("choose_language").do("choose", place)
        assert (language(), saved_language(Path("one")), link_of(switched.session)) == (code, code, link)
        assert switched.sees == after(JOURNEYS[name], code).sees
        assert (switched.sees == english) == (code == "en")


def test_a_place_in_a_lesson_is_found_in_another_language():
    use_language("zh-Hant")
    after(JOURNEYS["after a lesson"], "home")
    use_language("en")
    assert "Joining larger sets" in after([("learn",), ("choose", 2)], "home").sees


def test_a_choice_that_cannot_be_saved_still_holds():
    Path("file").write_text("")
    person = after([("choose_language",), ("choose", 1)], "file")
    assert language() == "zh-Hans" and person.session.take_notices()[0].is_warning


def is_chinese(text):
    return bool(re.search("[一-鿿]", str(text)))


def test_each_trace_keeps_its_own_language():
    english, hans, hant = (fp_growth(A_E, 2, lang=code) for code in LANGUAGES)
    assert "频繁" in hans.export() and "頻繁" in hant.export() and not is_chinese(english.export())
    assert hans.export(lang="en") == english.export() and hans.export("json") == english.export("json")
    why = english.why("ABC", lang="zh-Hans")
    assert is_chinese(why) and str(why) == str(hans.why("ABC")) and why.fate == english.why("ABC").fate
    assert all(map(is_chinese, [hant._repr_html_(), hant.draw("tree")._repr_svg_(), hant.replay()._repr_html_()]))
    assert language() == "en"


def test_errors_and_readings_are_in_the_language_too(monkeypatch):
    Path("shop.csv").write_text("a,b\na,c\nb,c,d\n")
    assert is_chinese(read_baskets("shop.csv", lang="zh-Hant").reading)
    with pytest.raises(TracerError, match=r"[一-鿿]"):
        apriori(A_E, 99, lang="zh-Hans")
    with pytest.raises(TracerError, match="no language 'fr'"):
        apriori(A_E, lang="fr")
    monkeypatch.setenv("APRIORI_TRACER_LANG", "zh_TW")
    assert apriori(A_E).lang == "zh-Hant" and apriori(A_E, lang="en").lang == "en"


@pytest.mark.parametrize("typed", ["第3层", "第三層", "Ｌ３", "２８"])
def test_a_level_or_a_step_is_typed_with_a_chinese_keyboard(typed):
    assert Person().answer("ask_for_step", typed).state.step == 28


def test_the_menu_begins_on_the_language_in_use_and_a_lesson_opens_by_its_title():
    use_language("zh-Hant")
    assert Person().do("choose_language").scene.first_choice == 2
    assert open_lesson("修剪").key == "prune"
