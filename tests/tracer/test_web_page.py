"""The exported page, in Chromium."""

import gettext
from functools import cache

import pytest

from tests.browser import LAPTOP, OUT_OF_VIEW, OVERFLOW, PHONE, PHONE_ON_ITS_SIDE, SHORT_PHONE, chromium, serious_faults
from tests.helpers import AWKWARD, frame, sample_trace, step_of, text_of, write
from tests.tracer.exporting import HOSTILE, LATIN, awkward_trace
from tracer import Trace, apriori
from tracer.base import language
from tracer.writers.web import lookup

LONG_NAMES = [
    "shipping_option=express_delivery",
    "payment_method=credit_card_online",
    "customer_segment=small_business",
    "product_category=office_supplies",
    "region=north_east",
]
CHINESE_NAMES = ["全脂牛奶", "面包", "尿布", "啤酒", "可乐"]
METHODS = ["apriori", "hash-tree", "pcy", "eclat", "fp-growth"]


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def browse(browser):
    """Opens a page in Chromium, and afterwards checks that it asked for nothing else and had no error."""
    faults, pages = [], []

    def open_page(source, suffix="", **context):
        address = write("replay.html", source).resolve().as_uri()
        pages.append(page := browser.new_page(**context))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.goto(address + suffix)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


def sample_page(name="a-e", **options):
    return Trace(sample_trace(name, **options)).export("html")


def named_page(names, **options):
    """Five baskets of five items."""
    baskets = [[names["ABCDE".index(letter)] for letter in basket] for basket in ["ACD", "BCE", "ABCE", "BE", "ABCE"]]
    return apriori(baskets, 2, 0.7, **options).export("html")


def at_every_step(page, check):
    """The lists that a function in JavaScript gives at each step, joined."""
    return page.evaluate(f"""() => Array.from({{ length: Number(slider.max) + 1 }}, (_, place) => {{
        slider.value = place;
        slider.oninput();
        return ({check})().map((found) => `${{location.hash}} ${{found}}`);
    }}).flat()""")


def test_chromium_steps_through_the_same_frames(browse):
    trace = sample_trace()
    source = Trace(trace).export("html")
    assert len(source.encode()) < 500_000
    page = browse(source)
    for event in trace:
        assert page.text_content("#link") == f"step {event.step} of 60"
        said = "".join(text_of(frame(trace, event.step).explanation.blocks[-1:]).split())
        assert said in "".join(page.text_content("[data-role=explanation]").split())
        page.keyboard.press("ArrowRight" if event.step % 2 else "PageDown")
    page.keyboard.press("Home")
    page.click("text=Level 3")
    page.keyboard.press("n")
    page.keyboard.press("k")
    page.click("[data-role=work] >> text=ACE")
    assert page.url.endswith(f"#step={step_of(trace, 'prune', 'ACE')}")
    page.fill("#slider", "57")
    page.dblclick("#speed")
    page.click("#play")
    page.wait_for_selector("text=step 60 of 60")
    page.emulate_media(media="print")
    assert page.is_visible("#solution") and not page.is_visible("#replay")


def test_a_link_a_phone_the_dark_and_awkward_names(browse):
    source = awkward_trace([*AWKWARD, *HOSTILE]).export("html", title="<i>$x")
    page = browse(source, "#step=3", viewport={"width": 375, "height": 700}, color_scheme="dark")
    assert page.text_content("#link").startswith("step 3 ") and page.title() == "<i>$x · Apriori"
    assert all(name in page.text_content("[data-role=baskets]") for name in LATIN if "\x1b" not in name)
    assert page.locator("img, b").count() == 0 and page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(15, 19, 26)"


def test_a_diagram_of_the_solution_is_dark_in_the_dark_and_white_in_print(browse):
    page = browse(sample_page(), color_scheme="dark")
    ground = "getComputedStyle(document.querySelector('#solution .figure rect')).fill"
    assert page.evaluate(ground) == "rgb(26, 32, 42)"
    page.emulate_media(media="print")
    assert page.evaluate(ground) == "rgb(255, 255, 255)"


