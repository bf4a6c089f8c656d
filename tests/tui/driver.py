"""Drives the app with real key presses, and reads its screen."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key, key_to_character

from tests.lessons.person import session_on
from tui.app import TracerApp


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.state = app, pilot, app.session.state

    async def settle(self):
        """Until no work is under way, and the screen has been drawn."""
        await self.until(lambda: self.app.keys.is_idle and not self.app.job)
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.burst(key)
        await self.settle()

    async def burst(self, *keys):
        """Keys that arrive together, as from a terminal."""
        for key in keys:
            name = key if len(key) > 1 else _character_to_key(key)
            self.app.post_message(events.Key(name, key if len(key) == 1 else key_to_character(name)))
        await self.pilot.pause(0)
        await self.until(lambda: self.app.keys.is_idle or self.app.job)

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))

    async def type(self, text):
        """Replaces the text of the field in focus, and presses Enter."""
        await self.press("end", "ctrl+u", *text, "enter")

    async def until(self, condition):
        for _ in range(5000):
            if condition():
                return
            await asyncio.sleep(0.002)
        raise AssertionError(self.text)

    async def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(cell_len(line.partition(text)[0]), y))
        await self.settle()

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen without borders or line breaks, so that a wrapped sentence can be found."""
        return " ".join(self.text.translate(str.maketrans("│┃", "  ")).split())


@asynccontextmanager
async def running(data="a-e", step=1, size=(80, 24), **options):
    app = TracerApp(session_on(data, step), **options)
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(app, pilot)
        await driver.settle()
        yield driver
