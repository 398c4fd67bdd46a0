"""Which format a request wants."""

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
    """The first of those with the highest weight in an Accept header, in which the most specific range counts."""
    weights: dict[str, float] = {}
    for wanted, *parameters in (map(str.strip, one.lower().split(";")) for one in (accept or "*/*").split(",")):
        given = next((one[2:] for one in parameters if one.startswith("q=")), "1")
        weights[wanted] = weight = float(given) if given.replace(".", "", 1).isdecimal() else 1
        weights = dict.fromkeys(_ALSO.get(wanted, ()), weight) | weights

    def weight_of(media_type: str) -> float:
        return next(
            (weights[one] for one in (media_type, f"{media_type.partition('/')[0]}/*", "*/*") if one in weights), 0
        )

    return max(filter(weight_of, offered), key=weight_of, default=None)
