"""What the user has chosen outside the command line: the home folder, and the language."""

import locale
import os
import sys
from pathlib import Path

import platformdirs

from lessons.session.saved_language import saved_language
from tracer.base.language import ENGLISH, LANGUAGES, in_language
from tracer.base.language_tags import language_of, language_of_environment, read_language


def home() -> Path:
    return Path(os.environ.get("APRIORI_TRACER_HOME") or platformdirs.user_data_dir("apriori-tracer", appauthor=False))


def chosen_language(typed: str | None) -> str:
    """Only a language that is asked for by name is used on a console that cannot show it."""
    usual = _usual_language()
    with in_language(usual):  # for the error, if the name is no language
        asked = language_of_environment() if typed is None else read_language(typed)
    return asked or usual


def _usual_language() -> str:
    usual = saved_language(home()) or _of_system()
    try:
        LANGUAGES[usual].encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return ENGLISH
    return usual


def _of_system() -> str:
    """The variables are those of gettext, in its order. Windows sets none of them."""
    tags = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not tags:
        import ctypes

        tags = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return next(filter(None, map(language_of, tags.split(":"))), ENGLISH)
