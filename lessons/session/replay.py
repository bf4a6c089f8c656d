"""The replay, from which every other activity begins."""

from dataclasses import replace

from lessons.session.dialogs import ask_for_item, read_item
from lessons.session.playing import TracePlayer
from lessons.session.scene import Scene, Window
from lessons.session.welcome import welcome
from tracer.base.language import phrase, say
from tracer.base.names import Item
from tracer.document.blocks import paragraph
from tracer.document.panes import Pane, Prose
from tracer.views.story import Story, on_board


class Replay(TracePlayer):
    """The other activities are imported when they are first opened, so that this one starts at once."""

    name = "replay"
    shows_steps = True
    is_replay = True
    wants_board: bool | None = None  # until the person chooses, the window decides
    searched: Item | None = None
    _narrowed: Story | None = None

    def follow(self) -> None:
        self._search(self.searched if self.searched in self.state.trace.baskets.number else None)

    def reword(self) -> None:
        self.follow()

    def scene(self, window: Window) -> Scene:
        state = self.state
        if state.is_waiting:
            return Scene((), is_ready=False)
        return self._under_timeline([self._with_hint(pane) for pane in self._on_board(self._frame(), window)])

    @property
    def _story(self) -> Story:
        """During a search, it has only the rows with the item."""
        return self._narrowed or self.state.story

    def _frame(self) -> list[Pane]:
        return self._story.frame(self.state.step)

    def _on_board(self, panes: list[Pane], window: Window, hides_verdict: bool = False) -> list[Pane]:
        if not (window.board and self._shows_board(window.prefers_lists)):
            return panes
        return on_board(self._story, self.state.step, panes, window.board, hides_verdict) or panes

    def _shows_board(self, prefers_lists: bool) -> bool:
        return not prefers_lists if self.wants_board is None else self.wants_board

    def switch_board(self, prefers_lists: bool = False) -> None:
        """Between the board and the lists. `prefers_lists` is that of the window."""
        self.wants_board = not self._shows_board(prefers_lists)

    def _with_hint(self, pane: Pane) -> Pane:
        """The explanations of the first and the last step may say what to do next."""
        state, prose = self.state, pane.content
        if pane.role != "explanation" or not isinstance(prose, Prose):
            return pane
        if state.step == len(state.trace) and not state.trace.tested.kept_count:
            hints = [say("<dim>To find rules, change the Settings (key t).</dim>")]
        elif state.step == 1:
            hints = welcome(state.dataset)
        else:
            return pane
        return replace(pane, content=replace(prose, blocks=[*prose.blocks, *map(paragraph, hints)]))

    def search(self) -> None:
        ask_for_item(self.state, phrase("Search"), self._search)

    def search_for(self, text: str) -> None:
        self._search(read_item(self.state, text))

    def end_search(self) -> None:
        self._search(None)

    def _search(self, item: Item | None) -> None:
        def found(story: Story) -> None:
            if self.state.story is whole_story:  # the run may have changed since the search began
                self.searched, self._narrowed = item, story

        whole_story = self.state.story
        self.searched = self._narrowed = None
        if item is not None:
            self.state.start(lambda _: whole_story.narrowed(item), found)

    def ask_why(self) -> None:
        from lessons.session.why import WhyInquiry

        self.state.begin(WhyInquiry(self.state))

    def change_settings(self) -> None:
        from lessons.session.settings import SettingsForm

        self.state.begin(SettingsForm(self.state))

    def browse(self) -> None:
        from lessons.session.browse import Browser

        self.state.begin(Browser(self.state))

    def edit(self) -> None:
        from lessons.session.editor import Editor

        self.state.begin(Editor(self.state))

    def show_lattice(self) -> None:
        from lessons.session.lattice import LatticeView

        self.state.begin(LatticeView(self.state))

    def show_measures(self) -> None:
        from lessons.session.measures import MeasuresView

        self.state.begin(MeasuresView(self.state))

    def show_plots(self) -> None:
        from lessons.session.plots import PlotsView

        self.state.begin(PlotsView(self.state))

    def show_supports(self) -> None:
        from lessons.session.supports import SupportsView

        self.state.begin(SupportsView(self.state))

    def show_tally(self) -> None:
        from lessons.session.tally import TallyView

        self.state.begin(TallyView(self.state))

    def show_joins(self) -> None:
        from lessons.session.joins import JoinsView

        self.state.begin(JoinsView(self.state))

    def learn(self) -> None:
        from lessons.session.course import CourseList

        self.state.begin(CourseList(self.state))

    def practise(self) -> None:
        from lessons.session.practice import practise_run

        practise_run(self.state)
