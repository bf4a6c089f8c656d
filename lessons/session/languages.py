"""Switching the language, in the middle of anything."""

from functools import partial

from lessons.session.dialogs import offer
from lessons.session.saved_language import save_language
from lessons.session.scene import Choice
from lessons.session.state import State
from tracer.base.language import LANGUAGES, language, phrase, use_language
from tracer.base.text import Span, line


def switch_language(state: State, code: str) -> None:
    if code != language():
        use_language(code)
        state.reword()


def offer_languages(state: State) -> None:
    def take(code: str) -> None:
        switch_language(state, code)
        if not save_language(state.home, code):
            state.tell(phrase("The language is changed, but the choice could not be saved."), is_warning=True)

    choices = [
        (
            Choice(line(name, Span(" ✓" if code == language() else "", "good")), is_in_use=code == language()),
            partial(take, code),
        )
        for code, name in LANGUAGES.items()
    ]
    offer(state, phrase("Language"), choices)
