"""The text of a returned document: plain text, Markdown, a web page or a Word file."""

import re
from importlib.util import find_spec
from zipfile import ZipFile, ZipInfo

from lessons.classroom.sheet_text import LARGEST_TEXT
from lessons.classroom.zips import check_size, read_member
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.reading.containers.decoding import decode

LARGEST_WORD_XML = 4 << 20  # bytes

_FORMATTED = (b"{\\rtf", b"PK", b"%PDF", b"\xd0\xcf\x11\xe0")
_PAGE_START = re.compile(r"\s*<(!doctype|html|body|div|p|pre)\b", re.IGNORECASE)
_BLOCKS = {"p", "div", "br", "pre", "li", "tr", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_MARKDOWN_SIGNS = re.compile(r"\\([!-/:-@\[-`{-~])|^(?:```|~~~).*|\*\*|`|\\$", re.MULTILINE)
_WORD_ARROWS = ("F0E0", "F0E8")  # Word turns --> and ==> into these signs of the font Wingdings


def document_text(data: bytes, suffix: str, encoding: str | None = None) -> tuple[str, bool]:
    """The text, and whether its encoding is only a guess."""
    if data.startswith(_FORMATTED):
        raise unknown_document()
    check_size(len(data), LARGEST_TEXT)
    text, found = _decoded(data, encoding)
    return _without_markup(text, suffix), found != encoding and not found.lower().startswith(("utf", "ascii"))


def _without_markup(text: str, suffix: str) -> str:
    if suffix in (".html", ".htm") or _PAGE_START.match(text):
        return _page_text(text)
    if suffix in (".md", ".markdown"):  # it is not rendered, since the sheet's # and > would be taken for markup
        return _MARKDOWN_SIGNS.sub(lambda found: found[1] or "", text)
    return text


def unknown_document() -> TracerError:
    return TracerError(phrase("This kind of document cannot be marked. Save it as plain text or as a .docx file."))


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """A declared encoding is tried first. Mail programs often declare a wrong one."""
    try:
        return decode(data, encoding)
    except (TracerError, LookupError) as error:
        if encoding:
            return _decoded(data, None)
        raise TracerError(phrase("It is not text. A sheet must be typed, and saved as text or as .docx.")) from error


def _check_markup_is_readable() -> None:
    """Web pages and Word files need lxml, which has no build for a browser."""
    if find_spec("lxml") is None:
        raise TracerError(
            phrase("Word files and web pages cannot be read here. Copy the text of the sheet, and paste it instead.")
        )


def _page_text(html: str) -> str:
    _check_markup_is_readable()
    from lxml import etree

    page = etree.fromstring(f"{html}<br>".encode(), etree.HTMLParser(encoding="utf-8"))  # an empty page has no root
    etree.strip_elements(page, "head", "script", "style", "del", "s", "strike", with_tail=False)
    etree.strip_tags(page, etree.Comment, etree.ProcessingInstruction)
    pieces, open_pres = [], 0
    for event, element in etree.iterwalk(page, events=("start", "end")):
        if element.tag == "pre":
            open_pres += 1 if event == "start" else -1
        if element.tag in _BLOCKS:
            pieces.append("\n")
        elif element.tag == "td":
            pieces.append(" ")
        text = (element.text if event == "start" else element.tail) or ""
        # A line end in a page is only a space, unless whole lines of a sheet were pasted there.
        pieces.append(text if open_pres or "\n#" in text else text.replace("\n", " "))
    return "".join(pieces)


def word_body(archive: ZipFile) -> ZipInfo | None:
    """The member that holds the text, if the zip is a Word file."""
    return next((each for each in archive.infolist() if re.fullmatch(r"word/document\d?\.xml", each.filename)), None)


def word_text(archive: ZipFile, body: ZipInfo) -> str:
    """With tracked changes accepted. Only the body is unpacked, so that pictures cost nothing."""
    _check_markup_is_readable()
    from docx.oxml.ns import qn
    from docx.oxml.parser import parse_xml

    pieces = []
    for element in parse_xml(read_member(archive, body, LARGEST_WORD_XML)).iter(qn("w:p"), qn("w:r"), qn("w:sym")):
        if element.tag == qn("w:p"):
            pieces.append("\n")
        elif element.tag == qn("w:r"):
            pieces.append(element.text or "")
        elif element.get(qn("w:char"), "").upper() in _WORD_ARROWS:
            pieces.append("->")
    return re.sub("[\uf0e0\uf0e8]", "->", "".join(pieces))
