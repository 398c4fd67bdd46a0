"""Has the local model check whether the quote of an LLM's claim really says what is claimed."""

import re
from contextlib import suppress
from dataclasses import replace

from capta.claims import Claim
from capta.errors import InputError
from capta.extract.sentence import plain
from capta.models import Engine
from capta.profiles import Profile, statement, value_in_words
from capta.profiles.calibration import CHECK
from capta.text.folding import fold

_CHECK = "About {about}: {text}\nBased on the text, is it true that {statement}? Yes or no?"
_NEGATION = re.compile(
    r"(?i)n't\b|(?<=\bcan)not\b|\b(?:not|no|never|neither) (?!only|until|later|earlier|far|long|doubt)"
)


def checked(claim: Claim, profile: Profile, engine: Engine) -> Claim:
    slot, value = profile.slots[claim.property], claim.value
    if claim.fault or not ("{subject}" in slot.sentence or slot.proposition):
        return claim  # a qualifier such as "with high certainty" is not a statement that can be checked
    words = statement(profile, claim.property, claim.subject.name, value.name.lower() if value.term else value.name)
    if claim.within:
        holder = claim.holder.name if claim.holder else "someone"
        verdict = value_in_words(profile, claim.property, value.name)
        words = f"{holder} {verdict}" if verdict != value.name else f"{holder} thinks that {words}"
    text = plain(claim.quote)
    # A denial is checked by what the words would say without it.
    text = _NEGATION.sub("", text) if claim.modality == "denied" else text
    about, words = fold(claim.subject.name).text, fold(words).text.rstrip(".")
    with suppress(InputError):  # a quote that is too long for the model stays unchecked
        odds = engine.odds_of_yes(_CHECK.format(about=about, text=text, statement=words))
        return replace(claim, signals=claim.signals | {CHECK: round(odds / 3, 3)})
    return claim
