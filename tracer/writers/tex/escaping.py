"""Any text as LaTeX that prints it: signs escaped, each script in its font, and right-to-left names in their order."""

import re
import unicodedata
from itertools import groupby, pairwise

from tracer.base.language import language
from tracer.document.line_breaks import is_chinese, may_break
from tracer.writers.tex.fonts import CHINESE_FONTS
from tracer.writers.tex.scripts import JOINERS, PDFLATEX_SETS, code_of, is_attached, is_right_to_left, script_of

LONGEST_WORD = 24  # a longer one may be broken at the end of a line
BREAK = "\0"  # stands for such a place until the text is escaped

SIGNS = {
    BREAK: r"\allowbreak{}",
    **{sign: f"\\{sign}" for sign in "{}$&#%_"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # or the \\ before them would take them for its arguments
    "-": "-{}",  # or two would join into a dash
    ",": ",{}",  # or two would join into a quotation mark
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "−": r"\ensuremath{-}",
    "╌": "-{}",
    "\ufffd": "?",
    "⊔": r"\ensuremath{\sqcup}",
    "∩": r"\ensuremath{\cap}",
    "²": r"\textsuperscript{2}",
    # The stand-ins for control characters, such as ␛, are written as their codes.
    **{chr(0x2400 + code): rf"\ensuremath{{\langle}}{code:02X}\ensuremath{{\rangle}}" for code in range(32)},
    **{
        sign: rf"\ensuremath{{\{name}}}"
        for sign, name in zip(
            "→≥≤×·✓✗↓✂∞▶▸●○◇◆",
            "to geq leq times cdot checkmark times downarrow oslash infty "
            "blacktriangleright triangleright bullet circ lozenge blacklozenge".split(),
            strict=True,
        )
    },
}
_MIRRORED = str.maketrans("()[]<>«»", ")(][><»«")
_EMOJI = re.compile("[\u2600-\u27bf\ufe0f\U0001f000-\U0001ffff]")  # no text font has them
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u2060\ufeff]")
_SPACE = re.compile(r"\s")

# A name that is read from right to left, in the letters of `_directions`. It ends at a letter, a number or a bracket.
_RIGHT_TO_LEFT = re.compile(r"R(?:\.*(?:[RN]|\([RN.]*\)))*")
_NUMBER = re.compile(r"(\d+(?:[.:/٫٬]\d+)*%?)")


def escape(text: str) -> str:
    text = _SPACE.sub(" ", unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))
    text = re.sub(rf"\S{{{LONGEST_WORD + 1},}}", lambda word: _with_breaks(word[0]), text)
    pieces, done = [], 0
    for name in _RIGHT_TO_LEFT.finditer(_directions(text)):
        pieces += [_in_fonts(text[done : name.start()]), _right_to_left(text[name.start() : name.end()])]
        done = name.end()
    return "".join(pieces) + _in_fonts(text[done:])


def _with_breaks(word: str) -> str:
    pieces, length = [word[0]], 1
    for before, after in pairwise(word):
        are_joined = is_attached(after) or unicodedata.combining(before) or before in JOINERS
        length = 1 if is_chinese(before) or is_chinese(after) else length + 1  # Chinese has breaks of its own
        if length > LONGEST_WORD and not are_joined and not is_right_to_left(after):
            pieces.append("")
            length = 1
        pieces[-1] += after
    return BREAK.join(pieces)


def _directions(text: str) -> str:
    """A letter for each character: R for right to left, N for a number, and L for what ends such a name.

    Any bracket gives ( or ), and any other sign a dot. Commas and braces give L, so that the items of a set and
    the sides of a rule keep their order.

    >>> _directions("{חלב 3%, a-(b)}")
    'LRRR.NNL.L.(L)L'
    """
    directions = ""
    for character in text:
        if is_right_to_left(character):
            directions += "R"
        elif is_attached(character):
            directions += directions[-1:] or "L"
        elif character.isdecimal() or character in "%٪":
            directions += "N"
        elif character in "([«)]»":
            directions += "(" if character in "([«" else ")"
        else:
            directions += "L" if character.isalpha() or character in ",{}→" else "."
    return directions


def _right_to_left(name: str) -> str:
    """XeTeX orders the letters of a word by itself. It must be told the order of the words, and of numbers."""
    pieces = (
        rf"\ltr{{{_in_fonts(piece)}}}" if _NUMBER.fullmatch(piece) else _in_fonts(piece.translate(_MIRRORED))
        for piece in _NUMBER.split(name)
    )
    return rf"\rtl{{{''.join(pieces)}}}"


def _in_fonts(text: str) -> str:
    pieces, before = [], " "
    for script, clusters in groupby(_clusters(text), _font_for):
        run = "".join(clusters)
        if before != " " and may_break(before, run[0]):  # XeTeX finds such places only within one font
            pieces.append(SIGNS[BREAK])
        pieces.append(rf"\inscript{{{script}}}{{{run}}}" if script else "".join(map(_in_main_font, run)))
        before = run[-1]
    return "".join(pieces)


def _clusters(text: str) -> list[str]:
    """Each character, together with those attached to it if it is a letter. They must share a font."""
    clusters: list[str] = []
    for character in text:
        if clusters and clusters[-1][0].isalpha() and is_attached(character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _font_for(cluster: str) -> str:
    """The script whose font sets the cluster, or nothing for the main font."""
    if cluster in "“”" and language() in CHINESE_FONTS:  # they are as wide as a character there
        return "Han"
    if PDFLATEX_SETS.fullmatch(cluster) or cluster in SIGNS or _has_no_font(cluster[0]):
        return ""
    return script_of(cluster[0])


def _has_no_font(character: str) -> bool:
    """Emoji, a joiner with no letter, and the codes that are private or not yet given out."""
    return (
        bool(_EMOJI.match(character)) or character in JOINERS or unicodedata.category(character) in ("Co", "Cn", "Cc")
    )


def _in_main_font(character: str) -> str:
    if character in SIGNS:
        return SIGNS[character]
    return f"({code_of(character)})" if _has_no_font(character) else character
