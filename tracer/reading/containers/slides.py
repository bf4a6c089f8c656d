"""What a student types or pastes: `T100: I1, I2`, `{A, C, D}`, a table from a slide, or what a console prints."""

from tracer.reading.containers.pasted import blocks, decorations, labelled, latex_source, r_console, tables
from tracer.reading.grid import Grid
from tracer.reading.stated import states_threshold

# The forms that are hardest to mistake come first.
_READERS = (
    latex_source.read,
    tables.read_drawn,
    blocks.read_labelled,
    labelled.read_sets,
    tables.read_sets_among_cells,
    labelled.read_labels,
    tables.read_aligned,
    blocks.read_spaced,
)


def undecorated(text: str) -> tuple[str, list[str], list[str]]:
    """Without the fences, prompts, bullets and remarks that come along when baskets are pasted.

    It also gives notes on those, and the lines that state thresholds.
    """
    text, remarks = decorations.without_remarks(text)
    if (inner := decorations.without_margins(text)) is not text:
        text, inner_remarks = decorations.without_remarks(inner)
        remarks += inner_remarks
    text, r_notes = r_console.as_labelled_sets(decorations.without_bullets(text))
    thresholds = list(filter(states_threshold, dict.fromkeys(remarks)))
    return decorations.with_commas_for_plus(text), decorations.console_note(remarks) + r_notes, thresholds


def read(text: str) -> Grid | None:
    """None if the text has none of these forms."""
    return next((grid for reader in _READERS if (grid := reader(text)) is not None), None)
