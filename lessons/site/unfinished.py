"""The work that a reload or the Back button must not lose: the answers of a practice, and text that is being typed."""

import json
from contextlib import suppress
from typing import Any

from lessons.session.links import link_of
from lessons.session.practice import Practice
from lessons.session.session import Session


class Unfinished:
    """The page keeps it for as long as its tab lives, and hands it to each new session."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._practices: dict[str, Any] = {}  # the page and the moves of each, by its link

    def take_back(self, kept: str) -> None:
        state = self._session.state
        with suppress(ValueError, LookupError, TypeError):  # a damaged copy is no copy
            work = json.loads(kept)
            state.draft, state.sheet_draft = str(work["baskets"]), str(work["sheet"])
            self._practices = dict(work["practices"])

    def to_keep(self) -> str:
        state = self._session.state
        if isinstance(practice := self._session.activity, Practice):
            link, tutor = link_of(self._session), practice.tutor
            self._practices[link] = tutor.index, [turn.moves for turn in tutor.turns]
            if tutor.is_over:
                del self._practices[link]
        # After a reload, the text of an opened file could not be told from typed text, and would get into links.
        baskets = "" if state.draft_basis.private_file else state.draft
        return json.dumps({"baskets": baskets, "sheet": state.sheet_draft, "practices": self._practices})

    def resume_practice(self) -> None:
        """Once a link has begun it anew."""
        if isinstance(practice := self._session.activity, Practice):
            page, moves = self._practices.get(link_of(self._session), (0, []))
            if len(moves) == len(practice.tutor.turns):
                practice.go_on_from(page, moves)
