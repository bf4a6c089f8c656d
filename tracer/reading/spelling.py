"""From texts to items: markers of a missing value are dropped, and the spellings of one name become one item."""

import re

import numpy as np

from tracer.base.arrays import tally
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import Item, quoted, spelling_key
from tracer.base.numerals import with_commas
from tracer.base.progress import watched
from tracer.data.baskets import Baskets
from tracer.reading.applying import Found
from tracer.reading.body import Sheet
from tracer.reading.grid import LIST_MARK
from tracer.reading.options import ReadOptions

_WHOLE = re.compile(r"\d+(\.0)?")


def name_items(found: Found, sheet: Sheet, are_cells: bool) -> tuple[Baskets, list[str]]:
    """The baskets, and a note for what was merged or left out."""
    uses = tally(found.codes, len(found.texts))
    codes = np.flatnonzero(uses)
    codes = codes[np.argsort(-uses[codes], kind="stable")]  # so that the commonest spelling is met first
    names = [found.texts[code].replace(LIST_MARK, "") for code in codes.tolist()]
    words = sheet.missing_words if are_cells else frozenset({""})  # a column may well be named None
    markers = [name for name in names if name and name.casefold() in words]
    if not sheet.options.exact_names and all(_WHOLE.fullmatch(name) or name.casefold() in words for name in names):
        names = [name.removesuffix(".0") for name in names]  # pandas writes 7.0 in a padded column
    values: list[Item] = [None] * len(found.texts)
    spellings: dict[str, str] = {}
    merged = []
    for code, name in zip(codes.tolist(), watched(names, phrase("Comparing the names"), sheet.progress), strict=True):
        key = name if sheet.options.exact_names else spelling_key(name)
        if key and name.casefold() not in words:
            item = spellings.setdefault(key, name)
            values[code] = sheet.grid.values.get(item, item)
            if item != name:
                merged.append((name, item))
    baskets = Baskets(values, found.codes, found.owners, found.size, found.ids, sheet.progress)
    if not baskets.items:
        raise TracerError(
            phrase(
                "It holds no item. Put one basket on each line, or name its layout with {layout_option}.",
                layout_option=ReadOptions.named("layout"),
            )
        )
    notes = []
    if markers:
        notes.append(phrase("left out the marker {markers}", markers=with_commas(list(map(quoted, markers)))))
    if merged:
        spelling, item = map(quoted, merged[0])
        notes.append(
            phrase(
                "merged {n} spelling ({spelling} into {item})",
                "merged {n} spellings ({spelling} into {item})",
                n=len(merged),
                spelling=spelling,
                item=item,
            )
        )
    return baskets, notes
