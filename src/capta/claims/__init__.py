"""The plain data that the stages hand to each other. No I/O."""

from capta.claims.claim import HEDGES, Claim, Entry, Mention, Modality, Span, digest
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
from capta.claims.place import Box, Mark, Place, Printed, by_page
from capta.claims.standing import Filed, Record, Route, Standing, Status, Tally, file_name

__all__ = [
    "ACCEPTING",
    "HEADING",
    "HEDGES",
    "METADATA",
    "REFERENCE_LIST",
    "Action",
    "Annotated",
    "Block",
    "Box",
    "Cell",
    "Certainty",
    "Claim",
    "Content",
    "Decision",
    "Description",
    "Document",
    "Entry",
    "Excerpt",
    "Filed",
    "Flag",
    "Identifier",
    "Label",
    "Labels",
    "Mark",
    "Mention",
    "Metadata",
    "Method",
    "Modality",
    "Node",
    "Pair",
    "Passage",
    "Place",
    "Printed",
    "Record",
    "Role",
    "Route",
    "Signature",
    "Span",
    "Standing",
    "Status",
    "Tally",
    "Years",
    "alternatives",
    "by_page",
    "digest",
    "file_name",
]
