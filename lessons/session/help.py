"""Help: the keys of a screen, and what the marks mean."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, zip_longest

from lessons.session.scene import Scene, Window
from lessons.session.state import Activity, State
from tracer.base.language import deferred, phrase, say
from tracer.base.text import Line, Span, line
from tracer.document.blocks import Table, row
from tracer.document.panes import Pane, Prose
from tracer.document.typeset import pad, width_of
from tracer.record.apriori.candidates import Fate
from tracer.sentences.apriori.itemsets import DUPLICATE_MARK, LOOKS, fate_word

KeyLabels = Mapping[str, Sequence[str]]  # the keys that have each label
FATE_MEANINGS = {
    Fate.FREQUENT: deferred("Its count reaches the minimum."),
    Fate.TOO_RARE: deferred("Its count is below the minimum."),
    Fate.PRUNED: deferred("It is not counted, because a subset of it is missing."),
    Fate.FILTERED: deferred("PCY does not count it, because its bucket is infrequent."),
    Fate.CUT: deferred("Its count reaches the minimum, but it is not in the top K."),
}


class Help(Activity):
    name = "help"

    def __init__(self, state: State, own_keys: KeyLabels, groups: Mapping[str, KeyLabels]) -> None:
        super().__init__(state)
        self._own_keys, self._groups, self._helped = own_keys, groups, state.activities[-1]

    def _absent_fate(self) -> Fate:
        """Only PCY filters, and it has no top K."""
        return Fate.CUT if self.state.dataset.settings.method == "pcy" else Fate.FILTERED

    def scene(self, window: Window) -> Scene:
        marks = [
            row(Span(f"{LOOKS[fate][0]} {fate_word(fate)}", LOOKS[fate][1]), say(meaning))
            for fate, meaning in FATE_MEANINGS.items()
            if fate != self._absent_fate()
        ]
        duplicate = say("<dim>{mark} duplicate</dim>", mark=DUPLICATE_MARK)
        if self._helped.scene(window).timeline:
            clicking = say("Click the timeline or a row to go to its step.")
        else:
            clicking = say("You can also click a row.")
        marks += [
            row(duplicate, say("It was generated before, so this copy is dropped.")),
            row("Supp(X)", say("This is the share of the baskets that contain X.")),
        ]
        own = [row(text) for text in _group(phrase("Here"), self._own_keys)] if self._own_keys else []
        shared = [row(*cells) for cells in zip_longest(*_columns(self._groups), fillvalue=())]
        blocks = [Table((), rows) for rows in (own, shared, [row(say("<strong>Marks</strong>")), *marks]) if rows]
        return Scene(say("Help"), [Pane("explanation", Prose("", blocks))], clicking)


def _columns(keys: Mapping[str, KeyLabels]) -> list[list[Line]]:
    """The groups in their order, in three columns that are as short as they can be."""
    groups = [_group(heading, labels) for heading, labels in keys.items()]
    ways = [
        [[text for group in part for text in group] for part in (groups[:first], groups[first:second], groups[second:])]
        for first, second in combinations_with_replacement(range(1, len(groups) + 1), 2)
    ]
    return min(ways, key=lambda columns: max(map(len, columns)), default=[])


def _group(heading: str, labels: KeyLabels) -> list[Line]:
    names = {label: line(Span(" ".join(keys), "accent")) for label, keys in labels.items()}
    width = max(map(width_of, names.values())) + 1
    return [line(Span(heading, "strong")), *(line(pad(name, width), label) for label, name in names.items())]
