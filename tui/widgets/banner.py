"""A few characters drawn three lines high, for the back row."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len
from textual.strip import Strip

from tracer.base.full_width import narrow
from tracer.base.text import Line, Span, Style, line, plain
from tracer.document.line_breaks import is_chinese, unbreakable_runs
from tracer.document.typeset import clip, width_of
from tui.widgets.painted import Painted

# Each entry is a character, its width in pixels, and its five rows of pixels. A row is one digit of base 32, whose
# bits are the pixels. So T372222 is a T that is 3 wide, with the row 111 (7) above four rows of 010 (2).
_FONT = """A325755 B365656 C334443 D365556 E374647 F374644 G478b97 H355755 I372227 J311152 K49aca9 L344447 M5hrlhh
N49db99 O469996 P365644 Q4699b7 R365655 S334216 T372222 U355557 V355552 W5hhlrh X355255 Y355222 Z371247
0375557 1326227 2371747 3371317 4355711 5374717 6374757 7371111 8375757 9375717 .100001 ,200012 /311244 +302720
=307070 <312421 >342124 %5pq4bj ≥342767 →542v24 ✓5012k8 ✗5ha4ah ↓544le4 ✂5pq4qp #5avava ?361202"""
GLYPHS = {glyph[0]: (int(glyph[1]), [int(row, 32) for row in glyph[2:]]) for glyph in _FONT.split()}
GLYPHS[" "] = 1, [0] * 5
HEIGHT = 3


def enlarged(text: Line) -> list[Line] | None:
    """None if the font lacks a character, unless there is Chinese, which no font of five pixels can draw."""
    letters = plain(text)
    if not (all(letter in GLYPHS for letter in letters) or any(map(is_chinese, letters))):
        return None
    parts = []
    for span in text:
        for is_in_font, run in groupby(narrow(span.text), GLYPHS.__contains__):
            part = "".join(run)
            parts.append(_large(part, span.style) if is_in_font else _on_plate(part))
    return [line(*(part[y] for part in parts)) for y in range(HEIGHT)]


def _large(letters: str, style: Style) -> list[Line]:
    def cells(letter: str, y: int) -> str:
        width, rows = GLYPHS[letter]
        # A cell holds two pixels, one above the other. So an empty sixth row fills the last line.
        upper, lower = [*rows, 0][2 * y : 2 * y + 2]
        return "".join(" ▄▀█"[(upper >> x & 1) * 2 + (lower >> x & 1)] for x in reversed(range(width))) + " "

    return [line(Span("".join(cells(letter, y) for letter in letters), style)) for y in range(HEIGHT)]


def _on_plate(letters: str) -> list[Line]:
    """Spaced out, on a block of colour that is as high as the large letters."""
    middle = f"  {' '.join(unbreakable_runs(letters))}  "
    width = cell_len(middle)
    return [
        line(span, " ") for span in (Span("█" * width, "accent"), Span(middle, "match"), Span("▀" * width, "accent"))
    ]


class Banner(Painted):
    headlines: Sequence[Line] = ()

    def show(self, headlines: Sequence[Line]) -> None:
        """Draws the first headline that fits in large letters. If none does, it draws the first in small ones."""
        self.headlines = headlines
        self.redraw()

    def draw(self) -> list[Strip]:
        width = self.size.width
        large = (lines for text in self.headlines if (lines := enlarged(text)) and width_of(lines[0]) <= width)
        lines = next(large, [(), *(clip(text, width) for text in self.headlines[:1])])
        return [self.paint(line(" " * ((width - width_of(text)) // 2), text), width) for text in lines]
