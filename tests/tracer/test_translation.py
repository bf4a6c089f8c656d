"""With a catalogue that translates every message, no English is left in the frames and views."""

import gettext
import re
from dataclasses import fields, is_dataclass, replace
from itertools import combinations

import pytest

from tests.oracle import A_E, random_case
from tracer import Baskets, TracerError
from tracer.base.lazy import Lazy
from tracer.base.text import Span
from tracer.data.query import Vocabulary
from tracer.data.settings import Settings
from tracer.document.blocks import Row
from tracer.document.columns import Room
from tracer.document.diagram import Diagram
from tracer.document.panes import Pane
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


class Masking(gettext.NullTranslations):
    """Translates each word as 文, and keeps the places and tags."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\}|</?[a-z-]+>)|[A-Za-z]+", lambda found: found[1] or "文", message)

    def ngettext(self, singular, plural, n):
        return self.gettext(plural)


@pytest.fixture(autouse=True)
def masked(monkeypatch):
    monkeypatch.setattr("tracer.base.language.catalogue_of", lambda code: Masking())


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
        lambda: from_level("10 20", "prefix", 5),
    ],
)
def test_an_error_is_translated(attempt):
    with pytest.raises(TracerError, match="文") as error:
        attempt()
    assert english(str(error.value)) == set()
