"""Baskets that are typed, or pasted from slides, documents and consoles."""

import random

import pytest

from tests.helpers import write
from tracer import Baskets, TracerError, read_baskets
from tracer.data.grammar import split_names
from tracer.data.settings import Settings
from tracer.reading.containers import slides
from tracer.writers.basket_file import write_baskets


def read(text, **options):
    return read_baskets(write("pasted.txt", text.replace(" / ", "\n")), **options)


def shown(baskets):
    return " / ".join("+".join(basket) for basket in baskets)


SHOP = "ham+pea / kale / ham+kale+pea"
TYPED = "T1: ham, pea / T2: kale / T3: ham, kale, pea"
FORMS = [
    "T1：｛ham，pea｝ / T2：｛kale｝ / T3：｛ham、kale、pea｝",
    "T1＝【ham，pea】 / T2＝【kale】 / T3＝【ham，kale，pea】",
    "（1）ham，pea / （2）kale / （3）ham，kale，pea",
    "T1 (ham, pea) / T2 (kale) / T3 (ham, kale, pea)",
    "(T1, {ham, pea}) / (T2, {kale}) / (T3, {ham, kale, pea})",
    "T1 -> {ham, pea} / T2 -> {kale} / T3 -> {ham, kale, pea}",
    "T9=ham,pea / T10=kale / T11=ham,kale,pea",
    "T1 - ham, pea / T2 - kale / T3 - ham, kale, pea",
    "D = {{ham, pea}, {kale}, /   {ham, kale, pea}}",
    "T1 = {ham, /   pea} / T2 = {kale} / T3 = { / ham, kale, / pea / }",
    "T1: ham, / pea / T2: kale / T3: ham, /  kale, /  pea",
    "1: {ham, pea} / kale / 3: ham, kale, pea",
    "2: ham, pea / kale / 1: ham, kale, pea",
    "Ann: {ham, pea} / Ann: {kale} / Bo: {ham, kale, pea}",
    "Ann: ham, pea / Bo: kale / Cy: kale, ham, pea",
    "TID: Items bought / " + TYPED,
    "Consider these baskets, which a shop sold. / " + TYPED + " / Find all of the frequent itemsets.",
    "\uf0b7 ham, pea / \uf0b7 kale / \uf0b7 ham, kale, pea",
    "> T1: ham, pea / > T2: kale / > T3: ham, kale, pea",
    r"$T_1 = \{ham, pea\}$ / $T_2 = \{kale\}$ / $T_3 = \{ham, kale, pea\}$",
    "tid,day,items / 1,mon,{ham, pea} / 2,mon,{kale} / 3,tue,{ham, kale, pea}",
    # LaTeX
    r"\textbf{No} & \textbf{Got} \\ / 1 & ham, \emph{pea} \\ / 2 & {\bf kale} \\ / 3 & ham, kale,~pea",
    r"\begin{table} / \begin{tabular}{|c|p{3cm}|} \toprule / TID & Items \\ \midrule / $T_1$ & \{ham, pea\} \\ % one"
    r" / $T_2$ & \{kale\} \\[2pt] $T_3$ & \{ham, /  kale, pea\} \\ \bottomrule / \end{tabular} / \caption{Shop}",
    r"TID & ham & kale & pea \\ \hline / T1 & 1 & 0 & 1 \\ / T2 & 0 & 1 & 0 \\ / T3 & 1 & 1 & 1 \\",
    # drawn tables
    "| TID | Items | / | 1 | {ham, pea} | / | 2 | {kale} | / | 3 | {ham, kale, pea} |",
    "| 1 | ham, pea | / | 2 | kale | / | 3 | ham, kale, pea |",
    "| **TID** | **Items** | / |-|-| / | 1 | `ham`, *pea* | / | 2 | kale | / | 3 | ham<br>kale<br>pea |",
    "db=# select * from t; /  id | items / ---+--- /  1 | {ham,pea} /  2 | {kale} /  3 | {ham,kale,pea} / (3 rows)",
    "+--+--+ / | T1 | ham, pea | / +--+--+ / | T2 | kale | / +--+--+ / | T3 | ham, kale, pea | / +--+--+",
    'shape: (3, 2) / ┌──┬──┐ / │ id ┆ items │ / │ --- ┆ --- │ / │ i64 ┆ list[str] │ / ╞══╪══╡ / │ 1 ┆ ["ham", "pea"] │'
    ' / │ 2 ┆ ["kale"] │ / │ 3 ┆ ["ham", "kale", "pea"] │ / └──┴──┘',
    "TID  Items / ---  ----- / 1    ham, pea / 2    kale / 3    ham, kale, pea",
    # consoles
    "inspect(shop) / ##     items / ## [1] {ham, / ##      pea} / ## [2] {kale} / ## [3] {ham, / ##  kale, / ##  pea}",
    "> inspect(shop) /     items  TID / [1] {ham, /      pea}   7 / [2] {kale} 8 / [3] {ham,kale,pea} 9 / >",
    "  items / 1 {ham, /    pea} / 2 {kale} / 3 {ham,kale,pea}",
    '[[1]] / [1] "ham" "pea" /  / [[2]] / [1] "kale" /  / [[3]] / [1] "ham"  "kale" / [3] "pea"',
    ">>> df['items'] / 0    [ham, pea] / 1    [kale] / 2    [ham, kale, pea] / Name: items, dtype: object",
    "   tid   items  paid / 0   T1  [ham, pea]  2.5 / 1   T2  [kale]  1.25 / 2   T3  [ham, kale, pea]  3.75",
    ">>> data = [['ham', 'pea'], / ... ['kale'], / ... ['ham', 'kale', 'pea']]",
    "ham,pea / kale / ham,kale,pea / (3 rows)",
]


