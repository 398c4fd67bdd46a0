from dataclasses import dataclass
from typing import Literal, NamedTuple

from capta.claims.claim import Claim
from capta.claims.document import Metadata

Route = Literal["auto", "community", "expert", "curator", "conflict", "reject"]
Status = Literal["accepted", "pending", "rejected", "superseded"]
Reconciliation = Literal["unverified", "confirmed", "conflicting"]


@dataclass(frozen=True)
class Standing:
    """What is derived about a claim from all claims and the profile, with no model."""

    event: str
    confidence: float
    route: Route
    status: Status
    reason: str
    reconciliation: Reconciliation = "unverified"
    rivals: tuple[str, ...] = ()  # the claims that it conflicts with


class Record(NamedTuple):
    """A claim with all that the ledger knows of it. Identifiers are relative to the base IRI, or absolute."""

    claim: Claim
    standing: Standing
    document: str
    profile: str
    subject_mention: str
    subject_id: str
    value_id: str | None
    holder_id: str | None
    metadata: Metadata = {}  # of its source


class Filed(NamedTuple):
    """A claim with the identifiers of its mentions, before any are merged."""

    claim: Claim
    block: str  # claims can merge, agree or conflict only within one block
    subject: str
    value: str | None
    holder: str | None
