"""A made-up language, in which every word is 文. An English word that is still shown has missed the catalogue."""

import gettext
import re
from html import unescape

from lessons.course.contents import COURSE
from lessons.quiz.problem import TOPICS
from lessons.samples import SAMPLES
from tracer.data.settings import METHODS, Settings
from tracer.reading.options import ReadOptions

CODE = "xx"
WORD = re.compile("[A-Za-z][a-z]+")  # an itemset such as ABC is no word, and nor is FILE in the help

# What is the same in every language: flags, formulas, the root of an FP-tree, and the names of files.
AS_TYPED = re.compile(r"--[a-z-]+|\bSupp\b|\bConf\b|apriori-tracer|Apriori|\bnull\b|[\w/\\-]*\.[a-z]{2,5}\b")
CHOICES = [each for kind in (Settings, ReadOptions) for option in kind.declared().values() for each in option.choices]
NAMES = [*SAMPLES, *COURSE, *TOPICS, *METHODS, *CHOICES]


def masked(text, kept):
    return re.sub(f"({kept})|[A-Za-z]+", lambda found: found[1] or "文", text)


class Masking(gettext.NullTranslations):
    def gettext(self, message):
        return masked(message, r"\{\w+\}|</?[a-z0-9-]+>|^[a-z ]+::")

    def ngettext(self, singular, plural, n):
        return self.gettext(plural)


def masked_lesson(text):
    return "\n".join(
        line if line.startswith(("@", "```")) else masked(line, r"\{\{.*?\}\}") for line in text.splitlines()
    )


def english_in(text, allowed=""):
    """Each English word with the text around it, apart from the names that a user types, and the allowed words."""
    assert "文" in text
    text = " ".join(AS_TYPED.sub(" ", text).split())
    known = {*WORD.findall(allowed), *WORD.findall(" ".join(NAMES))}
    places = {found[0]: found.start() for found in WORD.finditer(text) if found[0] not in known}
    return {text[max(place - 20, 0) : place + 30] for place in places.values()}


def text_of_html(html):
    """With the attributes that are shown or read aloud."""
    html = re.sub(r"(?s)<(script|style)\b.*?</\1>", " ", html)
    spoken = re.findall(r' (?:title|alt|placeholder|aria-label|aria-valuetext)="([^"]*)"', html)
    return unescape(" ".join([re.sub("<[^>]*>", " ", html), *spoken]))
