"""The base of the full screens: a heading, a box for each pane, and a key bar."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer
from textual.widget import Widget

from lessons.session.keys import HEADINGS, MOVING
from lessons.session.scene import Scene
from tracer.base.language import phrase
from tracer.document.panes import Role
from tui.screens.base import SessionScreen
from tui.screens.keys import HelpedBinding
from tui.widgets.boxes import Box, show_panes
from tui.widgets.caption import Caption
from tui.widgets.keybar import KeyBar, with_first_key
from tui.widgets.timeline import TimelineBar
from tui.widgets.wrapped import show_notice


class View(SessionScreen):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.timeline, self.change = Caption(), TimelineBar(), Caption("change")
        self.boxes = self.make_boxes()
        self._tick: float | None = None
        self._timer: Timer | None = None

    def make_boxes(self) -> dict[Role, Box]:
        """The box that shows the pane of each role."""
        return {}

    def body(self) -> Iterable[Widget]:
        return self.boxes.values()

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.timeline, self.change, *self.body(), KeyBar(self.BINDINGS))

    def draw(self, scene: Scene) -> None:
        self.heading.show(scene.heading)
        self.timeline.show(scene.timeline)
        self.change.show(scene.message)
        show_panes(scene.panes, self.boxes)
        if scene.tick != self._tick:
            if self._timer:
                self._timer.stop()
            self._tick = scene.tick
            self._timer = self.set_interval(scene.tick, lambda: self.send("advance")) if scene.tick else None

    def complain(self, problem: str) -> None:
        if problem:
            show_notice(self.app, problem, is_warning=True, seconds=8)

    def on_resize(self) -> None:
        self.redraw()

    def action_export(self) -> None:
        from tui.screenshot import screenshot

        self.send("export", screenshot(self.app))

    def _keys(self) -> list[HelpedBinding]:
        return [binding for binding in self.BINDINGS if isinstance(binding, HelpedBinding)]

    def _key_name(self, binding: Binding) -> str:
        return self.app.get_key_display(with_first_key(binding))

    def action_help(self) -> None:
        """The help is made from the real bindings, so that it cannot go out of date."""
        taken = {binding.key for binding in self._keys()}
        of_boxes = [
            HelpedBinding(each.key, each.action, key_display=each.key_display, heading=MOVING, label=each.tooltip)
            for each in Binding.make_bindings(Box.BINDINGS)
            if each.key not in taken
        ]
        groups: dict[str, dict[str, list[str]]] = {heading: {} for heading in ("", *HEADINGS)}
        for binding in (*self._keys(), *of_boxes):
            names = groups[binding.heading].setdefault(phrase(binding.label), [])
            if (name := self._key_name(binding)) not in names:
                names.append(name)
        own = groups.pop("")
        self.send("help", own, {phrase(heading): labels for heading, labels in groups.items() if labels})

    def action_palette(self) -> None:
        """Keys that share a meaning but do different things, as 1 to 9 do, have no entry in the palette."""
        from lessons.session.palette import PaletteCommand

        by_meaning: dict[str, list[HelpedBinding]] = {}
        for binding in self._keys():
            by_meaning.setdefault(binding.tooltip, []).append(binding)
        commands = [
            PaletteCommand(
                self._key_name(first),
                phrase(meaning),
                f"{phrase(first.description)} {phrase(first.label)}",
                partial(self.call_later, self.run_action, first.action),
            )
            for meaning, (first, *others) in by_meaning.items()
            if first.action != "palette" and all(other.action == first.action for other in others)
        ]
        self.send("palette", commands)
