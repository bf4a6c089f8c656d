"""Decks, compiled by LaTeX and read back from PowerPoint's format."""

import io
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

from tests.helpers import AWKWARD, sample_trace
from tests.tracer.exporting import LATIN, awkward_trace, compiled
from tracer import Trace, TracerError, apriori
from tracer.base.errors import LimitReached
from tracer.base.files import write_whole
from tracer.base.text import line, plain
from tracer.document.diagram import Diagram, Edge, Node
from tracer.document.panes import Figure, Pane, Priority
from tracer.document.slides.lettering import broken
from tracer.views.apriori.story import AprioriStory
from tracer.views.deck import deck
from tracer.writers.slides import beamer, powerpoint

LONG = ["W" * 99, "free-range large brown eggs from the farm down the road", "m" * 60]
TRACES = {
    "a-e": lambda: Trace(sample_trace()),
    "electronics": lambda: Trace(sample_trace("electronics")),
    "long names": lambda: apriori([LONG, LONG, LONG[:2]], 2),
    "long lists": lambda: apriori([range(9)] * 40, 2, max_size=2),
    "nothing frequent": lambda: apriori(["A", "B"], 2),
}


def slides_of(content):
    return list(Presentation(io.BytesIO(content)).slides)


def tables_on(slide):
    tables = [shape.table for shape in slide.shapes if shape.has_table]
    return [[[cell.text for cell in row.cells] for row in table.rows] for table in tables]


def text_on(slide):
    return "".join(slide.element.xpath(".//a:t/text()"))


def titled(slides, start):
    return [slide for slide in slides if slide.shapes.title.text.startswith(start)]


def compiled_without_overflow(source, engine="pdflatex"):
    text = compiled(source, engine)
    assert "Overfull" not in Path("handout.log").read_text(errors="replace")
    return text


@pytest.mark.parametrize("name", TRACES)
def test_no_slide_overflows(name):
    trace = TRACES[name]()
    file = Presentation(io.BytesIO(trace.export("pptx", title=LONG[0] * 3)))
    assert file.slide_width * 9 == file.slide_height * 16
    for slide in file.slides:
        assert slide.notes_slide.notes_text_frame.text
        for shape in slide.shapes:
            assert shape.left + shape.width <= file.slide_width and shape.top + shape.height <= file.slide_height
    assert compiled_without_overflow(trace.export("beamer", title=LONG[0] * 3)).count("\f") == len(file.slides)


def test_a_phase_shows_its_work_beside_its_evidence_and_explains_each_step():
    slides = slides_of(TRACES["a-e"]().export("pptx"))
    (count,) = titled(slides, "Level 2    join · prune · COUNT")
    baskets, candidates = tables_on(count)
    assert baskets == [["1", "A, C, D"], ["2", "B, C, E"], ["3", "A, B, C, E"], ["4", "B, E"]]
    assert [status[0] for _, status in candidates] == list("121232")
    assert count.element.xpath(".//a:r[a:rPr/@strike]/a:t/text()") == ["AB", "AE"]
    assert re.findall(r"Step (\d+)", count.notes_slide.notes_text_frame.text) == [str(n) for n in range(21, 27)]
    frequent, rules = tables_on(titled(slides, "Rules")[0])
    assert ["BE", "3"] in frequent and ["✓ BE → C", "Supp(BCE)/Supp(BE) = 2/3 = 66.7%", "strong"] in rules
    (strongest,) = tables_on(titled(slides, "The end")[0])
    assert ["✓ A → C", "Supp(AC)/Supp(A) = 2/2 = 100%", "lift 1.33"] in strongest
    assert slides[-1].shapes.title.text == "Result"


def test_a_long_list_continues_up_to_the_rows_that_are_asked_for():
    slides = titled(slides_of(TRACES["long lists"]().export("pptx", rows=50)), "Rules")
    rules = [row[0] for slide in slides for row in tables_on(slide)[-1]]
    assert len(slides) > 1 and len(rules) == len(set(rules)) == 50
    assert "50 of 72. The rest is left out" in text_on(slides[-1])


def test_the_evidence_of_a_phase_is_not_that_of_its_last_step():
    slides = slides_of(apriori(["A"] * 20 + ["B"] * 20, 2).export("pptx"))
    assert tables_on(titled(slides, "Level 1    COUNT")[0])[0][0] == ["1", "A"]


