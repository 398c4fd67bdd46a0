"""Has the local model check whether the quote of an LLM's claim really says what is claimed."""

from contextlib import suppress
from dataclasses import replace

from capta.claims import Claim
from capta.errors import InputError
from capta.extract.modality import affirmed
from capta.extract.sentence import sentence_of
from capta.extract.support import support
from capta.models import Engine
from capta.profiles import Profile, statement, value_in_words
from capta.profiles.calibration import CHECK
from capta.text.folding import fold


def checked(claim: Claim, profile: Profile, engine: Engine) -> Claim:
    slot, value = profile.slots[claim.property], claim.value
    if claim.fault or not ("{subject}" in slot.sentence or slot.proposition):
        return claim  # a qualifier such as "with high certainty" is not a statement that can be checked
    words = statement(profile, claim.property, claim.subject.name, value.name.lower() if value.term else value.name)
    if claim.within:
        holder = claim.holder.name if claim.holder else "someone"
        verdict = value_in_words(profile, claim.property, value.name)
        words = f"{holder} {verdict}" if verdict != value.name else f"{holder} thinks that {words}"
    text = sentence_of(claim.quote).text
    # A denial is checked as the local engine checks its own: by what the words would say without it.
    text = affirmed(text) if claim.modality == "denied" else text
    with suppress(InputError):  # a quote that is too long for the model stays unchecked
        odds = support(engine, fold(claim.subject.name).text, text, fold(words).text.rstrip("."))
        return replace(claim, signals=claim.signals | {CHECK: round(odds / 3, 3)})
    return claim
