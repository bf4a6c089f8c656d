"""A learner's way through a lesson or a practice: what is asked, what was answered, and what may be shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lessons.course.contents import advise_lesson
from lessons.course.lesson import Page
from lessons.datasets import Naming
from lessons.quiz.marking import Mark, mark
from lessons.quiz.problem import Problem
from lessons.quiz.question import Question
from lessons.quiz.working import Answer, Working
from tracer.base.language import in_turn, phrase, say
from tracer.base.numerals import listed
from tracer.base.text import Span
from tracer.document.blocks import Block, paragraph


@dataclass
class Turn:
    """What has happened at one page's question."""

    faults: list[Mark] = field(default_factory=list)
    last_answer: Answer | None = None  # the last wrong one
    hints: int = 0  # how many were given since that answer
    is_helped: bool = False
    reply: list[Block] = field(default_factory=list)
    is_done: bool = False
    moves: list[str | None] = field(default_factory=list)  # each typed answer, and None for each hint

    @property
    def is_flawless(self) -> bool:
        return not self.faults and not self.is_helped


def practice_pages(problem: Problem, title: Naming) -> list[Page]:
    pages = []
    for question in problem.questions:
        before, after = problem.steps(question)
        is_last_of_rules = question.name == "strong" or question is problem.questions[-1]
        if before >= problem.shown.levels_end - 1 and question.topic != "itemsets" and not is_last_of_rules:
            after = before  # the rules' steps would show the answers that are asked next
        advice = paragraph(say("<dim>Step back (←) to see what the replay did. Continue (Enter) goes on.</dim>"))
        text_after: list[Block] = [advice] if after > before else []
        pages.append(Page(phrase("Your turn"), title, problem, before, [], question, after, text_after))
    return pages


