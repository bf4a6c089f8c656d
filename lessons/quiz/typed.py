"""Answers as people type them: `AB`, `{A, B}` or `b,a`; `2/3`, `.67` or `67%`; in any order."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Self

from lessons.quiz.questions import ONLY, Answer, Problem, Question, Sides
from tracer.candidates import Fate
from tracer.errors import TracerError
from tracer.names import Item, Itemset, harmless
from tracer.query import ARROW, Vocabulary
from tracer.thresholds import read_number

LONGEST = 5000  # characters
_NONE = re.compile(r"(none|nothing|empty|no \w+|-+|∅|ø|\{\s*\}|n/a)\.?", re.IGNORECASE)
_NUMBER = r"\d{1,9}\s*/\s*\d{1,9}|(?:\d{1,9}(?:\.\d{1,20})?|\.\d{1,20})(?:\s*%)?"
_FILLERS = "and because by since as is are not in missing pruned frequent subset lacks due to of rare too".split()
_FATES = {
    "never|not generated": Fate.NEVER_GENERATED,
    "prun": Fate.PRUNED,
    "rare|infreq|not freq": Fate.TOO_RARE,
    "cut": Fate.CUT,
    "freq|kept": Fate.FREQUENT,
}
# How strongly each separator parts two items, the strongest first.
_GAPS = [r"[;\n{}\[\]()|/:=]", r",\s", r"\s", r",", r""]


class Unreadable(TracerError):
    """Not a wrong answer: the learner is asked to type it again."""


class Rounded(Fraction):
    """A decimal that equals whatever it was rounded or cut off from."""

    __slots__ = ("unit",)
    unit: Fraction

    @classmethod
    def of(cls, value: Fraction, places: int) -> Self:
        number = cls(value)
        number.unit = Fraction(1, 10**places)
        return number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fraction | int) and -self.unit / 2 <= other - self < self.unit

    __hash__ = Fraction.__hash__


@dataclass
class Typed:
    answer: Answer
    reasons: dict[Itemset, list[Itemset]] = field(default_factory=dict)  # the subsets named for each pruned set


def read_answer(problem: Problem, question: Question, text: str, expected: Answer) -> Typed:
    """`expected` only settles what is ambiguous: whether `A, C` is one set or two, and the order of bare counts."""
    if len(text) > LONGEST:
        raise Unreadable("That is too long to be an answer.")
    text = harmless(unicodedata.normalize("NFKC", text).replace("\n", " ").replace("\t", " ")).strip()
    text = text.replace("⁄", "/").replace("、", ",")
    match question.form:
        case "whole":
            return Typed({ONLY: _whole(text, len(problem.baskets) if question.kind == "count" else 0)})
        case "share":
            return Typed({ONLY: _share(text)})
        case "yes-no":
            if not (word := re.match(r"(y|yes|true|kept)\b|(n|no|false|not|rejected)\b", text, re.IGNORECASE)):
                raise Unreadable("Type yes or no.")
            return Typed({ONLY: bool(word[1])})
        case "fate":
            for words, fate in _FATES.items():
                if re.search(words, text, re.IGNORECASE):
                    return Typed({ONLY: fate})
            raise Unreadable("Type frequent, too rare, pruned or never generated.")
    if _NONE.fullmatch(text) and Vocabulary(problem.baskets).find(text) is None:
        return Typed({})
    scanner = _Scanner(problem)
    text = re.sub(r"^[LC]_?\d\s*=\s*(?=\D)", "", text) if question.form != "counts" else text
    match question.form:
        case "counts":
            return Typed(scanner.counts(text, list(expected)))
        case "rules":
            return Typed(dict.fromkeys(scanner.rules(text), 1))
        case "pruned":
            return _pruned(scanner.sets(text, {question.k, question.k - 1}, expected), question.k)
    sets = scanner.sets(text, {question.k} if question.k else set(), expected)
    return Typed(dict(Counter(sets)) if question.kind == "join" else dict.fromkeys(sets, 1))


def _last_number(text: str) -> str:
    """Of `2/3 = 67%` or `40% of 5 = 2 baskets`, the result."""
    result = re.split("[=≈~]", text)[-1].strip()
    numbers = re.findall(_NUMBER, re.sub(r"^(\d+),(\d\d?\s*%?|(?<=^0,)\d+)$", r"\1.\2", result))
    if not numbers or (len(numbers) > 1 and not re.search(r"\(|\bof\b|\bor\b", result)) or result.startswith("-"):
        raise Unreadable("Type one number.")
    return str(numbers[0])


def _whole(text: str, baskets: int) -> int | Fraction:
    """A count may come as its share of the baskets."""
    typed = _last_number(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
    number = read_number(typed)
    if number is not None and baskets and not typed.isdecimal():
        return next((count for count in range(baskets + 1) if _share(typed) == Fraction(count, baskets)), number)
    if number is None or number.denominator > 1 or "%" in typed:
        raise Unreadable("Type a whole number.")
    return int(number)


def _share(text: str) -> Fraction:
    typed = _last_number(text)
    number = read_number(typed)
    if number is None:
        raise Unreadable("Type a fraction such as 2/3, a decimal such as .67, or a percentage such as 67%.")
    if "/" in typed:
        return number
    places = len(typed.partition(".")[2].strip("% "))
    if "%" in typed or number >= 10:  # a bare 67 is a percentage too
        return Rounded.of(number / (1 if "%" in typed else 100), places + 2)
    return Rounded.of(number, max(places, 2))


def _pruned(sets: list[Itemset], k: int) -> Typed:
    typed = Typed({})
    for itemset in sets:
        if len(itemset) < k and typed.answer:
            typed.reasons[[*typed.answer][-1]].append(itemset)
        else:
            typed.answer[itemset], typed.reasons[itemset] = 1, []
    return typed


class _Scanner:
    """Finds the items in a text, and lets the separators between them say where one set ends."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.vocabulary = problem, Vocabulary(problem.baskets)
        names = [unicodedata.normalize("NFKC", harmless(str(item))) for item in problem.baskets.items]
        self.items = dict(zip(names, problem.baskets.items, strict=True))
        self.item = "|".join(
            re.escape(name).replace(r"\ ", r"\s+")
            + r"(?!\d)" * (name[-1].isdigit() and not problem.trace.notation.letters)
            for name in sorted(names, key=len, reverse=True)
        )
        spelled = re.compile(f"(?:{self.item})+", re.IGNORECASE)
        fillers = [word for word in _FILLERS if not spelled.fullmatch(word)]
        self.token = re.compile(
            rf"({self.item})\b|\b(?:{'|'.join(fillers)}|L\d)\b|({self.item})|([^\W_]+)", re.IGNORECASE
        )

    def _scan(self, text: str) -> list[tuple[int, Item]]:
        """Each item, with the strength of the separator before it (0 is the strongest)."""
        found, end, is_parted = [], 0, True
        for token in self.token.finditer(text):
            if token[3]:
                word = re.search(r"\w*$", text[: token.start()])
                start = token.start() if self.problem.trace.notation.letters or not word else word.start()
                raise Unreadable(str(self.vocabulary.unknown(text[start : token.end()])))
            if name := token[1] or token[2]:
                gap = text[end : token.start()]
                strength = 0 if is_parted else next(n for n, signs in enumerate(_GAPS) if re.search(signs, gap))
                found.append((strength, self.items.get(name, self.vocabulary.find(name))))
            end, is_parted = token.end(), not name
        if not found:
            raise Unreadable("Type the sets, as in AB, AC or {A, B} {A, C}; or type none.")
        return found

    def sets(self, text: str, sizes: set[int], expected: Answer) -> list[Itemset]:
        scanned, ordered = self._scan(text), self.problem.baskets.ordered
        items = [item for _, item in scanned]
        strengths = sorted({strength for strength, _ in scanned}, reverse=True)
        cuts = [[n for n, (gap, _) in enumerate(scanned) if gap <= strength] for strength in strengths[1:]]
        cuts.append(list(range(len(items))))
        natural = cuts[-1] if strengths[0] == 0 else cuts[0]
        cuts += [
            list(range(0, len(items), size))
            for size in sizes
            if len(sizes) == 1 and len(strengths) <= 2 and strengths[0] < 4
        ]
        readings = [[items[a:b] for a, b in pairwise([*starts, len(items)])] for starts in (natural, *cuts)]
        readings = [reading for reading in readings if all(len(set(group)) == len(group) for group in reading)]
        return max(
            ([ordered(group) for group in reading] for reading in readings),
            key=lambda sets: (set(sets) == set(expected), bool(sizes) and all(len(each) in sizes for each in sets)),
        )

    def _one(self, text: str) -> Itemset:
        return self.problem.baskets.ordered(item for _, item in self._scan(text))

    def counts(self, text: str, order: list[Itemset]) -> Answer:
        size = len(self.problem.baskets)
        if re.fullmatch(rf"(?:(?:{_NUMBER})[\s,;.]*+)++", text):
            numbers = re.findall(_NUMBER, text)
            if len(numbers) != len(order):
                raise Unreadable(f"Type {len(order)} counts in the order of the sets, or name each, as in AB=2.")
            return {itemset: _whole(number, size) for itemset, number in zip(order, numbers, strict=True)}
        counts, start = {}, 0
        for token in re.finditer(rf"{self.item}|[=:]\s*({_NUMBER})|({_NUMBER})", text, re.IGNORECASE):
            if number := token[1] or token[2]:
                counts[self._one(re.sub(r"(?i)\b(supp?|count)\b", " ", text[start : token.start()]))] = _whole(
                    number, size
                )
                start = token.end()
        if re.search(r"\w", text[start:]) or not all(isinstance(count, int) for count in counts.values()):
            raise Unreadable("Give each set its count, as in AB=2, AC=1.")
        return counts

    def rules(self, text: str) -> list[Sides]:
        asked = self.problem.rules
        if text.casefold() == "all":
            return list(asked)
        text = re.sub("[–—]>", "->", text) if re.search("[-=–—]>|→", text) else text.replace(">", "->")
        if not ARROW.search(text):
            numbers = [int(number) for number in re.findall(r"\d{1,3}", text)]
            if not numbers or re.sub(r"and|[\d\W]", "", text) or not all(0 < n <= len(asked) for n in numbers):
                raise Unreadable("Type the rules' numbers, as in 1, 3; or the rules, as in A -> B; or none.")
            return [asked[number - 1] for number in numbers]
        parts = [self._scan(part) for part in ARROW.split(text)]
        rules, left = [], parts[0]
        for place, part in enumerate(parts[1:], 2):
            if place < len(parts) and len(part) < 2:
                raise Unreadable("Give each rule two sides, as in A -> B; BC -> E.")
            cut = len(part) if place == len(parts) else min(range(1, len(part)), key=lambda n: part[n][0])
            sides = [self.problem.baskets.ordered(item for _, item in side) for side in (left, part[:cut])]
            rules.append((sides[0], sides[1]))
            left = part[cut:]
        return rules
