"""Which language a tag such as zh_TW.UTF-8 asks for."""

import os
import re

from tracer.base.errors import TracerError
from tracer.base.language import ENGLISH, LANGUAGES, language, phrase
from tracer.base.names import quoted
from tracer.base.numerals import listed

VARIABLE = "APRIORI_TRACER_LANG"

# The language of a tag is that of the first pattern that its beginning fits.
TAGS = {r"zh-hans\b": "zh-Hans", r"zh-(hant|tw|hk|mo)\b": "zh-Hant", r"zh\b": "zh-Hans", r"en\b": ENGLISH}


def language_of(tag: str) -> str | None:
    """None if the product does not have that language.

    >>> [language_of(tag) for tag in ("zh_TW.UTF-8", "zh-Hans-HK", "ZH", "en_GB", "fr")]
    ['zh-Hant', 'zh-Hans', 'zh-Hans', 'en', None]
    """
    tag = tag.strip().lower().replace("_", "-")
    return next((code for pattern, code in TAGS.items() if re.match(pattern, tag)), None)


def read_language(typed: object) -> str:
    if not (code := language_of(str(typed))):
        choices = listed(list(LANGUAGES), "or")
        raise TracerError(phrase("There is no language {name}. Choose {choices}.", name=quoted(typed), choices=choices))
    return code


def language_for_program(lang: str | None) -> str:
    """What `lang=` means in Python. A program's output does not depend on the system, or on a choice in the app."""
    if lang is not None:
        return read_language(lang)
    return language_of_environment() or language()


def language_of_environment() -> str | None:
    tag = os.environ.get(VARIABLE, "").strip()
    try:
        return read_language(tag) if tag else None
    except TracerError as error:
        raise TracerError(phrase("{variable}: {fault}", variable=VARIABLE, fault=str(error))) from error
