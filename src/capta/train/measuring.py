"""Reads held-out examples with a reader, and judges its claims against their labels."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from capta.claims import Claim, Document
from capta.evaluate.gold_graph import expected
from capta.evaluate.matching import Expected, Matcher, distinct
from capta.evaluate.statistics import Counts
from capta.extract import DocumentExtractor, one_by_one
from capta.models import LocalEngine
from capta.profiles import Namers, Profile
from capta.rdf import Mapping
from capta.train.examples import Example
from capta.validate import Guards, Validator

LIKELY = 0.5  # a claim that is less likely is rejected


class Verdict(NamedTuple):
    claim: Claim
    rows: list[Expected]  # the labels that it matches; none if it is wrong

    @property
    def is_exact(self) -> bool:
        """Tells whether the claim is right in its modality, role and qualifier too."""
        claim = self.claim
        return any(
            (row.label.modality, row.label.qualifier) == (claim.modality, claim.qualifier)
            and claim.role in (None, row.label.role)
            for row in self.rows
        )


@dataclass(frozen=True)
class Measured:
    """Holds a document's labels and the verdicts on the valid claims that were read from it."""

    rows: list[Expected]
    verdicts: list[Verdict]

    def counts(self, confidence: Callable[[Claim], float]) -> dict[str, Counts]:
        """Counts, by slot, the facts that were found and missed, and the wrong ones. A repeated fact counts once."""
        live = [verdict for verdict in self.verdicts if confidence(verdict.claim) >= LIKELY]
        seen = {row.label for verdict in live for row in verdict.rows}
        tally = Counter((row.label.property, "found" if row.label in seen else "missed") for row in distinct(self.rows))
        tally.update((fact[0], "wrong") for fact in {fact_of(claim) for claim, rows in live if not rows})
        return {prop: Counts(*(tally[prop, name] for name in ("found", "missed", "wrong"))) for prop, _ in tally}


def fact_of(claim: Claim) -> tuple[str, ...]:
    return claim.property, claim.subject.key, claim.value.key, claim.holder.key if claim.holder else ""


def claims_in(documents: Sequence[Document], profile: Profile, engine: LocalEngine) -> Iterator[list[Claim]]:
    """Yields each document's claims, checked as they would be in a project."""
    extractor, validator, namers = DocumentExtractor(profile, engine), Validator(Mapping(profile)), Namers(profile)

    def read(document: Document) -> list[list[Claim]]:
        batches = extractor.batches(extractor.screened(document), "", "", range(len(document.passages)), one_by_one)
        return [result.claims for batch in batches for result in batch.read().values()]

    with ThreadPoolExecutor(engine.threads) as pool:
        for document, passages in zip(documents, pool.map(read, documents), strict=True):
            guards = Guards(document.passages, namers)
            yield [claim for own in passages for claim in validator.validate(guards.applied(own), document.text)]


def measured(examples: Sequence[Example], profile: Profile, engine: LocalEngine) -> Iterator[Measured]:
    """Yields how the profile's reader does on each example, in the slots that the example is labelled for. Unless it is
    a general reader, it misses all of a slot that it does not know. Of reviews, only what was decided is judged."""
    known = sorted(profile.slots if profile.reader.info.is_general else profile.trained)
    documents = [example.document for example in examples]
    read = claims_in(documents, profile.replaced(focus=known), engine) if known else iter([[]] * len(examples))
    tolerant, exact = Matcher(profile), Matcher(profile, exact=True)
    for example, claims in zip(examples, read, strict=True):
        is_reviewed = example.refused is not None
        matcher, judged = (exact, frozenset(profile.slots)) if is_reviewed else (tolerant, example.slots)
        rows = [expected(label, profile) for label in example.labels if label.property in judged]
        verdicts = [
            Verdict(claim, matcher.rows_matching(claim, rows))
            for claim in claims
            if claim.property in judged and not claim.fault
        ]
        if is_reviewed:
            refused = [expected(label, profile) for label in example.refused or []]
            verdicts = [
                verdict for verdict in verdicts if verdict.rows or matcher.rows_matching(verdict.claim, refused)
            ]
        # An optional label counts neither way.
        yield Measured(rows, [v for v in verdicts if not v.rows or not all(row.label.optional for row in v.rows)])
