"""The errors that users meet. Each message says what went wrong and what to do."""

from tracer.base.language import deferred


class TracerError(ValueError):
    """Bad or ambiguous input."""


class LimitReached(TracerError):
    """Good input that is past a stated size limit."""


OUT_OF_MEMORY = deferred(
    "There is not enough memory. Raise the minimum support, or lower the maximum size or the step limit."
)
