"""Turns the scores recorded with a claim, its signals, into a confidence. Each engine needs weights of its own."""

from collections.abc import Mapping
from functools import cache
from math import exp, log, sqrt
from pathlib import Path

from pydantic import TypeAdapter

from capta.claims import Claim
from capta.settings import Strict
from capta.text.languages import Language

PREMISE = "premise"  # a signal: the probability of what a claim rests on, such as its holder
OCR = "ocr"  # how sure OCR is of the quote and of the value's own words
COPIED = "copied"  # from a catalogue's cell, with no model: the probability that the cell was understood
UNDERSTOOD = "understood"  # every word that the cell has on this value was understood
BY_HAND = "by_hand"  # a reviewer wrote it
AGREEMENT = "agreement"  # of an LLM's two passes: 1 if both found the claim, -1 if one did not; 0 with one pass
SIMILARITY = "similarity"  # of the two passes' wordings, from 0 to 1
CHECK = "check"  # a third of the embedded model's log odds that the quote says so
PRIOR = "prior"  # an input to a project's own weights: the log odds that the profile gives
ASKED = "asked"  # no reader was trained on its slot, so the general reader was given the slot's question
JOINT = "joint"  # a quarter of the trained reader's log odds that the value and its subject are both right
TRUST = 2  # the weight of JOINT before anything is fitted
UNSURE_NOTES = "unsure_notes"  # the trained reader is not sure of the modality, the role or the qualifier
# Signals of ways of reading that were never measured, and so are never accepted unseen.
ASIDE, EDITION, ROMANISED = "aside", "edition", "romanised"
_OF_THE_FIRST_RELEASE = "uncued", "by_title"
UNMEASURED = (ASKED, OCR, COPIED, BY_HAND, ASIDE, EDITION, ROMANISED, *_OF_THE_FIRST_RELEASE)


def probability_of(log_odds: float) -> float:
    return 1 / (1 + exp(-max(log_odds, -50)))


def log_odds(probability: float) -> float:
    probability = min(max(probability, 0.01), 0.99)
    return log(probability / (1 - probability))


def is_plain(claim: Claim) -> bool:
    """Tells whether a claim is one that may be accepted unseen: stated as a fact, with no repair and no doubt, and
    not read in a way whose precision was never measured, such as by OCR."""
    is_unmeasured = any(name in claim.signals for name in UNMEASURED)
    return claim.modality == "stated" and not (claim.repair or claim.doubt or is_unmeasured)


class Weights(Strict):
    """Holds the weights of a logistic model for one slot."""

    bias: float
    signals: dict[str, float]
    vector: list[float] = []  # unused, but a calibration.json of version 0.1.0 has it

    def log_odds(self, signals: Mapping[str, float]) -> float:
        return self.bias + sum(self.signals.get(name, 0) * value for name, value in signals.items())


class Safety(Strict):
    """Records how many of the claims at or above a confidence threshold were right, on held-out documents."""

    threshold: float
    pool: str
    claims: int
    right: int
    lower_bound: float
    languages: list[Language] = ["en"]  # of a project's reviews: those that it holds for
    floor: float = 0  # the lowest prior confidence among the measured claims: nothing is known below it


class Calibration(Strict):
    measured_for: str  # an extractor or a trained reader; the safe thresholds hold for no other
    weights: dict[str, Weights]
    safe: dict[str, Safety] = {}
    safe_in: dict[Language, dict[str, Safety]] = {}  # for a reader of several languages, in place of `safe`
    unless: list[str] = []  # signals that keep a claim out of what was measured

    def safety(self, claim: Claim) -> Safety | None:
        """Returns what was measured for claims like this one."""
        safe = self.safe_in.get(claim.language, self.safe) if claim.language else self.safe
        return None if any(map(claim.signals.get, self.unless)) else safe.get(claim.property)


class ReviewCalibration(Strict):
    """Holds the weights and safe thresholds that were fitted to a project's reviews of one extractor's claims."""

    weights: dict[str, Weights]  # added to the profile's log odds
    safe: dict[str, Safety]
    unsafe: list[str]  # slots whose measured safety does not hold here


REVIEW_CALIBRATIONS = TypeAdapter(dict[str, ReviewCalibration])


def adjusted(prior: float, weights: Weights, signals: Mapping[str, float]) -> float:
    odds = log_odds(prior)
    return min(round(probability_of(odds + weights.log_odds({**signals, PRIOR: odds})), 3), 0.99)


@cache
def _relations_weights() -> Weights:
    return Weights.model_validate_json((Path(__file__).parent / "common" / "relations.json").read_bytes())


def unfitted_relations_confidence(signals: Mapping[str, float]) -> float:
    """Returns a confidence, at most 0.85, for a claim that version 0.1.0 stored under `strategy: relations`."""
    return min(probability_of(_relations_weights().log_odds(signals)), 0.85)


def unfitted_facts_confidence(signals: Mapping[str, float]) -> float:
    """Returns a confidence, at most 0.85, for a claim that version 0.1.0 stored under `strategy: facts` and that has
    no calibration. Nothing gives these signals any more: this only lets such claims keep their confidence."""
    subject_weights = {
        "subject_share": 3, "subject_leads": 1, "subject_topic": 2, "subject_of_unknown_kind": -1.5,
        "subject_rival": -2, "subject_unnamed": -2, "newcomer_rival": -1.5,
    }  # fmt: skip
    subject = probability_of(Weights(bias=-1, signals=subject_weights).log_odds(signals))
    answered = probability_of(5 * signals.get("answer", 0)) * signals.get("share", 0)
    return 0.85 * sqrt(answered * probability_of(3 * signals.get("check", 0))) * subject


def unfitted_reader_confidence(signals: Mapping[str, float]) -> float:
    """Returns a confidence, at most 0.85, for a claim of a trained reader that has no calibration. Readers are too
    sure of themselves, so its log odds are halved."""
    return min(probability_of(TRUST * signals.get(JOINT, 0)), 0.85)


def asked_confidence(signals: Mapping[str, float]) -> float:
    """Returns a confidence, at most 0.85, for a claim that was read by asking. One curve serves every slot. It is a
    logistic fit to the claims on eight ontologies that the general reader never saw."""
    return min(probability_of(2.3 * signals.get(JOINT, 0) - 1.25), 0.85)


def unfitted_llm_confidence(signals: Mapping[str, float]) -> float:
    """Returns an uncalibrated confidence for an LLM's claim. It is higher if the LLM, asked twice, found it twice."""
    agreement = signals[AGREEMENT]
    support = 0.6 if agreement < 0 else 0.72
    if agreement > 0:
        support = 0.75 + 0.1 * signals.get(SIMILARITY, 0)
    return support * (0.75 + 0.25 * probability_of(3 * signals[CHECK]) if CHECK in signals else 0.95)


def unfitted_debate_confidence(signals: Mapping[str, float]) -> float:
    """Returns a confidence, at most 0.85, for a claim in a debate when there is no calibration."""
    return 0.85 * probability_of(2 * signals.get("screen", 0) + signals.get("check", 0))
