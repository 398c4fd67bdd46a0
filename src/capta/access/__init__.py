"""The one access policy: who may see each piece of a source, and where it may be sent.

`Withholder` derives what is withheld. `Audience` then decides on claims, `Access` on passages, titles and pictures,
and `Gate` on whatever leaves the machine."""

from capta.access.audience import EVERYTHING, PUBLIC, Audience, Selection, select
from capta.access.gate import Gate
from capta.access.likeness import Versions
from capta.access.policy import Access
from capta.access.prints import Prints
from capta.access.withholding import REPEATED, Withholder, ground_of, is_restricted, stored_prints

__all__ = [
    "EVERYTHING",
    "PUBLIC",
    "REPEATED",
    "Access",
    "Audience",
    "Gate",
    "Prints",
    "Selection",
    "Versions",
    "Withholder",
    "ground_of",
    "is_restricted",
    "select",
    "stored_prints",
]
