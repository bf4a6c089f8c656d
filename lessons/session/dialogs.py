"""The small questions that any activity can ask: a line of text, yes or no, or one of a list."""

from collections.abc import Callable, Sequence

from lessons.session.scene import Choice, Entry, Scene, Window
from lessons.session.state import Activity, State
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import Item
from tracer.base.text import line
from tracer.data.query import Vocabulary


class Prompt(Activity):
    """Asks for one line. It stays until `take` accepts the line, and any task that `take` starts has succeeded."""

    name = "prompt"
    is_dialog = True

    def __init__(self, state: State, title: str, advice: str, take: Callable[[str], object], text: str = "") -> None:
        super().__init__(state)
        self._scene, self._take = Scene(line(title), message=line(advice), entry=Entry(text)), take

    def scene(self, window: Window) -> Scene:
        return self._scene

    def submit(self, text: str) -> None:
        self._take(text)
        self.state.afterwards(self.back)


class Confirm(Activity):
    name = "confirm"
    is_dialog = True

    def __init__(self, state: State, title: str, question: str, if_yes: Callable[[], object]) -> None:
        super().__init__(state)
        self._scene, self._if_yes = Scene(line(title), message=line(question)), if_yes

    def scene(self, window: Window) -> Scene:
        return self._scene

    def yes(self) -> None:
        self.back()
        self._if_yes()


class Menu(Activity):
    name = "menu"
    is_dialog = True

    def __init__(
        self, state: State, title: str, verb: str, choices: Sequence[Choice], take: Callable[[int], object]
    ) -> None:
        """`verb` says what choosing does."""
        super().__init__(state)
        self._scene, self._take = Scene(line(title), message=line(verb), choices=choices), take

    def scene(self, window: Window) -> Scene:
        return self._scene

    def choose(self, place: int) -> None:
        self.back()
        self._take(place)


def ask_before_replacing(state: State, replace_data: Callable[[], object]) -> None:
    """It asks only if typed baskets would be lost."""
    if state.own_dataset.is_unsaved:
        question = phrase("The baskets that you typed are not saved. Do you want to replace them?")
        state.begin(Confirm(state, phrase("Replace your baskets?"), question, replace_data))
    else:
        replace_data()


def ask_before_revealing(state: State, reveal: Callable[[], object]) -> None:
    """It asks only while a question of a lesson or a practice is open."""
    if any(activity.has_open_question for activity in state.activities):
        question = phrase("You have not answered every question, and this can show the answers. Do you want to see it?")
        state.begin(Confirm(state, phrase("Show the answers?"), question, reveal))
    else:
        reveal()


def offer(state: State, title: str, actions: Sequence[tuple[Choice, Callable[[], object]]], verb: str = "") -> None:
    """A menu with an action for each choice. It takes the place of any dialog that is open."""
    choices = [choice for choice, _ in actions]
    state.close_dialogs()
    state.begin(Menu(state, title, verb or phrase("choose"), choices, lambda place: actions[place][1]()))


def read_item(state: State, text: str) -> Item | None:
    """None for a blank line."""
    items = Vocabulary(state.trace.baskets).itemset(text) if text.strip() else [None]
    if len(items) > 1:
        raise TracerError(phrase("Type one item."))
    return items[0]


def ask_for_item(state: State, title: str, take: Callable[[Item | None], object]) -> None:
    advice = phrase("Type an item to show only the rows that contain it. Type nothing to show all rows.")
    state.begin(Prompt(state, title, advice, lambda text: take(read_item(state, text))))
