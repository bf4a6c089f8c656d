"""Whatever the layout, the user can say it. An option is obeyed or refused, and each offer gives what it promises."""

import json
import random
import re
import shlex
import tracemalloc
from collections import Counter

import pandas as pd
import pytest

from tests.helpers import write
from tests.tracer.shapes import SHAPES, written
from tests.tracer.test_reading import read, shown
from tracer import TracerError, read_baskets
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.bins import ranges

PEOPLE = "age,town,pet / 20,Oslo,cat / 61,Rome,cat / 29,Oslo,dog / 35,Rome,dog / 22,Oslo,cat / 47,Oslo,dog"


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("fig,oat / fig,rye / oat,rye,tea", {"skip": 1}, "fig,rye / oat,rye,tea"),
        ("Sales report /  / fig,oat / fig,rye", {"skip": 0, "header": False}, "Sales report / fig,oat / fig,rye"),
        ("id,items / 1,fig~oat / 2,oat", {"split": "~"}, "fig,oat / oat"),
        ("fig;oat,rye / oat / oat;fig,tea", {"split": "none", "delimiter": ","}, "fig;oat,rye / oat / oat;fig,tea"),
        ("fig,oat / hai,iie / hai,hai / iie,hai", {"present": "hai"}, "fig / fig,oat / oat"),
        ("fig,oat,rye / 5,1,4 / 2,4,5 / 3,3,1", {"present": "4,5"}, "fig,rye / oat,rye / "),
        ("fig,oat / fig,rye / tea / oat,rye,yam", {"ignore_rows": "1,3"}, "fig,rye / oat,rye,yam"),
        ("fig,oat,shop / rye,web / oat,rye,yam,shop", {"ignore": "last"}, "fig,oat / rye / oat,rye,yam"),
        ("fig=2,oat=1 / rye=3,oat=0", {"quantity": "names"}, "fig,oat / rye"),
        ("fig=2,oat=1 / fig=3", {"quantity": "none"}, "fig=2,oat=1 / fig=3"),
        (
            "age,town,pet,day / 1,Oslo,cat,Mon / 2,Oslo,dog,Tue / 2,Rome,cat,Mon",
            {"ignore": "age,4"},
            "pet=cat,town=Oslo / pet=dog,town=Oslo / pet=cat,town=Rome",
        ),
    ],
)
def test_each_choice_of_a_plan_is_an_option(text, options, expected):
    assert shown(read(text, **options)) == expected


@pytest.mark.parametrize("form", ["1,00{}", "1.00{}", "1 00{}", "1.00{}E+03"])
def test_an_id_may_have_a_number_format(form):
    rows = [(1, "milk", 2), (1, "bread", 1), (2, "eggs", 6), (2, "milk", 1), (3, "bread", 1), (3, "tea", 3)]
    lines = [f"{form.format(number)};{item};{amount}" for number, item, amount in rows]
    assert shown(read(" / ".join(["Invoice;Product;Quantity", *lines]))) == "bread,milk / eggs,milk / bread,tea"


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Ann,fig,oat / Bo,rye / Ann,tea", {"id": "1"}, "fig,oat,tea / rye"),
        ("bill,who,items / 1,Ann,fig;oat / 2,Bo,rye / 3,Ann,tea;fig", {"id": "who"}, "fig,oat,tea / rye"),
        ("bill,who,item / 1,Ann,fig / 1,Ann,oat / 2,Bo,rye / 3,Ann,tea", {"id": "who"}, "fig,oat,tea / rye"),
        ("who,fig,oat,rye / Ann,1,0,0 / Bo,0,0,1 / Ann,0,1,0", {"id": "who"}, "fig,oat / rye"),
        (
            "who,sky,wind / Ann,sun,low / Bo,sun,low / Ann,rain,low",
            {"id": "who", "layout": "table"},
            "sky=rain,sky=sun,wind=low / sky=sun,wind=low",
        ),
    ],
)
def test_an_id_regroups_the_rows_in_every_layout(text, options, expected):
    baskets = read(text, **options)
    assert (shown(baskets), baskets.id(0), baskets.id(1)) == (expected, "Ann", "Bo")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("fig,oat / rye", {"bins": 3}, "no numeric column"),
        ("fig,oat / 1,0 / 1,1", {"present": "ja"}, "No column holds 'ja'"),
        ("fig,oat / 1,0 / 1,1", {"layout": "onehot", "split": ";"}, "--split has a meaning only"),
        ("fig,oat / 1,0 / 1,1", {"layout": "table", "letters": True}, "--letters has a meaning only"),
        ("order,item / 1,a / 1,b", {"present": "x", "item": "item"}, "does not go with --item"),
        ("order,item / 1,a / 1,b", {"ignore": "price"}, "no column 'price'"),
        ("order,item / 1,a / 1,b", {"quantity": "n"}, "no column 'n'"),
        ("order,item / 1,a / 1,b", {"id": "item", "item": "item"}, "only one"),
        ("order,item / 1,a / 1,b", {"id": "order", "ignore": "order"}, "only one"),
        ("fig,oat / rye", {"ignore_rows": "9"}, "no row 9"),
        ("fig,oat / rye", {"skip": 5}, "--skip"),
        ("fig,oat / rye", {"skip": "x"}, "whole number"),
        ("fig,oat / rye", {"sheet": "Data"}, "--sheet"),
    ],
)
def test_an_option_that_cannot_be_obeyed_is_refused(text, options, cause):
    with pytest.raises(TracerError, match=cause):
        read(text, **options)


