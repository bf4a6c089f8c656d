"""The base of the widgets that draw lines of spans. Users' text never passes through markup here."""

from typing import get_args

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.color import Color
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tracer.base.text import Line, Style
from tracer.document.diagram import Tone

# Screens hold these styles for all their widgets, since Textual would work them out anew for each one.
PALETTE = {f"span--{name}" for name in get_args(Style)} | {f"row--{name}" for name in get_args(Tone)}


class StepChosen(Message):
    def __init__(self, step: int) -> None:
        super().__init__()
        self.step = step


class CursorMoved(Message):
    def __init__(self, rows: int) -> None:
        super().__init__()
        self.rows = rows


class Painted(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._styles_of: dict[tuple[Tone, Style], RichStyle] = {}
        self._strips: list[Strip] | None = None
        self._drawn_for = Size()

    def draw(self) -> list[Strip]:
        raise NotImplementedError

    def redraw(self) -> None:
        self._strips = None
        self.refresh()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles_of.clear()
        self._strips = None

    def render_line(self, y: int) -> Strip:
        if self._strips is None or self._drawn_for != self.size:
            self._strips, self._drawn_for = self.draw(), self.size
        return self._strips[y] if y < len(self._strips) else self.paint((), self.size.width)

    def paint(self, text: Line, width: int, tone: Tone = "plain") -> Strip:
        return self.spans(text, tone).adjust_cell_length(max(width, 0), self._style(tone, "plain"))

    def spans(self, text: Line, tone: Tone) -> Strip:
        return Strip([Segment(span.inline, self._style(tone, span.style)) for span in text])

    def _style(self, tone: Tone, style: Style) -> RichStyle:
        if (tone, style) not in self._styles_of:
            self._styles_of[tone, style] = self._blended(tone, style)
        return self._styles_of[tone, style]

    def _blended(self, tone: Tone, style: Style) -> RichStyle:
        """The span's style over its row's, and that over the widget's. Their colours may be partly transparent."""
        looks, background = self.rich_style, self.background_colors[1]
        colour = Color.from_rich_color(looks.color)
        for name in f"row--{tone}", f"span--{style}":
            rules = self.screen.get_component_styles(name).base
            colour = rules.color if rules.has_rule("color") else colour
            background, looks = background + rules.background, looks + rules.text_style
        return looks + RichStyle.from_color((background + colour).rich_color, background.rich_color)
