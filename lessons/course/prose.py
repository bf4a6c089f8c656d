"""A lesson's Markdown as blocks. Links and HTML stay text."""

import re
from collections.abc import Callable, Iterator
from functools import reduce

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tracer.base.names import harmless
from tracer.base.text import Line, Span, Style, line, plain
from tracer.document.blocks import Block, Heading, Table, paragraph, row

Fill = Callable[[str], str]  # puts the engine's values in place of {{…}}

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])
_STYLES: dict[str, Style] = {"strong": "accent", "em": "emphasis", "code_inline": "code"}

_WIDE_SIGN = r"[\u3000-\u303f！-／：-＠［-｀｛-･]"
_WIDE = rf"(?:{_WIDE_SIGN}|[\u3040-\u9fff“”‘’…—])"
_HAN = r"[\u3040-\u9fff]"
# CommonMark sees no emphasis in `**项集（itemset）**是`, where stars stand between a sign and a letter.
# So a mark that is neither goes beside the sign, and is taken out after parsing.
_BESIDE_STARS = re.compile(rf"(?<={_WIDE_SIGN}|[”)])(?=\*+{_HAN})|(?<={_HAN}\*\*)(?={_WIDE_SIGN}|“)")
_MARK = "\ue003"


def prose(markdown: str, fill: Fill) -> list[Block]:
    tree = SyntaxTreeNode(_MARKDOWN.parse(_BESIDE_STARS.sub(_MARK, markdown)))
    return list(_blocks(tree, lambda text: fill(text.replace(_MARK, ""))))


def _blocks(parent: SyntaxTreeNode, fill: Fill) -> Iterator[Block]:
    for node in parent.children:
        if node.type == "paragraph":
            yield paragraph(_line(node, fill))
        elif node.type == "heading":
            yield Heading(plain(_line(node, fill)))
        elif node.type in ("fence", "code_block"):
            yield Table(
                (), [row(Span(harmless(fill(text)), "code")) for text in node.content.expandtabs(4).splitlines()]
            )
        elif node.type == "table":
            head, *rows = (
                [_line(cell, fill) for cell in each.children] for part in node.children for each in part.children
            )
            yield Table(tuple(map(plain, head)), [row(*cells) for cells in rows])
        elif node.type.endswith("_list"):
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                yield paragraph(
                    Span("• " if node.type == "bullet_list" else f"{number}. ", "accent"), _line(item, fill)
                )
        else:
            yield from _blocks(node, fill)


def _line(node: SyntaxTreeNode, fill: Fill, style: Style = "plain") -> Line:
    style = _STYLES.get(node.type, style)
    if not node.children:
        return line(Span(harmless(fill(node.content)), style))
    runs: list[Line] = [()]  # between the ends of the source's lines
    for child in node.children:
        if child.type.endswith("break") or (child.block and child.level > 0):  # a list item's paragraphs share a line
            runs.append(())
        runs[-1] += _line(child, fill, style)
    return reduce(_joined, runs)


def _joined(first: Line, second: Line) -> Line:
    """Chinese has no space between its characters, or beside its punctuation."""
    edges = plain(first)[-1:] + plain(second)[:1]
    is_tight = len(edges) < 2 or re.search(f"{_WIDE_SIGN}|{_HAN}{_WIDE}|{_WIDE}{_HAN}", edges)
    return line(first, second) if is_tight else line(first, " ", second)
