"""Turns an LLM's reply into claims. A claim that the text does not bear out is kept, marked with its fault."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from capta.claims import Claim, Mention, SlotName, Span, digest
from capta.extract.prompted.aligning import aligned, widened
from capta.extract.prompted.fillers import named, spelt, value_in
from capta.extract.prompted.pieces import Piece
from capta.extract.prompted.prompts import Prompter
from capta.text.folding import fold, key, words
from capta.text.grammar import DETERMINERS, FUNCTION_WORDS

_IDENTIFIER = re.compile(r"\w+://\S+|\b(?:urn|wd|dbr|viaf|aat):\S+|\bQ\d+\b|\b[A-Z]{2,}[-_]?\d{3,}\b")
NO_NAME = "subject: it is not a name"
_SHOWN = 200  # characters of a model's words, in a reason


@dataclass(frozen=True)
class Grounder:
    prompter: Prompter
    pieces: list[Piece]
    context: str  # the other text that the model was given
    source: str
    reading: str
    extractor: str

    def claims(self, reply: dict[str, Any]) -> Iterator[Claim]:
        for event in reply["events"]:
            claims = (self._claim(event["subject"], **fields) for fields in event["claims"])
            yield from self._parted(list({claim.id: claim for claim in claims}.values()))

    def name(self, given: str) -> str | None:
        """Returns the text's spelling of a name that the LLM gave, or None if the LLM was shown no such name."""
        return spelt(re.sub(r"^[Tt]he ", "", given.strip()), self._seen)

    @cached_property
    def _seen(self) -> str:
        headings = dict.fromkeys(heading for piece in self.pieces for heading in piece.passage.headings)
        return "\n".join([self.context, *headings, *(piece.text for piece in self.pieces)])

    def _claim(self, subject: str, slot: str, quote: str, value: str, kind: str, modality: Any) -> Claim:
        profile, value = self.prompter.profile, value.strip()
        places = [
            (piece.passage, widened(Span(*(piece.span.start + at for at in span)), piece.passage.text))
            for piece in self.pieces
            for span in aligned(quote, piece.text)
            if not _says_nothing(quote)
        ]
        readings = []
        for passage, span in dict.fromkeys(places):
            text, is_english = passage.text[slice(*span)], passage.language == "en"
            readings.append((passage, span, value_in(text, value, kind, profile.slots[slot], profile, is_english)))
        name = self.name(subject)
        # A short quote may stand in several places: the one meant has the value, and is nearest to the subject.
        passage, span, mention = max(
            readings,
            key=lambda at: (bool(at[2]), bool(name and spelt(name, "\n".join([*at[0].headings, at[0].text])))),
            default=(self.pieces[0].passage, Span(0, 0), None),
        )
        pattern, slot_name = SlotName.of(slot)
        claim = Claim(
            source=self.source,
            reading=self.reading,
            passage=passage.number,
            occurrence="",
            pattern=pattern,
            slot=slot_name,
            subject=profile.recognised(Mention(name or subject[:_SHOWN], profile.patterns[pattern].subject)),
            value=mention or named(value[:_SHOWN], kind, profile.slots[slot], profile),
            quote=passage.text[slice(*span)],
            span=Span(passage.span.start + span.start, passage.span.start + span.end),
            extractor=self.extractor,
            topic=" > ".join(passage.headings) or None,
            modality=modality,
        )
        checks = (quote, places), (value, mention or not places), (subject, name)
        missing = [wording for wording, is_there in checks if not is_there]
        return replace(claim, fault=self._fault(claim, missing, quote, value) if missing else self._nameless(claim))

    def _fault(self, claim: Claim, missing: list[str], quote: str, value: str) -> str:
        """Returns why a claim is invalid. `missing` holds what the text lacks: the quote, value or subject's name."""
        vocabulary = self.prompter.profile.slots[claim.property].vocabulary
        if codes := [code for wording in missing for code in _IDENTIFIER.findall(wording) if code not in self._seen]:
            return f"identifier: the model made up {codes[0][:_SHOWN]}"
        texts = [text for example in self.prompter.examples for text in (example.section, example.text)]
        distinctive = (part for part in missing if not (_says_nothing(part) or (vocabulary and part == value)))
        if any(spelt(part, text) for part in distinctive for text in texts):
            return "example: the model copied it from an example in the prompt"
        if not claim.quote:
            return f"quote: the passage does not have the words “{quote[:_SHOWN]}”"
        if value in missing and vocabulary:
            is_open = self.prompter.profile.vocabularies[vocabulary].open
            return f"vocabulary: not one of the profile's {vocabulary}{', and not in the quote' if is_open else ''}"
        if value in missing:
            return "quote: the value is not in the quote"
        return "subject: the text does not have this name"

    def _nameless(self, claim: Claim) -> str | None:
        profile = self.prompter.profile
        kind, name = profile.kinds[profile.patterns[claim.pattern].subject], claim.subject.name
        is_unlisted = profile.slots[claim.property].vocabulary and not claim.value.term
        if (claim.value.kind or is_unlisted) and _says_nothing(claim.value.name):
            return "range: the value is not a name"
        noun = " ".join(word for word in words(name) if word not in DETERMINERS)
        has_names = kind.tagged or profile.attribution  # an office has no other name than its noun
        is_a_noun = has_names and kind.nouns and profile.terms[kind.nouns].whole(noun) and not _is_a_title(claim)
        return NO_NAME if is_a_noun or _says_nothing(name) else None

    def _parted(self, claims: list[Claim]) -> Iterator[Claim]:
        """Splits an event from the LLM if its claims clash: a collapse with two dates becomes two events."""
        slots = self.prompter.profile.slots

        def side(claim: Claim) -> tuple[str, bool, bool]:
            is_held = self.prompter.profile.patterns[claim.pattern].held
            return claim.pattern, claim.modality in ("denied", "planned") and not is_held, bool(claim.fault)

        for claim in claims:
            mates = [mate for mate in claims if side(mate) == side(claim)]
            counts = Counter(prop for prop, _ in {(mate.property, mate.value.key) for mate in mates})
            is_crowded = any(count > 1 and slots[prop].single for prop, count in counts.items())
            yield replace(claim, occurrence=digest([mate.id for mate in ([claim] if is_crowded else mates)]))


def _says_nothing(name: str) -> bool:
    return all(word in FUNCTION_WORDS or word in ("him", "them") for word in words(name))


def _is_a_title(claim: Claim) -> bool:
    """Tells whether a claim's subject is the document's top heading, or capitalised words like "Great Fountain"."""
    name = fold(claim.subject.name).text
    return key(name) == key((claim.topic or "").partition(" > ")[0]) or (len(name.split()) > 1 and name.istitle())
