"""The worker and its Python in Chromium, with no page and no service worker."""

import io
import json
from contextlib import contextmanager
from string import ascii_uppercase
from zipfile import ZipFile

from tests.site.hosting import serving, workbook

START = """(name) => new Promise((started) => {
    window.worker = new Worker(name, {type: "module"});
    const messages = [];
    worker.onmessage = ({data}) => messages.push(data) && !("loading" in data) && started(messages);
})"""

ASK = """([request, upload, isCancelled]) => new Promise((answered) => {
    const [alive, reports] = [URL.createObjectURL(new Blob()), []];
    worker.onmessage = ({data}) => {
        if (!("doing" in data)) return answered({...data, reports, download: data.download && [...data.download]});
        reports.push(data);
        if (isCancelled) URL.revokeObjectURL(alive);
    };
    const bytes = upload ? Uint8Array.from(upload, (letter) => letter.charCodeAt()).buffer : undefined;
    worker.postMessage({request, upload: bytes, alive});
})"""


class Visitor:
    """Stands in for the page."""

    def __init__(self, page, host, worker):
        self.page, self.host = page, host
        page.goto(f"{host.url}licences.txt")
        self.messages = page.evaluate(START, worker)

    def ask(self, *commands, upload=None, cancel=False):
        request = json.dumps({"commands": commands, "layout": "desk", "language": "en", "stored": {}})
        answer = self.page.evaluate(ASK, [request, upload.decode("latin-1") if upload else None, cancel])
        assert "failed" not in answer, answer["failed"]
        return {**json.loads(answer["reply"]), "reports": answer["reports"], "content": answer["download"]}

    def has_fetched(self, name):
        return any(name in path for path in self.host.asked)


@contextmanager
def visiting(browser, folder, withheld=(), gigabytes=8):
    worker = next(folder.glob("worker-*.js"))
    script = f"Object.defineProperty(navigator, 'deviceMemory', {{value: {gigabytes}}});\n{worker.read_text('utf-8')}"
    with serving(folder) as host, browser.new_context() as context:
        host.withheld = list(withheld)
        context.route(f"**/{worker.name}", lambda route: route.fulfill(body=script, content_type="text/javascript"))
        yield Visitor(context.new_page(), host, worker.name)


def said(reply):
    return json.dumps([reply["view"], reply["dialog"], reply["notices"]], ensure_ascii=False)


def test_a_library_is_fetched_when_it_is_needed_and_again_after_a_failure(browser, site_folder):
    with visiting(browser, site_folder, withheld=["calamine"]) as visitor:
        shares = [message["loading"] for message in visitor.messages[:-1]]
        assert shares == sorted(shares) and shares[0] < shares[-1] == 1 and visitor.messages[-1] == {"ready": True}
        assert visitor.ask(["follow", "data=weather&step=9", None])["link"] == "data=weather&step=9"
        assert not visitor.has_fetched("chardet") and not visitor.has_fetched("calamine")

        assert "Check your connection" in said(visitor.ask(["take_file", "shop.xlsx"], upload=workbook()))
        visitor.host.withheld = []
        assert "quince" in said(visitor.ask(["take_file", "shop.xlsx"], upload=workbook()))

        text = "кефир,молоко\nмолоко,хлеб,масло\nхлеб,кефир,сметана\n" * 3
        assert "сметана" in said(visitor.ask(["take_file", "shop.txt"], upload=text.encode("cp1251")))
        assert visitor.has_fetched("chardet")

        word_file = io.BytesIO()
        with ZipFile(word_file, "w") as archive:
            archive.writestr("word/document.xml", "<document/>")
        visitor.ask(["go_home"], ["open_homework"], ["choose", 1])
        reply = visitor.ask(["take_file", "sheet.docx"], upload=word_file.getvalue())
        assert "paste it instead" in said(reply)


def test_a_missing_part_is_reported(browser, site_folder):
    with visiting(browser, site_folder, withheld=["numpy"]) as visitor:
        assert "failed" in visitor.messages[-1]


def one_long_basket(items):
    """A link to a run in which every set of the items is frequent."""
    return f"baskets={','.join(ascii_uppercase[:items])}&min_support=1&rules=none"


def test_the_session_goes_on_after_a_cancelled_run_and_after_one_that_is_too_large(browser, site_folder):
    with visiting(browser, site_folder, gigabytes=1) as visitor:
        visitor.ask(["follow", "data=weather&step=9", None])

        reply = visitor.ask(["follow", one_long_basket(23), None], cancel=True)
        assert "Cancelled" in said(reply) and reply["reports"][0]["doing"].startswith("Level")
        assert visitor.ask(["go", 10])["link"] == "data=weather&step=10"

        assert "not enough memory" in said(visitor.ask(["follow", one_long_basket(23), None]))
        assert visitor.ask(["go", 11])["link"] == "data=weather&step=11"
        assert "baskets=" in visitor.ask(["follow", one_long_basket(20), None])["link"]  # the memory is free again
