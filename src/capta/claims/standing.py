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
    """Holds a claim's confidence, route and status. They are worked out from stored data, without running a model."""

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
    verdict: Action | None = None  # a person's latest decision on the claim
    reviewer: Signature | None = None
    priority: float = 0  # in its queue
    understood: bool = False  # it was copied from a mapped cell, with no word left over and no doubt
    confirmable: bool = False  # confirming its column would accept it

    @property
    def is_live(self) -> bool:
        return self.status in LIVE


def file_name(location: str) -> str:
    """Returns a path's file name, or a URL unchanged. The folders on someone's computer are not for publication."""
    return location if "://" in location else location.replace("\\", "/").rpartition("/")[2]


class Record(NamedTuple):
    """Holds a claim with its standing, source and entities. Fields ending in `_id` are IRIs, which may be relative."""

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
    """Holds the ids that a claim is looked up by: its `statement`, and the mentions of its subject, value and holder.

    `statement` is a hash of what the source says. It stays the same when another engine finds the same claim."""

    statement: str
    subject: str
    value: str | None
    holder: str | None


class Tally(NamedTuple):
    """Names a group of claims to count together: those with the same status, route and restriction."""

    status: str
    route: str
    restricted: bool

    @property
    def is_live(self) -> bool:
        return self.status in LIVE
