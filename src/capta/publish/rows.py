from typing import Any

from capta.claims import Claim, Filed, Labels, Record, Standing
from capta.rdf import absolute


def row_of(record: Record, base: str, labels: Labels | None = None) -> dict[str, Any]:
    """Returns a claim as a `capta claims` row. Scripts rely on its keys. `labels` gives the subject's identifiers."""
    claim, standing, date = record.claim, record.standing, record.claim.value.date
    place, entry, reviewer = claim.place, claim.subject.entry, standing.reviewer
    codes = [entry and entry.identifier, *(labels.identifiers if labels else ())]
    identifiers = list(dict.fromkeys(filter(None, codes)))
    return {
        "id": claim.id,
        "event": standing.event,
        "within": claim.within,
        "document": record.document,
        "page": place.page,
        "page_label": place.page_label,
        "section": list(place.section),
        "line": place.line,
        "sheet": place.sheet,
        "row": place.row,
        "column": place.column,
        "boxes": [{"page": page, **box._asdict()} for page, box in place.boxes],
        "start": claim.span.start,
        "end": claim.span.end,
        "quote": claim.quote,
        "language": claim.language,
        "subject": claim.subject.name,
        "subject_id": absolute(record.subject_id, base),
        "identifier": next(iter(identifiers), None),
        "identifiers": identifiers,
        "property": claim.property,
        "value": claim.value.name,
        "value_id": record.value_id and absolute(record.value_id, base),
        "earliest": date and date.earliest,
        "latest": date and date.latest,
        "edtf": date and date.edtf,
        "calendar": date and date.calendar,
        "holder": claim.holder and claim.holder.name,
        "holder_id": record.holder_id and absolute(record.holder_id, base),
        "modality": claim.modality,
        "role": claim.role,
        "qualifier": claim.qualifier,
        "extractor": claim.extractor,
        "confidence": standing.confidence,
        "route": standing.route,
        "status": standing.status,
        "reason": standing.reason,
        "reconciliation": standing.reconciliation,
        "conflicts_with": list(standing.rivals),
        "flags": list(standing.flags),
        "restricted": standing.restricted,
        "verdict": standing.verdict,
        "reviewer": (reviewer and reviewer.name) or None,
        "certainty": reviewer and reviewer.certainty,
        "method": reviewer and reviewer.method,
        "note": reviewer and reviewer.note,
        "repair": claim.repair,
        "source": dict(record.metadata),
    }


def row_of_fact(fact: Claim, document: str) -> dict[str, Any]:
    """Formats a fact from a reference graph as a row like those of `capta claims`, to show it in a conflict."""
    unjudged = Standing(fact.occurrence, 1, "auto", "accepted", "from a reference graph", "conflicting")
    record = Record(fact, unjudged, document, "", Filed("", "", None, None), fact.subject.term or "", None, None)
    return row_of(record, "") | dict.fromkeys(("start", "end", "confidence", "route")) | {"status": "imported"}
