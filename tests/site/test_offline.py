"""The copy that a browser keeps of a site."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import write
from tests.site.hosting import build_site, serving, workbook

WHOLE_COPIES = """async () => {
    const page = new URL("index.html", location.href);
    const pages = await Promise.all((await caches.keys()).map((cacheName) => caches.match(page, {cacheName})));
    return pages.filter(Boolean).length;
}"""

# Asks the browser to look for a new build now, and says what became of it.
UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
    return registration.waiting ? "waiting" : "none";
}"""


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture
def host(site_folder):
    """It tells browsers to keep every file for a day, and has the site at /one/."""
    shutil.copytree(site_folder, "host/one")
    with serving(Path("host").resolve()) as host:
        host.caching = "max-age=86400"
        yield host


def visit(context, url):
    """A tab in which Python is ready, and the site is copied."""
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("body[data-ready]")
    page.evaluate("""() => navigator.serviceWorker.controller?.scriptURL === new URL("offline.js", location).href
        || new Promise((claimed) => { navigator.serviceWorker.oncontrollerchange = claimed; })""")
    return page


def go_offline(host, page):
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def build_of(page):
    return page.evaluate("document.documentElement.dataset.build")


def open_workbook(page):
    page.set_input_files("#file", write("shop.xlsx", workbook()))
    page.get_by_text("quince").first.wait_for()


def test_after_one_visit_everything_works_offline_and_no_other_host_is_asked(context, host):
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    first = visit(context, f"{host.url}one/")
    go_offline(host, first)
    open_workbook(first)
    open_workbook(visit(context, f"{host.url}one/index.html?from=mail#step=3"))
    assert any("numpy" in url for url in asked)
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.url)] == []
    assert [path for path in host.asked if not path.startswith("/one/")] == []


def test_a_rebuilt_site_replaces_the_old_one_whole(context, host):
    old = visit(context, f"{host.url}one/")
    build_site(Path("host/one"), write("canteen.txt", "tea,bun\ntea,soup\ntea,bun\n"))

    shelf = next(Path("host/one").glob("shelf-*"))
    whole = shelf.read_bytes()
    shelf.write_bytes(whole[:-1])  # as if the upload were not finished
    assert old.evaluate(UPDATE) == "none" and old.evaluate(WHOLE_COPIES) == 1

    shelf.write_bytes(whole)
    host.asked = []
    new = visit(context, f"{host.url}one/#data=shelf/canteen")
    new.get_by_text("soup").first.wait_for()
    assert new.evaluate(UPDATE) == "waiting"
    old_build, new_build = build_of(old), build_of(new)
    assert old_build != new_build
    assert [path for path in host.asked if old_build in path or "numpy" in path] == []

    go_offline(host, new)
    open_workbook(old)
    assert old.evaluate("async (name) => (await fetch(name)).ok", f"worker-{old_build}.js")
    new.reload()
    assert build_of(new) == new_build

    old.close()
    new.goto("about:blank")
    last = visit(context, f"{host.url}one/")
    assert (build_of(last), last.evaluate(WHOLE_COPIES)) == (new_build, 1)


def test_a_site_leaves_another_on_its_host_alone(context, host):
    build_site(Path("host/one/two"), write("canteen.txt", "tea,bun\ntea,soup\ntea,bun\n"))
    pages = [visit(context, f"{host.url}{path}") for path in ("one/", "one/two/")]
    builds = list(map(build_of, pages))
    go_offline(host, pages[0])
    for page in pages:
        page.reload()
        page.wait_for_selector("body[data-ready]")
    assert list(map(build_of, pages)) == builds and builds[0] != builds[1]
