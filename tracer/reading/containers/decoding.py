"""From bytes to text."""

from itertools import islice

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.reading.options import ReadOptions

ENCODINGS = [
    *["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5"],
    *["cp874", "cp932", "cp949", *(f"cp{page}" for page in range(1250, 1259)), "mac-roman"],
]
PIECE = 1 << 12  # bytes
MOST_PIECES = 16
_CONTROLS_AS_SPACES = bytes.maketrans(b"\x07\x1a\x1b", b"   ")  # or a name that holds ESC would look binary


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with plain line ends, and its encoding."""
    if not encoding:
        import chardet  # a browser downloads it at this point

        found = chardet.detect(_sample(data), max_bytes=MOST_PIECES * PIECE, include_encodings=ENCODINGS)
        encoding = found["encoding"]
    if not encoding:
        raise TracerError(phrase("It is not text or a spreadsheet. Unpack it if it is packed, or save it as CSV."))
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise TracerError(
            phrase(
                "Line {line} is not {encoding} text. Name its encoding with {encoding_option}.",
                line=str(line),
                encoding=encoding,
                encoding_option=ReadOptions.named("encoding"),
            )
        ) from error
    text = text.replace("\ufeff", "").replace("\0", "")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
        text = text.replace("\r", "\n")
    return text.rstrip("\x1a"), encoding


def _sample(data: bytes) -> bytes:
    """The first piece of the data, and the next ones that are not plain ASCII. Only those tell encodings apart."""
    # A character may begin on the last byte of the piece before.
    starts = (start for start in range(PIECE, len(data), PIECE) if not data[start - 1 : start + PIECE].isascii())
    pieces = [data[start : start + PIECE] for start in (0, *islice(starts, MOST_PIECES))]
    return b"".join(pieces).translate(_CONTROLS_AS_SPACES)
