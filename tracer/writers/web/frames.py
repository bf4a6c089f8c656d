"""The frames that the exported page holds. They repeat most of their markup, so each piece of it is stored once."""

from collections.abc import Iterable

from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.data.baskets import Numbering
from tracer.document.columns import Room
from tracer.document.panes import Listing, Pane
from tracer.views.story import Story, on_board
from tracer.writers.web.listings import WINDOW, window
from tracer.writers.web.panes import pane_pieces, spoken

EVERY_STEP_UP_TO = 1000
STEPS_OF_A_PHASE = 3  # from its start; its last is exported too
MOST_PHASES = 100  # from the start
SHARED_LAST_PHASES = 3  # the step before the rules, the rules and the end
ROWS_OF_A_LIST = 40_000  # over all frames together, which share them equally
FEW_BASKETS = 100  # of more, a frame holds only a window: each step lights other baskets, so few rows are shared
BOARD_ROOM = Room(124, 17)  # the upper half of a screen of 16 to 9


def exported_steps(story: Story) -> list[int]:
    """Every step of a short trace. Of a long one, a few of each early phase, and the rules listed at the end."""
    trace = story.trace
    if len(trace) <= EVERY_STEP_UP_TO:
        return list(range(1, len(trace) + 1))
    phases = [*trace.phases[:MOST_PHASES], *trace.phases[-SHARED_LAST_PHASES:]]
    steps = {step for phase in phases for step in (*phase.steps[:STEPS_OF_A_PHASE], phase.steps[-1])}
    for pane in story.frame(len(trace)):
        if isinstance(pane.content, Listing) and pane.role == "work":
            shown = window(pane.content)
            steps |= {each.step for each in pane.content.table.rows[shown.start : shown.stop] if each.step}
    return sorted(steps)


def stored_frames(story: Story, steps: list[int], progress: Progress) -> dict[str, object]:
    """The frames and the pieces, as replay.js reads them."""
    numbering, most_rows = Numbering(), ROWS_OF_A_LIST // len(steps)
    most_baskets = most_rows if len(story.trace.baskets) <= FEW_BASKETS else WINDOW

    def stored(panes: Iterable[Pane]) -> list[list[int]]:
        pieces = []
        for pane in panes:
            pieces += pane_pieces(pane, most_rows=most_baskets if pane.role == "baskets" else most_rows)
        return _runs(numbering(pieces).tolist())

    frames = list[object]()
    for step in steps:
        progress(phrase("Making the frames"), len(frames) / len(steps))
        panes = story.frame(step)
        board = on_board(story, step, panes, BOARD_ROOM)
        frames.append({"lists": stored(panes), "board": board and stored(board), "spoken": spoken(panes)})
    return {"frames": frames, "pieces": numbering.values}


def _runs(numbers: list[int]) -> list[list[int]]:
    """The first number and the length of each run that counts upwards.

    >>> _runs([4, 5, 6, 2, 3, 9])
    [[4, 3], [2, 2], [9, 1]]
    """
    runs: list[list[int]] = []
    for number in numbers:
        if runs and sum(runs[-1]) == number:
            runs[-1][1] += 1
        else:
            runs.append([number, 1])
    return runs
