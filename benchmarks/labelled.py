"""Loads the labelled texts and the public data."""

import csv
import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from capta.claims import Claim, Document, Filed, Record
from capta.derive import Case, Provenance, standings
from capta.profiles import Namers, Profile

LABELS = Path(__file__).parent / "labels"
SHARED = Path(__file__).parents[2] / "shared" / "data"


class Fact(NamedTuple):
    subject: str
    property: str
    value: str
    modality: str = "stated"


@dataclass
class Labelled:
    id: str
    group: str
    text: str
    names: list[list[str]]
    facts: list[Fact]
    optional: list[Fact]


def judged(name: str, document: Document, claims: list[Claim], profile: Profile) -> list[Record]:
    """The claims with the standings that they would have as a project's only source."""
    cases = [Case(claim, claim.subject.key, Provenance(document.passages[claim.passage].text)) for claim in claims]
    found, unfiled = standings(cases, Namers(profile)), Filed("", "", None, None)
    return [Record(claim, found[claim.id], f"{name}.txt", profile.name, unfiled, "", None, None) for claim in claims]


def labelled_texts() -> Iterator[Labelled]:
    public = {record["id"]: record for record in read_jsonl(SHARED / "monuments" / "facts.jsonl")}
    for path in sorted(LABELS.glob("*.jsonl")):
        group = path.stem.split("-")[0]
        for record in read_jsonl(path):
            facts, optional = ([Fact(*fact) for fact in record[part]] for part in ("facts", "optional"))
            if group == "written":
                text = record["text"]
            elif group == "redocred":
                text = _detokenised(redocred()[int(record["id"])])
            else:
                folder = {"monuments": "monuments/texts", "patan": "nepal/patan"}[group]
                text = (SHARED / folder / f"{record['id']}.txt").read_text(encoding="utf-8")
            if known := public.get(record["id"]):
                hedged = {fact[:3] for fact in facts}
                facts += [f for fact in known["facts"] if (f := Fact(known["name"], *fact))[:3] not in hedged]
                optional += [Fact(known["name"], *fact) for fact in known["optional"]]
            yield Labelled(record["id"], group, text, record["names"], facts, optional)


@cache
def redocred() -> list[dict[str, Any]]:
    return json.loads(gzip.decompress((SHARED / "redocred" / "dev_revised.json.gz").read_bytes()))


def read_jsonl(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_tsv(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def _detokenised(document: dict[str, Any]) -> str:
    text = " ".join(word for sentence in document["sents"] for word in sentence)
    text = re.sub(r" (?=[,.;:)\]]|'s\b)|(?<=[(\[]) ", "", text).replace(" - ", "-")
    return document["title"] + "\n\n" + re.sub(r'" (.*?) "', r'"\1"', text)
