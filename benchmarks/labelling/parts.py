"""Gathers all the heritage labels, of both forms, as texts with capta's own labels, and divides them into parts."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from benchmarks.labelled import Labelled, labelled_texts
from benchmarks.labelling.gold import text_of
from benchmarks.labelling.pieces import documents, labelled
from capta.claims import Label
from capta.read import read_document

# The labels without spans were made before these patterns and slots existed.
_LATER = (
    "classification", "designation", "alteration", "use", "affiliation", "dimension", "excavation", "ownership",
    "location.address", "location.coordinates",
)  # fmt: skip


class Text(NamedTuple):
    name: str
    language: str
    text: str
    labels: list[Label]
    has_spans: bool


def is_later(prop: str) -> bool:
    return prop in _LATER or prop.partition(".")[0] in _LATER


def texts(part: str) -> Iterator[Text]:
    """Yields the texts of "train", "dev" or "test"."""
    records = labelled(f"{part}-*") + (labelled("written-*") if part == "train" else [])
    yield from map(_with_spans, records)
    yield from (_by_wording(text) for text in labelled_texts() if part_of(text) == part)


def part_of(text: Labelled) -> str:
    """Returns the part of a text without spans. Patan and two fifths of the monuments are for testing."""
    if text.group == "monuments":
        return ("test", "test", "dev", "train", "train")[zlib.crc32(text.id.encode()) % 5]
    return "test" if text.group == "patan" else "train"


def name_of(record: dict) -> str:
    return f"{record['corpus']}-{Path(record['id']).name}-{record['span'][0]}".replace(".", "-")


def file_text(record: dict) -> str:
    """Returns a record's text as a user's file would have it: under its title, if it has one."""
    title = record.get("title") or documents().get((record["corpus"], record["id"]), {}).get("title")
    return (f"{title}\n\n" if title else "") + text_of(record)[slice(*record["span"])]


def _with_spans(record: dict) -> Text:
    raw = file_text(record)
    text = read_document(raw.encode(), ".txt").text
    shift = len(raw) - min(record["span"][1], len(text_of(record)))
    # Reading tidies spaces and broken words, which moves the offsets.
    moved = [
        min(block.dest_start + step, block.dest_end)
        for block in Levenshtein.opcodes(raw, text)
        for step in range(block.src_end - block.src_start)
    ]
    labels = []
    for number, event in enumerate(record["events"]):
        for value in event["values"]:
            start, end = moved[value["at"][0] + shift], moved[value["at"][1] + shift - 1] + 1
            words = text[start:end]
            labels.append(
                Label(
                    "|".join(record["names"][event["subject"]]),
                    f"{event['pattern']}.{value['slot']}",
                    "|".join(filter(None, [value.get("term"), words])),
                    words,
                    start,
                    value.get("modality", "stated"),
                    event=str(number),
                    optional=value.get("optional", False),
                    role=value.get("role"),
                    qualifier=value.get("qualifier"),
                )
            )
    return Text(name_of(record), record["lang"], text, labels, has_spans=True)


def _by_wording(text: Labelled) -> Text:
    labels = [
        Label(
            "|".join(next((names for names in text.names if fact.subject in names), [fact.subject])),
            fact.property,
            fact.value,
            modality=fact.modality,
            optional=optional,
        )
        for facts, optional in ((text.facts, False), (text.optional, True))
        for fact in facts
    ]
    return Text(f"{text.group}-{text.id}", "en", text.text, labels, has_spans=False)
