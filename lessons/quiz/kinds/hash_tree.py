"""Questions that give candidates and one basket: their hash tree, and the basket's walk through it."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice
from typing import Any, Self

from lessons.quiz.answers.lists import ListReader
from lessons.quiz.answers.numbers import without_whole
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import any_word
from lessons.quiz.forms import MOST_SHOWN, ListQuestion, WholeNumberQuestion, made_up_sets, no_entry
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.question import Question
from lessons.quiz.working import ONLY, Answer, Working, listing
from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.language import phrase, phrases
from tracer.base.names import Itemset
from tracer.base.numerals import listed, with_commas
from tracer.data.notation import label
from tracer.data.settings import Settings
from tracer.engine.hash_tree import HashNode, TreeWalk
from tracer.record.apriori.trace import AprioriTrace
from tracer.sentences.apriori import hash_tree as words
from tracer.sentences.words import n_candidates
from tracer.views.apriori.given_candidates import GivenTree, read_basket
from tracer.views.apriori.typed_level import read_level

LONGEST_BASKET = 12
BASKETS_COMPARED = 30  # when one is chosen for an exercise


def _tree_settings(trace: AprioriTrace) -> Settings:
    """The run's own hash function and leaf size, if it uses a hash tree."""
    own = trace.settings
    return Settings(hash=own.hash, leaf_size=own.leaf_size) if own.method == "hash-tree" else Settings()


def _times_reached(given: GivenTree, leaf: HashNode) -> int:
    """How many choices of the basket's items lead to the leaf."""
    basket, tree, depth = given.walk.basket, given.tree, len(leaf.route)
    choices = combinations(basket[: len(basket) - (tree.k - depth)], depth)
    return sum(1 for items in choices if tuple(tree.hashes[item] for item in items) == leaf.route)


def tree_questions(trace: AprioriTrace, candidates: tuple[Itemset, ...]) -> list[Question]:
    """The four questions on one tree. They use the basket on which the most mistakes would show."""
    settings = _tree_settings(trace)
    items = GivenTree(candidates, (), settings).baskets.items

    def merit(basket: Itemset) -> tuple[bool, ...]:
        given = GivenTree(candidates, basket, settings)
        walk = given.walk
        is_reached_twice = any(_times_reached(given, leaf) > 1 for leaf in walk.reached)
        return 0 < len(walk.held) < walk.compared, walk.compared < len(candidates), is_reached_twice

    size = min(len(candidates[0]) + 2, len(items), LONGEST_BASKET)
    basket = max(islice(combinations(items, size), BASKETS_COMPARED), key=merit)
    return [kind(candidates, basket, settings) for kind in (Leaves, Visited, Compared, Held)]


@dataclass(frozen=True)
class AboutTree(Question):
    candidates: tuple[Itemset, ...]
    basket: Itemset
    settings: Settings
    lesson, topic = "hash-tree", "hash-tree"
    rests_on_counts = False

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        """From `145 124 457 with 12356`."""
        typed, _, rest = subject.rpartition(" with ") if " with " in subject else (subject, "", "")
        sets = read_level(typed)
        basket = read_basket(rest, sets) if rest else []
        if len(sets) > MOST_SHOWN or len(basket) > LONGEST_BASKET or (not basket and cls is not Leaves):
            raise TracerError(
                phrase(
                    "Give up to {sets} candidates and a basket of up to {items} items, as in: {kind} 12 13 with 123",
                    sets=MOST_SHOWN,
                    items=LONGEST_BASKET,
                    kind=cls.name,
                )
            )
        return cls(tuple(map(tuple, sets)), tuple(basket), _tree_settings(trace))

    @cached_property
    def given(self) -> GivenTree:
        return GivenTree(self.candidates, self.basket, self.settings)

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, 1

    def sets(self) -> str:
        """The candidates as text. A sheet stores this, so it is the same in every language."""
        return ", ".join(self.given.notation.itemsets(self.given.tree.candidates))

    def _branches(self) -> str:
        branches = self.given.branches().items()
        formulas = ["=".join([*(f"h({item})" for item in items), str(value)]) for value, items in branches]
        return phrase("The hash values are {values}.", values=listed(formulas))

    def _read_sets(self, text: str) -> list[Itemset]:
        baskets = self.given.baskets
        return list(map(baskets.ordered, ListReader(baskets).sets(text, self.given.tree.k)))

    def _examples(self) -> list[str]:
        return made_up_sets(self.given.notation, self.given.tree.k)

    def _not_a_candidate(self, itemset: Itemset) -> str:
        if itemset in self.given.tree.candidates:
            return ""
        return phrase("{set} is not one of the candidates.", set=self.given.notation.itemset(itemset))


