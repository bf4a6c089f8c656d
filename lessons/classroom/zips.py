"""Reading a zip that a stranger made. Its members are read into memory, and never written to the disk."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from tracer.base.errors import TracerError, reason_of
from tracer.base.language import phrase

ZIP_START = b"PK"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of a member


@contextmanager
def refusing_damage() -> Iterator[None]:
    """A damaged file can make a library raise almost anything, and that must not stop the other files."""
    try:
        yield
    except TracerError:
        raise
    except OSError as error:
        raise TracerError(phrase("It cannot be read: {cause}.", cause=reason_of(error))) from error
    except Exception as error:
        raise TracerError(phrase("It is damaged, so it cannot be read. A new copy is needed.")) from error


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise TracerError(phrase("It is too large to be an answer sheet."))


def read_member(archive: ZipFile, member: ZipInfo, largest: int) -> bytes:
    check_size(member.file_size, largest)
    if member.flag_bits & _ENCRYPTED:
        raise TracerError(phrase("It is locked with a password. A copy without one is needed."))
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack with no limit on memory
        raise TracerError(phrase("It is packed in an unusual way. Unpack it first."))
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # the stated size may be false


def member_name(member: ZipInfo) -> str:
    """Many programs write a name in UTF-8 without saying so, and some write Windows' backslashes."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name
