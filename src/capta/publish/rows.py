from typing import Any

from capta.claims import Record
from capta.rdf import absolute


def row_of(record: Record, base: str) -> dict[str, Any]:
    """A claim as `capta claims` gives it. Outside scripts rely on these keys."""
    claim, standing, date = record.claim, record.standing, record.claim.value.date
    place, entry = claim.place, claim.subject.entry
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
        "subject": claim.subject.name,
        "subject_id": absolute(record.subject_id, base),
        "identifier": entry and entry.identifier,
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
        "source": dict(record.metadata),
    }