def test_a_long_trace_goes_phase_by_phase_and_works_embedded(browse):
    trace = apriori([range(60)] * 2, 2, max_size=2)
    inner = browse(trace.replay()._repr_html_()).frame_locator("iframe")
    assert "contains only" in inner.locator(".notice").text_content()
    inner.locator("#last").click()
    assert inner.locator("#link").text_content() == f"step {len(trace):,} of {len(trace):,}"


@cache
def long_page():
    """A trace too long for every step to be in its page, with kept rules among rejected ones."""
    trace = apriori([range(30)] * 2 + [[item] for item in range(28)], 2, 0.9, max_size=2)
    assert len(trace) > 1000
    return trace, trace.export("html")


def shown_step(page):
    return int(page.text_content("#link").split()[1].replace(",", ""))


def test_a_click_on_a_kept_rule_opens_that_rule(browse):
    trace, source = long_page()
    page = browse(source)
    for place in (0, 17, 39):
        page.keyboard.press("End")
        page.locator("[data-role=work] [data-row]").nth(place).click()
        assert shown_step(page) == trace.record.strongest[place].step and page.is_hidden("#redirected")


def test_a_click_leads_to_its_own_step_or_is_not_offered(browse):
    page = browse(long_page()[1])
    clicks = page.evaluate("""() => JSON.parse(data.textContent).steps.flatMap((_, start) => {
        if (start % 4) return [];
        const targets = () => document.querySelectorAll("#replay [data-step]");
        return [0.1, 0.7].map((share) => {
            slider.value = start;
            slider.oninput();
            const target = targets()[Math.floor(share * targets().length)];
            target.click();
            return [Number(target.dataset.step), Number(location.hash.split("=")[1])];
        });
    })""")
    assert len(clicks) > 20 and all(wanted == shown for wanted, shown in clicks)
    page.keyboard.press("Home")
    left_out = page.locator("[data-role=work] [data-row]").nth(10)
    left_out.click()
    assert shown_step(page) == 1 and left_out.evaluate("row => getComputedStyle(row).cursor") != "pointer"


def test_a_link_opens_its_step_or_says_what_is_shown_instead(browse):
    trace, source = long_page()
    links = [
        ("#step=3&utm=1", 3, ""),
        ("#step=20", 4, "Step 20 is not in this page, so step 4 is shown instead."),
        ("#utm=1&step=2", 2, ""),
        ("#step=99999", len(trace), f"from 1 to {len(trace):,}. Step {len(trace):,} is shown instead."),
        *((link, 1, "Step 1 is shown instead.") for link in ("#step=0", "#step=-3")),
        *((link, 1, "so step 1 is shown.") for link in ("#step=2.5", "#step=", "#step=3x", "#3", "#step=%")),
    ]
    page = browse(source)
    assert page.is_hidden("#redirected")
    address = page.url.partition("#")[0]
    for link, step, said in links:
        page.goto("about:blank")
        page.goto(address + link)
        assert shown_step(page) == step and page.is_visible("#redirected") == bool(said), link
        assert said in page.text_content("#redirected")
    page.keyboard.press("ArrowRight")
    assert page.is_hidden("#redirected")
    page.evaluate("location.hash = 'step=20'")
    page.wait_for_selector("text=Step 20 is not in this page")


def test_the_controls_take_their_words_from_the_catalogue(browse, monkeypatch):
    class Marking(gettext.NullTranslations):
        def gettext(self, message):
            return f'"<{message}'

    monkeypatch.setattr(language, "catalogue_of", lambda code: Marking())
    page = browse(Trace(sample_trace()).export("html"), "#step=x")
    labels = page.locator("footer *, #redirected, header button, #show-replay, #index *").evaluate_all(
        "all => all.flatMap((each) => [each.title, each.ariaLabel, each.children.length ? '' : each.textContent])"
    )
    assert {label for label in labels if label and not label.startswith('"<')} == {"«", "»"}


@pytest.mark.parametrize(
    ("names", "method"),
    [*((LONG_NAMES, method) for method in METHODS), (CHINESE_NAMES, "apriori"), ("ABCDE", "fp-growth")],
    ids=lambda value: value if isinstance(value, str) else ascii(value[0][:8]),
)
def test_nothing_runs_over_and_the_current_row_is_in_view_at_every_step_and_in_print(browse, names, method):
    page = browse(named_page(names, method=method, rules="all" if method == "apriori" else "none"))  # all share those
    for size in (PHONE, SHORT_PHONE, PHONE_ON_ITS_SIDE, LAPTOP):
        page.set_viewport_size(size)
        assert at_every_step(page, f"() => [...({OVERFLOW})(), ...({OUT_OF_VIEW})()]") == [], size
    page.click("#show-solution")
    for media, width in [("screen", 360), ("print", 657)]:  # A4 within its margins
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(media=media)
        assert page.is_visible("#solution") and page.evaluate(OVERFLOW) == [], media


