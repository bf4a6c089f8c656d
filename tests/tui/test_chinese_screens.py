"""Every screen and step in both Chinese scripts: as wide as the terminal, and no more clipped than in English."""

import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from lessons.datasets import load_sample
from lessons.session.languages import switch_language
from tests.helpers import write
from tests.tui.driver import running
from tests.tui.test_screens import TOUR
from tracer.base.language import ENGLISH, LANGUAGES, use_language
from tracer.data.settings import METHODS
from tui.stand_ins import in_cells
from tui.widgets.boxes import ProseBox
from tui.widgets.wrapped import show_notice

CHINESE = [code for code in LANGUAGES if code != ENGLISH]
SIZES = [(80, 24), (140, 40)]
CLIPPED = re.compile("(?<!…)…(?!…)")  # Chinese writes its own ellipsis twice
STRANDED = re.compile("[│┃] *[，。、；：！？）」]|[（「] *[│┃]")


def check(lines, english, width):
    picture = "\n".join(lines)
    assert {cell_len(text) for text in lines} == {cell_len(in_cells(text)) for text in lines} == {width}, picture
    assert not STRANDED.search(picture), picture
    assert not CLIPPED.search(picture) or CLIPPED.search("\n".join(english)), picture
    assert lines != english


@pytest.mark.parametrize("size", SIZES)
async def test_the_tour(size):
    write("d.csv", "order,item\nA7,fig\nA7,oat\nB9,fig\n")
    tours = {code: [] for code in LANGUAGES}
    for code, screens in tours.items():
        use_language(code)
        async with running(size=size) as ui:
            for keys in [*TOUR, "escape escape f2", "escape ctrl+p", "escape v", "tab", "escape ?"]:
                await ui.press(*keys.split())
                screens.append(ui.lines)
    for code in CHINESE:
        for lines, english in zip(tours[code], tours[ENGLISH], strict=True):
            check(lines, english, size[0])


@pytest.mark.parametrize(("size", "keys"), [(SIZES[0], ""), (SIZES[0], "z"), (SIZES[1], "")])
@pytest.mark.parametrize("method", METHODS)
async def test_every_step(method, size, keys):
    sample = load_sample("a-e")
    dataset = replace(sample, settings=replace(sample.settings, method=method, join="prefix", min_confidence=1))
    async with running(dataset, size=size) as ui:
        await ui.press(*keys.split())
        screens = {code: [] for code in LANGUAGES}
        for code in LANGUAGES:
            switch_language(ui.state, code)
            for step in range(1, len(ui.state.trace) + 1):
                ui.app.screen.send("go", step)
                await ui.pilot.pause(0)
                screens[code].append(ui.lines)
    for code in CHINESE:
        for lines, english in zip(screens[code], screens[ENGLISH], strict=True):
            check(lines, english, size[0])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("code", CHINESE)
async def test_the_plots_and_the_lattice_are_no_wider_than_their_box(code, size):
    use_language(code)
    for sample, views in ("fcamp", ["end v", "tab"]), ("titanic", ["end v", "tab", "escape l"]):
        async with running(sample, size=size) as ui:
            for keys in views:
                await ui.press(*keys.split())
                box = ui.app.screen.boxes["figure"]
                assert max(node.x + node.width for node in box.figure.diagram.nodes) <= box.text_width, ui.text


@pytest.mark.parametrize("code", LANGUAGES)
async def test_the_help_of_the_replay_fits_the_smallest_terminal(code):
    use_language(code)
    async with running() as ui:
        await ui.press("?")
        box = ui.app.screen.query_one(ProseBox)
        assert box.total() <= box.room and not CLIPPED.search(ui.text), ui.text


@pytest.mark.parametrize("width", [80, 81, 140])
async def test_a_notice_and_a_label_break_as_chinese_does(width):
    text = "第 1 行：" + "没有购物篮，" * 14 + "见 Apriori。"
    async with running(size=(width, 24)) as ui:
        await ui.press("g")
        ui.app.screen.complain(text)
        show_notice(ui.app, text, is_warning=False)
        await ui.until(lambda: ui.app.screen.query("Toast"))
        await ui.settle()
        for widget in ui.app.screen.problem, ui.app.screen.query_one("Toast"):
            lines = [widget.render_line(y).text.strip() for y in range(widget.size.height)]
            assert "".join(lines).replace(" ", "") == text.replace(" ", "")
            assert all(widget.size.width - 9 < cell_len(each) for each in lines[:-1]), lines
            assert not any(each.startswith(("，", "。")) for each in lines), lines


@pytest.mark.parametrize("code", CHINESE)
async def test_a_chinese_headline_is_three_lines_high(code):
    use_language(code)
    async with running() as ui:
        await ui.press("z", "end")
        top, middle, bottom = (ui.app.screen.banner.render_line(y).text for y in range(3))
        assert top.count("█") == bottom.count("▀") == cell_len(middle.strip()) + 4 > 4
