"""From a file to the whole trace, against a bare split of the file and the fastest of pyfim's miners."""

import csv
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.miners import in_every_basket
from benchmarks.tools import MIN_COUNTS, Places, Rows, bare_split, duration, fastest, generated
from tracer import apriori, read_baskets

MINERS = ("apriori", "eclat", "fpgrowth")
HEADER = ["Itemsets", "Ours", "Of that, reading", "Split and pyfim", "Its fastest", "×"]
Splitter = Callable[[Path], list[list[str]]]


def _race(path: Path, count: int, split: Splitter = bare_split) -> tuple[list[str], float]:
    """The cells of a row, and how many times faster we are."""
    import fim

    def ours():
        return apriori(read_baskets(path), count, rules="none")

    def theirs(miner):
        return getattr(fim, miner)(split(path), target="s", supp=-count, report="a")

    # Items of a table are named differently, so the itemsets are compared by their sizes and counts.
    found = [ours().itemsets.items(), theirs("eclat") + in_every_basket(split(path))]
    our_sets, their_sets = (sorted((len(itemset), count) for itemset, count in each) for each in found)
    assert our_sets == their_sets, f"The miners disagree on {path.name}."
    itemsets = f"{len(our_sets):,}"
    del found, our_sets, their_sets  # or the garbage collector would visit them during the race

    rivals = [partial(theirs, miner) for miner in MINERS]
    our_time, reading, *their_times = fastest(ours, partial(read_baskets, path), *rivals, rounds=7)
    their_time, miner = min(zip(their_times, MINERS, strict=True))
    ratio = their_time / our_time
    return [itemsets, *map(duration, (our_time, reading, their_time)), miner, f"{ratio:.2f}"], ratio


def _table(title: str, races: dict[str, tuple[list[str], float]]) -> Rows:
    mean = statistics.geometric_mean(ratio for _, ratio in races.values())
    rows = [[name, *cells] for name, (cells, _) in races.items()]
    return [[title, *HEADER], *rows, ["Geometric mean", *[""] * (len(HEADER) - 1), f"{mean:.2f}"]]


def five_sets(places: Places) -> Rows:
    races = {f"{name}, {count}": _race(places.file(name), count) for name, count in MIN_COUNTS.items()}
    return _table("Data, minimum count", races)


def _csv_split(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def _unpadded_split(path: Path) -> list[list[str]]:
    return [line.rstrip(",").split(",") for line in path.read_text(encoding="utf-8").splitlines()]


def spellings(places: Places) -> Rows:
    """The same baskets, written in other ways."""
    baskets = generated(50_000)
    width = max(map(len, baskets))

    def named(pattern: str) -> list[str]:
        return [",".join(map(pattern.format, basket)) for basket in baskets]

    files = {
        "Names of 50 characters": (named("{} from the shelf by the door in a large box"), "\n", bare_split),
        "Chinese names": (named("全脂牛奶{}"), "\n", bare_split),
        "Windows line ends": (named("{}"), "\r\n", bare_split),
        "Every cell quoted": (named('"{}"'), "\n", _csv_split),
        "Padded rows": ([",".join(basket + [""] * (width - len(basket))) for basket in baskets], "\n", _unpadded_split),
    }
    races = {
        name: _race(places.write("spelled.csv", lines, line_end), 50, split)
        for name, (lines, line_end, split) in files.items()
    }
    return _table("50,000 generated baskets, 50", races)
