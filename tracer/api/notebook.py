"""A trace in a notebook: its solution, its replay, and its results as mlxtend's data frames."""

from dataclasses import dataclass
from html import escape
from importlib import import_module
from typing import Any

import numpy as np

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.data.measures import MEASURES
from tracer.record.trace import MethodTrace


@dataclass(frozen=True, repr=False)
class Embedded:
    """A whole page, which a notebook shows in a frame of its own."""

    page: str
    title: str
    height: int

    def _repr_html_(self) -> str:
        looks = f'title="{escape(self.title)}" style="width: 100%; height: {self.height:d}px; border: 0"'
        return f'<iframe {looks} sandbox="allow-scripts" srcdoc="{escape(self.page)}"></iframe>'


def _frame(columns: dict[str, Any]) -> Any:
    try:
        return import_module("pandas").DataFrame(columns)
    except ImportError as error:
        raise TracerError(phrase("Data frames need pandas. Install it with: pip install pandas")) from error


def itemsets_frame(trace: MethodTrace) -> Any:
    found = list(trace.itemsets.items())
    supports = np.array([count for _, count in found]) / len(trace.baskets)
    return _frame({"support": supports, "itemsets": np.fromiter((itemset for itemset, _ in found), object)})


def rules_frame(trace: MethodTrace) -> Any:
    rules, measure = list(trace.rules), trace.rules.measures(list(MEASURES))
    x = np.array([rule.antecedent_count for rule in rules]) / len(trace.baskets)
    y = np.array([rule.consequent_count for rule in rules]) / len(trace.baskets)
    xy, confidence, leverage = measure["support"], measure["confidence"], measure["leverage"]

    def ratio(top: Any, bottom: Any) -> Any:
        return np.divide(top, bottom, out=np.zeros(len(rules)), where=bottom != 0)  # 0 for 0/0, as in mlxtend

    return _frame(
        {
            "antecedents": np.fromiter((frozenset(rule.antecedent) for rule in rules), object),
            "consequents": np.fromiter((frozenset(rule.consequent) for rule in rules), object),
            "antecedent support": x,
            "consequent support": y,
            "support": xy,
            "confidence": confidence,
            "lift": measure["lift"],
            "representativity": np.ones(len(rules)),  # no value is missing
            "leverage": leverage,
            "conviction": measure["conviction"],
            "zhangs_metric": ratio(leverage, np.maximum(xy * (1 - x), x * (y - xy))),
            "jaccard": ratio(xy, x + y - xy),
            "certainty": ratio(confidence - y, 1 - y),
            "kulczynski": measure["kulczynski"],
        }
    )
