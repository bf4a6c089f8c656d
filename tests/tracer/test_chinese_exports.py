"""Handouts, slides and pictures in both Chinese scripts."""

import re

import pytest

from tests.helpers import sample_trace
from tests.tracer.exporting import compiled, run_tex
from tests.tracer.test_slides import compiled_without_overflow, slides_of
from tracer import Trace
from tracer.base.language import use_language
from tracer.document.blocks import paragraph
from tracer.document.diagram import Diagram
from tracer.writers import latex
from tracer.writers.svg import svg
from tracer.writers.web.markup import embedded

REGIONS = {"zh-Hans": ("SC", "zh-CN", "Microsoft YaHei"), "zh-Hant": ("TC", "zh-TW", "Microsoft JhengHei")}


@pytest.fixture(params=REGIONS)
def code(request):
    use_language(request.param)
    return request.param


@pytest.mark.parametrize(("to", "look"), [("latex", "Serif"), ("beamer", "Sans")])
def test_it_compiles_and_prefers_the_fonts_of_its_region(code, to, look):
    source = Trace(sample_trace()).export(to)
    assert re.search(r"\\findfont\{Han\}\{.*?\}\{(.*?),", source)[1] == f"Noto {look} CJK {REGIONS[code][0]}"
    assert "信" in compiled_without_overflow(source, "xelatex")  # of the word for confidence, in both scripts


def test_a_paragraph_without_spaces_breaks_and_strands_no_mark():
    sentences = ["项" * length + "集（Apriori），剪枝。ABC、“牛奶”" * 9 for length in range(1, 12)]
    text = compiled_without_overflow("".join(latex.write(map(paragraph, sentences))), "xelatex")
    lines = [each.strip() for each in text.splitlines() if each.strip()]
    assert len(lines) > 33 and not any(each[0] in "，。、）”" or each[-1] in "（“" for each in lines)
    assert text.count("Apriori") == 99


def test_without_a_font_it_names_one_to_install(code):
    source = "".join(latex.write([paragraph("剪枝")]))
    assert "剪枝" in compiled(source, "xelatex")
    status, log = run_tex(re.sub(r"(\\findfont\{Han\}\{.*?\})\{.*?\}", r"\1{No Such Font}", source), "xelatex")
    assert status != 0 and f"NotoSerifCJK{REGIONS[code][0]}" in re.sub(r"\s|\(handout\)", "", log)


def test_powerpoint_knows_the_language_and_its_font(code):
    for slide in slides_of(Trace(sample_trace()).export("pptx")):
        for page in slide, slide.notes_slide:
            runs = page.element.xpath(".//a:r")
            assert page.element.xpath(".//a:r/a:rPr/@lang") == [REGIONS[code][1]] * len(runs) != []
            assert page.element.xpath(".//a:r/a:rPr/*[last()]/@typeface") == [REGIONS[code][2]] * len(runs)


def test_pages_and_pictures_name_their_language(code):
    assert f'<html lang="{code}">' in Trace(sample_trace()).export("html")
    assert re.match(f'<svg [^>]* lang="{code}"', svg(Diagram("", ())))
    assert re.search(f'<div class="apriori[^>]* lang="{code}">', embedded([]))
