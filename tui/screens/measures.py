"""What a rule is worth."""

from lessons.session.keymaps import KEYS
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, Picker, ProseBox


class MeasuresScreen(View):
    BINDINGS = bindings(KEYS["measures"])

    def make_boxes(self) -> dict[Role, Box]:
        return {"work": Picker(), "explanation": ProseBox(squeeze=10)}

    def action_scroll_text(self, pages: int) -> None:
        self.boxes["explanation"].action_page(pages)
