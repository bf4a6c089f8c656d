"""Reading each layout, and opening each view of the app, on small and large input."""

import csv
import json
import random
import statistics
from collections import defaultdict
from functools import partial
from pathlib import Path

from benchmarks.keys import END, HOME, RIGHT, terminal
from benchmarks.tools import COMMAND, Places, Rows, duration, fastest, generated, timed
from tracer import apriori, read_baskets
from tracer.record.ranking import Ranking

LAYOUTS = {
    "`baskets`": lambda baskets: [",".join(basket) for basket in baskets],
    "`baskets`, in one cell": lambda baskets: ["id,items", *(f'{n},"{", ".join(b)}"' for n, b in enumerate(baskets))],
    "`baskets`, as `T1: a, b`": lambda baskets: [f"T{n}: {', '.join(b)}" for n, b in enumerate(baskets)],
    "`baskets`, as JSON": lambda baskets: [json.dumps(baskets)],
    "`long`": lambda baskets: ["order,item", *(f"{n},{item}" for n, b in enumerate(baskets) for item in b)],
    "`onehot`, 50 columns": lambda baskets: _columns(len(baskets), 50, lambda column: "01"),
    "`table`, 10 columns": lambda baskets: _columns(len(baskets), 10, lambda column: [f"{x}{column}" for x in "pqr"]),
}
VIEWS = {
    "Why": ("w", "Why?"),
    "Lattice": ("l", "selects"),
    "Inside a count": ("i", "Counting"),
    "Measures": ("m", "Lift"),
    "Compare, which runs every method": ("c", "Scans"),
    "What-if chart": ("f", "Candidates"),
}


def _columns(rows: int, width: int, values) -> list[str]:
    draw = random.Random(1)
    columns = [draw.choices(values(column), k=rows) for column in range(width)]
    return [",".join(f"the {column} one" for column in range(width)), *map(",".join, zip(*columns, strict=True))]


def _bare_loop(path: Path) -> None:
    baskets = defaultdict(set)
    with path.open(newline="") as file:
        for order, item in csv.reader(file):
            baskets[order].add(item)


def reading(places: Places) -> Rows:
    rows, baskets = [["Layout", "10,000 baskets", "100,000 (a million long rows)", "×"]], generated(100_000)
    for name, lines in LAYOUTS.items():
        paths = [places.write(f"{size}.txt", lines(baskets[:size])) for size in (10_000, 100_000)]
        assert len(read_baskets(paths[1])) == len(baskets)
        readers = {name: read_baskets} | ({"A bare `csv.reader` loop on that": _bare_loop} if name == "`long`" else {})
        for label, read in readers.items():
            small, large = fastest(*(partial(read, path) for path in paths), rounds=2)
            rows.append([label, duration(small), duration(large), f"{large / small:.1f}"])
    return rows


def views(places: Places) -> Rows:
    times: dict[str, list[str]] = defaultdict(list)
    for data, support in ("a-e", "2"), (places.find("groceries.csv"), "0.001"):
        with terminal([*COMMAND, data, "-s", support]) as screen:
            screen.settled("help", quiet=1)
            screen.press("3nn")
            for name, (key, text) in VIEWS.items():
                opening = []
                for _ in range(3):
                    opening.append(screen.press(key, text, quiet=0.1))
                    screen.press("\x1b", "play", quiet=0.3)
                times[name].append(duration(statistics.median(opening)))
            times["Raise the support"].append(duration(screen.press("]", "removes")))
    return [
        ["From the key to the view", "A–E", "Groceries at 0.001"],
        *([name, *cells] for name, cells in times.items()),
    ]


def plots(places: Places) -> Rows:
    rows = [["Data", "Rules", "Measuring, once", "End", "Scatter plot", "Next point", "Graph", "Measures"]]
    for name, support in ("groceries.csv", "0.001"), ("chess.dat", "0.75"):
        rules = apriori(read_baskets(places.find(name)), support).record.rules
        times = []
        with terminal([*COMMAND, places.find(name), "-s", support], (120, 30)) as screen:
            screen.settled("settings", quiet=2)
            for _ in range(3):
                keys = (END, "lift"), ("v", "Lift"), (RIGHT, ""), ("\t", "Left")
                times.append([screen.press(key, text, quiet=0.3) for key, text in keys])
                screen.press("q", "settings", quiet=0.3)
                times[-1].append(screen.press("m", "Lift", quiet=0.3))
                screen.press("q", "settings", quiet=0.3)
                screen.press(HOME, quiet=0.3)
        medians = [timed(partial(Ranking.of, rules)), *map(statistics.median, zip(*times, strict=True))]
        rows.append([f"{name} at {support}", f"{len(rules):,}", *map(duration, medians)])
    return rows
