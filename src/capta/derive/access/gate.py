"""Stands between one run and the other machines that it sends text to: an LLM's server, a cluster, or Wikidata."""

from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

from capta.claims import Document
from capta.derive.access.policy import Access, marks_on
from capta.errors import InputError
from capta.ledger import Ledger
from capta.profiles import Profile


class _Cleared(NamedTuple):
    """Records what was withheld of a document when it was cleared for sending, so that a later change is noticed."""

    source: str  # as the project knows it
    marks: set[int]
    was_removed: bool
    is_whole: bool


class Gate:
    """Decides which passages of a run's documents may leave this machine."""

    def __init__(self, access: Access, profile: Profile, is_restricted: bool, examples: Iterable[str] = ()) -> None:
        # `is_restricted` is said of all the run's files, and `examples` are the sources that every prompt quotes.
        self.access, self.profile, self.is_restricted, self.examples = access, profile, is_restricted, list(examples)
        self._cleared: dict[str, _Cleared] = {}

    def lets_files_out(self) -> bool:
        """Tells whether files may be sent away unopened: only if this run is not restricted and no person has withheld
        anything, since an unopened file might be a copy of withheld words."""
        return not (self.is_restricted or self.access.has_marks())

    def kept(self, document: Document, location: str, source: str) -> set[int]:
        """Returns the passages that must stay on this machine. Call `Gate.check` before sending any of the others."""
        sources = self.access.ledger.sources
        # A trial has a ledger of its own, with other identifiers.
        known = source if sources.exists(source) else sources.id_at(location) or source
        pieces = self.access.withholder.in_document(document, location, known, self.profile)
        if self.is_restricted or self.access.withholder.is_marked(known) or any(p.reading is None for p in pieces):
            self._cleared.pop(source, None)
            return {passage.number for passage in document.passages}
        quotes = self.access.withheld_quotes(known)
        quoting = (passage for passage in document.passages if any(quote in passage.text for quote in quotes))
        kept = {piece.passage or 0 for piece in pieces} | {passage.number for passage in quoting}
        marks = {piece.decision for piece in pieces} | marks_on(self.access.ledger, known)
        self._cleared[source] = _Cleared(known, marks, sources.was_removed(known), is_whole=not kept)
        return kept

    def check(self, source: str, whole: bool = False) -> None:
        """Raises InputError if a source may not leave this machine. Call it, from any thread, before each sending.

        It needs `Gate.kept` to have cleared the source (all of it, with `whole`), and nothing more withheld since."""
        cleared = self._cleared.get(source)
        if not cleared or (whole and not cleared.is_whole):
            raise InputError("it is withheld, and was not sent")
        with closing(Ledger(self.access.ledger.database.path.parent)) as ledger:
            is_removed = ledger.sources.was_removed(cleared.source) and not cleared.was_removed
            if is_removed or marks_on(ledger, cleared.source) - cleared.marks:
                raise InputError("it was restricted, flagged or removed meanwhile, and the rest was not sent")
            if any(marks_on(ledger, example) or ledger.sources.was_removed(example) for example in self.examples):
                raise InputError("an example in the prompt was withheld meanwhile; run the command again")
