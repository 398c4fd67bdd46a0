"""Computes the figures that compare an engine's claims with the gold."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import compress
from typing import Any

from capta.claims import Mention, Record, alternatives
from capta.evaluate.baselines import Triple
from capta.evaluate.debates import of_debates
from capta.evaluate.matching import Expected, Gold, Judged, Matcher, distinct
from capta.evaluate.statistics import Counts, reliability, retrieval, share
from capta.text.folding import key

Figures = dict[str, Any]


def measure_claims(documents: list[Judged], matcher: Matcher) -> Figures:
    groups: dict[str, Collection[str]] = {prop: [prop] for prop in matcher.profile.slots}
    counts = [matcher.counts(document, groups | {"": groups.keys()}) for document in documents]
    by_slot = {prop: [by_group[prop] for by_group in counts] for prop in groups}
    valid = [[(record, row) for record, row in judged.claims if not record.claim.fault] for judged in documents]
    triples = [[_triple(record) for record, _ in document.live] for document in documents]
    return {
        "claims": retrieval([by_group[""] for by_group in counts]),
        "slots": {prop: retrieval(tallies) for prop, tallies in by_slot.items() if any(map(any, tallies))},
        **measure_triples(triples, [document.gold for document in documents], matcher),
        "identity": _identity(documents, matcher),
        "conformance": _conformance(documents),
        "confidence": reliability([[(rec.standing.confidence, bool(row)) for rec, row in pairs] for pairs in valid]),
        "acceptance": _acceptance(documents),
        **({"debates": of_debates(documents, matcher)} if matcher.profile.attribution else {}),
    }


def _triple(record: Record) -> Triple:
    claim = record.claim
    return Triple(claim.holder.name if claim.holder else claim.subject.name, claim.property, claim.value.name)


def measure_triples(documents: list[list[Triple]], gold: list[Gold], matcher: Matcher) -> Figures:
    """Measures how many of the gold's entities the triples name, and whether they link the same pairs as the gold. The
    name of the relation is ignored, so that any tool's triples can be measured."""
    pairs, named = [], []
    for triples, truth in zip(documents, gold, strict=True):
        wanted = {_ends(row): row.label.optional for row in sorted(truth.rows, key=lambda row: not row.label.optional)}
        links = {frozenset(map(key, triple[::2])): triple for triple in triples}.values()
        linked = {triple: [ends for ends in wanted if _links(triple, ends, matcher)] for triple in links}
        matched, subjects = {ends for matches in linked.values() for ends in matches}, {name for name, _ in wanted}
        wrong = [
            triple
            for triple, ends in linked.items()
            if not ends and (not matcher.known_subjects or _names_any(triple, subjects, matcher))
        ]
        hits = Counter(ends in matched for ends, is_optional in wanted.items() if not is_optional)
        pairs.append(Counts(hits[True], hits[False], len(wrong)))
        entities = {key(name): name for name in _entities(truth)}.values()
        named.append([any(_names_any(triple, [name], matcher) for triple in triples) for name in entities])
    return {"pairs": retrieval(pairs), "coverage": share(list(map(sum, named)), list(map(len, named)))}


def _ends(row: Expected) -> tuple[str, str]:
    return row.label.holder or row.label.subject, "|".join([row.label.value, *(value.name for value in row.values)])


def _links(triple: Triple, ends: tuple[str, str], matcher: Matcher) -> bool:
    return any(
        all(not end or matcher.is_named(Mention(name), end) for name, end in zip(names, ends, strict=True))
        for names in (triple[::2], triple[::-2])
    )


def _names_any(triple: Triple, names: Collection[str], matcher: Matcher) -> bool:
    return any(matcher.is_named(Mention(end), name) for end in triple[::2] for name in names)


def _entities(gold: Gold) -> Iterator[str]:
    for label, values in distinct(gold.rows):
        yield from filter(None, [label.holder or label.subject, label.value if values[0].kind else ""])


def _identity(documents: list[Judged], matcher: Matcher) -> Figures:
    """Measures whether capta merges the same mentions into entities as the gold does. Only correct claims count."""
    mentions: dict[tuple[int, str], str] = {}  # our entity, by document and the gold's entity
    subjects = []
    for number, judged in enumerate(documents):
        for record, row in ((record, row) for record, row in judged.live if row):
            label = row.label
            for ours, given, name in (
                (record.subject_id, label.subject_id, label.subject),
                (record.claim.value.kind and record.value_id, label.value_id, label.value),
            ):
                if ours and name:
                    mentions.setdefault((number, given or key(alternatives(name)[0])), ours)
        has_value = (any(matcher.has_value(record.claim, row) for row in judged.gold.rows) for record, _ in judged.live)
        subjects.append([bool(row) for _, row in compress(judged.live, has_value)])
    theirs = Counter(entity for _, entity in mentions)
    together = Counter(mentions.values())
    both = Counter((entity, ours) for (_, entity), ours in mentions.items())
    forms = Counter(entity for entity, _ in both)
    agreeing, joined, surplus, entities = ([0.0] * len(documents) for _ in range(4))
    for (number, entity), ours in mentions.items():
        agreeing[number] += both[entity, ours] - 1
        joined[number] += theirs[entity] + together[ours] - both[entity, ours] - 1
        entities[number] += 1 / both[entity, ours]
        surplus[number] += (1 - 1 / forms[entity]) / both[entity, ours]
    return {
        "duplicate_rate": share(surplus, entities),
        "coreference": share(agreeing, joined),
        "subjects": share(list(map(sum, subjects)), list(map(len, subjects))),
    }


def _conformance(documents: list[Judged]) -> Figures:
    """Measures the share of claims that pass capta's validity checks, before and after its automatic repairs. A claim
    that capta added itself, as the inverse of another, is not counted."""
    every = ([*(record for record, _ in judged.claims), *judged.unjudged] for judged in documents)
    read = [[record.claim for record in records if not record.claim.is_an_inverse] for records in every]
    return {
        "before": share([sum(not (c.fault or c.repair) for c in claims) for claims in read], list(map(len, read))),
        "after": share([sum(not c.fault for c in claims) for claims in read], list(map(len, read))),
    }


def _acceptance(documents: list[Judged]) -> Figures:
    accepted = [[bool(row) for record, row in doc.live if record.standing.status == "accepted"] for doc in documents]
    return {
        "automatic": share(list(map(len, accepted)), [len(document.live) for document in documents]),
        "precision": share(list(map(sum, accepted)), list(map(len, accepted))),
    }
