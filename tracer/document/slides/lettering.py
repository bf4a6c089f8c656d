"""Text in a font such as Arial or Helvetica. No font is at hand, so each width is an estimate that errs upwards."""

from functools import cache
from itertools import groupby, pairwise

from rich.cells import cell_len

from tracer.base.text import Line, Span, plain
from tracer.document.line_breaks import GLUE, break_places, is_chinese
from tracer.document.slides.deck import SlideText
from tracer.document.typeset import cut_at

# In font sizes. They hold for bold letters too.
LETTER_WIDTHS = {
    **dict.fromkeys(map(chr, range(32, 127)), 0.6),
    **dict.fromkeys("0123456789aceksvxyz", 0.56),
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ&w", 0.76),
    **dict.fromkeys(" ,./Iijl'|" + GLUE, 0.29),
    **dict.fromkeys("!()-:;[]{}frt", 0.37),
    **dict.fromkeys("%@MWm", 0.96),
}
SCRIPT_GAP = 0.3  # some programs put this space between Chinese and other text


@cache
def _letter_width(letter: str) -> float:
    if letter in LETTER_WIDTHS:
        return LETTER_WIDTHS[letter]
    if not cell_len(letter):
        return 0.3  # an accent or a vowel sign, which may widen its letter
    if cell_len(letter) == 2:
        return 1.02 if is_chinese(letter) else 1.35
    return 0.8 if letter.isalpha() else 1.05


@cache
def _width_after(before: str, letter: str) -> float:
    return _letter_width(letter) + (SCRIPT_GAP if before and is_chinese(before) != is_chinese(letter) else 0)


def _width(text: str, before: str = "") -> float:
    return sum(_width_after(*pair) for pair in pairwise([before, *text]))


def text_width(text: Line, size: float) -> float:
    return size * _width(plain(text))


def _wrapped(text: Line, room: float) -> list[list[Span]]:
    """The letters of each line. A word breaks only if it fills a line. Programs that break it again need no more."""
    lines: list[list[Span]] = [[]]
    used, before = 0.0, ""
    places = break_places(plain(text), longest_set=0)  # PowerPoint breaks an itemset at any of its spaces
    for word in cut_at(text, places):
        if used and used + _width(plain(word).rstrip(" "), before) > room:
            lines.append([])
            used, before = 0, ""
        for letter, style in ((letter, span.style) for span in word for letter in span.text):
            if used and letter != " " and cell_len(letter) and used + _width_after(before, letter) > room:
                lines.append([])
                used, before = 0, ""
            lines[-1].append(Span(letter, style))
            used, before = used + _width_after(before, letter), letter
    return lines


def _shortened(lines: list[list[Span]], most_lines: int) -> list[list[Span]]:
    """With enough lines the middle is left out, since a formula ends in its value."""
    if most_lines > 4:
        return [*lines[: most_lines - 3], [Span("… ")], *lines[-2:]]
    return [*lines[: most_lines - 1], [*lines[most_lines - 1][:-4], Span("…")]]


def _joined(letters: list[Span]) -> Line:
    runs = groupby(letters, lambda letter: letter.style)
    return tuple(Span("".join(letter.text for letter in run).replace(GLUE, " "), style) for style, run in runs)


def broken(text: Line, width: float, size: float, most_lines: int | None = None) -> SlideText:
    """The text in lines no wider than `width`. Where `most_lines` cuts it short, an ellipsis says so."""
    lines = _wrapped(text, width / size)
    if most_lines and len(lines) > most_lines:
        lines = _shortened(lines, most_lines)
    return SlideText(list(map(_joined, lines)), size)


def shrunk(text: Line, width: float, sizes: range, most_lines: int = 1) -> SlideText:
    """The text at the first of the sizes that holds it whole, or else cut short at the last."""
    size = next((size for size in sizes if len(broken(text, width, size).lines) <= most_lines), sizes[-1])
    return broken(text, width, size, most_lines)
