"""The command that builds the web site."""

import shlex
import subprocess
import sys
from argparse import Namespace

from platformdirs import user_cache_path

from lessons.session.shelf import stock
from lessons.site.building import site_files
from lessons.site.publishing import earlier_files, publish
from tracer.base.files import ON_WINDOWS
from tracer.base.language import phrase
from tracer.base.names import harmless, quoted
from tui.cli import console
from tui.cli.arguments import PROGRAM

PORT = 8000


def site(args: Namespace) -> None:
    earlier_files(args.output)  # refuses a wrong folder before the slow work
    shelf = stock(args.files, console.tell)
    with console.progress() as progress:
        files = site_files(shelf, user_cache_path(PROGRAM, appauthor=False), progress)
    publish(files, args.output)

    serving = [sys.executable, "-m", "http.server", str(PORT), "--bind", "127.0.0.1", f"--directory={args.output}"]
    lines = [
        phrase(
            "Wrote the site to {folder}: {files} files, {size} MB. Copy them to any web host.",
            folder=quoted(args.output),
            files=len(files),
            size=f"{sum(map(len, files.values())) / 1e6:.1f}",
        ),
        phrase(
            "To try it here, run this command, and open {address} in a browser:", address=f"http://127.0.0.1:{PORT}/"
        ),
        "  " + harmless(subprocess.list2cmdline(serving) if ON_WINDOWS else shlex.join(serving)),
    ]
    console.show(f"{line}\n" for line in lines)
