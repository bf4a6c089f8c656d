"""What a learner can do already, and which exercise will help most next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lessons.quiz.exercises import Exercise, generate
from lessons.quiz.marking import Mark
from lessons.quiz.problem import TOPICS_OF, Problem
from lessons.quiz.question import Question
from lessons.quiz.working import Working
from tracer.base.language import deferred, phrase

SECURE_AFTER = 2  # exercises in a row, with every question of the skill right at the first try
EXERCISES_COMPARED = 6

# Each skill under the lesson that teaches it, with the topic that asks for it.
SKILLS = {
    "support": (deferred("counting"), "itemsets"),
    "join": (deferred("joining"), "itemsets"),
    "prune": (deferred("pruning"), "itemsets"),
    "strong": (deferred("finding rules"), "rules"),
    "lift": (deferred("lift"), "measures"),
    "measures": (deferred("measures from a table"), "measures"),
    "closed": (deferred("closed and maximal itemsets"), "closed"),
    "hash-tree": (deferred("hash trees"), "hash-tree"),
    "pcy": (deferred("PCY"), "pcy"),
    "eclat": (deferred("Eclat"), "eclat"),
    "fp-growth": (deferred("FP-growth"), "fp-growth"),
}

Attempt = tuple[Question, bool, Sequence[Mark]]  # with whether it was right at the first try, and the wrong answers


@dataclass(frozen=True)
class Skills:
    streaks: dict[str, int] = field(default_factory=dict)  # each practised skill's flawless exercises in a row
    mistakes: dict[str, str] = field(default_factory=dict)  # each with its skill, until that skill is secure

    def is_secure(self, skill: str) -> bool:
        return self.streaks.get(skill, 0) >= SECURE_AFTER

    def names(self, are_secure: bool) -> list[str]:
        practised = (skill for skill in SKILLS if skill in self.streaks)
        return [phrase(SKILLS[skill][0]) for skill in practised if self.is_secure(skill) == are_secure]

    def after(self, attempts: Iterable[Attempt]) -> "Skills":
        """After one more exercise."""
        is_flawless, mistakes = dict[str, bool](), dict(self.mistakes)
        for question, is_right, faults in attempts:
            is_flawless[question.lesson] = is_flawless.get(question.lesson, True) and is_right
            mistakes |= {mistake.name: question.lesson for fault in faults for mistake in fault.mistakes}
        streaks = {skill: self.streaks.get(skill, 0) + 1 if right else 0 for skill, right in is_flawless.items()}
        now = Skills(self.streaks | streaks)
        return Skills(now.streaks, {name: skill for name, skill in mistakes.items() if not now.is_secure(skill)})

    def next_exercise(self, first_seed: int, difficulty: str, wanted: Sequence[str] = ()) -> Exercise:
        """It leaves out the topics that are secure, and has many places where the learner's mistakes would show."""
        insecure = {topic for skill, (_, topic) in SKILLS.items() if not self.is_secure(skill)}
        secure = {topic for _, topic in SKILLS.values()} - insecure
        topics = [topic for topic in wanted or TOPICS_OF[difficulty] if topic not in secure] or wanted
        seeds = range(first_seed, first_seed + (EXERCISES_COMPARED if self.mistakes else 1))
        return max((generate(seed, difficulty, topics) for seed in seeds), key=lambda each: self.traps(each.problem))

    def traps(self, problem: Problem) -> int:
        """How many parts of the answers the learner's mistakes would make wrong."""
        right = Working(problem.trace)
        return sum(
            len(question.wrong_parts(guess.answer, question.solve(right)))
            for question in problem.questions
            for guess in question.guesses(right, {})
            if guess.mistake.name in self.mistakes
        )
