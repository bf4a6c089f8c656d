"""How a reading is told: in the line that follows it, and in the offers of a question."""

from collections.abc import Sequence

from tracer.base.language import deferred, phrase, phrases
from tracer.base.names import harmless, quoted, shorten
from tracer.base.numerals import in_clauses, listed, with_commas
from tracer.data.baskets import Baskets
from tracer.data.notation import label
from tracer.data.settings import Settings
from tracer.reading.body import Column, Sheet
from tracer.reading.grid import LIST_MARK, Grid
from tracer.reading.inference.sample import is_continuous
from tracer.reading.options import LETTERS, ReadOptions
from tracer.reading.plan import Plan
from tracer.reading.stated import stated_settings
from tracer.reading.words import ID_ROLES, title_note

MOST_NAMED = 6  # columns
SHOWN_ITEMS, SHOWN_BASKETS, LONGEST_BASKET = 5, 2, 70
SUGGESTED_BINS = 3

LAYOUT_NAMES = {
    "baskets": deferred("baskets layout"),
    "long": deferred("long layout"),
    "onehot": deferred("onehot layout"),
    "table": deferred("table layout"),
}
LAYOUTS = {
    "baskets": deferred("one basket a row"),
    "long": deferred("one item a row"),
    "onehot": deferred("a column for each item"),
    "table": deferred("a table of categories"),
}
STATED = {
    "min_support": deferred("Its minimum support of {value} is used, unless you set another."),
    "min_confidence": deferred("Its minimum confidence of {value} is used, unless you set another."),
}


def reading_line(plan: Plan, baskets: Baskets, notes: Sequence[str]) -> str:
    head = in_clauses([phrase(LAYOUT_NAMES[plan.layout]), _size(baskets)])
    first = phrase("first basket {basket}", basket=_basket(baskets, 0))
    parts = [head, *plan.body.grid.notes, *_rows(plan), *_columns(plan), *_cells(plan), *notes, first]
    said = phrase("{parts}.", parts=phrase("between clauses::; ").join(parts))
    return harmless(phrases(said, *_thresholds(plan.body.grid)))


def _thresholds(grid: Grid) -> list[str]:
    """Whether the thresholds that the file states are used."""
    if not grid.threshold_lines:
        return []
    stated = stated_settings(grid.threshold_lines)
    if stated and stated.items() <= grid.settings.items():
        return [phrase(STATED[name], value=value) for name, value in stated.items()]
    unused = phrase(
        "The line {line} is not used. Set the thresholds with {support_option} and {confidence_option}.",
        line=quoted(grid.threshold_lines[0]),
        support_option=Settings.named("min_support"),
        confidence_option=Settings.named("min_confidence"),
    )
    return [unused]


def offers(readings: Sequence[tuple[Plan, Baskets]]) -> list[str]:
    """What each reading gives. Of its choices, those that all the readings share are left unsaid."""
    choices = [dict.fromkeys([*_rows(plan), *_top(plan), *_columns(plan), *_cells(plan)]) for plan, _ in readings]
    shared = set(choices[0]).intersection(*choices)
    texts: list[str] = []
    for (plan, baskets), own in zip(readings, choices, strict=True):
        how = in_clauses([phrase(LAYOUTS[plan.layout]), *(choice for choice in own if choice not in shared)])
        text = with_outcome(how, baskets)
        texts.append(text if text not in texts else f"{text} [{len(texts) + 1}]")
    return texts


def with_outcome(how: str, baskets: Baskets) -> str:
    first = " ".join(_basket(baskets, place) for place in range(min(len(baskets), SHOWN_BASKETS)))
    text = phrase("{how} ({size}, beginning {baskets})", how=how, size=_size(baskets), baskets=first)
    return harmless(text).replace(": -", ":-")  # ": --" begins the options of an offer


def _size(baskets: Baskets) -> str:
    return in_clauses(
        [phrase("{n} basket", "{n} baskets", n=len(baskets)), phrase("{n} item", "{n} items", n=len(baskets.items))]
    )


def _basket(baskets: Baskets, place: int) -> str:
    numbers = baskets.numbers_in(place)
    names = [shorten(label(item), LONGEST_BASKET) for item in baskets.itemset(numbers[:SHOWN_ITEMS].tolist())]
    while len(names) > 1 and len(", ".join(names)) > LONGEST_BASKET:
        names.pop()
    return "{" + ", ".join(names) + (", …}" if len(numbers) > len(names) else "}")


def _labels(columns: Sequence[Column]) -> str:
    names = with_commas([column.label for column in columns[:MOST_NAMED]])
    more = len(columns) - MOST_NAMED
    return phrase("{names} and {n} more", names=names, n=more) if more > 0 else names


