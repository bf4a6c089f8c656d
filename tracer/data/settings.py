"""The options of a run."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase
from tracer.base.names import harmless
from tracer.base.numerals import listed
from tracer.base.options import Options, choice, switch, value, whole_number
from tracer.base.thresholds import Support, parse_confidence, parse_support
from tracer.data.hashing import parse_hash
from tracer.data.tokens import as_name


def parse_order(typed: object) -> str | None:
    """The order as one line of text. Only the data can say whether `MOKEY` is one item or five.

    >>> parse_order(" MOKEY "), parse_order(["fig", "oat, rolled"])
    ('MOKEY', '{fig, "oat, rolled"}')
    """
    if isinstance(typed, Set):
        raise TracerError(phrase("A Python set has no order. Give the order as a list, as in ['B', 'A']."))
    if isinstance(typed, Iterable) and not isinstance(typed, str):
        names = ", ".join(map(as_name, typed))
        return f"{{{names}}}" if names else None
    return harmless(", ".join(str(typed).replace("\t", " ").strip().splitlines())) or None


METHODS = ("apriori", "hash-tree", "pcy", "eclat", "fp-growth")
# The options that only some methods have.
METHODS_WITH = {
    "join": ("apriori", "hash-tree", "pcy", "eclat"),
    "top_k": ("apriori", "hash-tree", "eclat"),
    "hash": ("hash-tree", "pcy"),
    "leaf_size": ("hash-tree",),
    "resort": ("fp-growth",),
}


@dataclass(frozen=True)
class Settings(Options):
    min_support: Support | None = field(
        default=None,
        metadata=value(
            deferred("Minimum support"),
            "X",
            parse_support,
            deferred("a number of baskets (2) or a share (40%, 0.4, 2/5); if you give none, the program chooses one"),
            "-s",
        ),
    )
    min_confidence: Fraction = field(
        default=Fraction(1, 2),
        metadata=value(
            deferred("Minimum confidence"),
            "X",
            parse_confidence,
            deferred("a share such as 70%, 0.7 or 2/3; the default is 50%"),
            "-c",
        ),
    )
    strict_confidence: bool = field(
        default=False,
        metadata=switch(
            deferred("Strict confidence"), deferred("reject a rule whose confidence is exactly the minimum")
        ),
    )
    join: str = field(
        default="prefix",
        metadata=choice(
            deferred("Join"),
            ("prefix", "extend"),
            deferred(
                "prefix joins two itemsets that differ only in their last item; extend adds each frequent item to "
                "each itemset"
            ),
        ),
    )
    order: str | None = field(
        default=None,
        metadata=value(
            deferred("Item order"),
            "ITEMS",
            parse_order,
            deferred("the order of the items for joins and for the FP-tree, such as M,O,K,E,Y; the other items follow"),
        ),
    )
    top_k: int | None = field(
        default=None,
        metadata=whole_number(deferred("Top K"), "K", deferred("keep only the K most frequent itemsets of each level")),
    )
    rules: str = field(
        default="all",
        metadata=choice(
            deferred("Rules"),
            ("all", "pruned", "single", "recommend", "none"),
            deferred(
                "which association rules to test: all; pruned skips rules that must fail; single has one item on the "
                "right; recommend is single, from the largest itemsets and their subsets"
            ),
        ),
    )
    max_size: int | None = field(
        default=None, metadata=whole_number(deferred("Maximum size"), "K", deferred("stop after level K"))
    )
    max_steps: int = field(
        default=50_000_000,
        metadata=whole_number(
            deferred("Step limit"),
            "N",
            deferred("the largest number of steps that a run may have; the default is 50 million"),
        ),
    )
    method: str = field(
        default="apriori", metadata=choice(deferred("Method"), METHODS, deferred("how the frequent itemsets are found"))
    )
    hash: str | None = field(
        default=None,
        metadata=value(
            deferred("Hash function"),
            "EXPR",
            parse_hash,
            deferred("for hash-tree, of an item x (default x % 3); for pcy, of a pair x < y (default (10*x + y) % 7)"),
        ),
    )
    leaf_size: int = field(
        default=3,
        metadata=whole_number(
            deferred("Leaf size"),
            "N",
            deferred("a leaf of a hash tree splits when it has more than N sets (default 3)"),
        ),
    )
    resort: bool = field(
        default=False,
        metadata=switch(
            deferred("Re-sort trees"), deferred("for fp-growth, order each conditional tree by its own counts")
        ),
    )

    def changed(self, typed: Mapping[str, object]) -> Self:
        """An option that the method does not have is refused if it is typed, and dropped if it was there before."""
        settings = super().changed(typed)
        foreign = [name for name, methods in METHODS_WITH.items() if settings.method not in methods]
        for name in foreign:
            if typed.get(name) is not None:
                raise TracerError(
                    phrase(
                        "The method {method} has no option {option}. That option is for {methods}.",
                        method=settings.method,
                        option=self.named(name),
                        methods=listed(METHODS_WITH[name]),
                    )
                )
        return Options.changed(settings, dict.fromkeys(foreign))

    def is_confident(self, confidence: Fraction) -> bool:
        return confidence > self.min_confidence if self.strict_confidence else confidence >= self.min_confidence
