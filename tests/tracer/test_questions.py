"""Why, the condensed itemsets, the measures and the other views, against the oracle and the definitions."""

import json
import math
import random
from fractions import Fraction
from itertools import combinations

import pytest

from tests.helpers import frame, sample_trace, step_of, text_of, traced, write
from tests.oracle import Oracle, random_case, subsets, without
from tracer import Trace, TracerError
from tracer.base.text import plain
from tracer.data.measures import MEASURES
from tracer.record.apriori.causes import chain
from tracer.record.apriori.work import work_by_level
from tracer.record.difference import only_in
from tracer.sentences.worth import worth
from tracer.views import what_if
from tracer.views.apriori.tally import Tally


def cases(count, items="ABCDE"):
    for seed in range(count):
        baskets, options = random_case(seed, items)
        yield traced(baskets, **options), Oracle(baskets, **options), options


def test_why_for_every_subset():
    for trace, oracle, options in cases(150):
        for itemset in subsets(oracle.items):
            found = Trace(trace).why(itemset)
            is_beyond = len(itemset) > (options["max_size"] or 99)
            expected = "beyond the maximum size" if is_beyond else oracle.fates.get(itemset, "never generated")
            assert found.fate.value == expected
            links = chain(trace, itemset)
            for link, cause in zip(links, links[1:], strict=False):  # noqa: RUF007
                assert set(cause.itemset) < set(link.itemset) and cause.itemset not in oracle.frequent
            if not is_beyond:
                count = oracle.count(links[-1].itemset)
                assert links[-1].candidate.count == count and (f"in {count} basket" in str(found) or not count)
            if itemset in oracle.fates:
                assert trace.at(found.links[0].step).itemset == itemset


def test_why_for_every_rule():
    for trace, oracle, options in cases(80):
        tested = {event[1:3]: event[-1] for event in oracle.events if event[0] == "rule"}
        for itemset in subsets(oracle.items):
            for right in subsets(itemset)[:-1]:
                left = without(itemset, right)
                found = Trace(trace).why(left, right)
                if (left, right) in tested:
                    assert found.fate.value == ("kept" if tested[left, right] else "rejected")
                    assert trace.at(found.links[0].step).consequent == right
                elif itemset not in oracle.frequent:
                    assert found.fate.value == "not from a frequent itemset"
                elif options["rules"] == "pruned":
                    failed = trace.at(found.links[1].step)
                    assert found.fate.value == "skipped" and not failed.kept and set(failed.consequent) < set(right)
                else:
                    assert found.fate.value == "outside the rule mode"


def test_closed_maximal_and_border_follow_their_definitions():
    known = 0
    for trace, oracle, _ in cases(300, "ABCDEF"):
        every = {frozenset(x): oracle.count(x) for x in subsets(oracle.items)}
        frequent = {x: count for x, count in every.items() if count >= oracle.min_count}
        if trace.gap:
            assert trace.settings.top_k or trace.settings.max_size
            with pytest.raises(TracerError, match=r"not known: (top|the run stopped at --max-size)"):
                Trace(trace).closed  # noqa: B018
            continue
        known += 1
        assert Trace(trace).closed == {
            x: n for x, n in frequent.items() if not any(x < y and every[y] == n for y in every)
        }
        assert Trace(trace).maximal == {x: n for x, n in frequent.items() if not any(x < y for y in frequent)}
        rare = every.keys() - frequent.keys()
        assert Trace(trace).negative_border == {x: every[x] for x in rare if not any(y < x for y in rare)}
    assert known > 100


def test_pasquiers_context():
    trace = traced(["134", "235", "1235", "25", "1235"], 2)
    assert len(trace.itemsets) == 15 and set(Trace(trace).maximal) == {frozenset("1235")}
    assert set(Trace(trace).closed) == set(map(frozenset, ["3", "13", "25", "235", "1235"]))


