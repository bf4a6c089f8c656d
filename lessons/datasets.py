"""What DATA stands for: a file, standard input or a sample."""

import os
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from lessons.samples import SAMPLES
from tracer.baskets import Baskets
from tracer.errors import TracerError
from tracer.names import harmless, quoted
from tracer.settings import Settings


@dataclass(frozen=True)
class Dataset:
    title: str
    baskets: Baskets
    settings: Settings = Settings()  # noqa: RUF009 (frozen)
    path: Path | None = None


def load_sample(name: str) -> Dataset:
    sample = SAMPLES[name]
    return Dataset(sample.title, Baskets.of(sample.baskets, sample.ids), sample.settings)


def load(data: str) -> Dataset:
    """An existing file wins over a sample."""
    is_file = os.path.exists(data) and not os.path.isdir(data)
    if not is_file and data.lower() in SAMPLES:
        return load_sample(data.lower())
    if data != "-" and not os.path.exists(data):
        near = get_close_matches(data.lower(), SAMPLES, 1)
        advice = f"Did you mean {near[0]}?" if near else f"Check the path, or pick a sample: {', '.join(SAMPLES)}."
        raise TracerError(f"There is no file or sample named {quoted(data)}. {advice}")

    from tracer.reading import read_baskets

    path = None if data == "-" else Path(data)
    return Dataset(harmless(path.name) if path else "standard input", read_baskets(data), path=path)
