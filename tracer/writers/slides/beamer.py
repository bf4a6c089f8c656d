"""A deck as a Beamer document that compiles as it is."""

from collections.abc import Iterator, Sequence

from tracer.base.language import phrase
from tracer.base.text import STRUCK, Line, Span, plain
from tracer.document.slides.deck import (
    BODY_TOP,
    CELL_PADDING,
    DIVIDER,
    GUTTER,
    LEADING,
    MARGIN,
    REMARK_GAP,
    SKIP,
    SMALL,
    WIDTH,
    Deck,
    Part,
    Slide,
    SlideDiagram,
    SlideTable,
    SlideText,
)
from tracer.writers.colours import BOLD, INK, INKS, PAPER, RIM
from tracer.writers.latex import FITTED, STRIKE, opening
from tracer.writers.slides.looks import ACCENT, row_grounds
from tracer.writers.tex.escaping import escape
from tracer.writers.tex.tikz import tikz

SCALE = 455.24 / WIDTH  # Beamer's wide slide is 16 cm across, which is 455.24 of TeX's points
CLASS = r"\documentclass[aspectratio=169,t,xcolor=table,usepdftitle=false]{beamer}"
SANS_FONT = r"\IfFileExists{helvet.sty}{\ifPDFTeX\usepackage{helvet}\fi}{}"
COLOUR_NAMES = {INK: "ink", RIM: "rim"} | {INKS[style]: style for style in ("dim", "accent", "good", "bad", "warn")}


def _pt(length: float) -> str:
    return f"{int(length * SCALE * 100) / 100}pt"  # rounded down, so that no sum grows


def _preamble() -> Iterator[str]:
    yield r"\usepackage{amssymb,array,iftex,tikz}"
    yield from (SANS_FONT, STRIKE, r"\newsavebox{\termbox}", FITTED)
    yield f"% {phrase('To see the notes beside the slides, remove the % from the next line.')}"
    yield r"% \setbeameroption{show notes on second screen}"
    yield from (rf"\definecolor{{{name}}}{{HTML}}{{{code}}}" for code, name in COLOUR_NAMES.items())
    yield rf"""\setbeamercolor{{normal text}}{{fg=ink}}
\setbeamerfont{{note page}}{{size=\tiny}}
\setbeamersize{{text margin left={_pt(MARGIN)},text margin right={_pt(MARGIN)}}}
\setbeamertemplate{{navigation symbols}}{{}}
\setbeamertemplate{{background}}{{\color{{{COLOUR_NAMES[ACCENT]}}}\rule{{\paperwidth}}{{{_pt(8)}}}}}
\setbeamercolor{{frametitle}}{{fg=ink}}
\setbeamertemplate{{frametitle}}{{%
  \vbox to {_pt(BODY_TOP - 20)}{{\vss\hbox{{\bfseries\insertframetitle}}}}}}
\newcommand{{\footer}}{{}}
\setbeamertemplate{{footline}}{{\color{{dim}}\sized{{{_pt(SMALL)}}}%
  \hspace{{{_pt(MARGIN)}}}\footer\hfill\insertframenumber\hspace{{{_pt(MARGIN)}}}\vspace{{{_pt(12)}}}}}
\newcommand{{\sized}}[1]{{\fontsize{{#1}}{{{LEADING}\dimexpr#1\relax}}\selectfont}}
\newcommand{{\nextpart}}{{\par\nointerlineskip\vskip{_pt(SKIP)}}}
\newcommand{{\divider}}[1]{{\makebox[{_pt(GUTTER - 0.2)}]{{\color{{rim}}\rule[-#1]{{{_pt(DIVIDER)}}}{{#1}}}}}}
\newcolumntype{{L}}[1]{{>{{\raggedright\arraybackslash}}p{{#1}}}}
\newcolumntype{{R}}[1]{{>{{\raggedleft\arraybackslash}}p{{#1}}}}
\renewcommand{{\arraystretch}}{{{1 + 2 * CELL_PADDING[1] / LEADING:.2f}}}
\begin{{document}}
"""


