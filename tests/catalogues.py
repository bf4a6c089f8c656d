"""Brings each language's catalogue up to date with the source, and compiles it. Run it after any change to either.

A message that has no translation yet is left empty in the .po file, and is listed.
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tracer.base.language import CATALOGUES, ENGLISH, LANGUAGES

ROOT = Path(__file__).parents[1]
MessageId = str | tuple[str, str]  # with its plural form, if it has one


def _calls(path: Path) -> Iterator[MessageId]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "phrase", "deferred"):
            forms = tuple(form.value for form in node.args if isinstance(form, ast.Constant))
            if forms:
                yield forms if len(forms) > 1 else forms[0]


def messages() -> dict[MessageId, list[str]]:
    """Each message of the source, with the files that have it."""
    found: dict[MessageId, dict[str, None]] = {}
    for package in ("tracer", "lessons", "tui"):
        for path in sorted((ROOT / package).rglob("*.py"), key=Path.as_posix):
            for message in _calls(path):
                found.setdefault(message, {})[path.relative_to(ROOT).as_posix()] = None
    return {message: list(files) for message, files in found.items()}


def stored(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    return read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(code.replace("-", "_"))


def updated(code: str, source: dict[MessageId, list[str]]) -> Catalog:
    """With the translations that are stored, and without the messages that are gone."""
    old = stored(code)
    comment = f"# apriori-tracer in {LANGUAGES[code]}. docs/languages.md says how to correct it."
    new = Catalog(old.locale, header_comment=comment, project="apriori-tracer", fuzzy=False)
    new.creation_date = new.revision_date = old.creation_date
    new.version = new.msgid_bugs_address = new.last_translator = new.language_team = "-"
    for message, files in source.items():
        known = old.get(message)
        entry = new.add(message, known.string if known else None, [(file, None) for file in files])
        entry.flags.clear()  # Babel takes "50% of" for a format of Python
    return new


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def untranslated(catalogue: Catalog) -> list[MessageId]:
    return [each.id for each in catalogue if each.id and not all(forms(each.string))]


def forms(text: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (text or "",) if isinstance(text, str | None) else tuple(text)


def save(code: str, catalogue: Catalog) -> None:
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)
    (CATALOGUES / f"{code}.mo").write_bytes(compiled(stored(code)))


if __name__ == "__main__":
    source = messages()
    for code in LANGUAGES.keys() - {ENGLISH}:
        save(code, catalogue := updated(code, source))
        for message in untranslated(catalogue):
            print(f"{code} lacks: {message!r}")
