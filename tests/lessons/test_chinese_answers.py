"""Answers as they are typed on a Chinese keyboard, in both scripts."""

from fractions import Fraction

import pytest

from lessons.quiz.answers.basket_lists import BasketListReader
from lessons.quiz.answers.buckets import read_buckets
from lessons.quiz.answers.numbers import read_count, read_share, read_whole_number
from lessons.quiz.answers.paths import PathReader
from lessons.quiz.answers.verdicts import read_fates, read_yes_or_no
from tests.lessons.test_questions import marked
from tests.lessons.test_typed_answers import LETTERS, NUMBERED, PAIRS, misread, reader, spelled
from tracer import TracerError
from tracer.base.han_numerals import in_digits
from tracer.base.thresholds import parse_confidence, parse_support
from tracer.data.query import Vocabulary
from tracer.record.apriori.candidates import Fate

FOOD = reader(["面包", "牛奶", "和牛", "三明治", "无", "无糖可乐"])


def test_every_numeral_below_ten_thousand():
    for number in range(1, 10_000):
        places = zip(f"{number:04}", ["千", "百", "十", ""], strict=True)
        said = "".join("零" if digit == "0" else " 一二三四五六七八九"[int(digit)] + unit for digit, unit in places)
        assert in_digits(said.strip("零").replace("零零", "零")) == str(number)
    unclear = ["两三", "一百五", "三三", "十十", "二3", "三点", "分之二", "一万", "百"]
    assert list(map(in_digits, unclear)) == unclear


def test_whole_numbers():
    table = [
        (
            3,
            "3个 ¦ 三个 ¦ 三 ¦ ３。 ¦ 共３個 ¦ 一共有三个 ¦ 答：3 ¦ 答案是三 ¦ 扫描3次 ¦ 3个候选项集 ¦ 至少为3 ¦ 　3　",
        ),
        (2, "两个 ¦ 兩筆交易 ¦ ４×５０％＝２ ¦ 因为4×50%=2，所以是2 ¦ 2，因为有两个购物篮包含它 ¦ 大于等于2 ¦ 》=2"),
        (2, "4乘以40%等于1.6，向上取整为2 ¦ 最小支持個數為2"),
        (31, "三十一 ¦ 2的5次方减1 ¦ 二的五次方减一等于三十一"),
        (None, "2或3 ¦ 两三个 ¦ 二、三 ¦ 2～3 ¦ 2到3个 ¦ 可能是3 ¦ 3吧 ¦ 不确定 ¦ 3？ ¦ 十几个 ¦ 三个多 ¦ 3个以上"),
        (None, "不是3 ¦ 不等于3 ¦ 不为3 ¦ 没有3个 ¦ 答案不是3 ¦ 答案最多是3 ¦ 小于3 ¦ 2，3 ¦ 2还是3 ¦ 2，因为…所以3"),
    ]
    assert misread(read_whole_number, table) == {}


def test_counts_and_shares():
    table = [(3, "四分之三 ¦ 百分之七十五 ¦ ３／４ ¦ 牛奶的计数是3 ¦ BC的支持度计数为3"), (4, "四分之四"), (2, "一半")]
    assert misread(lambda text: read_count(text, 4), table) == {}
    table = [
        (Fraction(2, 3), "三分之二 ¦ 3分之2 ¦ 约67% ¦ 約為６７％ ¦ 百分之六十七 ¦ 零点六七 ¦ 0。67 ¦ 2/3，约67%"),
        (Fraction(2, 3), "2/3约等于0.67 ¦ 67%左右 ¦ 信賴度為2/3 ¦ 2除以3 ¦ 2/3，所以是强规则 ¦ 2/3大于50%"),
        (Fraction(8, 9), "三分之二除以四分之三 ¦ （２／３）／（３／４） ¦ 三分之二／四分之三"),
        (None, "大概67% ¦ 不到67% ¦ 2、3 ¦ 三分之二或四分之三 ¦ 三分之 ¦ 不是2/3 ¦ 2/3，约75% ¦ 零分之二"),
    ]
    assert misread(read_share, table) == {}


