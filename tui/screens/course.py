"""The list of lessons."""

from lessons.session.keymaps import KEYS
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, Picker, ProseBox


class CourseScreen(View):
    BINDINGS = bindings(KEYS["course"])

    def make_boxes(self) -> dict[Role, Box]:
        return {"work": Picker(), "explanation": ProseBox()}