def _top(plan: Plan) -> list[str]:
    return [phrase("a header") if plan.body.header_row is not None else phrase("no header")]


def _rows(plan: Plan) -> list[str]:
    body, grid = plan.body, plan.body.grid
    above = body.sheet.rows[body.sheet.rows < body.skip][:2].tolist()
    notes = title_note([" ".join(filter(None, grid.row(row, MOST_NAMED))) for row in above])
    if ignored := sorted(body.ignored_rows):
        text = quoted(" ".join(filter(None, grid.row(ignored[0], MOST_NAMED))))
        notes.append(
            phrase("left out {n} row ({text})", "left out {n} rows (the first is {text})", n=len(ignored), text=text)
        )
    return notes


def _columns(plan: Plan) -> list[str]:
    body = plan.body
    notes = _top(plan) if body.names and not (plan.id or plan.item) and "header" not in body.grid.known else []
    if plan.item and (plan.layout == "long" or body.width > 1) and not body.grid.known.get("layout"):
        notes.append(phrase("items from {column}", column=plan.item.label))
    if plan.id:
        notes.append(phrase("ids from {columns}", columns=_labels(plan.id)))
    if plan.binned:
        notes.append(phrase("ranges of {columns}", columns=_labels(plan.binned)))
    numeric = _numeric(plan)
    if left_out := [column for column in (*plan.ignore, *body.find(body.options.ignore)) if column not in numeric]:
        notes.append(phrase("left out {columns}", columns=_labels(left_out)))
    if numeric:
        notes.append(
            phrase(
                "left out the numeric {columns} ({bins_option} makes items of their ranges)",
                columns=_labels(numeric),
                bins_option=ReadOptions.named("bins", SUGGESTED_BINS),
            )
        )
    return notes


def _numeric(plan: Plan) -> list[Column]:
    """The columns that are left out, and that --bins would use."""
    if plan.layout not in ("onehot", "table"):
        return []
    return [
        c for c in plan.ignore if is_continuous(c) and (c.role not in ID_ROLES or not c.looks_like_ids or c.declared)
    ]


def _cells(plan: Plan) -> list[str]:
    notes = []
    if plan.split == LETTERS:
        notes.append(phrase("each letter is an item"))
    elif plan.split not in ("", ",", LIST_MARK):
        notes.append(phrase("cells split at {separator}", separator=quoted(plan.split)))
    if plan.has_amounts:
        notes.append(phrase("quantities are taken off the names"))
    if plan.padding:
        notes.append(phrase("{word} is padding", word=quoted(plan.padding)))
    if plan.marks:
        notes.append(phrase("{marks} means present", marks=listed(list(map(quoted, plan.marks)), "or")))
    return notes


def only_numbers(plan: Plan) -> str:
    """Why a table gives no item, if that is because all its columns are numeric."""
    if not (numeric := _numeric(plan)):
        return ""
    return phrase(
        "No column holds categories: {columns} hold numbers. Add {bins_option} to make items of their ranges.",
        columns=_labels(numeric),
        bins_option=ReadOptions.named("bins", SUGGESTED_BINS),
    )


def no_plan(sheet: Sheet) -> str:
    """Why the file cannot be read with these options."""
    options, rows = sheet.options, sheet.rows[sheet.rows >= (sheet.options.skip or 0)]
    if len(sheet.rows) and not len(rows):
        return phrase(
            "It has only {n} row. Lower {skip_option}.",
            "It has only {n} rows. Lower {skip_option}.",
            n=len(sheet.grid),
            skip_option=ReadOptions.named("skip"),
        )
    if not len(rows):
        return phrase("It holds no basket. Put one basket on each line.")
    if len(rows) == 1 and options.header is not False:
        return phrase(
            "It has a header but no basket. Add baskets under it, or use {header_option}.",
            header_option=ReadOptions.named("header", False),
        )
    if options.bins:
        return phrase(
            "It has no numeric column with more than {bins} values to make ranges of. Leave out {bins_option}.",
            bins=options.bins,
            bins_option=ReadOptions.named("bins"),
        )
    if options.present:
        return phrase(
            "No column holds {marks}. Check {present_option}.",
            marks=listed(list(map(quoted, options.present)), "or"),
            present_option=ReadOptions.named("present"),
        )
    if options.layout == "onehot":
        return phrase(
            "No column holds marks such as 1 and 0. Name the marks with {present_option}, or choose another "
            "{layout_option}.",
            present_option=ReadOptions.named("present"),
            layout_option=ReadOptions.named("layout"),
        )
    return phrase(
        "The long layout needs a column of ids and one of items. Name them with {id_option} and {item_option}.",
        id_option=ReadOptions.named("id"),
        item_option=ReadOptions.named("item"),
    )
