"""The `apriori-tracer` command. Numpy and Textual are imported only by the commands that need them."""

import errno
import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pkgutil import resolve_name
from types import FrameType

from tracer.base.errors import OUT_OF_MEMORY, LimitReached, TracerError, reason_of
from tracer.base.language import phrase, use_language
from tui.cli import console
from tui.cli.arguments import PROGRAM
from tui.cli.choices import chosen_language
from tui.cli.parser import parse, parse_common
from tui.cli.statuses import BAD_INPUT, INTERRUPTED, LIMIT_REACHED, SIGNALLED

Subcommand = Callable[[Namespace], int | None]  # returns the exit status, or None for success

# The commands that are not in commands.py.
MODULE_OF = {
    "replay": "interactive",
    "learn": "interactive",
    "practice": "interactive",
    "exercise": "teaching",
    "check": "checking",
    "site": "site",
}
STOP_SIGNALS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(300_000)  # importing and reading make many objects and no cycles
    console.prepare()
    try:
        with _exiting_on_signals():
            status = _run(sys.argv[1:] if arguments is None else arguments)
            sys.stdout.flush()
        return status or 0
    except TracerError as error:
        _complain(str(error))
        return LIMIT_REACHED if isinstance(error, LimitReached) else BAD_INPUT
    except MemoryError:
        _complain(phrase(OUT_OF_MEMORY))
        return LIMIT_REACHED
    except KeyboardInterrupt:
        console.tell(phrase("Interrupted."))
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would complain
        if error.errno in (errno.EPIPE, errno.EINVAL):  # a closed pipe; Windows reports it as the second
            return 0
        _complain(phrase("{reason}. Check the path and the space on the disk.", reason=reason_of(error)))
        return BAD_INPUT


def _run(arguments: Sequence[str]) -> int | None:
    if "_ARGCOMPLETE" in os.environ:  # the shell runs the program in this way when Tab is pressed
        from tui.cli.completion import complete

        complete()
    common, _ = parse_common(arguments)
    console.choose_look(common.ascii)  # before the rest is parsed, since that may print help or an error
    use_language(chosen_language(common.lang))
    args = parse(arguments)
    if args.completion:
        from tui.cli.completion import show_script

        show_script(args.completion)
        return None
    return _command(args.command)(args)


def _command(name: str) -> Subcommand:
    """Imports only the module that holds the command, so that each starts quickly."""
    module = MODULE_OF.get(name, "commands")
    command: Subcommand = resolve_name(f"tui.cli.{module}:{name.replace('-', '_')}")
    return command


def _complain(message: str) -> None:
    console.tell(f"{PROGRAM}: {message}")


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Makes `kill` and a closed terminal an ordinary exit, which removes temporary files."""

    def leave(number: int, frame: FrameType | None) -> None:
        signal.signal(number, signal.SIG_IGN)  # a closing terminal sends it twice, which would stop the cleaning
        raise SystemExit(SIGNALLED + number)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:  # under nohup, SIGHUP stays ignored
            signal.signal(number, leave)
    try:
        yield
    finally:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) is leave:
                signal.signal(number, signal.SIG_DFL)
