"""The formats for programs: the result as JSON or as rows, and the trace as JSON Lines. All are whole, and stream."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache
from itertools import groupby, repeat
from operator import attrgetter
from typing import Any

from tracer.base.language import phrase
from tracer.base.lazy import Lazy, batches
from tracer.base.names import Itemset
from tracer.base.progress import Progress
from tracer.data.measures import MEASURES, as_floats
from tracer.record.events import Event, Rule
from tracer.record.trace import MethodTrace
from tracer.sentences.condensed import why_unknown

FORMAT = 1


def write_json(trace: MethodTrace, progress: Progress) -> Iterator[str]:
    head = {
        "format": FORMAT,
        "baskets": len(trace.baskets),
        "items": len(trace.baskets.items),
        "min_count": trace.min_count,
        "steps": len(trace),
        "stopped": trace.reason,
        "closed_and_maximal_unknown": why_unknown(trace) or None,
    }
    yield _opened(head, "levels")
    for level in trace.tables:
        if level.k > 1:
            yield ",\n"
        yield _opened({"k": level.k, **trace.figures(level.k)}, "frequent")
        yield from _members(_itemset_batches(trace, level.k, progress))
        yield "]}"
    yield '],\n"rules": [\n'
    yield from _members(_rule_batches(trace, progress))
    yield "]}\n"


def _opened(record: dict[str, Any], key: str) -> str:
    """The record as JSON, left open at the start of a list under one more key."""
    return f'{json.dumps(record)[:-1]}, "{key}": [\n'


def _members(parts: Iterable[Sequence[dict[str, Any]]]) -> Iterator[str]:
    for number, part in enumerate(parts):
        if number > 0:
            yield ",\n"
        yield ",\n".join(map(json.dumps, part))


def _names(itemset: Itemset) -> list[str]:
    return list(map(str, itemset))


def _itemset_batches(trace: MethodTrace, k: int, progress: Progress) -> Iterator[Sequence[dict[str, Any]]]:
    def make(start: int, stop: int) -> list[dict[str, Any]]:
        # Whether each is closed, and whether it is maximal. Neither is known if the result has a gap.
        flags = (
            [repeat(None)] * 2 if trace.gap else [each[start:stop].tolist() for each in trace.standings[k - 1].values()]
        )
        return [
            {"items": _names(itemset), "count": count, "closed": closed, "maximal": maximal}
            for (itemset, count), closed, maximal in zip(found[start:stop], *flags, strict=False)
        ]

    found = trace.counted(k)
    return batches(Lazy(len(found), make), phrase("Writing level {k}", k=k), progress)


def _rule_batches(trace: MethodTrace, progress: Progress) -> Iterator[Sequence[dict[str, Any]]]:
    return (list(map(_rule, rules)) for rules in batches(trace.rules, phrase("Writing the rules"), progress))


def _rule(rule: Rule) -> dict[str, Any]:
    counts = rule.count, rule.antecedent_count, rule.consequent_count, rule.baskets
    record = {"antecedent": _names(rule.antecedent), "consequent": _names(rule.consequent), "count": rule.count}
    return record | as_floats(*counts)


def write_jsonl(trace: MethodTrace, progress: Progress) -> Iterator[str]:
    """Steps of one kind come in long runs, so each run fills in one pattern. That is quicker than a dict a step."""
    name = cache(lambda item: json.dumps(str(item)))

    def itemset(items: Itemset) -> str:
        return f"[{', '.join(map(name, items))}]"

    encoders: dict[object, Callable[[Any], str]] = {
        int: str,
        bool: cache(json.dumps),
        Itemset: itemset,
        tuple[Itemset, ...]: lambda itemsets: f"[{', '.join(map(itemset, itemsets))}]",
    }
    for batch in batches(trace, phrase("Writing the steps"), progress):
        for kind, run in groupby(batch, type):
            events = list(run)
            columns = (map(encoders.get(f.type, json.dumps), map(attrgetter(f.name), events)) for f in fields(kind))
            yield "".join(map(_pattern(kind).__mod__, zip(*columns, strict=True)))


@cache
def _pattern(kind: type[Event]) -> str:
    """A line of JSON, with %s for the value of each field."""
    step, *others = (f'"{field.name}": %s' for field in fields(kind))
    return "{" + ", ".join([step, f'"event": "{kind.event}"', *others]) + "}\n"


def _cell(names: list[str]) -> str:
    """In braces, a spreadsheet takes no name for a date, a number or a formula."""
    return "{" + ", ".join(f'"{name}"' if "," in name else name for name in names) + "}"


def rules_rows(trace: MethodTrace, progress: Progress) -> Iterator[list[object]]:
    yield ["antecedent", "consequent", "count", *MEASURES]
    for rules in _rule_batches(trace, progress):
        for antecedent, consequent, *numbers in map(dict.values, rules):
            yield [_cell(antecedent), _cell(consequent), *numbers]


def itemsets_rows(trace: MethodTrace, progress: Progress) -> Iterator[list[object]]:
    yield ["itemset", "size", "count", "support", "closed", "maximal"]
    for level in trace.tables:
        for part in _itemset_batches(trace, level.k, progress):
            for items, count, *kinds in map(dict.values, part):
                yield [_cell(items), level.k, count, count / len(trace.baskets), *kinds]
