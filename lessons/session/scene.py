"""A screen as plain data. A front end draws it, and adds no words or decisions of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tracer.base.language import phrase
from tracer.base.options import Option
from tracer.base.text import Line, Span, separated
from tracer.document.columns import Room
from tracer.document.line_breaks import GLUE
from tracer.document.panes import Chapter, Pane, Role
from tracer.document.typeset import wrap
from tracer.record.result import Result
from tracer.sentences.setup import summary
from tracer.views.story import Story

NARROWEST_HEADING = 78  # characters, in a window of 80 columns
EASILY_COUNTED = 9  # baskets


@dataclass(frozen=True)
class Window:
    """What a scene needs to know of the room that it is drawn in."""

    is_wide: bool = False  # a lesson's text fits beside the whole replay
    is_tall: bool = False  # every measure fits as a stacked fraction
    columns: int = 80
    rows: int = 24
    board: Room | None = None  # the room above the explanation, if the front end can draw a board there
    lattice: Room | None = None  # the room for the lattice, if the front end knows it
    prefers_lists: bool = False  # to the board, until the person asks for that


SMALL_WINDOW = Window()


@dataclass(frozen=True)
class Timeline:
    chapters: list[Chapter]  # those that may be shown
    step: int
    counter: str  # such as "step 3 of 60"
    longest_counter: str  # to keep room for, so that the timeline does not move
    looks_ahead: bool = True


@dataclass(frozen=True, eq=False)
class Entry:
    """A field to type in. What the person has typed stays there until the scene brings another `Entry`."""

    text: str = ""
    placeholder: str = ""


@dataclass(frozen=True, eq=False)
class Form:
    """A field for each option. As with `Entry`, its values are set again only by another `Form`."""

    options: Mapping[str, Option]
    typed: Mapping[str, str]
    blanks: Mapping[str, str]  # what it means to leave a field empty, for those that may be


@dataclass(frozen=True)
class Choice:
    text: Line
    note: str = ""  # shown while the cursor is on it
    is_in_use: bool = False  # then the cursor begins on it


@dataclass(frozen=True)
class Scene:
    heading: Line
    panes: Sequence[Pane] = ()
    message: Line = ()  # advice, a question, or what the last change did
    timeline: Timeline | None = None
    headlines: Sequence[Line] = ()  # for a projector; the first that fits is shown in large letters
    entry: Entry | None = None
    form: Form | None = None
    choices: Sequence[Choice] = ()
    is_ready: bool = True  # whether the person can go on from here
    tick: float | None = None  # while playing, the seconds between two `advance` commands

    @property
    def first_choice(self) -> int:
        return next((place for place, choice in enumerate(self.choices) if choice.is_in_use), 0)

    def pane(self, role: Role) -> Pane | None:
        return next((pane for pane in self.panes if pane.role == role), None)


@dataclass(frozen=True)
class Notice:
    """A short message that goes away by itself."""

    text: str
    is_warning: bool = False


def run_heading(title: str, trace: Result, with_count: bool = True) -> Line:
    """A small number of baskets is left out if that saves a line, unless the learner needs it to find the count."""

    def heading(details: list[str]) -> Line:
        parts = [Span(title, "accent"), *(Span(detail.replace(" ", GLUE)) for detail in details)]
        return separated(parts, Span(GLUE + "· ", "dim"))

    size, *settings = summary(trace, with_count)
    full, short = heading([size, *settings]), heading(settings)
    is_shorter = len(wrap(short, NARROWEST_HEADING)) < len(wrap(full, NARROWEST_HEADING))
    return short if is_shorter and with_count and len(trace.baskets) <= EASILY_COUNTED else full


def timeline_of(story: Story, step: int, looks_ahead: bool = True, speed: float | None = None) -> Timeline:
    """Without looking ahead, it gives away neither the later levels nor the number of steps."""
    chapters, total = story.chapters(), len(story.trace)
    if not looks_ahead:
        begun = (chapter for chapter in chapters if chapter.steps.start <= step)
        chapters = [replace(each, steps=range(each.steps.start, min(each.steps.stop, step + 1))) for each in begun]

    def counter(number: int) -> str:
        if not looks_ahead:
            return phrase("step {step}", step=number)
        if speed:
            return phrase("▶ {speed}/s  step {step} of {total}", speed=str(speed), step=number, total=total)
        return phrase("step {step} of {total}", step=number, total=total)

    return Timeline(chapters, step, counter(step), counter(total), looks_ahead)
