"""Blocks in a page that has stage.css, so that its theme may be dark and its panes may be narrow."""

import re
from collections.abc import Iterable
from dataclasses import replace

from tracer.base.text import Span
from tracer.document.blocks import Block, Paragraph
from tracer.document.diagram import Diagram
from tracer.document.line_breaks import GLUE
from tracer.writers.svg import svg
from tracer.writers.web.figures import in_theme
from tracer.writers.web.markup import markup

_LONG_RUN = re.compile("[^ ]{16,}")  # it may be wider than a narrow pane
_INNER_GLUE = re.compile(f"(?<=.){GLUE}(?=.)")


def prose_markup(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: Block) -> str:
    if isinstance(block, Diagram):
        return f'<div class="figure">{svg(block, in_theme)}</div>'
    if isinstance(block, Paragraph):
        block = replace(block, text=tuple(map(_loosened, block.text)))
    return markup([block])


def _loosened(span: Span) -> Span:
    """Lets a long glued text break between its words, or the browser would break it within one."""
    return span._replace(text=_LONG_RUN.sub(lambda run: _INNER_GLUE.sub(" ", run[0]), span.text))
