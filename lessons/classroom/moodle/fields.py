"""Fields from a question's answer, with feedback from its known mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from lessons.classroom.moodle.cloze import TOLERANCE, ChoiceField, ClozeOption, NumberField, TickField
from lessons.quiz.forms import ShareQuestion, YesNoQuestion, no_entry
from lessons.quiz.mistakes import Guess
from lessons.quiz.question import Question
from lessons.quiz.working import ONLY, Answer, Working
from tracer.base.language import phrase, phrases
from tracer.document.blocks import Row, row


def _explained(explanations: Iterable[str]) -> str:
    said = list(dict.fromkeys(explanations))
    return phrases(phrase("More than one mistake gives this answer.") if len(said) > 1 else "", *said)


def _mistaken_values(
    work: Working, question: Question, value_of: Callable[[Answer], Fraction], part: Any = None
) -> list[tuple[Fraction, str]]:
    """The feedback speaks of the given part, or else of the first that is wrong."""
    wanted = question.solve(work)
    wrong: dict[Fraction, list[tuple[Fraction, str]]] = {}  # values that round alike cannot be told apart
    for guess in question.guesses(work, {}):
        if abs((value := value_of(guess.answer)) - value_of(wanted)) > TOLERANCE:
            said = guess.explain(question.wrong_parts(guess.answer, wanted)[0] if part is None else part)
            wrong.setdefault(round(value, 2), []).append((value, said))
    return [(alike[0][0], _explained(said for _, said in alike)) for alike in wrong.values()]


def number_field(work: Working, question: Question, label: str = "", part: Any = ONLY) -> NumberField:
    value, is_whole = Fraction(question.solve(work)[part]), not isinstance(question, ShareQuestion)
    mistaken = _mistaken_values(work, question, lambda answer: Fraction(answer[part]), part)
    return NumberField(label, value, is_whole, mistaken, question.reason(work, part, {}))


def size_and_total(work: Working, question: Question, size_label: str, total_label: str) -> list[NumberField]:
    """For an answer of counted paths. To list any path would show the order of the header table."""

    def field(label: str, value_of: Callable[[Answer], Fraction]) -> NumberField:
        said = phrase("The paths are: {paths}.", paths=question.solution(work))
        return NumberField(
            label, value_of(question.solve(work)), True, _mistaken_values(work, question, value_of), said
        )

    return [
        field(size_label, lambda answer: Fraction(len(answer))),
        field(total_label, lambda answer: Fraction(sum(answer.values()))),
    ]


def yes_or_no_field(work: Working, question: YesNoQuestion) -> ChoiceField:
    def option(answer: bool) -> ClozeOption:
        is_right = answer == question.value(work)
        guesses = [guess for guess in question.guesses(work, {}) if guess.answer[ONLY] == answer and not is_right]
        said = _explained(guess.explain(ONLY) for guess in guesses) or question.reason(work, ONLY, {})
        return ClozeOption(question.write(work, {ONLY: answer}), is_right, said)

    return ChoiceField([option(True), option(False)])


def tick_field(work: Working, question: Question, names: Mapping[Any, str]) -> TickField:
    """One wrong tick does not prove a mistake, so its feedback says what is true, and names the mistake as possible."""
    wanted, guesses = question.solve(work), list(question.guesses(work, {}))

    def feedback(part: Any) -> str:
        return with_mistakes(question.reason(work, part, {}), [guess for guess in guesses if part in guess.answer])

    options = [ClozeOption(name, part in wanted, feedback(part)) for part, name in names.items()]
    missed = next((question.reason(work, part, {}) for part in names if part in wanted), "")
    empty = [guess for guess in guesses if not guess.answer.keys() & names.keys()]
    return TickField("", options, with_mistakes(missed, empty))


def with_mistakes(reason: str, guesses: Sequence[Guess]) -> str:
    mistakes = dict.fromkeys(guess.mistake for guess in guesses)
    return phrases(reason, *(phrase("Possible mistake: {mistake}.", mistake=mistake.words) for mistake in mistakes))


def mistaken_lists(work: Working, question: Question, names: Mapping[Any, str]) -> Iterator[Row]:
    """Moodle has no feedback for a tick that is missing. So the review shows the list that each mistake gives."""
    wanted = question.solve(work)
    for guess in question.guesses(work, {}):
        if wrong := [part for part in names if (part in guess.answer) != (part in wanted)]:
            ticked = "; ".join(name for part, name in names.items() if part in guess.answer)
            yield row(ticked or no_entry(work), guess.explain(wrong[0]))