@dataclass(frozen=True)
class Leaves(AboutTree, ListQuestion):
    """Each part of its answer is one leaf: a set of itemsets."""

    name = "leaves"

    def prompt(self, work: Working) -> str:
        build = phrase(
            "Build the hash tree of {sets}. A leaf splits when it has more than {candidates}.",
            sets=self.sets(),
            candidates=n_candidates(self.settings.leaf_size),
        )
        return phrases(build, self._branches(), phrase("Which candidates are in each leaf?"))

    def how_to_type(self, work: Working) -> str:
        first, second = self._examples()
        return phrase("with / between leaves, for example {first}, {second} / ...", first=first, second=second)

    def solve(self, work: Working) -> Answer:
        tree = self.given.tree
        return listing(frozenset(tree.candidates[place] for place in leaf.places) for leaf in tree.leaves())

    def read(self, work: Working, text: str) -> Answer:
        lines = "\n".join(re.split("[#＃]", line)[0] for line in text.splitlines())
        leaf_name = rf"^\s*(?:{any_word('leaf')}\s*\d[\d-]*\s*[:=：＝]|\d(?:-\d+)*\s*[:：])"
        # A line ends a leaf only where nothing else does, since mail may break a long line anywhere.
        parts = re.split("[/|;／｜；]" if re.search("[/|;／｜；]", lines) else "\n", lines)
        parts = [re.sub(leaf_name, "", part.replace("\n", " ")) for part in parts if part.strip()]
        leaves = [frozenset(self._read_sets(part)) for part in parts]
        # The key for / types 、 on a Chinese keyboard.
        if (
            len(leaves) < 2
            and re.search(r"[}\])】」]\W*[{\[(【「]|[、。]\W*\w", narrow(lines))
            and len(self.solve(work)) > 1
        ):
            raise Unreadable(phrase("Put / between the leaves."))
        return listing(filter(None, leaves))

    def part_name(self, work: Working, part: frozenset[Itemset]) -> str:
        return with_commas(sorted(self.given.notation.itemsets(part)))

    def write(self, work: Working, answer: Answer) -> str:
        return " / ".join(self.part_name(work, leaf) for leaf in answer) or no_entry(work)

    def reason(self, work: Working, part: frozenset[Itemset], given: Answer) -> str:
        tree, notation = self.given.tree, self.given.notation
        if strangers := sorted(filter(None, map(self._not_a_candidate, part))):
            return strangers[0]
        place = min(map(tree.candidates.index, part))
        leaf = tree.path(place, len(tree.candidates))[-1]
        members = phrase("That leaf has {sets}.", sets=words.named(notation, tree, leaf.places, MOST_SHOWN))
        is_overfull = len(part) > self.settings.leaf_size and part > {tree.candidates[p] for p in leaf.places}
        splits = phrase("A leaf with more than {candidates} splits.", candidates=n_candidates(self.settings.leaf_size))
        return phrases(splits if is_overfull else "", words.stored(notation, tree, place), members)

    def idea(self, work: Working) -> str:
        return phrase("Group the candidates by the hash of their first item. Split each large group by the next item.")


@dataclass(frozen=True)
class _AboutWalk(AboutTree):
    def _walks(self) -> str:
        return phrase(
            "The basket {basket} walks through that hash tree. An item is hashed only if enough items follow it.",
            basket=self.given.notation.itemset(self.given.walk.basket),
        )

    def _leaf(self, leaf: HashNode) -> str:
        sets = self.given.notation.itemsets(self.given.tree.candidates[place] for place in leaf.places)
        return f"{words.node_name(leaf)} ({with_commas(sets)})"

    def known(self, work: Working) -> list[str]:
        leaves = with_commas(list(map(self._leaf, self.given.tree.leaves())))
        return [self._branches(), phrase("Leaves: {leaves}", leaves=leaves)]


