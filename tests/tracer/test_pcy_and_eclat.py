"""The two variations that change how Apriori prunes and counts."""

import json
from collections import Counter
from itertools import combinations

import pytest

import tracer
from lessons.datasets import load_sample
from tests.oracle import A_E, Oracle, random_case
from tracer import TracerError, apriori
from tracer.base.errors import LimitReached
from tracer.base.text import plain
from tracer.document.columns import Room
from tracer.document.panes import Listing
from tracer.record.trace import Cost
from tracer.views.methods import story_of

HAN = load_sample("electronics").baskets
MASSIVE = [list(map(int, basket)) for basket in "123 234 345 456 135 246 134 245 356 124 235 346".split()]
HASHES = ["(10*x + y) % 7", "x*y % 11", "(x + y) % 2", "x*y % 5 + 1", "10*x + y", "0"]


def events(trace, name):
    return [event for event in trace if event.event == name]


def names(found):
    return " ".join("".join(map(str, each.itemset)).replace("I", "") for each in found)


def said(trace, itemset):
    return " ".join(plain(link.text) for link in trace.why(itemset).links)


def test_the_buckets_of_a_e_filter_out_two_pairs():
    trace = apriori(A_E, 2, method="pcy")
    assert events(trace, "buckets")[0].counts == (3, 1, 2, 0, 3, 1, 3)
    assert names(check for check in events(trace, "bucket_check") if not check.kept) == "AB AE"
    assert trace.record.cost == Cost(scans=3, candidates=10, comparisons=20)
    assert "filtered out before it was counted: its bucket 5 has a count of 1" in said(trace, "AB")
    assert "AB was filtered out" in said(trace, "ABC")
    assert "Its bucket 6 is frequent" in said(trace, "AC")


def test_the_buckets_save_nothing_on_hans_data():
    trace = apriori(HAN, 3, method="pcy")
    assert '"counts": [2, 2, 4, 2, 2, 4, 4]' in trace.export("jsonl")
    assert trace.record.filtered == 0 and "filtered out no pair" in " ".join(trace.export().split())


@pytest.mark.parametrize("order", [None, "6,5,4"])
def test_the_exercise_of_mining_of_massive_datasets(order):
    trace = apriori(MASSIVE, 4, method="pcy", hash="x*y % 11", order=order)
    counted = {"".join(map(str, sorted(c.itemset))): c.kept for c in events(trace, "count") if c.k == 2}
    assert events(trace, "buckets")[0].counts == (0, 5, 5, 3, 6, 1, 3, 2, 6, 3, 2)
    assert sorted(counted) == "12 14 24 26 34 35 46 56".split()
    assert sorted(pair for pair, kept in counted.items() if kept) == ["24", "34", "35"]


@pytest.mark.parametrize("typed", ["10x + y mod 7", "h(x, y) = (10x + y) mod 7"])
def test_mod_applies_to_all_that_stands_before_it(typed):
    assert events(apriori(A_E, 2, method="pcy", hash=typed), "buckets")[0].counts == (3, 1, 2, 0, 3, 1, 3)


def test_hans_lists():
    trace = tracer.eclat(HAN, 2)
    lines = [each for each in map(json.loads, trace.export("jsonl").splitlines()) if each["event"] == "intersect"]
    lists = [f"{''.join(i[1] for i in e['itemset'])}:{''.join(b[1] for b in e['baskets'])}" for e in lines]
    assert " ".join(lists) == "12:1489 13:5789 14:4 15:18 23:3689 24:24 25:18 34: 35:8 45: 123:89 125:18"
    assert lines[3].items() >= {"itemset": ["I1", "I5"], "baskets": ["T100", "T800"], "kept": True}.items()
    assert trace.record.cost == Cost(scans=1, candidates=17, intersections=12)
    assert "T100 T400 T500 T700 T800 T900" in trace.export()


def case(seed, method):
    baskets, options = random_case(seed)
    if method == "pcy":
        del options["top_k"]
    extra = {"hash": HASHES[seed % len(HASHES)]} if method == "pcy" else {}
    return apriori(baskets, method=method, **options, **extra), Oracle(baskets, **options), options


