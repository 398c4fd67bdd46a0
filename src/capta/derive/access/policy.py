"""Decides which pieces of a source are withheld: its claims' words, passages, page pictures, title and file name."""

from collections.abc import Sequence

from capta.claims import Claim, Decision, Excerpt, Span
from capta.derive.access.withholding import Withholder
from capta.ledger import Ledger, Withheld


class Access:
    """Answers what is withheld of a source, and so is for curators alone. Use it within `Refresher.fresh`."""

    def __init__(self, ledger: Ledger, withholder: Withholder) -> None:
        self.ledger, self.secrets, self.withholder = ledger, ledger.secrets, withholder

    def on_claim(self, claim: Claim) -> list[Withheld]:
        """Returns each reason to withhold the words that a claim quotes, or its subject's name from another section."""
        beside = self.secrets.withheld_at(claim.source, claim.reading, claim.passage)
        # A claim whose quote was not found has no span, but may have the passage's words as its value.
        quoted = (piece for piece in beside if not claim.quote or claim.span.overlaps(Span(piece.start, piece.end)))
        naming = [] if claim.named_in is None else self.secrets.withheld_at(claim.source, claim.reading, claim.named_in)
        return [
            *self.secrets.withheld_at(claim.source),
            *quoted,
            *(piece for piece in naming if piece.ground == "topic"),
        ]

    def reaches(self, mark: Decision, reading: str) -> bool:
        """Tells whether a restriction or a sensitive flag (`mark`) withholds any words of this reading."""
        return (mark.id, reading) in {(piece.decision, piece.reading) for piece in self.secrets.withheld(mark.source)}

    def is_restricted(self, source: str) -> bool:
        """Tells whether the whole source is restricted, either directly or as a copy of a restricted source."""
        return any(piece.ground == "restricted" for piece in self.secrets.withheld_at(source))

    def is_closed(self, source: str) -> bool:
        """Tells whether the whole source is withheld."""
        return bool(self.secrets.withheld_at(source))

    def has_withheld(self, source: str) -> bool:
        """Tells whether any words of a source are withheld."""
        return self.secrets.has_withheld(source) or bool(self.ledger.source_queries.withheld(source))

    def hides_name(self, source: str) -> bool:
        """Tells whether a source's file name and title are withheld. They are when the whole source is. They also are
        when the source has no public claim, and either its first passage or one of its claims is withheld."""
        if self.is_closed(source):
            return True
        readings = self.ledger.sources.current_readings(source)
        has_a_withheld_title = any(self.secrets.withheld_at(source, reading, 0) for reading in readings)
        claims = self.ledger.source_queries.claims(source)
        has_public_claims = claims["accepted", False] or claims["pending", False]
        return not has_public_claims and (has_a_withheld_title or any(is_withheld for _, is_withheld in claims))

    def hidden(self, source: str, excerpts: Sequence[Excerpt]) -> set[int]:
        """Returns the numbers of the withheld passages among `excerpts`, which must all come from one reading.

        Images of their pages are withheld too. Unread passages are included, as they may hold words to withhold."""
        numbers = [excerpt.passage.number for excerpt in excerpts]
        if not excerpts or self.is_closed(source):
            return set(numbers)
        reading, claims = excerpts[0].reading, self.ledger.source_queries.withheld(source)
        current = set(self.ledger.sources.current_readings(source))
        places = {number for read, number, _ in claims if read == reading or {read, reading} <= current}
        quotes = {quote for *_, quote in claims if quote}
        return set(self.ledger.source_queries.unread(reading, numbers)) | {
            passage.number
            for _, passage, _ in excerpts
            if passage.number in places
            or any(quote in passage.text for quote in quotes)
            or self.secrets.withheld_at(source, reading, passage.number)
        }

    def withheld_quotes(self, source: str) -> set[str]:
        return {quote for *_, quote in self.ledger.source_queries.withheld(source) if quote}

    def is_marked(self, source: str) -> bool:
        """Tells whether a person has withheld any words of a source, there or in a source that it repeats."""
        return self.withholder.is_marked(source) or bool(marks_on(self.ledger, source))

    def has_marks(self) -> bool:
        """Tells whether a person has withheld anything in the project."""
        return any(self.secrets.version()) or bool(self.secrets.closed())

    def is_a_repeat(self, source: str) -> bool:
        return source in self.secrets.repeating()

    def repeating(self) -> list[str]:
        """Returns the locations of the sources that are withheld, wholly or in part, for repeating another's words."""
        return sorted(map(self.ledger.sources.location, self.secrets.repeating()))


def marks_on(ledger: Ledger, source: str) -> set[int]:
    """Returns the numbers of the decisions that withhold words of a source."""
    return {piece.decision for piece in ledger.secrets.withheld(source) if piece.ground != "topic"}
