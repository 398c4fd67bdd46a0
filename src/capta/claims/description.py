"""What is known of a mention, and what follows for its identity."""

from dataclasses import dataclass
from typing import NamedTuple

from capta.claims.claim import Claim

Years = tuple[int, int]


class Identifier(NamedTuple):
    scheme: str
    code: str


@dataclass(frozen=True)
class Description:
    """All that identity is judged by. Mentions that are described alike share one, and are compared as one."""

    profile: str
    kind: str  # one that has no broader kind
    name: str
    aliases: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()  # by which its source tells it from namesakes: "north", "1669 CE"
    made: tuple[Years, ...] = ()
    active: Years | None = None
    offices: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()  # the items in whose debates it is named
    identifiers: tuple[Identifier, ...] = ()  # within a scheme, each names another thing
    codes: tuple[str, ...] = ()  # identifiers of which the scheme is not known
    written: tuple[str, ...] = ()  # all its identifiers, as the source writes them
    term: str | None = None  # the IRI of a well-known individual
    imported: str | None = None  # its IRI in a reference graph
    same_as: tuple[str, ...] = ()
    split: str | None = None  # the mention itself, where a person has set it apart


class Pair(NamedTuple):
    """Two descriptions, or one with itself, that may be of one thing."""

    one: str
    other: str
    score: float
    sure: bool
    reasons: tuple[str, ...]


class Labels(NamedTuple):
    """What an entity is called elsewhere, as far as that may be published."""

    identifiers: tuple[str, ...] = ()
    same_as: tuple[str, ...] = ()


class Node(NamedTuple):
    """An entity of a reference graph."""

    mention: str
    description: Description
    facts: list[tuple[Claim, str | None]]  # each with the mention that is its value
