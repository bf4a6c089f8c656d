"""The source of a LaTeX table, and the markup in its cells."""

import re
import unicodedata

from tracer.base.language import phrase
from tracer.reading.containers.pasted.lines import check_whole, head, skipped_note
from tracer.reading.grid import Grid

WIDEST_SPAN = 99  # columns that one \multicolumn may fill

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_OPTION = r"(?:\[[^\[\]]*+\])?"
_BEGIN = re.compile(rf"\\begin\{{(?:tabular[x*]?|longtable|array)\}}{_OPTION}(?:\{{[\d.]*\\\w+\}})?{_ARGUMENT}")
_END = re.compile(r"\\end\{(?:tabular[x*]?|longtable|array)\}")
_RULE = re.compile(
    rf"\\(?:hline|toprule|midrule|bottomrule|addlinespace|endhead)\b{_OPTION}|\\c(?:line|midrule)(?:\(\w*\))?{_ARGUMENT}"
)
_ROW_LINE = re.compile(r"[^&]*+&.*\\\\(?:\[\w+\])?\s*+(?:\\(?:hline|\w+rule|cline).{0,20}|%.*)?")
_ROW_END = re.compile(r"\\\\(?:\[[\d.]+\w\w\])?|\\tabularnewline\b")
_COMMENT = re.compile(r"(?<!\\)%.*|(?<=\\\\)%.*")
_BOLD = re.compile(r"\\(?:textbf|bfseries|bf|thead)\b")
_SPAN = re.compile(r"\s*\\multicolumn\{(\d{1,9})\}")
_MARKUP = re.compile(
    rf"\\multi(?:column|row){_ARGUMENT}{_ARGUMENT}|\\(?:(?:text|cell|row)?color|[hv]space){_OPTION}{_ARGUMENT}"
    r"""|\\(?P<accent>['`^"~]|c(?=\{))\{?(?P<letter>[A-Za-z])|\\(?P<command>[A-Za-z]++)(?P<applied>\{(?!\}))?"""
    r"|\\(?P<sign>.)|[{}$_~]"
)
_ACCENTS = {"'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303", "c": "\u0327"}
_SWITCHES = "bf it tt em rm sf bfseries itshape ttfamily small large centering left right"
_COMMANDS = dict.fromkeys(_SWITCHES.split(), "") | {
    "emptyset": "∅",
    "varnothing": "∅",
    "checkmark": "✓",
    "times": "×",
    "bullet": "●",
    "lbrace": "{",
    "rbrace": "}",
    "dots": "…",
    "ldots": "…",
    "cdots": "…",
    "vdots": "…",
    "quad": " ",
    "qquad": " ",
    "newline": " ",
    "ss": "ß",
    "textbackslash": "\\",
    "textasciitilde": "~",
    "textasciicircum": "^",
    "textless": "<",
    "textgreater": ">",
}


def read(text: str) -> Grid | None:
    lines = [line for line in head(text) if "\\" in line]
    if not any(_ROW_LINE.fullmatch(line) or _BEGIN.match(line) for line in lines):
        return None
    text = _COMMENT.sub("", text)
    if begin := _BEGIN.search(text):
        text = text[begin.end() :]
    body, *after = _END.split(text, 1)
    sources = [row for row in _ROW_END.split(body) if _RULE.sub("", row).strip()]
    rows = [_cells(_RULE.sub("", source)) for source in sources]
    grid = Grid.of(rows)
    is_bold = [bool(_BOLD.search(source.rpartition("&")[2])) for source in sources[:2]]
    if is_bold == [True, False] or ["\\midrule" in source for source in sources[1:3]] == [True, False]:
        grid.known = {"header": True}
    others = [table[0] for rest in after for table in _BEGIN.finditer(rest)]
    grid.row_word, grid.notes = "row", [phrase("a LaTeX table"), *skipped_note(others)]
    return grid


def _cells(row: str) -> list[str]:
    cells: list[str] = []
    for source in re.split(r"(?<!\\)&", row):
        cells.append(plain_text(source))
        check_whole(cells[-1])
        if span := _SPAN.match(source):
            cells += [""] * (min(int(span[1]), WIDEST_SPAN) - 1)
    return cells


def plain_text(source: str) -> str:
    r"""
    >>> plain_text(r"\textbf{M\&M}, $\{I_1, I_{2}\}$, caf\'e")
    'M&M, {I1, I2}, café'
    """
    return unicodedata.normalize("NFC", " ".join(_MARKUP.sub(_printed, source).split()))


def _printed(markup: re.Match[str]) -> str:
    if markup["accent"]:
        return markup["letter"] + _ACCENTS[markup["accent"]]
    if command := markup["command"]:
        # With an argument it only styles that. An unknown sign such as \alpha keeps its name.
        return _COMMANDS.get(command, "" if markup["applied"] else command)
    if sign := markup["sign"]:
        return " " if sign in ",;:" else "" if sign in "()!-" else sign
    return " " if markup[0] == "~" else ""
