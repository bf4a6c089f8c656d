"""Choosing a sample, or one of the teacher's datasets."""

from collections.abc import Callable
from functools import partial

from lessons.datasets import Dataset, load_sample
from lessons.samples import SAMPLES
from lessons.session.dialogs import ask_before_replacing, offer
from lessons.session.scene import Choice
from lessons.session.state import State
from tracer.base.language import phrase, say
from tracer.base.text import Line, Span, line

SAMPLE_NAME_WIDTH = 14
Loader = Callable[[], Dataset]


def offer_samples(state: State) -> None:
    def replay(load: Loader) -> None:
        state.start(lambda _: load(), state.open)

    def take(load: Loader) -> None:
        ask_before_replacing(state, lambda: replay(load))

    entries = _of_teacher(state) if state.site else []
    for name, sample in SAMPLES.items():
        credit = phrase("From {credit}.", credit=say(sample.credit))
        entries.append((_choice(name, say(sample.about), credit), partial(load_sample, name)))
    offer(state, phrase("Samples"), [(choice, partial(take, load)) for choice, load in entries], phrase("replay"))


def _choice(name: str, about: Line, note: str) -> Choice:
    return Choice(line(Span(f"{name} ".ljust(SAMPLE_NAME_WIDTH), "strong"), about), note)


def _of_teacher(state: State) -> list[tuple[Choice, Loader]]:
    # It imports the lessons and the readers, which the terminal need not wait for.
    from lessons.session.shelf import Shelf

    shelf, note = Shelf(state.site), phrase("From your teacher.")
    return [
        (_choice(each.title, say("{n} basket", "{n} baskets", n=each.size), note), partial(shelf.dataset, key))
        for key, each in shelf.datasets.items()
    ]
