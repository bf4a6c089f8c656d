"""All that the page shows and needs to know at one moment, as data for its script."""

from collections.abc import Mapping
from itertools import count
from typing import TypedDict
from weakref import WeakKeyDictionary

from lessons.session.keys import Command
from lessons.session.links import link_of
from lessons.session.scene import Scene, Window
from lessons.session.session import Session
from lessons.session.state import Activity
from lessons.site.dialogs import DIALOGS, dialog
from lessons.site.shortcuts import shortcuts
from lessons.site.views import Drawing, title_of, view
from lessons.site.words import script_words
from tracer.base.language import ENGLISH, in_language, language, phrase
from tracer.base.text import plain
from tracer.document.panes import Pane, Prose
from tracer.writers.web.panes import spoken


class PageState(TypedDict):
    view: str  # HTML
    dialog: str  # HTML; empty if there is none
    front: int  # the serial number of the activity in front
    place: str  # when this changes, the browser's history gets a new entry
    keys: Mapping[str, tuple[Command, bool]]
    tick: float | None
    link: str
    title: str
    spoken: str
    language: str
    words: Mapping[str, str]


class Painter:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._serials: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._next_serial = count()
        self.tops: dict[str, int] = {}  # the first row of each list that the person has opened further, by its role

    def _serial(self, thing: object) -> int:
        """A number that stays with an activity or a field, by which the page's script sees that it is a new one."""
        return self._serials.setdefault(thing, next(self._next_serial))

    @property
    def _full_view(self) -> Activity:
        """The activity that fills the page, under any dialogs."""
        return next(each for each in reversed(self._session.state.activities) if each.name not in DIALOGS)

    def _drawing(self, activity: Activity, window: Window) -> Drawing:
        tops = self.tops if activity is self._session.activity else {}
        return Drawing(activity.name, activity.scene(window), tops, self._serial)

    def _data_name(self) -> str:
        with in_language(ENGLISH):  # another language is not another place
            return self._session.state.own_dataset.title

    def page_state(self, window: Window, problem: str = "") -> PageState:
        front, behind = self._session.activity, self._drawing(self._full_view, window)
        has_dialog = front is not self._full_view
        shown = self._drawing(front, window) if has_dialog else behind
        return {
            "view": view(behind),
            "dialog": dialog(shown, behind.activity, problem) if has_dialog else "",
            "front": self._serial(front),
            "place": f"{behind.activity} {self._data_name()}",
            "keys": shortcuts(front.name),
            "tick": shown.scene.tick,
            "link": link_of(self._session),
            "language": language(),
            "words": script_words(),
            "title": phrase("{title} · Apriori", title=title_of(behind.scene)),
            "spoken": "" if has_dialog and front.name != "why" else _announcement(shown.scene),
        }


def _announcement(scene: Scene) -> str:
    """Of a lesson's page that has a reply, only the reply is new."""
    page, panes = scene.pane("page"), scene.panes
    if page and isinstance(prose := page.content, Prose):
        news = Prose("", prose.blocks[-1:]) if prose.shows_end and scene.entry else prose
        panes = [Pane("explanation", news)]
    position = scene.timeline.counter if scene.timeline and not page else ""
    return "\n".join(filter(None, [position, plain(scene.message), spoken(panes)]))
