"""Defines the data by which mentions are compared, to find those that name the same thing."""

from dataclasses import dataclass
from typing import NamedTuple

from capta.claims.claim import Claim

Years = tuple[int, int]


class Identifier(NamedTuple):
    scheme: str
    code: str


@dataclass(frozen=True)
class Description:
    """Holds what identifies a mention, such as its name and places. Mentions with equal details share a record."""

    profile: str
    kind: str  # always a top-level kind
    name: str
    aliases: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()  # words by which the source tells it from namesakes: "north", "1669 CE"
    made: tuple[Years, ...] = ()
    active: Years | None = None
    offices: tuple[str, ...] = ()  # titles that one person holds at a time, such as "king"
    topics: tuple[str, ...] = ()  # the items in whose debates it is named
    identifiers: tuple[Identifier, ...] = ()  # within a scheme, different codes name different things
    codes: tuple[str, ...] = ()  # identifiers of which the scheme is not known
    written: tuple[str, ...] = ()  # all its identifiers, as the source writes them
    term: str | None = None  # the IRI of a well-known individual
    imported: str | None = None  # its IRI in a reference graph
    same_as: tuple[str, ...] = ()
    split: str | None = None  # the mention's id, if a person has split it from its entity


class Pair(NamedTuple):
    """Records that two `Description`s may be of the same thing, with a score for the match and the reasons for it.

    A description may be paired with itself: two mentions of "Uma Mandir" with the same details may be two temples."""

    first: str
    second: str
    score: float
    sure: bool
    reasons: tuple[str, ...]


class Labels(NamedTuple):
    """Holds an entity's publishable identifiers, such as inventory numbers, and the other IRIs that stand for it."""

    identifiers: tuple[str, ...] = ()
    same_as: tuple[str, ...] = ()


class Node(NamedTuple):
    """Describes an entity of a reference graph, with the facts that the graph gives about it."""

    mention: str
    description: Description
    facts: list[tuple[Claim, str | None]]  # each with the mention that is its value
