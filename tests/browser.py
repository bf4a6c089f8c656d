"""What the tests in a browser share: Chromium, the sizes of screens, and the checks that every screen must pass."""

import shutil
from contextlib import contextmanager

from tests.tracer.exporting import need

PHONE, SHORT_PHONE, PHONE_ON_ITS_SIDE, LAPTOP = (
    {"width": width, "height": height} for width, height in [(360, 640), (375, 553), (667, 331), (1280, 720)]
)

# These two are functions in JavaScript, so that a test can call them for many steps within one `page.evaluate`.

# Whatever runs off the side of the screen, or must be scrolled sideways. A diagram or the chapters may be scrolled.
OVERFLOW = """() => {
    const boxes = document.querySelectorAll("html, dialog, #found, .screen, .screen > *, .pane, .pane > *, .wide");
    const mayScroll = (box) => box.matches(".chapters, .unseen, [data-kind=figure] > .content");
    const runsOver = (box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth;
    return [...boxes].filter((box) => box.clientWidth && !mayScroll(box) && runsOver(box))
        .map((box) => `runs over: ${box.tagName} ${box.className} ${box.innerText.slice(0, 60)}`);
}"""

# What must be in view and is not: the controls, each pane's current row, and the start of the explanation.
OUT_OF_VIEW = """() => {
    const within = (inner, outer, height = Infinity) => {
        const [box, room] = [inner, outer].map((each) => each.getBoundingClientRect());
        const bottom = Math.min(box.bottom, box.top + height);
        return box.height > 0 && box.top >= room.top - 1 && bottom <= Math.min(room.bottom, innerHeight) + 1;
    };
    const faults = [];
    const [screen, stage] = [".screen", ".stage"].map((name) => document.querySelector(name));
    if (!within(document.querySelector(".controls") ?? stage, screen)) faults.push("the controls");
    for (const pane of stage.querySelectorAll(".pane")) {
        const [role, content] = [pane.dataset.role, pane.querySelector(".content")];
        if (!pane.offsetHeight && pane.dataset.priority < 3) continue; // it is behind a tab
        if (!within(pane, stage)) faults.push(`the pane ${role}`);
        const focus = [...pane.querySelectorAll("[data-focus]")].find((each) => each.getClientRects().length);
        // Of a pane that the step can do without, a first line is enough. Of any row, six lines are.
        if (focus && !within(focus, content, pane.dataset.priority < 3 ? 20 : 120)) {
            faults.push(`the current row of ${role}`);
        }
        const hidden = content.scrollHeight - content.clientHeight - content.scrollTop;
        if (role !== "explanation" || hidden < 5) continue;
        if (content.clientHeight < 50) faults.push("the explanation");
        if (!pane.matches(".has-more") || content.tabIndex) faults.push("the way to the end of the explanation");
    }
    return faults.map((fault) => `out of view: ${fault}`);
}"""


@contextmanager
def chromium():
    need("chromium", module="playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


def layout_faults(page):
    """What is wrong with the layout of the present screen."""
    return page.evaluate(OVERFLOW) + page.evaluate(OUT_OF_VIEW)


def serious_faults(page):
    """What axe-core finds to be serious or critical on the present screen."""
    need(module="axe_playwright_python")
    from axe_playwright_python.sync_playwright import Axe

    return [
        f"{fault['id']}: {node['html'][:120]} {node['failureSummary']}"
        for fault in Axe().run(page).response["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
