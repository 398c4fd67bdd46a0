"""A claim as a reviewer meets it: with the rest of its event, in its passage, and on its page."""

from pathlib import Path
from typing import NamedTuple

from capta.claims import Record
from capta.errors import InputError, NotFound
from capta.project.desk import Card
from capta.project.room.sources import Sources
from capta.read import page_picture

_AROUND = 320  # characters on each side of a quote


class Setting(NamedTuple):
    before: str
    after: str
    language: str | None
    pages: list[int]  # of which there is a picture


class Cards(Sources):
    def card(self, claim: str) -> Card:
        """With the claims on its event that wait with it, or with both sides of its conflict."""
        with self._settler.settled():
            record = self._record(claim)
            if record.standing.rivals:
                ours, theirs = self._settler.judge.opposing(record)
                own = [record, *(one for one in self._ledger.records.by_id(*ours) if one.claim.id != record.claim.id)]
                return Card(self._rows(list(filter(self._may_see, own))), self._rival_rows(theirs))
            if record.standing.status != "pending":
                return Card(self._rows([record]), [])

            def waits_with(one: Record) -> bool:
                return (one.standing.status, one.standing.route) == ("pending", record.standing.route)

            return next(self._cards([record], lambda one: waits_with(one) and self._may_see(one)))

    def setting(self, claim: str) -> Setting:
        with self._settler.settled():
            record = self._record(claim)
            own = record.claim
            [leaf] = self._ledger.shelves.leaves(own.reading, own.passage, own.passage)
            pages = sorted({page for page, _ in own.place.boxes})
            pages = [page for page in pages if Path(record.document).is_file() and self._may_show(record, page)]
            if self._hidden(own.source, [leaf.excerpt]):
                return Setting("", "", leaf.language, pages)
        passage = leaf.excerpt.passage
        before, after = (
            passage.text[: own.span.start - passage.span.start],
            passage.text[own.span.end - passage.span.start :],
        )
        before = before if len(before) <= _AROUND else "… " + before[-_AROUND:].partition(" ")[2]
        after = after if len(after) <= _AROUND else after[:_AROUND].rpartition(" ")[0] + " …"
        return Setting(before, after, leaf.language, pages)

    def picture(self, claim: str, page: int) -> bytes:
        """A page that its quote is on, as a JPEG. It is drawn from the file, if that is still as it was read."""
        with self._settler.settled():
            record = self._record(claim)
            if page not in dict(record.claim.place.boxes) or not self._may_show(record, page):
                raise NotFound("There is no picture of that page.")
            checksum = self._ledger.shelves.content(record.claim.reading)
        try:
            return page_picture(Path(record.document), checksum, page)
        except InputError as error:
            raise NotFound(f"There is no picture of that page: {error}.") from error

    def _may_show(self, record: Record, page: int) -> bool:
        leaves = self._ledger.shelves.on_page(record.claim.reading, page)
        return not self._hidden(record.claim.source, [leaf.excerpt for leaf in leaves])
