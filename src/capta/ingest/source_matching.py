"""Works out which source a file is: the one stored for its path or, if it was moved or copied, one with its content."""

from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.fuzz import partial_ratio

from capta.claims import Document, Entry, digest
from capta.derive.access import Prints, Versions, stored_prints
from capta.errors import InputError
from capta.folder import is_gone
from capta.ledger import Ledger
from capta.read import File, may_be_catalogue
from capta.text.folding import key

_KEPT, _ALIKE = 0.5, 0.6  # an edited file keeps so much of the old text, and the two have so much in common
_NOTE = 10  # tiles; any edit changes much of so short a text, so its file name must tell
_RESPELT = 85  # of 100: how like a subject's old name the new text must have it
_SUBJECTS = 20  # that are looked for


class Recognised(NamedTuple):
    source: str
    copy_of: str | None = None  # a location
    moved_from: str | None = None


class Recogniser:
    def __init__(self, ledger: Ledger, files: list[Path]) -> None:
        self.ledger, self.sources, self.files = ledger, ledger.sources, files

    def by_bytes(self, location: str, checksum: str, entry: Entry | None) -> Recognised:
        """Finds a file's source by its checksum or path, or makes a new id. `entry` is the catalogue row that refers to
        the file: identical files of different rows do not count as copies."""
        known, twins = self.sources.id_at(location), self.sources.with_checksum(checksum)
        if known and known in twins.values():
            return Recognised(known)
        is_of_its_row = {twin: not entry or self._row_of(twin) == entry.row for twin in twins.values()}
        for other, twin in sorted(twins.items(), key=lambda pair: not is_of_its_row[pair[1]]):
            if is_of_its_row[twin] and _checksum(Path(other)) == checksum:
                return Recognised(twin, copy_of=other)
            if not known and not Path(other).exists():
                return Recognised(twin, moved_from=other)
        # A file that was first read at this path may since have moved, and taken the identifier along.
        ids = (digest(location, checksum, attempt) for attempt in count())
        return Recognised(known or next(source for source in ids if not self.sources.exists(source)))

    def mappings(self, location: str) -> list[dict[str, str]]:
        """Returns ways to map a new file's columns: the default, then that of each missing table, which it may be."""
        return [{}, *self._gone_mappings] if may_be_catalogue(location) else [{}]

    def by_words(self, document: Document, location: str) -> Recognised | None:
        """Recognises a moved and edited file by its words. In doubt it returns None, so that no claim is superseded."""
        text = Prints.of(document.passages, location)
        has_rows = bool(text.rows.size)
        gone = {source: at for source, at in self.ledger.secrets.sampled(text.smallest_runs).items() if is_gone(at)}
        versions = [
            (source, old)
            for source in gone
            for old in stored_prints(self.ledger, source).values()
            if bool(old.rows.size) == has_rows
        ]
        shares = Versions([old for _, old in versions]).of(text)
        for number, (ours, theirs) in sorted(shares.items(), key=lambda pair: -sum(pair[1])):
            source, old = versions[number]
            is_a_note = len(old.tiles) < _NOTE and old.name == text.name
            is_alike = is_a_note or (theirs >= _KEPT and (ours + theirs) / 2 >= _ALIKE)
            if is_alike and self._has_its_subjects(source, document, has_rows) and source not in self._expected:
                return Recognised(source, moved_from=gone[source])
        return None

    @cached_property
    def _gone_mappings(self) -> list[dict[str, str]]:
        return list({digest(columns): columns for at, columns in self.sources.mapped().items() if is_gone(at)}.values())

    def _has_its_subjects(self, source: str, document: Document, has_rows: bool) -> bool:
        """Tells whether a document names the things that a source's claims are about. Two reports written to one
        template may differ only in those names."""
        names = [key(name) for name in self.sources.subjects(source, _SUBJECTS)]
        text = key(document.text)
        named = [name in text or partial_ratio(name, text, score_cutoff=_RESPELT) > 0 for name in names]
        return 2 * sum(named) >= len(named) and (all(named[:1]) or has_rows)

    @cached_property
    def _expected(self) -> set[str]:
        """Returns the sources whose exact bytes are among the files being ingested, at a path not seen before."""
        new = (path for path in self.files if not self.sources.id_at(File(path).location))
        return {source for path in new for source in self.sources.with_checksum(_checksum(path) or "").values()}

    def _row_of(self, source: str) -> str | None:
        entries = (self.sources.entry(reading) for reading in self.sources.current_readings(source))
        return next((entry.row for entry in entries if entry), None)


def _checksum(path: Path) -> str | None:
    try:
        return File(path).checksum()
    except InputError:
        return None
