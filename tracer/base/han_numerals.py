"""Numbers in Chinese characters, in both scripts."""

import re

from tracer.base.full_width import narrow

_DIGITS = str.maketrans("零〇一二两兩三四五六七八九", "0012223456789")
_ONE_TO_NINE = "[一二两兩三四五六七八九]"

# A whole run of such characters, so that 两三 (two or three) is never taken for one number, or for two.
_RUN = r"[\d.．零〇一二两兩三四五六七八九十百千万萬点點]++"
NUMERAL = rf"一半|{_RUN}(?:分之{_RUN})?"


def in_digits(numeral: str) -> str:
    """What `NUMERAL` matched, in digits. Any other text stays as it is.

    >>> [in_digits(text) for text in ("三十一", "三分之二", "百分之七十五", "零点六七", "两三")]
    ['31', '2/3', '75%', '0.67', '两三']
    """
    if numeral == "一半":
        return "1/2"
    whole, sign, part = numeral.rpartition("分之")
    if (top := _decimal(part)) is None:
        return numeral
    if not sign:
        return top
    if whole == "百":
        return f"{top}%"
    return f"{top}/{bottom}" if (bottom := _decimal(whole)) else numeral


def _decimal(text: str) -> str | None:
    if re.fullmatch(r"[\d.．]+", text):
        return narrow(text)
    whole, *places = re.split("[点點]", text)
    number = _whole(whole)
    if number is None or not places:
        return None if number is None else str(number)
    digits = places[0].translate(_DIGITS)
    return f"{number}.{digits}" if len(places) == 1 and digits.isdecimal() else None


def _whole(text: str) -> int | None:
    """Below 10,000. A last digit needs 十 or 零 before it, since 一百五 may be 150 or 105."""
    if text in ("零", "〇"):
        return 0
    digit = _ONE_TO_NINE
    found = re.fullmatch(
        rf"(?:({digit})千)?(?:({digit})百)?(?:(?<=[千百])零(?=.))?(?:({digit}?)十)?(?:(?<![千百])({digit}))?", text
    )
    if not text or not found:
        return None
    digits = ("0" if each is None else each or "1" for each in found.groups())  # 十 alone is one ten
    return int("".join(digits).translate(_DIGITS))
