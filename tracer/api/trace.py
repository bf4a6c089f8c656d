"""`apriori`, and the trace that it returns."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any

from tracer.api import notebook
from tracer.api.inputs import as_baskets
from tracer.api.picture import Picture
from tracer.base.errors import LimitReached
from tracer.base.language import in_language, language, phrase
from tracer.base.language_tags import language_for_program, read_language
from tracer.base.lazy import OnDemand
from tracer.base.names import Item
from tracer.data.query import Vocabulary
from tracer.data.settings import Settings
from tracer.record.condensed import Standing
from tracer.record.events import Event
from tracer.record.rulebook import Rules
from tracer.record.run import mine
from tracer.record.trace import MethodTrace
from tracer.sentences.condensed import require_known
from tracer.views.methods import story_of
from tracer.views.pictures import picture
from tracer.views.solution import solution
from tracer.views.why import Why
from tracer.writers.export import export
from tracer.writers.formats import DECKS, MOST_ROWS, require_deck
from tracer.writers.slides.export import export_deck
from tracer.writers.web.markup import embedded

Counts = dict[frozenset[Item], int]


def apriori(
    baskets: Iterable[Iterable[Item]],
    min_support: object = None,
    min_confidence: object = None,
    *,
    lang: str | None = None,
    **options: object,
) -> "Trace":
    """Traces Apriori on the baskets. The options are the fields of `tracer.data.settings.Settings`.

    `lang` is the language of its errors, and of all that the trace says later.
    Raises `TracerError` for bad input, and its subclass `TraceTooLarge` past `max_steps`.
    """
    with in_language(language_for_program(lang)):
        settings = Settings().changed({"min_support": min_support, "min_confidence": min_confidence, **options})
        trace = Trace(mine(as_baskets(baskets), settings))
        if trace.record.overflow:
            raise TraceTooLarge(story_of(trace.record).why_stopped(), trace)
    return trace


def eclat(
    baskets: Iterable[Iterable[Item]], min_support: object = None, min_confidence: object = None, **options: Any
) -> "Trace":
    """Traces Eclat on the baskets. It takes what `apriori` takes."""
    return apriori(baskets, min_support, min_confidence, method="eclat", **options)


def fp_growth(
    baskets: Iterable[Iterable[Item]], min_support: object = None, min_confidence: object = None, **options: Any
) -> "Trace":
    """Traces FP-growth on the baskets. It takes what `apriori` takes."""
    return apriori(baskets, min_support, min_confidence, method="fp-growth", **options)


class Trace(OnDemand[Event]):
    """The steps of a run, and what it found. `trace[i]` is the event of step i + 1."""

    def __init__(self, record: MethodTrace) -> None:
        self.record, self.lang = record, language()
        self.baskets, self.settings, self.min_count = record.baskets, record.settings, record.min_count
        self.itemsets, self.tested = record.itemsets, record.tested

    def __len__(self) -> int:
        return len(self.record)

    def __repr__(self) -> str:
        return f"<Trace: {len(self):,} steps, {len(self.itemsets):,} itemsets, {self.tested.kept_count:,} rules>"

    def _speaking(self, lang: str | None = None) -> AbstractContextManager[None]:
        return in_language(read_language(lang or self.lang))

    def make(self, start: int, stop: int) -> list[Event]:
        return self.record.make(start, stop)

    @property
    def rules(self) -> Rules:
        """The kept rules."""
        return self.record.rules

    @property
    def closed(self) -> Counts:
        """The frequent itemsets that no superset equals in count. Raises `TracerError` where that is not known."""
        return self._condensed("closed")

    @property
    def maximal(self) -> Counts:
        """The frequent itemsets that have no frequent superset. Raises `TracerError` where that is not known."""
        return self._condensed("maximal")

    @property
    def negative_border(self) -> Counts:
        """The infrequent itemsets whose subsets are all frequent. Raises `TracerError` where that is not known."""
        return self._condensed("border")

    def _condensed(self, standing: Standing) -> Counts:
        with self._speaking():
            require_known(self.record)
        return {frozenset(itemset): count for itemset, count in self.record.condensed(standing)}

    def why(self, itemset: object, consequent: object = None, *, lang: str | None = None) -> Why:
        """The fate of an itemset (`"ABC"`, `["bread", "milk"]`) or a rule (`"BE -> C"`, or `"BE", "C"`)."""
        with self._speaking(lang):
            return story_of(self.record).why(*Vocabulary(self.baskets).subject(itemset, consequent))

    def export(
        self,
        to: str = "text",
        title: str = "Apriori",
        rows: int = MOST_ROWS,
        table: str | None = None,
        steps: str | None = None,
        *,
        lang: str | None = None,
    ) -> Any:
        """The trace in any format of `apriori-tracer solve`: bytes for `pptx`, and text for all others."""
        with self._speaking(lang):
            require_deck(to, steps)
            if to in DECKS:
                return export_deck(self.record, to, title, rows, steps)
            return "".join(export(self.record, to, title, rows, table))

    def replay(self, title: str = "Apriori", height: int = 640, *, lang: str | None = None) -> notebook.Embedded:
        """The replay, to be shown in a notebook."""
        with self._speaking(lang):
            return notebook.Embedded(self.export("html", title, lang=lang), phrase("Apriori replay"), height)

    def draw(self, view: str, step: int | None = None, *, lang: str | None = None) -> Picture:
        """A picture of `apriori-tracer draw`, such as "lattice". The default step is the last."""
        with self._speaking(lang):
            return Picture(picture(story_of(self.record), view, step), language())

    def itemsets_frame(self) -> Any:
        """The frequent itemsets as a pandas frame, with the columns of mlxtend's `apriori`."""
        with self._speaking():
            return notebook.itemsets_frame(self.record)

    def rules_frame(self) -> Any:
        """The kept rules as a pandas frame, with the columns of mlxtend's `association_rules`."""
        with self._speaking():
            return notebook.rules_frame(self.record)

    def _repr_html_(self) -> str:
        with self._speaking():
            return embedded(solution(story_of(self.record), "Apriori", MOST_ROWS))


class TraceTooLarge(LimitReached):
    """The run would pass `max_steps`. `trace` holds the finished levels and ends on a step that says why."""

    def __init__(self, message: str, trace: Trace) -> None:
        super().__init__(message)
        self.trace = trace

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (str(self), self.trace)