class Tutor:
    def __init__(self, pages: Sequence[Page], start: int = 0) -> None:
        self.pages, self.index = pages, start if 0 <= start < len(pages) else 0
        self.turns = [Turn(is_done=not page.question or n < self.index) for n, page in enumerate(pages)]

    def visit(self, index: int) -> None:
        """Goes straight to a page, and asks its question. The questions that it passes over stay open."""
        self.index, self.turns[index] = index, Turn(is_done=not self.pages[index].question)

    def reword(self, pages: Sequence[Page]) -> None:
        """Takes the same pages in another language, and gives every reply again in that language."""
        self.pages = pages
        self.repeat([turn.moves for turn in self.turns], self.index)

    def repeat(self, moves_of_pages: Sequence[Sequence[str | None]], index: int) -> None:
        """Makes the moves again, and then turns to a page."""
        for page, moves in enumerate(moves_of_pages):
            if moves:
                self.visit(page)
            for typed in moves:
                if typed is None:
                    self.hint()
                else:
                    self.answer(typed)
        self.index = index

    @property
    def is_over(self) -> bool:
        """Whether the summary, after the last page, is showing."""
        return self.index == len(self.pages)

    @property
    def page(self) -> Page:
        return self.pages[min(self.index, len(self.pages) - 1)]

    @property
    def is_asking(self) -> bool:
        return not self.is_over and not self.turns[self.index].is_done

    @property
    def step(self) -> int:
        """A page that names no step stays where the one before it left off."""
        if self.is_over:
            return len(self.page.problem.shown)
        if self.is_asking:
            return self.page.step or 1
        same_run = [page for page in self.pages[: self.index + 1] if page.problem is self.page.problem]
        return next(filter(None, (page.step_after or page.step for page in reversed(same_run))), 1)

    def turn_page(self, pages: int) -> None:
        """A question is answered, or given up, before the next page shows."""
        if pages < 0 or not self.is_asking:
            self.index = max(0, min(self.index + pages, len(self.pages)))

    def answer(self, text: str) -> None:
        if not self.is_asking or not (question := self.page.question):
            return
        right, turn = Working(self.page.problem.trace), self.turns[self.index]
        turn.moves.append(text)
        result = mark(right, right, question, text, most_reasons=1)
        if result.is_credited:
            turn.is_done, turn.reply = True, [_praise(question, right, result)]
        elif result.verdict == "wrong":
            turn.faults.append(result)
            turn.last_answer, turn.hints = result.answer, 0
            turn.reply = [paragraph(in_turn(say("<bad>✗ Not yet.</bad>"), result.feedback))]
        else:
            said = (
                phrase("Type an answer, or ask for a Hint (key ?).") if result.verdict == "blank" else result.feedback
            )
            turn.reply = [paragraph(Span(said, "warn"))]

    def hint(self) -> None:
        """Each hint says more, and the last gives the answer."""
        if not self.is_asking or not (question := self.page.question):
            return
        right, turn = Working(self.page.problem.trace), self.turns[self.index]
        turn.moves.append(None)
        hints = question.hints(right, turn.last_answer)
        if turn.hints + 1 < len(hints):
            said = say(
                "<accent>Hint:</accent> {hint} <dim>The next Hint (key ?) says more.</dim>", hint=hints[turn.hints]
            )
        elif turn.hints < len(hints):
            said = say("<accent>Hint:</accent> {hint} <dim>The next Hint (key ?) is the answer.</dim>", hint=hints[-1])
        else:
            turn.faults.append(Mark(question, "blank"))
            turn.is_done, said = True, say("<accent>Answer:</accent> {answer}", answer=question.solution(right))
        turn.reply, turn.hints, turn.is_helped = [paragraph(said)], turn.hints + 1, True

    def blocks(self) -> list[Block]:
        page = self.page
        if self.is_over:
            return self._summary()
        if not page.question:
            return page.text
        right, turn = Working(page.problem.trace), self.turns[self.index]
        asked = paragraph(Span(page.question.prompt(right), "strong"))
        if turn.is_done:
            return [*page.text, asked, *turn.reply, *page.text_after]
        known = [paragraph(Span(" · ".join(facts), "dim"))] if (facts := page.question.known(right)) else []
        return [*page.text, *known, asked, *turn.reply]

    @property
    def faults(self) -> list[Mark]:
        return [fault for turn in self.turns for fault in turn.faults]

    @property
    def _first_faulty(self) -> Page:
        return next(page for page, turn in zip(self.pages, self.turns, strict=True) if turn.faults)

    def _summary(self) -> list[Block]:
        said = []
        if asked := [turn for turn in self.turns if turn.reply]:
            said.append(
                phrase(
                    "You answered {right} of {n} question at the first try, with no hint.",
                    "You answered {right} of {n} questions at the first try, with no hint.",
                    right=sum(1 for turn in asked if turn.is_flawless),
                    n=len(asked),
                )
            )
        if mistakes := dict.fromkeys(fault.mistakes[0] for fault in self.faults if len(fault.mistakes) == 1):
            names = listed([phrase("“{mistake}”", mistake=mistake.words) for mistake in mistakes])
            said.append(
                phrase("Avoid this mistake: {names}.", "Avoid these mistakes: {names}.", n=len(mistakes), names=names)
            )
        if self.faults:
            said.append(advise_lesson(self.faults, self._first_faulty.problem.trace.settings))
        return [paragraph(text) for text in said or [phrase("That was the last page.")]]


def _praise(question: Question, right: Working, result: Mark) -> Block:
    solution = question.solution(right)
    if result.feedback:
        usual = say("In the order that is used here, the answer is {answer}.", answer=solution)
        return paragraph(in_turn(say("<good>✓ Right.</good>"), result.feedback, usual))
    chosen = question.expected(right, result.answer or {})
    written = solution if chosen.keys() == question.solve(right).keys() else question.write(right, chosen)
    return paragraph(say("<good>✓ Right:</good> {answer}", answer=written))
