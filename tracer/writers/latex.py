"""Blocks as a LaTeX document that compiles as it is."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from tracer.base.language import language, phrase
from tracer.base.text import STRUCK, Line, Span, line
from tracer.document.blocks import Block, Formula, Heading, Paragraph, Table
from tracer.document.diagram import Diagram
from tracer.writers.tex.escaping import escape
from tracer.writers.tex.fonts import CHINESE_FONTS, font_setup
from tracer.writers.tex.scripts import PDFLATEX_SETS
from tracer.writers.tex.tikz import tikz

# Widths, in ordinary letters.
LINE = 106  # of the page
GAP = 2.7  # between two columns
NARROW = 22  # a column up to this wide never wraps

COLOURS = {"good": "green!45!black", "bad": "red!70!black", "warn": "orange!70!black", "dim": "black!65"}
COLOURS |= {"struck": COLOURS["bad"], "struck-warn": COLOURS["warn"]}
_WIDE_LETTER = re.compile("[^ -$&-@a-~]")  # capitals, %, and all that is beyond ASCII

CLASS = r"\documentclass[a4paper]{article}"
STRIKE = r"""\IfFileExists{ulem.sty}{\usepackage[normalem]{ulem}}
  {\newcommand{\sout}[1]{\sbox0{##1}\rlap{\rule[.5ex]{\wd0}{.4pt}}\usebox0}}"""
FITTED = r"""\newcommand{\fitted}[1]{\sbox{\termbox}{#1}%
  \ifdim\wd\termbox>\linewidth\resizebox{\linewidth}{!}{\usebox{\termbox}}\else\usebox{\termbox}\fi}"""
PREAMBLE = r"""\usepackage[margin=2cm]{geometry}
\usepackage{amsmath,amssymb,array,booktabs,longtable,xcolor,tikz}
\newsavebox{\termbox}
\newcommand{\term}[1]{\sbox{\termbox}{#1}%
  \ifdim\wd\termbox>.95\linewidth\parbox{.95\linewidth}{\centering#1}\else\usebox{\termbox}\fi}
\newcommand{\ratio}[2]{\ensuremath{\dfrac{\term{#1}}{\term{#2}}}}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\setlength{\LTleft}{0pt}
\setlength{\LTpre}{1ex}
\setlength{\LTpost}{1ex}
\raggedright
"""
FOR_PDFLATEX = r"""\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
"""
FOR_XELATEX = r"""\usepackage{iftex}
\RequireXeTeX
\usepackage{fontspec}
"""


def _span(span: Span) -> str:
    if span.style == "blank":
        return r"\rule{0pt}{5ex}\dotfill\null"
    text = rf"\ratio{{{escape(span.text)}}}{{{escape(span.under)}}}" if span.under else escape(span.text)
    if span.style in STRUCK:
        text = rf"\sout{{{text}}}"
    elif span.style == "strong":
        text = rf"\textbf{{{text}}}"
    return rf"\textcolor{{{COLOURS[span.style]}}}{{{text}}}" if span.style in COLOURS else text


def _line(text: Line) -> str:
    return "".join(map(_span, text))


def _width(text: Line) -> float:
    """In ordinary letters. Capitals and signs are wider, and so is bold."""
    terms = (max(span.text, span.under, key=cell_len) for span in text)
    letters = sum(cell_len(term) + 0.5 * len(_WIDE_LETTER.findall(term)) for term in terms)
    return letters * (1.15 if any(span.style == "strong" for span in text) else 1) + 1


def _columns(table: Table) -> str:
    """Fixed widths, since longtable needs a second run to measure. Where they do not fit, the wide columns wrap."""
    lines = [tuple(map(line, table.header)), *(row.cells for row in table.rows)]
    widths = [min(max(map(_width, cells)), LINE) for cells in zip(*lines, strict=True)]
    room = LINE - GAP * len(widths) - sum(width for width in widths if width <= NARROW)
    shrink = min(1, room / (sum(width for width in widths if width > NARROW) or 1))
    return "".join(
        rf">{{\ragged{'left' if column in table.numeric else 'right'}\arraybackslash}}"
        rf"p{{{width * (shrink if width > NARROW else 1) / LINE:.3f}\linewidth}}"
        for column, width in enumerate(widths)
    )


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, Heading):
        yield rf"\{'sub' * (block.level - 1)}section*{{{escape(block.text)}}}"
    elif isinstance(block, Paragraph | Formula):
        yield _line(block.text)
    elif isinstance(block, Diagram):
        yield rf"\fitted{{{tikz(block)}}}"
    else:
        yield rf"{{\small\begin{{longtable}}{{{_columns(block)}}}"
        yield rf"\toprule {' & '.join(map(escape, block.header))} \\ \midrule \endhead \bottomrule \endfoot"
        for row in block.rows:
            is_tall = any(span.under for cell in row.cells for span in cell)
            yield " & ".join(map(_line, row.cells)) + (r" \\ \addlinespace" if is_tall else r" \\")
        yield r"\end{longtable}}"
    yield ""


def _body(blocks: Iterable[Block]) -> Iterator[str]:
    """A task stays on the page of the first line for its answer."""
    was_blank = False
    for block in blocks:
        is_blank = isinstance(block, Paragraph) and [span.style for span in block.text] == ["blank"]
        if is_blank and not was_blank:
            yield r"\nopagebreak"
        yield from _block(block)
        was_blank = is_blank


def opening(document_class: str, body: str, is_sans: bool = False) -> Iterator[str]:
    """The class and the fonts: for pdflatex if it can print the body, and otherwise for xelatex."""
    if PDFLATEX_SETS.fullmatch(body):
        yield f"{document_class}\n{FOR_PDFLATEX}"
    else:
        yield "% !TEX program = xelatex\n"
        yield f"% {phrase('Compile this with xelatex, because pdflatex cannot print some of the names.')}\n"
        yield f"{document_class}\n{FOR_XELATEX}"
        yield from font_setup(body, is_sans)


def write(blocks: Iterable[Block]) -> Iterator[str]:
    body = "\n".join(_body(blocks))
    yield from opening(CLASS, body)
    if language() in CHINESE_FONTS:
        yield "\\linespread{1.2}\n"  # its characters fill the whole height of a line
    yield from (PREAMBLE, f"{STRIKE}\n{FITTED}\n\\begin{{document}}\n", body, "\\end{document}\n")
