"""The app in a real pseudo-terminal, timed from a key's bytes until an emulator shows the finished frame."""

import os
import pty
import select
import statistics
import subprocess
import sys
import termios
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import pyte

from benchmarks.tools import COMMAND, Places, Rows, duration

RIGHT, LEFT, UP, DOWN, HOME, END = (f"\x1b[{code}" for code in "CDABHF")
QUIET = 0.06  # seconds without output that end a frame
EMPTY_APP = """
import numpy
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("quit")
Empty().run()
"""


class Terminal:
    def __init__(self, descriptor: int, size: tuple[int, int]) -> None:
        self.descriptor, self.screen = descriptor, pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)

    def send(self, keys: str) -> float:
        os.write(self.descriptor, keys.encode())
        return time.perf_counter()

    def settled(self, text: str = "", quiet: float = QUIET) -> float:
        """When the screen took its final look, once it has shown the text and gone quiet."""
        chunks: list[tuple[float, bytes]] = []
        while True:
            has_shown = chunks and text.encode() in b"".join(data for _, data in chunks)
            if not select.select([self.descriptor], [], [], quiet if has_shown else 30)[0]:
                break
            data = os.read(self.descriptor, 1 << 16)
            chunks.append((time.perf_counter(), data))
        assert has_shown, f"{text!r} was never shown"
        looks = []
        for _, data in chunks:  # only now, so that emulating costs the app no time
            self.stream.feed(data)
            looks.append([dict(line) for _, line in sorted(self.screen.buffer.items())])
        return chunks[looks.index(looks[-1])][0]

    def press(self, key: str, text: str = "", quiet: float = QUIET) -> float:
        start = self.send(key)
        return self.settled(text, quiet) - start

    def hold(self, key: str, presses: int = 55, gap: float = 1 / 60) -> float:
        """How long the screen goes on changing after the key is let go."""
        for _ in range(presses):
            until = self.send(key) + gap
            while select.select([self.descriptor], [], [], max(until - time.perf_counter(), 0))[0]:
                os.read(self.descriptor, 1 << 16)
        return self.press(LEFT, quiet=0.3)


@contextmanager
def terminal(command: list[object], size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size[::-1])
    environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
    process = subprocess.Popen(
        list(map(str, command)),
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=environment | {"TERM": "xterm-256color"},
    )
    try:
        yield Terminal(ours, size)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def _journey(has_room: bool) -> Iterator[tuple[str, str]]:
    """Keys, each with the name under which it is timed, if it is."""
    for _ in range(2):
        for start in ("2", "2nn", "3n", "r" + RIGHT):  # among joins, counts, prunes and rules
            yield from [("", start), *[("Step", RIGHT)] * 3, *[("Back", LEFT)] * 3]
        yield from [("End", END), ("Jump to a level", "3")] * 3
    if not has_room:  # in a tall window, the small example has nothing to scroll
        yield from [("", END), *[("Scroll", DOWN), ("Scroll", UP)] * 8]
    yield "", HOME


def presses(places: Places) -> Rows:
    rows = [["Key", "Window", "A–E, 60 steps", "retail, 7.9 million steps", "×"]]
    for size in (80, 24), (140, 40):
        with terminal(COMMAND, size) as small, terminal([*COMMAND, places.find("retail.dat"), "-s", 89], size) as large:
            times: dict[str, list[tuple[float, float]]] = defaultdict(list)
            for screen in small, large:
                screen.settled("Baskets", quiet=1.5)
            for name, key in _journey(has_room=size[1] > 30):
                times[name].append((small.press(key), large.press(key)))
            times["Lag after holding → at 60 a second"].append((small.hold(RIGHT), large.hold(RIGHT)))
        for name in filter(None, times):
            few, many = map(statistics.median, zip(*times[name], strict=True))
            rows.append([name, "×".join(map(str, size)), duration(few), duration(many), f"{many / few:.2f}"])
    return rows


def launch(places: Places) -> Rows:
    def first_frame(command: list[object], text: str) -> float:
        start = time.perf_counter()
        with terminal(command) as screen:
            return screen.settled(text, quiet=0.2) - start

    empty = [sys.executable, "-c", EMPTY_APP], "quit"
    rounds = [
        (first_frame(COMMAND, "step 1 of"), first_frame(*empty), first_frame([*COMMAND, "-h"], "usage"))
        for _ in range(7)
    ]
    ours, bare, usage = map(min, zip(*rounds, strict=True))
    return [
        ["To the first frame", "Ours", "Empty Textual app with numpy", "×"],
        ["`apriori-tracer`", duration(ours), duration(bare), f"{ours / bare:.2f}"],
        ["`apriori-tracer --help`", duration(usage), "", ""],
    ]
