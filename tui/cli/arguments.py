"""The parser that every command uses, with the options and the kinds of value that several share."""

import os
from argparse import Action, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from tracer.base.errors import TracerError
from tracer.base.language import LANGUAGES, phrase
from tracer.base.names import harmless
from tracer.base.options import Options, flag
from tracer.base.thresholds import read_whole
from tracer.data.settings import Settings
from tracer.reading.options import ReadOptions
from tracer.writers.formats import MOST_ROWS, REPORTS
from tui.cli import console
from tui.cli.argparse_words import HelpByCells, translate_argparse, with_headings

PROGRAM = "apriori-tracer"


class CommandParser(ArgumentParser):
    def __init__(self, *texts: Any, **how: Any) -> None:
        translate_argparse()
        super().__init__(*texts, **{"formatter_class": HelpByCells, **how})

    def error(self, message: str) -> NoReturn:
        raise TracerError(phrase("{fault}. See {command} --help.", fault=harmless(message), command=self.prog))

    def format_help(self) -> str:
        return console.in_look(
            with_headings(super().format_help(), (str(group.title) for group in self._action_groups))
        )

    def add(self, *names: str, help: str, **how: Any) -> None:
        self.add_argument(*names, help=_escaped(help), **how)

    def add_options(self, title: str, options: type[Options], only: Sequence[str] = ()) -> None:
        group = self.add_argument_group(title)
        for name in only or options.declared():
            option = options.declared()[name]
            names = [option.short, flag(name)] if option.short else [flag(name)]
            purpose = _escaped(phrase(option.help))
            if option.is_switch:
                group.add_argument(*names, help=purpose, action=BooleanOptionalAction)
            else:
                group.add_argument(*names, help=purpose, metavar=option.metavar or "|".join(option.choices))

    def add_run(self, nargs: str | None = None) -> None:
        purpose = phrase("a file, - for standard input, or the name of a sample")
        self.add("data", metavar="DATA", nargs=nargs, help=purpose)
        self.add_options(phrase("options of the run"), Settings)
        self.add_options(phrase("options of reading"), ReadOptions)

    def add_rows(self) -> None:
        purpose = phrase(
            "the largest number of rows in a table of the worked solution (default {rows})", rows=MOST_ROWS
        )
        self.add("--rows", type=positive, default=MOST_ROWS, metavar="N", help=purpose)

    def add_document(self) -> None:
        self.add("--to", type=str.lower, choices=REPORTS, help=phrase("the format; without it, FILE's suffix decides"))
        self.add_output()

    def add_output(self) -> None:
        self.add("-o", "--output", type=output_file, metavar="FILE", help=phrase("write here, not to standard output"))

    def add_common(self) -> None:
        is_set = os.environ.get("APRIORI_TRACER_ASCII", "").strip().lower() not in ("", "0", "no", "false", "off")
        purpose = phrase("draw signs and lines in plain ASCII; APRIORI_TRACER_ASCII=1 makes this the default")
        self.add("--ascii", action=BooleanOptionalAction, help=purpose)
        self.set_defaults(ascii=is_set)
        purpose = phrase("the language; without it, APRIORI_TRACER_LANG, the choice in the app, or the system decides")
        self.add("--lang", metavar="|".join(LANGUAGES), help=purpose)


class ShowVersion(Action):
    """Looks the version up only when it is asked for, since that would slow every start."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        console.show([f"{PROGRAM} {version(PROGRAM)}\n"])
        parser.exit()


def _escaped(help: str) -> str:
    """argparse takes a percent sign in a help text for a place to fill."""
    return help.replace("%", "%%")


def typed(args: Namespace, options: type[Options]) -> dict[str, object]:
    """The options that the user gave."""
    return {name: value for name in options.declared() if (value := getattr(args, name, None)) is not None}


def natural(text: str, least: int = 0) -> int:
    if (number := read_whole(text)) is None or number < least:
        raise ArgumentTypeError(phrase("type a whole number, {least} or more", least=least))
    return number


def positive(text: str) -> int:
    return natural(text, 1)


def output_file(text: str) -> Path | None:
    if text.endswith(("/", "\\")):
        raise ArgumentTypeError(phrase("name a file, not a folder"))
    return None if text == "-" else Path(text)
