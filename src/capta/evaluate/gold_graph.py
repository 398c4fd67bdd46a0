"""Treats claims, or rows of the gold, as if all were accepted, in order to query them and to write them as prose."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pyoxigraph import Quad

from capta.claims import (
    Claim,
    Decision,
    Filed,
    Label,
    Mention,
    Record,
    Signature,
    SlotName,
    Span,
    Standing,
    alternatives,
    digest,
)
from capta.derive import Case, Provenance, Ruling, standings
from capta.errors import UsageError
from capta.evaluate.matching import Expected
from capta.evaluate.questions import Rows, comparable
from capta.extract.cells import mentions_in
from capta.profiles import Namers, Profile, sentence
from capta.publish import Snapshot, Snapshots, row_of
from capta.rdf import PREFIXES, Mapping, graph_of
from capta.settings import Settings
from capta.text.folding import key


def expected(label: Label, profile: Profile) -> Expected:
    slot = profile.slots[label.property]
    return Expected(label, [mentions_in(name, slot, profile)[0][0] for name in alternatives(label.value)])


def gold_records(document: str, rows: Iterable[Expected], profile: Profile) -> Iterator[Record]:
    """Turns the gold's rows into claims. Things of one name and kind are one entity, unless the gold gives them ids."""

    def entity(mention: Mention | None, given: str = "") -> str | None:
        if not mention or not mention.kind:
            return mention.term if mention else None
        return mention.term or f"entity/{digest(given or (profile.root(mention.kind), mention.key))}"

    for label, (value, *_) in (row for row in rows if not row.label.optional):
        pattern, slot = SlotName.of(label.property)
        name = next(iter(alternatives(label.subject)), Path(document).stem)
        claim = Claim(
            source=digest(document),
            reading=digest(document),
            passage=0,
            occurrence=digest(document, label.event),
            pattern=pattern,
            slot=slot,
            subject=profile.recognised(Mention(name, profile.patterns[pattern].subject)),
            value=value,
            quote=label.quote,
            span=Span(label.start or 0, (label.start or 0) + len(label.quote)),
            extractor="gold",
            holder=Mention(label.holder, profile.kind_tagged("PER")) if label.holder else None,
            within=digest(document, label.within) if label.within else None,
            modality=label.modality,
            role=label.role,
            qualifier=label.qualifier,
        )
        ids = entity(claim.subject, label.subject_id) or "", entity(value, label.value_id), entity(claim.holder)
        unjudged = Standing(claim.occurrence, 1, "community", "pending", label.origin)
        yield Record(claim, unjudged, document, profile.name, Filed("", *ids), *ids)


def as_prose(records: Iterable[Record], profile: Profile) -> str:
    """Returns the claims as sentences, without repeats, in an order that depends only on what they say."""
    events: dict[str, list[dict[str, object]]] = defaultdict(list)
    for record in sorted(records, key=lambda record: key(record.claim.value.name)):
        claim = record.claim
        is_once = profile.patterns[claim.pattern].occurs == "once"
        event = digest(key(claim.subject.name), claim.pattern) if is_once else claim.occurrence
        events[event].append(row_of(record, ""))
    return " ".join(sorted({sentence(rows, profile) for rows in events.values()}))


def answers(records: list[Record], profile: Profile, settings: Settings, questions: Iterable[str]) -> dict[str, Rows]:
    def rows(name: str) -> Rows:
        try:
            return comparable(graph.query(profile.questions[name]).rows, settings.base_iri, stems)
        except UsageError as error:
            raise UsageError(f"questions/{name}.rq: {error}") from error

    names, stems = list(questions), {record.file_name: Path(record.file_name).stem for record in records}
    with (
        graph_if_accepted(records if names else [], profile, settings) as graph,
        ThreadPoolExecutor(settings.threads) as pool,
    ):
        return dict(zip(names, pool.map(rows, names), strict=True))


@contextmanager
def graph_if_accepted(records: list[Record], profile: Profile, settings: Settings) -> Iterator[Snapshot]:
    cases = [
        Case(
            record.claim,
            record.subject_id,
            Provenance(record.claim.quote, document=record.document),
            value_id=record.value_id,
            ruling=Ruling(Decision("accept", record.claim.source, Signature(""))),
        )
        for record in records
    ]
    judged = standings(cases, Namers(profile))
    accepted = [record._replace(standing=replace(judged[record.claim.id], reviewer=None)) for record in records]
    triples = graph_of(accepted, {profile.name: Mapping(profile)}, settings.base_iri, {})
    quads = (Quad(*triple) for triple in triples)
    with TemporaryDirectory() as folder:
        path = Snapshots(Path(folder, "snapshots"), 0).get("all", "only", lambda store: store.bulk_extend(quads))
        yield Snapshot(path, PREFIXES | profile.prefixes, settings.query_seconds, settings.query_megabytes)
