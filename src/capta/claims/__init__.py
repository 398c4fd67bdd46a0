"""The plain data that the stages hand to each other. No I/O."""

from capta.claims.claim import Claim, Mention, Modality, Span, digest
from capta.claims.document import Block, Document, Passage
from capta.claims.standing import Filed, Record, Route, Standing, Status

__all__ = [
    "Block",
    "Claim",
    "Document",
    "Filed",
    "Mention",
    "Modality",
    "Passage",
    "Record",
    "Route",
    "Span",
    "Standing",
    "Status",
    "digest",
]
