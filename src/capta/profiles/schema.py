"""The shape of a profile's YAML files."""

from string import Formatter
from typing import Annotated, Literal

from pydantic import AfterValidator, field_validator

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


def _blanks(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def _prompt(prompt: str) -> str:
    if not _blanks(prompt) <= {"holder", "value"}:
        raise ValueError(f"“{prompt}” may hold {{holder}} and {{value}}, and no other braces")
    return prompt


Prompt = Annotated[str, AfterValidator(_prompt)]


class Check(Strict):
    """A multiple-choice question on one sentence."""

    prompt: Prompt
    options: dict[str, str]  # each answer's first word, and the term or signal that it stands for


class Slot(Strict):
    type: Literal["date", "term", "name", "entry"] | list[str]
    sentence: str
    question: str = ""
    checks: list[Check] = []
    described: bool = False  # a phrase may fill it, as well as a name
    nouns: list[str] = []  # and so may one of these, with the words that qualify it
    rdf: str = ""
    proposition: str = ""  # the one triple that is believed
    vocabulary: str | None = None
    cues: list[str] = []
    only_cues: list[str] = []
    single: bool = False
    required: bool = False
    inverse: str | None = None

    @field_validator("sentence")
    @classmethod
    def _has_its_blanks(cls, sentence: str) -> str:
        if _blanks(sentence) - {"subject"} != {"value"}:
            raise ValueError(f"“{sentence}” must hold {{value}}, and no other braces but {{subject}}")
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
    held: bool = False  # its RDF describes someone's view, and says nothing of the subject
    rdf: str = ""


class Vocabulary(Strict):
    terms: dict[str, list[str]]
    type: str | None = None
    general: list[str] = []
    parts: list[str] = []
    iris: dict[str, str] = {}  # of the terms that another ontology defines
    numbers: dict[str, int] = {}
    told: dict[str, str] = {}  # how a term is put in prose


class DocumentType(Strict):
    named: list[str] = []  # words by which such a document calls itself, in its opening
    signs: list[str] = []  # words of its own voice
    patterns: list[str] = []  # that it is full of


class Attribution(Strict):
    """What the `attributed` strategy needs to know: the part that some slots play, and how to tell a holder."""

    title: str
    stance: str
    grounds: str
    part: str | None = None
    when: str | None = None
    question: str
    check: Prompt
    debate: list[str]  # a text with none of these words has no debate in it
    turning: list[str] = []  # these may mark a change of mind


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
