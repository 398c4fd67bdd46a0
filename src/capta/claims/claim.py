import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from capta.claims.position import Place
from capta.dates import Date
from capta.text.folding import key
from capta.text.languages import Language

Modality = Literal["stated", "reported", "legend", "alleged", "planned", "denied"]
AgentRole = Literal["architect", "patron", "builder", "artist", "dealer"]
Qualifier = Literal["attributed", "workshop", "circle", "follower", "after", "formerly"]
QUALIFIERS = {
    "attributed": "attributed to",
    "workshop": "workshop of",
    "circle": "circle of",
    "follower": "follower of",
    "after": "after",
    "formerly": "formerly attributed to",
}
HEDGES = {
    "reported": "It is reported that {}",
    "legend": "Legend has it that {}",
    "planned": "It was only planned that {}",
    "alleged": "By its own account, {}",
    "denied": "The source denies that {}",
}


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]


def with_notes(name: str, role: str | None, qualifier: str | None) -> str:
    """Returns a value with its role and qualifier, as lists and tables show it: "Rubens (artist, follower of)"."""
    notes = ", ".join(filter(None, [role, qualifier and QUALIFIERS[qualifier]]))
    return f"{name} ({notes})" if notes else name


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class SlotName(NamedTuple):
    """Holds the two parts of a claim's property: "construction.date" is the slot "date" of "construction"."""

    pattern: str
    slot: str

    @staticmethod
    def of(prop: str) -> "SlotName":
        pattern, _, slot = prop.partition(".")
        return SlotName(pattern, slot)


class Entry(NamedTuple):
    """Identifies a row of a catalogue. Each row is a separate thing, even where two rows have the same title."""

    catalogue: str
    row: str  # the row's identifier, or else its title (and its cells, if another row has that title)
    title: str
    identifier: str | None = None
    edited: bool = False  # the text is an edition of the thing, or a commentary on that, and not a description


@dataclass(frozen=True)
class Mention:
    """Holds a claim's subject or value as one source words it."""

    name: str
    kind: str | None = None  # of entity; None for dates, plain names and vocabulary terms
    term: str | None = None  # the IRI of a vocabulary term or of a well-known individual
    date: Date | None = None
    fullest: str | None = None  # "Lorenzo Valla" for "Valla"; "Uma Mandir (Patan)" if the source has two Uma Mandirs
    entry: Entry | None = None  # its row, if a catalogue lists it

    @cached_property
    def key(self) -> str:
        return (self.date and self.date.edtf) or self.term or key(self.fullest or self.name)


@dataclass(frozen=True)
class Claim:
    """Records one value for one slot of a subject, as read from one place in a source. A claim never changes."""

    source: str
    reading: str  # the version of the source's text, and the extractor that read it
    passage: int
    occurrence: str  # shared by the claims about one event in one sentence
    pattern: str
    slot: str
    subject: Mention
    value: Mention
    quote: str
    span: Span
    extractor: str  # the engine, then the versions of the profile and the prompt
    engine: str = ""  # the models that read it, if any did
    place: Place = field(default_factory=Place)
    topic: str | None = None  # what the section is about
    named_in: int | None = None  # the passage that names its subject, if that is in another section
    patterns_in_quote: tuple[str, ...] = ()  # publishing the quote would disclose these too
    holder: Mention | None = None
    within: str | None = None  # the occurrence of the opinion that it belongs to
    modality: Modality = "stated"
    role: AgentRole | None = None  # the part that the value, a person or a group, had in the event
    qualifier: Qualifier | None = None  # with one, the claim does not say that the value itself took part
    language: Language | None = None  # of the quote; None for a mapped cell
    signals: dict[str, float] = field(default_factory=dict)
    repair: str | None = None
    fault: str | None = None  # why it is invalid, as "code: explanation"
    doubt: str | None = None  # why a person must review it, however high its confidence
    decision: int | None = None  # the decision that made it, if a person added it or no engine finds it any more
    second: bool = False  # the LLM of a cascade found it, after the embedded engine had read the source

    @cached_property
    def id(self) -> str:
        content = self.property, self.subject.key, self.value.key, self.modality, self.holder and self.holder.key
        made_by = filter(None, [self.decision, self.second and self.extractor])
        notes = filter(None, [self.role, self.qualifier])
        # Within an opinion the occurrence counts too: one sentence may give two opinions, or two grounds for one.
        return digest(self.reading, self.span, *content, self.within and self.occurrence, *made_by, *notes)

    @property
    def needs_correcting(self) -> bool:
        """Tells whether the claim has a `fault` that bars accepting it. Only a wrong number of values is excused."""
        return bool(self.fault and not self.fault.startswith("cardinality"))

    @property
    def is_an_inverse(self) -> bool:
        """Tells whether capta added this claim by reversing another, as "B equals A" follows from "A equals B"."""
        return (self.repair or "").startswith("inverse")

    @property
    def noted_value(self) -> str:
        return with_notes(self.value.name, self.role, self.qualifier)

    @property
    def property(self) -> str:
        return f"{self.pattern}.{self.slot}"
