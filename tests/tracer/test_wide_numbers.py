"""Numbers that need more than 32 bits. These tests matter most under Pyodide, where `np.intp` has only 32."""

import math
import random
from fractions import Fraction
from itertools import combinations

import pytest

from tests.helpers import load, write
from tests.oracle import Oracle
from tracer.data.baskets import Baskets
from tracer.data.settings import METHODS, Settings
from tracer.record.apriori.work import work_by_level
from tracer.record.difference import only_in
from tracer.record.run import mine
from tracer.views.methods import story_of

MANY = 70_000  # its square is above 2**32, and it has more than 2**31 pairs


def run(baskets, **options):
    return mine(Baskets.of(baskets), Settings().changed(options))


@pytest.fixture(scope="module")
def many_items():
    return Baskets.of([[item] for item in range(MANY)])


@pytest.mark.parametrize("method", METHODS)
def test_each_method_agrees_with_the_oracle_and_with_itself(method):
    draw = random.Random(1)
    baskets = [draw.sample("ABCDEFGH", draw.randint(2, 6)) for _ in range(40)]
    trace, oracle = run(baskets, min_support=4, method=method), Oracle(baskets, min_support=4)
    assert trace.itemsets == {frozenset(itemset): count for itemset, count in oracle.frequent.items()}
    assert [(rule.antecedent, rule.consequent) for rule in trace.rules] == oracle.rules
    assert [len(lacking) for lacking in only_in(trace, trace)] == [0, 0]
    story = story_of(trace)
    assert all(story.frame(step) for step in range(1, len(trace) + 1, 29))


@pytest.mark.parametrize(("join", "joins"), [("prefix", math.comb(MANY, 2)), ("extend", MANY * (MANY - 1))])
def test_the_joins_of_many_items_are_counted_exactly(many_items, join, joins):
    trace = mine(many_items, Settings().changed({"min_support": 1, "join": join}))
    assert (trace.reason, trace.overflow) == ("too_large", joins)
    assert work_by_level(trace)[0]["prefix"].counted == MANY
    assert [len(lacking) for lacking in only_in(trace, trace)] == [0, 0]
    assert story_of(trace).frame(len(trace))


def test_a_run_that_stops_at_single_items_knows_that_pairs_are_left(many_items):
    trace = mine(many_items, Settings().changed({"min_support": 1, "max_size": 1}))
    assert trace.tables[0].sibling_pairs.total == math.comb(MANY, 2)
    assert trace.gap == "max_size"


def test_steps_that_no_array_can_hold_are_a_lack_of_memory(many_items, monkeypatch):
    monkeypatch.setattr("tracer.engine.budget.MOST_IN_ARRAY", 2**28)  # as in a browser
    with pytest.raises(MemoryError):
        mine(many_items, Settings().changed({"min_support": 1, "max_steps": 10**11}))


def test_the_rules_of_one_long_basket_are_counted_exactly():
    trace = run([range(20)], min_support=1, rules="all")
    assert (trace.reason, trace.overflow) == ("too_many_rules", 3**20 - 2**21 + 1)
    assert trace.overflow > 2**31


def test_measures_multiply_large_counts_exactly():
    trace = run(["AB"] * MANY + ["A"] * MANY + ["C"] * MANY, min_support=1, min_confidence="1%")
    assert [rule.measure("lift") for rule in trace.rules] == [Fraction(3, 2)] * 2
    assert trace.rules.measures(["lift", "leverage"])["lift"].tolist() == [1.5, 1.5]
    assert trace.rules.measures(["leverage"])["leverage"].tolist() == pytest.approx([1 / 9, 1 / 9])


def test_what_if_finds_the_exact_difference_among_many_itemsets():
    baskets = [*combinations(range(400), 2), *((0, item) for item in range(1, 400))]
    low, high = (run(baskets, min_support=count, max_size=2, min_confidence="0.1%") for count in (1, 2))
    lost = math.comb(399, 2)
    assert [len(lacking) for lacking in only_in(low, high)] == [lost, 2 * lost]
    assert [len(lacking) for lacking in only_in(high, low)] == [0, 0]


def test_a_file_with_many_baskets_and_many_items_is_read_whole():
    rows = (f"{basket},item{(basket + step) % MANY}\n" for basket in range(MANY) for step in (0, 7))
    baskets = load(write("long.csv", "order_id,product\n" + "".join(rows))).baskets
    assert (len(baskets), len(baskets.items), set(baskets.counts.tolist())) == (MANY, MANY, {2})
    assert set(baskets[MANY - 1]) == {f"item{MANY - 1}", "item6"}
