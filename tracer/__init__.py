"""An instrumented Apriori: every join, prune, count and rule is an event in a trace.

>>> from tracer import apriori
>>> trace = apriori(["ACD", "BCE", "ABCE", "BE"], min_support=2)
>>> trace.itemsets[frozenset("BCE")]
2
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tracer.errors import TracerError, TraceTooLarge

if TYPE_CHECKING:
    from tracer.baskets import Baskets
    from tracer.reading import read_baskets
    from tracer.run import apriori
    from tracer.trace import Trace

__all__ = ["Baskets", "Trace", "TraceTooLarge", "TracerError", "apriori", "read_baskets"]

# Loaded on first use, so that `apriori-tracer --help` does not wait for numpy.
_HOMES = {"Baskets": "baskets", "Trace": "trace", "apriori": "run", "read_baskets": "reading"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'tracer' has no attribute {name!r}")
    return getattr(import_module(f"tracer.{_HOMES[name]}"), name)
