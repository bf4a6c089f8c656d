"""Where two readings are both plausible, the user chooses."""

from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import harmless
from tracer.reading.options import as_arguments


class AmbiguousReading(TracerError):
    """A file can be read in several ways. `readings` has the options of each, under its description."""

    def __init__(self, cause: str, readings: dict[str, dict[str, object]]) -> None:
        ways = "".join(f"\n  {harmless(f'{way}: {as_arguments(options)}')}" for way, options in readings.items())
        super().__init__(phrases(cause, phrase("Choose a reading:")) + ways)
        self.cause, self.readings = cause, readings

    def __reduce__(self) -> tuple[type, tuple[object, ...], dict[str, object]]:
        return type(self), (self.cause, self.readings), {"args": self.args}
