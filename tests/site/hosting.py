"""Building a site, and serving it as a plain web host would."""

import io
import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
from platformdirs import user_cache_path

from lessons.session.shelf import stock
from lessons.site.building import site_files
from lessons.site.publishing import publish
from tests.tracer.exporting import need
from tracer.base.progress import unwatched

CACHE = user_cache_path("apriori-tracer", appauthor=False)


def build_site(folder, *teacher_files):
    need("node", "npm")
    publish(site_files(stock(teacher_files), CACHE, unwatched), folder)


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for basket in (["fig", "quince"], ["oat", "fig", "quince"], ["oat", "rye"], ["quince"]):
        book.active.append(basket)
    book.save(file)
    return file.getvalue()


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Only the oldest types are known, as on many hosts."""
        known = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain"}
        return known.get(os.path.splitext(path)[1], "application/octet-stream")

    def do_GET(self):
        self.server.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # its dates are too coarse for files that a test changes
        if self.server.is_down or any(word in self.path for word in self.server.withheld):
            self.close_connection = True
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", self.server.caching)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """A host on loopback. It lists the paths that were `asked`; a test can set `is_down`, `withheld` and `caching`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as host:
        host.url, host.asked = f"http://127.0.0.1:{host.server_port}/", []
        host.is_down, host.withheld, host.caching = False, [], "no-store"
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
