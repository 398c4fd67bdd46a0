"""Uploads the graph to a SPARQL store, and lists the claims that the upload adds or withdraws, with the reasons."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from pyoxigraph import NamedNode, Triple

from capta.claims import Record
from capta.derive.access import Audience, Selection
from capta.errors import CaptaError, UsageError
from capta.publish.outputs import Outputs
from capta.publish.store import GraphStore, canonical
from capta.rdf import PREFIXES
from capta.tables import Row

_TYPE = NamedNode(PREFIXES["rdf"] + "type")
_BELIEF, _DOCUMENT = NamedNode(PREFIXES["crminf"] + "I2_Belief"), NamedNode(PREFIXES["crm"] + "E31_Document")


class Publication(NamedTuple):
    graph: str
    changes: list[Row]  # a row for each claim that is added or withdrawn
    added: int  # triples
    withdrawn: int
    selection: Selection


def publish(outputs: Outputs, url: str, graph: str | None, dry_run: bool, replace: bool) -> Publication:
    ledger, store = outputs.ledger, GraphStore(url, graph, f"{outputs.settings.base_iri}graph")
    old = store.get()
    with outputs.refresher.fresh():
        sources = _of_type(old, _DOCUMENT)
        if old and not replace and not (sources and all(map(ledger.sources.has_had, sources))):
            raise UsageError(
                f"The store's graph <{store.graph}> is not this project's. Name another with --graph, "
                "or give --replace to lose it."
            )
        new, selection = set(outputs.graph(Audience())), outputs.selection(Audience())
        before, after = _of_type(old, _BELIEF), _of_type(new, _BELIEF)
        records = {record.claim.id: record for record in ledger.records.by_id(*before.keys() ^ after.keys())}
    added = [_change("add", record, record.standing.reason) for claim, record in records.items() if claim in after]
    withdrawn = [_change("withdraw", record, _why(record)) for claim, record in records.items() if claim in before]
    gone = _erased(old, {claim: node for claim, node in before.items() if claim not in after and claim not in records})
    theirs, ours = canonical(old), canonical(new)
    if not dry_run and theirs != ours:
        store.put(new)
        if _of_type(store.get(), _BELIEF).keys() != after.keys():
            raise CaptaError(f"{store.server} took the graph, but gives another back. Check the store's address.")
    return Publication(store.graph, [*added, *withdrawn, *gone], len(ours - theirs), len(theirs - ours), selection)


def _of_type(triples: set[Triple], wanted: NamedNode) -> dict[str, Any]:
    """Returns the nodes of an RDF type, keyed by the last part of their IRI, which is their id in the ledger."""
    nodes = (triple.subject for triple in triples if triple.predicate == _TYPE and triple.object == wanted)
    return {str(node).rstrip(">").rpartition("/")[2]: node for node in nodes}


def _change(change: str, record: Record, why: str) -> Row:
    claim = record.claim
    parts = {"subject": claim.subject.name, "property": claim.property, "value": claim.noted_value}
    return {"change": change, "id": claim.id, **parts, "why": why}


def _why(record: Record) -> str:
    standing = record.standing
    return "restricted" if standing.restricted else f"{standing.status}: {standing.reason}"


def _erased(old: set[Triple], claims: dict[str, NamedNode]) -> Iterator[Row]:
    """Reports published `claims` that the ledger no longer has, taking their words from the `old` published graph."""
    about: dict[str, dict[str, Any]] = defaultdict(dict)
    for triple in old if claims else []:
        about[str(triple.subject)][triple.predicate.value.rpartition("/")[2]] = triple.object
    for claim, node in sorted(claims.items()):
        parts = about[f"<{node.value}/proposition>"]
        labels = (
            about[str(parts.get(part))].get("rdf-schema#label")
            for part in ("J30_has_domain", "J32_has_property_type", "J31_has_range")
        )
        words = dict(zip(("subject", "property", "value"), (label and label.value for label in labels), strict=True))
        yield {
            "change": "withdraw",
            "id": claim,
            **words,
            "why": "its source was removed, or the decision that made it was undone",
        }
