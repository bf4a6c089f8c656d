"""Hands keys to the app one at a time.

Textual sends each key at once to the widget that has the focus. So of `g 1 2` in quick succession, the 1 would reach
the replay before the dialog that `g` opens is there to take it.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from lessons.session.key_forms import KEY_THAT_TYPES

POLL_SECONDS = 0.005
ROUNDS = 2  # one for the key, and one for a message that its widget sends on, such as Submitted


def in_textual(names: str) -> str:
    """Textual's names for the keys, with commas between them. It calls ? question_mark."""
    return ",".join(binding.key for binding in Binding.make_bindings([(names, "")]))


class Marker(Message):
    """Follows a key from its widget up to the app. When it arrives, all before it has been handled."""

    def __init__(self) -> None:
        super().__init__()
        self.arrival: asyncio.Future[None] = asyncio.get_running_loop().create_future()


class KeyQueue:
    def __init__(
        self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]], is_busy: Callable[[], bool]
    ) -> None:
        self._app, self._deliver, self._is_busy = app, deliver, is_busy
        self._waiting: deque[events.Event] = deque()
        self.is_idle = True

    def add(self, key: events.Event) -> None:
        self._waiting.append(key)
        if self.is_idle:
            self.is_idle = False
            self._app.run_worker(self._deliver_all, group="keys")  # type: ignore[arg-type]

    def clear(self) -> None:
        self._waiting.clear()

    async def _deliver_all(self) -> None:
        while self._waiting:
            await self._deliver(self._as_meant(self._waiting.popleft()))
            await self._settled()
        self.is_idle = True

    def _as_meant(self, event: events.Event) -> events.Event:
        """The key itself for what a Chinese keyboard made of it, unless a field takes that as text."""
        if not isinstance(event, events.Key) or not (name := KEY_THAT_TYPES.get(event.character or "")):
            return event
        character = " " if name == "space" else name
        key = events.Key(in_textual("comma" if name == "," else name), character)
        is_text = event.is_printable and self._target().check_consume_key(key.key, character)
        return event if is_text else key

    async def _settled(self) -> None:
        """Waits until the last key has done all that it does, and the focus stays where it is."""
        calm_rounds = 0
        while calm_rounds < ROUNDS:
            while self._is_busy():
                await asyncio.sleep(POLL_SECONDS)
            target, marker = self._target(), Marker()
            target.post_message(marker)
            while self._target() is target and not marker.arrival.done():  # a screen that closes drops its messages
                await asyncio.wait([marker.arrival], timeout=POLL_SECONDS)
            calm_rounds = calm_rounds + 1 if self._target() is target else 0

    def _target(self) -> Widget:
        return self._app.focused or self._app.screen
