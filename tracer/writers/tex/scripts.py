"""Which script each character is written in, since each script needs a font of its own."""

import re
import unicodedata
from functools import cache

from tracer.document.line_breaks import is_chinese

JOINERS = "\u200c\u200d"  # they have no shape, and say whether the letters beside them join

PDFLATEX_SETS = re.compile(
    "[\n -~\u00a1-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’“”…€]*"
)

# Python does not tell a character's script, but Unicode's name for it begins with that: DEVANAGARI LETTER KA.
_OF_A_COMMON_SCRIPT = re.compile(
    r"(?:EXTENDED )?(LATIN|GREEK|CYRILLIC|ARMENIAN|GEORGIAN|HEBREW|ARABIC|SYRIAC|DEVANAGARI|BENGALI|GURMUKHI|GUJARATI"
    r"|ORIYA|TAMIL|TELUGU|KANNADA|MALAYALAM|SINHALA|THAI|LAO|TIBETAN|MYANMAR|KHMER|ETHIOPIC|MONGOLIAN|HANGUL)\b"
)
_OF_ANOTHER_SCRIPT = re.compile(r"([A-Z -]+?) (?:SMALL |CAPITAL )?(?:LETTER|SYLLAB|VOWEL|CONSONANT|SIGN|DIGIT)")


@cache
def script_of(character: str) -> str:
    """The script's name. A symbol counts as a script by itself, named by its code, since no font has all symbols.

    >>> [script_of(character) for character in "द۴ᱚ牛の우₹"]
    ['Devanagari', 'Arabic', 'Ol Chiki', 'Han', 'Han', 'Hangul', 'U+20B9']
    """
    name = unicodedata.name(character, "")
    if found := _OF_A_COMMON_SCRIPT.match(name):
        return found[1].title()
    if is_chinese(character):
        return "Han"
    is_plain_letter = character.isalnum() and not unicodedata.decomposition(character)
    if is_plain_letter and not name.startswith("MODIFIER") and (found := _OF_ANOTHER_SCRIPT.match(name)):
        return found[1].title()
    return code_of(character)


def code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def is_symbol(script: str) -> bool:
    return script.startswith("U+")


def is_attached(character: str) -> bool:
    """Whether it belongs to the letter before it, as an accent or a vowel sign does."""
    return unicodedata.category(character).startswith("M") or character in JOINERS + "\u0e33\u0eb3"  # Thai, Lao: am


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")
