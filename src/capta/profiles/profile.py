from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self
from urllib.parse import quote

from capta.claims import Claim, Mention, SlotName
from capta.dates import Date
from capta.errors import UsageError
from capta.profiles.calibration import (
    AGREEMENT,
    ASKED,
    BY_HAND,
    COPIED,
    OCR,
    PREMISE,
    Calibration,
    ReviewCalibration,
    adjusted,
    asked_confidence,
    is_plain,
    probability_of,
    unfitted_debate_confidence,
    unfitted_facts_confidence,
    unfitted_llm_confidence,
    unfitted_reader_confidence,
    unfitted_relations_confidence,
)
from capta.profiles.reader import READER, Reader, definition
from capta.profiles.schema import (
    AccountWording,
    AnnotationLayer,
    Attribution,
    DocumentType,
    Example,
    IdentityRules,
    Iri,
    Kind,
    KnownEvent,
    Pattern,
    Prompts,
    ProvenanceRules,
    Rule,
    Slot,
    Vocabulary,
    Wording,
)
from capta.profiles.terms import TermIndex
from capta.settings import Strict
from capta.text.folding import fold, key
from capta.text.phrases import Phrases

_UNFITTED = {
    "facts": unfitted_facts_confidence,
    "relations": unfitted_relations_confidence,
    "attributed": unfitted_debate_confidence,
}


class Term(NamedTuple):
    label: str
    iri: str


