"""The plain data that the stages hand to each other. No I/O."""

from capta.claims.claim import Claim, Entry, Mention, Modality, Span, digest
from capta.claims.document import METADATA, REFERENCE_LIST, Block, Cell, Content, Document, Metadata, Passage
from capta.claims.place import Box, Mark, Place, Printed, by_page
from capta.claims.standing import Filed, Record, Route, Standing, Status

__all__ = [
    "METADATA",
    "REFERENCE_LIST",
    "Block",
    "Box",
    "Cell",
    "Claim",
    "Content",
    "Document",
    "Entry",
    "Filed",
    "Mark",
    "Mention",
    "Metadata",
    "Modality",
    "Passage",
    "Place",
    "Printed",
    "Record",
    "Route",
    "Span",
    "Standing",
    "Status",
    "by_page",
    "digest",
]
