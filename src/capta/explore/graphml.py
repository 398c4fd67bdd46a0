"""Writes the edges of connections as GraphML, with the attributes that Gephi and Neo4j's APOC look for."""

import re
from collections.abc import Iterable

from lxml import etree

from capta.explore.explaining import Hop
from capta.explore.network import Network

_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_OF_A_NODE = ("label", "labels", "type", "iri")
_OF_AN_EDGE = ("label", "predicate", "claim", "quote", "document", "page", "status", "modality", "qualifier", "holder")


def graphml(hops: Iterable[Hop], network: Network) -> bytes:
    root = etree.Element(f"{{{_NAMESPACE}}}graphml", nsmap={None: _NAMESPACE})
    for scope, names in (("node", _OF_A_NODE), ("edge", _OF_AN_EDGE)):
        for name in names:
            _add(root, "key", {"id": _key(scope, name), "for": scope, "attr.name": name, "attr.type": "string"})
    graph, edges = _add(root, "graph", {"edgedefault": "directed"}), list({repr(hop): hop for hop in hops}.values())
    nodes = {hop[end]: hop[f"{end}_label"] for hop in edges for end in ("subject", "object")}
    for iri, label in nodes.items():
        classes = network.classes(network.numbers[iri]) if iri in network.numbers else []
        kind = network.term(classes[0]) if classes else "thing"
        labels = ":" + re.sub(r"\W", "", kind.title())
        node = _add(graph, "node", {"id": iri, "labels": labels})
        _add_data(node, "node", {"label": label, "labels": labels, "type": kind, "iri": iri})
    for hop in edges:
        edge = _add(graph, "edge", {"source": hop["subject"], "target": hop["object"]})
        _add_data(edge, "edge", {name: hop.get(name) for name in _OF_AN_EDGE} | {"label": hop["predicate_label"]})
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)


def _add(parent: etree._Element, tag: str, attributes: dict[str, str]) -> etree._Element:
    return etree.SubElement(parent, f"{{{_NAMESPACE}}}{tag}", attributes)


def _add_data(element: etree._Element, scope: str, values: dict[str, object]) -> None:
    for name, value in values.items():
        if value is not None:
            _add(element, "data", {"key": _key(scope, name)}).text = _NOT_XML.sub(" ", str(value))


def _key(scope: str, name: str) -> str:
    """Returns an attribute's GraphML key: its name, but "name" for a node's "label", which Neo4j would misread."""
    return "name" if (scope, name) == ("node", "label") else name
