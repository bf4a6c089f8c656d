"""Text for Textual's own labels, lists and notices. Textual would break it at spaces alone, which Chinese lacks."""

from itertools import accumulate
from typing import Any

from textual.app import App
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from tracer.base.text import Text, line, plain
from tracer.document.typeset import wrap

NOTICE_WIDTH, AROUND_NOTICE = 60, 3  # Textual's toast, and its border and padding


class WrappedText(Visual):
    def __init__(self, text: Text) -> None:
        self._whole = Content.assemble(*((s.inline, "bold" if s.style == "strong" else "") for s in line(text)))

    def _at(self, width: int, rules: RulesMap) -> Content:
        return self._whole if rules.get("text_wrap") == "nowrap" else _in_lines(self._whole, width)

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return self._at(width, options.rules).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self._whole.get_optimal_width(rules, container_width)

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._at(width, rules).get_height(rules, width)


def _in_lines(content: Content, width: int) -> Content:
    lines: list[Content] = []
    for paragraph in content.split(allow_blank=True):
        ends = list(accumulate(len(plain(each)) for each in wrap(line(paragraph.plain), width)))
        lines += [each.rstrip() for each in paragraph.divide(ends[:-1])]
    return Content("\n").join(lines)


def show_notice(app: App[Any], text: str, is_warning: bool, seconds: float | None = None) -> None:
    """It takes the place of any earlier one. A toast takes only a string, so its lines are broken here."""
    width = min(NOTICE_WIDTH, (app.size.width - 2) // 2) - AROUND_NOTICE  # at most half of what a scroll bar leaves
    message = _in_lines(Content(text), width).plain
    app.clear_notifications()
    app.notify(message, severity="warning" if is_warning else "information", timeout=seconds, markup=False)
