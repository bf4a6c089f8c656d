"""The frames that the exported page holds. They repeat most of their markup, so each piece of it is stored once."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from tracer.base.language import phrase
from tracer.base.progress import Progress
from tracer.data.baskets import Numbering
from tracer.document.columns import Room
from tracer.document.diagram import Node
from tracer.document.panes import Figure, Listing, Pane
from tracer.views.story import Story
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

    boards, frames = _boards(story, steps, progress), list[object]()
    for step in steps:
        progress(phrase("Making the frames"), len(frames) / len(steps))
        panes = story.frame(step)
        board = stored(_on_board(story, step, boards[step], panes)) if step in boards else None
        frames.append({"lists": stored(panes), "board": board, "spoken": spoken(panes)})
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


def _boards(story: Story, steps: list[int], progress: Progress) -> dict[int, Figure]:
    """The boards of one chapter and title get one size, so that nothing moves while a board fills."""
    groups = defaultdict[tuple[int, str], dict[int, Figure]](dict)
    starts = [chapter.steps.start for chapter in story.chapters()]
    for done, step in enumerate(steps):
        progress(phrase("Drawing the boards"), done / len(steps))
        if board := story.board(step, BOARD_ROOM):
            groups[bisect(starts, step), board.title][step] = board
    boards = {}
    for group in groups.values():
        columns, rows = map(max, zip(*(board.diagram.size for board in group.values()), strict=True))
        corner = Node(columns, rows - 1, ())
        for step, board in group.items():
            boards[step] = replace(board, diagram=replace(board.diagram, nodes=[*board.diagram.nodes, corner]))
    return boards


def _on_board(story: Story, step: int, board: Figure, panes: list[Pane]) -> list[Pane]:
    """The board takes the place of the lists. At the end, the strongest rules stand below it."""
    by_role = {pane.role: pane for pane in panes}
    shows_rules = step == len(story.trace) and len(story.trace.rules) > 0
    aside = replace(by_role["work"], role="aside") if shows_rules else by_role["aside"]
    return [Pane("figure", board), by_role["explanation"], aside]
