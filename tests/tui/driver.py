"""Drives the app with real key presses, and reads its screen."""

from contextlib import asynccontextmanager

from tui.app import TracerApp


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def settle(self):
        """One job may open a screen that starts another, so it waits until two looks in a row find none."""
        idle = 0
        while idle < 2:
            is_busy = any(not worker.is_finished for worker in self.app.workers)
            await self.pilot.pause(0.01 if is_busy else None)
            idle = 0 if is_busy or any(not worker.is_finished for worker in self.app.workers) else idle + 1

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            if any(not worker.is_finished for worker in self.app.workers):
                await self.settle()
        await self.settle()

    async def type(self, text):
        """Replaces the text of the field in focus, and presses Enter."""
        await self.press("end", "ctrl+u", *text, "enter")

    async def until(self, condition):
        for _ in range(1000):
            if condition():
                return
            await self.pilot.pause(0.01)
        raise AssertionError(self.text)

    async def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text), y))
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
async def running(*arguments, size=(80, 24), **options):
    app = TracerApp(*arguments, **options)
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(app, pilot)
        await driver.settle()
        yield driver
