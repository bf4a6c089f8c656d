"""The errors that users meet. Each message says what went wrong and what to do."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracer.trace import Trace


class TracerError(ValueError):
    """Bad or ambiguous input."""


class AmbiguousReading(TracerError):
    """A file can be read in several ways. `readings` has the options of each, under its description."""

    def __init__(self, message: str, readings: dict[str, dict[str, object]]) -> None:
        super().__init__(message)
        self.readings = readings

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (str(self), self.readings)


class LimitReached(TracerError):
    """Good input that is past a stated size limit."""


class TraceTooLarge(LimitReached):
    """The run would pass `max_steps`. `trace` holds the finished levels and ends on a step that says why."""

    def __init__(self, message: str, trace: "Trace") -> None:
        super().__init__(message)
        self.trace = trace

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (str(self), self.trace)


OUT_OF_MEMORY = "Out of memory. Raise the minimum support, or lower --max-size or --max-steps."
