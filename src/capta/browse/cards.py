"""A claim as a reviewer meets it: with the rest of its event, in its passage, and on its page."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from capta.claims import Record
from capta.errors import InputError, NotFound
from capta.profiles import sentence
from capta.read import page_picture
from capta.review import Card, Part, Queues
from capta.tables import Row

_AROUND = 320  # characters on each side of a quote


class Surroundings(NamedTuple):
    before: str
    after: str
    language: str | None
    pages: list[int]  # of which there is a picture


class Cards(Part):
    def sees(self, claim: str) -> bool:
        """A decision may have sent it to the curator, and an undo may have taken it away."""
        with suppress(NotFound):
            return bool(self.session.claim(claim))
        return False

    def sentence(self, rows: list[Row]) -> str:
        """Of the claims on one event."""
        return sentence(rows, self.refresher.profiles[rows[0]["profile"]])

    def slots(self, profile: str) -> dict[str, list[str]]:
        """Each slot of a profile, with its terms if it takes only those."""
        own = self.refresher.profiles[profile]
        return {
            prop: list(own.vocabularies[slot.vocabulary].terms) if slot.vocabulary else []
            for prop, slot in own.slots.items()
        }

    def card(self, claim: str) -> Card:
        """With the claims on its event that wait with it, or with both sides of its conflict."""
        with self.refresher.fresh():
            record = self.session.record(claim)
            if record.standing.rivals:
                ours, theirs = self.refresher.judge.opposing(record)
                own = [record, *(one for one in self.ledger.records.by_id(*ours) if one.claim.id != record.claim.id)]
                return Card(
                    self.presenter.claims(list(filter(self.session.may_see, own))), self.presenter.rivals(theirs)
                )
            if record.standing.status != "pending":
                return Card(self.presenter.claims([record]), [])

            def waits_with(one: Record) -> bool:
                return (one.standing.status, one.standing.route) == ("pending", record.standing.route)

            return next(Queues(self.session).cards([record], lambda one: waits_with(one) and self.session.may_see(one)))

    def surroundings(self, claim: str) -> Surroundings:
        with self.refresher.fresh():
            record = self.session.record(claim)
            own = record.claim
            [leaf] = self.ledger.source_queries.passages(own.reading, own.passage, own.passage)
            pages = sorted({page for page, _ in own.place.boxes})
            pages = [page for page in pages if Path(record.document).is_file() and self._may_show(record, page)]
            if self.session.hidden(own.source, [leaf.excerpt]):
                return Surroundings("", "", leaf.language, pages)
        passage = leaf.excerpt.passage
        before, after = (
            passage.text[: own.span.start - passage.span.start],
            passage.text[own.span.end - passage.span.start :],
        )
        before = before if len(before) <= _AROUND else "… " + before[-_AROUND:].partition(" ")[2]
        after = after if len(after) <= _AROUND else after[:_AROUND].rpartition(" ")[0] + " …"
        return Surroundings(before, after, leaf.language, pages)

    def picture(self, claim: str, page: int) -> bytes:
        """A page that its quote is on, as a JPEG. It is drawn from the file, if that is still as it was read."""
        with self.refresher.fresh():
            record = self.session.record(claim)
            if page not in dict(record.claim.place.boxes) or not self._may_show(record, page):
                raise NotFound("There is no picture of that page.")
            checksum = self.ledger.source_queries.content(record.claim.reading)
        try:
            return page_picture(Path(record.document), checksum, page)
        except InputError as error:
            raise NotFound(f"There is no picture of that page: {error}.") from error

    def _may_show(self, record: Record, page: int) -> bool:
        leaves = self.ledger.source_queries.on_page(record.claim.reading, page)
        return not self.session.hidden(record.claim.source, [leaf.excerpt for leaf in leaves])