@pytest.mark.parametrize("method", ["pcy", "eclat"])
@pytest.mark.parametrize("seed", range(120))
def test_the_result_is_the_oracles(seed, method):
    trace, oracle, options = case(seed, method)
    assert dict(trace.itemsets) == {frozenset(itemset): count for itemset, count in oracle.frequent.items()}
    assert [rule.sides for rule in trace.rules] == oracle.rules
    assert all(count.count == oracle.count(count.itemset) for count in events(trace, "count"))
    for each in events(trace, "intersect"):
        holders = [str(n) for n, basket in enumerate(oracle.baskets, 1) if set(each.itemset) <= basket]
        assert list(each.baskets) == holders and each.count == len(holders)
    if not trace.record.gap:
        classic = apriori(trace.baskets, **options)
        assert (trace.closed, trace.negative_border) == (classic.closed, classic.negative_border)


@pytest.mark.parametrize("seed", range(60))
def test_a_pair_is_counted_exactly_if_its_items_and_its_bucket_are_frequent(seed):
    trace, oracle, _ = case(seed, "pcy")

    def bucket(pair):
        x, y = (oracle.items.index(item) + 1 for item in pair)
        return [(10 * x + y) % 7, x * y % 11, (x + y) % 2, x * y % 5 + 1, 10 * x + y, 0][seed % len(HASHES)]

    totals = Counter(bucket(pair) for basket in oracle.baskets for pair in combinations(sorted(basket), 2))
    assert {number: count for number, count in enumerate(events(trace, "buckets")[0].counts) if count} == totals
    pairs = [itemset for itemset in oracle.fates if len(itemset) == 2]
    counted = [count.itemset for count in events(trace, "count") if count.k == 2]
    assert counted == [pair for pair in pairs if totals[bucket(pair)] >= oracle.min_count]


@pytest.mark.parametrize("method", ["pcy", "eclat"])
@pytest.mark.parametrize("seed", range(14))
def test_every_step_and_every_itemset_is_explained(seed, method):
    trace = case(seed, method)[0]
    story = story_of(trace.record)
    narrowed = story.narrowed(trace.baskets.items[0])
    for step in {step for phase in trace.record.phases for step in (*phase.steps[:2], phase.steps[-1])}:
        guess = story.guess(step)
        for pane in [*story.frame(step), *narrowed.frame(step), *(guess.panes if guess else [])]:
            if isinstance(pane.content, Listing):
                assert all(plain(row.cells[0]) for row in pane.content.table.rows[:9])
        assert story.headlines(step)
        story.board(step, Room(116, 15))
    assert all(said(trace, x) for k in (1, 2, 3) for x in combinations(trace.baskets.items, k))
    assert trace.export("latex")


@pytest.mark.parametrize("method", ["pcy", "eclat"])
def test_any_step_limit_gives_a_trace_that_fits_and_can_be_shown(method):
    whole = len(apriori(A_E, 2, method=method))
    assert len(apriori(A_E, 2, method=method, max_steps=whole)) == whole
    for limit in range(2, whole, 3):
        with pytest.raises(tracer.TraceTooLarge, match="--max-steps") as stopped:
            apriori(A_E, 2, method=method, max_steps=limit)
        trace = stopped.value.trace
        story = story_of(trace.record)
        assert len(trace) <= limit and story.frame(1) and story.frame(len(trace)) and trace.export()
        assert story.board(1, Room(116, 15)) is None


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"method": "pcy", "hash": "x - y"}, "buckets outside"),
        ({"method": "pcy", "hash": "x % 99999999999"}, "buckets outside"),
        ({"method": "pcy", "hash": "x % 0"}, "divides by 0"),
        ({"method": "pcy", "hash": "x ** y"}, "not a hash function"),
        ({"method": "pcy", "top_k": 2}, "no option --top-k"),
        ({"method": "eclat", "hash": "x % 3"}, "no option --hash"),
    ],
)
def test_bad_options_are_refused(options, fault):
    with pytest.raises(TracerError, match=fault):
        apriori(A_E, 2, **options)


def test_each_method_stops_at_its_stated_size():
    with pytest.raises(LimitReached, match="24,496,500 pairs"):
        apriori([range(7000)], 1, method="pcy")
    with pytest.raises(LimitReached, match="499,500 intersections"):
        tracer.eclat([[n % 1000] for n in range(30_000)], 1)


def test_a_sample_takes_the_options_of_its_own_method(cli):
    assert cli("solve", "hashed-pairs", "--hash", "i*j mod 11").out == cli("solve", "hashed-pairs").out != ""


def test_the_commonest_pair_is_not_called_counted_where_it_was_filtered_out():
    trace = apriori(["AB", "A", "B"], 2, method="pcy")
    assert [check.kept for check in events(trace, "bucket_check")] == [False]
    assert "Of the pairs of frequent items, AB has the highest count." in " ".join(trace.export("text").split())
