"""A lesson: the tutor's screen, with keys that open the page's run in other views."""

from lessons.session.keymaps import KEYS
from tui.screens.keys import bindings
from tui.screens.tutor import TutorScreen


class LessonScreen(TutorScreen):
    BINDINGS = bindings(KEYS["lesson"])
