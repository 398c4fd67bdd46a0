"""Builds the prompt for an extraction step, and the JSON schema of its reply, from the profile alone."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any, get_args

from capta.claims import Claim, Modality, Passage, SlotName
from capta.extract.prompted.examples import example_of
from capta.extract.prompted.pieces import Piece
from capta.models.llm import Prompt, Schema
from capta.profiles import Profile
from capta.profiles.schema import Example, ExampleEvent, Quoted, Step, Vocabulary
from capta.text.folding import fold
from capta.text.phrases import Phrases

_EXAMPLES = 3
_SAMPLE_TERMS = 4
_TEXT: Schema = {"type": "string"}


class Prompter:
    def __init__(self, profile: Profile, step: Step) -> None:
        self.profile, self.step = profile, step
        # An entry of the reference list is in no passage that is read.
        self.slots = {
            prop: slot for prop, slot in profile.asked.items() if _step(profile, prop) == step and slot.type != "entry"
        }
        self._cues = {prop: Phrases.of(cues) for prop in self.slots if (cues := profile.cues(prop))}

    def prompt(self, pieces: list[Piece], before: str, given: dict[str, Any]) -> Prompt:
        passages = [
            {"number": number, "section": " > ".join(piece.passage.headings), "text": piece.text}
            for number, piece in enumerate(pieces, start=1)
        ]
        slots = {"slots": self._described(self._relevant(pieces))} if self.slots else {}
        return Prompt(self.fixed, _json(slots | given | {"before": before, "passages": passages}), self.schema)

    @cached_property
    def fixed(self) -> str:
        prompts = self.profile.prompts
        shown = (
            f"\nExample: {_json(given)}\nReply: {_json(reply)}" for given, reply in map(self._exchange, self.examples)
        )
        return "\n".join([prompts.rules + prompts.steps[self.step], *shown])

    @cached_property
    def examples(self) -> list[Example]:
        corrections = (
            example
            for example in self.profile.corrections
            if any(claim.slot in self.slots for event in example.events for claim in event.claims)
        )
        return [*(self.profile.prompts.examples[:_EXAMPLES] or self._made_up()), *corrections]

    def training_example(self, passage: Passage, claims: list[Claim]) -> tuple[str, str, str]:
        """Returns the fixed instructions, the passage's prompt, and the JSON reply that would give these claims."""
        fixed, asked, _ = self.prompt([Piece.of(passage)], "", {})
        return fixed, asked, _json(self._exchange(example_of(passage.text, "", claims))[1])

    @cached_property
    def schema(self) -> Schema:
        """Returns the reply's JSON schema. It lists all slots, whichever a prompt asks about, so it can be cached."""
        kind = {"type": "string", "enum": ["none", *self.profile.kinds]}
        if self.step == "holders":
            holder = _object(name=_TEXT, kind=kind, passages=_array({"type": "integer"}))
            return _object(notes=_TEXT, holders=_array(holder))
        claim = _object(
            slot={"type": "string", "enum": list(self.slots)},
            quote=_TEXT,
            value=_TEXT,
            kind=kind,
            modality={"type": "string", "enum": list(get_args(Modality))},
        )
        return _object(notes=_TEXT, events=_array(_object(subject=_TEXT, claims=_array(claim))))

    def _relevant(self, pieces: list[Piece]) -> list[str]:
        """Returns the slots to ask about: those of patterns with a cue in the text, or all for non-English text."""
        is_english = all(piece.passage.language == "en" for piece in pieces)
        if self.step != "facts" or not self.profile.selective or not is_english:
            return list(self.slots)
        text = fold(" ".join(part for piece in pieces for part in (*piece.passage.headings, piece.text))).text
        cued = {SlotName.of(prop).pattern for prop in self.slots if self._is_cued(prop, text)}
        return [prop for prop in self.slots if SlotName.of(prop).pattern in cued or not cued]

    def _is_cued(self, prop: str, text: str) -> bool:
        profile = self.profile
        subject = profile.kinds[profile.pattern_of(prop).subject]
        # A kind that is not `tagged`, such as an office, is found by its noun.
        needed = filter(None, [None if subject.tagged else subject.nouns, self.slots[prop].vocabulary])
        if prop in self._cues and not self._cues[prop].occur_in(text):
            return False
        closed = (vocabulary for vocabulary in needed if not profile.vocabularies[vocabulary].open)
        return all(profile.terms[vocabulary].occur_in(text) for vocabulary in closed)

    def _described(self, props: list[str]) -> dict[str, str]:
        described = {}
        for prop in props:
            slot = self.slots[prop]
            vocabulary = self.profile.vocabularies.get(slot.vocabulary or "")
            takes = _terms_offered(vocabulary) if vocabulary else "/".join(slot.kinds) or slot.type
            meaning = self.profile.prompts.slots.get(prop, slot.sentence)
            subject = self.profile.pattern_of(prop).subject
            described[prop] = f"{meaning.replace('{subject}', f'<{subject}>').replace('{value}', '<value>')} ({takes})"
        return described

    def _exchange(self, example: Example) -> tuple[dict[str, Any], dict[str, Any]]:
        held = [event for event in example.events if event.holder is not None]
        given: dict[str, Any] = {}
        if self.step in ("holders", "opinions"):
            given["items"] = list(dict.fromkeys(event.subject for event in example.events))
        if self.step in ("opinions", "evidence") and held:
            given["holder"] = held[0].holder
        if self.step == "evidence" and held:
            given["opinion"] = {"subject": held[0].subject} | {claim.slot: claim.value for claim in held[0].claims[:1]}
        reply: dict[str, Any] = {"notes": example.notes.get(self.step, "")}
        if self.step == "holders":
            names = dict.fromkeys(event.holder for event in held)
            person = self.profile.kind_tagged("PER")
            reply["holders"] = [{"name": name, "kind": (name and person) or "none", "passages": [1]} for name in names]
        else:
            reply["events"] = [
                {"subject": event.subject, "claims": claims}
                for event in example.events
                if event.holder in (None, given.get("holder"))
                and (claims := [_claim(claim) for claim in event.claims if claim.slot in self.slots])
            ]
        passage = {"number": 1, "section": example.section, "text": example.text}
        return given | {"passages": [passage]}, reply

    def _made_up(self) -> Iterator[Example]:
        """Makes up examples for a profile that has none, by filling its slots' sentences with names like "Alpha"."""
        with_subject = [(prop, slot) for prop, slot in self.slots.items() if "{subject}" in slot.sentence]
        plain = with_subject or self.slots.items()
        for (prop, slot), subject, name in zip(plain, ("Alpha", "Beta", "Gamma"), ("Xi", "Psi", "Omega"), strict=False):
            terms = self.profile.vocabularies[slot.vocabulary].terms if slot.vocabulary else []
            value = "1900" if slot.type == "date" else next(iter(terms), name)
            text = slot.sentence.format(subject=subject, value=value)
            claim = Quoted(slot=prop, quote=text, value=value, kind=next(iter(slot.kinds), None))
            yield Example(text=text, section=subject, events=[ExampleEvent(subject=subject, claims=[claim])])


def _terms_offered(vocabulary: Vocabulary) -> str:
    """Lists all the terms of a closed vocabulary. An open one is long, and its terms are looked up afterwards."""
    terms = list(vocabulary.terms)
    if not vocabulary.open:
        return f"terms: {' | '.join(terms)}"
    samples = terms[:: max(len(terms) // _SAMPLE_TERMS, 1)][:_SAMPLE_TERMS]
    return f"the text's own word for it, such as {' | '.join(samples)}"


def _step(profile: Profile, prop: str) -> Step:
    if not profile.attribution:
        return "facts"
    if not profile.pattern_of(prop).held:
        return "items"
    return "evidence" if SlotName.of(prop).pattern == SlotName.of(profile.attribution.grounds).pattern else "opinions"


def _claim(quoted: Quoted) -> dict[str, str]:
    return quoted.model_dump() | {"kind": quoted.kind or "none"}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _array(items: Schema) -> Schema:
    return {"type": "array", "items": items}
