"""The commands and their options."""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path

from tracer.base.errors import TracerError
from tracer.base.language import Deferred, deferred, phrase
from tracer.base.names import quoted
from tracer.data.settings import Settings
from tracer.writers.formats import DOCUMENTS, FORMATS, MOST_ROWS, TABLES
from tui.cli.argparse_words import HelpWithCommands
from tui.cli.arguments import PROGRAM, CommandParser, ShowVersion, natural, output_file, positive

# These two are repeated from the quiz and the pictures, whose imports would slow --help.
DIFFICULTIES = ("easy", "medium", "hard")
VIEWS = ("board", "lattice", "tree", "scatter", "graph")

SHELLS = ("bash", "zsh", "fish", "powershell")


def _replay(parser: CommandParser) -> None:
    parser.add_run(nargs="?")
    parser.add("--step", type=positive, default=1, metavar="N", help=phrase("start at this step"))
    parser.add("--version", action=ShowVersion, nargs=0, help=phrase("show the version and exit"))
    parser.add("--completion", choices=SHELLS, help=phrase("print the script that makes Tab complete in this shell"))
    # Without a terminal it acts as solve, which reads these options.
    parser.set_defaults(to=None, output=None, table=None, steps=None, rows=MOST_ROWS)


def _solve(parser: CommandParser) -> None:
    parser.add_run()
    parser.add(
        "--to",
        type=str.lower,
        choices=FORMATS,
        help=phrase("the format; by default the suffix of FILE decides, and without FILE it is text"),
    )
    parser.add_output()
    parser.add(
        "--table", type=str.lower, choices=TABLES, help=phrase("which table the CSV file contains (default rules)")
    )
    purpose = phrase("what gets a slide: each phase (the default), each step, or each step from A to B")
    parser.add("--steps", metavar="phases|all|A-B", help=purpose)
    parser.add_rows()


def _draw(parser: CommandParser) -> None:
    parser.add_run()
    parser.add("view", type=str.lower, metavar="VIEW", help=phrase("one of these: {views}", views=", ".join(VIEWS)))
    parser.add("--step", type=positive, metavar="N", help=phrase("draw this step (default: the last)"))
    purpose = phrase("a .svg file, a .tex file to input, or - for SVG on standard output")
    parser.add("-o", "--output", type=output_file, required=True, metavar="FILE", help=purpose)


def _why(parser: CommandParser) -> None:
    parser.add_run()
    parser.add("itemset", metavar="ITEMSET", help=phrase('such as ABC, bread,milk or "BE -> C"'))
    parser.add("consequent", metavar="CONSEQUENT", nargs="?", help=phrase("the right side of a rule"))


def _candidates(parser: CommandParser) -> None:
    parser.add("sets", metavar="SETS", nargs="+", help=phrase('such as "123 124 134" or "{{a, b}} {{a, c}}"'))
    parser.add_options(phrase("options"), Settings, only=["join", "order"])
    parser.add_rows()


def _measures(parser: CommandParser) -> None:
    cells = {
        "both": phrase("the baskets with X and Y: a count, or a share such as 40%"),
        "x_only": phrase("those with X and without Y"),
        "y_only": phrase("those with Y and without X"),
        "neither": phrase("those with neither"),
    }
    for name, purpose in cells.items():
        parser.add(name, metavar=name.upper(), help=purpose)
    parser.add("--names", default="X,Y", metavar="X,Y", help=phrase("the names of the two sides"))
    parser.add_document()


def _hash_tree(parser: CommandParser) -> None:
    parser.add("sets", metavar="SETS", help=phrase('the candidates, in quotes, as in "145 124 457"'))
    parser.add("basket", metavar="BASKET", nargs="?", help=phrase("a basket to walk through the tree, as in 12356"))
    parser.add_options(phrase("options of the tree"), Settings, only=("hash", "leaf_size", "order"))
    parser.add_document()


def _compare(parser: CommandParser) -> None:
    parser.add_run()
    parser.add_document()


def _learn(parser: CommandParser) -> None:
    parser.add("lesson", metavar="LESSON", nargs="?", help=phrase("a lesson's name or number, or a path"))


def _glossary(parser: CommandParser) -> None:
    parser.add("term", metavar="TERM", nargs="*", help=phrase("a term, or a part of one; without it, all are listed"))


def _practice(parser: CommandParser) -> None:
    parser.add("--seed", type=natural, metavar="N", help=phrase("the same seed gives the same exercise"))
    parser.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, default="medium")
    purpose = phrase("what to ask about, such as itemsets,rules; without it, the difficulty decides")
    parser.add("--topics", metavar="LIST", help=purpose)
    parser.add_run(nargs="?")


