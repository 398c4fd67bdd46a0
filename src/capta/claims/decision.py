"""Defines the decisions that reviewers make. A decision is never changed, but a later one may undo it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from capta.claims.claim import Claim

Role = Literal["community", "expert", "curator"]  # each role has all the rights of the roles before it
Certainty = Literal["certain", "likely", "uncertain", "speculative"]
Method = Literal["source-cross-check", "expert-knowledge", "field-verification", "community-consensus"]
Flag = Literal["contradiction", "questionable-source", "suspected-duplicate", "sensitive-content"]
Action = Literal[
    "accept", "add", "coexist", "reject", "supersede", "request-changes", "escalate", "revive",  # on a claim
    "flag", "unflag", "restrict", "unrestrict",  # on a claim or a source
    "confirm",  # on a mapped column
    "merge", "distinct", "split", "unlink",  # on a mention
    "undo",
]  # fmt: skip
ACCEPTING: tuple[Action, ...] = ("accept", "add", "coexist")


class Signature(NamedTuple):
    """Says who makes a decision, and on what grounds."""

    name: str
    role: Role = "curator"
    note: str | None = None
    certainty: Certainty | None = None
    method: Method | None = None


@dataclass(frozen=True)
class Decision:
    """Records a decision on one claim, mention, column or source. All that is decided at once shares an `act`."""

    action: Action
    source: str
    by: Signature
    detail: str | None = None  # a flag, a queue, a Wikidata item, or a side of a pair
    profile: str | None = None
    statement: str | None = None  # what the claim says, whatever engine read it and wherever it stands
    claim: Claim | None = None  # as it was when it was decided
    passage: str | None = None  # a digest of the text around its quote
    mates: tuple[str, ...] = ()  # the statements of the other claims on its event
    opinion: str | None = None  # the statement of the verdict that it belongs to
    mention: str | None = None
    name: str | None = None  # of the mention, or of the part of a source that the decision is on
    group: str | None = None  # shared by the mentions of one merge, or of one pair that is not the same
    route: str | None = None  # the route that the claim had when it was decided
    undoes: int | None = None
    # The ledger fills in the remaining fields.
    id: int = 0
    act: int = 0
    time: str = ""
    undone: bool = False
