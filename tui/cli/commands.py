"""The commands that trace."""

import sys
from argparse import Namespace
from dataclasses import replace

from lessons.datasets import load_sample
from lessons.samples import SAMPLES
from tracer.base.errors import TracerError
from tracer.base.files import write_pieces, write_whole
from tracer.base.language import phrase, say
from tracer.base.names import quoted
from tracer.data.settings import Settings
from tracer.document.blocks import Block, Heading, Table, paragraph, row
from tracer.sentences.setup import summary
from tracer.views.methods import story_of
from tracer.views.pictures import picture
from tracer.views.solution import solution
from tracer.writers.export import export
from tracer.writers.formats import DECKS, require_deck
from tracer.writers.picture_file import writer_for
from tracer.writers.svg import svg
from tui.cli import console, documents
from tui.cli.arguments import typed
from tui.cli.shared import dataset_for_output, dataset_of, trace_of


def solve(args: Namespace) -> None:
    to = documents.chosen_format(args)
    if args.table and to != "csv":
        raise TracerError(phrase("--table chooses what a CSV file contains. Add --to csv, or remove --table."))
    require_deck(to, args.steps)
    if to in DECKS:
        _solve_as_slides(args, to)
    else:
        _solve_as_document(args, to)


def _solve_as_document(args: Namespace, to: str) -> None:
    dataset = dataset_for_output(args)
    trace = trace_of(dataset)
    with console.progress(visible=bool(args.output) or not sys.stdout.isatty()) as progress:
        if to == "text":
            blocks = solution(story_of(trace), dataset.title, args.rows, progress)
            pieces = documents.as_text(blocks, console.in_look if args.output else console.as_shown)
        else:
            pieces = export(trace, to, dataset.title, args.rows, args.table, progress)
        if args.output:
            write_whole(args.output, pieces, dataset.path)
        elif to == "text":
            console.show(pieces)
        else:
            console.show_file(pieces)


def _solve_as_slides(args: Namespace, to: str) -> None:
    from tracer.writers.slides.export import deck_writer, export_deck

    dataset = dataset_for_output(args)
    deck_writer(to)  # a missing library is reported before a long run
    trace = trace_of(dataset)
    with console.progress() as progress:
        content = export_deck(trace, to, dataset.title, args.rows, args.steps, progress)
    if args.output:
        write_whole(args.output, [content], dataset.path)
    elif isinstance(content, str):
        console.show_file([content])
    else:
        write_pieces(sys.stdout.buffer, [content])


def draw(args: Namespace) -> None:
    write = writer_for(args.output) if args.output else svg
    dataset = dataset_for_output(args)
    drawn = write(picture(story_of(trace_of(dataset)), args.view, args.step))
    if args.output:
        write_whole(args.output, [drawn], dataset.path)
    else:
        console.show_file([drawn])


def why(args: Namespace) -> None:
    from tracer.data.query import Vocabulary
    from tracer.sentences.worth import worth

    dataset = dataset_of(args)
    sides = Vocabulary(dataset.baskets).subject(args.itemset, args.consequent)  # a slip is reported before a long run
    trace = trace_of(dataset)
    itemset, consequent = map(trace.baskets.ordered, sides)
    console.show([f"{story_of(trace).why(itemset, consequent)}\n"])
    if consequent:
        console.show(["\n"])
        documents.show(worth(trace, trace.counted_rule(itemset, consequent)))


def candidates(args: Namespace) -> None:
    from tracer.views.apriori.given_level import from_level

    settings = Settings().changed(typed(args, Settings))
    documents.show(from_level(" ".join(args.sets), settings.join, args.rows, settings.order))


def measures(args: Namespace) -> None:
    from tracer.data.contingency import read_contingency
    from tracer.views.contingency import as_record, from_table, read_names

    table, names = read_contingency([args.both, args.x_only, args.y_only, args.neither]), read_names(args.names)
    documents.report(args, from_table(table, *names), as_record(table))


def hash_tree(args: Namespace) -> None:
    from tracer.views.apriori.given_candidates import GivenTree, read_basket
    from tracer.views.apriori.typed_level import read_level

    settings, sets = Settings().changed(typed(args, Settings) | {"method": "hash-tree"}), read_level(args.sets)
    given = GivenTree(sets, [] if args.basket is None else read_basket(args.basket, sets), settings)
    documents.report(args, given.blocks(), given.record())


def compare(args: Namespace) -> None:
    from tracer.views.comparison import as_record, compared, costs_of

    dataset = dataset_for_output(args)
    if dataset.settings.min_support:  # no rules are compared, but choosing a support depends on them
        dataset = replace(dataset, settings=replace(dataset.settings, rules="none"))
    trace = trace_of(dataset)
    with console.progress() as progress:
        costs = costs_of(trace, progress)
        blocks = [paragraph(" · ".join(summary(trace)[:2])), *compared(trace, costs, progress)]
    documents.report(args, blocks, as_record(trace, costs))


def glossary(args: Namespace) -> None:
    from lessons.course.glossary import about_the_examples, entries, look_up

    wanted = " ".join(args.term)
    if not (terms := look_up(wanted)):
        raise TracerError(
            phrase(
                "The glossary has no term {term}. To list all terms, run: apriori-tracer glossary", term=quoted(wanted)
            )
        )
    documents.show([*entries(terms), paragraph(about_the_examples())])


def samples(args: Namespace) -> None:
    blocks: list[Block] = []
    for name, sample in SAMPLES.items():
        settings = " · ".join(summary(trace_of(load_sample(name))))
        credit = say("From {source}", source=phrase(sample.credit))
        blocks += [Heading(name), Table((), [row(say(sample.about)), row(settings), row(credit)])]
    documents.show([*blocks, paragraph(say("Replay one with: apriori-tracer NAME"))])
