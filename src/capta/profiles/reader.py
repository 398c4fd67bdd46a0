"""Describes a profile's trained reader: the slots and languages that it reads, and how sure it is."""

from functools import cached_property
from hashlib import sha256

from capta.claims import digest
from capta.profiles.calibration import Calibration
from capta.profiles.schema import Pattern, Slot
from capta.settings import Base, Strict
from capta.text.languages import Language

INFO, WEIGHTS, CARD = "reader/reader.json", "reader/weights.safetensors", "reader/README.md"
READER = "reader:"  # begins the name of each
VOICE, NAMED = "voice", "named"  # asked in a debate: does someone with a name hold a value, or the source itself?
VERSION = 1  # raise it with any change to the code that changes a reader's claims or their signals, and calibrate again


class ReaderInfo(Strict):
    base: Base
    slots: dict[str, str]  # each with the `definition` that it had in training
    choices: list[tuple[str, str]]  # a question about a value and a possible answer, such as ("role", "patron")
    is_general: bool = False  # it is given the slots' questions with the text, and so reads slots that it never saw
    languages: list[Language] = []
    seen: list[str] = []  # the checksums of the files that it learnt from, in its users' own training
    calibration: Calibration | None = None

    @property
    def layout(self) -> str:
        """Returns a digest of all that the weights depend on."""
        return digest(self.base.model_dump(), None if self.is_general else list(self.slots), self.choices)

    @property
    def has_holders(self) -> bool:
        return (VOICE, NAMED) in self.choices


class Reader(Strict):
    info: ReaderInfo
    weights: bytes  # in memory, so that they reach workers on other machines with the profile

    @cached_property
    def name(self) -> str:
        return f"{READER}{sha256(self.weights).hexdigest()[:8]}.{VERSION}"


def definition(pattern: Pattern, slot: Slot) -> str:
    """Returns a digest of what a slot means. A reader reads a slot only while this is what it was in training."""
    return digest(pattern.subject, slot.type, slot.vocabulary, slot.question)[:8]
