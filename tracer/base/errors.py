"""The errors that users meet. Each message says what went wrong and what to do."""

import errno

from tracer.base.language import deferred, phrase


class TracerError(ValueError):
    """Bad or ambiguous input."""


class LimitReached(TracerError):
    """Good input that is past a stated size limit."""


OUT_OF_MEMORY = deferred(
    "There is not enough memory. Raise the minimum support, or lower the maximum size or the step limit."
)

SYSTEM_REASONS = {
    errno.ENOENT: deferred("No such file or directory"),
    errno.EACCES: deferred("Permission denied"),
    errno.EPERM: deferred("Operation not permitted"),
    errno.EISDIR: deferred("Is a directory"),
    errno.ENOTDIR: deferred("Not a directory"),
    errno.EEXIST: deferred("File exists"),
    errno.ENOSPC: deferred("No space left on device"),
    errno.EROFS: deferred("Read-only file system"),
    errno.ENAMETOOLONG: deferred("File name too long"),
}


def reason_of(error: OSError) -> str:
    """Python gives the system's reasons in English. The usual ones are translated."""
    if error.errno in SYSTEM_REASONS:
        return phrase(SYSTEM_REASONS[error.errno])
    return error.strerror or str(error)