@dataclass(frozen=True)
class _SumOverLeaves(_AboutWalk, WholeNumberQuestion):
    @abstractmethod
    def of_leaf(self, leaf: HashNode) -> int: ...

    def _total(self, walk: TreeWalk) -> int:
        return sum(map(self.of_leaf, walk.reached))

    def value(self, work: Working) -> int:
        return self._total(self.given.walk)

    def read(self, work: Working, text: str) -> Answer:
        """As the solution does, an answer may add the number in the whole tree, or name the candidates."""
        whole = sum(map(self.of_leaf, self.given.tree.leaves()))
        text = re.sub(rf"(?<=\d) +(?:out +)?of +(?:the +)?{whole}\b", "", text)
        if aside := re.fullmatch(r"(.*?\w)\s*[(（](.+)[)）][\s。]*", text):
            with suppress(Unreadable):
                text = aside[1] if set(self._read_sets(aside[2])) <= set(self.given.tree.candidates) else text
        return super().read(work, without_whole(text, whole))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        walk = self.given.walk
        repeated = sum(self.of_leaf(leaf) * _times_reached(self.given, leaf) for leaf in walk.reached)
        once = phrase("A leaf that is reached twice counts only once.")
        yield self._guess(work, given, Mistake.LEAF_AGAIN, {ONLY: repeated}, once)
        longer = self.given.tree.walk(walk.basket, hashes_every_item=True)
        enough = phrase("Do not hash an item if too few items follow it to complete a candidate.")
        yield self._guess(work, given, Mistake.HASHES_EVERY_ITEM, {ONLY: self._total(longer)}, enough)

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        if not (leaves := sorted(self.given.walk.reached, key=words.left_to_right)):
            return phrase("The basket reaches no leaf.")
        return phrase("The basket reaches these leaves: {leaves}.", leaves=with_commas(list(map(self._leaf, leaves))))

    def idea(self, work: Working) -> str:
        return words.how_walked(self.given.tree)


@dataclass(frozen=True)
class Visited(_SumOverLeaves):
    name = "visited"

    def prompt(self, work: Working) -> str:
        return phrases(self._walks(), phrase("How many different leaves does it reach? Leave out empty leaves."))

    def of_leaf(self, leaf: HashNode) -> int:
        return 1


@dataclass(frozen=True)
class Compared(_SumOverLeaves):
    name = "compared"

    def prompt(self, work: Working) -> str:
        return phrases(self._walks(), phrase("With how many candidates is it compared?"))

    def of_leaf(self, leaf: HashNode) -> int:
        return len(leaf.places)


@dataclass(frozen=True)
class Held(_AboutWalk, ListQuestion):
    name = "held"

    def prompt(self, work: Working) -> str:
        basket = self.given.notation.itemset(self.given.walk.basket)
        return phrase("Which candidates of that hash tree gain 1 in their count from the basket {set}?", set=basket)

    def how_to_type(self, work: Working) -> str:
        first, second = self._examples()
        return phrase("for example {first}, {second}; or none", first=first, second=second)

    def solve(self, work: Working) -> Answer:
        return listing(self.given.tree.candidates[place] for place in self.given.walk.held)

    def read(self, work: Working, text: str) -> Answer:
        return listing(self._read_sets(text))

    def part_name(self, work: Working, part: Itemset) -> str:
        return self.given.notation.itemset(part)

    def write(self, work: Working, answer: Answer) -> str:
        return ", ".join(self.given.notation.itemsets(answer)) or no_entry(work)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        compared = (self.given.tree.candidates[place] for leaf in self.given.walk.reached for place in leaf.places)
        said = phrase("Those are all the candidates in the leaves that it reaches. Each must still be compared.")
        yield self._guess(work, given, Mistake.REACHED_AS_HELD, listing(compared), said)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        name = self.part_name(work, part)
        if lacking := [label(item) for item in part if item not in self.given.walk.basket]:
            said = phrase("The basket does not hold {set}, because it lacks {items}.", set=name, items=listed(lacking))
        else:
            said = phrase("The basket holds every item of {set}.", set=name)
        return self._not_a_candidate(part) or said

    def idea(self, work: Working) -> str:
        return phrase("A candidate in a leaf that is reached counts only if the basket holds all its items.")
