"""Stores sources, their readings and their passages. Each change schedules an update of the data derived from them."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from capta.claims import HEADING, Claim, Document, Entry, Excerpt, Filed, Metadata, Passage, by_page
from capta.ledger.backlog import Backlog, Stage
from capta.ledger.cells import Cells
from capta.ledger.database import Database
from capta.ledger.records import Records
from capta.ledger.texts import StoredPassage, Text, excerpt, layout
from capta.ledger.withheld import Secrets

# SQL for a passage's state and reason. If the LLM of a cascade has read the passage too, its result counts.
STATE = (
    "CASE WHEN second_fault NOTNULL THEN 'failed' WHEN second NOTNULL THEN 'read' ELSE state END,"
    " coalesce(second_fault, iif(second NOTNULL, NULL, reason))"
)
ReadBy = Literal["engine", "llm", "annotators"]


class Reading(NamedTuple):
    id: str
    source: str
    profile: str
    content: str
    recipe: str
    extractor: str
    read_by: ReadBy
    metadata: Metadata


class Given(NamedTuple):
    """Holds what the user said about a source: its metadata and, for a catalogue, what each column stands for."""

    metadata: Metadata = {}
    columns: dict[str, str] = {}
    topic: str | None = None  # why the row that the file is joined to is a curator's, if it is


@dataclass
class Source:
    """Reports how far a source has been read."""

    document: str
    metadata: Metadata
    passages: Counter[str] = field(default_factory=Counter)  # waiting, read, skipped, failed
    languages: Counter[str] = field(default_factory=Counter)  # of the passages that are prose
    remarks: list[tuple[int | None, str, str]] = field(default_factory=list)  # page, state, reason
    confirmable: int = 0  # the mapped cells that confirming its mapping would accept

    @property
    def faults(self) -> list[str]:
        return by_page((page, reason) for page, state, reason in self.remarks if state == "failed")


class Sources:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)

    def id_at(self, location: str) -> str | None:
        with self.database.transaction() as db:
            return next((row[0] for row in db.execute("SELECT id FROM sources WHERE location = ?", [location])), None)

    def exists(self, source: str) -> bool:
        with self.database.transaction() as db:
            return bool(db.execute("SELECT 1 FROM sources WHERE id = ?", [source]).fetchone())

    def has_had(self, source: str) -> bool:
        return self.exists(source) or self.was_removed(source)

    def was_removed(self, source: str) -> bool:
        return bool(self.database.value("SELECT 1 FROM tombstones WHERE id = ?", source))

    def location(self, source: str) -> str:
        return str(self.database.value("SELECT location FROM sources WHERE id = ?", source))

    def locations(self) -> dict[str, str]:
        with self.database.transaction() as db:
            return dict(db.execute("SELECT location, id FROM sources ORDER BY location"))

    def documents(self, beginning: str) -> list[str]:
        """Returns each path or URL that starts with `beginning` and belongs to a source with a current reading."""
        return self.database.column(
            "SELECT location FROM sources WHERE location >= ?1 AND location < ?1 || char(0x10ffff)"
            " AND EXISTS (SELECT 1 FROM readings WHERE source = sources.id AND current) ORDER BY location",
            beginning,
        )

    def mapped(self) -> dict[str, dict[str, str]]:
        """Returns {path: {column: meaning}} for each catalogue whose columns the user has explained."""
        query = "SELECT location, given ->> '$.columns' FROM sources WHERE given ->> '$.columns' != '{}'"
        return {location: json.loads(columns) for location, columns in self.database.rows(query)}

    def with_checksum(self, content: str) -> dict[str, str]:
        """Returns {path or URL: source id} for the sources whose current text came from a file with this checksum."""
        with self.database.transaction() as db:
            query = "SELECT location, source FROM readings JOIN sources ON source = sources.id"
            return dict(db.execute(f"{query} WHERE content = ? AND current ORDER BY location", [content]))

    def text(self, source: str | None) -> Text | None:
        with self.database.transaction() as db:
            query = "SELECT id, text FROM readings WHERE source = ? AND current ORDER BY rowid DESC"
            for reading, text in db.execute(query, [source]).fetchmany(1):
                query = f"SELECT start, page, {STATE}, language, text FROM passages WHERE reading = ? ORDER BY number"
                return Text(text, list(map(StoredPassage._make, db.execute(query, [reading]))))
        return None

    def excerpts(self, source: str, profile: str, quote: str) -> list[Excerpt]:
        """Returns the passages of a source's current text that contain the quote."""
        rows = self.database.rows(
            "SELECT reading, number, start, passages.text, layout, language FROM passages"
            " JOIN readings ON reading = readings.id"
            " WHERE source = ? AND profile = ? AND current AND instr(passages.text, ?) ORDER BY number",
            source, profile, quote,
        )  # fmt: skip
        return [excerpt(*row) for row in rows]

    def passages(self, reading: str) -> list[Passage]:
        query = "SELECT reason, language, reading, number, start, text, layout FROM passages WHERE reading = ?"
        return [
            replace(excerpt(*row).passage, is_heading=reason == HEADING, language=language)
            for reason, language, *row in self.database.rows(f"{query} ORDER BY number", reading)
        ]

    def entry(self, reading: str) -> Entry | None:
        """Returns a reading's first catalogue row or, if its source is a file that a row refers to, that row."""
        query = "SELECT layout -> 1 FROM passages WHERE reading = ? AND number = 0"
        fields = json.loads(self.database.value(query, reading) or "null")
        return Entry(*fields) if fields else None

    def first_entries(self, profile: str) -> dict[str, Entry]:
        """Returns {source's path: its catalogue row} for a profile's sources. A whole catalogue gives its first row."""
        query = "SELECT location, readings.id FROM readings JOIN sources ON source = sources.id"
        readings = self.database.rows(f"{query} WHERE profile = ? AND current ORDER BY location", profile)
        return {location: entry for location, reading in readings if (entry := self.entry(reading))}

    def subjects(self, source: str, limit: int) -> list[str]:
        """Returns the names of the subjects of a source's current claims, the commonest first."""
        return self.database.column(
            "SELECT body ->> '$.subject.name' AS name FROM claims JOIN readings ON reading = readings.id"
            " WHERE source = ? AND current GROUP BY name ORDER BY count(*) DESC, name LIMIT ?",
            source, limit,
        )  # fmt: skip

    def metadata(self, source: str) -> Metadata:
        return dict(json.loads(self.database.value("SELECT metadata FROM sources WHERE id = ?", source) or "{}"))

    def has_words(self, reading: str, words: str) -> bool:
        return bool(self.database.value("SELECT instr(text, ?) FROM readings WHERE id = ?", words, reading))

    def words(self, reading: str, end: int) -> str:
        """Returns a reading's text up to the offset `end`."""
        return str(self.database.value("SELECT substr(text, 1, ?) FROM readings WHERE id = ?", end, reading))

    def passage(self, reading: str, number: int) -> str:
        return str(self.database.value("SELECT text FROM passages WHERE reading = ? AND number = ?", reading, number))

    def texts(self, profile: str) -> dict[str, str]:
        """Returns {path or URL: current text} for each source that a profile has read."""
        query = "SELECT location, text FROM readings JOIN sources ON source = sources.id WHERE profile = ? AND current"
        return dict(self.database.rows(f"{query} ORDER BY location", profile))

    def begun(self, reading: str) -> str:
        return str(self.database.value("SELECT begun FROM readings WHERE id = ?", reading))

    def read_with(self, source: str) -> list[str]:
        """Returns the names of the profiles that have a current reading of the source."""
        return self.database.column("SELECT profile FROM readings WHERE source = ? AND current", source)

    def ever_read_with(self, source: str) -> list[str]:
        return self.database.column("SELECT DISTINCT profile FROM readings WHERE source = ? ORDER BY profile", source)

    def current_readings(self, source: str) -> list[str]:
        return self.database.column("SELECT id FROM readings WHERE source = ? AND current", source)

    def add(self, source: str, location: str) -> None:
        self.database.write("INSERT OR IGNORE INTO sources (id, location) VALUES (?, ?)", [source, location])

    def move(self, source: str, location: str) -> None:
        with self.database.transaction(write=True) as db:
            db.execute("UPDATE sources SET location = ? WHERE id = ?", [location, source])
            self.backlog.add_source(source)
            self.database.touch()

    def move_over(self, source: str, of: str, location: str) -> None:
        """Moves `source` to `location`. It deletes `of`, the unread source already there, but keeps its OCR results."""
        with self.database.transaction(write=True) as db:
            db.execute("UPDATE OR REPLACE scans SET source = ? WHERE source = ?", [source, of])
            db.execute("DELETE FROM sources WHERE id = ?", [of])
            self.move(source, location)

    def given(self, source: str | None) -> Given:
        with self.database.transaction() as db:
            rows = db.execute("SELECT given FROM sources WHERE id = ?", [source])
            return next((Given(**json.loads(given)) for (given,) in rows), Given())

    def describe(self, source: str, given: Given, metadata: Metadata) -> None:
        with self.database.transaction(write=True) as db:
            update = "UPDATE sources SET given = ?1, metadata = ?2 WHERE id = ?3 AND (given, metadata) != (?1, ?2)"
            if db.execute(update, [json.dumps(given._asdict()), json.dumps(metadata), source]).rowcount:
                self.backlog.add_source(source)

    def current(self, source: str, profile: str) -> Reading | None:
        with self.database.transaction() as db:
            query = "SELECT id, source, profile, content, recipe, extractor, read_by, metadata FROM readings"
            rows = db.execute(f"{query} WHERE source = ? AND profile = ? AND current", [source, profile])
            return next((Reading._make([*row, json.loads(metadata)]) for *row, metadata in rows), None)

    def to_read(self, reading: Reading) -> set[int]:
        with self.database.transaction() as db:
            query = "SELECT number FROM passages WHERE reading = ? AND state IN ('waiting', 'failed') AND second ISNULL"
            return {number for (number,) in db.execute(query, [reading.id])}

    def finished(self, reading: Reading) -> set[int]:
        query = "SELECT number FROM passages WHERE reading = ? AND (state = 'read' OR second NOTNULL)"
        return set(self.database.column(query, reading.id))

    def cascade_states(self, reading: Reading) -> list[tuple[int, bool, str | None]]:
        """Returns, for each prose passage: its number; whether the first engine failed on it or skipped it for not
        being English; and the LLM extractor that then read it, or None."""
        return self.database.rows(
            "SELECT number, state = 'failed' OR (state = 'skipped' AND language != 'en'),"
            " iif(second_fault ISNULL, second, NULL) FROM passages WHERE reading = ? AND language NOTNULL",
            reading.id,
        )

    def begin(self, reading: Reading, location: str, document: Document) -> set[int]:
        """Makes a reading the current one for its source and profile, and returns the numbers of passages to read."""
        with self.database.transaction(write=True) as db:
            in_use = self.profiles()
            self.add(reading.source, location)
            db.execute("DELETE FROM tombstones WHERE id = ?", [reading.source])
            self.retire(reading.source, reading.profile)
            db.execute(
                "INSERT INTO readings VALUES (?1, ?2, ?3, ?4, 1, ?5, ?8, ?9, CURRENT_TIMESTAMP, ?6, ?7)"
                " ON CONFLICT (id) DO UPDATE SET current = 1, recipe = ?5, extractor = ?6, read_by = ?7, metadata = ?8",
                [*reading[:-1], json.dumps(reading.metadata), document.text],
            )
            rows = (
                (
                    reading.id,
                    passage.number,
                    *stored,
                    layout(document, passage),
                    passage.aside,
                    json.dumps(passage.cells),
                )
                for passage, stored in zip(document.passages, Text.of(document).passages, strict=True)
            )
            db.executemany(f"INSERT OR IGNORE INTO passages VALUES ({'?, ' * 9}NULL, NULL, ?, ?)", rows)
            self._mark_graphs(in_use)
            return self.to_read(reading)

    def retire(self, source: str, profile: str) -> None:
        with self.database.transaction(write=True) as db:
            db.execute("UPDATE readings SET current = 0 WHERE source = ? AND profile = ?", [source, profile])
            self.backlog.add_source(source)

    def reinstate(self, reading: Reading) -> None:
        with self.database.transaction(write=True) as db:
            self.retire(reading.source, reading.profile)
            db.execute("UPDATE readings SET current = 1 WHERE id = ?", [reading.id])

    def finish_cascade(
        self, reading: Reading, passage: int, extractor: str, fault: str | None, claims: Iterable[tuple[Claim, Filed]]
    ) -> None:
        """Stores what a cascade's LLM found in a passage. Unless it failed, its claims supersede an earlier LLM's."""
        with self.database.transaction(write=True) as db:
            update = "UPDATE passages SET second = iif(?1 ISNULL, ?2, second), second_fault = ?1"
            values = [fault, extractor, reading.id, passage]
            if db.execute(f"{update} WHERE reading = ?3 AND number = ?4", values).rowcount:
                Records(self.database).add(claims)
                self._mark_read(reading)
                self.backlog.add_claims("reading = ? AND passage = ?", reading.id, passage)

    def finish(
        self, reading: Reading, passage: int, state: str, reason: str | None, claims: Iterable[tuple[Claim, Filed]] = ()
    ) -> None:
        """Stores a passage's result, unless another command has meanwhile read it or removed its source."""
        with self.database.transaction(write=True) as db:
            updated = db.execute(
                "UPDATE passages SET state = ?, reason = ? WHERE reading = ? AND number = ? AND state != 'read'",
                [state, reason, reading.id, passage],
            )
            if updated.rowcount:
                Records(self.database).add(claims)
                self._mark_read(reading)

    def _mark_read(self, reading: Reading) -> None:
        """Schedules a check of the source's new claims against people's earlier decisions and restrictions."""
        for stage in (Stage.PRINTS, Stage.SOURCE):
            self.backlog.add(stage, [reading.source])

    def erase(self, source: str) -> int:
        """Erases a source's text and claims, and returns the number of claims."""
        with self.database.transaction(write=True) as db:
            self.backlog.add_source(source)
            self.database.touch()
            claims = "SELECT claims.id FROM claims JOIN readings ON reading = readings.id WHERE source = ?"
            erased = db.execute(f"INSERT OR REPLACE INTO tombstones (id) {claims}", [source]).rowcount
            db.execute("INSERT OR REPLACE INTO tombstones (id) VALUES (?)", [source])
            in_use = self.profiles()
            Secrets(self.database).replace(source, True, set())  # its own marks stay, and those of its original
            db.execute("DELETE FROM sources WHERE id = ?", [source])
            self._mark_graphs(in_use)
            return erased

    def progress(self, locations: list[str] | None = None) -> list[Source]:
        sources: dict[str, Source] = {}
        only = "" if locations is None else "WHERE location IN (SELECT value FROM json_each(?))"
        with self.database.transaction() as db:
            for location, metadata, page, state, reason, language in db.execute(
                f"SELECT location, sources.metadata, page, {STATE}, language FROM sources"
                " JOIN readings ON source = sources.id AND current"
                f" JOIN passages ON reading = readings.id {only} ORDER BY location, number",
                [] if locations is None else [json.dumps(locations)],
            ):
                source = sources.get(location) or sources.setdefault(location, Source(location, json.loads(metadata)))
                source.languages.update([language] if language else [])
                source.passages[state] += 1
                if reason:
                    source.remarks.append((page, state, reason))
            for table, cells in Cells(self.database).confirmable(True, locations).items():
                if (location := self.location(table)) in sources:
                    sources[location] = replace(sources[location], confirmable=cells)
        return list(sources.values())

    def profiles(self) -> dict[str, tuple[str, str]]:
        """Returns, by name, each profile that has read a source: its location, and a hash of its files."""
        with self.database.transaction() as db:
            rows = db.execute("SELECT * FROM profiles WHERE EXISTS (SELECT 1 FROM readings WHERE profile = name)")
            return {name: (location, edition) for name, location, edition in rows}

    def use_profile(self, name: str, location: str, edition: str) -> None:
        with self.database.transaction(write=True) as db:
            stored = db.execute("SELECT location, edition FROM profiles WHERE name = ?", [name]).fetchone()
            if stored != (location, edition):
                db.execute(
                    "INSERT INTO profiles VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET location = ?2, edition = ?3",
                    [name, location, edition],
                )
                for source in self.database.column("SELECT DISTINCT source FROM readings WHERE profile = ?", name):
                    self.backlog.add_source(source)
                self.backlog.add(Stage.GRAPH, self.database.column("SELECT source FROM graphs"))

    def _mark_graphs(self, in_use: dict[str, tuple[str, str]]) -> None:
        """Schedules all reference graphs to be read again if the project's profiles have changed from `in_use`."""
        if in_use != self.profiles():
            self.backlog.add(Stage.GRAPH, self.database.column("SELECT source FROM graphs"))
