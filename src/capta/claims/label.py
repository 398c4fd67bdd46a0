"""Defines the label, a claim that a person says a document makes. Labels come from annotations or from gold."""

from collections import Counter
from dataclasses import dataclass, field

from capta.claims.claim import AgentRole, Modality, Qualifier


@dataclass(frozen=True)
class Label:
    subject: str  # the subject and the value may each list alternatives, separated by "|"
    property: str
    value: str
    quote: str = ""
    start: int | None = None  # of the quote, in the annotator's copy of the text
    modality: Modality = "stated"
    holder: str = ""
    event: str = ""
    within: str = ""  # the event of the opinion that it belongs to
    subject_id: str = ""
    value_id: str = ""
    optional: bool = False  # neither finding it nor missing it counts as an error
    origin: str = ""  # the file and the row, for messages
    role: AgentRole | None = None
    qualifier: Qualifier | None = None


@dataclass
class Annotated:
    """Holds the claims that people have marked by hand in one document."""

    name: str
    labels: list[Label] = field(default_factory=list)
    text: str | None = None  # where the annotations come with it
    faults: list[str] = field(default_factory=list)  # of the annotations that could not be read
    unmapped: Counter[str] = field(default_factory=Counter)  # annotations that stand for no slot, by layer and tag


def alternatives(wording: str) -> list[str]:
    return [part.strip() for part in wording.split("|") if part.strip()]
