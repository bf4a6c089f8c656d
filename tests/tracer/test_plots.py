"""The ranking of the rules and their two plots, against the oracle."""

from fractions import Fraction
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.helpers import AWKWARD, frame, sample_trace, traced
from tests.oracle import Oracle, random_case
from tracer import TracerError, apriori
from tracer.base.text import plain
from tracer.data.measures import MEASURES
from tracer.views.methods import story_of
from tracer.views.pictures import picture
from tracer.views.plots.graph import RuleGraph
from tracer.views.plots.scatter import Scatter
from tracer.writers.svg import svg


def strengths(baskets, **options):
    """The lift, confidence and support of each rule, the strongest first."""
    oracle, size = Oracle(baskets, **options), len(baskets)

    def strength(x, y):
        confidence = Fraction(oracle.count(x + y), oracle.count(x))
        return confidence / Fraction(oracle.count(y), size), confidence, Fraction(oracle.count(x + y), size)

    return dict(sorted(((rule, strength(*rule)) for rule in oracle.rules), key=lambda pair: pair[1], reverse=True))


CASES = [case for case in map(random_case, range(45)) if Oracle(case[0], **case[1]).rules]


@pytest.mark.parametrize(("baskets", "options"), CASES)
def test_the_last_step_lists_the_strongest_first(baskets, options, monkeypatch):
    monkeypatch.setattr("tracer.record.ranking.BATCH", 37)  # so that ties cross from one batch to the next
    trace, expected = traced(baskets, **options), list(strengths(baskets, **options))
    assert [trace.at(row.step).sides for row in frame(trace, len(trace)).work.table.rows[:50]] == expected[:50]
    assert [rule.sides for rule in trace.strongest] == expected
    assert [trace.strongest.rank_of(rule) for rule in trace.strongest[:20]] == list(range(len(expected)))[:20]
    found = frame(trace, len(trace), only="A").work.table.rows[:20]
    assert [trace.at(row.step).sides for row in found] == [(x, y) for x, y in expected if "A" in x + y][:20]


def reading(ticks, place):
    """The share at a place of an axis, as its labels give it."""
    places, shares = zip(*sorted((at, float(label[:-1]) / 100) for at, label in ticks), strict=True)
    return np.interp(place, places, shares)


