"""Chooses the format of a response from the request's Accept header."""

from collections.abc import Iterable

GRAPHS = {
    "text/turtle": "turtle",
    "application/n-triples": "ntriples",
    "application/ld+json": "jsonld",
    "application/rdf+xml": "rdfxml",
}
TABLES = ("application/sparql-results+json", "application/sparql-results+xml", "text/csv", "text/tab-separated-values")
_ALSO = {"application/json": (TABLES[0], "application/ld+json"), "application/xml": (TABLES[1], "application/rdf+xml")}


def preferred(accept: str, offered: Iterable[str]) -> str | None:
    """Returns the offered media type that an Accept header weighs highest; the first in a tie, or None if none fits."""
    weights: dict[str, float] = {}
    for wanted, *parameters in (map(str.strip, entry.lower().split(";")) for entry in (accept or "*/*").split(",")):
        quality = next((parameter[2:] for parameter in parameters if parameter.startswith("q=")), "1")
        weights[wanted] = weight = float(quality) if quality.replace(".", "", 1).isdecimal() else 1
        weights = dict.fromkeys(_ALSO.get(wanted, ()), weight) | weights

    def weight_of(media_type: str) -> float:
        ranges = (media_type, f"{media_type.partition('/')[0]}/*", "*/*")
        return next((weights[media_range] for media_range in ranges if media_range in weights), 0)

    return max(filter(weight_of, offered), key=weight_of, default=None)
