"""The site in Chromium, as a student uses it."""

import re
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest

from tests.browser import (
    LAPTOP,
    OUT_OF_VIEW,
    OVERFLOW,
    PHONE,
    PHONE_ON_ITS_SIDE,
    chromium,
    serious_faults,
)
from tests.lessons.test_course import ANSWERS
from tests.site.hosting import serving

PATIENCE = 60_000  # milliseconds, since Python loads slowly on a busy machine


class Student:
    def __init__(self, page):
        self.page = page

    def wait(self):
        self.page.wait_for_selector("body:not([data-busy]) .screen, body:not([data-busy]) .blank", state="attached")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()
        return self

    @property
    def front(self):
        return self.page.locator("#dialog" if self.page.locator("#dialog[open]").count() else "#view")

    def tap(self, *labels):
        for label in labels:
            self.front.get_by_role("button", name=re.compile(rf"(^|\s){label}")).first.click()
            self.wait()
        return self

    def answer(self, text):
        self.front.locator("[name=text]").fill(text)
        return self.press("Enter")

    def follow(self, link):
        self.page.evaluate(
            "link => new Promise((done) => { onhashchange = () => setTimeout(done); location.hash = link; })", link
        )
        return self.wait()

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("body[data-ready]")
        return self.wait()

    @property
    def reads(self):
        return " ".join(self.front.inner_text().split())


@contextmanager
def visiting(url, viewport=LAPTOP, waits_for_python=True, **context):
    faults = []
    with chromium() as browser:
        page = browser.new_context(viewport=viewport, service_workers="block", **context).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(url)
        page.wait_for_selector("body[data-ready]" if waits_for_python else ".screen")
        yield Student(page).wait()
    assert not faults or not waits_for_python


def test_the_example_steps_before_python_is_there(site_folder):
    with serving(site_folder) as host:
        host.withheld = ["numpy"]
        with visiting(f"{host.url}#step=7", waits_for_python=False) as student:
            assert "step 7 of 60" in student.reads
            assert "Can ABC be frequent?" in student.tap("Level 3").press("n").reads
            assert student.page.url.endswith("#step=36") and "step 37 of 60" in student.tap("Next").reads


def test_a_lesson_by_keyboard_alone_and_its_progress_after_a_reload(site_url):
    with visiting(site_url) as student:
        student.press("u", "ArrowDown", "ArrowDown", "Enter")
        answers = iter(ANSWERS["join"])
        student.page.keyboard.type("AB")
        assert "Not yet" in student.press("Enter").reads and "Hint:" in student.press("?").reads
        student.page.keyboard.press("Control+a")
        student.page.keyboard.type(next(answers))
        assert "Right" in student.press("Enter").page.inner_text("#spoken")
        assert "Joining larger sets" in student.press("Enter").reload().reads
        while "Summary" not in student.reads:
            if student.front.locator(".answer").count():
                student.page.keyboard.type(next(answers))
                assert "Right" in student.press("Enter").reads
            student.press("Enter")
        assert "3 Join ✓ done" in student.press("Enter").reload().reads
        assert "Can ABC" in student.follow("step=36").reads
        student.page.go_back()
        student.page.wait_for_selector("text=Apriori, step by step")


def test_typed_baskets_a_link_to_them_and_a_practice_by_touch(site_url):
    with visiting(site_url, PHONE, has_touch=True, is_mobile=True) as student:
        student.tap("Menu", "Your data").front.locator("textarea").fill("milk, tea\nmilk, tea, <b>\nmilk\ntea, <b>")
        student.front.get_by_role("button", name="Replay").tap()
        student.wait().tap("Settings").front.get_by_label("Minimum support").fill("50%")
        seen = student.tap("Apply", "Next", "Next").reads
        link = student.page.url
        student.tap("Menu", "Practice", "This run")
        assert "Right" in student.answer("2").reads
        assert "Right" in student.tap("Continue").answer("milk=3, tea=3, <b>=2").reads
        before = student.reads
        student.page.once("dialog", lambda question: question.accept())  # the typed baskets are not saved
        assert student.reload().reads == before
        while "Summary" not in student.tap("Continue").reads:
            while student.front.locator(".answer").count():
                student.tap("Hint")
        assert "You answered 2 of" in student.reads
        other = student.page.context.new_page()
        other.goto(link)
        other.wait_for_selector("text=Typed baskets", timeout=PATIENCE)
        assert Student(other).wait().reads == seen


def test_a_workbook_is_previewed_replayed_exported_and_still_there_after_a_reload(site_url):
    book = openpyxl.Workbook()
    for row in [["Order", "Item"], *([order, item] for order in range(1, 7) for item in ("tea", "café", f"x{order}"))]:
        book.active.append(row)
    book.save("shop.xlsx")
    with visiting(site_url) as student:
        with student.page.expect_file_chooser() as chooser:
            student.page.keyboard.press("o")
        chooser.value.set_files("shop.xlsx")
        student.page.wait_for_selector("text=6 baskets")
        seen = student.wait().press("Enter", "End").reads
        assert "shop.xlsx" in seen and "café" not in student.page.url and "caf%" not in student.page.url
        assert student.reload().reads == seen
        with student.page.expect_download() as download:
            student.tap("Export", "The itemsets, for a spreadsheet")
        assert download.value.suggested_filename == "itemsets.csv"
        assert "café, tea" in Path(download.value.path()).read_text(encoding="utf-8")


