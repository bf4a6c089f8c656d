"""The limit on a run's steps, and the report of its progress."""

import math
import sys
from collections.abc import Callable
from functools import partial

from tracer.base.progress import Progress, unwatched

ShareDone = Callable[[float], None]  # is told what share of one task is done

MOST_IN_ARRAY = sys.maxsize // 8  # numbers of 8 bytes. In a browser, this is only 268 million


class Overflow(Exception):
    """The next phase has at least `steps` steps, and they do not fit."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Budget:
    """The steps that a run may still take. Each join, prune, count and rule is one step of the replay."""

    def __init__(self, steps: float = math.inf, progress: Progress = unwatched) -> None:
        self._left = steps
        self._progress = progress

    def require(self, steps: int) -> None:
        """Raises `Overflow` unless this many steps are left."""
        if steps > self._left:
            raise Overflow(steps)
        if steps > MOST_IN_ARRAY:  # only under a step limit that the user has raised
            raise MemoryError

    def spend(self, steps: int) -> None:
        """Call this before the steps are made, so that no memory is taken for a phase that does not fit."""
        self.require(steps)
        self._left -= steps

    def set_aside(self, steps: int) -> None:
        """Takes steps without a check, so that it is the next phase that overflows and reports its own size."""
        self._left -= steps

    def task(self, name: str) -> ShareDone:
        return partial(self._progress, name)
