"""Reads the triples of an XML file: RDF/XML or OWL/XML.

The XML is parsed here, because the RDF parser knows only UTF-8 and some forms of ENTITY, and takes a file that is cut
short for a whole one."""

import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import chain
from typing import IO, Any

from lxml import etree
from pyoxigraph import RdfFormat, Triple, parse

from capta.errors import InputError
from capta.read.graphs.faults import Faults
from capta.read.graphs.owl_xml import NAMESPACES, OwlXml
from capta.read.trees import name_of

_RDF = NAMESPACES["rdf"]
_CHUNK = 1 << 18  # bytes
_BEFORE_THE_DECLARATION = re.compile(rb"(?s)\A(?>\s+|<!--.*?-->)++(?=<\?xml\s)")
# The XML parser objects to a namespace that is an IRI but not a URI, and to "--" in a comment.
_HARMLESS = ("WAR_NS_URI", "ERR_HYPHEN_IN_COMMENT")


def xml_triples(stream: IO[bytes], base: str, faults: Faults, is_utf8: bool) -> Iterator[Triple]:
    """Yields the valid triples. `is_utf8` overrules the encoding that the XML declares."""
    owl = OwlXml(base, faults)
    for part in _parts(stream, is_utf8):
        if _is_owl_xml(part):
            yield from owl.triples(part)
        else:
            _expand_numeric_ids(part)
            xml = etree.tostring(part, encoding="utf-8")
            yield from faults.valid(parse(xml, RdfFormat.RDF_XML, base_iri=base, lenient=True))


def _parts(stream: IO[bytes], is_utf8: bool) -> Iterator[etree._Element]:
    """Yields copies of the root element, each with the next few of its children, so that little is held in memory."""
    parser: Any = etree.XMLPullParser(
        ["start"],
        encoding="utf-8" if is_utf8 else None,
        resolve_entities="internal",
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        recover=True,  # `_refuse_errors` decides which errors matter
    )
    root = None
    first = _BEFORE_THE_DECLARATION.sub(b"", stream.read(_CHUNK))
    for chunk in chain([first], iter(lambda: stream.read(_CHUNK), b"")):
        parser.feed(chunk)
        _refuse_errors(parser, "not well-formed")
        for _, element in parser.read_events():
            root = _checked_root(element) if root is None else root
        if root is not None and len(root) > 1 and (root.tag == f"{{{_RDF}}}RDF" or _is_owl_xml(root)):
            part = deepcopy(root)
            del part[-1], root[:-1]  # the last child may be unfinished
            yield part
    root = parser.close()
    _refuse_errors(parser, "cut short, or not well-formed,")
    if root is None:
        raise InputError("its XML is cut short; get a whole copy")
    yield _checked_root(root)


def _refuse_errors(parser: Any, fault: str) -> None:
    for error in parser.feed_error_log:
        if "ENTITY" in error.type_name and "not defined" in error.message:
            raise InputError(f"{error.message} at line {error.line:,}; capta loads no external entity")
        if error.level >= etree.ErrorLevels.ERROR and error.type_name not in _HARMLESS:
            raise InputError(f"its XML is {fault} at line {error.line:,} ({error.message.strip()})")


def _checked_root(root: etree._Element) -> etree._Element:
    if _RDF not in root.nsmap.values() and not _is_owl_xml(root):
        raise InputError(f"not an RDF file, but XML whose root is <{name_of(root)}>")
    return root


def _is_owl_xml(root: etree._Element) -> bool:
    return root.tag == f"{{{NAMESPACES['owl']}}}Ontology" and root.get(f"{{{_RDF}}}about") is None


def _expand_numeric_ids(part: etree._Element) -> None:
    """Rewrites rdf:ID="12" as the rdf:about="#12" that it stands for, as the parser stops at an ID that is no name."""
    for element in part.iterfind(f".//*[@{{{_RDF}}}ID]"):
        if not re.fullmatch(r"[^\W\d][\w.-]*", element.attrib[f"{{{_RDF}}}ID"]):
            element.set(f"{{{_RDF}}}about", "#" + element.attrib.pop(f"{{{_RDF}}}ID"))
