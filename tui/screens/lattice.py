"""The lattice, filling in as the replay runs."""

from textual.message import Message

from lessons.session.keymaps import KEYS
from lessons.session.scene import Scene, Window
from tracer.document.columns import Room
from tracer.document.panes import Role
from tui.screens.keys import bindings
from tui.screens.view import View
from tui.widgets.boxes import Box, ProseBox
from tui.widgets.diagram import DiagramBox
from tui.widgets.painted import CursorMoved


class LatticeBox(DiagramBox):
    """Its cursor is the diagram's focus. The nodes that lead to a step are the itemsets."""

    class Resized(Message):
        pass

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def action_move(self, rows: int) -> None:
        self.post_message(CursorMoved(rows))

    def clicked(self, x: int, y: int) -> None:
        diagram = self.figure.diagram
        node = diagram.node_at(*self.cell_at(x, y))
        if node and node.step and diagram.focus is not None:
            self.action_move(diagram.nodes.index(node) - diagram.focus)


class LatticeScreen(View):
    BINDINGS = bindings(KEYS["lattice"])

    def make_boxes(self) -> dict[Role, Box]:
        return {"figure": LatticeBox(), "explanation": ProseBox()}

    def scene(self) -> Scene:
        """The lattice is laid out for the room that its box has."""
        box = self.boxes["figure"]
        return self.activity.scene(Window(lattice=Room(box.text_width, box.room) if box.size else None))

    def on_lattice_box_resized(self) -> None:
        self.redraw()
