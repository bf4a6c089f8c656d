"""What several commands do first: find the data, read it and trace it."""

from argparse import Namespace
from typing import TYPE_CHECKING

from lessons.datasets import Dataset, find_source, is_sample, load_sample, read
from lessons.samples import DEFAULT
from tracer.base.errors import TracerError
from tracer.base.files import check_writable
from tracer.base.language import phrase
from tracer.base.names import quoted
from tracer.base.numerals import listed
from tracer.base.options import Options, flag
from tracer.data.settings import Settings
from tracer.reading.options import ReadOptions
from tracer.record.run import mine
from tracer.record.trace import MethodTrace
from tracer.views.methods import require_complete
from tui.cli import console
from tui.cli.arguments import typed

if TYPE_CHECKING:
    from tracer.reading.source import Source


def source_of(args: Namespace) -> "Source | None":
    """The file that DATA names; None for a sample."""
    # A slip in a value is reported before a long read. Which options fit must wait, since DATA may name the method.
    Options.changed(Settings(), typed(args, Settings))
    if args.data is not None and not is_sample(args.data):
        return find_source(args.data)
    if options := typed_flags(args, ReadOptions):
        raise TracerError(
            phrase(
                "{sample} is a built-in sample, so no file is read. Leave out {options}, or give a file as DATA.",
                sample=quoted(args.data or DEFAULT),
                options=options,
            )
        )
    return None


def typed_flags(args: Namespace, options: type[Options]) -> str:
    """The flags of the options that the user gave, as a list for a message."""
    return listed([flag(f"no_{name}" if value is False else name) for name, value in typed(args, options).items()])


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


def dataset_for_output(args: Namespace) -> Dataset:
    """For a command with -o. A file that cannot be written is reported now, and not after a long run."""
    dataset = dataset_of(args)
    if args.output:
        check_writable(args.output, dataset.path)
    return dataset


def trace_of(dataset: Dataset) -> MethodTrace:
    with console.progress() as progress:
        trace = mine(dataset.baskets, dataset.settings, progress)
    require_complete(trace)
    return trace
