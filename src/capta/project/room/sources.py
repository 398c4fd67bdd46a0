"""Sources, with their text."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from capta.claims import HEADING, Metadata, file_name
from capta.errors import NotFound
from capta.ledger import Shelved
from capta.project.entities import Row
from capta.project.recognition import is_gone
from capta.project.room.view import LIVE, View
from capta.publish import reference
from capta.read import is_table


class Holding(NamedTuple):
    id: str
    name: str  # of its file
    title: str
    reference: str
    metadata: Metadata
    profiles: list[str]
    passages: dict[str, int]  # by state
    unread: dict[str, int]  # the passages of prose that were skipped or failed, by reason
    claims: dict[str, int]  # accepted and pending
    restricted: bool
    length: int  # in passages, headings too
    is_gone: bool  # its file is no longer there
    is_a_repeat: bool  # it is withheld, wholly or in part, for repeating another source's words


class Paragraph(NamedTuple):
    number: int
    start: int
    text: str | None  # None if it is withheld
    level: int  # of a heading
    page: str | None
    state: str
    reason: str | None
    language: str | None
    claims: list[Row]


class Sources(View):
    def sources(self, limit: int | None = None, offset: int = 0) -> list[Holding]:
        """The newest first."""
        with self._settler.settled():
            shown = (shelved for shelved in self._ledger.shelves.newest() if self._may_name(shelved.id))
            return list(map(self._holding, islice(shown, offset, limit and offset + limit)))

    def source(self, source: str) -> Holding:
        with self._settler.settled():
            return self._holding(self._shelved(source))

    def text(self, source: str, first: int, limit: int) -> list[Paragraph]:
        """So many passages, each with its claims."""
        with self._settler.settled():
            last = first + limit - 1
            leaves = self._ledger.shelves.leaves(self._shelved(source).reading, first, last)
            rows = self._rows(self._live(self._ledger.records.of_passages(source, first, last)))
            hidden = self._hidden(source, [leaf.excerpt for leaf in leaves])
        paragraphs = []
        for (_, passage, marks), state, reason, language in leaves:
            page = next((mark.page_label or str(mark.page) for mark in marks if mark.page), None)
            level = len(passage.headings) if reason == HEADING else 0
            own = [row for row in rows if row["passage"] == passage.number]
            text = None if passage.number in hidden else passage.text
            paragraphs.append(
                Paragraph(passage.number, passage.span.start, text, level, page, state, reason, language, own)
            )
        return paragraphs

    def _shelved(self, source: str) -> Shelved:
        shelved = self._ledger.shelves.get(source)
        if not shelved or not self._may_name(source):
            raise NotFound("There is no such source. It may have been removed.")
        return shelved

    def _heading(self, shelved: Shelved) -> str | None:
        """The one that it opens with, unless that is only a catalogue's first row."""
        for excerpt, _, reason, _ in self._ledger.shelves.leaves(shelved.reading, 0, 0):
            if reason == HEADING and not (is_table(shelved.location) or self._hidden(shelved.id, [excerpt])):
                return excerpt.passage.text[:200]
        return None

    def _holding(self, shelved: Shelved) -> Holding:
        states, name = self._ledger.shelves.states(shelved.reading), file_name(shelved.location)
        passages, unread, claims = Counter[str](), Counter[str](), Counter[str]()
        for (state, reason), count in states.items():
            passages.update({} if reason == HEADING else {state: count})
            unread.update({reason: count} if reason and state != "read" and reason != HEADING else {})
        for (status, hidden), count in self._ledger.shelves.claims(shelved.id).items():
            claims.update({status: count} if status in LIVE and (self._audience.sees_all or not hidden) else {})
        title = shelved.metadata.get("title") or self._heading(shelved) or name
        return Holding(
            shelved.id,
            name,
            title,
            reference(shelved.metadata, name),
            shelved.metadata,
            self._ledger.sources.read_with(shelved.id),
            dict(passages),
            dict(unread),
            dict(claims),
            self._access.is_restricted(shelved.id),
            states.total(),
            is_gone(shelved.location),
            self._audience.sees_all and self._access.is_a_repeat(shelved.id),
        )
