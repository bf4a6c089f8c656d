"""Completing a command line when Tab is pressed, through argcomplete."""

import glob
import os
from argparse import Action, ArgumentParser
from contextlib import suppress

import argcomplete
from argcomplete.completers import BaseCompleter

from lessons.samples import SAMPLES
from tracer.base.errors import TracerError
from tracer.base.language import use_language
from tui.cli import console
from tui.cli.arguments import PROGRAM, CommandParser
from tui.cli.choices import chosen_language
from tui.cli.parser import COMMANDS, VIEWS, parse_common, parser_of


def show_script(shell: str) -> None:
    console.show_file([argcomplete.shellcode([PROGRAM], shell=shell)])


def complete() -> None:
    """Hands the shell its completions, and ends the program."""
    *_, words, _ = argcomplete.split_line(os.environ["COMP_LINE"], int(os.environ["COMP_POINT"]))
    common, arguments = parse_common(words[1:-1] if words[-1:] == ["--lang"] else words[1:])  # its value is to come
    with suppress(TracerError):
        use_language(chosen_language(common.lang))  # zsh and fish show the help of each option
    if arguments and (command := arguments[0]) in COMMANDS:
        parser = CommandParser(PROGRAM)
        parser.add_common()
        parser.add_subparsers().add_parser(command, parents=[parser_of(command)], add_help=False)
    else:
        parser = parser_of("replay")
    argcomplete.autocomplete(parser, always_complete_options=False, default_completer=_Values())


class _Values(BaseCompleter):
    """Completes an argument's value by what the help calls it, such as DATA or prefix|extend."""

    def __call__(self, *, prefix: str, action: Action, parser: ArgumentParser, **_: object) -> list[str]:
        match action.metavar:
            case "DATA":
                commands = COMMANDS if parser.get_default("command") == "replay" else {}
                return [*commands, *SAMPLES, *_paths(prefix)]
            case "LESSON":
                from lessons.course.contents import COURSE

                return [*COURSE, *_paths(prefix)]
            case "VIEW":
                return list(VIEWS)
            case "FILE" | "PATH":
                return _paths(prefix)
            case "DIR":
                return [path for path in _paths(prefix) if path.endswith("/")]
            case str(choices) if "|" in choices:
                return choices.split("|")
        return []


def _paths(prefix: str) -> list[str]:
    """argcomplete's own completer of files runs bash, which Windows lacks."""
    start = os.path.expanduser(prefix)
    found = glob.glob(glob.escape(start) + "*")
    return [prefix + path[len(start) :] + ("/" if os.path.isdir(path) else "") for path in found]
