"""Each feature through the library and through the command, on small and large input."""

import random
import time
from collections.abc import Callable
from functools import partial

from benchmarks.tools import COMMAND, Places, Rows, capped, duration
from lessons.datasets import load_sample
from tracer import Baskets, TracerError, apriori, read_baskets
from tracer.data.settings import METHODS
from tracer.writers.formats import FORMATS
from tui.cli.statuses import BAD_INPUT, LIMIT_REACHED

PICTURES = ("board", "lattice", "scatter", "graph")


def _survey(places: Places) -> Baskets:
    """Dense data: 5,000 people of two kinds answer 12 questions."""
    draw, answers = random.Random(1), ("agree", "neutral", "disagree")
    rows = (draw.choices(answers, (5, 2, 1) if person % 3 else (1, 2, 4), k=12) for person in range(5000))
    header = [f"question {letter} of it" for letter in "abcdefghijkl"]
    return read_baskets(places.write("survey.csv", map(",".join, [header, *rows])))


def _calls(baskets: Baskets, support: str) -> dict[str, Callable[[], object]]:
    trace = apriori(baskets, support)
    return {
        **{f'apriori(method="{name}")': partial(apriori, baskets, support, method=name) for name in METHODS},
        "list(trace)": partial(list, trace),
        "list(.rules)": lambda: list(trace.rules),
        '.rules.sorted_by("lift")': lambda: trace.rules.sorted_by("lift"),
        ".rules.recommend()": lambda: trace.rules.recommend(baskets[0]),
        ".why()": partial(trace.why, list(baskets[0])),
        ".closed, .maximal, .negative_border": lambda: (trace.closed, trace.maximal, trace.negative_border),
        **{f'.draw("{name}")': lambda name=name: trace.draw(name)._repr_svg_() for name in PICTURES},
        **{f'.export("{name}")': partial(trace.export, name) for name in FORMATS},
    }


def _time_of_call(call: Callable[[], object]) -> str:
    start = time.process_time()
    try:
        call()
    except TracerError:
        return f"refused, {duration(time.process_time() - start)}"
    return duration(time.process_time() - start)


def library(places: Places) -> Rows:
    small = load_sample("a-e").baskets
    for call in _calls(small, "2").values():  # so that no figure includes an import
        call()
    data = {
        "A–E": _calls(small, "2"),
        "Groceries at 0.001": _calls(read_baskets(places.file("Groceries")), "0.001"),
        "A survey at 10%": _calls(_survey(places), "10%"),
    }
    rows = [[f"`{name}`", *(_time_of_call(calls[name]) for calls in data.values())] for name in data["A–E"]]
    return [["Call", *data], *rows]


def _time_of_command(*arguments: object, may_refuse: bool = False) -> str:
    start = time.perf_counter()
    run = capped([*COMMAND, *arguments])
    seconds = duration(time.perf_counter() - start)
    if may_refuse and run and run.returncode in (BAD_INPUT, LIMIT_REACHED):
        return f"refused, {seconds}"
    assert run and not run.returncode, run and run.stderr
    return seconds


def commands(places: Places) -> Rows:
    small, large = ["a-e"], [places.file("Groceries"), "-s", "0.001"]
    tasks = {
        **{f"solve --to {to}": ["--to", to, "-o", places.scratch / f"out{end}"] for to, end in FORMATS.items()},
        **{f"solve --method {name}": ["--method", name] for name in METHODS if name != "apriori"},
        **{f"draw {name}": [name, "-o", places.scratch / "out.svg"] for name in PICTURES},
        "compare": [],
    }
    rows = [["Command", "A–E, or 1 sheet", "Groceries at 0.001, or 300 sheets"]]
    for name, more in tasks.items():
        run = partial(_time_of_command, name.split()[0])
        rows.append([f"`{name}`", run(*small, *more), run(*large, *more, may_refuse=True)])
    rows.append(["`why`", _time_of_command("why", *small, "ABC"), _time_of_command("why", *large, "honey,rum")])
    folders = {count: places.scratch / f"class-{count}" for count in (1, 300)}
    writing = (_time_of_command("exercise", "--seed", 1, "--count", n, "-o", path) for n, path in folders.items())
    rows.append(["`exercise`", *writing])
    return [*rows, ["`check`", *(_time_of_command("check", path / "keys") for path in folders.values())]]
