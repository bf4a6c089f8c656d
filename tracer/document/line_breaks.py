"""Where a line may break: after a space, or beside a Chinese character. It is a small part of Unicode's UAX #14."""

import re
import unicodedata
from itertools import pairwise

GLUE = "\u00a0"  # a space that is no place to break
LONGEST_SET = 26  # characters of an itemset that stays on one line, with its braces

_CLOSING = "，。、；：！？）］｝】」』》〉〕．％～・ー々"
_OPENING = "（［｛【「『《〈〔"
# Beside a Chinese character, these narrow signs hold on to it too.
_NEVER_FIRST = _CLOSING + ",.;:!?)]}%/-=\"'”’…—–·² " + GLUE
_NEVER_LAST = _OPENING + "([{=\"'“‘" + GLUE
# Finds each itemset, and each place outside one that follows a space or has a character beyond ASCII beside it.
_PLACE_OR_SET = re.compile(r"(?<=[^!-~])(?=[^ ])|(?<=.)(?=[^ -~])|\{[^{}]+\}")


def is_chinese(character: str) -> bool:
    """Its punctuation counts, and so does Japanese, which is set in the same way."""
    return (
        "\u2e80" <= character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\ufe30" <= character <= "\ufe6f"
        or "\uff00" <= character <= "\uffef"
        or "\U00020000" <= character <= "\U0003ffff"
    )


def may_break(before: str, after: str) -> bool:
    if before == " ":
        return after != " " and after not in _CLOSING
    if not (is_chinese(before) or is_chinese(after)) or unicodedata.category(after).startswith("M"):
        return False
    return before not in _NEVER_LAST and after not in _NEVER_FIRST


def break_places(text: str, longest_set: int = LONGEST_SET) -> list[int]:
    """The index of each character that may begin a new line. An itemset breaks only between names, and if long."""
    places = []
    for found in _PLACE_OR_SET.finditer(text):
        start = found.start()
        if len(found[0]) > longest_set:
            places += [start + space.end() for space in re.finditer(" +", found[0])]
        elif not found[0] and may_break(text[start - 1], text[start]):
            places.append(start)
    return places


def unbreakable_runs(text: str) -> list[str]:
    """Each with the spaces after it.

    >>> unbreakable_runs("项集{牛奶, 茶}（Supp 为 40%）频繁。")
    ['项', '集', '{牛奶, 茶}', '（Supp ', '为 ', '40%）', '频', '繁。']
    """
    return [text[start:stop] for start, stop in pairwise([0, *break_places(text), len(text)])]