class Profile(Strict):
    name: str
    version: int
    strategy: Literal["facts", "relations", "attributed"]
    namespace: Iri
    prefixes: dict[str, Iri]
    kinds: dict[str, Kind]
    time: str
    patterns: dict[str, Pattern]
    routing: list[Rule]
    prompts: Prompts
    attribution: Attribution | None = None
    provenance: ProvenanceRules | None = None
    vocabularies: dict[str, Vocabulary] = {}
    periods: dict[str, tuple[int, int] | None] = {}
    events: dict[str, KnownEvent] = {}
    types: dict[str, DocumentType] = {}  # the first type is the default
    wording: Wording = Wording()
    account: AccountWording = AccountWording()
    identity: IdentityRules = IdentityRules()
    calibration: dict[str, Calibration] = {}  # by engine
    ontology: str = ""
    shapes: str = ""
    questions: dict[str, str] = {}  # SPARQL, by name
    connections: dict[str, str] = {}  # SPARQL, by file name
    annotations: dict[str, AnnotationLayer] = {}  # by the name of its UIMA type
    # The remaining fields are set by the code, and not by a profile's files.
    reader: Reader
    earlier: list[Calibration] = []  # of the extractors that read a project's claims before an upgrade
    review_calibrations: dict[str, ReviewCalibration] = {}  # by extractor
    corrections: list[Example] = []
    focus: list[str] = []  # the only slots that are asked, in a trial
    selective: bool = True  # cues choose what a text is asked
    location: str  # a shipped profile's name, or the folder
    folder: Path
    fingerprint: str  # a digest of the files that shape what is extracted
    edition: str  # a digest of the files that shape or judge claims

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return {f"{p}.{s}": slot for p, pattern in self.patterns.items() for s, slot in pattern.slots.items()}

    @cached_property
    def measured(self) -> dict[str, Calibration]:
        """Returns the calibrations, by the extractor or the trained reader that each was measured for."""
        return {fitted.measured_for: fitted for fitted in (*self.earlier, *self.calibrations)}

    @cached_property
    def calibrations(self) -> list[Calibration]:
        """Returns the calibrations that come with the profile and its reader."""
        return [*self.calibration.values(), *filter(None, [self.reader.info.calibration])]

    @cached_property
    def definitions(self) -> dict[str, str]:
        return {prop: definition(self.pattern_of(prop), slot) for prop, slot in self.slots.items()}

    @cached_property
    def trained(self) -> set[str]:
        """Returns the slots that the reader knows, and that mean what they meant when it was trained."""
        return {prop for prop, _ in self.definitions.items() & self.reader.info.slots.items()}

    @cached_property
    def learnable(self) -> set[str]:
        """Returns the slots that a reader can learn. A debate's title and references follow from the whole document."""
        title = self.attribution and self.attribution.title
        return {prop for prop, slot in self.slots.items() if prop != title and slot.type != "entry"}

    @cached_property
    def asked(self) -> dict[str, Slot]:
        return {prop: slot for prop, slot in self.slots.items() if prop in self.focus or not self.focus}

    def replaced(self, **changes: Any) -> Self:
        """Returns a copy with these fields changed. Unlike `model_copy`, it drops the cached properties."""
        return self.model_construct(**{name: getattr(self, name) for name in type(self).model_fields} | changes)

    def slots_named(self, names: Iterable[str]) -> list[str]:
        """Returns the slots that these names stand for. A pattern's name stands for all the pattern's slots."""
        by_name = {name: [prop for prop in self.slots if name in (prop, SlotName.of(prop).pattern)] for name in names}
        if unknown := [name for name, props in by_name.items() if not props]:
            raise UsageError(f"No pattern or slot “{unknown[0]}”: {self.name} has {', '.join(self.slots)}.")
        return list(dict.fromkeys(prop for props in by_name.values() for prop in props))

    @cached_property
    def terms(self) -> dict[str, Phrases[Term]]:
        """Returns, for each vocabulary, a look-up that finds its terms' English wordings in running text."""
        return {
            name: Phrases(
                {word: self.term(name, label) for label, words in vocabulary.terms.items() for word in (*words, label)}
            )
            for name, vocabulary in self.vocabularies.items()
        }

    @cached_property
    def _term_indexes(self) -> dict[str, TermIndex]:
        return {}  # filled by `term_for`, as each vocabulary is first needed

    @cached_property
    def dated_periods(self) -> dict[str, Date]:
        dated = {}
        for name, years in self.periods.items():
            first, last = years or (None, None)
            doubt = None if years else "the period's years depend on the region"
            for word in ("period", "era", "dynasty", "times"):
                wording = fold(name).text.lower().replace("period", word)
                dated[wording] = Date(first, last, calendar="period", approximate=True, doubt=doubt)
        return dated

    @cached_property
    def titles(self) -> Phrases[str]:
        return Phrases.of(title for kind in self.kinds.values() for title in kind.titles)

    @cached_property
    def offices(self) -> Phrases[tuple[str, str]]:
        """Returns a look-up of titles that one person holds at a time, such as "king". It gives (kind, title)."""
        return Phrases({office: (name, office) for name, kind in self.kinds.items() for office in kind.offices})

    @cached_property
    def type_words(self) -> dict[str, tuple[Phrases[str], Phrases[str]]]:
        """Returns, for each type of document, two look-ups: words for the type in a title, and words typical of it."""
        return {name: (Phrases.of(words.named), Phrases.of(words.signs)) for name, words in self.types.items()}

    @cached_property
    def story_words(self) -> Phrases[str]:
        """Returns a look-up of the words that begin a tale, such as "legend"."""
        return Phrases.of(word for own in self.wording.modalities.values() for word in own.get("story", []))

    def kind_tagged(self, sort: str) -> str | None:
        return next((name for name, kind in self.kinds.items() if sort in kind.tagged), None)

    def expanded(self, name: str) -> str:
        prefix, _, local = name.partition(":")
        return self.prefixes[prefix] + local if prefix in self.prefixes else name

    def pattern_of(self, prop: str) -> Pattern:
        return self.patterns[SlotName.of(prop).pattern]

    def cues(self, prop: str) -> list[str]:
        slot = self.slots[prop]
        return slot.only_cues or [*self.pattern_of(prop).cues, *slot.cues]

    def beside(self, prop: str) -> dict[str, Slot]:
        """Returns the other slots of the pattern that a slot belongs to."""
        pattern, slot_name = SlotName.of(prop)
        return {f"{pattern}.{name}": slot for name, slot in self.patterns[pattern].slots.items() if name != slot_name}

    def term(self, vocabulary: str, label: str) -> Term:
        if iri := self.vocabularies[vocabulary].iris.get(label):
            return Term(label, self.expanded(iri))
        return Term(label, f"{self.namespace}{quote(vocabulary)}-{quote(key(label).replace(' ', '-'))}")

    def term_for(self, vocabulary: str, wording: str, language: str | None = None) -> Mention | None:
        """Returns the listed term that a whole wording stands for. Failing that, an open vocabulary gives a mention
        with the wording and no `term`. The text's `language` settles words like "largo": long in es, wide in it."""
        if vocabulary not in self._term_indexes:
            self._term_indexes[vocabulary] = TermIndex(self.vocabularies[vocabulary])
        if label := self._term_indexes[vocabulary].label(wording, language):
            return Mention(label, term=self.term(vocabulary, label).iri)
        return Mention(" ".join(wording.split())) if self.vocabularies[vocabulary].open and key(wording) else None

    def known(self, kind: str, name: str) -> Term | None:
        """Looks a name up among the things of this kind that the profile lists by name, such as deities or towns."""
        vocabulary = self.kinds[kind].known
        return self.terms[vocabulary].whole(fold(name).text) if vocabulary else None

    def recognised(self, mention: Mention) -> Mention:
        """Returns the mention, with an IRI added if the profile lists the thing by name, as it may a deity or town."""
        known = self.known(mention.kind, mention.name) if mention.kind else None
        return replace(mention, term=known.iri) if known else mention

    def root(self, kind: str) -> str:
        return self.kinds[kind].broader or kind

    def as_filler(self, kind: str | None, slot: Slot) -> str | None:
        """Returns the kind of entity to record for a slot's value that an engine took to be a `kind`. If a slot lists
        [Actor, Person], a Person stays a Person, being a sort of Actor. Any other kind becomes the first, Actor."""
        first = next(iter(slot.kinds), None)
        keeps = first and kind in slot.kinds and kind and (self.root(kind) == first or self.kinds[first].any)
        return kind if keeps else first

    def takes_agents(self, slot: Slot) -> bool:
        """Tells whether a slot's values are people or groups, whose claims may have a role and a qualifier."""
        tagged = {tag for kind in slot.kinds for tag in self.kinds[self.as_filler(kind, slot) or kind].tagged}
        return bool(tagged) and tagged <= {"PER", "ORG"}

    def is_located(self, kind: str) -> bool:
        """Tells whether an entity of this kind lies in a place, which may follow its name: "Svatha, Patan"."""
        return "LOC" in self.kinds[kind].tagged and not self.kinds[kind].any

    def confidence(self, claim: Claim) -> float:
        """Returns the probability that the source does make this claim."""
        reviewed = self.review_calibrations.get(claim.extractor)
        weights = reviewed.weights.get(claim.property) if reviewed and not claim.fault else None
        return adjusted(self.prior(claim), weights, claim.signals) if weights else self.prior(claim)

    def prior(self, claim: Claim) -> float:
        """Returns a claim's confidence by the profile alone, without what was learnt from the project's reviews."""
        estimate = (
            claim.signals.get(BY_HAND)
            or claim.signals.get(COPIED)
            or self.estimate(claim.engine, claim.property, claim.signals, claim.extractor)
        )
        estimate *= claim.signals.get(PREMISE, 1) * claim.signals.get(OCR, 1)
        return min(round(estimate, 3), 0.99)  # a few thousand labels cannot show more

    def estimate(self, engine: str, prop: str, signals: Mapping[str, float], extractor: str = "") -> float:
        if ASKED in signals:
            return asked_confidence(signals)
        calibration = self._measured(extractor, engine) or self.calibration.get(engine)
        if weights := calibration and calibration.weights.get(prop):
            return probability_of(weights.log_odds(signals))
        if engine.startswith(READER):
            return unfitted_reader_confidence(signals)
        if AGREEMENT in signals:
            return unfitted_llm_confidence(signals)
        return _UNFITTED[self.strategy](signals)

    def _measured(self, extractor: str, engine: str) -> Calibration | None:
        return self.measured.get(extractor) or self.measured.get(engine)

    def shown_safe(self, claim: Claim) -> bool:
        """Tells whether claims like this one were measured to be precise enough to accept without review."""
        reviewed = self.review_calibrations.get(claim.extractor)
        safety = reviewed.safe.get(claim.property) if reviewed and is_plain(claim) else None
        is_covered = safety and (claim.language or "en") in safety.languages and self.prior(claim) >= safety.floor
        if safety and is_covered and self.confidence(claim) >= safety.threshold:
            return True
        return self.was_measured_safe(claim) and not (reviewed and claim.property in reviewed.unsafe)

    def was_measured_safe(self, claim: Claim) -> bool:
        """Tells whether the precision figures that come with the profile allow this claim to be accepted unseen."""
        calibration = self._measured(claim.extractor, claim.engine)
        safety = calibration.safety(claim) if calibration and is_plain(claim) else None
        return safety is not None and self.prior(claim) >= safety.threshold
