from typing import Any

from capta.claims import Record
from capta.rdf import absolute


def row_of(record: Record, base: str) -> dict[str, Any]:
    """A claim as `capta claims` gives it. Outside scripts rely on these keys."""
    claim, standing, date = record.claim, record.standing, record.claim.value.date
    return {
        "id": claim.id,
        "event": standing.event,
        "within": claim.within,
        "document": record.document,
        "page": claim.page,
        "start": claim.span.start,
        "end": claim.span.end,
        "quote": claim.quote,
        "subject": claim.subject.name,
        "subject_id": absolute(record.subject_id, base),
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
        "extractor": claim.extractor,
        "confidence": standing.confidence,
        "route": standing.route,
        "status": standing.status,
        "reason": standing.reason,
        "reconciliation": standing.reconciliation,
        "conflicts_with": list(standing.rivals),
        "repair": claim.repair,
    }
