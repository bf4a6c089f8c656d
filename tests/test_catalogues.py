"""Each language has every message and every lesson. `python -m tests.catalogues` brings a catalogue up to date."""

import re
from collections import Counter
from io import BytesIO

import pytest
from babel.messages.mofile import read_mo

from lessons.course.contents import COURSE
from tests.catalogues import forms, messages, stored, untranslated
from tracer.base.language import CATALOGUES, ENGLISH, LANGUAGES

in_each_language = pytest.mark.parametrize("code", [code for code in LANGUAGES if code != ENGLISH])


@pytest.fixture(scope="module")
def source():
    return messages()


def translations(catalogue):
    return {forms(each.id)[0]: forms(each.string) for each in catalogue if each.id and all(forms(each.string))}


def places(text):
    return {token for token in re.findall(r"\{\{|\}\}|\{\w+\}", text) if token not in ("{{", "}}")}


def styles(text):
    """A translation may put its styled parts in another order, but each opens and closes before the next."""
    tags = re.findall(r"</?[a-z][a-z0-9-]*>", text)
    return sorted(tuple(tags[start : start + 2]) for start in range(0, len(tags), 2))


def instructions(lesson):
    """What a lesson file tells the program, page by page. A sentence may have its values in another order."""
    found, values, has_baskets = [], [], False
    for line in lesson.splitlines():
        if line.startswith(("@", "```", "# ", "## ")) or has_baskets:
            found += [sorted(values), line.partition(" ")[0] if line.startswith("#") else line.strip()]
            values = []
        else:
            values += re.findall(r"\{\{.*?\}\}+", line)
        if line.startswith("```"):
            has_baskets = line[3:].strip() == "baskets"
    return list(filter(None, [*found, sorted(values)]))


def test_no_singular_has_two_plurals(source):
    """A catalogue finds a message by its singular alone."""
    uses = Counter(forms(message)[0] for message in source)
    assert [singular for singular in uses if uses[singular] > 1] == []


@in_each_language
def test_every_message_is_translated(code, source):
    catalogue = stored(code)
    unsure = [each.id for each in catalogue if each.id and each.fuzzy]
    known = {each.id for each in catalogue}
    assert [*(message for message in source if message not in known), *untranslated(catalogue), *unsure] == []


@in_each_language
def test_no_message_is_stale(code, source):
    assert [each.id for each in stored(code) if each.id and each.id not in source] == []


@in_each_language
def test_a_translation_keeps_its_places_and_tags(code):
    pairs = [(forms(each.id)[-1], text) for each in stored(code) if each.id for text in forms(each.string) if text]
    assert [pair for pair in pairs if places(pair[0]) != places(pair[1]) or styles(pair[0]) != styles(pair[1])] == []


@in_each_language
def test_the_compiled_catalogue_is_up_to_date(code):
    compiled = read_mo(BytesIO((CATALOGUES / f"{code}.mo").read_bytes()))
    assert translations(compiled) == translations(stored(code))


@in_each_language
def test_a_language_has_the_lessons_of_the_course_and_no_others(code):
    folder = next(iter(COURSE.values())).parent / code
    assert sorted(path.name for path in folder.glob("*.md")) == [path.name for path in COURSE.values()]


@in_each_language
@pytest.mark.parametrize("name", COURSE)
def test_a_lesson_has_the_instructions_of_the_english_one(code, name):
    path = COURSE[name]
    english, translated = (each.read_text(encoding="utf-8") for each in (path, path.parent / code / path.name))
    assert translated != english
    assert instructions(translated) == instructions(english)


LESSON = "# T\n## P\n@show level 2\n{{count A}} of {{count {B}}}\n@ask prune 3\n```baskets\nA B\n```\n## Q\n```\nx\n```"


@pytest.mark.parametrize(
    ("old", "new", "is_allowed"),
    [
        ("## P", "## 页", True),
        ("\nx\n", "\n文\n", True),
        ("{{count A}} of {{count {B}}}", "{{count {B}}}中的\n{{count A}}", True),
        ("level 2", "level 3", False),
        ("{{count A}}", "2", False),
        ("{B}", "{C}", False),
        (" of {{count {B}}}\n@ask prune 3", "\n@ask prune 3\n{{count {B}}}", False),
        ("A B", "A C", False),
        ("## Q\n", "", False),
        ("```\nx\n```", "x", False),
    ],
)
def test_only_the_words_of_a_lesson_may_change(old, new, is_allowed):
    assert (instructions(LESSON.replace(old, new)) == instructions(LESSON)) == is_allowed
