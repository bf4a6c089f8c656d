"""Finding every returned file in folders, zips and mail, and reading its text."""

import email
import email.policy
import glob
import io
import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from email.headerregistry import BaseHeader
from email.message import EmailMessage
from functools import partial
from pathlib import Path, PurePath
from typing import BinaryIO
from zipfile import ZipFile, ZipInfo

from lessons.classroom.documents import document_text, unknown_document, word_body, word_text
from lessons.classroom.senders import Sender, sender_in
from lessons.classroom.sheet_text import LARGEST_TEXT, fields_in
from lessons.classroom.zips import ZIP_START, check_size, member_name, read_member, refusing_damage
from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import harmless

CONTAINERS, LARGEST_CONTAINER = (".zip", ".docx", ".eml"), 25 << 20  # bytes
MOST_MAIL_LINES, LONGEST_HEADER = 400_000, 1000
DEEPEST = 3  # zips and mails inside one another

_SYSTEM_FILE = re.compile(r"\._.*|~\$.*|\.ds_store|desktop\.ini|thumbs\.db|__macosx|\.git|\.apriori-tracer.*")
_MAIL_HEADER = re.compile(rb"(?im)^(content-type|content-transfer-encoding|mime-version|message-id):")


@dataclass(frozen=True)
class ReturnedFile:
    parts: tuple[str, ...]  # its path, which goes on inside a zip or a mail
    sender: Sender | None = None
    text: str = ""
    fault: str = ""  # why it has no text
    depth: int = 0  # how many zips and mails it lies in
    is_encoding_guessed: bool = False

    @property
    def name(self) -> str:
        return harmless(str(PurePath(*self.parts)))

    @property
    def suffix(self) -> str:
        return PurePath(self.parts[-1]).suffix.lower()

    @property
    def largest(self) -> int:
        return LARGEST_CONTAINER if self.suffix in CONTAINERS else LARGEST_TEXT

    def inner(self, name: str) -> "ReturnedFile":
        parts = tuple(filter(None, name.split("/")))
        return ReturnedFile(self.parts + parts, self.sender or sender_in(parts), depth=self.depth + 1)


@dataclass
class _Allowance:
    """What may still be unpacked. Each student's file has its own, so that it cannot use up that of the class."""

    files: int = 200
    size: int = 50 << 20

    def spend(self, files: int, size: int) -> None:
        self.files, self.size = self.files - files, self.size - size
        if self.files < 0 or self.size < 0:
            raise TracerError(phrase("It holds too many files, or files that are too large. It was not unpacked."))


def returned_files(names: Sequence[str], left_out: Collection[Path] = ()) -> Iterator[ReturnedFile]:
    """Each name is a file, a folder or a pattern, which Windows does not expand. `left_out` may lie in a folder."""
    skipped = set(map(os.path.realpath, left_out))
    found = {os.path.abspath(path): path for name in names for path in _paths(name, skipped)}
    # The teacher may give the zip of a class a name that looks like Canvas's, such as week_3_2027_all.zip.
    are_class_zips = all(path.suffix.lower() == ".zip" and path in map(Path, names) for path in found.values())
    for path in found.values():
        file = ReturnedFile(path.parts or (".",), sender_in(path.parts[:-1] if are_class_zips else path.parts))
        yield from _or_fault(file, partial(_from_disk, file, path))


def files_in(name: str, data: bytes) -> list[ReturnedFile]:
    """Reads a student's file from memory. It gives the file itself, or the files in a zip or a mail."""
    file = ReturnedFile((name,))

    def read() -> list[ReturnedFile]:
        check_size(len(data), file.largest)
        return _from_bytes(file, data, _Allowance())

    return _or_fault(file, read)


def _paths(name: str, skipped: Collection[str]) -> Iterator[Path]:
    for match in [name] if os.path.lexists(name) else sorted(glob.glob(name)) or [name]:
        for path in _tree(Path(match)):
            is_left_out = path != Path(name) and os.path.realpath(path) in skipped
            if not is_left_out and not _is_system_file(path.parts):
                yield path


def _tree(top: Path) -> list[Path]:
    """Every file below a folder. A link to a folder, and a path that cannot be listed, count as files."""
    paths: list[Path] = []
    for folder, folders, files in os.walk(top, onerror=lambda error: paths.append(Path(error.filename))):
        paths.extend(Path(folder, name) for name in files)
        paths.extend(Path(folder, name) for name in folders if Path(folder, name).is_symlink())
    return sorted(paths)


def _is_system_file(parts: Sequence[str]) -> bool:
    return any(_SYSTEM_FILE.fullmatch(part.lower()) for part in parts)


