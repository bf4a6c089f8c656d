"""Files as people type or export them: each is read rightly, asked about, or refused with the cause."""

import random
from pathlib import Path

import pandas as pd
import pytest

from tests.tracer.test_reading import read, shown
from tracer import TracerError, read_baskets
from tracer.reading.ambiguity import AmbiguousReading

THREE = "fig,oat / oat,rye,tea / fig,rye"
TILL = (
    "Bill,Day,Clerk,Product,Price / 1,2021-05-01,Ida,fig,1.5 / 1,2021-05-01,Ida,oat,2.5 / 2,2021-05-01,Max,oat,2.6 / "
    "2,2021-05-01,Max,rye,3.5 / 2,2021-05-01,Max,tea,4.5 / 3,2021-05-02,Ida,fig,1.6 / 3,2021-05-02,Ida,rye,3.7"
)
REPORT = "Order,Customer,Item / 1,Ida,fig / ,,oat / 2,Max,oat / ,,rye / ,,tea / 3,Ida,fig / ,,rye"


@pytest.mark.parametrize(
    "text",
    [
        "TID,Items / 1,fig,oat / 2,oat,rye,tea / 3,fig,rye /  / Collected in week 3, by us",
        "fig,oat / oat,rye,tea / fig,rye / Source: our shop, 2020",
        "fig oat / oat rye tea / fig rye / Source: our shop",
        "T1: fig, oat / T2: oat, rye, tea / T3: fig, rye / Note: one week, one shop",
        "TID,Items / 1,fig,oat / 2,oat,rye,tea / 3,fig,rye / 3 transactions",
        "TID,fig,oat,rye,tea / -,-,-,-,- / 1,1,1,0,0 / 2,0,1,1,1 / 3,1,0,1,0",
        "TID,fig,oat,rye,tea,Remark / 1,1,1,0,0,checked / 2,0,1,1,1,checked / 3,1,0,1,0,checked",
        "Bill 1 / fig 1.20 / oat $2.00 / Bill 2 / oat 2.10 / rye 0.99 / tea 3,50 / Bill 3 / fig 1.25 / rye 0.99",
        "fig, oat / oat; rye; tea / fig, rye",
        "fig;oat / oat;rye;tea / fig|rye",
        "fig، oat / oat، rye، tea / fig، rye",
        "T1: fig، oat / T2: oat، rye، tea / T3: fig، rye",
        "fig, oat. / oat, rye, tea. / fig, rye.",
        "1) fig and oat. / 2) oat, rye, and tea. / 3) fig and rye. / Find all of the frequent itemsets.",
        "Ida: fig and oat / Max: oat, rye and tea / Eva: fig and rye",
        "TID / Items / 10 / fig, oat / 20 / oat, rye, tea / 30 / fig, rye",
        "TID / Date / Items / T1 / 1/5/21 / fig, oat / T2 / 1/5/21 / oat, rye, tea / T3 / 2/5/21 / fig, rye",
        "T1 / fig, oat / T2 / oat, rye, / tea / T3 / fig, rye",
        "T1 / fig;oat / T2 / oat;rye;tea / T3 / fig;rye",
        "fig / oat /  / oat / rye / tea /  /  / fig / rye",
        "Order #1 / * fig / * oat / Total: 3.50 /  / Order #2 / * oat / * rye / * tea /  / Order #3 / * fig / * rye",
        "Ida / - fig / - oat / Max / - oat / - rye / - tea / Eva / - fig / - rye",
        "Ida: / fig / oat / Max: / oat / rye / tea / Eva: / fig / rye",
        "Bill,Item / 1,fig / 1,oat / 1,Subtotal / 2,oat / 2,rye / 2,tea / 2,TOTAL: / 3,fig / 3,rye",
        "TID\tItems / T1\tfig, oat / T2\toat, rye, / \ttea / T3\tfig, rye",
        """library(arules) / x <- list(a = c("fig", "oat"), /  b = c('oat', "rye", "tea"), c("fig", "rye")) / x""",
        "fig,oat,rye,tea / Checked,Checked,Unchecked,Unchecked / Unchecked,Checked,Checked,Checked / "
        "Checked,Unchecked,Checked,Unchecked",
        'Items,Count / "fig,oat",2 / "oat,rye,tea",3 / "fig,rye",2',
    ],
)
def test_it_is_read_with_no_question(text):
    assert shown(read(text)) == THREE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fig, salt and pepper / oat, fish and chips / fig", "fig,salt and pepper / fish and chips,oat / fig"),
        ("fig;oat / oat;fig / tea, green / fig;tea, green", "fig,oat / fig,oat / tea, green / fig,tea, green"),
        ("fig oat / oat rye /  / fig oat / fig rye", "fig,oat / oat,rye / fig,oat / fig,rye"),
        ("fig,oat / oat,rye /  / green tea,fig", "fig,oat / oat,rye / fig,green tea"),
        ("rye bread / green tea /  / green tea / fig", "green tea,rye bread / fig,green tea"),
        ("T1,T2,T3 / 1,0,1 / 1,1,0 / 0,1,0", "T1,T3 / T1,T2 / T2"),
        ("I1,I2 / I2,I3 / I1,I3 /  / green tea,I1", "I1,I2 / I2,I3 / I1,I3 / green tea,I1"),
        ("fig, salt and pepper. / salt and pepper, oat.", "fig,salt and pepper / oat,salt and pepper"),
        ("Bill 1 / fig / oat / Bill 2 / Bill 3 / oat / rye", "fig,oat /  / oat,rye"),
        ("fig / oat /  / rye / tea", "fig,oat / rye,tea"),
        ("1 / 2 3 / 4 / 2 5", "1 / 2,3 / 4 / 2,5"),
    ],
)
def test_what_only_looks_alike_is_left_as_it_is(text, expected):
    assert shown(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Item,T1,T2,T3 / fig,1,0,1 / oat,1,1,0 / rye,0,1,1 / tea,0,1,0",
        "Our week / ,Order 1,Order 2,Order 3 / fig,x,,x / oat,x,x, / rye,,x,x / tea,,x,",
        "Cart 1,Cart 2,Cart 3 / fig,oat,fig / oat,rye,rye / ,tea,",
        "Item\tTID set / fig\t{8, 10} / oat\t{8, 9} / rye\t{9, 10} / tea\t{9}",
        'Product,Transactions / fig,"1,3" / oat,"1,2" / rye,"2,3" / tea,2',
        "fig: T1, T3 / oat: T1, T2 / rye: T2, T3 / tea: T2",
        "fig T1 T3 / oat T1 T2 / rye T2 T3 / tea T2",
    ],
)
def test_transposing_is_offered_first(text):
    with pytest.raises(AmbiguousReading) as question:
        read(text)
    assert shown(read(text, **next(iter(question.value.readings.values())))) == THREE


