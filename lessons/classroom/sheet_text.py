"""The `key: value` fields of an answer sheet, found again after editors and mail have been at its text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lessons.classroom.zips import check_size
from tracer.base.errors import TracerError, reason_of
from tracer.base.full_width import narrow
from tracer.base.language import phrase
from tracer.data.settings import Settings
from tracer.reading.containers.decoding import decode

LARGEST_TEXT = 1 << 20  # bytes
MOST_LINES = 10_000
END = "# ----"

_SETTINGS = "|".join(name.replace("_", " ") for name in Settings.declared())
_GIVEN = re.compile(rf"format|exercise|topics|measured rule|given level|given table|basket \d+|{_SETTINGS}")
_ANSWER = re.compile(
    r"threshold|sources|kept|confidences|strong|lift|association|closed|maximal|candidates|table (lift|kulczynski)"
    r"|leaves|visited|compared|held"
    r"|buckets|unfiltered|pairs|lists \d+"
    r"|header|fp tree|(pattern base|conditional tree|patterns) \d+"
    r"|(counts|frequent|join|prune|confidence|association) \d+"
)
_ANYWHERE = re.compile(r"name|format|test \d+")
_KEY = re.compile(r"([a-z][a-z_ -]*+)(\d{0,4}+) *+:", re.IGNORECASE)
_QUESTION = re.compile(r"# (\d{1,4})\. ")


@dataclass
class _Field:
    key: str
    lines: list[str] = field(default_factory=list)
    is_printed: bool = False  # it stands under its question, so the learner did not type the key


def fields_in(text: str) -> dict[str, str]:
    """The value under each key. If a key is repeated, as in a reply that quotes the sheet, its first value wins."""
    check_size(text.count("\n"), MOST_LINES)
    lines = [re.sub(r"^[\s>]+", "", line).strip() for line in text.replace("\u00a0", " ").split("\n")]
    printed = {found.key for found in _fields(lines, set()) if found.is_printed}
    fields: dict[str, str] = {}
    for found in _fields(lines, printed):
        filled = [line for line in found.lines if line]
        if _ANSWER.fullmatch(found.key) or found.key.startswith(unkeyed("")):
            value = "\n".join(filled) if any(not line.startswith(("#", "＃")) for line in filled) else ""
        else:
            value = " ".join(
                filled if found.key.startswith(("basket", "test", "given", "topics", "order")) else filled[:1]
            )
        fields[found.key] = fields.get(found.key) or value
    return fields


def unkeyed(question: int | str) -> str:
    """The field for what stands under a question whose key was deleted or damaged."""
    return f"question {question}"


def givens_in(fields: Mapping[str, str]) -> dict[str, str]:
    """The fields that make the problem. In format 1, which questions are asked is part of that."""
    givens = {key: value for key, value in fields.items() if _GIVEN.fullmatch(key) or key.startswith("test ")}
    return givens | {key: "" for key in fields if key.startswith("association ")}


def _key_of(line: str) -> tuple[str, str]:
    if not (found := _KEY.match(narrow(line))):
        return "", line
    return " ".join([*re.split("[-_ ]+", found[1].rstrip().casefold()), found[2]]).strip(), line[found.end() :].strip()


def _fields(lines: list[str], printed: set[str]) -> Iterator[_Field]:
    """An answer runs on to the next question. So a line in it such as `Rules: 1, 2` or `# working` ends nothing."""
    current, question, is_asked = _Field(""), 0, False
    for line in lines:
        key, rest = _key_of(line)
        number = _QUESTION.match(line)
        if (number and int(number[1]) == question + 1) or line.startswith((END, "# End of the sheet")):
            yield _Field(unkeyed(question), current.lines) if is_asked else current
            current, question, is_asked = _Field(""), question + 1, bool(number)
        elif key.startswith("test ") and is_asked:
            yield _Field(key, [rest])
        elif _begins_field(key, current, question, printed):
            yield current
            early = current.lines if is_asked else []  # an answer that was typed above its key
            current = _Field(key, [*early, rest] if _ANSWER.fullmatch(key) else [rest], is_asked)
            question, is_asked = 0 if key == "format" else question, False
        elif not line.startswith(("#", "＃")):
            current.lines.append(line)
        elif not _ANSWER.fullmatch(current.key) and not is_asked:
            yield current
            current = _Field("")
    yield current


def _begins_field(key: str, current: _Field, question: int, printed: set[str]) -> bool:
    if _ANSWER.fullmatch(key):
        return not (current.is_printed and key in printed)
    return bool(
        _ANYWHERE.fullmatch(key) or (_GIVEN.fullmatch(key) and not question and not _ANSWER.fullmatch(current.key))
    )


def text_of(path: Path) -> str:
    """The text of a sheet or key in the teacher's folder."""
    try:
        if not path.is_file() or path.stat().st_size > LARGEST_TEXT:
            raise TracerError(
                phrase("It is not a small text file. Check the path.")
                if path.exists()
                else phrase("There is no such file.")
            )
        data = path.read_bytes()
    except OSError as error:
        raise TracerError(phrase("It cannot be read: {cause}.", cause=reason_of(error))) from error
    return decode(data)[0]
