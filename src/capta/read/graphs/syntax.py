"""Tells the syntax of a graph or an ontology from the beginning of its text."""

import re
from pathlib import Path

from pyoxigraph import RdfFormat

from capta.errors import InputError

_SAVE = "which capta does not read; open it in Protégé, and save it as Turtle or RDF/XML"
_REFUSED = {
    r"(?:Prefix|Ontology)\s*\(": f"it is in OWL functional syntax, {_SAVE}",
    r"(?:Prefix|Ontology|Class|(?:Object|Data|Annotation)Property):\s": f"it is in OWL Manchester syntax, {_SAVE}",
    r"format-version:|\[Term\]": f"it is in the OBO format, {_SAVE}",
    r"(?is)(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html[\s>])": "not an RDF file, but a web page; download the raw file",
    r"PK\x03\x04|BZh\d|.7zXZ|7z..'\x1c": "it is an archive, and capta unpacks only gzip; unpack it first",
}
_COMMENTS = re.compile(r"(?:\s+|#[^\r\n]*)*+")
_XML = re.compile(r"<[?!]|<[\w.:-]+\s+[\w.:-]+\s*=\s*[\"']|<([\w.:-]+)>(?s:.*)</\1>")
_JSON = re.compile(r"(?:\[\s*)?\{\s*\"|(?:\[\s*\]|\{\s*\})\s*$")
_TURTLE = re.compile(r"(?i)[@<\[({]|(?:prefix|base|graph|version)[\s<]|[\w.-]*:\S|$")
_DIRECTIVE = re.compile(r"(?im)^[ \t]*+@?(?:prefix|base)\s[^<\n]*+<")
_CONTINUED = re.compile(r"[;,][ \t]*\r?\n[ \t]+\S")
_FULL_IRIS = re.compile(r"(?:<\w+:[^>]*>|_:\S+)\s*<\w+:[^>]*>")  # as subject and predicate
_FULL_STOP = re.compile(r"\.\s*(?:#|$)")


def syntax_of(head: str, path: Path) -> RdfFormat:
    """Returns the syntax of the file that begins with `head`, or refuses the file. RDF/XML stands for any XML.

    Text with a triple on each line may also be Turtle, which allows relative IRIs, so there the file's name counts.
    A file named .nt or .nq is N-Quads, which allows none. Any other gives N-Triples, and is tried as Turtle first."""
    text = _COMMENTS.sub("", head, count=1)
    for sign, refusal in _REFUSED.items():
        if re.match(sign, text):
            raise InputError(refusal)
    if _XML.match(text):
        return RdfFormat.RDF_XML
    if _JSON.match(text):
        return RdfFormat.JSON_LD
    if _has_a_triple_on_each_line(text):
        is_named_so = path.name.lower().removesuffix(".gz").endswith((".nt", ".nq"))
        return RdfFormat.N_QUADS if is_named_so else RdfFormat.N_TRIPLES
    if _TURTLE.match(text):
        return RdfFormat.TURTLE
    raise InputError("not an RDF file; capta reads Turtle, N-Triples, TriG, N-Quads, RDF/XML, JSON-LD and OWL/XML")


def _has_a_triple_on_each_line(text: str) -> bool:
    """Tells whether at least half of the lines are whole triples, and none has Turtle's abbreviations."""
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    whole = sum(bool(_FULL_IRIS.match(line) and _FULL_STOP.search(line)) for line in lines)
    return 0 < len(lines) <= 2 * whole and not (_DIRECTIVE.search(text) or _CONTINUED.search(text))