def test_the_checks_of_the_layout_notice_a_broken_one(browse):
    page = browse(sample_page(), "#step=55", viewport=PHONE)
    page.add_style_tag(content="td { min-width: 400px !important; position: relative } tr { translate: 0 900px }")
    assert page.evaluate(OVERFLOW) and "out of view: the current row of work" in page.evaluate(OUT_OF_VIEW)


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_a_phone_shows_the_evidence_and_has_tabs_for_the_rest(browse, size):
    page = browse(sample_page("electronics"), viewport=size, has_touch=True)
    hidden = """() => [...document.querySelectorAll("[data-priority='2']")].filter((pane) => !pane.offsetHeight)"""
    assert at_every_step(page, hidden) == []
    page.tap(".tabs >> text=Baskets")
    assert page.is_visible("[data-role=baskets]") and page.is_hidden("[data-role=source]")
    sides = page.locator("button:visible").evaluate_all("all => all.flatMap((b) => [b.offsetWidth, b.offsetHeight])")
    assert min(sides) >= 24


def test_both_parents_of_a_join_are_in_view(browse):
    trace = sample_trace("electronics")
    page = browse(Trace(trace).export("html"), f"#step={step_of(trace, 'join', ['I1', 'I5'])}", viewport=SHORT_PHONE)
    room = page.locator("[data-role=source] .content").bounding_box()
    rows = [row.bounding_box() for row in page.locator("[data-role=source] tr.lit").all()]
    assert len(rows) == 2 and rows[0]["y"] + rows[0]["height"] <= rows[1]["y"] + 1
    assert room["y"] <= rows[0]["y"] + 1 and rows[1]["y"] + rows[1]["height"] <= room["y"] + room["height"] + 1


def test_each_chinese_name_has_its_own_column(browse):
    page = browse(named_page(CHINESE_NAMES), viewport=PHONE)
    cells = page.locator("[data-role=baskets] td.item:not(:empty)").evaluate_all(
        "all => all.map((cell) => `${cell.textContent} ${cell.offsetLeft}`)"
    )
    assert len(cells) == 16 and len(set(cells)) == len(CHINESE_NAMES)


def test_the_end_of_a_long_explanation_is_signed_and_reached_by_keyboard(browse):
    page = browse(named_page(LONG_NAMES), "#step=50", viewport=SHORT_PHONE, reduced_motion="reduce")
    page.focus("#first")
    page.keyboard.press("Shift+Tab")
    assert page.locator("[data-role=explanation].has-more > .content:focus").count() == 1
    for _ in range(20):
        page.keyboard.press("ArrowDown")
    page.wait_for_selector("[data-role=explanation]:not(.has-more)")
    assert shown_step(page) == 50


def test_the_board_and_the_trees_are_drawn_where_there_is_room(browse):
    trace = sample_trace()
    page = browse(Trace(trace).export("html"), f"#step={step_of(trace, 'count', 'BCE')}", viewport=LAPTOP)
    page.click("[data-role=figure] g:has-text('ACE')")
    assert shown_step(page) == step_of(trace, "prune", "ACE")
    page.set_viewport_size(PHONE)
    page.wait_for_selector("[data-role=work]")
    page = browse(sample_page("electronics", method="fp-growth"), "#step=30", viewport={"width": 390, "height": 720})
    assert page.is_visible("[data-role=source] svg >> text=I2:7") and page.is_hidden("[data-role=source] table")


