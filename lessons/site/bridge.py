"""What the page's worker calls: a request goes to the session, and the next state of the page comes back."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from lessons.session.languages import switch_language
from lessons.session.links import follow, kept_of
from lessons.session.scene import Notice, Scene
from lessons.session.session import Session
from lessons.session.site import Site
from lessons.site.layouts import LAYOUTS
from lessons.site.screen import Painter
from lessons.site.unfinished import Unfinished
from tracer.base.errors import OUT_OF_MEMORY, TracerError
from tracer.base.language import phrase
from tracer.base.progress import Cancelled
from tracer.document.panes import Figure, Listing, Role

Report = Callable[[str, float], bool]  # shows the progress, and says whether the person has cancelled
OWN_COMMANDS = (
    "choose_node",
    "choose_row",
    "export",
    "follow",
    "help",
    "redraw",
    "scroll",
    "speak",
    "switch_board",
    "take_back",
    "take_file",
)


class Bridge:
    def __init__(self, shelf: Path, home: Path, report: Report) -> None:
        self.session = Session(home, Site(shelf, self._offer))
        self._home, self._report, self._painter = home, report, Painter(self.session)
        self._window = LAYOUTS["desk"].window
        self._unfinished = Unfinished(self.session)
        self._upload = b""
        self._download: tuple[str, bytes] | None = None
        self._kept: str | None = None  # as the page has it

    def respond(self, request: str, upload: bytes | None = None) -> tuple[str, bytes | None]:
        """The reply as JSON, and the file to download, if there is one."""
        asked = json.loads(request)
        self._window, self._upload, self._download = LAYOUTS[asked["layout"]].window, upload or b"", None
        self._restore(asked["stored"])
        problem = self._perform([["speak", asked["language"]], *asked["commands"]])
        state = self._painter.page_state(self._window, problem)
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
        self._upload, self._download = b"", None
        return json.dumps(reply), content

    def _perform(self, commands: list[list[object]]) -> str:
        """Says why a command failed. Those after it are left out."""
        try:
            for name, *arguments in commands:
                if name not in ("scroll", "speak"):
                    self._painter.tops.clear()
                if name in OWN_COMMANDS:
                    getattr(self, str(name))(*arguments)
                else:
                    self.session.do(str(name), *arguments)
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

    # The commands that the site carries out, or adds something to.

    def _scene(self) -> Scene:
        return self.session.scene(self._window)

    def redraw(self) -> None:
        """The layout has changed, and nothing else."""

    def speak(self, code: str) -> None:
        switch_language(self.session.state, code)

    def follow(self, link: str, kept: str | None) -> None:
        follow(self.session, link, kept)
        self.session.finish_tasks(self._progress)
        self._unfinished.resume_practice()

    def take_back(self, unfinished: str) -> None:
        self._unfinished.take_back(unfinished)

    def switch_board(self) -> None:
        self.session.do("switch_board", self._window.prefers_lists)

    def help(self) -> None:
        """The site lists the keys itself, as buttons."""
        self.session.help({}, {})

    def export(self) -> None:
        from tracer.writers.svg import svg

        figures = (pane.content for pane in self._scene().panes if isinstance(pane.content, Figure))
        self.session.export(next((svg(figure.diagram) for figure in figures), ""))

    def take_file(self, name: str) -> None:
        from tracer.reading.source import Source

        source = Source(name, self._upload)
        self.session.do("take_file" if self.session.activity.name == "sheet" else "open_source", source)

    def scroll(self, role: Role, top: int) -> None:
        self._painter.tops[role] = top

    def choose_row(self, role: Role, place: int, step: int | None) -> None:
        pane, doing = self._scene().pane(role), self.session.activity.name
        if doing == "course":
            self.session.do("choose", place)
        elif doing == "measures" and role == "work" and pane and isinstance(pane.content, Listing):
            self.session.do("move", place - pane.content.focus)
        elif step:
            self.session.do("go", step)

    def choose_node(self, place: int | None, step: int | None, x: int, y: int) -> None:
        """A click in a figure, at the cell (x, y). It may have missed every node."""
        pane, doing = self._scene().pane("figure"), self.session.activity.name
        diagram = pane.content.diagram if pane and isinstance(pane.content, Figure) else None
        if doing == "plots" and diagram:
            node = None if place is None else diagram.nodes[place]
            self.session.do("choose_at", *((node.x, node.y) if node else (x, y)))
        elif doing == "lattice" and diagram and diagram.focus is not None and place is not None:
            self.session.do("move", place - diagram.focus)
        elif step:
            self.session.do("go", step)
