"""Run outside the checkout, this shows that an installed package has its command, samples, lessons and styles."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import tui
from tui.app import TracerApp


async def replay() -> None:
    app = TracerApp()
    async with app.run_test() as pilot:
        await app.workers.wait_for_complete()
        await pilot.pause()
        await pilot.press("end")
        assert app.step == len(app.trace) > 1


assert Path(tui.__file__).is_relative_to(sys.prefix), tui.__file__
command = Path(sys.executable).with_name("apriori-tracer")
assert len(json.loads(subprocess.check_output([command, "solve", "weather", "--to", "json"]))["rules"]) == 58
assert b"<script>" in subprocess.check_output([command, "solve", "a-e", "--to", "html"])
assert b"no faults" in subprocess.check_output([command, "learn", "prune"])
asyncio.run(replay())
print("The installed package works.")
