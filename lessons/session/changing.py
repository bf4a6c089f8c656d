"""What if: changing the run, while the replay stays at the same place in the story."""

from collections.abc import Callable
from dataclasses import replace

from lessons.datasets import Dataset
from lessons.session.dialogs import Prompt
from lessons.session.state import Activity, LastChange, State, for_replay
from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.base.progress import Progress
from tracer.data.settings import Settings
from tracer.record.trace import MethodTrace
from tracer.views import what_if

LONGEST_PROMPT = 2000  # characters


def change_run(state: State, changed: Callable[[], Dataset]) -> None:
    """`changed` gives the new dataset, and may be slow."""
    old = state.trace
    # A series of changes keeps the place where it began, so that undoing them leads back there.
    origin = state.last_change.origin if state.last_change else (old, state.step)

    def work(progress: Progress) -> tuple[Dataset, MethodTrace, int, LastChange]:
        dataset, (first, step) = changed(), origin
        new = for_replay(dataset, progress)
        return (
            dataset,
            new,
            what_if.same_place(first, first.at(step), new),
            LastChange(what_if.changes(old, new), origin),
        )

    state.start(work, lambda result: state.show(*result))


def change_settings(state: State, settings: Settings) -> None:
    dataset = replace(state.dataset, settings=settings)
    change_run(state, lambda: dataset)


class WhatIfCommands(Activity):
    """`direction` is 1 for the next higher round value, and -1 for the next lower."""

    def change_support(self, direction: int) -> None:
        trace = self.state.trace
        support = what_if.next_support(trace.min_count, len(trace.baskets), direction)
        change_settings(self.state, replace(trace.settings, min_support=support))

    def change_confidence(self, direction: int) -> None:
        settings = self._settings()
        confidence = what_if.next_confidence(settings.min_confidence, direction)
        change_settings(self.state, replace(settings, min_confidence=confidence))

    def change_join(self) -> None:
        settings = self._settings()
        change_settings(self.state, settings.changed({"join": "prefix" if settings.join == "extend" else "extend"}))

    def _settings(self) -> Settings:
        """With the support that is in use. A chosen one would be chosen anew, and two things would change at once."""
        return replace(self.state.trace.settings, min_support=self.state.trace.support)

    def edit_basket(self) -> None:
        from tracer.writers.basket_file import write_items

        dataset, baskets = self.state.dataset, self.state.trace.baskets
        dataset = replace(dataset.edited(), settings=self._settings())

        def edited(text: str) -> Dataset:
            new = what_if.edited(baskets, text)
            # The edit may take an item out of its last basket, and then the order can no longer name it.
            settings = (
                dataset.settings.changed({"order": new.first}) if new.first != baskets.first else dataset.settings
            )
            return replace(dataset, baskets=new, settings=settings)

        def take(text: str) -> None:
            change_run(self.state, lambda: edited(text))

        advice = phrase("Type a basket's id, a colon, and its items. A new id adds a basket.")
        items = write_items(baskets.written[0])
        first = f"{harmless(baskets.id(0))}: {items if len(items) < LONGEST_PROMPT else ''}"
        self.state.begin(Prompt(self.state, phrase("Edit a basket"), advice, take, first))