def test_yes_and_no():
    either = [
        (True, "是 ¦ 是的。 ¦ 对 ¦ 對！ ¦ 没错 ¦ 正確 ¦ ＹＥＳ ¦ 是，因为2/3大于50% ¦ 因为提升度大于1，所以是"),
        (False, "不是 ¦ 否 ¦ 不对 ¦ 錯 ¦ 不是的 ¦ 並不是 ¦ 不是，因為提升度小於1 ¦ 因为8/9《1，所以不是"),
        (
            None,
            "是不是 ¦ 对不对 ¦ 不确定 ¦ 可能是 ¦ 是吧 ¦ 是或否 ¦ 是，不是 ¦ 不错 ¦ 是1 ¦ 不是1 ¦ 不會 ¦ 是，但是不够",
        ),
    ]
    kept = [
        (True, "是强规则 ¦ 保留 ¦ 会被保留 ¦ 是，它是強關聯規則 ¦ 置信度大于50%，所以是强规则"),
        (False, "不是强规则 ¦ 不保留 ¦ 不被保留 ¦ 不会被保留 ¦ 非強規則 ¦ 不是，是弱规则 ¦ 捨棄"),
        (None, "是，不是强规则 ¦ 否，保留 ¦ 正相关 ¦ 是，所以不是强规则"),
    ]
    association = [
        (True, "正相关 ¦ 是正相關 ¦ 呈正相关 ¦ 有正相关 ¦ 是正相关的"),
        (False, "是负相关 ¦ 不是正相关 ¦ 没有正相关 ¦ 相互獨立 ¦ 不，是负相关 ¦ 不相关"),
        (None, "不是负相关 ¦ 是，负相关 ¦ 不是，正相关"),
    ]
    assert misread(lambda text: read_yes_or_no(text, "kept"), either + kept) == {}
    assert misread(lambda text: read_yes_or_no(text, "association"), either + association) == {}


def test_fates():
    table = [
        ({Fate.PRUNED}, "剪枝 ¦ 被剪掉 ¦ 被剪掉了。 ¦ 修剪 ¦ 會被修剪 ¦ ABC被剪枝 ¦ 被剪枝，因为AB不频繁"),
        ({Fate.PRUNED}, "因为AB不频繁，所以被剪枝 ¦ AB不頻繁，所以ABC被修剪 ¦ 因为子集AB不在L2中，所以ABC被剪掉"),
        (set(Fate) - {Fate.PRUNED}, "未被剪枝 ¦ 没有被剪掉 ¦ 不會被修剪"),
        (set(Fate) - {Fate.FREQUENT}, "不频繁 ¦ 是非頻繁項目集 ¦ 不是频繁的 ¦ 被删除 ¦ 不保留"),
        ({Fate.FREQUENT}, "频繁 ¦ 是頻繁的 ¦ 保留 ¦ 未被剪枝，是频繁项集"),
        ({Fate.TOO_RARE}, "已计数，但不频繁 ¦ 支持度不足"),
        ({Fate.NEVER_GENERATED}, "从未生成 ¦ 未被生成 ¦ 從未產生"),
        (None, "可能被剪枝 ¦ 剪枝或不频繁 ¦ 频繁，被剪枝 ¦ 是 ¦ 子集不频繁 ¦ 因为AB不频繁"),
    ]
    assert misread(read_fates, table) == {}


def test_sets():
    table = [
        ("AB AC BC", "AB、AC和BC ¦ AB，AC與BC。 ¦ ＡＢ　ＡＣ　ＢＣ ¦ A和B，A和C，B和C ¦ 【A，B】【A，C】【B，C】"),
        ("AB AC BC", "「A，B」、「A，C」及「B，C」 ¦ 频繁2-项集：AB、AC、BC ¦ 第二层为AB；AC；BC ¦ 1、AB⏎2、AC⏎3、BC"),
        ("", "无 ¦ 沒有 ¦ 空集 ¦ L2为空 ¦ 是空集。 ¦ 没有频繁项集 ¦ 無候選項目集 ¦ ｛｝"),
        (
            "",
            "无，因为计数都小于2 ¦ 一个也没有 ¦ “无” ¦ 「無」",
        ),
        (None, "AB或AC ¦ 不是AB ¦ 没有AB ¦ AB（不频繁） ¦ AB（计数小于2） ¦ 可能没有 ¦ 没有不频繁的 ¦ AB和哪个"),
    ]
    assert misread(lambda text: spelled(LETTERS.sets(text, 2)), table) == {}
    assert [spelled(LETTERS.sets("A、B和C", size)) for size in (1, 3)] == ["A B C", "ABC"]
    table = [("ABC D", "｛A、B和C｝，｛D｝ ¦ A、B和C；D"), (None, "A，C　B，C，E ¦ A、C和B、C、E")]
    assert misread(lambda text: spelled(LETTERS.sets(text)), table) == {}
    assert [LETTERS.is_all(text) for text in ("全部", "都是频繁的", "全部被剪枝", "都不是")] == [
        True,
        True,
        False,
        False,
    ]


