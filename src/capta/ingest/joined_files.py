"""Updates the sources that a catalogue's rows refer to, such as reports, when only the catalogue is ingested again."""

from collections import defaultdict

from capta.claims import Passage
from capta.derive.access import topic_in
from capta.ledger import Ledger
from capta.profiles import Profile
from capta.read import is_table

Rows = dict[str, list[Passage]]  # a catalogue's passages, by the key of their row


def follow_rows(ledger: Ledger, tables: list[str], profile: Profile) -> dict[str, str | None]:
    """Checks the files that these catalogues' rows refer to, and withholds any whose row names a curators-only topic.

    Returns the files whose row's title has changed, each with the new title, or with None if the row has gone."""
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
    """Returns a re-read catalogue's current rows under each name that it has had, or nothing if it was read once."""
    source = ledger.sources.id_at(table) or ""
    readings, current = ledger.secrets.prints(source), ledger.sources.current(source, profile.name)
    names, rows = set[str](), defaultdict[str, list[Passage]](list)
    for reading in readings if current and len(readings) > 1 else ():
        for passage in ledger.sources.passages(reading):
            if passage.entry:
                names.add(passage.entry.catalogue)
                rows[passage.entry.row] += [passage] if current and reading == current.id else []
    return dict.fromkeys(names, rows)