def _or_fault(file: ReturnedFile, read: Callable[[], list[ReturnedFile]]) -> list[ReturnedFile]:
    try:
        with refusing_damage():
            return read() or [replace(file, fault=phrase("It holds no file."))]
    except TracerError as error:
        return [replace(file, fault=str(error))]


def _from_disk(file: ReturnedFile, path: Path) -> list[ReturnedFile]:
    if not path.is_file():
        raise TracerError(
            phrase("It is not a plain file. Check the path.") if path.exists() else phrase("There is no such file.")
        )
    with path.open("rb") as stream:
        if stream.read(len(ZIP_START)) == ZIP_START and file.sender is None:
            return _from_zip(file, stream, _Allowance(files=10_000, size=500 << 20))  # it may hold a whole class
    check_size(path.stat().st_size, file.largest)
    return _from_bytes(file, path.read_bytes(), _Allowance())


def _from_bytes(
    file: ReturnedFile, data: bytes, allowance: _Allowance, charset: str | None = None
) -> list[ReturnedFile]:
    if data.startswith(ZIP_START):
        return _from_zip(file, io.BytesIO(data), allowance)
    if file.suffix == ".eml" or _MAIL_HEADER.search(re.split(rb"\n\r?\n", data, maxsplit=1)[0]):
        return _from_mail(file, data, allowance)
    text, is_guessed = document_text(data, file.suffix, charset)
    return [replace(file, text=text, is_encoding_guessed=is_guessed)]


def _check_depth(file: ReturnedFile) -> None:
    if file.depth >= DEEPEST:
        raise TracerError(phrase("It lies too deep inside other zips or mails. It was not unpacked."))


def _from_zip(file: ReturnedFile, stream: BinaryIO, allowance: _Allowance) -> list[ReturnedFile]:
    with ZipFile(stream) as archive:
        if body := word_body(archive):
            allowance.spend(0, body.file_size)
            return [replace(file, text=word_text(archive, body))]
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):  # another kind of office document
            raise unknown_document()
        _check_depth(file)
        named = {member: member_name(member) for member in archive.infolist()}
        members = {
            member: file.inner(name)
            for member, name in sorted(named.items(), key=lambda pair: pair[1])
            if not name.endswith("/") and not _is_system_file(name.split("/"))
        }
        allowance.spend(len(members), sum(m.file_size for m, inner in members.items() if m.file_size <= inner.largest))

        def read(member: ZipInfo) -> list[ReturnedFile]:
            inner = members[member]
            own = _Allowance() if file.sender is None and file.depth == 0 else allowance
            return _from_bytes(inner, read_member(archive, member, inner.largest), own)

        return [found for member, inner in members.items() for found in _or_fault(inner, partial(read, member))]


def _from_mail(file: ReturnedFile, data: bytes, allowance: _Allowance) -> list[ReturnedFile]:
    """Its attachments, and its body unless that is only a greeting. A picture in the text is part of the body."""
    _check_depth(file)
    allowance.spend(data.count(b"\n--") // 2, 0)  # its parts are counted before the slow work of parsing them
    check_size(data.count(b"\n"), MOST_MAIL_LINES)
    mail = email.message_from_bytes(data, policy=email.policy.default.clone(header_factory=_short_header))
    for address in mail["From"].addresses[:1] if mail["From"] else ():
        sender = Sender("mail", harmless(address.addr_spec.casefold()), harmless(address.display_name))
        file = replace(file, sender=file.sender or sender)
    bodies: list[ReturnedFile] = []
    attachments: list[ReturnedFile] = []
    for part in _mail_parts(mail):
        content = part.get_payload(decode=True)
        if isinstance(content, bytes) and (part.get_content_maintype() != "image" or part.is_attachment()):
            inner = file.inner(part.get_filename() or f"message.{'html' if _is_page(part) else 'txt'}")
            found = attachments if part.get_filename() else bodies
            found += _or_fault(inner, partial(_from_bytes, inner, content, allowance, part.get_content_charset()))
    return attachments + [body for body in bodies if not attachments or "exercise" in fields_in(body.text)]


def _short_header(name: str, value: str) -> BaseHeader:
    """The time to parse a header grows with the square of its length."""
    header: BaseHeader = email.policy.default.header_factory(name, value[:LONGEST_HEADER])
    return header


def _is_page(part: EmailMessage) -> bool:
    return part.get_content_subtype() == "html"


def _mail_parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """The parts that have content. If a text is given both plain and as a page, the page is left out."""
    if not part.is_multipart():
        yield part
        return
    children = [child for child in part.get_payload() if isinstance(child, EmailMessage)]
    leaves = [leaf for child in children for leaf in _mail_parts(child)]
    if part.get_content_subtype() == "alternative" and any(leaf.get_content_type() == "text/plain" for leaf in leaves):
        leaves = [leaf for leaf in leaves if leaf.get_filename() or not _is_page(leaf)]
    yield from leaves
