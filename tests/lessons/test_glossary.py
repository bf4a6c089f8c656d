"""The glossary, and the course's promise to define each term before it uses it."""

import re
from functools import cache

import pytest

from lessons.course.contents import COURSE, open_lesson
from lessons.course.glossary import TERMS, look_up
from tracer.base.text import Span
from tracer.document.blocks import Paragraph
from tracer.document.typeset import typeset

BOOK_WORDS = ["transaction", "support count", "downward closure"]


@cache
def pages():
    return [page for name in COURSE for page in open_lesson(name).pages]


def spans_of(page):
    """A page's heading may name the term that the page defines, so it comes last."""
    paragraphs = [block for block in page.text + page.text_after if isinstance(block, Paragraph)]
    return [*(span for block in paragraphs for span in (*block.text, Span(" "))), Span(f"{page.title} ")]


@pytest.mark.parametrize("term", [*(term.name for term in TERMS), *BOOK_WORDS])
def test_a_term_is_bold_where_the_course_first_uses_it(term):
    spans = [span for page in pages() for span in spans_of(page)]
    styles = [span.style for span in spans for _ in span.text]
    stem = re.escape(term.removesuffix("ed") if term == "pruned" else term)
    first = re.search(rf"\b{stem}(e|s|es|ed|ing)?\b", "".join(span.text for span in spans), re.IGNORECASE)
    assert first and styles[first.start()] == "accent", first and first.string[first.start() - 40 : first.end() + 40]


def test_every_bold_term_of_the_course_is_in_the_glossary():
    names = {name.casefold() for term in TERMS for name in (term.name, *term.other_names)}
    bold = {span.text.casefold() for page in pages() for span in spans_of(page) if span.style == "accent"}
    assert {text for text in bold if text[0].isalpha() and not {text, text.removesuffix("s")} & names} == set()


def test_the_text_before_a_question_leaves_room_for_it():
    assert [page.title for page in pages() if page.question and len(typeset(page.text, 76)) > 5] == []


@pytest.mark.parametrize(
    ("wanted", "first"),
    [
        ("Support", "support"),
        ("support  count", "count"),
        ("transactions", "basket"),
        ("anti monotone", "anti-monotone"),
        ("prune", "pruned"),
        ("L2", "Lk"),
        ("frequent itemset", "frequent"),
        ("frequent itemsets", "frequent"),
        ("infrequent itemset", "infrequent"),
        ("closed itemsets", "closed"),
        ("频繁项集", "frequent"),
        ("頻繁項目集", "frequent"),
        ("高頻項目集", "frequent"),
        ("最大频繁项集", "maximal"),
        ("最大頻繁項目集", "maximal"),
        ("频繁闭项集", "closed"),
        ("可信度", "confidence"),
        ("信心度", "confidence"),
        ("最小可信度", "minimum confidence"),
        ("最大置信度", "max-confidence"),
        ("散列树", "hash tree"),
        ("散列函数", "hash function"),
    ],
)
def test_a_term_is_found_by_any_of_its_names(wanted, first):
    assert look_up(wanted)[0].name == first


def test_the_command(cli):
    listed = cli("glossary").out
    assert all(f"{term.name}: " in listed for term in TERMS)
    found = cli("glossary", "downward", "closure").out
    assert "Apriori principle" in found and "lift" not in found
    missing = cli("glossary", "zebra")
    assert missing.status == 2 and "no term 'zebra'" in missing.err


def test_a_part_of_a_name_finds_each_term_that_has_it():
    assert {term.name for term in look_up("散列")} == {"PCY", "hash tree", "hash function"}
