"""What argparse itself says, in the language in use, and its help laid out by the width of the text."""

import argparse
from collections.abc import Iterable

from rich.cells import cell_len

from tracer.base.language import deferred, phrase
from tracer.base.text import line, plain

USAGE = "usage: "

# The texts of Python 3.11 to 3.14 that these parsers can show.
WORDS = {
    "positional arguments": deferred("positional arguments"),
    "options": deferred("options"),
    "show this help message and exit": deferred("show this help message and exit"),
    "argument %(argument_name)s: %(message)s": deferred("argument {name}: {fault}"),
    "unrecognized arguments: %s": deferred("unrecognized arguments: {names}"),
    "the following arguments are required: %s": deferred("the following arguments are required: {names}"),
    "ambiguous option: %(option)s could match %(matches)s": deferred(
        "ambiguous option: {option} could match {matches}"
    ),
    "ignored explicit argument %r": deferred("ignored explicit argument {argument}"),
    "expected one argument": deferred("expected one argument"),
    "invalid choice: %(value)r (choose from %(choices)s)": deferred("invalid choice: {value} (choose from {choices})"),
}

# argparse fills the places, once they are written in its way.
PLACES = {
    "name": "%(argument_name)s",
    "fault": "%(message)s",
    "names": "%s",
    "option": "%(option)s",
    "matches": "%(matches)s",
    "argument": "%r",
    "value": "%(value)r",
    "choices": "%(choices)s",
}


def translate_argparse() -> None:
    """argparse passes each of its texts to its function `_`. Python comes with no catalogue for that."""
    vars(argparse)["_"] = lambda text: phrase(WORDS[text], **PLACES) if text in WORDS else text


def with_headings(help: str, titles: Iterable[str]) -> str:
    """These are translated last, since argparse counts on the length of USAGE, and writes the colons itself."""
    usage = phrase("{heading}:", heading=phrase("usage"))
    help = help.replace(USAGE, usage + " " * max(len(USAGE) - cell_len(usage), 1), 1)
    for title in titles:
        help = help.replace(f"{title}:", phrase("{heading}:", heading=title))
    return help


class HelpByCells(argparse.HelpFormatter):
    """argparse counts characters and breaks lines at spaces. A Chinese character is two cells wide, with no space."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        if cell_len(text) == len(text):
            return super()._split_lines(text, width)
        from tracer.document.typeset import wrap

        return [plain(each).rstrip() for each in wrap(line(text), width)]

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + each for each in self._split_lines(text, width - len(indent)))


class HelpWithCommands(argparse.RawDescriptionHelpFormatter, HelpByCells):
    """Its description is a table, which keeps its lines."""
