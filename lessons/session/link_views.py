"""The part of a link that says which view of a run is in front, and what is chosen in it."""

from collections.abc import Callable, Sequence

from lessons.session.dialogs import read_item
from lessons.session.joins import JoinsView
from lessons.session.lattice import LatticeView
from lessons.session.link_fields import LinkFields, whole_in
from lessons.session.measures import ORDERS, MeasuresView
from lessons.session.plots import PlotsView
from lessons.session.practice import Practice, practise_run
from lessons.session.projector import Projector
from lessons.session.replay import Replay
from lessons.session.report import SolutionReport, show_solution
from lessons.session.state import Activity, State
from lessons.session.supports import SupportsView
from lessons.session.tally import TallyView
from lessons.session.why import WhyInquiry
from tracer.base.errors import TracerError
from tracer.base.names import Itemset
from tracer.data.query import Vocabulary
from tracer.record.events import Rule
from tracer.record.ranking import Ranking
from tracer.views.subject import nearest_itemset
from tracer.writers.basket_file import write_items

VIEWS: dict[str, type[Activity]] = {
    "lattice": LatticeView,
    "measures": MeasuresView,
    "plots": PlotsView,
    "supports": SupportsView,
    "tally": TallyView,
    "compare": JoinsView,
    "projector": Projector,
    "why": WhyInquiry,
    "solution": SolutionReport,
    "practice": Practice,
}
# Each key with the views that have it. The replay's name is empty.
DETAILS = {
    "show": ("", "projector"),
    "search": ("", "projector", "measures"),
    "guess": ("projector",),
    "ask": ("why",),
    "basket": ("tally",),
    "sort": ("measures",),
    "row": ("measures",),
    "plot": ("plots",),
    "rule": ("plots",),
    "itemset": ("lattice",),
}


def view_name(activity: Activity) -> str | None:
    """Empty for the replay, and None for an activity that no link shows."""
    names = {kind: name for name, kind in VIEWS.items()} | {Replay: ""}
    return names.get(type(activity))


def view_fields(view: Activity) -> dict[str, object]:
    fields: dict[str, object] = {"view": view_name(view)}
    if isinstance(view, Replay):
        fields["show"] = {None: None, True: "board", False: "lists"}[view.wants_board]
        fields["search"] = None if view.searched is None else _write_sides(view.state, [(view.searched,)])
    match view:
        case Projector(pauses=True):
            fields["guess"] = "hidden" if view.guess else "shown"
        case WhyInquiry():
            fields["ask"] = _write_sides(view.state, view.own_question)
        case TallyView() if view.baskets_read > 1:
            fields["basket"] = view.baskets_read
        case LatticeView() if view.selected != nearest_itemset(view.state.trace, view.state.step):
            fields["itemset"] = _write_sides(view.state, [view.selected])
        case MeasuresView():
            fields |= _measures_fields(view)
        case PlotsView():
            fields |= _plots_fields(view)
    return {key: text for key, text in fields.items() if text}


def _is_at_rule(state: State) -> bool:
    """Whether the step tests a rule. A view of the rules then begins with that rule, and not with its first."""
    return isinstance(state.trace.at(state.step), Rule)


def _measures_fields(view: MeasuresView) -> dict[str, object]:
    row = view.listing.focus + 1 if isinstance(view.rules, Ranking) and view.rules else 0
    return {
        "sort": None if view.order == MeasuresView.order else view.order,
        "search": None if view.only is None else _write_sides(view.state, [(view.only,)]),
        "row": row if row > 1 or _is_at_rule(view.state) else None,
    }


def _plots_fields(view: PlotsView) -> dict[str, object]:
    """A rule goes by the step that tests it."""
    trace = view.state.trace
    is_chosen = bool(trace.rules) and (view.chosen != trace.strongest[0] or _is_at_rule(view.state))
    return {"plot": "graph" if view.is_graph else None, "rule": view.chosen.step if is_chosen else None}


def open_view(state: State, fields: LinkFields) -> None:
    """On the run and the step that `state` shows."""
    name = fields.get("view", "")
    if name == "practice":
        practise_run(state)
    elif name == "solution":
        show_solution(state)
    else:
        if name:
            state.begin(VIEWS[name](state))
        set_details(state.activities[-1], fields)


def set_details(view: Activity, fields: LinkFields) -> None:
    state = view.state
    match view:
        case Replay():
            _set_replay(view, fields)
        case WhyInquiry() if "ask" in fields:
            _give_items(state, fields, "ask", view.ask)
        case TallyView():
            view.go(fields.number("basket", len(state.trace.baskets)))
        case LatticeView() if "itemset" in fields:
            _give_items(state, fields, "itemset", lambda text: _select(view, text))
        case MeasuresView():
            _set_measures(view, fields)
        case PlotsView():
            _set_plots(view, fields)


def _select(view: LatticeView, text: str) -> None:
    itemset = view.state.trace.baskets.ordered(Vocabulary(view.state.trace.baskets).itemset(text))
    if itemset not in view.lattice().itemsets:
        view.centre = itemset
    view.selected = itemset


def _set_measures(view: MeasuresView, fields: LinkFields) -> None:
    def filter_by(text: str) -> None:
        view.only = read_item(view.state, text)

    def choose_row() -> None:
        view.move(fields.number("row", len(view.rules)) - 1 - view.listing.focus)

    view.order = fields.word("sort", ORDERS) or view.order
    if "search" in fields:
        _give_items(view.state, fields, "search", filter_by)
    if "sort" in fields or "search" in fields:
        view.list_kept_rules()
    if "row" in fields:
        view.state.afterwards(choose_row)


def _set_plots(view: PlotsView, fields: LinkFields) -> None:
    if fields.word("plot", ["scatter", "graph"]) == "graph":
        view.switch()
    if "rule" in fields:
        trace = view.state.trace
        rule = trace.at(fields.number("rule", len(trace)))
        if not (isinstance(rule, Rule) and rule.kept):
            raise fields.fault("rule")
        view.chosen = rule


def _set_replay(view: Replay, fields: LinkFields) -> None:
    view.wants_board = fields.word("show", ["board", "lists"]) == "board" if "show" in fields else None
    view.end_search()
    if "search" in fields:
        _give_items(view.state, fields, "search", view.search_for)
    if isinstance(view, Projector) and (guess := fields.word("guess", ["hidden", "shown"])):
        view.pause_for_guesses()
        if guess == "hidden":
            view.go(view.state.step)  # coming to a step hides its verdict


def _write_sides(state: State, sides: Sequence[Itemset]) -> str:
    """The items of an opened file go by their numbers, so that the link holds none of their names."""
    if state.dataset.private_file:
        return "/".join(",".join(str(state.trace.baskets.number[item] + 1) for item in side) for side in sides)
    return _as_typed(sides)


def _as_typed(sides: Sequence[Itemset]) -> str:
    return "->".join(write_items(side, quote_all=not all(str(item).isalpha() for item in side)) for side in sides)


def _give_items(state: State, fields: LinkFields, key: str, command: Callable[[str], object]) -> None:
    """Reads a field that `_write_sides` wrote, and gives it to the command as if it were typed."""
    baskets, text = state.trace.baskets, fields[key]
    if "file" in fields:
        sides = [[whole_in(number) or 0 for number in side.split(",")] for side in text.split("/")]
        if not all(1 <= number <= len(baskets.items) for side in sides for number in side):
            raise fields.fault(key)
        text = _as_typed([baskets.itemset(number - 1 for number in side) for side in sides])
    try:
        command(text)
    except TracerError as error:
        raise fields.fault(key) from error
