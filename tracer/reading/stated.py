"""Thresholds that an exercise states beside its baskets, as in `min support = 60%, min confidence = 80%`."""

import re
from collections.abc import Iterable

from tracer.base.errors import TracerError
from tracer.base.full_width import narrow
from tracer.base.han_numerals import NUMERAL
from tracer.base.numerals import exact_percent
from tracer.base.thresholds import parse_confidence, parse_support

_MEASURE_IN_CHINESE = "(?:支持|支援|置信|可信|信赖|信賴|信心)度"
_MEASURE = rf"(?:\b(?:support|confidence)|{_MEASURE_IN_CHINESE})"
_AFTER_MEASURE = "(?:[ _]?(?:count|threshold|level|value|s\\b|c\\b|计数|計數|阈值|閾值|門檻值?)){0,3}"
_NAME = (
    r"(?:(?<![a-z])min(?:imum|imal|\.)?[ _-]?(?:sup|conf)[a-z]*+|\b(?:support|confidence)(?=[ _](?:count )?threshold)"
    rf"|最[小低]{_MEASURE_IN_CHINESE}|{_MEASURE_IN_CHINESE}(?=阈值|閾值|門檻)){_AFTER_MEASURE}"
)
_IS = r"(?:(?:[=:≥>,]|is|of|be|as|to|at least|[设設]?定?[为為]|是|取|等[于於])\s*+){0,3}"
_ASIDE = r"(?:[(\[][^)\]]{1,20}[)\]]\s*+)?"
_SHARE = rf"{_MEASURE}(?: count)? ?[=:≥>为為]+ ?[\d./]+ ?%?"
# The words before the name hold no sign that a row of data would have.
_LINE = re.compile(
    rf"""(?:[^#%@/:,;|\t{{\["']|,(?![!-~]))*?{_NAME}\s*+{_ASIDE}{_IS}(?:\.?\d|{NUMERAL})[^{{}}]*"""
    rf"|{_SHARE}(?:[,;、 ]+(?:and )?{_SHARE})?[.;。]?",
    re.IGNORECASE,
)
_HINT = re.compile(f"sup|conf|{_MEASURE_IN_CHINESE}")

_SYMBOL = r"(?:\((?:min\w*|[sc])\)\s*+)?"  # as in `minimum support (min_sup) = 2`
_STATEMENT = re.compile(
    rf"(?P<name>{_NAME}|{_MEASURE}{_AFTER_MEASURE})\s*+{_SYMBOL}(?P<sign>{_IS})"
    rf"(?P<value>(?:\d++[.,/]\d++|\.?\d++) ?%?+|{NUMERAL})"
    r"(?=\s*+(?:[,;.。、)且和时時]|and\b|min|sup|conf|最|支|置|$))",
    re.IGNORECASE,
)
# Outside the statements, any of these may change what they mean.
_DOUBT = re.compile(rf"\d|{_HINT.pattern}|\b(?:not|or|if|than|instead)\b|[?不或改]", re.IGNORECASE)


def states_threshold(line: str) -> bool:
    return bool(_HINT.search(line.lower()) and _LINE.fullmatch(narrow(line)))


def stated_settings(lines: Iterable[str]) -> dict[str, str]:
    """The options that the lines set. None at all, unless every line is read whole and has one meaning.

    >>> stated_settings(["最小支持度为60％，最小置信度为0.8"]), stated_settings(["min_sup = 2 or 3"])
    ({'min_support': '60%', 'min_confidence': '80%'}, {})
    """
    settings: dict[str, str] = {}
    for line in map(narrow, lines):
        if _DOUBT.search(_STATEMENT.sub(" ", line)):
            return {}
        for statement in _STATEMENT.finditer(line):
            option = "min_support" if re.search("sup|支", statement["name"].lower()) else "min_confidence"
            value = _value(option, statement)
            if not value or settings.setdefault(option, value) != value:
                return {}
    return settings


def _value(option: str, statement: re.Match[str]) -> str:
    """As the option takes it. Empty if it is out of range, or may be meant in two ways."""
    if ">" in statement["sign"].replace(">=", ""):  # the threshold itself may or may not be enough
        return ""
    try:
        value = (parse_support if option == "min_support" else parse_confidence)(statement["value"])
    except TracerError:
        return ""
    if re.search("count|计数|計數", statement["name"].lower()):
        return str(value) if isinstance(value, int) else ""
    if isinstance(value, int):
        return str(value) if value > 1 else ""  # 1 may be one basket, or all of them
    return exact_percent(value)