def test_any_columns_can_be_transposed():
    assert shown(read("fig,oat,fig / oat,rye,rye / ,tea,", transpose=True)) == THREE
    assert shown(read("Ida,Max,Eva / fig,oat,fig / oat,rye,rye / ,tea,", transpose=True, id=1)) == THREE
    frame = pd.DataFrame(
        {"Item": ["fig", "oat", "rye", "tea"], "A": [1, 1, 0, 0], "B": [0, 1, 1, 1], "C": [1, 0, 1, 0]}
    )
    assert shown(read_baskets(frame, transpose=True)) == THREE


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("Basket\tFrequency / fig, oat\t12 / oat\t7 / fig, rye\t7", {}, "how many baskets each row stands for"),
        ("sky,play,Freq / sun,yes,9 / sun,no,2 / rain,yes,1", {"layout": "table"}, "add --ignore Freq"),
        ("fig,oat,count / 1,1,30 / 1,0,12 / 0,1,9", {}, "add --ignore count"),
        ("TID,Items,,TID,Items / 1,a b,,3,a c / 2,b c,,4,c", {}, "2 tables side by side"),
        ("TID\tItems / 1\ta,b / 2\tb,c / 3\ta", {"item": "Goods"}, "Name 'TID', 'Items' or"),
        ("TID,Items", {}, "a header but no basket"),
        ('list(c("fig"), c(oat))', {}, "Basket 2 of its R list"),
        (TILL, {"bins": 2}, "one item a row, in Product"),
        ("sky,play / sun,yes / rain,no / sun,no", {"quantity": "names"}, "No name holds a quantity"),
    ],
)
def test_it_is_refused_with_the_cause(text, options, cause):
    with pytest.raises(TracerError, match=cause):
        read(text, **options)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (TILL, {"id": "Day"}, "fig,oat,rye,tea / fig,rye"),
        (TILL, {"id": "Clerk"}, "fig,oat,rye / oat,rye,tea"),
        (REPORT, {"id": "Order,Customer"}, THREE),
        (REPORT, {"id": "Customer,Order"}, THREE),
        (REPORT, {"id": "Customer"}, "fig,oat,rye / oat,rye,tea"),
        ("Basket\tFrequency / fig, oat\t12 / oat\t7", {"ignore": "Frequency"}, "fig,oat / oat"),
        ("Bill,Item / 1,fig / 1,Total / 2,oat / 2,fig", {"ignore_rows": "none"}, "fig,Total / fig,oat"),
        ("id,film,tags / 1,Up,a|b / 2,It,b / 3,Us,b|a", {"split": "none"}, "a|b / b / b|a"),
    ],
)
def test_an_option_changes_only_what_it_names(text, options, expected):
    assert shown(read(text, **options)) == expected


