"""Whether the reader has a command line. In a browser there is none, so advice must not name a command or a flag."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_browser = ContextVar("is_browser", default=False)


def use_browser(is_browser: bool) -> None:
    _is_browser.set(is_browser)


@contextmanager
def for_a_browser() -> Iterator[None]:
    """While a web page is written."""
    before = _is_browser.set(True)
    try:
        yield
    finally:
        _is_browser.reset(before)


def in_browser() -> bool:
    return _is_browser.get()


def for_command_line(advice: str) -> str:
    """Nothing in a browser, which has no way to follow it."""
    return "" if in_browser() else advice
