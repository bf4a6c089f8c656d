"""What DATA stands for: a file, standard input or a sample."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lessons.samples import SAMPLES
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases, say
from tracer.base.names import quoted
from tracer.base.progress import Progress, unwatched
from tracer.base.thresholds import min_count
from tracer.data.baskets import Baskets
from tracer.data.settings import Settings
from tracer.reading.options import ReadOptions

if TYPE_CHECKING:  # the readers are imported only when a file is read, so that a sample starts at once
    from tracer.reading.grid import Grid
    from tracer.reading.source import Source


Naming = str | Callable[[], str]  # a title, or a function that gives it in the language in use


def worded(naming: Naming) -> str:
    return naming if isinstance(naming, str) else naming()


def typed_baskets_title() -> str:
    return phrase("Typed baskets")


class Published(NamedTuple):
    """Data that everyone has, so that a link needs only its name and the settings that differ."""

    name: str
    settings: Settings


@dataclass(frozen=True)
class Dataset:
    naming: Naming
    baskets: Baskets
    settings: Settings = Settings()
    path: Path | None = None
    is_edited: bool = False  # by a what-if
    is_unsaved: bool = False  # typed in the editor, and in no file
    published: Published | None = None  # what it is, or what it was before it was edited
    private_file: str = ""  # the name of the opened file whose baskets it holds; a link never shows them

    @property
    def title(self) -> str:
        return phrase("{title}, edited", title=worded(self.naming)) if self.is_edited else worded(self.naming)

    @property
    def is_as_published(self) -> bool:
        return self.published is not None and not self.is_edited

    def edited(self) -> "Dataset":
        return replace(self, is_edited=True)

    def published_as(self, name: str) -> "Dataset":
        return replace(self, published=Published(name, self.settings), private_file="")

    def with_settings(self, typed: Mapping[str, object]) -> "Dataset":
        settings = self.settings.changed(typed)
        min_count(settings.min_support or 1, len(self.baskets))  # refuses a count above the number of baskets
        return replace(self, settings=settings)


@dataclass(frozen=True)
class Unread:
    """A file whose reading the user has still to confirm, with the options given so far."""

    source: "Source"
    options: ReadOptions = ReadOptions()
    settings: Mapping[str, object] = field(default_factory=dict)
    is_unsaved: bool = False
    private_file: str = ""  # as in `Dataset`


def load_sample(name: str) -> Dataset:
    sample = SAMPLES[name]
    baskets = Baskets.of(sample.baskets, sample.ids)
    return Dataset(partial(phrase, sample.title), baskets, sample.settings).published_as(name)


def is_sample(data: str) -> bool:
    """An existing file wins over a sample."""
    return data.lower() in SAMPLES and (not os.path.exists(data) or os.path.isdir(data))


def find_source(data: str) -> "Source":
    if data != "-" and not os.path.exists(data):
        near = get_close_matches(data.lower(), SAMPLES, 1)
        if near:
            advice = say("Did you mean {name}?", name=near[0])
        else:
            advice = say("Check the path, or pick a sample: {names}.", names=", ".join(SAMPLES))
        raise TracerError(phrases(say("There is no file or sample named {name}.", name=quoted(data)), advice))

    from tracer.reading.source import open_source

    return open_source(data)


def read(source: "Source", options: ReadOptions, progress: Progress = unwatched) -> Dataset:
    from tracer.reading.reader import to_baskets, to_grid

    grid = to_grid(source, options, progress)
    return dataset_from(source, grid, to_baskets(source.name, grid, options, progress))


def dataset_from(source: "Source", grid: "Grid", baskets: Baskets) -> Dataset:
    return Dataset(source.name, baskets, Settings().changed(grid.settings), source.path)
