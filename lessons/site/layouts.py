"""The kinds of window that the site tells apart. Pictures scale, so a few kinds are enough."""

from typing import NamedTuple

from lessons.session.scene import Window
from tracer.document.columns import Room


class Layout(NamedTuple):
    query: str  # of CSS; the first layout that matches is used
    window: Window


LAYOUTS = {
    "phone": Layout("(max-width: 640px)", Window(False, True, 48, 32, Room(44, 60), Room(44, 60), prefers_lists=True)),
    "low": Layout("(max-height: 480px)", Window(False, False, 64, 24, Room(56, 60), Room(64, 30), prefers_lists=True)),
    "tablet": Layout("(max-width: 1023px)", Window(False, True, 80, 32, Room(76, 22), Room(76, 26))),
    "desk": Layout("all", Window(True, True, 90, 34, Room(116, 15), Room(100, 24))),
}
