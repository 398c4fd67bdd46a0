"""Measures the heritage reader through the command, on documents that it was not trained on.

python -m benchmarks.reader.accuracy [dev] [--language en] [--mistakes]
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import get_args

from benchmarks.labelled import SHARED, labelled_texts, read_jsonl
from benchmarks.labelling.gold import gold
from benchmarks.labelling.parts import file_text, is_later, name_of, part_of
from benchmarks.labelling.pieces import documents, labelled
from benchmarks.labelling.pieces import part_of as part_of_corpus
from benchmarks.scorer import score
from capta.claims import AgentRole

LANGUAGES = ("en", "fr", "de", "es", "it", "ne", "hi")
_ROLES = tuple(f"construction.{role}" for role in get_args(AgentRole))


def claims_from(texts: dict[str, str], *options: str) -> list[dict]:
    """Ingests the texts, by their names, into a new project, and returns its claims."""
    with TemporaryDirectory() as folder:
        (Path(folder) / "texts").mkdir()
        for name, text in texts.items():
            (Path(folder) / "texts" / f"{name}.txt").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "capta"]
        subprocess.run([*command, "ingest", "texts", *options], cwd=folder, capture_output=True, check=False)
        listing = subprocess.run([*command, "claims", "--format", "jsonl"], cwd=folder, capture_output=True, check=True)
    return [json.loads(line) for line in listing.stdout.splitlines()]


def only(records: list[dict], new: bool) -> list[dict]:
    """Keeps the labels of the newer slots, roles among them, or else those of the older."""

    def kept(facts: list[list[str]]) -> list[list[str]]:
        return [fact for fact in facts if (is_later(fact[1]) or fact[1] in _ROLES) == new]

    return [record | {part: kept(record[part]) for part in ("facts", "optional")} for record in records]


def wrong_among(records: list[dict], claims: list[dict]) -> list[dict]:
    """Returns the claims that match no label, the rejected ones too. Of the modalities, only a denial counts."""

    def plain(facts: list[list[str]]) -> list[list[str]]:
        return [fact if fact[3:] == ["denied"] else fact[:3] for fact in facts]

    records = [record | {part: plain(record[part]) for part in ("facts", "optional")} for record in records]
    # The scorer lists only the mistakes among accepted claims.
    changes = [{"modality": "denied" if claim["modality"] == "denied" else "stated", "role": None} for claim in claims]
    wrong: list[dict] = []
    score.documents(
        records, [one | more | {"status": "accepted"} for one, more in zip(claims, changes, strict=True)], wrong
    )
    return wrong


def calibration_error(records: list[dict], claims: list[dict]) -> float:
    """Returns the expected calibration error of all the claims, the rejected ones too, in ten bands of confidence."""
    wrong = {claim["id"] for claim in wrong_among(records, claims)}
    neither = {claim["id"] for claim in wrong_among([record | {"optional": []} for record in records], claims)} - wrong
    judged = {fact[1] for record in records for fact in record["facts"]}
    bands: dict[int, list[float]] = {}
    for claim in (claim for claim in claims if claim["id"] not in neither and claim["property"] in judged):
        bands.setdefault(int(claim["confidence"] * 10), []).append(claim["confidence"] - (claim["id"] not in wrong))
    return round(sum(abs(sum(gaps)) for gaps in bands.values()) / sum(map(len, bands.values())), 3)


def language(part: str, code: str, mistakes: bool) -> None:
    records = [record for record in labelled(f"{part}-*") if record["lang"] == code]
    if not records:
        return
    claims = claims_from({name_of(record): file_text(record) for record in records})
    labels = [gold(record) | {"id": name_of(record)} for record in records]
    print(code, score.documents(labels, claims), "calibration error", calibration_error(labels, claims))
    for name, new in (("older slots", False), ("newer slots and roles", True)) if code == "en" else ():
        print(" ", name, score.documents(only(labels, new), claims))
    for claim in wrong_among(labels, claims) if mistakes else ():
        print(
            "   ",
            *(claim[field] for field in ("confidence", "subject", "property", "value", "quote")),
            sep=" | ",
        )


def nepal(part: str) -> None:
    texts = [text for text in labelled_texts() if part_of(text) == part]
    claims, names = claims_from({text.id: text.text for text in texts}), {text.id for text in texts}
    public = [record for record in read_jsonl(SHARED / "monuments" / "facts.jsonl") if record["id"] in names]
    print(f"monuments ({len(public)})", score.facts(public, claims))
    for group in sorted({text.group for text in texts}):
        labels = [
            {"id": text.id, "names": text.names}
            | {
                part: [list(fact[: 3 + (fact.modality != "stated")]) for fact in getattr(text, part)]
                for part in ("facts", "optional")
            }
            for text in texts
            if text.group == group
        ]
        print(f"{group}, all older slots", score.documents(labels, claims))


def toulouse(part: str) -> None:
    """Prints how many of the cataloguers' architects and years are found, of those that the text states."""
    notes = {
        name: note
        for (corpus, name), note in documents().items()
        if corpus == "toulouse" and part_of_corpus(corpus, name) == part and {"author", "year"} & set(note["fields"])
    }
    found = score.by_document(claims_from({name: f"{note['title']}\n\n{note['text']}" for name, note in notes.items()}))
    for field, wording, slot in (("author", r"(?:^|; )(\S{3,})[^;]*architecte", "agent"), ("year", r"\d{4}", "date")):
        stated = [
            (name, value)
            for name, note in notes.items()
            for value in set(re.findall(wording, note["fields"].get(field, "")))
            if value.casefold() in note["text"].casefold()
        ]
        hits = [
            any(
                claim["property"].endswith(slot) and value.casefold() in claim["value"].casefold()
                for claim in found[name]
            )
            for name, value in stated
        ]
        print(f"toulouse, {field}: recall {fmean(hits):.2f} of {len(hits)} that the text states")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("part", nargs="?", choices=("dev", "test"), default="test")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--mistakes", action="store_true", help="list the wrong claims; only for dev")
    options = parser.parse_args()
    if options.mistakes and options.part == "test":
        parser.error("The mistakes on the test documents are not to be studied.")
    for code in options.language or LANGUAGES:
        language(options.part, code, options.mistakes)
    if not options.language:
        nepal(options.part)
        toulouse(options.part)
