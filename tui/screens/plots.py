"""The kept rules as a scatter plot or as a graph."""

from textual.message import Message

from lessons.session.keymaps import KEYS
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, ProseBox
from tui.widgets.diagram import DiagramBox


class PlotBox(DiagramBox, can_focus=False):
    """It takes no focus, so that the arrow keys reach the screen."""

    class CellClicked(Message):
        def __init__(self, x: int, y: int) -> None:
            super().__init__()
            self.x, self.y = x, y

    def clicked(self, x: int, y: int) -> None:
        self.post_message(self.CellClicked(*self.cell_at(x, y)))


class PlotsScreen(View):
    BINDINGS = bindings(KEYS["plots"])

    def make_boxes(self) -> dict[Role, Box]:
        description = ProseBox(squeeze=10)
        description.can_focus = False
        return {"figure": PlotBox(), "explanation": description}

    def action_scroll_text(self, pages: int) -> None:
        self.boxes["explanation"].action_page(pages)

    def on_plot_box_cell_clicked(self, message: PlotBox.CellClicked) -> None:
        self.send("choose_at", message.x, message.y)
