"""Exercises as students type them: with punctuation, slips and stated thresholds."""

from fractions import Fraction

import pytest

from lessons import datasets
from tests.tracer.test_reading import read, shown
from tracer import Baskets, TracerError
from tracer.data.query import Vocabulary
from tracer.data.settings import Settings
from tracer.reading.options import ReadOptions
from tracer.reading.source import Source
from tracer.writers.basket_file import write_baskets

THREE = "fig,oat / oat,rye / fig,oat,rye"
IN_CHINESE = "米,茶叶 / 梨,茶叶 / 梨,米,茶叶"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("T1：米，茶叶； / T2：茶叶，梨； / T3：茶叶，米，梨。", IN_CHINESE),
        ("T1：米，茶叶；T2：茶叶，梨；T3：茶叶，米，梨。", IN_CHINESE),
        ("米、茶叶； / 茶叶、梨 / 茶叶、米、梨．", IN_CHINESE),
        ("T1：米，茶叶。 / T2：茶叶，梨。 / T3：茶叶，米，梨。 / 请找出所有的频繁项集。", IN_CHINESE),
        ("T1: fig, oat; / T2: oat, rye; / T3: oat, fig, rye.", THREE),
        ("T1: fig, oat; T2: oat, rye. T3: oat, fig, rye.", THREE),
        ("T1: fig, oat / T2: oat, rye / T3: oat, fig, rye.", THREE),
        ("T1: fig, oat ; / T2: oat, rye / T3: oat, fig, rye", THREE),
        ("T1: fig; oat; / T2: oat; rye; / T3: oat; fig; rye.", THREE),
        ('T1: "fig", "oat"; / T2: oat, rye; / T3: oat, fig, rye.', THREE),
        ("1. fig, oat; / 2. oat, rye; / 3. oat, fig, rye.", THREE),
        ("fig,oat; / oat,rye / oat,fig,rye.", THREE),
        ("T1: fig, oat;\u3000 / T2: oat, rye.\u00a0 / T3: oat, rye, fig!", THREE),
        ("T1：米，茶叶！ / T2：茶叶，梨 / T3：茶叶，米，梨。最小支持度为60％", IN_CHINESE),
        ("fig, oat / oat, rye / oat, fig, rye / Find all frequent itemsets.", THREE),
        ("T1: fig, Yum! / T2: oat, Yum!", "fig,Yum! / oat,Yum!"),
        ("fig oat; / oat rye; / oat fig rye.", THREE),
        ("TID | Items / --|-- / 1 | fig, oat; | / 2 | oat, rye; | / 3 | oat, fig, rye. |", THREE),
        ("T1: A B; / T2: B C; / T3: A B C D E.", "A,B / B,C / A,B,C,D,E"),
        ("T1: fig, oat / T2: oat, rye / T3: fig, tea.", "fig,oat / oat,rye / fig,tea"),
        ("T1: fig, Acme Inc.; / T2: fig, 1.5; / T3: 1.5, Acme Inc.", "Acme Inc.,fig / 1.5,fig / 1.5,Acme Inc."),
        ("T1: fig, U.S.A. / T2: fig, 1.5. / T3: fig, oat.", "fig,U.S.A. / 1.5,fig / fig,oat"),
        ("T1: fig, choc. / T2: choc., oat / T3: fig, oat", "choc.,fig / choc.,oat / fig,oat"),
        ("fig,choc. / fig,oat / oat,rye", "choc.,fig / fig,oat / oat,rye"),
    ],
)
def test_the_mark_after_a_list_is_no_part_of_a_name(text, expected):
    assert shown(read(text)) == expected


def test_a_mark_is_found_far_from_both_ends_and_in_a_long_text():
    lines = ["fig, oat", "oat, rye"] * 20
    assert read(" / ".join([*lines, "fig, rye.", *lines])).items == ("fig", "oat", "rye")
    assert read(" / ".join(f"{line};" for line in lines * 200)).items == ("fig", "oat", "rye")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("T1：米，茶叶 / T2：茶叶、梨 / T3：茶叶　米　梨", IN_CHINESE),
        ("T1：米 茶叶 / T2：茶叶，梨 / T3：茶叶 米 梨。", IN_CHINESE),
        ("T1：米，茶叶 / T2：茶叶，梨 / T3：茶叶，米　梨", IN_CHINESE),
        ("T1：｛米，茶叶｝ / T2：｛茶叶，梨｝ / T3：｛茶叶　米　梨｝", IN_CHINESE),
        ("T1: {米, 茶叶} / T2: {茶叶, 梨} / T3: {茶叶　米　梨}", IN_CHINESE),
        ("{fig, oat} / {oat, rye} / {oat fig rye}", THREE),
        ("T1 = {fig, oat} / T2 = {oat, rye} / T3 = {oat fig rye}", THREE),
        ("1: {fig, oat} / 2: {oat, rye} / 3: {oat fig rye}", "fig,oat / oat,rye / oat fig rye"),  # as it is saved
        ("米，茶叶 / 茶叶，梨 / 茶叶　米　梨", IN_CHINESE),
        ("T1: fig, oat / T2: oat, rye / T3: oat fig rye", THREE),
        ("T1 fig, oat / T2 oat, rye / T3 oat fig rye", THREE),
        ("fig,oat / oat,rye / oat fig rye", THREE),
        ("T1: A, B / T2: B, C / T3: A D", "A,B / B,C / A,D"),
        ("T1: fig, oat / T2: oat, rye / T3: rye bread", "fig,oat / oat,rye / rye bread"),
        ('T1: fig, oat / T2: oat, rye / T3: "fig oat"', "fig,oat / oat,rye / fig oat"),
        ("T1: fig, oat / T2: fig oat, rye / T3: fig oat", "fig,oat / fig oat,rye / fig oat"),
        ("编号,商品 / T1,米 茶叶 / T2,米 / T3,茶叶 / T4,茶叶 梨", "米,茶叶 / 米 / 茶叶 / 梨,茶叶"),
    ],
)
def test_spaces_among_commas_separate_items_only_where_other_lines_show_it(text, expected):
    assert shown(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "T1: fig, oat / T2: oat, rye / T3: fig oat",
        "T1: fig, oat / T2: oat, rye / T3: fig nut rye",
        "T1：米，茶叶 / T2：茶叶，梨 / T3：可乐　啤酒",
        "T1: fig, oat, rye / T2: oat fig rye / T3: fig tea",
    ],
)
def test_a_name_that_may_be_several_items_is_asked_about(text):
    with pytest.raises(TracerError, match="may be one item or several"):
        read(text)


