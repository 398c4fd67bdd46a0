"""Labels the training documents with the old reader's own claims, so that the new one does not forget its slots."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from capta.claims import Claim
from capta.models import LocalEngine
from capta.models.engine import Floats, sigmoid
from capta.models.reader import Input
from capta.profiles import Profile
from capta.train.examples import Example, example_of, quoted_label
from capta.train.measuring import claims_in
from capta.train.training import Stage

_SURE = 0.7  # a claim that is less likely keeps only the old reader's probability


def remembering(
    examples: Sequence[Example],
    slots: set[str],
    profile: Profile,
    engine: LocalEngine,
    on_progress: Callable[[Stage], None],
) -> list[Example]:
    """Completes each example, for those of `slots` that it is not labelled for, with what the profile reads now."""
    wanting = [index for index, example in enumerate(examples) if slots - example.slots]
    documents, completed = [examples[index].document for index in wanting], list(examples)
    read = claims_in(documents, profile.replaced(focus=sorted(slots)), engine) if wanting else iter([])
    for done, (index, claims) in enumerate(zip(wanting, read, strict=True), start=1):
        completed[index] = _completed(examples[index], claims, slots - examples[index].slots, profile, engine)
        on_progress(Stage("Reading what the labels do not cover", done, len(wanting)))
    return completed


def _completed(
    example: Example, claims: list[Claim], slots: set[str], profile: Profile, engine: LocalEngine
) -> Example:
    def is_sure(claim: Claim) -> bool:
        return profile.prior(claim) >= _SURE and not claim.fault

    labels = [
        quoted_label(claim) if is_sure(claim) else replace(quoted_label(claim), event="", optional=True)
        for claim in claims
        if claim.property in slots and not claim.is_an_inverse
    ]
    own = example_of(example.document, labels, slots, profile)
    decided = [*example.values, *example.rejected]
    values = [
        value
        for value in own.values
        if not any(other.property == value.property and other.span.overlaps(value.span) for other in decided)
    ]
    example = replace(example, values=[*example.values, *values])
    known = set() if profile.reader.info.is_general else slots & profile.trained
    if known:
        example = replace(example, remembered=partial(_probabilities, known, profile, engine))
    # Any other slot was read by asking. That nothing was found says nothing where the text could not be read.
    languages = {passage.language for passage in example.document.passages if passage.language and not passage.skipped}
    asked = slots - known - {label.property for label in own.lost} if languages <= {"en"} else set()
    return replace(example, slots=example.slots | asked)


def _probabilities(slots: set[str], profile: Profile, engine: LocalEngine, given: Input) -> dict[str, Floats]:
    """Returns the old reader's probability for each word and slot. To teach a plain "no" would push a slot that the
    documents lack further down at every step, until it was found nowhere."""
    info = profile.reader.info
    [heads] = engine.reader(info.base, profile.reader.weights, info.layout).read(given.window)
    columns = sigmoid(heads.slots.T)
    return {prop: column for prop, column in zip(info.slots, columns, strict=True) if prop in slots}