# Presses a key until the link no longer changes, and gives what was wrong at each step.
AT_EVERY_STEP = f"""async (checks) => {{
    const faults = new Set();
    for (let before = null; location.hash !== before; ) {{
        before = location.hash;
        const found = [...({OVERFLOW})(), ...(checks.inView ? ({OUT_OF_VIEW})() : [])];
        for (const fault of found) faults.add(`${{before}} ${{fault}}`);
        document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowRight", bubbles: true }}));
        while ("busy" in document.body.dataset) await new Promise((done) => setTimeout(done));
    }}
    return [...faults];
}}"""
RUNS = ["step=1", "data=electronics&method=fp-growth", "data=electronics&method=hash-tree", "data=beer-diapers"]
OTHER_SCREENS = [
    *(f"step=50&view={view}" for view in ("lattice", "measures", "plots", "supports", "tally", "compare", "why")),
    *("view=course", "lesson=join&page=2", "lesson=example&page=3", "practice=medium&seed=4", "step=9&view=projector"),
]


def screens(student):
    for link in OTHER_SCREENS:
        yield student.follow(link).page.url
    student.follow("step=3")
    for key in ("t", "?", "e", "s", "F2", "g"):
        student.press(key)
        yield key
        student.press("Escape")


@pytest.mark.parametrize("viewport", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP], ids=["phone", "side", "laptop"])
def test_nothing_runs_off_the_screen_at_any_step(site_url, viewport):
    with visiting(site_url, viewport) as student:
        for link in RUNS:
            assert student.follow(link).page.evaluate(AT_EVERY_STEP, {"inView": True}) == []
            assert student.page.input_value("[type=range]") == student.page.get_attribute("[type=range]", "max")
        assert [(name, fault) for name in screens(student) for fault in student.page.evaluate(OVERFLOW)] == []
        if viewport is LAPTOP:
            student.page.emulate_media(media="print")
            student.page.set_viewport_size({"width": 660, "height": 980})  # A4 inside its margins
            assert student.wait().follow("step=1").page.evaluate(AT_EVERY_STEP, {"inView": False}) == []


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", LAPTOP)], ids=["light", "dark"])
def test_axe_finds_no_serious_fault(site_url, scheme, viewport):
    with visiting(site_url, viewport, color_scheme=scheme, bypass_csp=True) as student:
        assert [(name, fault) for name in screens(student) for fault in serious_faults(student.page)] == []


def test_the_browser_chooses_the_first_language_and_a_switch_is_remembered(site_url):
    with visiting(f"{site_url}#lesson=join", PHONE, locale="zh-TW") as student:
        student.page.wait_for_selector(".answer")
        assert student.page.get_attribute("html", "lang") == "zh-Hant" and "頻繁" in student.reads
        student.answer("AB、AC和AE").front.locator("[name=text]").focus()
        student.page.keyboard.insert_text("？")
        assert "提示" in student.wait().page.inner_text("[data-role=page]")
        assert student.page.input_value("[name=text]") == "AB、AC和AE"
        assert "Hint:" in student.press("F4").tap("English").reads
        student.press("F4").tap("简体中文").reload()
        assert student.page.get_attribute("html", "lang") == "zh-Hans" and "频繁" in student.reads
        assert [(name, fault) for name in screens(student) for fault in student.page.evaluate(OVERFLOW)] == []


def test_back_closes_a_report_and_loses_no_typed_text(site_url):
    with visiting(site_url) as student:
        assert "Confidence" in student.tap("Homework", "Work out the measures").answer("15 5 75 5").reads
        student.page.go_back()
        student.page.wait_for_selector("text=step 1 of 60")
        student.tap("Course", "Your data").front.locator("textarea").fill("fig, oat")
        student.page.go_back()
        student.page.wait_for_selector("text=Apriori, step by step")
        student.page.once("dialog", lambda question: question.accept())
        assert student.wait().reload().tap("Your data").page.input_value("textarea") == "fig, oat"


def test_a_phone_begins_with_the_baskets_and_keeps_a_chosen_tab(site_url):
    with visiting(site_url, PHONE) as student:
        assert student.page.is_visible("[data-role=baskets]")
        student.tap("Algorithm", "Next")
        assert student.page.is_visible("[data-role=aside]") and not student.page.is_visible("[data-role=baskets]")


def test_a_window_that_changes_its_size_gets_the_view_that_is_made_for_that_size(site_url):
    with visiting(f"{site_url}#step=12") as student:
        board = student.page.locator("#view [data-kind=figure]")
        assert board.count() == 1
        student.page.set_viewport_size(PHONE)
        board.wait_for(state="detached", timeout=20_000)  # a phone has the lists in its place
        student.page.set_viewport_size(LAPTOP)
        board.wait_for(timeout=20_000)