def test_a_name_wins_over_a_word():
    table = [
        ([("面包",), ("和牛",)], "面包、和牛 ¦ 面包和和牛 ¦ 面包与和牛"),
        ([("面包",), ("牛奶",)], "面包和牛奶 ¦ 面包 和牛奶"),
        ([("无",)], "无 ¦ ｛无｝"),
        ([("三明治",), ("无糖可乐",)], "三明治和无糖可乐"),
        ([], "没有 ¦ ∅"),
    ]
    assert misread(lambda text: FOOD.sets(text, 1), table) == {}
    assert FOOD.sets("无", 2) == []
    assert FOOD.counts("三明治：三，无：两个", []) == {("三明治",): 3, ("无",): 2}
    assert reader("甲和乙一").sets("甲和，乙一", 2) == [("甲", "和"), ("乙", "一")]
    with pytest.raises(TracerError, match="no item '三文治'"):
        FOOD.sets("面包、三文治", 1)


def test_counts_pruned_sets_and_rules():
    table = [
        ({("B", "C"): 2, ("B", "D"): 3}, "ＢＣ＝２，ＢＤ＝３ ¦ BC：两次；BD：三次。 ¦ BC的计数为2，BD的計數是3 ¦ 2、3"),
        ({("B", "C"): 2, ("B", "D"): 3}, "BC出现2次，BD出现了3次 ¦ 二，三 ¦ 2个和3个"),
        (None, "BC不是2 ¦ BC不等于2 ¦ BC=2或3 ¦ B、C、D为2"),
    ]
    assert misread(lambda text: LETTERS.counts(text, PAIRS), table) == {}
    table = [
        ({tuple("ABC"): [("A", "B")]}, "ABC（AB） ¦ ABC被剪枝，因为AB不频繁 ¦ 修剪：ABC（子集AB不是頻繁項目集）"),
        ({}, "没有被剪枝的 ¦ 無"),
        (None, "ABC未被剪枝 ¦ AB不频繁，ABC被剪枝"),
    ]
    assert misread(lambda text: LETTERS.pruned(text, 3), table) == {}
    first, _, third = NUMBERED
    table = [
        ({first: None, third: None}, "Ａ－＞Ｂ；ＡＢ－＞Ｃ ¦ A-》B，AB=》C ¦ A——》B和AB→C ¦ A推出B；AB推出C。"),
        ({first: None, third: None}, "1和3 ¦ 第1、3条 ¦ 規則一與三 ¦ （1）和（3） ¦ ①③ ¦ ①A→B⏎②AB→C"),
        ({first: Fraction(2, 3)}, "A→B的置信度为三分之二 ¦ A→B（５０％，６７％） ¦ A→B：约67%"),
        ({}, "没有强规则 ¦ 都不是"),
        (None, "A→B和A、B→C ¦ 1或3 ¦ 3条 ¦ 除了2 ¦ 不是2 ¦ A→B（不是强规则）"),
    ]
    assert misread(lambda text: LETTERS.rules(text, NUMBERED), table) == {}


