"""Keeps the files that are joined to a catalogue's rows in step with the catalogue, when only that is ingested."""

from collections import defaultdict

from capta.claims import Passage
from capta.derive.access import topic_in
from capta.ledger import Ledger
from capta.profiles import Profile
from capta.read import is_table

Rows = dict[str, list[Passage]]  # a catalogue's passages, by the key of their row


def follow_rows(ledger: Ledger, tables: list[str], profile: Profile) -> dict[str, str | None]:
    """Notes which joined files' rows are now a curator's, and returns the files whose row has lost its title.

    Each file comes with its row's new title, or with None if the row has gone."""
    sources, retitled = ledger.sources, dict[str, str | None]()
    catalogues = {name: rows for table in tables for name, rows in _catalogues(ledger, table, profile).items()}
    for location, entry in sources.first_entries(profile.name).items() if catalogues else ():
        if entry.catalogue in catalogues and not is_table(location):
            row, source = catalogues[entry.catalogue].get(entry.row, []), sources.id_at(location) or ""
            if topic := topic_in((passage.text for passage in row), [profile]):
                sources.describe(source, sources.given(source)._replace(topic=topic), sources.metadata(source))
            if (title := next((passage.entry.title for passage in row if passage.entry), None)) != entry.title:
                retitled[location] = title
    return retitled


def _catalogues(ledger: Ledger, table: str, profile: Profile) -> dict[str, Rows]:
    """Returns the current rows of a table that has changed, under each name that its versions have had."""
    source = ledger.sources.id_at(table) or ""
    readings, current = ledger.secrets.prints(source), ledger.sources.current(source, profile.name)
    names, rows = set[str](), defaultdict[str, list[Passage]](list)
    for reading in readings if current and len(readings) > 1 else ():
        for passage in ledger.sources.passages(reading):
            if passage.entry:
                names.add(passage.entry.catalogue)
                rows[passage.entry.row] += [passage] if current and reading == current.id else []
    return dict.fromkeys(names, rows)
