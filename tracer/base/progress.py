"""How long work reports its progress."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

from tracer.base.lazy import batches

Progress = Callable[[str, float], None]  # what is being done, and the share of it that is done; may raise to cancel
Member = TypeVar("Member")


def unwatched(task: str, done: float) -> None:
    """The progress report of a run that nobody watches."""


def watched(members: Sequence[Member], task: str, progress: Progress) -> Iterator[Member]:
    """The members in turn, with a report now and then."""
    return chain.from_iterable(batches(members, task, progress))


class Cancelled(BaseException):
    """Raised inside the work, at its next report of progress. No `except Exception` there can swallow it."""