def test_a_step_far_down_a_list_is_in_view():
    trace = TRACES["long lists"]()
    _, slide = slides_of(trace.export("pptx", steps=str(len(trace) - 1)))
    assert tables_on(slide)[-1][-1][0].endswith(slide.shapes.title.text.removeprefix("Confidence of "))


def test_a_line_breaks_at_spaces_as_powerpoint_does_and_a_cut_formula_keeps_its_value():
    text = line("Supp({beef, whole milk})/Supp({whole milk}) = 8%")
    lines = [plain(each) for each in broken(text, 200, 16).lines]
    assert lines == ["Supp({beef, whole ", "milk})/Supp({whole milk}) ", "= 8%"]
    cut = broken(line("word " * 200, "= 2/3"), 200, 16, 6).lines
    assert len(cut) == 6 and "…" in plain(line(*cut)) and plain(cut[-1]).endswith("2/3")


def test_names_stay_text():
    shown = "".join(map(text_on, slides_of(awkward_trace([*LATIN, "牛奶"]).export("pptx", rows=15))))
    assert all(name in shown for name in [*LATIN, "牛奶"] if "\x1b" not in name)
    text = compiled_without_overflow(awkward_trace(LATIN).export("beamer", title="50% & more_", rows=15))
    assert all(name in text for name in LATIN if "\x1b" not in name) and "50% & more_" in text
    source = awkward_trace([AWKWARD[-1], "молоко", "חלב", "🍎"]).export("beamer", title="牛奶")
    assert "молоко" in compiled_without_overflow(source, "xelatex")


class StoryWithTrees(AprioriStory):
    def frame(self, step):
        root, leaf = Node(0, 0, line("root"), is_boxed=True), Node(2, 3, line("leaf & 1"), "current")
        dot = Node(9, 1, line("•"), dot=(9.5, 1.5))
        tree = Diagram("Tree", [root, leaf, dot], [Edge.between(root, leaf)._replace(is_arrow=True)])
        spare = Pane("figure", Figure("Spare", replace(tree, title="Spare")), Priority.SPARE)
        return [Pane("figure", Figure("Tree", tree)), spare, *super().frame(step)]


def test_a_diagram_is_made_of_shapes_and_a_spare_one_is_left_out():
    made = deck(StoryWithTrees(sample_trace()), "Trees", "2-3", 100)
    _, slide, _ = slides_of(powerpoint.write(made))
    (group,) = [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.GROUP]
    assert group.element.xpath(".//a:t/text()") == ["root", "leaf & 1"] and group.element.xpath(".//a:tailEnd")
    assert group.element.xpath(".//a:prstGeom[@prst='ellipse']")
    ids = slide.element.xpath(".//p:cNvPr/@id")
    assert len(ids) == len(set(ids))
    text = compiled_without_overflow(beamer.write(made))
    assert "leaf & 1" in text and "Spare" not in text


@pytest.mark.parametrize("steps", ["", "0-3", "5-2", "1-61", "some"])
def test_steps_that_do_not_exist_are_refused(steps):
    with pytest.raises(TracerError, match="within 1-60"):
        TRACES["a-e"]().export("beamer", steps=steps)


def test_too_many_slides_are_refused():
    with pytest.raises(LimitReached, match="more than 300 slides"):
        apriori([range(7)], 1).export("beamer", steps="all")


def test_the_command_takes_the_format_from_the_name(cli):
    assert cli("solve", "a-e", "-o", "deck.pptx", "--steps", "8-10").status == 0
    assert len(slides_of(Path("deck.pptx").read_bytes())) == 4
    assert cli("solve", "a-e", "-o", "deck.tex", "--steps", "all").status == 2 and not Path("deck.tex").exists()


def test_without_the_library_the_message_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, powerpoint.__name__)
    monkeypatch.setitem(sys.modules, "pptx", None)
    with pytest.raises(TracerError, match=r"run: .+ -m pip install python-pptx$"):
        TRACES["a-e"]().export("pptx")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a Unix terminal")
def test_bytes_are_never_written_to_a_terminal():
    ends = os.openpty()
    with pytest.raises(TracerError, match="not text"):
        write_whole(Path(os.ttyname(ends[1])), [b"PK"])
    for end in ends:
        os.close(end)
