"""The commands that the site carries out itself, or adds something to. All others go straight to the session."""

from lessons.session.languages import switch_language
from lessons.session.links import follow
from lessons.session.scene import Window
from lessons.session.session import Session
from lessons.site.unfinished import Unfinished
from tracer.document.panes import Figure, Listing, Role


class SiteCommands:
    """For one request, with its window and its uploaded file. Each public method is a command."""

    def __init__(
        self, session: Session, unfinished: Unfinished, tops: dict[str, int], window: Window, upload: bytes
    ) -> None:
        """`tops` has the first row of each list that the person has opened further."""
        self._session, self._unfinished, self._tops = session, unfinished, tops
        self._window, self._upload = window, upload

    def redraw(self) -> None:
        """Changes nothing. The reply draws the page again, in the layout of the request."""

    def speak(self, code: str) -> None:
        switch_language(self._session.state, code)

    def follow(self, link: str, kept: str | None) -> None:
        follow(self._session, link, kept)
        self._session.state.afterwards(self._unfinished.resume_practice)

    def take_back(self, unfinished: str) -> None:
        self._unfinished.take_back(unfinished)

    def switch_board(self) -> None:
        self._session.do("switch_board", self._window.prefers_lists)

    def help(self) -> None:
        """The site lists the keys itself, as buttons."""
        self._session.help({}, {})

    def export(self) -> None:
        from tracer.writers.svg import svg

        panes = self._session.scene(self._window).panes
        figures = (pane.content for pane in panes if isinstance(pane.content, Figure))
        self._session.export(next((svg(figure.diagram) for figure in figures), ""))

    def take_file(self, name: str) -> None:
        from tracer.reading.source import Source

        source = Source(name, self._upload)
        self._session.do("take_file" if self._session.activity.name == "sheet" else "open_source", source)

    def scroll(self, role: Role, top: int) -> None:
        self._tops[role] = top

    def choose_row(self, role: Role, place: int, step: int | None) -> None:
        pane, doing = self._session.scene(self._window).pane(role), self._session.activity.name
        if doing == "course":
            self._session.do("choose", place)
        elif doing == "measures" and role == "work" and pane and isinstance(pane.content, Listing):
            self._session.do("move", place - pane.content.focus)
        elif step:
            self._session.do("go", step)

    def choose_node(self, place: int | None, step: int | None, x: int, y: int) -> None:
        """A click in a figure, at the cell (x, y). It may have missed every node."""
        pane, doing = self._session.scene(self._window).pane("figure"), self._session.activity.name
        diagram = pane.content.diagram if pane and isinstance(pane.content, Figure) else None
        if doing == "plots" and diagram:
            node = None if place is None else diagram.nodes[place]
            self._session.do("choose_at", *((node.x, node.y) if node else (x, y)))
        elif doing == "lattice" and diagram and diagram.focus is not None and place is not None:
            self._session.do("move", place - diagram.focus)
        elif step:
            self._session.do("go", step)
