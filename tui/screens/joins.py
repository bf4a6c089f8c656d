"""Brute force and the two joins side by side."""

from lessons.session.keymaps import KEYS
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, ProseBox


class JoinsScreen(View):
    BINDINGS = bindings(KEYS["joins"])

    def make_boxes(self) -> dict[Role, Box]:
        return {"explanation": ProseBox()}
