"""Baskets as one line of text, for links and the shelf. Unlike a file, it is read back with no guessing.

>>> pack_baskets(Baskets.of([["milk", "oats, rolled"], [], ["tea", "tea"]], ["T1", "2", "T3"]))
'T1:milk,oats%2C rolled;;T3:tea,tea'
"""

import hashlib
import json
import re
from urllib.parse import unquote

from lessons.datasets import Dataset, worded
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless
from tracer.data.baskets import Baskets
from tracer.data.settings import Settings

DIGEST_LENGTH = 8  # hexadecimal digits; it guards against accidents, and keeps no secret


def _escaped(name: object) -> str:
    return re.sub("[%,:;]", lambda sign: f"%{ord(sign[0]):02X}", str(name))


def pack_baskets(baskets: Baskets) -> str:
    """The items stay as they were written. An id is left out if it is the basket's number."""
    names = {item: _escaped(item) for item in baskets.items}
    packed = []
    for place, basket in enumerate(baskets.written):
        items, given = ",".join(names[item] for item in basket), baskets.id(place)
        packed.append(items if given == str(place + 1) else f"{_escaped(given)}:{items}")
    return ";".join(packed)


def unpack_baskets(text: str) -> Baskets:
    parts = [basket.rpartition(":") for basket in text.split(";")]
    ids = [unquote(given) for given, _, _ in parts]
    rows = [[unquote(item) for item in items.split(",") if item.strip()] for _, _, items in parts]
    if not any(rows):
        raise TracerError(phrase("The baskets hold no item."))
    return Baskets.of(rows, ids if any(ids) else None)


def digest_of(baskets: Baskets) -> str:
    """The same for the same baskets on every machine, whatever the order of items that a run uses."""
    baskets = baskets.with_first(())
    # The last basket counts as it was written, since a link that is cut may lose only a repeated item.
    digest = hashlib.sha256(json.dumps([baskets.items, baskets.written[len(baskets) - 1]], default=str).encode())
    for numbers in (baskets.spans.sizes, baskets.contents):
        digest.update(numbers.astype("<i4").tobytes())
    return digest.hexdigest()[:DIGEST_LENGTH]


def pack_dataset(dataset: Dataset) -> str:
    return json.dumps(
        {
            "title": worded(dataset.naming),
            "settings": dataset.settings.given(),
            "is_edited": dataset.is_edited,
            "is_unsaved": dataset.is_unsaved,
            "baskets": pack_baskets(dataset.baskets),
        }
    )


def unpack_dataset(text: str) -> Dataset:
    try:
        saved = json.loads(text)
        return Dataset(
            harmless(saved["title"]),
            unpack_baskets(saved["baskets"]),
            Settings().changed(saved["settings"]),
            is_edited=bool(saved["is_edited"]),
            is_unsaved=bool(saved["is_unsaved"]),
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise TracerError(phrase("The stored copy of the baskets is damaged.")) from error
