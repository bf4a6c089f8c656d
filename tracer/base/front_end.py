"""Whether the person has a command line. In a browser there is none, so advice must not name a command or a flag."""

_is_browser = False


def use_browser(is_browser: bool) -> None:
    """Like the language, it holds for the whole process."""
    global _is_browser
    _is_browser = is_browser


def in_browser() -> bool:
    return _is_browser


def for_command_line(advice: str) -> str:
    """Nothing in a browser, which has no way to follow it."""
    return "" if _is_browser else advice
