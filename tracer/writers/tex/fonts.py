"""The part of a preamble that finds a font for each script, on the computer that compiles the document."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tracer.base.language import language, phrase
from tracer.writers.tex.scripts import is_symbol

MAIN_FONTS = "DejaVu Serif, Times New Roman"
WIDE_FONTS = "DejaVu Sans, Times New Roman, Arial Unicode MS, FreeSerif.otf"  # with many scripts, and tried last
SYMBOL_FONTS = "Noto Sans Symbols, Noto Sans Symbols2, Noto Sans Math, Noto Sans, Noto Naskh Arabic"
SYSTEM_SYMBOL_FONTS = "Segoe UI Symbol, Cambria Math, Apple Symbols"
JAPANESE_FONTS = "Noto Serif CJK JP, Noto Sans CJK JP, Yu Gothic, MS Gothic, Hiragino Sans, HaranoAjiMincho-Regular.otf"
# The mainland and Taiwan draw many characters differently, and put commas and full stops in different places.
SIMPLIFIED_FONTS = "Noto Serif CJK SC, Noto Sans CJK SC, Microsoft YaHei, SimSun, Songti SC, PingFang SC"
TRADITIONAL_FONTS = "Noto Serif CJK TC, Noto Sans CJK TC, Microsoft JhengHei, PMingLiU, Songti TC, PingFang TC"
OTHER_HAN_FONTS = "WenQuanYi Micro Hei, FandolSong-Regular.otf"
CHINESE_FONTS = {"zh-Hans": SIMPLIFIED_FONTS, "zh-Hant": TRADITIONAL_FONTS}  # tried first in that language

# A script's fonts, in the order in which they are tried. The first is free, and is the one to install.
# The others come with Windows, macOS, Linux or TeX. A script that is not here has "Noto Sans" and its own name.
FONTS = {
    "Latin": "Noto Serif",
    "Greek": "Noto Serif",
    "Cyrillic": "Noto Serif",
    "Arabic": "Noto Naskh Arabic, Noto Sans Arabic, Segoe UI, Geeza Pro",
    "Han": f"{SIMPLIFIED_FONTS}, {TRADITIONAL_FONTS}, {OTHER_HAN_FONTS}",
    "Hangul": "Noto Serif CJK KR, Noto Sans CJK KR, Malgun Gothic, Apple SD Gothic Neo, UnBatang.ttf, "
    "WenQuanYi Micro Hei",
    "Tibetan": "Noto Serif Tibetan, Microsoft Himalaya, Kailasa",
    "Canadian": "Noto Sans Canadian Aboriginal, Euphemia UCAS, Gadugi",
    "Ethiopic": "Noto Sans Ethiopic, Ebrima, Kefa",
    "Thai": "Noto Sans Thai, Leelawadee UI, Thonburi",
}
# For the scripts that are not in FONTS. macOS names most of its fonts after their script.
SYSTEM_FONTS = "Nirmala UI, Leelawadee UI, Myanmar Text, Segoe UI, {script} Sangam MN, Lohit {script}"

MACROS = r"""\tracinglostchars=3 % a character that its font lacks is an error
\TeXXeTstate=1
\newcommand{\rtl}[1]{\leavevmode{\beginR#1\endR}}
\newcommand{\ltr}[1]{{\beginL#1\endL}}
\ExplSyntaxOn
\NewDocumentCommand{\inscript}{mm}{{\use:c{font~#1}#2}}
\msg_new:nnn{handout}{no-font}{#1}
\bool_new:N \g_handout_fits_bool
\cs_new:Nn \handout_check:n {
  \str_map_inline:nn{#1}{\iffontchar\font`##1~\else\bool_gset_false:N\g_handout_fits_bool\fi}}
% \findfont{script}{characters}{fonts}{advice} takes the first font that has all the characters, or else stops.
\NewDocumentCommand{\findfont}{mmmm}{
  \bool_gset_false:N \g_handout_fits_bool
  \clist_map_inline:nn{#3}{
    \IfFontExistsTF{##1}{
      \exp_args:Nc\setfontfamily{font~#1}{##1}[Script=Default]
      \bool_gset_true:N \g_handout_fits_bool
      \inscript{#1}{\handout_check:n{#2}\bfseries\handout_check:n{#2}}
      \bool_if:NT \g_handout_fits_bool {\clist_map_break:}}{}}
  \bool_if:NF \g_handout_fits_bool {\msg_fatal:nnn{handout}{no-font}{#4}}}
\ExplSyntaxOff
"""
CHINESE_BREAKS = r"""\XeTeXlinebreaklocale "zh"
\XeTeXlinebreakskip=0pt plus .1em
"""
_IN_SCRIPT = re.compile(r"\\inscript\{([^{}]+)\}\{([^{}]+)\}")
_KANA = re.compile("[\u3041-\u30fa\uff66-\uff9d]")


def font_setup(body: str, is_sans: bool = False) -> Iterator[str]:
    """The lines that choose a font for each `\\inscript` of the body."""
    used: dict[str, set[str]] = defaultdict(set)
    for script, text in _IN_SCRIPT.findall(body):
        used[script].update(text)
    for font in reversed(MAIN_FONTS.split(", ")):  # the last one that is set stays
        yield rf"\IfFontExistsTF{{{font}}}{{\setmainfont{{{font}}}}}{{}}" + "\n"
    yield MACROS
    if "Han" in used:
        yield CHINESE_BREAKS
    for script in used:
        characters = "".join(sorted(used[script]))
        own = _own_fonts(script, characters)
        own = _sans_first(own) if is_sans and script == "Han" else own
        fonts = f"{MAIN_FONTS}, {own}" if script in ("Latin", "Greek", "Cyrillic") or is_symbol(script) else own
        yield rf"\findfont{{{script}}}{{{characters}}}{{{fonts}, {WIDE_FONTS}}}{{{_advice(script, own)}}}" + "\n"


def _own_fonts(script: str, characters: str) -> str:
    if is_symbol(script):
        return f"{SYMBOL_FONTS}, {SYSTEM_SYMBOL_FONTS}"
    if _KANA.search(characters):  # Japanese draws many Han characters in its own way
        return f"{JAPANESE_FONTS}, {FONTS[script]}"
    if script == "Han" and language() in CHINESE_FONTS:
        return ", ".join(dict.fromkeys(f"{CHINESE_FONTS[language()]}, {FONTS[script]}".split(", ")))
    return FONTS.get(script) or f"Noto Sans {script}, {SYSTEM_FONTS.format(script=script)}"


def _sans_first(fonts: str) -> str:
    return re.sub(r"(Noto Serif CJK \w+), (Noto Sans CJK \w+)", r"\2, \1", fonts)


def _advice(script: str, fonts: str) -> str:
    if is_symbol(script):
        return phrase(
            "No font was found for the character {code}. Install the free fonts {fonts}, and compile again. "
            "If you have them already, take that character out of the names.",
            code=script,
            fonts=SYMBOL_FONTS,
        )
    return phrase(
        "No font was found that has all the {script} characters of this document. Install the free font {font}, "
        "and compile again.",
        script=script,
        font=fonts.partition(",")[0],
    )
