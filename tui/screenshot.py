"""The current screen as an SVG for a slide. It has no window frame, key bar or message, and fetches nothing."""

import html
import io
import re
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.segment import SegmentLines
from textual.app import App
from textual.screen import Screen
from textual.strip import Strip

from tracer.writers.svg import language_attribute

BARS = "KeyBar, #change"  # their lines are cut out
TOASTS = "ToastRack, ToastRack *"  # what lies under them is shown

# Rich fills the places. Its own template draws a window, and asks the web for a font.
TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 2 {terminal_width:g} {terminal_height:g}">
<style>
.{unique_id}-matrix {{ font-family: DejaVu Sans Mono, Menlo, Consolas, monospace; font-size: {char_height}px; }}
{styles}
</style>
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</svg>
"""
_RUN = re.compile(r'textLength="([\d.]+)"[^>]*>([^<]+)</text>')


def screenshot(app: App[Any]) -> str:
    console = Console(width=app.size.width, file=io.StringIO(), record=True, legacy_windows=False)
    console.print(SegmentLines(map(list, _lines(app.screen)), new_lines=True), crop=False)
    template = TEMPLATE.replace("<svg", f"<svg{language_attribute()}")
    return _RUN.sub(_widened, console.export_svg(code_format=template))


def _lines(screen: Screen[Any]) -> list[Strip]:
    """Each widget is painted over its parent."""
    lines = [Strip.blank(screen.size.width, screen.rich_style)] * screen.size.height
    toasts = set(screen.query(TOASTS))
    for widget in screen.query("*"):
        shown = widget.region.intersection(screen.region)
        if shown and widget.visible and widget not in toasts:
            for y, strip in enumerate(widget.render_lines(shown.translate(-widget.region.offset)), shown.y):
                lines[y] = Strip.join([lines[y].crop(0, shown.x), strip, lines[y].crop(shown.right)])
    cut = {y for bar in screen.query(BARS) for y in bar.region.line_range}
    return [strip.simplify() for y, strip in enumerate(lines) if y not in cut]


def _widened(run: re.Match[str]) -> str:
    """Rich gives each character one cell, which squeezes Chinese."""
    text = html.unescape(run[2])
    return f'textLength="{float(run[1]) * cell_len(text) / len(text):.1f}">{run[2]}</text>'