def test_measures_sorting_filtering_and_recommending():
    for trace, oracle, _ in cases(80):
        rules, size = list(trace.rules), len(oracle.baskets)
        for rule in rules:
            xy, x, y = (
                Fraction(oracle.count(items), size)
                for items in (rule.antecedent + rule.consequent, rule.antecedent, rule.consequent)
            )
            assert (rule.support, rule.confidence, rule.lift, rule.leverage) == (xy, xy / x, xy / x / y, xy - x * y)
            if y == 1:
                assert math.isnan(rule.conviction)
            else:
                assert rule.conviction == (math.inf if xy == x else (1 - y) / (1 - xy / x))
            assert rule.kulczynski == (xy / x + xy / y) / 2
        for name in MEASURES:
            undefined = [rule for rule in rules if math.isnan(rule.measure(name))]
            defined = [rule for rule in rules if not math.isnan(rule.measure(name))]
            defined.sort(key=lambda rule, name=name: -rule.measure(name))
            assert trace.rules.sorted_by(name) == defined + undefined
        assert trace.rules.with_item("B") == [rule for rule in rules if "B" in rule.antecedent + rule.consequent]
        best = {}
        for rule in (rule for rule in rules if set(rule.antecedent) <= {"A", "C"}):
            best |= {item: max(rule.confidence, best.get(item, 0)) for item in without(rule.consequent, "AC")}
        assert {item: rule.confidence for item, rule in trace.rules.recommend("AC").items()} == best


def test_a_confident_rule_with_low_lift_is_called_out():
    trace = sample_trace("tea-coffee")
    said = text_of(worth(trace, trace.rules[0]))
    assert "can mislead. {Coffee} is in 90% of all baskets, but in only 75% of those with {Tea}" in said
    assert "{Tea} 15 5 20 no {Tea} 75 5 80 all 90 10 100" in said and "(15/20)/(90/100) = 0.83" in said
    assert "without {Coffee} in 5 baskets. If they were independent, we would expect 2." in said
    assert "mislead, because {Coffee} is in 90%" in text_of(frame(trace, trace.rules[0].step).explanation.blocks)


def test_rules_that_cannot_be_measured():
    trace = traced(["ab", "ac"], 1)
    assert "No basket contains bc" in text_of(worth(trace, trace.counted_rule(("b", "c"), ("a",))))
    assert "= undefined. The formula gives 0/0" in text_of(worth(trace, trace.counted_rule(("b",), ("a",))))


def test_a_conviction_of_0_over_0_is_undefined_and_ranks_last():
    trace = Trace(traced(["ABC", "ABC", "BC", "B"], 2, max_size=2))
    ranked = {"".join(r.antecedent + r.consequent): str(r.conviction) for r in trace.rules.sorted_by("conviction")}
    assert list(ranked.items()) == [
        ("AC", "inf"),
        ("CA", "3/2"),
        ("BA", "1"),
        ("BC", "1"),
        ("AB", "nan"),
        ("CB", "nan"),
    ]
    assert list(map(str, trace.rules_frame()["conviction"])) == ["1.0", "nan", "1.5", "inf", "nan", "1.0"]
    assert [rule["conviction"] for rule in json.loads(trace.export("json"))["rules"]] == [1, None, 1.5, None, None, 1]


def test_infinite_conviction_is_null_in_json(cli):
    result = json.loads(cli("solve", write("d", "fig,oat\nfig,oat\noat\nrye"), "-s2", "-c1", "--to", "json").out)
    assert [(rule["lift"], rule["conviction"]) for rule in result["rules"]] == [(4 / 3, None)]
    assert [(found["closed"], found["maximal"]) for found in result["levels"][0]["frequent"]] == [
        (False, False),
        (True, False),
    ]


@pytest.mark.parametrize("typed", ["1,2", "{2, 1}", "2 1", [1, 2], ["2", "1"]])
def test_an_exact_name_wins_over_digits(typed):
    trace = traced([[1, 2, 12], [1, 2], [12]], 2)
    assert "{1, 2} is frequent" in str(Trace(trace).why(typed)) and "{12} is frequent" in str(Trace(trace).why("12"))


def test_the_why_command(cli):
    assert cli("why", "a-e", "BE -> C").out == cli("why", "a-e", "eb", "c").out
    assert "2/3 = 66.7%" in cli("why", "a-e", "BE", "C").out
    assert "{I3, I5} is infrequent" in cli("why", "electronics", "I1I3I5").out
    for arguments, advice in [(["bred,milk"], "Did you mean Bread?"), (["beer", "Beer"], "common"), ([" "], "Name an")]:
        result = cli("why", "beer-diapers", *arguments)
        assert result.status == 2 and advice in result.err


