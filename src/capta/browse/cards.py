"""Shows a claim as a reviewer meets it: with the rest of its event, in its passage, and on its page."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from capta.claims import Record
from capta.errors import InputError, NotFound
from capta.profiles import sentence
from capta.read import has_page_pictures, page_picture
from capta.review import Card, Queues, ReviewPart
from capta.tables import Row

_AROUND = 320  # characters on each side of a quote


class Surroundings(NamedTuple):
    before: str
    after: str
    language: str | None
    pages: list[int]  # the quote's pages that can be shown as pictures


class Cards(ReviewPart):
    def sees(self, claim: str) -> bool:
        """Tells whether the reviewer can still see a claim, which a decision or an undo may have hidden or removed."""
        with suppress(NotFound):
            return bool(self.session.claim(claim))
        return False

    def sentence(self, rows: list[Row]) -> str:
        return sentence(rows, self.refresher.profiles[rows[0]["profile"]])

    def slots(self, profile: str) -> dict[str, list[str]]:
        """Maps each slot of a profile to the terms that it takes, or to an empty list if it has no vocabulary."""
        slots, vocabularies = self.refresher.profiles[profile].slots, self.refresher.profiles[profile].vocabularies
        return {
            prop: list(vocabularies[slot.vocabulary].terms) if slot.vocabulary else [] for prop, slot in slots.items()
        }

    def card(self, claim: str) -> Card:
        """Groups a claim with others to show: both sides of its conflict, or else its event's claims in its queue."""
        with self.refresher.fresh():
            record = self.session.record(claim)
            if record.standing.rivals:
                ours, theirs = self.refresher.judge.opposing(record)
                allies = (ally for ally in self.ledger.records.by_id(*ours) if ally.claim.id != record.claim.id)
                side = list(filter(self.session.may_see, [record, *allies]))
                return Card(self.presenter.claims(side), self.presenter.rivals(theirs))
            if record.standing.status != "pending":
                return Card(self.presenter.claims([record]), [])

            def waits_with(mate: Record) -> bool:
                is_in_queue = (mate.standing.status, mate.standing.route) == ("pending", record.standing.route)
                return is_in_queue and self.session.may_see(mate)

            return next(Queues(self.session).cards([record], waits_with))

    def surroundings(self, claim: str) -> Surroundings:
        with self.refresher.fresh():
            record = self.session.record(claim)
            quoting = record.claim
            [stored] = self.ledger.source_queries.passages(quoting.reading, quoting.passage, quoting.passage)
            pages = sorted({page for page, _ in quoting.place.boxes})
            has_pictures = has_page_pictures(record.document) and Path(record.document).is_file()
            pages = [page for page in pages if has_pictures and self._may_show(record, page)]
            if self.session.hidden(quoting.source, [stored.excerpt]):
                return Surroundings("", "", stored.language, pages)
        passage = stored.excerpt.passage
        before = passage.text[: quoting.span.start - passage.span.start]
        after = passage.text[quoting.span.end - passage.span.start :]
        before = before if len(before) <= _AROUND else "… " + before[-_AROUND:].partition(" ")[2]
        after = after if len(after) <= _AROUND else after[:_AROUND].rpartition(" ")[0] + " …"
        return Surroundings(before, after, stored.language, pages)

    def picture(self, claim: str, page: int) -> bytes:
        """Returns a JPEG of a page that the claim's quote is on, if the file has not changed since it was read."""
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
        passages = self.ledger.source_queries.on_page(record.claim.reading, page)
        return not self.session.hidden(record.claim.source, [passage.excerpt for passage in passages])
