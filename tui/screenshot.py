"""The current screen as an SVG that fetches nothing."""

import html
import re
from typing import Any

from rich.cells import cell_len
from textual.app import App

_WEB = re.compile(r"<!--.*?-->|@font-face\s*{[^}]*}", re.DOTALL)
_RUN = re.compile(r'textLength="([\d.]+)"([^>]*>)([^<]+)</text>')


def screenshot(app: App[Any]) -> str:
    head, tag, body = app.export_screenshot(simplify=True).partition("</style>")
    head = _WEB.sub("", head).replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    return head + tag + _RUN.sub(_widened, body)


def _widened(run: re.Match[str]) -> str:
    """Rich gives each character one cell, which squeezes Chinese."""
    text = html.unescape(run[3])
    return f'textLength="{float(run[1]) * cell_len(text) / len(text):.1f}"{run[2]}{run[3]}</text>'
