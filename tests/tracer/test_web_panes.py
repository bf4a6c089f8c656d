"""Panes as HTML, as the exported page and the site get them."""

import pytest
from lxml import html

from tracer.base.text import line
from tracer.document.blocks import Table, paragraph, row, rows_of
from tracer.document.diagram import Diagram, Node
from tracer.document.panes import Figure, Listing, Pane, Prose
from tracer.document.typeset import unbroken
from tracer.writers.web.panes import pane_pieces


def parsed(content, **options):
    return html.fromstring("".join(pane_pieces(Pane("work", content), **options)))


def numbers(size, focus, pinned=None):
    return Listing("<b>", Table((), rows_of(range(size), lambda n: row(str(n), step=n + 1))), focus, pinned)


def places(pane, within=""):
    return list(map(int, pane.xpath(f"//tbody{within}/tr/@data-row")))


@pytest.mark.parametrize(
    ("top", "shown", "tops"),
    [(None, range(480, 520), ["440", "520"]), (0, range(40), ["40"]), (10**9, range(10**9 - 40, 10**9), ["999999920"])],
)
def test_a_list_gives_a_window_and_buttons_for_the_rest(top, shown, tops):
    pane = parsed(numbers(10**9, 500), top=top)
    assert places(pane) == list(shown) and pane.xpath("//@data-top") == tops
    assert pane.xpath("//tr[@data-focus]/@data-step") == (["501"] if top is None else [])
    assert pane.findtext(".//h2") == "<b>"


def test_rows_that_are_made_in_advance_are_hidden_and_the_rest_is_accounted_for():
    pane = parsed(numbers(1000, 500, pinned=3), most_rows=100)
    assert places(pane, "[not(@hidden)]") == [3, *range(480, 520)]
    assert places(pane, "[@hidden]") == [*range(450, 480), *range(520, 550)]
    assert pane.xpath("//button/text()") == ["30 more rows"] * 2
    assert pane.xpath("//tr[@class='cut']/td/text()") == ["450 rows are not in this page."] * 2


def test_a_figure_takes_the_theme_and_names_the_nodes_that_lead_on():
    nodes = [Node(0, 0, line("a"), is_boxed=True), Node(3, 2, line("<b>"), "current", step=7)]
    pane = parsed(Figure("Tree", Diagram("Tree", nodes)))
    assert pane.xpath("//svg/@data-columns | //svg/@data-rows") == ["6", "3"]
    assert [dict(node.attrib) for node in pane.iter("g")] == [{"data-step": "7", "data-node": "1", "data-focus": ""}]
    assert set(pane.xpath("//@fill")) == {"var(--card)", "var(--current)"} and pane.find(".//b") is None


def test_a_diagram_in_prose_takes_the_theme():
    pane = parsed(Prose("", [Diagram("Tree", [Node(0, 0, line("a"), "lit", is_boxed=True)])]))
    assert pane.xpath("//@fill | //@stroke") == ["var(--ink)", "var(--card)", "var(--lit)", "var(--rim)"]


def test_only_a_long_glued_text_may_break_between_its_words():
    short, meaning = unbroken("✓ frequent"), "maximal and closed"
    pane = parsed(Prose("", [paragraph(short, "  ", unbroken(f"╌╌ {meaning} "), "✓")]))
    assert pane.findtext(".//p") == f"{short}  ╌╌ {meaning}\u00a0✓"
