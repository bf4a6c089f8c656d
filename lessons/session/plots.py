"""The kept rules as a scatter plot or as a graph, with one rule chosen and described."""

from math import hypot

from lessons.session.scene import Scene, Window
from lessons.session.state import Activity
from tracer.base.language import in_turn, phrase, say
from tracer.document.blocks import paragraph
from tracer.document.diagram import CELL_ASPECT, Diagram, Node
from tracer.document.panes import Figure, Pane, Prose
from tracer.document.typeset import wrap
from tracer.record.events import Rule
from tracer.record.ranking import Ranking
from tracer.sentences.ending import result
from tracer.sentences.worth import strength
from tracer.views.plots.graph import RuleGraph
from tracer.views.plots.scatter import Scatter

BESIDE_PLOT, BELOW_PLOT = 4, 10  # the columns and the rows that the borders, the description and the keys take
ASIDE_COST = 3  # an arrow key prefers a point straight ahead to one that is this much nearer, but to the side


class PlotsView(Activity):
    name = "plots"
    is_graph = False
    _size = 0, 0  # of the plot, in columns and rows

    def follow(self) -> None:
        trace = self.state.trace
        event = trace.at(self.state.step)
        self._plot: Scatter | RuleGraph | None = None  # laid out when the size of the window is known
        self._at_point: tuple[Ranking, int] | None = None  # the rules of the chosen point, and the chosen one's place
        if trace.rules:
            self.chosen = event if isinstance(event, Rule) and event.kept else trace.strongest[0]

    def reword(self) -> None:
        self._plot = None

    def scene(self, window: Window) -> Scene:
        trace, heading = self.state.trace, self.state.heading()
        if not trace.rules:
            nothing = Diagram("", [Node(0, 0, say("This run ends with no rules, so there is nothing to plot."))])
            advice = in_turn(result(trace), say("Go back, and change the Settings (key t)."))
            return Scene(heading, _panes(Figure(phrase("Plots"), nothing), Prose("", [paragraph(advice)])))
        size = window.columns - BESIDE_PLOT, window.rows - BELOW_PLOT - len(wrap(heading, window.columns - 2)[:2])
        plot = self._plot if self._plot and size == self._size else self._lay_out(size)
        diagram = plot.diagram(self.chosen)
        prose = Prose(trace.notation.rule(*self.chosen.sides), strength(trace, self.chosen), self._note())
        return Scene(heading, _panes(Figure(diagram.title, diagram, phrase("Arrow keys or a click choose")), prose))

    def _lay_out(self, size: tuple[int, int]) -> Scatter | RuleGraph:
        trace, self._size = self.state.trace, size
        self._plot = (RuleGraph if self.is_graph else Scatter)(trace, trace.strongest, *self._size)
        is_shown = isinstance(self._plot, Scatter) or self.chosen in self._plot.rules
        self._choose(self.chosen if is_shown else trace.strongest[0])
        return self._plot

    def _choose(self, rule: Rule) -> None:
        self.chosen, self._at_point = rule, None
        if isinstance(self._plot, Scatter):
            together = self._plot.together_with(rule)
            self._at_point = together, together.rank_of(rule)

    def _note(self) -> str:
        if not self._at_point or len(self._at_point[0]) == 1:
            return ""
        together, place = self._at_point
        return phrase("Rule {place} of {total} at this point (key n)", place=place + 1, total=len(together))

    def switch(self) -> None:
        """Between the scatter plot and the graph."""
        self.is_graph = not self.is_graph
        if self._plot:
            self._lay_out(self._size)

    def next_rule(self, places: int) -> None:
        """Among the rules of the chosen point, or of the graph."""
        if self._at_point:
            together, place = self._at_point
            place = (place + places) % len(together)
            self.chosen, self._at_point = together[place], (together, place)
        elif isinstance(self._plot, RuleGraph):
            rules = self._plot.rules
            self.chosen = rules[(rules.index(self.chosen) + places) % len(rules)]

    def move(self, down: int) -> None:
        self._move(0, down)

    def move_across(self, across: int) -> None:
        self._move(across, 0)

    def _move(self, across: int, down: int) -> None:
        """To the nearest point in that direction."""
        if not isinstance(self._plot, Scatter):
            self.next_rule(1 if down + across > 0 else -1)
            return
        here, *others = self._choices()

        def cost(node: Node) -> int:
            x, y = abs(node.x - here.x), abs(node.y - here.y) * CELL_ASPECT
            return x + ASIDE_COST * y if across else y + ASIDE_COST * x

        if ahead := [node for node in others if (node.x - here.x) * across + (node.y - here.y) * down > 0]:
            self._choose_node(min(ahead, key=cost))

    def choose_at(self, x: int, y: int) -> None:
        """The point or the rule that is nearest to a cell of the plot."""
        if choices := self._choices():
            self._choose_node(min(choices, key=lambda n: hypot(n.centre[0] - x - 0.5, (n.y - y) * CELL_ASPECT)))

    def _choices(self) -> list[Node]:
        """In a scatter plot, the chosen one comes first."""
        return [node for node in self._plot.diagram(self.chosen).nodes if node.step] if self._plot else []

    def _choose_node(self, node: Node) -> None:
        """A node has the step that tests its rule."""
        tested = self.state.trace.tested
        self._choose(tested[tested.steps.index(node.step or 0)])

    def go_to_selected(self) -> None:
        if self.state.trace.rules:
            self.go(self.chosen.step)


def _panes(figure: Figure, prose: Prose) -> list[Pane]:
    return [Pane("figure", figure), Pane("explanation", prose)]
