"""Inside a count."""

from lessons.session.keymaps import KEYS
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, ListBox, ProseBox


class TallyScreen(View):
    BINDINGS = bindings(KEYS["tally"])

    def make_boxes(self) -> dict[Role, Box]:
        return {"work": ListBox(), "explanation": ProseBox()}
