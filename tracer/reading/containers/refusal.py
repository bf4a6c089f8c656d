"""An option that a format cannot obey is refused, so that nobody believes that it had an effect."""

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.reading.options import ReadOptions


def refuse_options(options: ReadOptions, names: list[str], format_name: str) -> None:
    for name in names:
        if getattr(options, name) is not None:
            raise TracerError(
                phrase(
                    "The option {option} does not apply to this format ({format}). Leave the option out.",
                    option=ReadOptions.named(name),
                    format=format_name,
                )
            )
