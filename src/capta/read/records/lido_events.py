"""Names the columns of a LIDO event after the event's type, such as `production.date`, and fills them."""

import re

from lxml.etree import _Element

from capta.read.records.lido_values import UNCERTAIN, actor, place, shown, term, terms
from capta.read.records.record import Fields, date_range, listed, prose
from capta.read.trees import text_of, texts
from capta.text.folding import key

UNSPECIFIED = "event"
# Each type's number in the LIDO terminology, and the labels other than its name that records give it.
_TYPES = {
    "acquisition": (1, "Erwerb", "Erwerbung", "Zugang", "verwerving"),
    "finding": (2, "find", "Fund", "gefunden"),
    UNSPECIFIED: (3, "non-specified", "Ereignis"),
    "modification": (6, "Bearbeitung", "Veränderung"),
    "production": (7, "Herstellung", "hergestellt", "productie", "vervaardiging", "producción", "produzione"),
    "part_addition": (8, "Erweiterung"),
    "loss": (9, "Verlust"),
    "collecting": (10, "Sammeltätigkeit", "gesammelt"),
    "use": (11, "Gebrauch", "Nutzung"),
    "creation": (12, "geistige Schöpfung", "Entstehung"),
    "part_removal": (21, "Teilentfernung"),
    "destruction": (26, "Zerstörung"),
    "transformation": (29, "Umgestaltung"),
    "performance": (30, "Aufführung"),
    "execution": (31, "Ausführung"),
    "planning": (32, "Planung"),
    "excavation": (33, "Ausgrabung"),
    "restoration": (34, "Restaurierung", "restauration", "restauración", "restauro"),
    "move": (223, "Ortswechsel"),
    "design": (224, "designing", "Entwurf"),
    "exhibition": (225, "Ausstellung"),
    "commissioning": (226, "Auftrag", "Beauftragung"),
    "provenance": (227, "Provenienz"),
    "publication": (228, "Veröffentlichung"),
}
_BY_CODE = {f"lido{number:05}": name for name, (number, *_) in _TYPES.items()}
_BY_LABEL = {key(str(label)): name for name, (_, *labels) in _TYPES.items() for label in (name, *labels)}
_ESTIMATED = re.compile(r"(?i)circa|\bca\b|approx|estimat|geschätzt|lido00529")
_TECHNIQUE = re.compile("(?i)techni|lido00131")


def event_type(event_set: _Element) -> str:
    """Names an event's type, by its identifier if that is known, and otherwise by its label."""
    kind = event_set.find("event/eventType")
    if kind is None:
        return UNSPECIFIED
    identifiers = [*texts(kind, "conceptID"), *(concept.get("about", "") for concept in kind.iterfind("Concept"))]
    codes = [identifier.rpartition("/")[2] for identifier in identifiers]
    labels = [term(kind), *texts(kind, "term"), *texts(kind, "Concept/prefLabel"), *codes]
    known = [*map(_BY_CODE.get, codes), *(_BY_LABEL.get(key(label)) for label in labels)]
    return next(filter(None, [*known, *(key(label).replace(" ", "_") for label in labels)]), UNSPECIFIED)


def event_fields(event_set: _Element) -> Fields:
    """Returns an event's fields, under names that do not yet begin with its type."""
    dates = event_set.iterfind("event/eventDate/date")
    span = listed(map(_span, dates))
    notes = event_set.iterfind("event/eventDescriptionSet")
    return {
        "actor": listed(map(actor, event_set.iterfind("event/eventActor"))),
        "date": shown(event_set, "event/eventDate/displayDate") or span,
        "date_range": span,
        "place": listed(map(place, event_set.iterfind("event/eventPlace"))),
        "period": listed(terms(event_set, "event/periodName")),
        "culture": listed(terms(event_set, "event/culture")),
        "method": listed(terms(event_set, "event/eventMethod")),
        "name": shown(event_set, "event/eventName/appellationValue"),
        "display": shown(event_set, "displayEvent"),
        "description": prose(shown(note, "descriptiveNoteValue") for note in notes),
    }


def _span(date: _Element) -> str:
    """Writes a date's earliest and latest ends, and says so if either is marked as estimated or uncertain."""
    span = date_range(text_of(date.find("earliestDate")), text_of(date.find("latestDate")))
    types = " ".join(end.get("type", "") for end in date)
    if span and _ESTIMATED.search(types):
        span = f"c. {span}"
    return f"{span}?" if span and UNCERTAIN.search(types) else span


def material_fields(sets: list[_Element]) -> Fields:
    """Returns the materials and techniques in some `eventMaterialsTech` or `objectMaterialsTechSet` elements."""
    concepts = [concept for group in sets for concept in group.iterfind("materialsTech/termMaterialsTech")]
    techniques = [concept for concept in concepts if _TECHNIQUE.search(concept.get("type", ""))]
    display = listed(shown(group, "displayMaterialsTech") for group in sets)
    return {
        "materials": listed(term(concept) for concept in concepts if concept not in techniques) or display,
        "technique": listed(map(term, techniques)),
        "medium": display,
    }
