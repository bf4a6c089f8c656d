"""The text of a link: fields as in a query, such as `data=electronics&step=12`."""

from collections.abc import Collection, Mapping
from urllib.parse import parse_qsl, urlencode

from tracer.base.errors import TracerError
from tracer.base.language import phrase
from tracer.base.names import quoted

LONGEST_LINK = 20_000  # characters


def write_fields(fields: Mapping[str, object]) -> str:
    return urlencode(fields, safe=",:;/", errors="replace")


def cut_short() -> TracerError:
    return TracerError(phrase("This link is cut short or damaged. Copy the whole link, or ask for it again."))


class LinkFields(dict[str, str]):
    """Those with the known keys. Mail programs and course pages add others."""

    def __init__(self, link: str, known: Collection[str]) -> None:
        if len(link) > LONGEST_LINK:
            raise TracerError(phrase("This link is too long. Ask for its baskets as a file."))
        try:
            pairs = parse_qsl(link.removeprefix("#"), keep_blank_values=True, errors="strict")
        except UnicodeError as error:
            raise cut_short() from error
        for typed, text in pairs:
            key = typed.removeprefix("amp;").replace("-", "_")  # a page may have turned & into &amp;
            if not text and any(whole.startswith(key) for whole in known):
                raise cut_short()
            if key in known and self.setdefault(key, text) != text:
                raise TracerError(phrase("This link gives {key} twice. Ask for the link again.", key=key))

    def fault(self, key: str) -> TracerError:
        return TracerError(
            phrase(
                "In this link, {key} cannot be {text}. Copy the whole link, or ask for it again.",
                key=key,
                text=quoted(self[key]),
            )
        )

    def word(self, key: str, words: Collection[str]) -> str:
        """Empty if the link does not give it."""
        if key in self and self[key] not in words:
            raise self.fault(key)
        return self.get(key, "")

    def number(self, key: str, last: int) -> int:
        """From 1 to `last`; 1 if the link does not give it."""
        number = whole_in(self.get(key, "1"))
        if number is None or not 1 <= number <= last:
            raise TracerError(
                phrase(
                    "In this link, {key} is {text}, but it must be from 1 to {last}. Ask for the link again.",
                    key=key,
                    text=quoted(self[key]),
                    last=last,
                )
            )
        return number


def whole_in(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None