def test_keys_belong_to_the_control_in_focus_and_otherwise_to_the_replay(browse):
    page = browse(sample_page(), "#step=5")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.click("#speed")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    assert (shown_step(page), page.text_content("#play"), page.text_content("#speed")) == (6, "Pause", "2 /s")
    page.keyboard.press("Space")
    page.press("#back", "Space")
    assert (shown_step(page), page.text_content("#play")) == (5, "Play")
    page.press("#show-solution", "Space")
    assert page.locator("#solution h1").bounding_box()["y"] < 200
    page.keyboard.press("Space")
    assert page.is_visible("#solution") and page.text_content("#play") == "Play"
    page.keyboard.press("Escape")
    assert page.is_hidden("#solution") and page.locator("#show-solution:focus").count() == 1


def test_rows_are_chosen_by_keyboard_and_keep_the_focus(browse):
    trace = sample_trace()
    page = browse(Trace(trace).export("html"), f"#step={step_of(trace, 'count', 'AB')}")
    page.keyboard.press("k")
    assert page.locator("[data-role=work] [tabindex='0']").count() == 1
    page.focus("[data-role=work] [tabindex='0']")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert shown_step(page) == step_of(trace, "count", "AE") and "AE" in page.text_content("tr:focus")
    page.keyboard.press("ArrowRight")
    assert "BC" in page.text_content("tr:focus")


def test_a_screen_reader_hears_each_step_once(browse):
    page = browse(sample_page(), "#step=4")
    page.evaluate("window.heard = []; new MutationObserver((all) => heard.push(...all.map(() => spoken.textContent)))"
                  ".observe(spoken, { childList: true })")  # fmt: skip
    for key in ("ArrowRight", "k", "End", "End"):
        page.keyboard.press(key)
    first, last = page.evaluate("heard")
    assert first.startswith("step 5 of 60\nCount D\n") and "infrequent" in first and last.startswith("step 60")
    assert page.locator("[aria-live]").count() == 1


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", LAPTOP), ("dark", PHONE), ("light", LAPTOP)])
def test_axe_finds_no_serious_fault(browse, scheme, size):
    page = browse(sample_page("electronics"), "#step=58", viewport=size, color_scheme=scheme)
    assert serious_faults(page) == []
    page.keyboard.press("k")
    page.keyboard.press("ArrowRight")
    assert page.locator("tr.faded, tr.lit, tr.bright").count() > 5 and serious_faults(page) == []
    page.click("#look-up")
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    page.click("#show-solution")
    assert serious_faults(page) == []


def test_more_rows_open(browse):
    trace, source = long_page()
    page = browse(source, f"#step={len(trace)}")
    rows = page.locator("[data-role=source] [data-row]:visible")
    assert rows.count() == 40
    page.press("[data-role=source] [data-top]", "Enter")
    assert rows.count() == len(trace.itemsets) and page.get_attribute("tr:focus", "data-row") == "40"


def look_up(page, query):
    page.fill("#query", query)
    return page.locator("#found .entry").evaluate_all("all => all.map((entry) => entry.innerText.split('\\n'))")


def test_any_itemset_or_rule_of_a_long_trace_can_be_looked_up(browse):
    page = browse(long_page()[1])
    page.keyboard.press("/")
    assert look_up(page, "nothing") == []
    assert look_up(page, "29 27")[0] == ["{27, 29}", "in 2 of 30 baskets"]
    assert look_up(page, "29 -> 27") == [["{29} → {27}", "confidence 2/2 = 100%, lift 10"]]
    assert look_up(page, "27 -> 29") == [] and "was cut" not in page.text_content("#found")
    assert len(look_up(page, "")) == 100
    page.click("#found button")
    assert page.locator("#found .entry").count() == 150


def test_a_found_itemset_leads_to_its_step_and_a_cut_list_says_so(browse, monkeypatch):
    monkeypatch.setattr(lookup, "MOST_ENTRIES", 9)
    page = browse(sample_page())
    page.click("#look-up")
    assert page.text_content("#found").count("This list was cut.") == 1  # 9 itemsets, and 14 rules
    assert look_up(page, "ecb")[0] == ["BCE", "in 2 of 4 baskets"]
    page.click("#found .entry")
    assert page.is_hidden("#index") and shown_step(page) == step_of(sample_trace(), "count", "BCE")


def test_no_advice_in_the_page_names_an_option():
    solution = long_page()[1].partition('<article id="solution">')[2].partition("</article>")[0]
    assert "more rows are not shown." in solution and "rejected rules are not shown." in solution
    assert "Use --" not in solution
