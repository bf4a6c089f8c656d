"""The commands that trace."""

import sys
from argparse import Namespace

from lessons.datasets import Dataset, Unread, load_sample
from lessons.samples import SAMPLES
from tracer.document import Block, Heading, Table, paragraph, row
from tracer.errors import AmbiguousReading, TracerError
from tracer.files import write_whole
from tracer.sentences.setup import summary
from tracer.settings import Settings
from tracer.writers import export, format_of, text
from tui.cli import console
from tui.cli.parser import typed
from tui.cli.shared import dataset_of, read_options, run_app, source_of, trace_of


def replay(args: Namespace) -> int | None:
    if not sys.stdout.isatty():
        return solve(args)
    source = source_of(args)
    try:
        start: Dataset | Unread | None = dataset_of(args, source) if args.data or typed(args, Settings) else None
    except AmbiguousReading:
        assert source is not None
        start = Unread(source, read_options(args), typed(args, Settings))

    from tui.app import TracerApp

    return run_app(TracerApp(start, args.step))


def solve(args: Namespace) -> int | None:
    to = args.to or (format_of(args.output) if args.output else "text")
    if args.table and to != "csv":
        raise TracerError("--table chooses what a CSV file holds. Add --to csv, or leave it out.")
    dataset = dataset_of(args)
    trace = trace_of(dataset)
    with console.progress(visible=bool(args.output) or not sys.stdout.isatty()) as progress:
        pieces = export(trace, to, dataset.title, args.rows, args.table, progress)
        if args.output:
            write_whole(args.output, pieces, dataset.path)
        else:
            console.show(pieces, as_file=to != "text")
    return None


def why(args: Namespace) -> None:
    from tracer.query import Vocabulary
    from tracer.sentences.worth import counted_rule, worth
    from tracer.why import why

    dataset = dataset_of(args)
    itemset, consequent = Vocabulary(dataset.baskets).subject(args.itemset, args.consequent)
    trace = trace_of(dataset)
    console.show([f"{why(trace, itemset, consequent)}\n"])
    if consequent:
        console.show(["\n", *text.write(worth(trace, counted_rule(trace, itemset, consequent)))])


def candidates(args: Namespace) -> None:
    from tracer.views.given_level import from_level

    console.show(text.write(from_level(" ".join(args.sets), Settings().changed(typed(args, Settings)).join, args.rows)))


def samples(args: Namespace) -> None:
    blocks: list[Block] = []
    for name, sample in SAMPLES.items():
        settings = " · ".join(summary(trace_of(load_sample(name))))
        blocks += [Heading(name), Table((), [row(sample.about), row(settings), row(f"From {sample.credit}")])]
    console.show(text.write([*blocks, paragraph("Replay one with: apriori-tracer NAME")]))
