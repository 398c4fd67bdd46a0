"""Tells who made each current reading, and gives back the document that was read, so that it can be read again."""

import json
from dataclasses import replace
from typing import NamedTuple

from capta.claims import HEADING, Cell, Document, Mark, Span
from capta.ledger.database import Database
from capta.ledger.sources import ReadBy, Reading
from capta.ledger.texts import excerpt

_UNKNOWN_CELLS = "cells whose slots are not known without the file"


class CurrentReading(NamedTuple):
    location: str
    read_by: ReadBy  # "llm" also if an LLM read only a part, in a cascade
    extractor: str
    is_unfinished: bool


class Readings:
    def __init__(self, database: Database) -> None:
        self.database = database

    def current(self, profile: str) -> list[CurrentReading]:
        has = "EXISTS (SELECT 1 FROM passages INDEXED BY {} WHERE reading = readings.id AND {})".format
        rows = self.database.rows(
            f"SELECT location, iif({has('passages_of_cascades', 'second NOTNULL')}, 'llm', read_by), extractor,"
            f""" {has("passages_waiting", "state = 'waiting'")} FROM readings JOIN sources ON source = sources.id"""
            " WHERE profile = ? AND current ORDER BY location",
            profile,
        )
        return list(map(CurrentReading._make, rows))

    def document(self, reading: Reading) -> Document:
        """Returns a reading's document as its file gave it, before an extractor chose which prose to skip."""
        query = "SELECT state, reason, language, aside, cells, reading, number, start, text, layout FROM passages"
        passages, marks = [], dict[Mark, None]()
        with self.database.transaction():
            text = self.database.value("SELECT text FROM readings WHERE id = ?", reading.id)
            rows = self.database.rows(f"{query} WHERE reading = ? ORDER BY number", reading.id)
        for state, reason, language, aside, cells, *row in rows:
            _, passage, its_marks = excerpt(*row)
            marks |= dict.fromkeys(its_marks)
            mapped = tuple(Cell(Span(*span), slot) for span, slot in json.loads(cells))
            skipped = None if language or mapped else reason or _UNKNOWN_CELLS
            passages.append(
                replace(
                    passage,
                    skipped=skipped,
                    is_heading=skipped == HEADING,
                    failed=bool(skipped) and state == "failed",
                    aside=bool(aside),
                    language=language,
                    cells=mapped,
                )
            )
        return Document(text, passages, list(marks), reading.metadata)