def test_other_ways_to_say_a_number():
    table = [
        (
            Fraction(3, 4),
            "七成五 ¦ 7成5 ¦ 七成半 ¦ 3/4≒0.75 ¦ ≒75% ¦ 4个中有3个 ¦ 四個購物籃裡有三個 ¦ 4个中的3个，即75%",
        ),
        (None, "七八成 ¦ 七成多 ¦ 十七成 ¦ 七成五十 ¦ 3倍 ¦ 4个中有3个不是 ¦ 4个中有2或3个"),
    ]
    assert misread(read_share, table) == {}
    table = [(3, "3倍 ¦ 三倍 ¦ 提升度是3倍"), (None, "高3倍 ¦ 3倍多 ¦ 倍")]
    assert misread(lambda text: read_share(text, is_ratio=True), table) == {}
    table = [(2, "4个中有2个 ¦ 五成"), (4, "四个里有四个"), (None, "2个中有1个 ¦ 14个中有2个 ¦ 2倍")]
    assert misread(lambda text: read_count(text, 4), table) == {}


def test_a_weak_association_is_still_one():
    weak = "有，但很弱 ¦ 是，不过比较弱。 ¦ 正相關，但關聯很微弱 ¦ yes, but it is very weak ¦ yes (only slightly)"
    unclear = "有，但不弱 ¦ 没有，但很弱 ¦ 很弱 ¦ 有，但是负相关 ¦ 有，但很弱，不是 ¦ yes, but not really"
    assert misread(lambda text: read_yes_or_no(text, "association"), [(True, weak), (None, unclear)]) == {}
    assert misread(lambda text: read_yes_or_no(text, "kept"), [(None, weak)]) == {}


def test_a_list_may_state_its_total_and_its_reason():
    table = [
        ("AB AC", "AB、AC，共2個 ¦ AB，AC。一共有两个频繁项集 ¦ 共2个：AB、AC ¦ AB, AC, 2 in all ¦ AB, AC⏎total: 2"),
        ("AB AC", "只剩AB、AC ¦ 剩下的是AB和AC ¦ 只有AB、AC ¦ only AB and AC ¦ AB、AC，共2个，因为计数都不小于2"),
        ("AB AC", "AB、AC，因为A、B和C都是频繁的 ¦ AB、AC，因為其他的不頻繁 ¦ AB, AC, because BC is too rare"),
        (None, "AB、AC，共3個 ¦ 共1个：AB、AC ¦ 共2个 ¦ 只剩 ¦ AB、AC，共2或3个 ¦ AB、AC，因为"),
        (None, "AB，因为计数为2，AC ¦ AB，因为计数为2，AC也是 ¦ AB，因为频繁；AC，因为频繁 ¦ AB，因为子集是A，AC"),
        (None, "AB、AC，因为不频繁 ¦ AB、AC，因为AC不频繁 ¦ AB，AC因为计数小于2 ¦ AB，因为频繁，但不对"),
    ]
    assert misread(lambda text: spelled(LETTERS.sets(text, 2)), table) == {}
    table = [({tuple("ABC"): [("A", "B")]}, "只有ABC（AB），共1个"), (None, "只剩ABC ¦ ABC（AB），共2个")]
    assert misread(lambda text: LETTERS.pruned(text, 3), table) == {}
    table = [
        (dict.fromkeys(NUMBERED[:2]), "A推出B，B可以推出C，共2条 ¦ A→B；B→C，因为置信度都大于50% ¦ 1、2，共2条"),
        (None, "A→B，B→C，共3条 ¦ A→B，因为置信度够高，B→C ¦ A不能推出B"),
    ]
    assert misread(lambda text: LETTERS.rules(text, NUMBERED), table) == {}


def test_sets_may_share_a_count():
    counts = {("A", "B"): 3, ("B", "C"): 3, ("B", "D"): 2}
    table = [
        (counts, "AB、BC皆為3，BD為2 ¦ BD=2，AB和BC都是3，共3个 ¦ AB、BC的计数均为3；BD：2 ¦ AB、BC各3次，BD 2次"),
        (counts, "AB and BC are both 3, BD is 2 ¦ {A, B}, {B, C} each 3; BD = 2"),
        (
            None,
            "A、B皆為3 ¦ 皆為3 ¦ AB、BC皆不為3 ¦ AB、BC為3 ¦ AB、BC皆為3，AB為2 ¦ AB、BC都小于3 ¦ AB=3，BC=3，共6个",
        ),
    ]
    assert misread(lambda text: LETTERS.counts(text, PAIRS), table) == {}


