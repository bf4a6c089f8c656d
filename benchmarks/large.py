"""Reading large and sparse files. Run as a module, it reads one file in a process of its own."""

import json
import random
import sys
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.miners import peak_megabytes
from benchmarks.tools import Places, Rows, capped, duration, fastest
from tracer import read_baskets
from tracer.reading.options import ReadOptions
from tracer.reading.reader import to_baskets, to_grid
from tracer.reading.source import open_source

ITEMS_PER_ROW = 10


def _sparse(size: int) -> Iterator[list[int]]:
    """As many items as rows."""
    draw = random.Random(1)
    return (sorted(draw.sample(range(size), ITEMS_PER_ROW)) for _ in range(size))


def _arff(size: int) -> Iterator[str]:
    yield "@relation shop"
    yield from (f"@attribute item{item} {{0,1}}" for item in range(size))
    yield "@data"
    yield from ("{" + ",".join(f"{item} 1" for item in row) + "}" for row in _sparse(size))


SPARSE_FORMATS = {
    "FIMI": lambda size: (" ".join(map(str, row)) for row in _sparse(size)),
    "Sparse ARFF": _arff,
    "JSON records": lambda size: [json.dumps([{f"item{item}": True for item in row} for row in _sparse(size)])],
}


def _megabytes_to_read(path: Path) -> float:
    tracemalloc.start()
    read_baskets(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth(places: Places) -> Rows:
    rows, sizes = [["Rows and items", "2,000", "20,000", "× time", "× memory"]], (2_000, 20_000)
    for name, lines in SPARSE_FORMATS.items():
        paths = [places.write(f"sparse{size}.txt", lines(size)) for size in sizes]
        assert [read_baskets(path).spans.total for path in paths] == [size * ITEMS_PER_ROW for size in sizes]
        times = fastest(*(partial(read_baskets, path) for path in paths), rounds=3)
        memory = [_megabytes_to_read(path) for path in paths]
        cells = [f"{duration(seconds)}, {megabytes:.0f} MB" for seconds, megabytes in zip(times, memory, strict=True)]
        rows.append([name, *cells, *(f"{large / small:.1f}" for small, large in (times, memory))])
    return rows


def fimi_file(places: Places) -> Rows:
    path = places.write("large.dat", places.file("retail").read_text().splitlines() * 49)
    run = capped([sys.executable, "-m", "benchmarks.large", path])
    assert run and not run.returncode, run and run.stderr[-500:]
    size = f"{path.stat().st_size / 1e6:.0f} MB"
    return [["retail, 49 times over", "Time", "Peak", "Longest wait for Esc"], [size, *json.loads(run.stdout)]]


if __name__ == "__main__":
    moments = [time.perf_counter()]  # a run can be cancelled whenever it reports its progress

    def progress(task: str, done: float) -> None:
        moments.append(time.perf_counter())

    source = open_source(sys.argv[1])
    to_baskets(source.name, to_grid(source, ReadOptions(), progress), ReadOptions(), progress)
    moments.append(time.perf_counter())
    longest_wait = max(later - earlier for earlier, later in pairwise(moments))
    print(json.dumps([duration(moments[-1] - moments[0]), f"{peak_megabytes():.0f} MB", duration(longest_wait)]))
