"""Reads LIDO 1.0 and 1.1, in which museums exchange their objects' records."""

import re
from collections import Counter
from collections.abc import Iterator

from lxml.etree import _Element

from capta.claims import Content
from capta.read.columns import Columns
from capta.read.records.lido_events import UNSPECIFIED, event_fields, event_type, material_fields
from capta.read.records.lido_values import (
    in_one_language,
    is_alternative,
    language,
    one_wording,
    place,
    place_name,
    shown,
    terms,
)
from capta.read.records.record import Fields, Record, listed, prose, read_records
from capta.read.trees import text_of, texts

_MAKING = ("production", "creation", "execution", UNSPECIFIED)  # the materials of these events are the object's own
_CURRENT = re.compile("(?i)current|aktuell|lido00475|lido0101[78]")
_FORMER = re.compile("(?i)former|previous|ehemal|früher|lido01019")
_NOTES = "objectIdentificationWrap/objectDescriptionWrap/objectDescriptionSet"
_LEFT_OUT = "left out the metadata of the records and of their photographs"


def read_lido(documents: list[_Element], columns: Columns, catalogue: str) -> Content:
    records = [_record(record) for document in documents for record in document.iter("lido")]
    names = dict.fromkeys(name for record in records for row in record.rows for name in row)
    content = read_records(records, [name for name in names if name.endswith(".description")], columns, catalogue)
    return content._replace(remark=f"{content.remark}; {_LEFT_OUT}")


def _record(record: _Element) -> Record:
    """Reads one record. If it is given whole in several languages, each field comes from the first that has it."""
    versions = sorted(record.iterfind("descriptiveMetadata"), key=lambda version: language(version) != "en")
    fields: Fields = {}
    for version in versions:
        fields |= {name: text for name, text in _object_fields(version).items() if not fields.get(name)}
    notes = (text for version in versions for text in texts(version, f"{_NOTES}/descriptiveNoteValue"))
    fields["translations"] = prose(text for text in notes if text not in fields["description"])
    fields["record"] = text_of(record.find("lidoRecID"))
    fields["url"] = listed(texts(record, "objectPublishedID"))
    events = max((version.findall("eventWrap/eventSet") for version in versions), key=len, default=[])
    title = fields.pop("title", "") or fields.get("type", "")
    return Record(title, [fields.get("inventory", ""), fields["record"]], _with_events(fields, events))


def _with_events(fields: Fields, events: list[_Element]) -> list[Fields]:
    """Returns a record's rows. A second event of one type has a second row, so that its date stays with its actor."""
    rows, seen = [fields], Counter[str]()
    for event in events:
        kind = event_type(event)
        materials = {} if kind in _MAKING else material_fields(event.findall("event/eventMaterialsTech"))
        if own := {f"{kind}.{name}": text for name, text in (event_fields(event) | materials).items() if text}:
            if seen[kind] == len(rows):
                rows.append({})
            rows[seen[kind]] |= own
            seen[kind] += 1
    return rows


def _object_fields(version: _Element) -> Fields:
    def each(path: str) -> list[_Element]:
        return version.findall(f"objectIdentificationWrap/{path}")

    titles = [text_of(title) for title in sorted(each("titleWrap/titleSet/appellationValue"), key=is_alternative)]
    title = next(filter(None, titles), "")
    making = (event for event in version.iterfind("eventWrap/eventSet") if event_type(event) in _MAKING)
    materials = [group for event in making for group in event.iterfind("event/eventMaterialsTech")]
    classes = version.iterfind("objectClassificationWrap/classificationWrap/classification")
    inscriptions = each("inscriptionsWrap/inscriptions")
    editions = each("displayStateEditionWrap/displayState") + each("displayStateEditionWrap/displayEdition")
    return {
        "title": title,
        "other_titles": listed(other for other in titles if other != title),
        "type": listed(terms(version, "objectClassificationWrap/objectWorkTypeWrap/objectWorkType")),
        # Europeana's classes, such as IMAGE, are those of the object's photograph.
        "classification": listed(
            label for kind in classes if "europeana" not in kind.get("type", "") for label in terms(kind, ".")
        ),
        **material_fields(each("objectMaterialsTechWrap/objectMaterialsTechSet") + materials),
        "measurements": listed(map(_measurements, each("objectMeasurementsWrap/objectMeasurementsSet"))),
        "inscriptions": listed(
            shown(inscription, path)
            for inscription in inscriptions
            for path in ("inscriptionTranscription", "inscriptionDescription/descriptiveNoteValue")
        ),
        "edition": listed(in_one_language(editions)),
        **_repository_fields(each("repositoryWrap/repositorySet")),
        "subjects": listed(_subjects(version)),
        "related": listed(map(_related, version.iterfind("objectRelationWrap/relatedWorksWrap/relatedWorkSet"))),
        "description": prose(
            text for note in version.iterfind(_NOTES) for text in in_one_language(note.iterfind("descriptiveNoteValue"))
        ),
    }


def _repository_fields(sets: list[_Element]) -> Fields:
    def name(repository: _Element) -> str:
        return one_wording(repository.iterfind("repositoryName/legalBodyName/appellationValue"))

    current = [repository for repository in sets if _CURRENT.search(repository.get("type", ""))]
    current = current or [repository for repository in sets if not _FORMER.search(repository.get("type", ""))]
    places = [location for repository in current for location in repository.iterfind("repositoryLocation")]
    display = listed(shown(repository, "displayRepository") for repository in current)
    others = (repository for repository in sets if repository not in current)
    return {
        "repository": listed(map(name, current)) or ("" if places else display),
        "inventory": next((number for repository in current for number in texts(repository, "workID")), ""),
        "location": listed(map(place_name, places)),
        "repository_display": display,
        "location_within": listed(place_name(outer) for location in places for outer in location.iter("partOfPlace")),
        "coordinates": listed(point for location in places for point in texts(location, "gml/Point/pos")),
        "other_repositories": listed(name(other) or shown(other, "displayRepository") for other in others),
    }


def _measurements(group: _Element) -> str:
    """Writes a set of measurements, with the part that was measured: "height 106 cm (frame)"."""
    part = listed(terms(group, "objectMeasurements/extentMeasurements"), ", ")
    sizes = []
    for size in group.iterfind("objectMeasurements/measurementsSet"):
        words = [*terms(size, "measurementType"), *texts(size, "measurementValue"), *terms(size, "measurementUnit")]
        sizes.append(" ".join([*words, f"({part})"] if part else words))
    return shown(group, "displayObjectMeasurements") or listed(sizes)


def _subjects(version: _Element) -> Iterator[str]:
    """Yields what an object shows or is about."""
    for group in version.iterfind("objectRelationWrap/subjectWrap/subjectSet"):
        yield shown(group, "displaySubject")
        yield from terms(group, "subject/subjectConcept")
        for person in group.iterfind("subject/subjectActor"):
            yield one_wording(person.iterfind("actor/nameActorSet/appellationValue")) or shown(person, "displayActor")
        yield from map(place, group.iterfind("subject/subjectPlace"))
        for path in ("subjectDate/displayDate", "subjectEvent/displayEvent", "subjectObject/displayObject"):
            yield shown(group, f"subject/{path}")


def _related(group: _Element) -> str:
    paths = ("displayRelatedWork", "relatedWork/displayObject", "relatedWork/object/objectNote", ".//objectID")
    work = next(filter(None, (shown(group, path) for path in paths)), "")
    return work and listed([*terms(group, "relatedWorkRelType"), work], ": ")
