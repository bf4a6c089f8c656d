"""Lines break as Chinese does, in the terminal and on slides."""

import pytest
from rich.cells import cell_len

from tracer.base.text import Span, line, over, plain
from tracer.document.line_breaks import unbreakable_runs
from tracer.document.slides.lettering import broken
from tracer.document.trees import Branch, drawn_tree
from tracer.document.typeset import unbroken, wrap

SENTENCE = line(
    "候选项集（candidate）", Span("{牛奶,面包}", "strong"), "的支持度是12.5%，", Span("低于阈值", "bad"),
    "。所以“ABC”被剪枝：见「第3层」、Apriori性质……对吗？",
)  # fmt: skip


def in_terminal(width):
    return wrap(SENTENCE, width)


def on_slide(width):
    return broken(SENTENCE, width * 7, 10).lines


@pytest.mark.parametrize("lay_out", [in_terminal, on_slide])
def test_no_line_parts_a_word_or_strands_a_mark(lay_out):
    for width in range(14, 70):
        lines = list(map(plain, lay_out(width)))
        assert "".join(lines) == plain(SENTENCE) and len(lines) > 1
        assert not any(text[0] in "，。、：？）」”…" or text[-1] in "（「“" for text in lines), lines
        for word in "candidate", "{牛奶,面包}", "12.5%", "ABC", "Apriori":
            assert any(word in text for text in lines), lines


def test_lines_are_full_and_keep_their_styles():
    lines = wrap(line("项集 AB 的", Span("支持度计数", "good"), "不小于最小值。"), 14)
    assert list(map(plain, lines)) == ["项集 AB 的支持", "度计数不小于最", "小值。"]
    assert lines[0][-1].style == lines[1][0].style == "good" and all(cell_len(plain(each)) <= 14 for each in lines)


def test_an_accent_in_a_style_of_its_own_stays_in_a_word_that_is_chopped():
    lines = wrap(line("abcde", Span("\u0301", "good"), " fg hi"), 4)
    assert list(map(plain, lines)) == ["abcd", "e\u0301 fg ", "hi"]


@pytest.mark.parametrize(
    "runs",
    [
        ["{全脂牛奶, ", "全麦面包, ", "新鲜鸡蛋, ", "无糖可乐, ", "啤酒}"],
        ["AB ", "→ ", "C ，", "对"],
        [unbroken("✗ 已"), "剪", "枝"],
        ["年", "龄=青", "年"],
        ["café ", "молоко"],
        ["か\u3099", "き"],
    ],
)
def test_places_to_break(runs):
    assert unbreakable_runs("".join(runs)) == runs


@pytest.mark.parametrize("top", ["（观测值 − 期望值）²", "(观测值 − 期望值)² ", "√(3 × 4)", "|3 − 4|", "Supp(C++)"])
def test_a_numerator_with_brackets_of_its_own_gets_no_more(top):
    assert over(top, "1 − (2)").inline == f"{top}/(1 − (2))"


def test_a_parent_stands_above_the_middle_of_a_chinese_child():
    child, parent = drawn_tree(Branch([line("r")], [Branch([line("牛奶面包")])])).nodes
    assert (child.x, parent.x) == (0, 4)
