"""Lists the sources, and shows their text with its claims."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from capta.claims import HEADING, LIVE, Metadata, file_name
from capta.errors import NotFound
from capta.folder import is_gone
from capta.ledger import ListedSource
from capta.publish import reference
from capta.review import ReviewPart
from capta.tables import Row


class SourceSummary(NamedTuple):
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


class SourceBrowser(ReviewPart):
    def sources(self, limit: int | None = None, offset: int = 0) -> list[SourceSummary]:
        """Returns summaries of the sources that the reviewer may see, the newest first."""
        with self.refresher.fresh():
            shown = (listed for listed in self.ledger.source_queries.newest() if self.session.may_name(listed.id))
            return list(map(self._summary, islice(shown, offset, limit and offset + limit)))

    def source(self, source: str) -> SourceSummary:
        with self.refresher.fresh():
            return self._summary(self._listed(source))

    def text(self, source: str, first: int, limit: int) -> list[Paragraph]:
        """Returns up to `limit` passages of a source from the number `first` on, each with its claims."""
        with self.refresher.fresh():
            last = first + limit - 1
            passages = self.ledger.source_queries.passages(self._listed(source).reading, first, last)
            rows = self.presenter.claims(self.session.live(self.ledger.records.of_passages(source, first, last)))
            hidden = self.session.hidden(source, [stored.excerpt for stored in passages])
        paragraphs = []
        for (_, passage, marks), state, reason, language in passages:
            page = next((mark.page_label or str(mark.page) for mark in marks if mark.page), None)
            level = len(passage.headings) if reason == HEADING else 0
            claims = [row for row in rows if row["passage"] == passage.number]
            text = None if passage.number in hidden else passage.text
            start = passage.span.start
            paragraphs.append(Paragraph(passage.number, start, text, level, page, state, reason, language, claims))
        return paragraphs

    def _listed(self, source: str) -> ListedSource:
        listed = self.ledger.source_queries.get(source)
        if not listed or not self.session.may_name(source):
            raise NotFound("There is no such source. It may have been removed.")
        return listed

    def _heading(self, listed: ListedSource) -> str | None:
        if opening := self.ledger.source_queries.passages(listed.reading, 0, 0):
            excerpt, _, reason, _ = opening[0]
            is_a_row = any(mark.row for mark in excerpt.marks)
            if reason == HEADING and not (is_a_row or self.session.hidden(listed.id, [excerpt])):
                return excerpt.passage.text[:200]
        return None

    def _summary(self, listed: ListedSource) -> SourceSummary:
        states, name = self.ledger.source_queries.states(listed.reading), file_name(listed.location)
        passages, unread, claims = Counter[str](), Counter[str](), Counter[str]()
        for (state, reason), count in states.items():
            if reason != HEADING:
                passages[state] += count
                if reason and state != "read":
                    unread[reason] += count
        for (status, hidden), count in self.ledger.source_queries.claims(listed.id).items():
            if status in LIVE and (self.session.audience.sees_all or not hidden):
                claims[status] += count
        title = listed.metadata.get("title") or self._heading(listed) or name
        return SourceSummary(
            listed.id,
            name,
            title,
            reference(listed.metadata, name),
            listed.metadata,
            self.ledger.sources.read_with(listed.id),
            dict(passages),
            dict(unread),
            dict(claims),
            self.session.access.is_restricted(listed.id),
            states.total(),
            is_gone(listed.location),
            self.session.audience.sees_all and self.session.access.is_a_repeat(listed.id),
        )
