"""The site in Chromium, served on this machine: how soon it shows, and how long a command takes."""

import shutil
import statistics
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import Page, sync_playwright

from benchmarks.tools import COMMAND, Places, Rows, duration, timed

WINDOWS = {"laptop": {"width": 1280, "height": 720}, "phone": {"width": 360, "height": 640}}
FILES = {"groceries.csv": "0.2%", "retail.dat": "89", "chess.dat": "2200"}  # with the minimum support of each
VIEWS = {"w": "why", "l": "lattice", "m": "measures", "v": "plots", "f": "what if", "u": "course"}
STEPS = 40

# From the key to a page that is laid out, in seconds.
PRESS = """async (key) => {
    const start = performance.now();
    const idle = new Promise((done) => new MutationObserver(() => "busy" in document.body.dataset || done())
        .observe(document.body, { attributes: true }));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await idle;
    document.body.offsetHeight;
    return (performance.now() - start) / 1000;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _served(places: Places) -> Iterator[str]:
    folder = places.scratch / "site"
    subprocess.run([*COMMAND, "site", "-o", str(folder)], check=True, capture_output=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


def _settle(page: Page, selector: str = ".screen") -> None:
    page.wait_for_selector(f"body:not([data-busy]) {selector}", state="attached")


def _open(page: Page, places: Places, name: str) -> float:
    """The seconds from choosing the file to its preview, and then from the minimum support to its trace."""
    seconds = timed(lambda: (page.set_input_files("#file", places.find(name)), _settle(page, "#dialog .pane")))
    page.click("#dialog [type=submit]")
    _settle(page, "#dialog:not([open])")
    page.evaluate(PRESS, "t")
    page.fill("#field-min_support", FILES[name])
    return seconds + timed(lambda: (page.keyboard.press("Enter"), _settle(page, "#dialog:not([open])")))


def _presses(page: Page) -> list[str]:
    steps = []
    for jump in ("2", "r"):
        page.evaluate(PRESS, jump)
        steps += [page.evaluate(PRESS, "ArrowRight") for _ in range(STEPS // 2)]
    views = {}
    for key, name in VIEWS.items():
        views[name] = page.evaluate(PRESS, key)
        page.evaluate(PRESS, "Escape")
    slowest = max(views, key=views.__getitem__)
    return [duration(statistics.median(steps)), duration(max(steps)), f"{slowest}, {duration(views[slowest])}"]


def in_chromium(places: Places) -> Rows:
    rows = [["Window", "Data", "To the replay", "A step, median", "Slowest", "Slowest view"]]
    with _served(places) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for window, viewport in WINDOWS.items():
            page = browser.new_context(viewport=viewport).new_page()
            page.set_default_timeout(120_000)
            shown = timed(lambda page=page: (page.goto(url, wait_until="commit"), _settle(page)))
            ready = shown + timed(lambda page=page: page.wait_for_selector("body[data-ready]"))
            rows.append([window, "A–E", f"{duration(shown)}; Python {duration(ready)}", *_presses(page)])
            for name in FILES if window == "laptop" else ["groceries.csv"]:
                rows.append([window, f"{name} at {FILES[name]}", duration(_open(page, places, name)), *_presses(page)])
            page.context.close()
    return rows
