"""Guesses what sort of thing a class is, such as a person or a date, from its English name and its superclasses'."""

from typing import Literal

from capta.draft.ontology import Ontology, Use
from capta.rdf import PREFIXES
from capta.text.folding import words
from capta.text.labels import in_words, local_name

Sort = Literal["date", "number", "name", "unreadable", "person", "agent", "group", "place", "event"]
_HEADS: dict[Sort, str] = {
    "date": "date year time timespan datetime gyear century instant interval",
    "number": "number integer int float double decimal long short byte quantity dimension amount",
    "name": "string literal text token appellation identifier",
    "unreadable": "boolean uri url binary wktliteral",
    "person": "person people human individual artist author writer maker creator architect scientist politician",
    "agent": "actor agent",
    "group": "organisation organization group company institution corporation body association team band university",
    "place": "place location city town village settlement country region state county province district municipality",
    "event": "event activity period production creation modification destruction acquisition birth death",
}
SORTS = {head: sort for sort, heads in _HEADS.items() for head in heads.split()}
_SPECIAL: dict[str, Sort | None] = {
    "time span": "date",
    "time stamp": "date",
    "condition state": None,
    "wkt literal": "unreadable",
    "temporal entity": "event",
    "spacetime volume": "unreadable",
}
LITERALS = ("date", "number", "name", "unreadable")


def sort_of(iri: str, ontology: Ontology) -> Sort | None:
    """Guesses what a class stands for from the last word of its name or a superclass's: "Market Town" is a "place"."""
    for ancestor in ontology.lineage(iri):
        for name in map(words, (ontology.label(ancestor), in_words(local_name(ancestor)))):
            if (ending := " ".join(name[-2:])) in _SPECIAL:
                return _SPECIAL[ending]
            sort = SORTS.get(ending.rpartition(" ")[2])
            if sort and not (sort in LITERALS and name[1:] and ontology.declared(ancestor)):
                return sort
    return "name" if iri.startswith(PREFIXES["xsd"]) else None


def value_sort(use: Use, ontology: Ontology) -> Sort | None:
    """Guesses what a property's values are, such as "date". If they may be things or literals, it chooses things."""
    sorts = [sort_of(iri, ontology) for iri in use.ranges]
    sorts = sorts or [None if ontology.is_an_object_property(use.property) else "name"]
    sort = next((candidate for candidate in sorts if candidate not in LITERALS), sorts[0])
    is_dated = sort == "name" and {"date", "year"} & {*words(ontology.label_of(use))}
    return "date" if is_dated else sort