def test_the_candidates_command(cli):
    out = cli("candidates", "123 124 134 135 234").out
    assert "1345  pruned: 145 and 345 are not in L3" in out and out.endswith(
        "1 of 2 candidates, so C4 contains 1234.\n"
    )
    assert "4 of 5 candidates, so C4 contains 1234" in cli("candidates", "123,124,134,135,234", "--join", "extend").out
    assert "C3 contains {fig, oat, rye}" in cli("candidates", "fig,oat", "fig,rye", "oat,rye").out
    assert "No join is possible" in cli("candidates", "AB CD").out and cli("candidates", "AB ABC").status == 2


def test_the_joins_side_by_side_match_runs_of_each():
    for trace, oracle, options in cases(100, "ABCDEF"):
        work = work_by_level(trace)
        for join in ("prefix", "extend"):
            events = Oracle(oracle.baskets, **options | {"join": join}).events
            assert len(work) >= max(event[1] for event in events if event[0] != "rule")
            for k, level in enumerate(work[1:], 2):
                joins = [event[2] for event in events if event[:2] == ("join", k)]
                counted = sum(event[:2] == ("count", k) for event in events)
                assert (level[join].joins, level[join].candidates) == (len(joins), len(set(joins)))
                assert level[join].counted == counted
                assert level["brute force"].counted == len(list(combinations(oracle.items, k)))


def test_what_appeared_and_vanished_and_the_same_place():
    for seed, (old, oracle, options) in enumerate(cases(120)):
        draw = random.Random(seed)
        baskets = [*oracle.baskets[1:], {"A", draw.choice("BCDZ")}] if seed % 2 else oracle.baskets
        name = draw.choice(["min_confidence", "join", "top_k", "max_size"])
        new = traced(baskets, **options | {name: random_case(seed + 1)[1][name]})
        for one, other in (old, new), (new, old):
            itemsets, rules = only_in(one, other)
            assert {frozenset(itemset) for itemset, _ in itemsets} == one.itemsets.keys() - other.itemsets.keys()
            theirs = {(rule.antecedent, rule.consequent) for rule in other.rules}
            assert rules == [rule for rule in one.rules if (rule.antecedent, rule.consequent) not in theirs]
        counts = {event.itemset: event.step for event in new if event.event == "count"}
        for event in old:
            place = what_if.same_place(old, event, new)
            assert 1 <= place <= len(new) and what_if.same_place(old, event, old) == event.step
            if event.event == "count" and event.itemset in counts:
                assert place == counts[event.itemset]


def test_the_chart_and_editing_a_basket():
    trace = sample_trace(join="prefix")
    rows = [[plain(row.cells[column]) for column in (0, 1, 3)] for row in what_if.chart(trace).rows]
    assert rows == [["4", "5", "0"], ["3", "8", "4"], ["2", "12", "9"], ["1", "25", "19"]]
    assert what_if.edited(trace.baskets, "1: b, F")[0] == ("B", "F")
    assert "D" not in what_if.edited(trace.baskets, "1:").items
    added = what_if.edited(trace.baskets, "new: AE")
    assert (added.id(4), added[4], added[:4]) == ("new", ("A", "E"), trace.baskets[:])


def test_a_tally_runs_through_the_baskets():
    tally = Tally(sample_trace(), ("B", "C"))
    assert [tally.count_at(position) for position in range(1, 5)] == [0, 1, 2, 2]
    assert "Basket 4 does not contain C, so the count stays at 2. That was the last basket." in text_of(
        tally.explanation(4)
    )


def test_a_tally_says_that_the_run_does_not_count_an_itemset_only_if_that_is_so():
    def verdict(method, itemset):
        return text_of(Tally(sample_trace(method=method), tuple(itemset)).explanation(4))

    assert step_of(sample_trace(method="fp-growth"), "total", "AB")
    assert verdict("fp-growth", "AB").endswith("Its count of 1 is below the minimum of 2, so it is infrequent.")
    assert verdict("pcy", "AB").endswith("The run itself does not count this itemset.")


def test_searching_keeps_exactly_the_rows_with_the_item():
    for trace, _, _ in cases(25, "ABCD"):
        item = trace.baskets.items[-1]
        for step in range(1, len(trace) + 1):
            whole, narrow = frame(trace, step), frame(trace, step, item)
            for name in ("source", "work"):
                rows = getattr(whole, name).table.rows
                wanted = [row for row in rows if item in plain(row.cells[0]) or row.tone == "divider"]
                assert list(getattr(narrow, name).table.rows) == wanted