def _exercise(parser: CommandParser) -> None:
    _practice(parser)
    parser.add("--count", type=positive, default=1, metavar="N", help=phrase("how many to write"))
    purpose = phrase("a class list from Moodle, Canvas or a spreadsheet; each student gets a named sheet")
    parser.add("--roster", type=Path, metavar="FILE", help=purpose)
    purpose = phrase("the total of the marks; without it, each question has one mark")
    parser.add("--marks", dest="out_of", type=positive, metavar="N", help=purpose)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    purpose = phrase("a format to write beside text; moodle is a quiz that Moodle marks")
    parser.add("--to", type=str.lower, choices=(*DOCUMENTS, "moodle"), action="append", help=purpose)
    parser.add("--force", action="store_true", help=phrase("replace the exercises that are already there"))


def _check(parser: CommandParser) -> None:
    parser.add("sheets", metavar="PATH", nargs="+", help=phrase("a filled sheet, or a folder or zip of them"))
    parser.add("-o", "--csv", type=Path, metavar="FILE", help=phrase("write the marks here as CSV"))
    purpose = phrase("verify each sheet against the folder that exercise wrote")
    parser.add("--against", type=Path, metavar="DIR", help=purpose)
    purpose = phrase("fill in a copy of Moodle's grading worksheet or Canvas's gradebook")
    parser.add("--grades", type=Path, metavar="FILE", help=purpose)
    parser.add("--column", metavar="TITLE", help=phrase("the assignment to fill in, if the gradebook has several"))
    purpose = phrase("write each student's feedback here, and a zip of it for Moodle")
    parser.add("--feedback", type=Path, metavar="DIR", help=purpose)


def _site(parser: CommandParser) -> None:
    parser.add("files", type=Path, metavar="FILE", nargs="*", help=phrase("a dataset or a lesson of your own to add"))
    purpose = phrase("a new or empty folder, or the folder of an earlier site")
    parser.add("-o", "--output", type=Path, required=True, metavar="DIR", help=purpose)


def _samples(parser: CommandParser) -> None:
    """It takes no arguments of its own."""


# What each command is for, and what adds its arguments.
COMMANDS: dict[str, tuple[Deferred, Callable[[CommandParser], None]]] = {
    "solve": (deferred("Write the worked solution"), _solve),
    "draw": (deferred("Write one picture of the run, for a slide or a paper"), _draw),
    "why": (deferred("Explain what happened to an itemset or an association rule"), _why),
    "candidates": (deferred("Show the join and the prune of a level that is given without baskets"), _candidates),
    "measures": (deferred("Work out every measure of a rule from a 2×2 table"), _measures),
    "hash-tree": (deferred("Build the hash tree of given candidates, and walk a basket through it"), _hash_tree),
    "compare": (deferred("Show the work of each method, side by side"), _compare),
    "learn": (deferred("Open the course, a lesson of it, or a lesson file"), _learn),
    "glossary": (deferred("Explain the terms of Apriori"), _glossary),
    "practice": (deferred("Do each step yourself, on DATA or on a generated exercise"), _practice),
    "exercise": (deferred("Write exercises, with answer sheets, keys and worked solutions"), _exercise),
    "check": (deferred("Mark filled answer sheets"), _check),
    "site": (deferred("Write a web site that has the replay, the course and practice"), _site),
    "samples": (deferred("List the built-in samples"), _samples),
}


def parser_of(command: str) -> CommandParser:
    """Each command has a parser of its own, since argparse's subcommands cannot share their place with DATA."""
    if command == "replay":
        usage = [phrase("{program} [DATA] [options]", program=PROGRAM), f"       {PROGRAM} COMMAND ..."]
        about = [phrase("Replay Apriori step by step. With no DATA, it replays the A–E example."), ""]
        about += [phrase("commands:"), *(f"  {name:<12}{phrase(purpose)}" for name, (purpose, _) in COMMANDS.items())]
        parser = CommandParser(PROGRAM, "\n".join(usage), "\n".join(about), formatter_class=HelpWithCommands)
        _replay(parser)
    else:
        purpose, add_arguments = COMMANDS[command]
        parser = CommandParser(f"{PROGRAM} {command}", description=phrase("{purpose}.", purpose=phrase(purpose)))
        add_arguments(parser)
    parser.add_common()
    parser.set_defaults(command=command, completion=None)
    return parser


def parse_common(arguments: Sequence[str]) -> tuple[Namespace, list[str]]:
    """The options of every command, which may stand before its name too, and the other arguments."""
    parser = CommandParser(PROGRAM, add_help=False)
    parser.add_common()
    return parser.parse_known_args(arguments)


def parse(arguments: Sequence[str]) -> Namespace:
    common, arguments = parse_common(arguments)
    command = "replay"
    if arguments and arguments[0] in COMMANDS:
        command, *arguments = arguments
    elif arguments and not os.path.exists(arguments[0]) and (near := get_close_matches(arguments[0], COMMANDS, 1, 0.8)):
        raise TracerError(
            phrase("There is no command or file {name}. Did you mean {near}?", name=quoted(arguments[0]), near=near[0])
        )
    return parser_of(command).parse_intermixed_args(arguments, common)
