"""A task of the session, running on a thread of its own."""

import threading
from typing import Any

from lessons.session.state import Task
from tracer.base.errors import OUT_OF_MEMORY, LimitReached, TracerError
from tracer.base.language import phrase
from tracer.base.progress import Cancelled


class Job:
    def __init__(self, task: Task[Any]) -> None:
        self.task = task
        self.stage = phrase("Working"), 0.0  # what is being done, and the share of it that is done
        self.is_cancelled = False
        self._result: object = None
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, daemon=True)  # a daemon, so that quitting never hangs on it
        self._thread.start()

    def _run(self) -> None:
        try:
            self._result = self.task.work(self._report)
        except Cancelled:
            pass
        except MemoryError:
            self._error = LimitReached(phrase(OUT_OF_MEMORY))
        except Exception as error:
            self._error = error

    def _report(self, doing: str, done: float) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.stage = doing, done

    def cancel(self) -> None:
        self.is_cancelled = True

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    @property
    def is_over(self) -> bool:
        return self.is_cancelled or not self._thread.is_alive()

    def finish(self) -> None:
        """Puts the result into the session. Raises what the work raised."""
        if self.is_cancelled:
            raise TracerError(phrase("Cancelled."))
        if self._error:
            raise self._error
        self.task.then(self._result)
