"""The part of a link that says which baskets and settings it means.

Published data goes by its name, and a few typed baskets are in the link itself. An opened file and long typed data
are not: the link has only their digest, and the tab keeps a copy.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from lessons.datasets import Dataset, load_sample, typed_baskets_title
from lessons.quiz.exercises import DIFFICULTIES, Exercise, generate
from lessons.quiz.problem import read_topics
from lessons.samples import DEFAULT, SAMPLES
from lessons.session.course import lesson_named
from lessons.session.link_fields import LinkFields, cut_short, whole_in, write_fields
from lessons.session.packing import digest_of, pack_baskets, pack_dataset, unpack_baskets, unpack_dataset
from lessons.session.practice import dataset_of_exercise
from lessons.session.shelf import Shelf
from lessons.session.state import State
from lessons.session.studying import dataset_of_page
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless, quoted
from tracer.data.settings import Settings

DATA_KEYS = ("data", "digest", "file", "typed", "edited", "baskets", "unset", *Settings.declared())
LONGEST_BASKETS = 1500  # characters in a link; some mail programs cut a link at about 2,000
MOST_KEPT = 500_000  # items in all baskets together; a tab's storage holds about 5 MB


class MissingData(TracerError):
    """The link is sound, but its baskets are on another device."""


class Packed:
    """The forms of one dataset's baskets. Each is made once, since a link is written after every command."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = replace(dataset, settings=Settings())  # the link holds the settings
        self._size = len(dataset.baskets.contents) + len(dataset.baskets)

    def is_of(self, dataset: Dataset) -> bool:
        own = self.dataset
        return own.baskets is dataset.baskets and (own.title, own.is_unsaved) == (dataset.title, dataset.is_unsaved)

    @cached_property
    def digest(self) -> str:
        return digest_of(self.dataset.baskets)

    @cached_property
    def for_link(self) -> str | None:
        if self.dataset.private_file or self._size > LONGEST_BASKETS:
            return None
        text = pack_baskets(self.dataset.baskets)
        return text if len(write_fields({"baskets": text})) <= LONGEST_BASKETS else None

    @cached_property
    def for_tab(self) -> str | None:
        """Unsaved baskets are kept even if they are in the link, so that they are still known as the person's own."""
        if self.dataset.is_as_published or self._size > MOST_KEPT:
            return None
        return pack_dataset(self.dataset) if self.for_link is None or self.dataset.is_unsaved else None


_last_packed: list[Packed] = []


def packed(dataset: Dataset) -> Packed:
    """The last one is remembered, since most commands leave the baskets as they are."""
    if not (_last_packed and _last_packed[0].is_of(dataset)):
        _last_packed[:] = [Packed(dataset)]
    return _last_packed[0]


def data_fields(dataset: Dataset) -> tuple[dict[str, str], dict[str, str]]:
    """The fields that begin the link, and those that end it. With the digest first, a link that is cut is noticed."""
    name, usual = dataset.published or ("", Settings())
    if dataset.is_as_published:
        return ({} if name == DEFAULT else {"data": name}) | _differences(dataset.settings, usual), {}
    forms = packed(dataset)
    first = {"digest": forms.digest}
    if forms.for_link is None:
        last = {"file": dataset.private_file} if dataset.private_file else {"typed": "long"}
        return first | _differences(dataset.settings, Settings()), last
    if name:
        first["data"] = name
    elif dataset.is_edited:
        first["edited"] = "yes"
    return first | _differences(dataset.settings, usual), {"baskets": forms.for_link}


def _differences(settings: Settings, usual: Settings) -> dict[str, str]:
    """The fields that turn `usual` into `settings`. A raised step limit is left out, since no link may raise it."""
    settings = replace(settings, max_steps=min(settings.max_steps, max(usual.max_steps, Settings().max_steps)))
    fields = {} if settings.method == usual.method else {"method": settings.method}
    usual = usual.changed(fields)  # which drops the options that the other method does not have
    changed = {name: text for name in Settings.declared() if (text := settings.typed(name)) != usual.typed(name)}
    for name, text in changed.items():
        if Settings.declared()[name].is_switch:
            fields[name] = "yes" if getattr(settings, name) else "no"
        elif text:
            fields[name] = text
    unset = [name for name, text in changed.items() if not text]
    return fields | {"unset": ",".join(unset)} if unset else fields


