"""What the page's worker calls: a request goes to the session, and the next state of the page comes back."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from lessons.session.links import kept_of
from lessons.session.scene import Notice
from lessons.session.session import Session
from lessons.session.site import Site
from lessons.site.commands import SiteCommands
from lessons.site.layouts import LAYOUTS
from lessons.site.screen import Painter
from lessons.site.unfinished import Unfinished
from tracer.base.errors import OUT_OF_MEMORY, TracerError
from tracer.base.language import phrase
from tracer.base.progress import Cancelled

ProgressReport = Callable[[str, float], bool]  # shows the progress, and says whether the person has cancelled


class Bridge:
    def __init__(self, shelf: Path, home: Path, report: ProgressReport) -> None:
        self.session = Session(home, Site(shelf, self._offer))
        self._home, self._report, self._painter = home, report, Painter(self.session)
        self._unfinished = Unfinished(self.session)
        self._download: tuple[str, bytes] | None = None
        self._kept: str | None = None  # the copy of the baskets that the tab has, so that it is sent only once

    def respond(self, request: str, upload: bytes | None = None) -> tuple[str, bytes | None]:
        """The reply as JSON, and the file to download, if there is one."""
        asked = json.loads(request)
        window = LAYOUTS[asked["layout"]].window
        own = SiteCommands(self.session, self._unfinished, self._painter.tops, window, upload or b"")
        self._restore(asked["stored"])
        problem = self._perform([["speak", asked["language"]], *asked["commands"]], own)
        state = self._painter.page_state(window, problem)
        notices = self.session.take_notices()
        if problem and not state["dialog"]:
            notices.append(Notice(problem, is_warning=True))
        reply = {
            **state,
            "notices": [(notice.text, notice.is_warning) for notice in notices],
            "stored": self._stored(),
            "unfinished": self._unfinished.to_keep(),
            "isUnsaved": self.session.state.has_unsaved,
        }
        if (kept := kept_of(self.session)) not in (None, self._kept):
            reply["kept"] = self._kept = kept
        reply["download"], content = self._download or (None, None)
        self._download = None
        return json.dumps(reply), content

    def _perform(self, commands: list[list[Any]], own: SiteCommands) -> str:
        """Returns why a command failed, or an empty text. The commands after a failed one are left out."""
        try:
            for name, *arguments in commands:
                if name not in ("scroll", "speak"):
                    self._painter.tops.clear()  # each list goes back to its current row
                if hasattr(own, name):
                    getattr(own, name)(*arguments)
                else:
                    self.session.do(name, *arguments)
                self.session.finish_tasks(self._progress)
        except TracerError as error:
            return str(error)
        except MemoryError:
            return phrase(OUT_OF_MEMORY)
        except Cancelled:
            return phrase("Cancelled.")
        return ""

    def _progress(self, doing: str, done: float) -> None:
        if self._report(doing, done):
            raise Cancelled

    def _offer(self, name: str, content: bytes) -> None:
        self._download = name, content

    # The browser keeps the files of the home folder. They come with each request, since another tab may change them.

    def _restore(self, stored: Mapping[str, str]) -> None:
        self._home.mkdir(parents=True, exist_ok=True)
        for name, text in stored.items():
            (self._home / Path(name).name).write_text(text, encoding="utf-8", errors="replace")

    def _stored(self) -> dict[str, str]:
        return {path.name: path.read_text(encoding="utf-8") for path in self._home.iterdir()}
