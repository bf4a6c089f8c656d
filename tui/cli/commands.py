"""What each command does."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from lessons.datasets import Dataset, Unread, find_source, is_sample, load_sample, read
from lessons.samples import DEFAULT, SAMPLES
from tracer.document import Block, Heading, Table, paragraph, row
from tracer.errors import AmbiguousReading
from tracer.files import write_whole
from tracer.read_options import ReadOptions
from tracer.run import mine, whole
from tracer.sentences.setup import summary
from tracer.settings import Settings
from tracer.trace import Trace
from tracer.writers import export, format_of, text
from tui.cli import console
from tui.cli.parser import typed

if TYPE_CHECKING:
    from tracer.reading import Source


def _source(args: Namespace) -> "Source | None":
    """The file that DATA names; None for a sample."""
    Settings().changed(typed(args, Settings))  # a slip in an option is reported before a long read
    return None if args.data is None or is_sample(args.data) else find_source(args.data)


def _read_options(args: Namespace) -> ReadOptions:
    return ReadOptions().changed(typed(args, ReadOptions))


def _dataset(args: Namespace, source: "Source | None" = None) -> Dataset:
    if source := source or _source(args):
        with console.progress() as progress:
            dataset = read(source, _read_options(args), progress)
        console.tell(dataset.baskets.reading)
    else:
        dataset = load_sample((args.data or DEFAULT).lower())
    return dataset.with_settings(typed(args, Settings))


def _trace(dataset: Dataset) -> Trace:
    with console.progress() as progress:
        return whole(mine(dataset.baskets, dataset.settings, progress))


def replay(args: Namespace) -> int | None:
    if not sys.stdout.isatty():
        return solve(args)
    source = _source(args)
    try:
        start: Dataset | Unread = _dataset(args, source)
    except AmbiguousReading:
        assert source is not None
        start = Unread(source, _read_options(args), typed(args, Settings))

    from tui.app import TracerApp

    console.prepare_for_app()
    app = TracerApp(start, args.step)
    app.run()
    return app.return_code


def solve(args: Namespace) -> int | None:
    to = args.to or (format_of(args.output) if args.output else "text")
    dataset = _dataset(args)
    trace = _trace(dataset)
    with console.progress(visible=bool(args.output) or not sys.stdout.isatty()) as progress:
        pieces = export(trace, to, dataset.title, args.rows, progress)
        if args.output:
            write_whole(args.output, pieces, dataset.path)
        else:
            console.show(pieces, as_file=to != "text")
    return None


def why(args: Namespace) -> None:
    from tracer.query import Vocabulary
    from tracer.sentences.worth import counted_rule, worth
    from tracer.why import why

    dataset = _dataset(args)
    itemset, consequent = Vocabulary(dataset.baskets).subject(args.itemset, args.consequent)
    trace = _trace(dataset)
    console.show([f"{why(trace, itemset, consequent)}\n"])
    if consequent:
        console.show(["\n", *text.write(worth(trace, counted_rule(trace, itemset, consequent)))])


def candidates(args: Namespace) -> None:
    from tracer.views.given_level import from_level

    console.show(text.write(from_level(" ".join(args.sets), Settings().changed(typed(args, Settings)).join, args.rows)))


def samples(args: Namespace) -> None:
    blocks: list[Block] = []
    for name, sample in SAMPLES.items():
        settings = " · ".join(summary(_trace(load_sample(name))))
        blocks += [Heading(name), Table((), [row(sample.about), row(settings), row(f"From {sample.credit}")])]
    console.show(text.write([*blocks, paragraph("Replay one with: apriori-tracer NAME")]))
