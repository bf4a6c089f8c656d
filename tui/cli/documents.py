"""Showing or writing blocks. In text, ASCII stand-ins go in before the layout, since some are wider than signs."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from tracer.base.errors import TracerError
from tracer.base.files import write_whole
from tracer.base.language import phrase
from tracer.base.numerals import listed
from tracer.base.text import Line
from tracer.document.blocks import Block, Heading, Table
from tracer.document.diagram import Diagram
from tracer.document.line_breaks import GLUE
from tracer.writers import text
from tracer.writers.export import write_report
from tracer.writers.formats import REPORTS, format_of
from tui.cli import console

Spelling = Callable[[str], str]


def show(blocks: Iterable[Block]) -> None:
    console.show(as_text(blocks, console.as_shown))


def as_text(blocks: Iterable[Block], spell: Spelling) -> Iterator[str]:
    laid_out = text.write(_spelled(block, spell) for block in blocks)
    return map(spell, laid_out)  # the layout draws lines of its own


def _spelled(block: Block, spell: Spelling) -> Block:
    def words(run: str) -> str:
        return GLUE.join(map(spell, run.split(GLUE)))  # the layout still needs to know where not to wrap

    def spans(line: Line) -> Line:
        return tuple(span._replace(text=words(span.text), under=words(span.under)) for span in line)

    if isinstance(block, Diagram):
        return replace(block, nodes=[node._replace(text=spans(node.text)) for node in block.nodes])
    if isinstance(block, Heading):
        return replace(block, text=words(block.text))
    if isinstance(block, Table):
        rows = [row._replace(cells=tuple(map(spans, row.cells))) for row in block.rows]
        return replace(block, header=tuple(map(words, block.header)), rows=rows)
    return replace(block, text=spans(block.text))


def chosen_format(args: Namespace) -> str:
    """That of --to, or else that of the suffix of -o."""
    return args.to or (format_of(args.output) if args.output else "text")


def report(args: Namespace, blocks: Iterable[Block], record: Mapping[str, object]) -> None:
    """Writes the blocks, or for programs the record, in the format and the place that the options say."""
    to = chosen_format(args)
    if to not in REPORTS:
        raise TracerError(phrase("This command writes {formats}. Choose one with --to.", formats=listed(REPORTS, "or")))
    if args.output:
        pieces = as_text(blocks, console.in_look) if to == "text" else write_report(blocks, record, to)
        write_whole(args.output, pieces)
    elif to == "text":
        show(blocks)
    else:
        console.show_file(write_report(blocks, record, to))
