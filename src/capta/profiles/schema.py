"""The shape of a profile's YAML files."""

from string import Formatter
from typing import Literal

from pydantic import field_validator

from capta.claims import Modality, Route
from capta.settings import Strict

Reach = Literal["clause", "onward", "sentence", "story"]


class Kind(Strict):
    """A kind of entity."""

    type: str
    broader: str | None = None
    called: list[str] = []
    tagged: list[str] = []
    personal: bool = False  # "he" or "she" rather than "it"
    any: bool = False  # anything at all is of this kind
    titles: list[str] = []
    nouns: str | None = None
    known: str | None = None
    identified_by: str | None = None  # a slot
    except_by: str | None = None  # a vocabulary of values too wide to identify anything


class Slot(Strict):
    type: Literal["date", "term", "name"] | list[str]
    question: str
    sentence: str
    rdf: str
    vocabulary: str | None = None
    cues: list[str] = []
    only_cues: list[str] = []
    single: bool = False
    required: bool = False
    inverse: str | None = None

    @field_validator("sentence")
    @classmethod
    def _has_both_blanks(cls, sentence: str) -> str:
        if {name for _, name, _, _ in Formatter().parse(sentence) if name is not None} != {"subject", "value"}:
            raise ValueError(f"“{sentence}” must hold {{subject}} and {{value}}, and no other braces")
        return sentence

    @property
    def kinds(self) -> list[str]:
        """The kinds of name that may fill the slot. The first is what the filler is taken to be."""
        return self.type if isinstance(self.type, list) else []


class Pattern(Strict):
    subject: str
    occurs: Literal["once", "many"]
    slots: dict[str, Slot]
    cues: list[str] = []
    contraries: list[str] = []
    includes_parts: bool = False
    present: bool = False
    rdf: str = ""


class Vocabulary(Strict):
    terms: dict[str, list[str]]
    type: str | None = None
    general: list[str] = []
    parts: list[str] = []


class Wording(Strict):
    modalities: dict[Modality, dict[Reach, list[str]]] = {}
    cautions: list[str] = []
    contraries: list[str] = []
    former: list[str] = []
    resumes: list[str] = []
    signals: dict[str, list[str]] = {}


class Rule(Strict):
    """One line of the routing policy. Conditions that are left out hold."""

    route: Route
    reason: str
    invalid: bool | None = None
    conflict: bool | None = None
    doubtful_date: bool | None = None
    shown_safe: bool | None = None
    below: float | None = None
    ocr_below: float | None = None
    patterns: list[str] = []
    mentions: list[str] = []
