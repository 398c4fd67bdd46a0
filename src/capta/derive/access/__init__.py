"""Decides, for every output, who may see each piece of a source, and where it may be sent.

`Withholder` derives what is withheld. `Audience` then decides on claims, `Access` on passages, titles and pictures,
and `Gate` on whatever leaves the machine."""

from capta.derive.access.audience import EVERYTHING, PUBLIC, Audience, Selection, select
from capta.derive.access.fingerprints import Prints
from capta.derive.access.gate import Gate
from capta.derive.access.likeness import Versions
from capta.derive.access.policy import Access
from capta.derive.access.sections import topic_in
from capta.derive.access.withholding import REPEATED, Withholder, ground_of, is_restricted, stored_prints