@pytest.mark.parametrize(("baskets", "options"), CASES)
def test_each_point_is_the_strongest_of_its_rules_and_is_where_the_labels_say(baskets, options):
    trace, expected = traced(baskets, **options), strengths(baskets, **options)
    scatter = Scatter(trace, trace.strongest, 76, 13)
    diagram = scatter.diagram()
    assert diagram.size[0] <= 76 and diagram.size[1] <= 13
    texts = {node: plain(node.text) for node in diagram.nodes}
    ticks = {node: text for node, text in texts.items() if text.endswith("%")}
    across = [(n.x + (n.width - 1) // 2 + 0.5, text) for n, text in ticks.items() if n.y == diagram.size[1] - 1]
    up = [(n.y + 0.5, text) for n, text in ticks.items() if n.y < diagram.size[1] - 1]
    legend = {texts[n]: texts[diagram.node_at(n.x + 2, n.y)] for n in texts if n.dot and not n.step}
    ranks, seen = {rule: rank for rank, rule in enumerate(expected)}, []
    for point in (node for node in diagram.nodes if node.step):
        rule = trace.at(point.step)
        together = [each.sides for each in scatter.together_with(rule)]
        lift, confidence, support = expected[rule.sides]
        assert rule.sides == min(together, key=ranks.get)
        assert (reading(across, point.dot[0]), reading(up, point.dot[1])) == pytest.approx((support, confidence))
        band = next(label for label in legend.values() if label == "< 1" or lift >= Fraction(label[2:]))
        assert legend[texts[point]] == band and (band == "< 1") == (lift < 1)
        seen += together
    assert sorted(seen) == sorted(expected)


@pytest.mark.parametrize(("baskets", "options"), CASES)
def test_the_arrows_of_the_graph_spell_the_strongest_rules(baskets, options):
    trace = traced(baskets, **options)
    diagram = RuleGraph(trace, trace.strongest, 76, 13).diagram()
    ends = [(edge.points[0], edge.points[-1]) for edge in diagram.edges]
    arrows = [(diagram.node_at(int(x - 1), int(y)), diagram.node_at(int(u + 1), int(v))) for (x, y), (u, v) in ends]
    drawn = [
        (tuple(plain(a.text) for a, b in arrows if b == rule), tuple(plain(b.text) for a, b in arrows if a == rule))
        for rule in sorted((node for node in diagram.nodes if node.step), key=lambda node: node.y)
    ]
    assert drawn and drawn == list(strengths(baskets, **options))[: len(drawn)]


@pytest.mark.parametrize("names", [AWKWARD[:4], AWKWARD[-4:], [f"{'很长的名字' * 9}{end}" for end in "甲乙丙丁"]])
def test_any_names_fit_the_graph_and_stay_apart(names):
    trace = traced([names, names[:2], names[2:]], 1)
    diagram = RuleGraph(trace, trace.strongest, 76, 13).diagram()
    assert diagram.size[0] <= 76 and diagram.size[1] <= 13
    assert not any(
        a.y == b.y and a.x < b.x + b.width and b.x < a.x + a.width for a, b in combinations(diagram.nodes, 2)
    )
    assert len({plain(node.text) for node in diagram.nodes if node.y and not node.step}) == 4
    ElementTree.fromstring(svg(picture(story_of(trace), "graph")))


def test_the_picture_of_many_rules_is_small():
    trace = traced((np.random.default_rng(1).random((300, 11)) < 0.8).astype(int), 1, min_confidence=0)
    drawn = svg(picture(story_of(trace), "scatter"))
    assert "Strong rules: 173,052" in drawn and drawn.count("<circle") > 100 and len(drawn) < 300_000


@pytest.mark.parametrize("view", ["scatter", "graph"])
def test_a_picture_has_the_rules_found_by_its_step(view):
    trace = sample_trace("beer-diapers")
    story, first = story_of(trace), trace.rules[0].step
    assert [node.step for node in picture(story, view, first).nodes if node.step] == [first]
    with pytest.raises(TracerError, match=f"Choose step {first} "):
        picture(story, view, first - 1)
    with pytest.raises(TracerError, match="nothing to plot"):
        picture(story_of(sample_trace(rules="none")), view)


@pytest.mark.parametrize("view", ["scatter", "graph"])
def test_the_signs_of_a_plot_need_no_more_than_pdflatex(view, cli):
    cli("draw", "titanic", view, "-o", "plot.tex")
    assert "xelatex" not in Path("plot.tex").read_text(encoding="utf-8")


def test_the_legend_says_when_a_point_has_only_the_highest_lift_of_several():
    assert "Lift (max)" in apriori(["ACD", "BCE", "ABCE", "BE"], 2).draw("scatter")._repr_svg_()
    assert "Lift (max)" not in apriori(["AB", "AB", "A", "C"], 2).draw("scatter")._repr_svg_()


@pytest.mark.parametrize("name", MEASURES)
def test_a_ranking_by_one_measure_agrees_with_a_full_sort(name, monkeypatch):
    monkeypatch.setattr("tracer.record.ranking.BATCH", 7)
    trace = apriori(["ABCZ", "ABZ", "ACDZ", "BCZ", "ABCDZ", "DZ"], 1, 0.5).record  # Z leaves conviction undefined
    ranking, expected = trace.strongest.by(name), list(trace.rules.sorted_by(name))
    assert list(ranking) == expected
    assert list(map(ranking.rank_of, expected)) == list(range(len(expected)))
    assert ranking.rank_of(next(rule for rule in trace.tested if not rule.kept)) == -1
