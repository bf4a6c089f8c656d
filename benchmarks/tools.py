"""Data, clocks and capped processes."""

import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

COMMAND = [sys.executable, "-m", "tui"]
MEMORY_CAP, TIME_CAP = 3 << 30, 60
Rows = list[list[str]]
MIN_COUNTS = {"chess": 1918, "retail": 89, "Groceries": 10, "agaricus": 813, "generated": 100}


@dataclass(frozen=True)
class Places:
    data: Path
    scratch: Path

    def find(self, name: str) -> Path:
        found = next(self.data.rglob(name), None)
        return found or sys.exit(f"{name} is not under {self.data}.")

    def write(self, name: str, lines: Iterable[str], line_end: str = "\n") -> Path:
        with (self.scratch / name).open("w", encoding="utf-8", newline=line_end) as file:
            file.writelines(f"{line}\n" for line in lines)
        return self.scratch / name

    def file(self, name: str) -> Path:
        """The file of one of the five sets."""
        if name == "generated":
            return self.write("generated.csv", map(",".join, generated(100_000)))
        return self.find({"Groceries": "groceries.csv", "agaricus": "agaricus-lepiota.data"}.get(name, f"{name}.dat"))

    def baskets(self, name: str) -> list[list[str]]:
        if name == "generated":
            return generated(100_000)
        return [[item.strip() for item in row] for row in bare_split(self.file(name))]


def bare_split(path: Path) -> list[list[str]]:
    """The least that a program can do to get baskets from one of these files."""
    separator = None if path.suffix == ".dat" else ","
    rows = [line.split(separator) for line in path.read_text(encoding="utf-8").splitlines()]
    if path.suffix == ".data":  # a table, in which one letter means different things in different columns
        names = [f"{column}=" for column in range(len(rows[0]))]
        return [[name + value for name, value in zip(names, row, strict=True) if value != "?"] for row in rows]
    return rows


def generated(size: int) -> list[list[str]]:
    """About 10 of 1,000 items a basket: random ones, and one of 2,000 planted patterns, so that deep levels occur."""
    draw, names = random.Random(1), [f"item {number}" for number in range(1000)]
    patterns = [draw.sample(names, draw.randint(2, 6)) for _ in range(2000)]
    chosen = draw.choices(patterns, [draw.expovariate(1) for _ in patterns], k=size)
    return [list(dict.fromkeys(pattern + draw.choices(names, k=draw.randint(2, 10)))) for pattern in chosen]


def timed(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def fastest(*works: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each one's least processor time. They take turns, so that a busy moment hits them alike."""
    turns = [[timed(work, time.process_time) for work in works] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def capped(command: list[object]) -> subprocess.CompletedProcess[str] | None:
    """None if it runs out of time."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    try:
        return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=TIME_CAP, preexec_fn=cap)
    except subprocess.TimeoutExpired:
        return None


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{seconds < 0.02:d}f} ms"