def _span(span: Span) -> str:
    text = r"\enspace{}".join(map(escape, span.text.split("  ")))
    if text.startswith(" "):
        text = "{}" + text  # or a change of colour would swallow the space
    if span.style in STRUCK:
        text = rf"\sout{{{text}}}"
    elif span.style in BOLD:
        text = rf"\textbf{{{text}}}"
    return rf"\textcolor{{{COLOUR_NAMES[INKS[span.style]]}}}{{{text}}}" if span.style in INKS else text


def _line(text: Line) -> str:
    """Beyond ASCII the font is not known, so such a line shrinks if it turns out too wide."""
    source = "".join(map(_span, text))
    return source if plain(text).isascii() else rf"\fitted{{{source}}}"


def _lines(text: SlideText) -> str:
    return r"\newline ".join(map(_line, text.lines))


def _sized(text: SlideText) -> str:
    return rf"\sized{{{_pt(text.size)}}}\strut {_lines(text)}"


def _table(table: SlideTable) -> Iterator[str]:
    padding = CELL_PADDING[0] * table.size
    columns = "".join(
        f"{'R' if is_numeric else 'L'}{{{_pt(width - 2 * padding)}}}"
        for width, is_numeric in zip(table.widths, table.numeric, strict=True)
    )
    yield rf"{{\sized{{{_pt(table.size)}}}\setlength{{\tabcolsep}}{{{_pt(padding)}}}\begin{{tabular}}{{{columns}}}"
    for row, ground in zip(table.rows, row_grounds(table), strict=True):
        cells = [rf"\textcolor{{dim}}{{{text}}}" if row.tone == "faded" else text for text in map(_lines, row.cells)]
        colour = "" if ground == PAPER else rf"\rowcolor[HTML]{{{ground}}} "
        yield rf"  {colour}{' & '.join(cells)} \\"
    yield r"\end{tabular}}\nextpart"


def _part(part: Part) -> Iterator[str]:
    if isinstance(part, SlideTable):
        yield from _table(part)
    elif isinstance(part, SlideDiagram):
        yield rf"\centerline{{\resizebox{{{_pt(part.width - 1)}}}{{!}}{{{tikz(part.diagram)}}}}}\nextpart"
    else:
        yield rf"{{{_sized(part)}\par}}\nextpart"


def _notes(notes: Sequence[str]) -> Iterator[str]:
    for note in notes:
        yield r"\note{" + r"\newline ".join(map(escape, note.splitlines())) + r"\par}"


def _frame(slide: Slide) -> Iterator[str]:
    yield rf"\renewcommand{{\footer}}{{{_lines(slide.footer)}}}"
    yield r"\begin{frame}"
    yield rf"\frametitle{{{_sized(slide.title)}}}\nointerlineskip"
    for remark in slide.remarks:
        yield from _part(remark)
    if slide.remarks:
        yield rf"\vskip{_pt(REMARK_GAP)}"
    for place, column in enumerate(slide.columns):
        gutter = rf"\divider{{{_pt(slide.columns_height)}}}" if place else ""
        yield rf"{gutter}\begin{{minipage}}[t]{{{_pt(column.width)}}}\vspace{{0pt}}\raggedright"
        for part in column.parts:
            yield from _part(part)
        yield r"\end{minipage}%"
    yield from _notes(slide.notes)
    yield "\\end{frame}\n"


def _frames(deck: Deck) -> Iterator[str]:
    yield r"\begin{frame}[plain,c]\raggedright"
    yield rf"{{\bfseries{_sized(deck.title)}\par}}\bigskip"
    yield rf"{{{_sized(deck.subtitle)}\par}}"
    yield from _notes(deck.notes)
    yield "\\end{frame}\n"
    for slide in deck.slides:
        yield from _frame(slide)


def write(deck: Deck) -> str:
    body = "\n".join(_frames(deck))
    return "".join([*opening(CLASS, body, is_sans=True), "\n".join(_preamble()), "\n", body, "\n\\end{document}\n"])