def linked_dataset(state: State, fields: LinkFields, kept: str | None) -> Dataset:
    """It changes nothing, and may be slow."""
    if "file" in fields or fields.word("typed", ["long"]):
        dataset = _from_this_tab(state, fields, kept)
    elif "baskets" in fields:
        dataset = _from_link(state, fields, kept)
    elif "digest" in fields or "edited" in fields:
        raise cut_short()
    else:
        dataset = _published(state, fields.get("data", DEFAULT))
    unset = fields["unset"].split(",") if "unset" in fields else []
    if not set(unset) <= Settings.declared().keys():
        raise fields.fault("unset")
    typed = dict.fromkeys(unset) | {name: fields[name] for name in Settings.declared() if name in fields}
    dataset = dataset.with_settings(typed)
    if dataset.settings.max_steps > Settings().max_steps and "max_steps" in fields:
        raise TracerError(phrase("A link cannot raise the step limit above {most}.", most=Settings().max_steps))
    return dataset


def _own_copy(state: State, digest: str | None, kept: str | None) -> Dataset | None:
    """The open data or the tab's copy, if it has that digest."""
    if packed(state.own_dataset).digest == digest:
        return replace(state.own_dataset, settings=Settings())
    with suppress(TracerError):  # a damaged copy is no copy
        if kept and digest_of((dataset := unpack_dataset(kept)).baskets) == digest:
            return replace(dataset, settings=Settings())
    return None


def _from_this_tab(state: State, fields: LinkFields, kept: str | None) -> Dataset:
    if "digest" not in fields:
        raise cut_short()
    if dataset := _own_copy(state, fields["digest"], kept):
        return replace(dataset, published=None, private_file=harmless(fields.get("file", dataset.private_file)))
    if "file" in fields:
        said = phrase(
            "This link is about the file {name}, and a link never holds a file. Open that file in Your data.",
            name=quoted(fields["file"]),
        )
    else:
        said = phrase(
            "The baskets of this link were too many for a link. Ask for them as a file, and open it in Your data."
        )
    raise MissingData(said)


def _from_link(state: State, fields: LinkFields, kept: str | None) -> Dataset:
    """A link that is written by hand may have no digest."""
    try:
        baskets = unpack_baskets(fields["baskets"])
    except TracerError as error:
        raise cut_short() from error
    digest = digest_of(baskets)
    if fields.get("digest", digest) != digest:
        raise cut_short()
    own = _own_copy(state, digest, kept)
    is_unsaved = own is not None and own.is_unsaved
    if "data" in fields:
        return replace(_published(state, fields["data"]).edited(), baskets=baskets, is_unsaved=is_unsaved)
    dataset = Dataset(typed_baskets_title, baskets, is_unsaved=is_unsaved)
    return dataset.edited() if fields.word("edited", ["yes"]) else dataset


def _published(state: State, name: str) -> Dataset:
    """The name is only looked up in lists. It is never taken for a path."""
    if name in SAMPLES:
        return load_sample(name)
    if name in (shelf := Shelf(state.site)).datasets:
        return shelf.dataset(name)
    match name.split("/"):
        case ["lesson", *key, page] if key:
            lesson, number = lesson_named(state, "/".join(key)), whole_in(page)
            if number and number <= len(lesson.pages):
                return dataset_of_page(lesson, number - 1)
        case ["exercise", difficulty, seed, *topics] if len(topics) < 2:
            return dataset_of_exercise(linked_exercise(difficulty, seed, topics))
    raise TracerError(phrase("This link names the data {name}, which this site does not have.", name=quoted(name)))


def linked_exercise(difficulty: str, seed: str, topics: Sequence[str]) -> Exercise:
    if difficulty not in DIFFICULTIES or (number := whole_in(seed)) is None:
        raise cut_short()
    return generate(number, difficulty, read_topics(",".join(topics)) if topics else ())
