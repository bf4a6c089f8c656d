"""Files in memory, and zips of them. The same files always give the same zip."""

from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = Mapping[str, bytes]  # by relative name


def zipped(files: Files) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)  # a bare ZipInfo has a fixed date
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        return {member.filename: archive.read(member) for member in archive.infolist() if not member.is_dir()}


def fingerprint(files: Files) -> str:
    """A short text that changes whenever a name or a file does."""
    total = sha256()
    for name in sorted(files):
        total.update(name.encode() + sha256(files[name]).digest())
    return total.hexdigest()[:12]
