"""A trace as slides, in either format."""

import sys
from collections.abc import Callable

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.progress import Progress, unwatched
from tracer.document.slides.deck import Deck
from tracer.record.trace import MethodTrace
from tracer.views.deck import deck
from tracer.views.methods import story_of
from tracer.writers.formats import MOST_ROWS
from tracer.writers.slides import beamer


def deck_writer(to: str) -> Callable[[Deck], str | bytes]:
    """Raises `TracerError` if the format needs a library that is not installed."""
    if to == "beamer":
        return beamer.write
    try:
        from tracer.writers.slides.powerpoint import write
    except ImportError as error:
        raise TracerError(
            phrase(
                "PowerPoint slides need the library python-pptx. To install it, run: {command}",
                command=f"{sys.executable} -m pip install python-pptx",  # into its own environment
            )
        ) from error
    return write


def export_deck(
    trace: MethodTrace,
    to: str,
    title: str,
    rows: int = MOST_ROWS,
    steps: str | None = None,
    progress: Progress = unwatched,
) -> str | bytes:
    """Text for `beamer`, and bytes for `pptx`. Without `steps`, there is a slide for each phase."""
    return deck_writer(to)(deck(story_of(trace), title, "phases" if steps is None else steps, rows, progress))
