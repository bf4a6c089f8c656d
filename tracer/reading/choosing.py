"""Choosing the best plan, or asking where another reading scores nearly as well."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from tracer.base.errors import TracerError
from tracer.base.front_end import in_browser
from tracer.base.language import phrase
from tracer.base.numerals import listed
from tracer.base.progress import Progress
from tracer.data.baskets import Baskets
from tracer.reading import obstacles, wording
from tracer.reading.ambiguity import AmbiguousReading
from tracer.reading.applying import apply
from tracer.reading.body import Sheet
from tracer.reading.grid import Grid
from tracer.reading.inference import limits
from tracer.reading.inference.ranking import LISTERS, Scored, ranked_plans
from tracer.reading.inference.tables import is_table_of_counts
from tracer.reading.options import IN_NAMES, NO_COLUMN, ReadOptions
from tracer.reading.plan import Plan
from tracer.reading.spelling import name_items

MOST_OFFERS = 6
MOST_APPLIED = 10  # plans; this bounds the time that a question takes
OFFERED_WITHIN = 30  # bits of the best score

# The layouts that each option has a meaning in.
LAYOUTS_OF = {
    "item": ("baskets", "long"),
    "split": ("baskets", "long"),
    "letters": ("baskets", "long"),
    "quantity": ("long",),
    "present": ("onehot",),
    "bins": ("onehot", "table"),
}


@dataclass(frozen=True)
class Reading:
    plan: Plan
    baskets: Baskets
    notes: list[str]  # on what was left out or merged


def read(grid: Grid, given: ReadOptions, progress: Progress) -> Reading:
    """Raises `AmbiguousReading` where two plans that give different baskets score close."""
    unset = {name: value for name, value in grid.known.items() if getattr(given, name) == getattr(ReadOptions(), name)}
    sheet = Sheet(grid, given.changed(unset), progress)
    obstacles.check_amounts(sheet)
    sheet = _keeping_long(sheet)
    if not (ranked := _ranked(sheet)):
        raise TracerError(wording.no_plan(sheet))
    obstacles.check_one_table(ranked[0].plan)
    obstacles.check_one_basket_a_row(ranked[0].plan)
    readings = [_reading(ranked[0].plan, progress)]
    _add_different(readings, _close(ranked), progress)
    if sheet.options.layout is None and is_table_of_counts(sheet):
        cause = _table_of_counts()
    elif len(readings) > 1:
        cause = phrase("It can be read in more than one way.")
    else:
        return readings[0]
    _add_different(readings, _other_kinds(ranked), progress)
    described = wording.offers([(each.plan, each.baskets) for each in readings])
    options = [_options_for(each.plan) for each in readings]
    raise AmbiguousReading(cause, dict(zip(described, options, strict=True)))


def _table_of_counts() -> str:
    if in_browser():
        return phrase("It looks like a table of counts. For its measures, use Homework. Apriori needs baskets.")
    return phrase("It looks like a table of counts. For that, use: apriori-tracer measures. Apriori needs baskets.")


def _keeping_long(sheet: Sheet) -> Sheet:
    """A file that plainly has one item a row stays so: --id only groups the same items anew, and --bins is refused."""
    options = sheet.options
    has_ids = options.id not in (None, (), (NO_COLUMN,))
    if options.layout or options.item or options.present or not (has_ids or options.bins):
        return sheet
    plans = _close(_ranked(replace(sheet, options=replace(options, id=None, bins=None))))
    items = {plan.item if plan.layout == "long" else None for plan in plans}
    if len(items) != 1 or (item := items.pop()) is None or item in item.body.find(options.id):
        return sheet
    if options.bins:
        raise TracerError(
            phrase(
                "It has one item a row, in {column}, so {bins_option} has no use. Leave out {bins_option}, or add "
                "{layout_option} to make each row a basket.",
                column=item.label,
                bins_option=ReadOptions.named("bins"),
                layout_option=ReadOptions.named("layout", "table"),
            )
        )
    return replace(sheet, options=replace(options, layout="long", item=item.key))


def _ranked(sheet: Sheet) -> list[Scored]:
    return [each for each in ranked_plans(sheet, _layouts(sheet.options)) if each.plan.binned or not sheet.options.bins]


def _close(ranked: list[Scored]) -> list[Plan]:
    return [each.plan for each in ranked if each.score < ranked[0].score + limits.MARGIN]


def _add_different(readings: list[Reading], plans: list[Plan], progress: Progress) -> None:
    """Plans that give the same baskets are one reading, and a plan that some row does not fit is none."""
    for plan in plans[:MOST_APPLIED]:
        if len(readings) < MOST_OFFERS and all(plan is not each.plan for each in readings):
            with suppress(TracerError):
                other = _reading(plan, progress)
                if not any(_are_same(other.baskets, each.baskets) for each in readings):
                    readings.append(other)


def _other_kinds(ranked: list[Scored]) -> list[Plan]:
    """Once the user is asked, less likely plans are worth offering too, unless they only begin on another row."""
    kinds: dict[object, Plan] = {}
    for plan, score in ranked:
        columns = [[column.position for column in each] for each in (plan.id, plan.ignore, filter(None, [plan.item]))]
        if score < ranked[0].score + OFFERED_WITHIN:
            kinds.setdefault(str((plan.layout, columns, plan.split, plan.marks, plan.has_amounts)), plan)
    return list(kinds.values())


def _layouts(options: ReadOptions) -> list[str]:
    """Those in which every given option has a meaning."""
    layouts, chosen_by = [options.layout] if options.layout else list(LISTERS), "layout"
    for name, meaningful in LAYOUTS_OF.items():
        setting = getattr(options, name)
        if setting == IN_NAMES and name == "quantity":
            meaningful = ("baskets", "long")
        if setting and setting != NO_COLUMN:
            if not (layouts := [layout for layout in layouts if layout in meaningful]):
                raise TracerError(
                    phrase(
                        "{option} has a meaning only in the layout {layouts}, so it does not go with {other}. "
                        "Leave one of them out.",
                        option=ReadOptions.named(name),
                        layouts=listed(meaningful, "or"),
                        other=ReadOptions.named(chosen_by, options.layout if chosen_by == "layout" else None),
                    )
                )
            chosen_by = chosen_by if options.layout else name
    return layouts


def _reading(plan: Plan, progress: Progress) -> Reading:
    progress(phrase("Making the baskets"), 0)
    found = apply(plan)
    if not any(found.texts) and (advice := wording.only_numbers(plan)):
        raise TracerError(advice)
    baskets, notes = name_items(found, plan.body.sheet, are_cells=plan.layout in ("baskets", "long"))
    return Reading(plan, baskets, [*found.notes, *notes])


def _are_same(one: Baskets, other: Baskets) -> bool:
    have_same_sizes = np.array_equal(one.spans.sizes, other.spans.sizes)
    return one.items == other.items and have_same_sizes and np.array_equal(one.contents, other.contents)


def _options_for(plan: Plan) -> dict[str, object]:
    """A few options that choose the plan. Options are added one by one, until no other plan scores close to it."""
    own, sheet = plan.options(), plan.body.sheet
    basic = {"layout", "header", "present", "missing", *(("id", "item") if plan.layout == "long" else ())}
    needed = {name for name in own if name in basic or (name == "skip" and plan.body.skip)}
    while True:
        typed = {name: setting for name, setting in own.items() if name in needed}
        trial = Sheet(sheet.grid, sheet.options.changed(typed), sheet.progress)
        rivals = [options for options in map(Plan.options, _close(_ranked(trial))) if options != own]
        unused = [name for name in own if name not in needed]
        if not rivals or not unused:
            return typed
        needed.add(next((name for name in unused if any(r.get(name) != own[name] for r in rivals)), unused[0]))
