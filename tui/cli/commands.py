"""What each command does."""

import sys
from argparse import Namespace
from dataclasses import replace

from lessons.datasets import Dataset, load, load_sample
from lessons.samples import DEFAULT, SAMPLES
from tracer.document import Block, Heading, Table, paragraph, row
from tracer.files import write_whole
from tracer.run import mine, whole
from tracer.sentences.setup import summary
from tracer.settings import Settings
from tracer.thresholds import min_count
from tracer.trace import Trace
from tracer.writers import export, format_of, text
from tui.cli import console
from tui.cli.parser import typed


def _dataset(args: Namespace) -> Dataset:
    options = typed(args, Settings)
    Settings().changed(options)  # a slip in an option is reported before a long read
    dataset = load(args.data) if args.data is not None else load_sample(DEFAULT)
    if dataset.baskets.reading:
        console.tell(dataset.baskets.reading)
    settings = dataset.settings.changed(options)
    min_count(settings.min_support or 1, len(dataset.baskets))
    return replace(dataset, settings=settings)


def _trace(dataset: Dataset) -> Trace:
    with console.progress() as progress:
        return whole(mine(dataset.baskets, dataset.settings, progress))


def replay(args: Namespace) -> int | None:
    if not sys.stdout.isatty():
        return solve(args)
    dataset = _dataset(args)

    from tui.app import TracerApp

    console.prepare_for_app()
    app = TracerApp(dataset, args.step)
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


def samples(args: Namespace) -> None:
    blocks: list[Block] = []
    for name, sample in SAMPLES.items():
        settings = " · ".join(summary(_trace(load_sample(name))))
        blocks += [Heading(name), Table((), [row(sample.about), row(settings), row(f"From {sample.credit}")])]
    console.show(text.write([*blocks, paragraph("Replay one with: apriori-tracer NAME")]))
