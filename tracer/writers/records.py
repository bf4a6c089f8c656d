"""The whole result as JSON, and the whole trace as JSON Lines. Both stream."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, cast

from tracer.engine.budget import Progress
from tracer.events import Event, Rule
from tracer.lazy import batches
from tracer.names import Itemset
from tracer.trace import Trace

FORMAT = 1


def write_json(trace: Trace, progress: Progress) -> Iterator[str]:
    head = {"format": FORMAT, "baskets": len(trace.baskets), "items": len(trace.baskets.items)}
    yield _opened(head | {"min_count": trace.min_count, "steps": len(trace), "stopped": trace.reason}, "levels")
    for level in trace.levels:
        counts = {name: getattr(level.summary, name) for name in ("k", "joined", "pruned", "counted")}
        yield ",\n" * (level.k > 1) + _opened(counts, "frequent")
        found = batches(level.counted_itemsets, f"Writing level {level.k}", progress)
        yield from _members([{"items": _names(itemset), "count": count} for itemset, count in part] for part in found)
        yield "]}"
    yield '],\n"rules": [\n'
    yield from _members(list(map(_rule, part)) for part in batches(trace.rules, "Writing the rules", progress))
    yield "]}\n"


def _opened(record: dict[str, Any], key: str) -> str:
    return f'{json.dumps(record)[:-1]}, "{key}": [\n'


def _members(parts: Iterable[list[dict[str, Any]]]) -> Iterator[str]:
    for number, part in enumerate(parts):
        yield ",\n" * (number > 0) + ",\n".join(map(json.dumps, part))


def _names(itemset: Itemset) -> list[str]:
    return list(map(str, itemset))


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "antecedent": _names(rule.antecedent),
        "consequent": _names(rule.consequent),
        "count": rule.count,
        "confidence": float(rule.confidence),
        "lift": float(rule.lift),
    }


def write_jsonl(trace: Trace, progress: Progress) -> Iterator[str]:
    for events in batches(trace, "Writing the steps", progress):
        yield "".join(json.dumps(_record(event)) + "\n" for event in events)


def _record(event: Event) -> dict[str, Any]:
    record = {"step": event.step, "event": event.event}
    for name, convert in _fields(cast(type, type(event))):
        record[name] = convert(getattr(event, name)) if convert else getattr(event, name)
    return record


@cache
def _fields(kind: type) -> Sequence[tuple[str, Callable[[Any], Any] | None]]:
    converters: dict[object, Callable[[Any], Any]] = {
        Itemset: _names,
        tuple[Itemset, ...]: lambda itemsets: list(map(_names, itemsets)),
    }
    return [(field.name, converters.get(field.type)) for field in fields(kind)[1:]]
