"""A box that draws a diagram, and keeps its focus in view."""

from textual.strip import Strip

from tracer.document.cells import in_cells
from tracer.document.diagram import Diagram
from tracer.document.panes import Figure
from tui.widgets.boxes import Box
from tui.widgets.painted import StepChosen


class DiagramBox(Box):
    figure = Figure("", Diagram("", ()))

    def show(self, figure: Figure) -> None:
        self.figure, self._scrolled_to = figure, None
        self.retitle(figure.title, figure.note)
        self.redraw()

    def total(self) -> int:
        return self.figure.diagram.size[1]

    def natural_top(self) -> int:
        diagram = self.figure.diagram
        return 0 if diagram.focus is None else diagram.nodes[diagram.focus].y - self.room * 2 // 3

    @property
    def left(self) -> int:
        """The first column in view."""
        diagram, width = self.figure.diagram, self.text_width
        centre = 0 if diagram.focus is None else int(diagram.nodes[diagram.focus].centre[0])
        return max(0, min(centre - width // 2, diagram.size[0] - width))

    def draw(self) -> list[Strip]:
        columns, rows = range(self.left, self.left + self.text_width), range(self.top, self.top + self.room)
        margin = self.paint((), self.GUTTER)
        strips = []
        for y, pieces in enumerate(in_cells(self.figure.diagram, columns, rows)):
            text = Strip.join([margin, *(self.spans(text, tone) for tone, text in pieces)])
            strips.append(Strip.join([text.crop(0, self.size.width - 1), self.thumb(y)]))
        return strips

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        """The diagram's own cell at a place in the box."""
        return self.left + x - self.GUTTER, self.top + y

    def clicked(self, x: int, y: int) -> None:
        node = self.figure.diagram.node_at(*self.cell_at(x, y))
        if node and node.step:
            self.post_message(StepChosen(node.step))
