"""The base of the widgets that draw lines of spans. Users' text never passes through markup here."""

from typing import get_args

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tracer.document import Line, Style, Tone


class StepChosen(Message):
    def __init__(self, step: int) -> None:
        super().__init__()
        self.step = step


class Painted(Widget):
    ALLOW_SELECT = False
    COMPONENT_CLASSES = {f"span--{name}" for name in get_args(Style)} | {f"row--{name}" for name in get_args(Tone)}

    def __init__(self, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._styles_of: dict[tuple[Tone, Style], RichStyle] = {}
        self._strips: list[Strip] | None = None

    def draw(self) -> list[Strip]:
        raise NotImplementedError

    def redraw(self) -> None:
        self._strips = None
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles_of.clear()
        self._strips = None

    def render_line(self, y: int) -> Strip:
        if self._strips is None:
            self._strips = self.draw()
        return self._strips[y] if y < len(self._strips) else self.paint((), self.size.width)

    def paint(self, text: Line, width: int, tone: Tone = "plain") -> Strip:
        segments = [Segment(span.inline, self._style(tone, span.style)) for span in text]
        return Strip(segments).adjust_cell_length(max(width, 0), self._style(tone, "plain"))

    def _style(self, tone: Tone, style: Style) -> RichStyle:
        if (tone, style) not in self._styles_of:
            row, span = self.get_component_rich_style(f"row--{tone}"), self.get_component_rich_style(f"span--{style}")
            background = RichStyle(bgcolor=None if tone == "plain" else row.bgcolor)
            self._styles_of[tone, style] = row if style == "plain" else span + background
        return self._styles_of[tone, style]
