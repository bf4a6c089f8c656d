"""How long work reports its progress."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

Progress = Callable[[str, float], None]  # what is being done, and the share of it that is done; may raise to cancel
Member = TypeVar("Member")

MEMBERS_PER_REPORT = 1 << 12


def unwatched(task: str, done: float) -> None:
    """The progress report of a run that nobody watches."""


def watched(members: Sequence[Member], task: str, progress: Progress) -> Iterator[Member]:
    """The members in turn, with a report now and then."""

    def batch(start: int) -> Sequence[Member]:
        progress(task, start / len(members))
        return members[start : start + MEMBERS_PER_REPORT]

    return chain.from_iterable(map(batch, range(0, len(members), MEMBERS_PER_REPORT)))


class Cancelled(BaseException):
    """Raised inside the work, at its next report of progress. No `except Exception` there can swallow it."""
