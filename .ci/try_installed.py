"""Run outside the checkout, this shows that an installed package has all its files: lessons, styles, Chinese, site."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import tui
from lessons.session.session import Session
from tui.app import TracerApp


async def replay() -> None:
    session = Session(Path("home"))
    async with TracerApp(session).run_test() as pilot:
        await pilot.press("end")
        assert session.state.step == len(session.state.trace) > 1


assert Path(tui.__file__).is_relative_to(sys.prefix), tui.__file__
command = Path(sys.executable).with_name("apriori-tracer")
assert len(json.loads(subprocess.check_output([command, "solve", "weather", "--to", "json"]))["rules"]) == 58
assert b'<script type="module">' in subprocess.check_output([command, "solve", "a-e", "--to", "html"])
assert b"no faults" in subprocess.check_output([command, "learn", "prune"])
assert "剪枝".encode() in subprocess.check_output([command, "learn", "prune", "--lang", "zh-Hans"])
subprocess.run([command, "site", "-o", "site"], check=True)
assert "<script" in Path("site", "index.html").read_text(encoding="utf-8")
asyncio.run(replay())
print("The installed package works.")
