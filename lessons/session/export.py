"""Exporting the trace, or the screen that was showing."""

from collections.abc import Iterable
from typing import NamedTuple

from lessons.session.dialogs import Menu
from lessons.session.saving import ask_to_save
from lessons.session.scene import Choice
from lessons.session.state import State
from tracer.base.errors import TracerError
from tracer.base.language import Deferred, deferred, phrase, say
from tracer.base.progress import Progress
from tracer.base.text import Span, line
from tracer.views.methods import require_complete
from tracer.writers.export import export
from tracer.writers.formats import DECKS, FORMATS
from tracer.writers.slides.export import deck_writer, export_deck

FORMAT_WIDTH = 10


class Offer(NamedTuple):
    purpose: Deferred
    to: str
    table: str | None = None  # for CSV


OFFERS = [
    Offer(deferred("This screen, for a slide"), "svg"),
    Offer(deferred("The replay, for a browser"), "html"),
    Offer(deferred("The worked solution, to print"), "latex"),
    Offer(deferred("The worked solution, for a course page"), "markdown"),
    Offer(deferred("The worked solution, as plain text"), "text"),
    Offer(deferred("The rules, for a spreadsheet"), "csv", "rules"),
    Offer(deferred("The itemsets, for a spreadsheet"), "csv", "itemsets"),
    Offer(deferred("The result, for a program"), "json"),
    Offer(deferred("Every step, for a program"), "jsonl"),
    Offer(deferred("Slides, for PowerPoint"), "pptx"),
    Offer(deferred("Slides, for LaTeX"), "beamer"),
]


def _is_possible(offer: Offer, picture: str | None) -> bool:
    """Nothing can be installed on a site, so it offers only what it can write."""
    if offer.to in DECKS:
        try:
            deck_writer(offer.to)
        except TracerError:
            return False
    return offer.to != "svg" or bool(picture)


def offer_exports(state: State, picture: str | None) -> None:
    dataset, trace = state.dataset, state.trace
    offers = [offer for offer in OFFERS if not state.site or _is_possible(offer, picture)]

    def take(place: int) -> None:
        _, to, table = offers[place]

        def pieces(progress: Progress) -> Iterable[str | bytes]:
            if to in DECKS:
                return [export_deck(trace, to, dataset.title, progress=progress)]
            return export(trace, to, dataset.title, table=table, progress=progress)

        if to == "svg":
            ask_to_save(state, f"step-{state.step}.svg", lambda _: [picture or ""], dataset.path)
        else:
            require_complete(trace)
            if to in DECKS:
                deck_writer(to)  # a missing library is reported before a name is asked for
            ask_to_save(state, ("slides" if to in DECKS else table or "apriori") + FORMATS[to], pieces, dataset.path)

    choices = [Choice(line(Span(offer.to.ljust(FORMAT_WIDTH), "strong"), say(offer.purpose))) for offer in offers]
    state.begin(Menu(state, phrase("Export"), phrase("choose"), choices, take))
