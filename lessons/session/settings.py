"""Setting the thresholds and the method."""

from collections.abc import Callable, Mapping

from lessons.session.changing import change_settings
from lessons.session.scene import Form, Scene, Window
from lessons.session.state import Activity, State
from tracer.base.language import phrase, say
from tracer.data.settings import Settings


class SettingsForm(Activity):
    name = "settings"
    is_dialog = True

    def __init__(self, state: State, then: Callable[[], object] = lambda: None) -> None:
        """`then` is done once the settings are applied."""
        super().__init__(state)
        self._then = then
        options = Settings.declared()
        blanks = {
            "min_support": phrase("automatic"),
            "min_confidence": Settings().typed("min_confidence"),
            "order": phrase("by name"),
            "top_k": phrase("keep all"),
            "max_size": phrase("no limit"),
        }
        self._form = Form(options, {name: state.dataset.settings.typed(name) for name in options}, blanks)

    def scene(self, window: Window) -> Scene:
        return Scene(say("Thresholds and method"), form=self._form)

    def apply(self, typed: Mapping[str, object]) -> None:
        shown = self._form.typed  # a field that was left alone is no reason to refuse another method
        edited = {name: text for name, text in typed.items() if str(text or "") != shown[name]}
        change_settings(self.state, self.state.dataset.settings.changed(edited))
        self.state.afterwards(self.back)
        self.state.afterwards(self._then)