@pytest.mark.parametrize("text", FORMS)
def test_each_form_gives_the_same_baskets(text):
    assert shown(read(text)) == SHOP


@pytest.mark.parametrize(
    "line",
    [
        "min_sup = 2",
        "Let the minimum support count be 2, and the minimum confidence 70%.",
        "Support threshold: 50%",
        "support = 50%, confidence = 70%",
        "最小支持度为５０％",
    ],
)
@pytest.mark.parametrize("baskets", [TYPED, "ham,pea / kale / ham,kale,pea"])
def test_a_threshold_is_no_basket_and_the_reading_names_it(line, baskets):
    for text in (f"{line} / {baskets}", f"{baskets} / {line}"):
        assert shown(read(text)) == SHOP and f"The line '{line[:20]}" in read(text).reading


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "{size [XL], a=b} / {Milk (1,5%), x -> y} / {12\" pizza, O'Brien}",
            "a=b+size [XL] / Milk (1,5%)+x -> y / 12\" pizza+O'Brien",
        ),
        ("[1] {age=[20,30),sex=f} / [2] {age=[30,40],sex=f}", "age=[20,30)+sex=f / age=[30,40]+sex=f"),
        ("T1: {α, φ} / T2: φ / T3: ∅ / T4: / T5: {α}", "α+φ /  /  /  / α"),
        (r"TID & Items \\ / 1 & M\&M, 5\% milk \\ / 2 & caf\'e, M\&M \\", "5% milk+M&M / café+M&M"),
    ],
)
def test_names_keep_their_signs(text, expected):
    grid = slides.read(slides.undecorated(text.replace(" / ", "\n"))[0])
    rows = [row for row in map(grid.row, range(len(grid))) if row and row[0] != "TID"]
    assert shown(sorted(split_names(row[-1]), key=str.casefold) for row in rows) == expected


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("T1: {ham, pea / T2: {kale} / T3: {ham}", "is not one set"),
        ("{ham, pea} / {kale} pea / {ham}", "is not one set"),
        ("T1: ham, pea / ... / T9: kale", "a part is left out"),
        ("0    [ham, pea] / 1    [ham, kale, p... / 2    [ham, kale]", "a part is left out"),
        ("    lhs  rhs  support / [1] {ham} => {pea} 0.5", "rules that R found"),
        ("$a / [1] whole milk ham / Levels: ham whole milk", "as.character"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(text, fault):
    with pytest.raises(TracerError, match=fault):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Milk (whole, fresh)\nTea (green, loose)",
        "size [XL]\nsize [S]",
        "Q1=yes,Q2=no\nQ2=yes,Q3=no",
        "12:30,ham\n12:45,pea",
        "tech support 24,ham\nsupport=1,pea",
        "ham|pea\n-|-\nx|-",
        "ham pea\n- +\n+ -",
        "1 2 3\n2 3\n3 4 5",
        "ham,  pea\nkale,  rye bread\nham,  fig",
    ],
)
def test_a_plain_text_is_left_alone(text):
    assert slides.undecorated(text) == (text, [], []) and slides.read(text) is None


@pytest.mark.parametrize("text", ["1: ham\n1: pea\n2: ham", "Java: Basics\nRuby: Gems", "9 ham, pea\n4 pea\n7 kale"])
def test_a_doubtful_label_is_not_settled(text):
    grid = slides.read(text)
    assert len(grid.row(0)) == 2 and grid.known == {"header": False}


PIECES = [
    *"ab7 ,;|:=#{}[]()\"'\\/&$*+-.，、；：｛｝（）“”‘’【】∅φＡ→…",
    "->",
    " + ",
    "...",
    "NA",
    "minsup=2",
    "TID",
    "items",
    "\\\\",
]


def awkward(draw):
    return "".join(draw.choices(PIECES, k=draw.randint(1, 4))).strip() or "fig"


def test_every_name_and_id_that_is_saved_reads_back():
    for seed in range(600):
        draw = random.Random(seed)
        names = [awkward(draw) for _ in range(5)]
        rows = [draw.sample(names, draw.randint(0, draw.choice([1, 4]))) for _ in range(draw.randint(0, 4))]
        baskets = Baskets.of([*rows, names[: draw.randint(1, 2)]])
        baskets.ids = [awkward(draw) for _ in baskets] if seed % 2 else None
        text = "".join(write_baskets(baskets, Settings()))
        again = read_baskets(write("saved.txt", text))
        assert list(again) == list(baskets), text
        assert list(map(again.id, range(len(again)))) == list(map(baskets.id, range(len(baskets)))), text
