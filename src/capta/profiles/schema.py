"""Defines the keys and values that a profile's YAML files may have."""

import re
from collections.abc import Iterator
from functools import cached_property
from string import Formatter
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, field_validator

from capta.claims import Flag, Modality, Route
from capta.dates.eras import era_written
from capta.settings import Strict


def _iri(iri: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w+.-]*:[^\s<>\"{}|\\^`]*", iri):
        raise ValueError(f"“{iri}” is no IRI")
    return iri


def _era(written: str) -> str:
    if not era_written(written):
        raise ValueError(f"“{written}” is no era that capta knows")
    return written


Iri = Annotated[str, AfterValidator(_iri)]
Words = Annotated[str, StringConstraints(pattern=r"^\w")]


class Kind(Strict):
    """Defines a kind of entity, such as a person or a place."""

    type: str
    broader: str | None = None
    tagged: list[str] = []
    personal: bool = False  # "he" or "she" rather than "it"
    any: bool = False  # anything at all is of this kind
    titles: list[str] = []
    offices: list[str] = []  # the titles that one person holds at a time, such as "king"
    nouns: str | None = None
    known: str | None = None


def _blanks(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


class Slot(Strict):
    type: Literal["date", "term", "name", "number", "entry"] | list[str]
    sentence: str
    question: str = ""
    described: bool = False  # a phrase may fill it, as well as a name
    rdf: str = ""
    proposition: str = ""  # the one triple that is believed
    vocabulary: str | None = None
    cues: list[str] = []
    only_cues: list[str] = []
    single: bool = False
    required: bool = False
    inverse: str | None = None
    clause: str = ""  # how the value is worded when it follows that of the pattern's first slot
    measure: str | None = None  # the slot whose term says what this number measures
    headers: list[str] = []  # a table's column with one of these headers is taken to hold the slot

    @field_validator("sentence")
    @classmethod
    def _has_its_blanks(cls, sentence: str) -> str:
        if _blanks(sentence) - {"subject"} != {"value"}:
            raise ValueError(f"“{sentence}” must hold {{value}}, and no other braces but {{subject}}")
        return sentence

    @field_validator("clause")
    @classmethod
    def _has_a_value(cls, clause: str) -> str:
        if clause and _blanks(clause) != {"value"}:
            raise ValueError(f"“{clause}” must hold {{value}}, and no other braces")
        return clause

    @property
    def kinds(self) -> list[str]:
        """Returns the kinds of entity that may fill the slot. The first is the default kind for its values."""
        return self.type if isinstance(self.type, list) else []


class Pattern(Strict):
    subject: str
    occurs: Literal["once", "many"]
    slots: dict[str, Slot]
    cues: list[str] = []
    present: bool = False
    held: bool = False  # its RDF describes someone's view, and says nothing of the subject
    rdf: str = ""


def _language(name: str) -> str:
    if not re.fullmatch(r"match|[a-z]{2,3}(?:-[A-Za-z\d]{2,8})*", name):
        raise ValueError(f"“{name}” is neither “match” nor a language's code, such as fr")
    return name


def _alternatives(given: object) -> object:
    return [part for part in map(str.strip, given.split("|")) if part] if isinstance(given, str) else given


# What a vocabulary has for one term: its wordings by language, and the IRIs under "match". A plain list is English.
TermEntry = Annotated[
    dict[Annotated[str, AfterValidator(_language)], Annotated[list[str], BeforeValidator(_alternatives)]],
    BeforeValidator(lambda entry: entry if isinstance(entry, dict) else {"en": entry}),
]


class Vocabulary(Strict):
    entries: dict[str, TermEntry] = Field(alias="terms")  # by label
    type: str | None = None
    open: bool = False  # a value that it does not list keeps its wording
    implied: list[str] = []  # words that add nothing to a term, as in "Gothic style"
    iris: dict[str, str] = {}  # of the terms that another ontology defines
    numbers: dict[str, int] = {}
    told: dict[str, str] = {}  # how a term is put in prose

    @cached_property
    def terms(self) -> dict[str, list[str]]:
        """Returns each term's label with its other English wordings."""
        return {label: entry.get("en", []) for label, entry in self.entries.items()}

    def wordings(self) -> Iterator[tuple[str, str, str]]:
        """Yields (label, language, wording) for every wording of every term, its label included."""
        for label, entry in self.entries.items():
            yield label, "en", label
            yield from (
                (label, language, word) for language in entry if language != "match" for word in entry[language]
            )

    def translations(self, label: str) -> dict[str, str]:
        """Returns a term's label in each language, or nothing if it has not been translated."""
        entry = self.entries[label]
        others = {language: words[0] for language, words in entry.items() if words and language not in ("en", "match")}
        return others and {"en": label} | others

    def matches(self, label: str) -> list[str]:
        """Returns the IRIs that other thesauri have for a term."""
        return self.entries[label].get("match", [])


def _phrase(phrase: str) -> str:
    if not phrase.strip() or not _blanks(phrase) <= {"value"}:
        raise ValueError(f"“{phrase}” must have words, and no other braces than {{value}}")
    return phrase


class AccountWording(Strict):
    """Holds the turns of phrase with which a debate is told in prose."""

    omitted: list[str] = []  # slots that add nothing to the account
    slots: dict[str, Annotated[str, AfterValidator(_phrase)]] = {}  # in place of a slot's `sentence`
    terms: dict[str, dict[str, str]] = {}  # by vocabulary, in place of its `told`
    reasons: dict[str, Annotated[str, AfterValidator(_phrase)]] = {}  # by the terms of the evidence, joined by "/"


class DocumentType(Strict):
    named: list[str] = []  # words by which such a document calls itself, in its opening
    signs: list[str] = []  # words that are typical of its text


class Attribution(Strict):
    """Says how a profile reads debates: which slots hold an item's name, a verdict and its evidence."""

    title: str
    stance: str
    grounds: str
    part: str | None = None
    when: str | None = None
    maker: str | None = None  # the slot for the maker whom a holder proposes
    undecided: str | None = None  # the verdict of a holder who gives none


class ProvenanceRules(Strict):
    """Says which slots form an object's chain of owners, and which words bear on its order and its gaps."""

    owner: str
    start: str
    end: str
    method: str | None = None
    place: str | None = None
    made: str | None = None  # the slot that dates the object's making
    keeper: str | None = None  # the slot that says who has it now
    inherited: list[str] = []  # the methods that tie an owner to the one in the sentence before
    unnamed: list[str] = []  # words of an owner's name that show it to identify no one
    institutions: list[str] = []  # words in the name of a last owner who is taken to have the object still
    bounds: list[str] = []  # words that make a date only a limit, as in "by 1946"
    until: list[str] = []  # words that part the two ends of an ownership
    givers: list[str] = []  # words that stand before the owner who parted with the object
    takers: list[str] = []  # words after that name which show that the new owner's is still to come
    pronouns: list[str] = []  # words that stand for the previous owner, as in "from whom"
    returns: list[str] = []  # words that show an owner to have the object for a second time
    rdf: str = ""

    @property
    def slots(self) -> list[str]:
        """Returns the slots of one step of the chain."""
        return list(filter(None, [self.owner, self.start, self.end, self.method, self.place]))


class Wording(Strict):
    modalities: dict[Modality, dict[Literal["story"], list[str]]] = {}  # the words that begin a tale


class Rule(Strict):
    """Defines a rule that gives a claim its route if all the rule's conditions hold. An omitted condition holds."""

    route: Route
    reason: str
    invalid: bool | None = None
    conflict: bool | None = None
    doubtful_date: bool | None = None
    shown_safe: bool | None = None
    asked: bool | None = None
    below: float | None = None
    ocr_below: float | None = None
    patterns: list[str] = []
    mentions: list[str] = []
    flag: Flag | None = None


Step = Literal["facts", "items", "holders", "opinions", "evidence"]


class Quoted(Strict):
    slot: str
    quote: str
    value: str
    kind: str | None = None
    modality: Modality = "stated"


class ExampleEvent(Strict):
    subject: str
    holder: str | None = None  # "" for the source's own voice
    claims: list[Quoted]


class Example(Strict):
    """Shows an LLM a passage together with what it should find there."""

    text: str
    section: str = ""
    notes: dict[Step, str] = {}
    events: list[ExampleEvent]


class Explained(Strict):
    given: dict[str, Any]
    explanation: str


class Prompts(Strict):
    """Holds all the wording that an LLM is given, besides the patterns and the text."""

    rules: str
    steps: dict[Step, str]
    slots: dict[str, str] = {}  # what a slot means, where its sentence does not say enough
    examples: list[Example] = []
    explain: str
    explanations: list[Explained]


class AnnotationLayer(Strict):
    """Says which slot each tag stands for in a layer of annotations that someone else defined in the tool INCEpTION."""

    feature: str = "value"
    tags: dict[str, str]  # the slot that each tag stands for
    reversed: bool = False  # its relations point from the value to the subject
    subjects: list[str] = []  # tags of the spans that the values after them belong to


class KnownEvent(Strict):
    """Lists events that writers date in a local era without saying so: Nepal's "1990 earthquake" was in 1934 CE."""

    era: Annotated[str, AfterValidator(_era)]
    years: list[int]  # in that era
    words: list[Words]  # words for such an event
    region: list[Words]  # words that show a text to be on the region that has this habit


class Linking(Strict):
    """Says what a Wikidata item must be in order to be linked to an entity of some kind."""

    types: list[str] = []  # values of P31, "instance of"
    occupations: list[str] = []  # values of P106, "occupation"
    described: list[str] = []  # words of its description, besides the kind's nouns


class Identifying(Strict):
    """Holds the rules for telling whether two mentions of one kind name the same thing."""

    alone: int | None = None  # a name of this many words needs no other evidence
    common: list[str] = []  # `alone` does not apply to a name that begins with one of these nouns
    named_for: dict[str, list[str]] = {}  # by vocabulary: the nouns with which its terms make a usual name
    aliases: list[str] = []  # the slots of its other names
    places: list[str] = []  # the slots that say where it is
    made: list[str] = []  # the slots that say when it was made
    active: list[str] = []  # the slots that date the events in which it takes part
    born: list[str] = []
    implied: list[str] = []  # nouns that a name may leave out: Svayambhū is the Svayambhū Stūpa
    vague: list[str] = []  # more words that describe a thing and do not name it
    feminine: list[str] = []  # the titles that women bear
    before: list[str] = []  # words that may stand before a name and add nothing to it
    after: list[str] = []
    endings: list[str] = []  # suffixes of a name's last word that add nothing to it
    nouns: dict[str, list[str]] = {}  # more wordings for the terms of its nouns
    qualities: list[str] = []  # vocabularies whose words describe a thing and do not name it
    classes: list[str] = []  # the local names of its classes in imported graphs
    wikidata: Linking | None = None


class IdentityRules(Strict):
    kinds: dict[str, Identifying] = {}
    place: str | None = None  # the kind of places
    lands: str | None = None  # a vocabulary of places too wide to identify anything
    small: list[str] = []  # the nouns of places smaller than a town
    one_spot: list[str] = []  # slots that may name a square and its town, but not two towns
    inventories: dict[str, re.Pattern[str]] = {}  # what the identifiers of each look like
    imported: dict[str, list[str]] = {}  # by slot: SPARQL paths from a subject to its value in other graphs
