"""What a report calls each question of a sheet."""

import re

from lessons.quiz.question import Question
from tracer.base.language import deferred, phrase
from tracer.data.notation import Notation

# Under the question's key on a sheet, without its number. The subject is a level, a rule or an item.
_TITLES = {
    "threshold": deferred("question title::threshold"),
    "counts": deferred("question title::counts {subject}"),
    "frequent": deferred("question title::frequent {subject}"),
    "join": deferred("question title::join {subject}"),
    "prune": deferred("question title::prune {subject}"),
    "sources": deferred("question title::sources"),
    "confidence": deferred("question title::confidence {subject}"),
    "confidences": deferred("question title::confidences"),
    "kept": deferred("question title::kept"),
    "strong": deferred("question title::strong"),
    "lift": deferred("question title::lift {subject}"),
    "association": deferred("question title::association {subject}"),
    "table lift": deferred("question title::table lift"),
    "table kulczynski": deferred("question title::table kulczynski"),
    "closed": deferred("question title::closed"),
    "maximal": deferred("question title::maximal"),
    "candidates": deferred("question title::candidates"),
    "leaves": deferred("question title::leaves"),
    "visited": deferred("question title::visited"),
    "compared": deferred("question title::compared"),
    "held": deferred("question title::held"),
    "buckets": deferred("question title::buckets"),
    "unfiltered": deferred("question title::unfiltered"),
    "pairs": deferred("question title::pairs"),
    "lists": deferred("question title::lists {subject}"),
    "header": deferred("question title::header"),
    "fp tree": deferred("question title::fp tree"),
    "pattern base": deferred("question title::pattern base {subject}"),
    "conditional tree": deferred("question title::conditional tree {subject}"),
    "patterns": deferred("question title::patterns {subject}"),
}


def question_title(question: Question, notation: Notation) -> str:
    return phrase(_TITLES[_kind(question)], subject=question.subject_name(notation))


def question_id(question: Question, notation: Notation) -> str:
    """For programs: it is the same in every language."""
    return f"{_kind(question)} {question.subject_name(notation)}".strip()


def _kind(question: Question) -> str:
    return re.sub(r" \d+$", "", question.label)
