"""ASCII stand-ins for the signs, marks, bars and lines that some terminals cannot draw. Letters have none."""

import re
import unicodedata


def _box_line(character: str) -> str:
    """A straight line keeps its direction. A corner or a crossing is a plus."""
    words = set(unicodedata.name(character).split())
    is_across = bool(words & {"HORIZONTAL", "LEFT", "RIGHT"})
    is_upright = bool(words & {"VERTICAL", "UP", "DOWN"})
    if is_across == is_upright:
        return "+"
    if is_upright:
        return "|"
    return "=" if words & {"HEAVY", "DOUBLE"} else "-"


# These carry meaning where there is no colour, so no two of them share a stand-in.
_MARKS = {
    "✓": "+",  # frequent, or kept
    "↓": "v",  # infrequent
    "✂": "/",  # cut by top K
    "✗": "x",  # pruned, or rejected
    "⊔": "u",  # filtered out by its bucket
    "·": ".",  # never generated
    "»": "~",  # beyond the maximum size
    "◇": "@",  # closed
    "◆": "#",  # maximal
    "○": "o",  # in the negative border
    "▶": ">",  # the current row
    "▸": "-",  # a row that takes part in the step, or a candidate that waits
    "●": "*",
}
_ARROWS = {"→": ">", **dict.fromkeys("←◀⏎⌫", "<"), **dict.fromkeys("↑▲", "^"), "▼": "v"}
_PUNCTUATION = {
    **dict.fromkeys("–—−", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    "…": ".",
    "•": "*",
    "×": "x",
    "∩": "&",
    "\u00a0": " ",
}
_LINES = {chr(code): _box_line(chr(code)) for code in range(0x2500, 0x2580)}
_BLOCKS = {
    **dict.fromkeys("█▇▆▅▓▒░", "#"),
    **dict.fromkeys("▉▊▋▌▍▎▏▐▕", "|"),
    **dict.fromkeys("▁▂▃", "_"),
    **dict.fromkeys("▖▗▘▙▚▛▜▝▞▟", "+"),
    "▔": "-",
    "▀": '"',
    "▄": ",",
}
_DOTS = {chr(code): "." for code in range(0x2800, 0x2900)}  # the slanting lines of diagrams
_CONTROLS = {chr(code): "?" for code in [*range(0x2400, 0x2420), 0xFFFD]}  # as `harmless` shows them

SAME_WIDTH = _MARKS | _ARROWS | _PUNCTUATION | _LINES | _BLOCKS | _DOTS | _CONTROLS | {"🔎": "> "}
ONE_WIDER = {"→": "->", "←": "<-", "⇒": "=>", "≥": ">=", "≤": "<=", "≠": "!=", "∞": "oo", "∅": "{}", "²": "^2"}

_IN_TEXT = str.maketrans(SAME_WIDTH | ONE_WIDER | {"…": "..."})
_IN_CELLS = str.maketrans(SAME_WIDTH)
_SIGN = f"[{''.join(ONE_WIDER)}]"
# A sign and the space that it grows into. Arrows in a row name keys, and stay one cell each.
_WITH_ROOM = re.compile(f"(?<![←↑↓→]){_SIGN} | {_SIGN}(?![ ←↑↓→])")


def in_text(text: str) -> str:
    """For text that is not laid out yet, and may grow.

    >>> in_text("✓ 牛奶 → café, 2 ≥ 2…")
    '+ 牛奶 -> café, 2 >= 2...'
    """
    return text.translate(_IN_TEXT)


def in_cells(text: str) -> str:
    """For text that is laid out, and keeps its width in cells. Give it whole lines, since a sign needs a space.

    A sign such as ≥ that has no space beside it stays, because > would say something else.

    >>> in_cells("│✓ 牛奶 → café, 2 ≥ 2…│")
    '|+ 牛奶 ->café, 2 >=2.|'
    """
    return _WITH_ROOM.sub(lambda found: ONE_WIDER[found[0].strip()], text).translate(_IN_CELLS)
