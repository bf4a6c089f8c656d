"""Blocks as HTML."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files

from tracer.base.text import Line, Span
from tracer.document.blocks import BAR_CELL_SIGN, BAR_SIGNS, Block, Formula, Heading, Paragraph, Row, Table
from tracer.document.diagram import Diagram
from tracer.document.typeset import width_of
from tracer.writers.svg import language_attribute, svg

BAR_CELL, THIN_BAR = 0.45, 0.12  # in em
SHORT_CELL, SHORT_ROW = 12, 40  # characters
FEW_COLUMNS, MOST_COLUMNS = 4, 40


def asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _span(span: Span) -> str:
    if not span.text.strip(BAR_SIGNS):
        width = span.text.count(BAR_CELL_SIGN) * BAR_CELL or THIN_BAR
        return f'<svg class="bar {span.style}" width="{width:g}em" aria-hidden="true"></svg>'
    text = escape(span.text)
    if span.under:
        text = f'<span class="ratio"><span>{text}</span><i>/</i><span>{escape(span.under)}</span></span>'
    return text if span.style == "plain" else f'<span class="{span.style}">{text}</span>'


def inline(text: Line) -> str:
    return "".join(_span(span) for span in text if span.text)


def attributes(named: Mapping[str, object]) -> str:
    """Those whose value is None are left out.

    >>> attributes({"title": "a < b", "data-step": None, "data-focus": ""})
    ' title="a &lt; b" data-focus=""'
    """
    return "".join(f' {name}="{escape(str(value))}"' for name, value in named.items() if value is not None)


def cell_classes(is_number: bool, text: Line) -> str | None:
    """A short cell is never wrapped, so that long names give way and counts do not."""
    classes = ["number"] if is_number else []
    if width_of(text) > SHORT_CELL:
        classes.append("long")
    return " ".join(classes) or None


def divider(text: str) -> str:
    """A cell across a whole table."""
    return f'<td colspan="{MOST_COLUMNS}">{text}</td>'


def _row(table: Table, row: Row, is_crowded: bool) -> str:
    def cell(column: int, text: Line) -> str:
        name = table.header[column] if column and is_crowded and table.header else None
        classes = cell_classes(column in table.numeric, text)
        return f"<td{attributes({'class': classes, 'data-name': name})}>{inline(text)}</td>"

    if row.tone == "divider":
        cells = divider(inline(row.cells[0]))
    else:
        cells = "".join(cell(column, text) for column, text in enumerate(row.cells) if column != table.brief)
    return f'<tr class="{row.tone}"{attributes({"data-step": row.step})}>{cells}</tr>'


def _is_crowded(table: Table, rows: Sequence[Row]) -> bool:
    """On a phone, such a table has no columns: each cell stands beside the name of its column."""
    has_long_rows = any(sum(map(width_of, row.cells)) > SHORT_ROW for row in rows)
    return len(table.header) > FEW_COLUMNS or (max((len(row.cells) for row in rows), default=0) > 2 and has_long_rows)


def _table(table: Table) -> str:
    names = "".join(
        f"<th{attributes({'class': cell_classes(column in table.numeric, ())})}>{escape(name)}</th>"
        for column, name in enumerate(table.header)
    )
    head = f"<thead><tr>{names}</tr></thead>" if names else ""
    rows = table.rows[:]
    is_crowded = _is_crowded(table, rows)
    body = "".join(_row(table, row, is_crowded) for row in rows)
    return f'<div class="{"wide crowded" if is_crowded else "wide"}"><table>{head}<tbody>{body}</tbody></table></div>'


def _with_whole_sets(html: str) -> str:
    """A short itemset stays on one line."""
    return re.sub(r"\{(?=[^{}]* )[^{}<>]{1,20}\}", r'<span class="whole">\g<0></span>', html)


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"<h{block.level}>{escape(block.text)}</h{block.level}>"
        case Paragraph():
            return f"<p{attributes({'data-step': block.step})}>{_with_whole_sets(inline(block.text))}</p>"
        case Formula():
            return f'<p class="formula">{inline(block.text)}</p>'
        case Diagram():
            return f'<div class="figure">{svg(block)}</div>'
    return _table(block)


def markup(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_block, blocks))


def embedded(blocks: Iterable[Block]) -> str:
    """For a notebook, whose MathJax must not take a name with $ for a formula."""
    classes = "apriori tex2jax_ignore mathjax_ignore"
    return f'<style>{asset("document.css")}</style><div class="{classes}"{language_attribute()}>{markup(blocks)}</div>'
