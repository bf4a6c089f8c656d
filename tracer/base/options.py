"""Options are declared once, as dataclass fields. The command line, the app and Python all read them from there."""

import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, Self

from tracer.base.errors import TracerError
from tracer.base.front_end import in_browser
from tracer.base.language import Deferred, phrase
from tracer.base.names import quoted
from tracer.base.numerals import exact_percent, listed
from tracer.base.thresholds import read_whole

Parser = Callable[[Any], object]


@dataclass(frozen=True)
class Option:
    label: Deferred
    help: Deferred
    parse: Parser
    metavar: str = ""  # none for a switch or a choice
    short: str = ""
    choices: tuple[str, ...] = ()

    @property
    def is_switch(self) -> bool:
        return not self.metavar and not self.choices

    @property
    def purpose(self) -> str:
        """Its help as a sentence. A translation may begin with a value to be typed, which keeps its case."""
        text = phrase(self.help)
        return phrase("{purpose}.", purpose=text[0].upper() + text[1:] if text == self.help else text)


def value(label: Deferred, metavar: str, parse: Parser, help: Deferred, short: str = "") -> dict[str, Option]:
    """The metadata of a field of `Options`. So are the results of `choice`, `switch` and `whole_number`."""
    return {"option": Option(label, help, parse, metavar, short)}


def choice(label: Deferred, choices: tuple[str, ...], help: Deferred) -> dict[str, Option]:
    def parse(typed: object) -> str:
        if (word := str(typed).strip().lower()) not in choices:
            raise TracerError(
                phrase(
                    "{option} cannot be {typed}. Choose {choices}.",
                    option=phrase(label),
                    typed=quoted(typed),
                    choices=listed(choices, "or"),
                )
            )
        return word

    return {"option": Option(label, help, parse, choices=choices)}


def switch(label: Deferred, help: Deferred) -> dict[str, Option]:
    def parse(typed: object) -> bool:
        if (word := str(typed).strip().lower()) not in ("true", "yes", "1", "false", "no", "0"):
            raise TracerError(
                phrase("{option} cannot be {typed}. Choose yes or no.", option=phrase(label), typed=quoted(typed))
            )
        return word in ("true", "yes", "1")

    return {"option": Option(label, help, parse)}


def whole_number(label: Deferred, metavar: str, help: Deferred) -> dict[str, Option]:
    def parse(typed: object) -> int:
        number = read_whole(typed)
        if number is None or number < 1:
            raise TracerError(
                phrase(
                    "{option} cannot be {typed}. Type a whole number, 1 or more.",
                    option=phrase(label),
                    typed=quoted(typed),
                )
            )
        return number

    return value(label, metavar, parse, help)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def as_flag(name: str, setting: object = None, short: str = "") -> str:
    """As it is typed on the command line.

    >>> as_flag("header", False), as_flag("hash", "x % 3"), as_flag("min_support", 2, "-s")
    ('--no-header', '--hash "x % 3"', '-s 2')
    """
    if setting is None or isinstance(setting, bool):
        return flag(f"no_{name}" if setting is False else name)
    word = str(setting)
    is_plain = shlex.quote(word) == word or word.isalnum()
    return " ".join([short or flag(name), word if is_plain else f'"{word}"'])  # Windows' shells know only double quotes


@dataclass(frozen=True)
class Options:
    @classmethod
    def declared(cls) -> dict[str, Option]:
        return {field.name: field.metadata["option"] for field in fields(cls)}

    @classmethod
    def named(cls, name: str, setting: object = None) -> str:
        """An option in a message, with a setting for it if one is given: by its flag, or in a browser by its label."""
        option = cls.declared()[name]
        if not in_browser():
            return as_flag(name, setting, option.short)
        if setting is None:
            return phrase("“{option}”", option=phrase(option.label))
        if isinstance(setting, bool):
            setting = phrase("yes") if setting else phrase("no")
        return phrase("“{option}: {setting}”", option=phrase(option.label), setting=str(setting))

    def changed(self, typed: Mapping[str, object]) -> Self:
        """A copy with the typed values checked and set. None sets an option back to its default."""
        declared, defaults = self.declared(), type(self)()
        if unknown := [name for name in typed if name not in declared]:
            near = get_close_matches(unknown[0], declared, 1) or list(declared)
            raise TracerError(
                phrase("There is no option {name}. Try {others}.", name=quoted(unknown[0]), others=listed(near, "or"))
            )
        values: dict[str, Any] = {
            name: getattr(defaults, name) if text is None else declared[name].parse(text)
            for name, text in typed.items()
        }
        return replace(self, **values)

    def typed(self, name: str) -> str:
        """An option's value as a user would type it; empty if it is not set."""
        setting = getattr(self, name)
        if isinstance(setting, tuple):
            return ",".join(setting)
        if isinstance(setting, Fraction):
            return exact_percent(setting)
        return "" if setting is None else str(setting)

    def given(self) -> dict[str, str]:
        """The options that are not at their defaults, as typed."""
        return {name: self.typed(name) for name in self.declared() if self.typed(name) != type(self)().typed(name)}
