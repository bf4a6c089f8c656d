"""The counts of PCY's buckets, as an answer."""

import re

from lessons.quiz.answers.asides import plain_text
from lessons.quiz.answers.unreadable import Unreadable
from lessons.quiz.answers.words import any_word
from tracer.base.language import phrase

_NAMED = re.compile(r"(?:[^\W\d]+ *)?(\d{1,9}) *(?:[:=→]|->) *(\d{1,9})")
_BETWEEN = r"[\s,;|、()\[\]{}]*"


def read_buckets(text: str, size: int) -> dict[int, int]:
    """The counts in order, or each after the number of its bucket. Then a bucket that is left out is empty.

    >>> read_buckets("[3, 1, 0]", 3), read_buckets("bucket 0: 3, bucket 1: 1", 3)
    ({0: 3, 1: 1, 2: 0}, {0: 3, 1: 1, 2: 0})
    """
    text = _without_words(plain_text(text).strip().removesuffix("."))
    if named := [(int(bucket), int(count)) for bucket, count in _NAMED.findall(text)]:
        counts = dict(named)
        is_whole = re.fullmatch(_BETWEEN, _NAMED.sub("", text)) and not re.search(
            rf"(?<![a-z]){any_word('hedge', 'not', 'or')}", text
        )
        if len(counts) == len(named) and max(counts) < size and is_whole:
            return dict.fromkeys(range(size), 0) | counts
    elif len(numbers := re.findall(r"\d{1,9}", text)) == size and re.fullmatch(_BETWEEN, re.sub(r"\d", "", text)):
        return dict(enumerate(map(int, numbers)))
    raise Unreadable(phrase("Type one count for each bucket, in order from bucket 0 to bucket {last}.", last=size - 1))


def _without_words(text: str) -> str:
    """Leaves `0:3,1:2` of `0号桶为3个和1号桶为2个`."""
    text = re.sub(rf"(?<=\d) *{any_word('bucket')}(?! *\d)", "", text)
    for role, sign in (("unit", ""), ("is", ":"), ("and", ",")):
        text = re.sub(rf"(?<=\d) *{any_word(role)}", sign, text)
    return text