def test_ignored_rows_add_to_the_totals():
    assert "left out 1 row ('Total 19.9')" in read(TILL + " / Total,,,,19.9", ignore_rows=2).reading


def test_no_header_keeps_a_full_first_row():
    rows = " / ".join(f"{n},{n % 2},{n % 3 // 2}" for n in range(1, 30))
    assert len(read(f"TID,fig,oat / {rows}", header=False, layout="table")) == 30


@pytest.mark.parametrize("size", [10, 80])
def test_measurements_with_no_header_are_a_table(size):
    pick = random.Random(1).randrange
    text = " / ".join(f"{pick(10, 90) / 10},{pick(10, 90) / 10},{pick(10, 30) / 10},{'ab'[n % 2]}" for n in range(size))
    assert read(text).items == ("column 4=a", "column 4=b")


def test_ids_get_no_ranges_and_the_reading_line_shows_whole_items():
    header = "Runner,length of the left foot in mm,length of the right foot in mm,club"
    rows = " / ".join(f"{n},{30 - n},{n * 7 % 31},{'ab'[n % 2]}" for n in range(1, 26))
    reading = read(f"{header} / {rows}", bins=2).reading
    assert "ids from Runner" in reading
    assert reading.endswith("first basket {club=b, length of the left foot in mm=17–29, …}.")


@pytest.mark.parametrize(
    "third", ["T3 bread, eggs", "T3; bread, eggs", "t3. bread, eggs", "T3 - bread, eggs", "T3, bread, eggs"]
)
def test_a_label_that_lacks_its_colon_is_still_a_label(third):
    Path("typed.txt").write_text(f"T1: milk, bread\nT2: milk, eggs\n{third}\nT4: bread, butter\n")
    baskets = read_baskets("typed.txt")
    assert (set(baskets.items), baskets.id(2).upper()) == ({"bread", "butter", "eggs", "milk"}, "T3")


def test_a_number_that_could_be_an_item_is_not_taken_for_a_label():
    Path("typed.txt").write_text("1: 5, 7\n2: 3, 7\n3, 5\n4: 3, 5, 7\n")
    assert len(read_baskets("typed.txt").written[2]) == 2


@pytest.mark.parametrize("place", [0, 2, 40])
def test_one_line_in_braces_among_plain_ones_is_a_basket_like_them(place):
    lines = ["fig, oat", "oat, rye"] * 20
    lines.insert(place, "{fig, rye}")
    Path("typed.txt").write_text("\n".join(lines))
    baskets = read_baskets("typed.txt")
    assert (baskets.items, len(baskets)) == (("fig", "oat", "rye"), 41)


def test_a_sorted_column_of_ages_is_cut_into_ranges_and_not_taken_for_ids():
    Path("ages.csv").write_text("age,play\n20,yes\n29,no\n35,yes\n40,no\n51,yes\n60,no\n")
    assert sum(1 for item in read_baskets("ages.csv", bins=3).items if item.startswith("age")) == 3


@pytest.mark.parametrize("title", ["我的 购物篮", "第三週作業", "My shopping list"])
def test_a_title_above_plain_lists_is_no_basket(title):
    Path("typed.txt").write_text(f"{title}\nmilk, bread\nbread, beer\nmilk, bread, beer\n", encoding="utf-8")
    assert len(read_baskets("typed.txt")) == 3


def test_repeated_heights_are_not_the_ids_of_baskets():
    Path("people.csv").write_text("height,weight\n170,60\n170,65\n165,55\n180,80\n180,75\n")
    baskets = read_baskets("people.csv")
    assert len(baskets) == 5 and "height=170" in baskets.items and "--bins" in baskets.reading
