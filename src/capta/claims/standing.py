from dataclasses import dataclass
from typing import Literal, NamedTuple

from capta.claims.claim import Claim
from capta.claims.decision import Action, Flag, Signature
from capta.claims.document import Metadata

Route = Literal["auto", "community", "expert", "curator", "conflict", "reject"]
Status = Literal["accepted", "pending", "rejected", "superseded"]
LIVE: tuple[Status, ...] = ("accepted", "pending")  # the statuses of the claims that count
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
    rivals: tuple[str, ...] = ()  # the claims and imported triples that it conflicts with
    queue: Route = "community"  # where it waits, or would wait
    contested: bool = False  # a rival stands too, so that neither is a plain fact
    restricted: bool = False
    flags: tuple[Flag, ...] = ()
    verdict: Action | None = None  # a person's last
    reviewer: Signature | None = None
    priority: float = 0  # in its queue

    @property
    def is_live(self) -> bool:
        return self.status in LIVE


def file_name(location: str) -> str:
    """Or the address. The folders on someone's computer are not for publication."""
    return location if "://" in location else location.replace("\\", "/").rpartition("/")[2]


class Record(NamedTuple):
    """A claim with all that the ledger knows of it. Identifiers are relative to the base IRI, or absolute."""

    claim: Claim
    standing: Standing
    document: str
    profile: str
    filed: "Filed"
    subject_id: str
    value_id: str | None
    holder_id: str | None
    metadata: Metadata = {}  # of its source

    @property
    def file_name(self) -> str:
        return file_name(self.document)


class Filed(NamedTuple):
    """What a claim is found by: what it says, and its mentions before any are merged."""

    statement: str
    subject: str
    value: str | None
    holder: str | None


class Tally(NamedTuple):
    """What claims are counted by, and all that an output needs to know to let one through."""

    status: str
    route: str
    restricted: bool

    @property
    def is_live(self) -> bool:
        return self.status in LIVE
