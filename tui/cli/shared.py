"""What several commands do first: find the data, read it and trace it."""

from argparse import Namespace
from typing import TYPE_CHECKING

from lessons.datasets import Dataset, find_source, is_sample, load_sample, read
from lessons.samples import DEFAULT
from tracer.read_options import ReadOptions
from tracer.run import mine, whole
from tracer.settings import Settings
from tracer.trace import Trace
from tui.cli import console
from tui.cli.parser import typed

if TYPE_CHECKING:
    from tracer.reading import Source
    from tui.app import TracerApp


def source_of(args: Namespace) -> "Source | None":
    """The file that DATA names; None for a sample."""
    Settings().changed(typed(args, Settings))  # a slip in an option is reported before a long read
    return None if args.data is None or is_sample(args.data) else find_source(args.data)


def read_options(args: Namespace) -> ReadOptions:
    return ReadOptions().changed(typed(args, ReadOptions))


def dataset_of(args: Namespace, source: "Source | None" = None) -> Dataset:
    if source := source or source_of(args):
        with console.progress() as progress:
            dataset = read(source, read_options(args), progress)
        console.tell(dataset.baskets.reading)
    else:
        dataset = load_sample((args.data or DEFAULT).lower())
    return dataset.with_settings(typed(args, Settings))


def trace_of(dataset: Dataset) -> Trace:
    with console.progress() as progress:
        return whole(mine(dataset.baskets, dataset.settings, progress))


def run_app(app: "TracerApp") -> int | None:
    console.prepare_for_app()
    app.run()
    return app.return_code