@pytest.mark.parametrize(
    ("question", "text", "advice"),
    [
        ("frequent 2", "L2里AC", "Type each set"),
        ("frequent 2", "namely AC", "Type each set"),
        ("counts 2", "AB、AC分别1、2", "Give each set its count"),
        ("strong", "A导致C", "Type each rule"),
        ("header", "先B，C", "after a # sign"),
    ],
)
def test_an_ordinary_word_is_not_called_a_missing_item(question, text, advice):
    said = marked(question, text).feedback
    assert "no item" not in said and "cannot be read here" in said and advice in said


def test_buckets_lists_and_paths():
    table = [
        (
            {0: 3, 1: 1, 2: 0},
            "３，１，０。 ¦ 3、1和0 ¦ 【3，1，0】 ¦ 桶0：3，桶1：1 ¦ 0号桶为3个，1號桶為1個 ¦ 三、一、零",
        ),
        (None, "可能0：3 ¦ 桶0不是3 ¦ 3、1或0"),
    ]
    assert misread(lambda text: read_buckets(text, 3), table) == {}
    lists = BasketListReader(LETTERS.baskets, "1234")
    table = [
        ({0, 2}, "1和3 ¦ Ｔ１、Ｔ３。 ¦ 【1，3】 ¦ 事务1和事务3 ¦ 購物籃1、3 ¦ 1、3（共2个） ¦ 一、三"),
        (set(), "无 ¦ 空集 ¦ 沒有。"),
        (None, "1或3 ¦ 3个事务 ¦ 不是1 ¦ 1、3（共3个） ¦ 1和无"),
    ]
    assert misread(lists.one, table) == {}
    table = [({("A", "B"): {0, 2}, ("A", "C"): set()}, "AB：1、3；AC：无 ¦ A和B：1和3。AC：空集 ¦ AB：1、3，AC：無")]
    assert misread(lambda text: lists.named(text, 2), [*table, ({}, "无 ¦ 沒有")]) == {}

    paths = PathReader(LETTERS.baskets)
    assert misread(paths.order, [(tuple("BCA"), "B、C和A。 ¦ B》C》A ¦ Ｂ：３，Ｃ：３，Ａ：２"), ((), "无")]) == {}
    table = [
        ({("B", "C"): 2, ("B",): 1}, "BC：2和B：1 ¦ 【B，C】：2次、【B】：1次。 ¦ 《B、C：2》《B：1》"),
        ({}, "空"),
    ]
    assert misread(paths.counted_sets, table) == {}
    table = [
        (
            [{("B",): 3, ("B", "C"): 2, ("A",): 1}],
            "B：3　C：2；A：1。 ¦ 根-》B：3-》C：2。根-》A：1 ¦ B：三，C：二／A：一",
        ),
        (None, "B：3和A：1 ¦ B：3或2"),
    ]
    assert misread(paths.trees, table) == {}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("叶子1：123、126和456／叶子2：134／234，245／346 ＃ 草稿", "right"),
        ("１２３　１２６　４５６；１３４｜２３４　２４５；３４６。", "right"),
        ("123 126 456、134、234 245、346", "unreadable"),
    ],
)
def test_leaves(text, verdict):
    assert marked("leaves 123 126 134 234 245 346 456", text).verdict == verdict


def test_a_word_for_any_removal_is_asked_again():
    assert {marked("fate ABC", word).verdict for word in ("淘汰", "删除", "被过滤")} == {"unreadable"}


def test_why_and_thresholds():
    letters, food = Vocabulary(LETTERS.baskets), Vocabulary(FOOD.baskets)
    for text in ("A、B和C", "ＡＢ與Ｃ", "「A，B，C」", "A 及 B 及 C。", "A, B and C"):
        assert letters.itemset(text) == tuple("ABC"), text
    assert letters.subject("A和B-》C") == (("A", "B"), ("C",))
    assert letters.items("A和F", may_be_new=True) == ["A", "F"]
    assert food.items("面包和牛奶和和牛") == ["面包", "牛奶", "和牛"]
    assert food.items("温和牛奶", may_be_new=True) == ["温和牛奶"]
    assert list(map(parse_support, ("５０％", "百分之五十", "二分之一", "二"))) == [*[Fraction(1, 2)] * 3, 2]
    assert parse_confidence("零点七") == Fraction(7, 10)
