"""The labelled texts, and whether a claim agrees with their labels."""

import csv
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from capta.claims import Claim, Document, Filed, Mention, Record
from capta.derive import Case, Provenance, standings
from capta.profiles import Namers, Profile
from capta.text.folding import words

LABELS = Path(__file__).parent / "labels"
SHARED = Path(__file__).parents[2] / "shared" / "data"
_FILLER = {"the", "a", "of", "in", "at", "s", "and", "to", "st", "saint", "style", "temple", "mandira", "ce", "tola"}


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

    def says(self, claim: Claim, fact: Fact) -> bool:
        """Whether the claim is this fact. A denial is another fact; the other modalities are judged apart."""
        if claim.property != fact.property or (claim.modality == "denied") != (fact.modality == "denied"):
            return False
        names = next((group for group in self.names if fact.subject in group), [fact.subject])
        if not any(_alike(claim.subject.name, name, slack=1) for name in names):
            return False
        return _same_value(claim.value, fact.value)

    def has_value(self, prop: str, value: Mention) -> bool | None:
        """Whether the value fills the slot for any subject. None where the labels allow either."""
        for facts, verdict in ((self.facts, True), (self.optional, None)):
            if any(fact.property == prop and _same_value(value, fact.value) for fact in facts):
                return verdict
        return False

    def judge(self, claim: Claim) -> bool | None:
        """None where the labels allow either."""
        if any(self.says(claim, fact) for fact in self.facts):
            return True
        return None if any(self.says(claim, fact) for fact in self.optional) else False

    def has_its_modality(self, claim: Claim) -> bool:
        return any(self.says(claim, fact) and fact.modality == claim.modality for fact in self.facts + self.optional)

    def tally(self, records: list[Record]) -> Counter[str]:
        """Rejected claims do not count, and a claim that is repeated counts once."""
        standing = [record.claim for record in records if record.standing.status != "rejected"]
        accepted = [record.claim for record in records if record.standing.status == "accepted"]
        found = {fact: [claim for claim in standing if self.says(claim, fact)] for fact in self.facts}
        verdicts = {
            _fact_of(claim): right and self.has_its_modality(claim)
            for claim in accepted
            if (right := self.judge(claim)) is not None
        }
        return Counter(
            {
                "facts": len(found),
                "found": sum(map(bool, found.values())),
                "wrong": len({_fact_of(claim) for claim in standing if self.judge(claim) is False}),
                "modality": sum(any(c.modality == fact.modality for c in claims) for fact, claims in found.items()),
                "accepted": len(verdicts),
                "accepted right": sum(verdicts.values()),
            }
        )


def f1(tally: Counter[str]) -> float:
    return 2 * tally["found"] / (tally["found"] + tally["wrong"] + tally["facts"])


def judged(name: str, document: Document, claims: list[Claim], profile: Profile) -> list[Record]:
    """The claims with the standings that they would have as a project's only source."""
    cases = [Case(claim, claim.subject.key, Provenance(document.passages[claim.passage].text)) for claim in claims]
    found, unfiled = standings(cases, Namers(profile)), Filed("", "", None, None)
    return [Record(claim, found[claim.id], f"{name}.txt", profile.name, unfiled, "", None, None) for claim in claims]


def _fact_of(claim: Claim) -> Fact:
    return Fact(claim.subject.key, claim.property, claim.value.key)


def _same_value(value: Mention, labelled: str) -> bool:
    date = value.date
    first, last = (date.earliest, date.latest) if date else (None, None)
    in_range = (
        labelled.isdigit() and first is not None and last is not None and first <= int(labelled) <= last <= first + 10
    )
    return in_range or _alike(value.name, labelled, slack=6 if date else 2)


def _alike(one: str, other: str, slack: int) -> bool:
    short, long = sorted(({w.rstrip("s") for w in words(text) if w not in _FILLER} for text in (one, other)), key=len)
    return words(one) == words(other) or (bool(short) and short <= long and len(long) - len(short) <= slack)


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
