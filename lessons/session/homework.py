"""Checking one's own homework: on baskets, on an answer sheet, or in a task that gives no baskets."""

from collections.abc import Callable
from functools import partial

from lessons.session.dialogs import Prompt, offer
from lessons.session.editor import Editor
from lessons.session.practice import practise_run
from lessons.session.report import show_report, show_solution
from lessons.session.scene import Choice
from lessons.session.settings import SettingsForm
from lessons.session.state import State
from tracer.base.language import deferred, phrase, say
from tracer.data.contingency import read_typed_cells
from tracer.data.settings import Settings
from tracer.engine.hash_tree import DEFAULT_HASH
from tracer.views.apriori.given_candidates import GivenTree, read_basket
from tracer.views.apriori.given_level import from_level
from tracer.views.apriori.typed_level import read_level
from tracer.views.contingency import from_table
from tracer.writers.formats import MOST_ROWS


def _own_baskets(state: State) -> None:
    def practise() -> None:
        if state.dataset.settings.min_support is None:  # a chosen support would mark right answers as wrong
            state.tell(phrase("Give the minimum support and the minimum confidence of your homework."))
            state.begin(SettingsForm(state, then=lambda: practise_run(state)))
        else:
            practise_run(state)

    state.go_home()
    state.begin(Editor(state, practise, is_empty=state.dataset.is_as_published))


def _answer_sheet(state: State) -> None:
    from lessons.session.sheet import SheetMarking  # it imports the readers of mail and documents

    state.go_home()
    state.begin(SheetMarking(state))


def _ask(state: State, title: str, advice: str, take: Callable[[str], object], text: str = "") -> None:
    state.begin(Prompt(state, title, advice, take, text))


def _candidates(state: State) -> None:
    title = deferred("Join and prune")

    def take(text: str) -> None:
        show_report(state, title, lambda _: from_level(text, Settings().join, MOST_ROWS))

    _ask(state, phrase(title), phrase("Type the frequent itemsets of one level, such as  123 124 134 135 234"), take)


def _measures(state: State) -> None:
    title = deferred("Measures from a table")

    def take(text: str) -> None:
        table = read_typed_cells(text)
        show_report(state, title, lambda _: from_table(table, "X", "Y"))

    advice = phrase("Type four numbers: the baskets with X and Y, with X only, with Y only, and with neither.")
    _ask(state, phrase(title), advice, take)


class HashTreeTask:
    """Asks in turn for the candidates, the hash function, the leaf size and a basket."""

    def __init__(self, state: State) -> None:
        self._ask = partial(_ask, state, phrase("Hash tree"))
        self._state, self._settings = state, Settings(method="hash-tree")
        self._ask(phrase("Type the candidates in their order, such as  145 124 457 125 458"), self._take_sets)

    def _check(self) -> None:
        """Builds the tree, so that a fault is reported at the question where it was typed."""
        GivenTree(self._sets, [], self._settings)

    def _take_sets(self, text: str) -> None:
        self._sets = read_level(text)
        self._check()
        self._ask(phrase("Type the hash function of an item x."), self._take_hash, DEFAULT_HASH)

    def _take_hash(self, text: str) -> None:
        self._settings = self._settings.changed({"hash": text})
        self._check()
        size = self._settings.typed("leaf_size")
        self._ask(phrase("Type the largest number of candidates that a leaf may hold."), self._take_leaf_size, size)

    def _take_leaf_size(self, text: str) -> None:
        self._settings = self._settings.changed({"leaf_size": text})
        self._ask(
            phrase("Type a basket to walk through the tree. For the tree alone, type nothing."), self._take_basket
        )

    def _take_basket(self, text: str) -> None:
        basket = read_basket(text, self._sets) if text.strip() else []
        show_report(
            self._state, deferred("Hash tree"), lambda _: GivenTree(self._sets, basket, self._settings).blocks()
        )


KINDS_OF_HOMEWORK = [
    (deferred("Do my own baskets"), deferred("Type the baskets. Then each step that you do is marked."), _own_baskets),
    (deferred("Mark my answer sheet"), deferred("Paste or open a sheet that you have filled in."), _answer_sheet),
    (deferred("Show the worked solution"), deferred("It is for the baskets of the replay."), show_solution),
    (deferred("Join and prune a given level"), deferred("The task gives itemsets, and no baskets."), _candidates),
    (deferred("Work out the measures of a rule"), deferred("The task gives a 2×2 table."), _measures),
    (deferred("Build a hash tree"), deferred("The task gives candidates, and perhaps a basket."), HashTreeTask),
]


def offer_homework(state: State) -> None:
    actions = [(Choice(say(name), phrase(note)), partial(begin, state)) for name, note, begin in KINDS_OF_HOMEWORK]
    offer(state, phrase("Homework"), actions)
