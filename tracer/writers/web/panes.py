"""Panes as HTML, for the exported page and for the site. stage.css places them, and stage.js fits them."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from tracer.base.text import line, plain
from tracer.document.blocks import Block, Formula, Heading, Paragraph
from tracer.document.panes import Chapter, Figure, Listing, Pane, Prose
from tracer.writers.web.figures import figure_pieces
from tracer.writers.web.listings import table_pieces
from tracer.writers.web.markup import attributes, inline
from tracer.writers.web.prose import prose_markup


def pane_pieces(pane: Pane, top: int | None = None, most_rows: int | None = None) -> list[str]:
    """One section element, cut where frames repeat themselves, so that a page can store each piece once.

    A list shows a window of rows from `top`, or else around its focus. A button stands for the other rows.
    A page that cannot ask for those later gives `most_rows`: up to that many are made now, and hidden.
    """
    content = pane.content
    match content:
        case Prose():
            kind, inside = "prose", [prose_markup(content.blocks)]
        case Figure():
            kind, inside = "figure", figure_pieces(content.diagram)
        case Listing():
            drawing = figure_pieces(content.drawn()) if content.drawn else []
            kind, inside = "listing", [*drawing, *table_pieces(content, top, most_rows, pane.role == "baskets")]
    marks = {
        "class": "pane",
        "data-role": pane.role,
        "data-priority": int(pane.priority),
        "data-kind": kind,
        "data-width": pane.width or None,
        "data-shows-end": "" if isinstance(content, Prose) and content.shows_end else None,
    }
    return [f"<section{attributes(marks)}>", _title(content), '<div class="content">', *inside, "</div></section>"]


def _title(content: Listing | Prose | Figure) -> str:
    heading = f"<h2>{escape(content.title)}</h2>" if content.title else ""
    note = f"<small>{inline(line(content.note))}</small>" if content.note else ""
    return f'<div class="title">{heading}{note}</div>' if heading or note else ""


def chapter_bar(chapters: Sequence[Chapter], step: int) -> str:
    """A button for each chapter. Where room is short, stage.css shows its shortest name."""

    def button(chapter: Chapter) -> str:
        full, _, shortest = chapter.names
        marks = {
            "data-step": chapter.steps.start,
            "aria-label": full,
            "aria-current": "step" if step in chapter.steps else None,
        }
        names = f'<span class="full">{escape(full)}</span><span class="shortest">{escape(shortest)}</span>'
        return f'<button type="button"{attributes(marks)}>{names}</button>'

    return "".join(map(button, chapters))


def spoken(panes: Iterable[Pane]) -> str:
    """What a screen reader says for a step, as plain text: the explanation, a line for each of its parts."""
    explanations = [pane.content for pane in panes if pane.role == "explanation" and isinstance(pane.content, Prose)]
    return "\n".join(filter(None, (text for each in explanations for text in (each.title, *_lines(each.blocks)))))


def _lines(blocks: Iterable[Block]) -> Iterator[str]:
    """Tables and diagrams are passed over. The reader can go to them, and the sentences give their point."""
    for block in blocks:
        if isinstance(block, Heading):
            yield block.text
        elif isinstance(block, Paragraph | Formula):
            yield plain(block.text)
