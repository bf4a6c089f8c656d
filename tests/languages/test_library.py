"""In the made-up language, no English is left in the frames, the views and what reading says."""

import re
from dataclasses import fields, is_dataclass, replace
from itertools import combinations

import pytest

from tests.helpers import write
from tests.languages.made_up import english_in
from tests.oracle import A_E, random_case
from tests.tracer.shapes import SHAPES, written
from tracer import Baskets, TracerError, read_baskets
from tracer.base.lazy import Lazy
from tracer.base.text import Span
from tracer.data.query import Vocabulary
from tracer.data.settings import METHODS, Settings
from tracer.document.blocks import Row
from tracer.document.columns import Room
from tracer.document.diagram import Diagram
from tracer.document.panes import Pane
from tracer.reading.grid import check_cells, check_size
from tracer.record.run import mine
from tracer.sentences.worth import worth
from tracer.views import what_if
from tracer.views.apriori.given_level import from_level
from tracer.views.apriori.joins import side_by_side
from tracer.views.apriori.lattice import Lattice
from tracer.views.apriori.lattice_figures import on_screen
from tracer.views.apriori.tally import Tally
from tracer.views.methods import story_of
from tracer.views.solution import solution

pytestmark = pytest.mark.usefixtures("made_up")

SETTINGS = "tab space letters last column"  # values of options, and the name of an item such as "column 2=red"


def texts(shown):
    match shown:
        case str():
            yield shown
        case Span():
            yield shown.inline
        case Row():
            yield from texts(shown.cells)
        case Diagram():
            yield from texts([shown.title, *(node.text for node in shown.nodes)])
        case Pane():
            yield from texts([shown.content, shown.short_form])
        case list() | tuple() | Lazy():
            yield from (text for part in shown for text in texts(part))
        case _ if is_dataclass(shown):
            yield from texts([getattr(shown, field.name) for field in fields(shown)])


def english(shown, mode="all"):
    """The items of these tests are digits, so two letters in a row are a word. Only the rule mode is shown as typed."""
    words = re.findall(r"[A-Za-z]{2,}", re.sub(r"Supp\(|--[a-z-]+( none)?", "", " ".join(texts(shown))))
    return set(words) - {mode}


def views(trace):
    story, items = story_of(trace), trace.baskets.items
    itemsets = [itemset for k in (1, 2, 3, 4) for itemset in combinations(items, k)]
    steps = [step for phase in trace.phases for step in {phase.steps[0], phase.steps[-1]}]
    other = mine(trace.baskets, replace(trace.settings, min_support=len(trace.baskets)))
    tally = Tally(trace, itemsets[-1])
    yield [[story.frame(step), story.headlines(step)] for step in steps]
    yield [*solution(story, "", 5), *story.chapters()]
    yield [repr(story.why(itemset)) for itemset in itemsets]
    yield [repr(story.why(itemset[:1], itemset[1:])) for itemset in itemsets if len(itemset) > 1]
    yield [worth(trace, rule) for rule in trace.tested[:4]]
    yield [on_screen(Lattice(trace, step, itemsets[-1]), itemsets[-1], Room(99, 30)) for step in (1, len(trace))]
    yield story.pictures()["lattice"](len(trace))
    yield [[tally.listing(position), tally.explanation(position)] for position in (1, len(trace.baskets))]
    yield [side_by_side(trace), what_if.changes(trace, other), what_if.changes(other, trace)]


def test_every_view_is_translated():
    for seed in range(30):
        baskets, options = random_case(seed, "12345" if seed % 5 else "1234567")
        trace = mine(Baskets.of(baskets), Settings().changed(options | {"max_steps": 10**6 if seed % 3 else 45}))
        assert english(list(views(trace)), options["rules"]) == set()
    assert english([what_if.chart(trace), from_level("123 124 134 135 234", "extend", 2)]) == set()


@pytest.mark.parametrize(
    "attempt",
    [
        *(lambda typed=typed: Settings().changed({"min_support": typed}) for typed in ("?", "0", "2.0", "2.5")),
        lambda: Settings().changed({"min_confidence": "70"}),
        lambda: Settings().changed({"top_k": "0"}),
        lambda: mine(Baskets.of(A_E), Settings(40)),
        lambda: Vocabulary(Baskets.of(A_E)).subject("Z"),
        lambda: Vocabulary(Baskets.of(A_E)).subject("A -> A"),
        lambda: check_size(1 << 40),
        lambda: check_cells(1 << 40),
        lambda: read_baskets("1"),
        lambda: from_level("10 20", "prefix", 5),
    ],
)
def test_an_error_is_translated(attempt):
    with pytest.raises(TracerError, match="文") as error:
        attempt()
    assert english(str(error.value)) == set()


@pytest.mark.parametrize("method", METHODS)
def test_every_step_of_every_method(method):
    trace = mine(Baskets.of(["125", "24", "23", "124", "13", "23", "13", "1235", "123"]), Settings(2, method=method))
    story, itemsets = story_of(trace), [("1", "2"), ("3", "4"), ("1", "3", "5"), ("1", "2", "5")]
    assert english([[story.frame(step), story.headlines(step)] for step in range(1, len(trace) + 1)]) == set()
    assert english([*story.chapters(), *(repr(story.why(itemset)) for itemset in itemsets)]) == set()


def said_of(content, **options):
    try:
        return read_baskets(write("1.txt", content), **options).reading
    except TracerError as error:
        return str(error)


def test_what_reading_says_of_every_shape():
    for shape in SHAPES:
        text, _ = written(shape, 6, 0)
        for options in ({}, {"layout": "long"}, {"layout": "onehot"}, {"transpose": True}):
            assert english_in(said_of(text, **options), f"{text} {SETTINGS}") == set(), shape


@pytest.mark.parametrize(
    "content",
    [
        *(
            "",
            "[[1, 2], [3",
            '{"1": [1] "2": [2]}',
            '[[{"1": {}}]]',
            '1,"2\n3',
            "@relation 1\n@data\n1",
            "1 -1 2 -1 -2",
        ),
        *("id,item\n1,A\n,B\n1,C\n2,A", "<html></html>", b"PK\x03\x04", b"\x1f\x8b\x08", b"%PDF-1", b"\0\1\2\3"),
    ],
)
def test_what_reading_says_of_a_bad_file(content):
    assert english_in(said_of(content), f"{content} {SETTINGS}") == set()