def test_a_frame_refuses_the_options_of_files():
    with pytest.raises(TracerError, match="--delimiter"):
        read_baskets(pd.DataFrame({"fig": [1, 0], "oat": [1, 1]}), delimiter=";")


def test_a_column_is_found_by_name_whatever_other_rows_could_be_the_header():
    text = "order_id,pay,fig,oat / 90000,1,1,1 / 90137,2,0,2 / 90274,3,1,0"
    assert shown(read(text, layout="onehot", header=True, ignore="pay")) == "fig,oat / oat / fig"


def test_each_offer_gives_what_it_says(cli):
    offers = 0
    for shape in SHAPES:
        path = write("data.txt", written(shape, 6, 0)[0])
        for baskets, items, options in re.findall(
            r"^  .*\((\d+) baskets?, (\d+) items?, beginning .*: (--.*)$",
            cli("solve", path, "-s", "2").err,
            re.MULTILINE,
        ):
            result = cli("solve", path, "-s", "1", "--max-size", "1", *shlex.split(options))
            assert re.search(f"layout, {baskets} baskets?, {items} items?;", result.err), (shape, options)
            offers += 1
    assert offers > 10


def test_the_reading_line_shows_the_first_basket_and_offers_bins():
    reading = read(PEOPLE).reading
    assert "left out the numeric age (--bins 3" in reading and reading.endswith("first basket {pet=cat, town=Oslo}.")
    ages = [basket[0] for basket in read(PEOPLE, bins=3)]
    assert ages == ["age=20–22", "age=47–61", "age=29–35", "age=29–35", "age=20–22", "age=47–61"]


MEASUREMENTS = {
    "height": lambda draw: f"{draw.uniform(1.5, 2):.2f}",
    "weight": lambda draw: f"{draw.uniform(50, 99):.1f}",
    "pulse": lambda draw: str(draw.randint(50, 110)),
    "steps": lambda draw: str(draw.randint(2000, 9000)),
    "tilt": lambda draw: f"{draw.gauss(0, 1):.3f}",
    "体温": lambda draw: f"{draw.gauss(37, 1):.2f}",
}


@pytest.mark.parametrize("size", [4, 5, 10, 30])
@pytest.mark.parametrize(
    "header", ["height,weight", "pulse,steps", "pulse,height", "tilt,体温", "height,weight,pulse", "height"]
)
def test_a_table_of_measurements_asks_for_bins(header, size):
    draw = random.Random(size)
    rows = [",".join(MEASUREMENTS[name](draw) for name in header.split(",")) for _ in range(size)]
    text = " / ".join([header, *rows])
    with pytest.raises(TracerError, match="Add --bins"):
        read(text)
    binned = read(text, bins=2)
    assert len(binned) == size and {item.partition("=")[0] for item in binned.items} == set(header.split(","))


def test_numbers_under_unknown_names_may_still_be_items():
    assert shown(read("bon,plu / 1,50 / 1,72 / 2,50 / 2,31 / 3,72 / 3,50")) == "50,72 / 31,50 / 50,72"
    options = {"layout": "baskets", "id": "none", "ignore": "none"}
    assert shown(read("first,second / 50,72 / 31,50 / 8,72", **options)) == "50,72 / 31,50 / 8,72"


