"""The diagram block in cells, as SVG and as TikZ."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from tests.helpers import AWKWARD, sample_trace, write
from tests.tracer.exporting import LATIN, awkward_trace
from tests.tracer.test_latex import compiled
from tracer import Trace
from tracer.base.names import harmless
from tracer.base.text import Span, line, plain
from tracer.document.cells import in_cells
from tracer.document.diagram import Diagram, Edge, Node
from tracer.document.line_breaks import is_chinese
from tracer.writers import svg
from tracer.writers.tex.tikz import tikz_file

SCRIPTS = ["全脂牛奶", "молоко", "חלב", "दूध", "e\u0301clair", "🍎", "\u200b", "W" * 90, "→✓→✓→✓"]


def drawn(diagram, *window):
    return ["".join(plain(text) for _, text in pieces) for pieces in in_cells(diagram, *window)]


def with_bars(names):
    """Each name, and a bar in the cell after it."""
    return Diagram("<&\x00>", [Node(0, y, line(name, Span("|", "accent"))) for y, name in enumerate(names)])


def document(*pictures):
    """What someone writes who follows the comment of the first picture."""
    for number, picture in enumerate(pictures):
        write(f"picture{number}.tex", picture)
    preamble = "\n".join(re.findall(r"^%   (.*)", pictures[0], re.MULTILINE))
    inputs = "\n\n".join(rf"\input{{picture{number}}}" for number in range(len(pictures)))
    page = r"\usepackage[paperwidth=40cm]{geometry}"
    return f"\\documentclass{{article}}{page}\n{preamble}\n\\begin{{document}}\n{inputs}\n\\end{{document}}\n"


def test_lines_join_at_corners_and_a_solid_one_crosses_a_dashed_one():
    edges = [
        Edge([(2.5, 0.5), (2.5, 2.5), (5.5, 2.5)], is_arrow=True),
        Edge([(0.5, 1.5), (4.5, 1.5)], is_dashed=True),
        Edge([(0.5, 0.5), (5.5, 2.5)], is_minor=True),
    ]
    assert drawn(Diagram("", [Node(1, 0, line("top"))], edges)) == [" top  ", "╌╌│╌╌ ", "  ╰──▶"]


def test_a_slanting_line_is_dotted():
    assert drawn(Diagram("", [], [Edge([(0, 0), (1.9, 1.9)])])) == ["⢣ ", " ⢣"]


def test_names_keep_their_cells():
    diagram = with_bars([*map(harmless, AWKWARD), *SCRIPTS])
    assert set(map(cell_len, drawn(diagram))) == {diagram.size[0]}


@pytest.mark.parametrize(("left", "shown"), [(0, "牛奶ab|"), (1, " 奶ab|"), (2, "奶ab|"), (3, " ab|"), (5, "b|")])
def test_a_window_may_begin_inside_a_wide_character(left, shown):
    assert drawn(with_bars(["牛奶ab"]), range(left, 7)) == [shown]


def test_svg_is_xml_and_holds_each_name_to_its_cells():
    names = [*LATIN, *SCRIPTS, "]]>", "&amp;", "nul\x00", "\ud800\ufffe"]
    texts = ElementTree.fromstring(svg.svg(with_bars(list(map(harmless, names)))).encode()).findall(".//{*}text")
    for name, text, bar in zip(map(harmless, names), texts[::2], texts[1::2], strict=True):
        assert text.text == name and float(bar.get("x")) == cell_len(name) * svg.COLUMN
        slack = svg.CHINESE_SLACK if is_chinese(name[-1]) else 0
        assert len(name) == 1 or float(text.get("textLength")) == float(bar.get("x")) - slack


def test_svg_is_xml_even_with_control_characters():
    assert "a␀␛" in "".join(ElementTree.fromstring(svg.svg(with_bars(["a\x00\x1b"]))).itertext())


@pytest.mark.parametrize(("names", "engine"), [(LATIN, "pdflatex"), (SCRIPTS, "xelatex")])
def test_tikz_prints_each_name_within_its_cells(names, engine):
    picture = tikz_file(with_bars([f"{harmless(name)}  " for name in names]))
    assert ("xelatex" in picture.splitlines()[0]) == (engine == "xelatex")
    text = compiled(document(picture), engine)
    printable = [name for name in names if (name.isascii() and name.isprintable()) or name in SCRIPTS[:2]]
    assert [name for name in printable if name.replace(" ", "") not in text.replace(" ", "")] == []
    boxes = subprocess.check_output(["pdftotext", "-bbox", "handout.pdf", "-"]).decode()
    words = [
        (*map(float, sides), word)
        for *sides, word in re.findall(r'"(\S+)" \S+"(\S+)" \S+"(\S+)" \S+"(\S+)">(.*)<', boxes)
    ]
    bars = [word for word in words if word[4] == "|"]
    assert len(bars) == len(names)
    for left, top, _, bottom, _ in bars:
        assert all(word[2] < left for word in words if word[4] != "|" and top < (word[1] + word[3]) / 2 < bottom)


def test_the_pictures_of_a_run_compile_with_pdflatex(cli):
    traces = [Trace(sample_trace("a-e-top4")), Trace(sample_trace()), awkward_trace(LATIN), awkward_trace(LATIN[:4])]
    pictures = [trace.draw("lattice", step).diagram for trace in traces for step in (len(trace) // 2, None)]
    text = compiled(document(*map(tikz_file, pictures), tikz_file(traces[1].draw("board", 50).diagram)))
    assert "ABCDE" in text and "size [XL]" in text