def test_an_id_in_full_width_digits_is_the_same_basket():
    text = "订单号,商品 / １１,米 / 11,茶叶 / 12,茶叶 / 12,梨 / 13,米 / １3,梨 / 13,茶叶"
    assert shown(read(text)) == IN_CHINESE


def test_remarks_beside_a_column_of_lists_raise_no_question():
    rows = ['T1,"fig,oat"', 'T2,"oat,rye,tea"', 'T3,"rye,fig"', 'T4,"tea,oat,fig"', 'T5,"oat,tea"']
    baskets = read(" / ".join(["TID,Items,Remarks", *(f"{row},checked" for row in rows)]))
    assert (len(baskets), baskets.items) == (5, ("fig", "oat", "rye", "tea"))


def test_saved_names_with_spaces_and_marks_read_back():
    baskets = Baskets.of(
        [["米", "梨"], ["米　梨"], ["米 梨"], ["fig.", "fig", "oat;", "梨，米"]], ["a{b", "2", "3", "4"]
    )
    assert list(read("".join(write_baskets(baskets, Settings())))) == list(baskets)


def with_line(line):
    text = f"T1: fig, oat / T2: oat, rye / T3: fig, oat, rye / {line}".replace(" / ", "\n")
    dataset = datasets.read(Source("typed.txt", text.encode()), ReadOptions())
    assert shown(dataset.baskets) == THREE
    return dataset


@pytest.mark.parametrize(
    ("line", "support"),
    [
        ("最小支持度为60％，最小置信度为80％", Fraction(3, 5)),
        ("最小支持度：60% / 最小置信度：80%", Fraction(3, 5)),
        ("设最小支持度计数为2，最小置信度为0.8，求所有频繁项集。", 2),
        ("假設最小支援度為百分之六十，最小信賴度為80%。", Fraction(3, 5)),
        ("设min_sup=60%，min_conf=80%。", Fraction(3, 5)),
        ("min support = 60%, min confidence = 80%", Fraction(3, 5)),
        ("support >= 2/3 and confidence >= .8", Fraction(2, 3)),
        ("Let the minimum support count be 2, and the minimum confidence 80%.", 2),
    ],
)
def test_stated_thresholds_are_used(line, support):
    dataset = with_line(line)
    assert (dataset.settings.min_support, dataset.settings.min_confidence) == (support, Fraction(4, 5))
    assert "minimum confidence of 80% is used" in dataset.baskets.reading
    assert dataset.with_settings({"min_support": "3"}).settings.min_support == 3


@pytest.mark.parametrize(
    "line",
    [
        "min_sup = 2 or 3",
        "min_sup = 2, 3",
        "min_sup = 2 / min_sup = 3",
        "min_sup = 1",
        "min_sup = 60",
        "min support (%) = 2",
        "min support = 2 percent",
        "minimum support count = 0.5",
        "min_sup = 2, min_conf = 80",
        "support > 50%, confidence > 80%",
        "最小支持度为2，最小置信度大于80%",
        "What if the minimum support is 3?",
    ],
)
def test_thresholds_in_doubt_are_not_used_and_the_reading_says_how_to_set_them(line):
    dataset = with_line(line)
    assert dataset.settings.given() == {}
    assert "is not used. Set the thresholds with" in dataset.baskets.reading


def test_a_comment_wins_over_a_stated_threshold():
    dataset = with_line("min_sup = 2 / # min-support: 3")
    assert dataset.settings.min_support == 3 and "is not used" in dataset.baskets.reading


def test_a_chinese_reading_words_the_layout_and_quotes_the_columns():
    reading = read("订单号,商品名称 / 1,米 / 1,梨 / 2,米 / 2,茶叶 / 3,梨 / 3,米", lang="zh-Hans").reading
    assert "每行一个项（long）" in reading and "项取自“商品名称”列" in reading


@pytest.mark.parametrize("text", ["ABC为什么不频繁？", "為什麼 A, B 被剪枝", "why is ABC not frequent", "BE -> C?"])
def test_a_whole_question_is_told_what_to_type(text):
    with pytest.raises(TracerError, match=r"Leave out the words of the question\. Name an itemset"):
        Vocabulary(Baskets.of([["A", "B", "C", "E"]])).subject(text)


def test_an_item_may_have_a_question_in_its_name():
    with pytest.raises(TracerError, match="no item 'rye'"):
        Vocabulary(Baskets.of([["Why Not?", "fig"]])).subject("Why Not?, rye")
