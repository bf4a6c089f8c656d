"""The exported page, in Chromium."""

import gettext

import pytest

from tests.browser import chromium
from tests.helpers import AWKWARD, frame, sample_trace, step_of, text_of, write
from tests.tracer.exporting import HOSTILE, LATIN, awkward_trace
from tracer import Trace, apriori
from tracer.base import language


@pytest.fixture
def browse():
    """Opens a page in Chromium, and afterwards checks that it asked for nothing else and had no error."""
    faults = []
    with chromium() as browser:

        def open_page(source, suffix="", **context):
            address = write("replay.html", source).resolve().as_uri()
            page = browser.new_page(**context)
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda message: faults.append(message.text))
            page.goto(address + suffix)
            return page

        yield open_page
    assert not faults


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


def test_a_long_trace_goes_phase_by_phase_and_works_embedded(browse):
    trace = apriori([range(60)] * 2, 2, max_size=2)
    inner = browse(trace.replay()._repr_html_()).frame_locator("iframe")
    assert "contains only" in inner.locator(".notice").text_content()
    inner.locator("#last").click()
    assert inner.locator("#link").text_content() == f"step {len(trace):,} of {len(trace):,}"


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

    monkeypatch.setattr(language, "_catalogue", Marking())
    page = browse(Trace(sample_trace()).export("html"), "#step=x")
    labels = page.locator("footer *, #redirected, #show-solution").evaluate_all(
        "all => all.flatMap((each) => [each.title, each.ariaLabel, each.children.length ? '' : each.textContent])"
    )
    assert {label for label in labels if label and not label.startswith('"<')} == {"«", "»"}
