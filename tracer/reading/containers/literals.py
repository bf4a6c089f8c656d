"""Parsing JSON, JSON Lines and Python literals. Nothing is ever run."""

import ast
import json
import re
import warnings
from collections import Counter
from contextlib import suppress
from typing import Any

from tracer.base.arrays import CHUNK
from tracer.base.errors import TracerError
from tracer.base.language import deferred, phrase
from tracer.base.names import quoted
from tracer.base.progress import Progress

LONGEST_LITERAL = 4 << 20  # Python's parser takes a hundred times the memory of its text
_GAP = re.compile(r"\s*+,?\s*+")
_LIST_OF_ROWS = re.compile(r"\[(?=\s*+[\[{])")
_KEY = re.compile(r'("(?:[^"\\]|\\.)*+")\s*+:\s*+')
_OBJECT = re.compile(r'\{(?=\s*+"(?:[^"\\]|\\.)*+"\s*+:\s*+[\[{])')

# What Python's parsers say most often. Their other texts are shown in English.
USUAL_CAUSES = (
    deferred("Expecting value"),
    deferred("Expecting ',' delimiter"),
    deferred("Expecting ':' delimiter"),
    deferred("Expecting property name enclosed in double quotes"),
    deferred("Unterminated string starting at"),
    deferred("Invalid control character at"),
    deferred("invalid syntax"),
    deferred("invalid syntax. Perhaps you forgot a comma?"),
)


class InvalidLiteral(TracerError):
    """A text is neither JSON nor Python."""


def parse(text: str, progress: Progress) -> Any:
    """The value. Several values, such as one a line, make a list."""
    try:
        values = JsonParser(text, progress).values()
        return values[0] if len(values) == 1 else values
    except json.JSONDecodeError as error:
        line, cause = error.lineno, error.msg
    except TracerError:
        raise
    except ValueError as error:
        raise TracerError(phrase("It has a number with too many digits. Put that number in quotes.")) from error
    if len(text) <= LONGEST_LITERAL:
        try:
            return _python_value(text)
        except SyntaxError as error:
            if (error.lineno or 0) > line:  # the parser that got further knows the language
                line, cause = error.lineno or 0, error.msg
        except (ValueError, TypeError):
            pass
    raise InvalidLiteral(
        phrase(
            "Line {line} is not valid JSON or Python ({cause}). Check its quotes, commas and brackets.",
            line=line,
            cause=phrase(cause) if cause in USUAL_CAUSES else cause,
        )
    )


def _python_value(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.literal_eval(text.rstrip())
        except (ValueError, SyntaxError, TypeError):
            with suppress(ValueError, SyntaxError, TypeError):  # one basket or record a line
                return [ast.literal_eval(line.strip().rstrip(",")) for line in text.split("\n") if line.strip()]
            raise


class JsonParser:
    """Gives `json` one row at a time, since a single call for a large file could not be cancelled."""

    def __init__(self, text: str, progress: Progress) -> None:
        self._text, self._progress = text, progress
        self._position = self._reported = 0
        self._decoder = json.JSONDecoder(object_pairs_hook=_object)

    def values(self) -> list[Any]:
        values = []
        while self._skip_gap() < len(self._text):
            values.append(self._value())
        return values

    def _value(self) -> Any:
        if self._take(_LIST_OF_ROWS):
            members = []
            while not self._closes("]"):
                members.append(self._whole_value())
            return members
        if self._take(_OBJECT):
            pairs = []
            while not self._closes("}"):
                if not (key := self._take(_KEY)):
                    raise json.JSONDecodeError(phrase("a name in quotes is missing"), self._text, self._position)
                pairs.append((self._decoder.raw_decode(self._text, key.start())[0], self._value()))
            return _object(pairs)
        return self._whole_value()

    def _whole_value(self) -> Any:
        value, self._position = self._decoder.raw_decode(self._text, self._position)
        if self._position > self._reported + CHUNK:
            self._reported = self._position
            self._progress(phrase("Reading"), self._position / len(self._text))
        return value

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._position):
            self._position = found.end()
        return found

    def _skip_gap(self) -> int:
        self._take(_GAP)
        return self._position

    def _closes(self, bracket: str) -> bool:
        is_closed = self._text.startswith(bracket, self._skip_gap())
        if is_closed:
            self._position += 1
        return is_closed


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` alone would keep only the last value of a repeated key."""
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise TracerError(phrase("An object has the key {key} twice. Give each key once.", key=quoted(key)))
    return members