def test_ranges_hold_their_numbers_and_about_as_many_rows():
    for seed in range(200):
        draw = random.Random(seed)
        bins, numbers = draw.randint(2, 6), [draw.randint(-20, 60) for _ in range(draw.randint(1, 80))]
        counts = Counter(map(str, numbers))
        named = ranges(counts, bins)
        members = {name: [n for n in numbers if named[str(n)] == name] for name in named.values()}
        assert len(members) == min(bins, len(counts))
        for name, inside in members.items():
            assert name.split("–") == [str(n) for n in sorted({min(inside), max(inside)})]
            assert len(inside) == sum(min(inside) <= n <= max(inside) for n in numbers)
            assert abs(len(inside) - len(numbers) / len(members)) <= 2 * max(counts.values())


@pytest.mark.parametrize("absent", ["", "nix"])
def test_a_column_may_be_marked_with_its_own_name(absent):
    text = "n,fig,oat,rye / 1,fig,-,rye / 2,fig,oat,- / 3,-,-,rye / 4,fig,oat,rye / 5,-,oat,-".replace("-", absent)
    assert shown(read(text)) == "fig,rye / fig,oat / rye / fig,oat,rye / oat"


def test_a_question_about_sheets_shows_what_each_gives():
    with pd.ExcelWriter("book.xlsx") as book:
        for name, rows in {"May": [["fig", "oat"], ["fig", None]], "June": [["rye", "tea"], ["rye", "yam"]]}.items():
            pd.DataFrame(rows).to_excel(book, sheet_name=name, header=False, index=False)
    with pytest.raises(AmbiguousReading, match=r"'June' \(2 baskets, 3 items, beginning \{rye, tea\}.*: --sheet June"):
        read_baskets("book.xlsx")


@pytest.mark.parametrize(
    "text",
    [
        ",coffee,no coffee / tea,15,5 / no tea,75,5",
        "\tCoffee\tNo coffee\tTotal / Tea\t150\t50\t200 / No tea\t650\t150\t800 / Total\t800\t200\t1000",
        "| | game | ¬game | / |---|---|---| / | video | 4000 | 3500 | / | ¬video | 2000 | 500 |",
        "kuz,lab,mor / pif,20,5 / dag,70,5",
    ],
)
def test_a_table_of_counts_is_not_taken_for_two_baskets(text):
    with pytest.raises(AmbiguousReading, match="a table of counts"):
        read(text)
    assert len(read(text, layout="baskets", header=False)) >= 3


def test_a_small_file_takes_little_memory():
    read("fig,oat / rye")
    tracemalloc.start()
    read("fig,oat / rye")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000


def test_whole_numbers_at_the_ends_of_rows_may_be_items():
    draw = random.Random(0)
    rows = [
        [*draw.sample(["fig", "oat", "rye", "tea"], draw.randint(1, 3)), draw.choice("789") + "01"] for _ in range(99)
    ]
    with pytest.raises(AmbiguousReading, match="--ignore last"):
        read(" / ".join(map(",".join, rows)))


def test_a_colon_inside_the_first_column_of_a_table_makes_no_label():
    text = "when,sky,wind / " + " / ".join(
        f"2024:{n}00,{['sun', 'fog'][n % 2]},{['low', 'high'][n % 3 == 0]}" for n in range(30)
    )
    assert read(text).items == ("sky=fog", "sky=sun", "wind=high", "wind=low")


def test_padded_rows_of_numbered_names_are_baskets():
    draw = random.Random(0)
    rows = [[f"item {n}" for n in draw.sample(range(1000), draw.randint(1, 9))] for _ in range(300)]
    baskets = read(" / ".join(",".join(row + [""] * (9 - len(row))) for row in rows))
    assert list(map(set, baskets)) == list(map(set, rows))


def test_one_receipt_is_one_basket():
    assert shown(read("Receipt 1 / milk / bread")) == "bread,milk"


def test_a_one_hot_header_alone_is_no_basket():
    with pytest.raises(TracerError, match="a header but no basket"):
        read("TID,milk,bread,eggs")


@pytest.mark.parametrize("width", [50, 1500])
@pytest.mark.parametrize("marks", [[True], [1, 2, 3]])
def test_the_keys_of_sparse_records_are_items_even_if_they_are_numbered(width, marks):
    draw = random.Random(1)
    names = [f"item{number}" for number in range(1, width + 1)]
    baskets = [draw.sample(names, 3) for _ in range(100)] + [[name] for name in names]
    records = [{name: draw.choice(marks) for name in basket} for basket in baskets]
    assert list(map(set, read(json.dumps(records)))) == list(map(set, baskets))
