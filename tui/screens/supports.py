"""A chart of other supports, with the keys that change the run."""

from lessons.session.keymaps import KEYS
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, ListBox, ProseBox


class SupportsScreen(View):
    BINDINGS = bindings(KEYS["supports"])

    def make_boxes(self) -> dict[Role, Box]:
        return {"work": ListBox(), "explanation": ProseBox()}
