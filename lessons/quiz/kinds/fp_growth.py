"""Questions on FP-growth: the header table, the tree, and the four columns for one suffix."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

from lessons.quiz.answers.paths import PathReader
from lessons.quiz.forms import ListQuestion, ValueQuestion, examples, no_entry
from lessons.quiz.growing import DEEPEST, Growing, TreeAnswer, leaf_paths, tree_of
from lessons.quiz.mistakes import Guess, Mistake
from lessons.quiz.question import Question
from lessons.quiz.working import ONLY, Answer, Key, Working
from tracer.base.errors import TracerError
from tracer.base.language import phrase, phrases
from tracer.base.names import Item, Itemset
from tracer.base.numerals import with_commas
from tracer.data.notation import Notation, label
from tracer.data.query import Vocabulary
from tracer.engine.fp_growth.growth import Growth
from tracer.record.apriori.trace import AprioriTrace
from tracer.record.fp_growth.trace import FPGrowthTrace
from tracer.record.trace import MethodTrace

MOST_NODES = 60  # of a tree that is typed
SUFFIXES_ASKED = 2


def _tree_text(work: Working, tree: TreeAnswer) -> str:
    def path(leaf: Itemset) -> str:
        return " ".join(f"{label(item)}:{tree[leaf[:depth]]}" for depth, item in enumerate(leaf, 1))

    return "; ".join(map(path, leaf_paths(tree))) or no_entry(work)


def _counted_text(work: Working, counts: Answer) -> str:
    return "; ".join(f"{work.name(items)}:{count}" for items, count in counts.items()) or no_entry(work)


def _base_text(work: Working, base: Answer) -> str:
    return _counted_text(work, {Growing(work).in_order(path): count for path, count in base.items()})


def _known_order(work: Working) -> str:
    return phrase("Order: {items}", items=with_commas([label(item) for item in Growing(work).order()]))


def _named_first(work: Working) -> str:
    first = [label(item) for item in work.baskets.first]
    return phrase("These items come first: {items}.", items=with_commas(first)) if first else ""


def require_small_tree(trace: AprioriTrace) -> None:
    tree = Growing(Working(trace)).built_tree()
    if len(tree) > MOST_NODES or any(len(path) > DEEPEST for path in tree):
        raise TracerError(phrase("The FP-tree is too large to work by hand. Raise the minimum support."))


@dataclass(frozen=True)
class _OnFPGrowth(Question):
    lesson, topic, rests_on_counts = "fp-growth", "fp-growth", False

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        require_small_tree(trace)
        return super().about(trace, subject)

    def steps(self, trace: AprioriTrace) -> tuple[int, int]:
        return 1, 1  # Apriori's run has no step for it

    def steps_without_levels(self, run: MethodTrace) -> tuple[int, int]:
        return self._steps(run) if isinstance(run, FPGrowthTrace) else (1, 1)

    def _steps(self, run: FPGrowthTrace) -> tuple[int, int]:
        return 1, run.steps[run.growths[0]]["total"][-1]


@dataclass(frozen=True)
class HeaderOrder(_OnFPGrowth, ValueQuestion):
    name, reads_baskets = "header", True

    def prompt(self, work: Working) -> str:
        asked = phrase("List the frequent items in the order of the FP-tree's header table.")
        return phrases(asked, _named_first(work), phrase("Ties go by name."))

    def how_to_type(self, work: Working) -> str:
        return phrase("for example Y, X, Z")

    def value(self, work: Working) -> Itemset:
        return Growing(work).usual_order()

    def read(self, work: Working, text: str) -> Answer:
        return {ONLY: PathReader(work.baskets).order(text)}

    def write(self, work: Working, answer: Answer) -> str:
        return ", ".join(map(label, answer[ONLY])) or no_entry(work)

    def expected(self, work: Working, given: Answer) -> Answer:
        """Books break ties in different ways, so any way is right."""
        typed = [*given.get(ONLY, ()), *self.value(work)]
        return {ONLY: tuple(sorted(self.value(work), key=lambda item: (Growing(work).rank(item), typed.index(item))))}

    def remark(self, work: Working, given: Answer) -> str:
        return "" if given == self.solve(work) else phrase("You broke a tie in another way, which is right too.")

    def reason(self, work: Working, part: Any, given: Answer) -> str:
        typed, wanted = given.get(ONLY, ()), self.expected(work, given)[ONLY]
        if wrong := [item for item in (*typed, *wanted) if (item in typed) != (item in wanted)]:
            return phrase(
                "The count of {item} is {count}. The header table has the items with a count of at least {minimum}.",
                item=label(wrong[0]),
                count=work.true_count((wrong[0],)),
                minimum=work.min_count,
            )
        late, early = next((a, b) for a, b in zip(typed, wanted, strict=True) if a != b)
        return phrase(
            "{early} (count {first}) comes before {late} (count {second}).",
            early=label(early),
            first=work.true_count((early,)),
            late=label(late),
            second=work.true_count((late,)),
        )

    def idea(self, work: Working) -> str:
        return phrase("Count each item, leave out the infrequent ones, and put the highest count first.")


@dataclass(frozen=True)
class _TreeQuestion(_OnFPGrowth, ListQuestion):
    def how_to_type(self, work: Working) -> str:
        return phrase("each path, for example X:3 Y:2; X:3 Z:1; or none")

    def read(self, work: Working, text: str) -> Answer:
        readings, wanted = PathReader(work.baskets).trees(text), self.solve(work)
        return wanted if wanted in readings else readings[0]

    def write(self, work: Working, answer: Answer) -> str:
        return _tree_text(work, answer)

    def part_name(self, work: Working, part: Itemset) -> str:
        return work.name(part)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        if count := self.solve(work).get(part):
            return phrase(
                "The ordered paths that begin with {path} have a total count of {count}, so that node is {node}.",
                path=work.name(part),
                count=count,
                node=f"{label(part[-1])}:{count}",
            )
        return phrase("No ordered path begins with {path}, so the tree has no such node.", path=work.name(part))


@dataclass(frozen=True)
class WholeTree(_TreeQuestion):
    name, reads_baskets = "fp-tree", True

    @property
    def label(self) -> str:
        return "fp tree"

    def prompt(self, work: Working) -> str:
        asked = phrase("Build the FP-tree, and give its paths with the count of each node.")
        return phrases(asked, _named_first(work))

    def known(self, work: Working) -> list[str]:
        return [_known_order(work)]

    def solve(self, work: Working) -> Answer:
        return Growing(work).built_tree()

    def effort(self, work: Working) -> int:
        return len(self.solve(work))

    def idea(self, work: Working) -> str:
        return phrase(
            "Write each basket's frequent items in the order of the header table. Follow that path from the root, add "
            "1 to each node, and make the nodes that are missing."
        )

    def _steps(self, run: FPGrowthTrace) -> tuple[int, int]:
        build = run.steps[run.growths[0]]["build"]
        return build.start - 1, build[-1]


@dataclass(frozen=True)
class AboutSuffix(_OnFPGrowth, ListQuestion):
    item: Item
    number: int = field(default=0, compare=False)  # in its label on a sheet

    @classmethod
    def about(cls, trace: AprioriTrace, subject: str) -> Self:
        require_small_tree(trace)
        itemset = Vocabulary(trace.baskets).itemset(subject)
        if len(itemset) > 1 or trace.row(itemset) is None:
            raise TracerError(phrase("The question {kind} takes one frequent item.", kind=cls.name))
        return cls(itemset[0])

    @property
    def key(self) -> Key:
        return self.name, self.item

    @property
    def label(self) -> str:
        return f"{self.name.replace('-', ' ')} {self.number}"

    def subject_name(self, notation: Notation) -> str:
        return label(self.item)

    def part_name(self, work: Working, part: Itemset) -> str:
        return work.name(part)

    def how_to_type(self, work: Working) -> str:
        first, second = examples(work, 2)
        return phrase("for example {first}:2; {second}:1; or none", first=first, second=second)

    def read(self, work: Working, text: str) -> Answer:
        return PathReader(work.baskets).counted_sets(text)

    def _steps(self, run: FPGrowthTrace) -> tuple[int, int]:
        growth = run.by_suffix.get((run.baskets.number[self.item],))
        return self._suffix_steps(run, growth) if growth and not growth.is_at_max_size else (1, 1)

    def _suffix_steps(self, run: FPGrowthTrace, growth: Growth) -> tuple[int, int]:
        return run.steps[growth]["base"][0], run.steps[growth]["base"][-1]


@dataclass(frozen=True)
class BaseOfSuffix(AboutSuffix):
    name = "pattern-base"

    def prompt(self, work: Working) -> str:
        return phrase("What is the conditional pattern base of {item}? Give each path's count.", item=label(self.item))

    def known(self, work: Working) -> list[str]:
        return [phrase("FP-tree: {paths}", paths=_tree_text(work, Growing(work).tree()))]

    def solve(self, work: Working) -> Answer:
        return Growing(work).collected_base(self.item)

    def effort(self, work: Working) -> int:
        return len(self.solve(work))

    def write(self, work: Working, answer: Answer) -> str:
        return _base_text(work, answer)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        growing, said = Growing(work), phrase("Those counts belong to nodes above {item}.", item=label(self.item))
        tree, nodes = growing.tree(), growing.nodes_of(self.item)
        of_parents = {work.baskets.ordered(path[:-1]): tree[path[:-1]] for path in nodes}
        of_tops = {work.baskets.ordered(path[:-1]): tree[path[:1]] for path in nodes}
        for answer in [of_parents] if of_parents == of_tops else [of_parents, of_tops]:
            yield self._guess(work, given, Mistake.ANCESTOR_COUNT, answer, said)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        path, item = work.name(Growing(work).in_order(part)), label(self.item)
        if count := self.solve(work).get(part):
            return phrase(
                "The node {item}:{count} is below {path}, so that path has the count {count}.",
                item=item,
                count=count,
                path=path,
            )
        return phrase("No node of {item} has exactly {path} above it.", item=item, path=path)

    def idea(self, work: Working) -> str:
        return phrase(
            "For each node of {item}, write the items above it, and give them the count of that node.",
            item=label(self.item),
        )


@dataclass(frozen=True)
class ConditionalTree(_TreeQuestion, AboutSuffix):
    name = "conditional-tree"

    def prompt(self, work: Working) -> str:
        order = phrase("Keep the order of the whole tree.")
        if work.trace.settings.resort:
            order = phrase("Order its items by their totals, and ties as in the whole tree.")
        return phrases(phrase("Give the paths of the conditional FP-tree of {item}.", item=label(self.item)), order)

    def known(self, work: Working) -> list[str]:
        base = _base_text(work, Growing(work).base(self.item))
        return [phrase("Pattern base: {paths}", paths=base), _known_order(work)]

    def solve(self, work: Working) -> Answer:
        return Growing(work).built_conditional_tree(self.item)

    def effort(self, work: Working) -> int:
        return len(Growing(work).base(self.item))

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        growing = Growing(work)
        base, totals, frequent = growing.base(self.item), growing.totals(self.item), growing.frequent_with(self.item)

        guess = partial(self._guess, work, given)
        yield guess(
            Mistake.ON_EVERY_PATH,
            tree_of(base.items(), [other for other in frequent if all(other in path for path in base)]),
            phrase("An item need not be on every path. It stays if its total reaches the minimum count."),
        )
        yield guess(
            Mistake.FLATTENS,
            {tuple(frequent[:depth]): totals[other] for depth, other in enumerate(frequent, 1)},
            phrase("That is the list of totals as one path. Paths that begin differently make different branches."),
        )
        yield guess(
            Mistake.KEEPS_INFREQUENT,
            tree_of(base.items(), list(totals)),
            phrase("An item that is frequent in the whole tree can be infrequent in a pattern base."),
        )

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        totals = Counter(Growing(work).totals(self.item))
        if dropped := [other for other in part if totals[other] < work.min_count]:
            return phrase(
                "The total of {item} is {total}, which is below the minimum of {minimum}, so it is dropped.",
                item=label(dropped[0]),
                total=totals[dropped[0]],
                minimum=work.min_count,
            )
        return super().reason(work, part, given)

    def idea(self, work: Working) -> str:
        return phrase(
            "Total each item over the pattern base, and drop those below {minimum}. Then insert what is left of each "
            "path, with that path's count.",
            minimum=work.min_count,
        )

    def _suffix_steps(self, run: FPGrowthTrace, growth: Growth) -> tuple[int, int]:
        return run.steps[growth]["base"][-1], run.steps[growth]["build"][-1]


@dataclass(frozen=True)
class Patterns(AboutSuffix):
    name = "patterns"

    def prompt(self, work: Working) -> str:
        return phrase(
            "Which frequent itemsets does the conditional FP-tree of {item} give? Give each with its count.",
            item=label(self.item),
        )

    def known(self, work: Working) -> list[str]:
        return [
            phrase("Conditional FP-tree: {paths}", paths=_tree_text(work, Growing(work).conditional_tree(self.item)))
        ]

    def solve(self, work: Working) -> Answer:
        return Growing(work).patterns(self.item)

    def effort(self, work: Working) -> int:
        return len(Growing(work).conditional_tree(self.item))

    def read(self, work: Working, text: str) -> Answer:
        """Books differ in whether they list the suffix by itself."""
        suffix = (self.item,), work.true_count((self.item,))
        return dict(found for found in super().read(work, text).items() if found != suffix)

    def write(self, work: Working, answer: Answer) -> str:
        return _counted_text(work, answer)

    def guesses(self, work: Working, given: Answer) -> Iterator[Guess]:
        wanted, said = self.solve(work), phrase("A path gives every combination of its nodes.")
        if given and given.items() < wanted.items():
            yield self._guess(work, given, Mistake.MISSES_COMBINATION, given, said)

    def reason(self, work: Working, part: Itemset, given: Answer) -> str:
        name, count = work.name(part), Growing(work).counts_with(self.item).get(part, 0)
        if self.item not in part:
            return phrase("{set} lacks the suffix {item}. Add it to each itemset.", set=name, item=label(self.item))
        if part in self.solve(work):
            return phrase("{set} is frequent, with a count of {count}.", set=name, count=count)
        if count >= work.min_count:
            return phrase("{set} is above the maximum size.", set=name)
        if count:
            return phrase("{set} has a count of only {count} in this tree.", set=name, count=count)
        return phrase("No path of this conditional tree gives {set}.", set=name)

    def idea(self, work: Working) -> str:
        return phrase(
            "Add {item} to each combination of nodes on a path. A combination has the count of its lowest node. Where "
            "the tree branches, add those counts over the branches.",
            item=label(self.item),
        )

    def _suffix_steps(self, run: FPGrowthTrace, growth: Growth) -> tuple[int, int]:
        last = [other for other in run.growths if other.suffix[-1:] == growth.suffix][-1]
        return run.steps[growth]["build"][-1], max(steps[-1] for steps in run.steps[last].values())


def growth_questions(trace: AprioriTrace) -> list[Question]:
    """The suffixes that are asked are those where the most mistakes would show."""
    require_small_tree(trace)
    work = Working(trace)
    growing = Growing(work)

    def traps(item: Item) -> tuple[int, int]:
        question = ConditionalTree(item)
        wrong = [guess for guess in question.guesses(work, {}) if guess.answer != question.solve(work)]
        return len(wrong), len(growing.base(item))

    suffixes = [item for item in reversed(growing.order()) if growing.patterns(item)]
    chosen = sorted(suffixes, key=traps, reverse=True)[:SUFFIXES_ASKED]
    is_given = set(growing.order()) <= set(trace.baskets.first)
    questions: list[Question] = [] if is_given else [HeaderOrder()]
    if growing.order():
        questions.append(WholeTree())
    for number, item in enumerate(sorted(chosen, key=suffixes.index), 1):
        questions += [BaseOfSuffix(item, number), ConditionalTree(item, number), Patterns(item, number)]
    return questions
