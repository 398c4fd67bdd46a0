"""Defines the plain data that the other packages hand to each other. Nothing here reads or writes files."""

from capta.claims.claim import (
    HEDGES,
    QUALIFIERS,
    AgentRole,
    Claim,
    Entry,
    Mention,
    Modality,
    Qualifier,
    SlotName,
    Span,
    digest,
    with_notes,
)
from capta.claims.decision import ACCEPTING, Action, Certainty, Decision, Flag, Method, Role, Signature
from capta.claims.description import Description, Identifier, Labels, Node, Pair, Years
from capta.claims.document import (
    HEADING,
    METADATA,
    REFERENCE_LIST,
    Block,
    Cell,
    Content,
    Document,
    Excerpt,
    Metadata,
    Passage,
)
from capta.claims.label import Annotated, Label, alternatives
from capta.claims.position import Box, Mark, Place, Printed, by_page
from capta.claims.standing import LIVE, Filed, Record, Route, Standing, Status, Tally, file_name
