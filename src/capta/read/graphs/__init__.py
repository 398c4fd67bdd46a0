"""Converts an RDF or OWL/XML file, gzipped or not, to gzipped N-Triples."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import count, islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from pyoxigraph import Quad, RdfFormat, Triple, parse, serialize

from capta.errors import InputError
from capta.read.graphs.faults import Faults, cause_of
from capta.read.graphs.rdf_xml import xml_triples
from capta.read.graphs.syntax import syntax_of
from capta.read.graphs.turtle import line_triples, turtle_triples

MAX_TRIPLES = 10_000_000
MAX_BYTES = 4 << 30  # unpacked
_HEAD = 1 << 18  # the bytes from which the syntax is told


class PackedGraph(NamedTuple):
    triples: bytes  # gzipped N-Triples
    size: int
    faults: str  # what was left out or corrected, in words; empty if nothing was


def read_graph(path: Path, base: str) -> PackedGraph:
    """Reads a graph, leaving out any triples that are invalid. Named graphs are merged into one graph, and relative
    IRIs are resolved against `base`."""
    try:
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            stream: Any = _Unpacked(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            graph = _read(stream, path, base)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError("the gzip file is truncated or damaged; get a whole copy") from error
    except OSError as error:
        raise InputError(str(error.strerror or error).lower()) from error
    if not graph.size:
        raise InputError("; ".join(filter(None, ["it has no triples", graph.faults])))
    return graph


class _Unpacked(gzip.GzipFile):
    """Unpacks a gzip file, up to the limit on size."""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or size < 0:
            return b"".join(iter(lambda: self.read(1 << 20), b""))
        _check_size(self.tell())
        return super().read(size)

    read1 = read


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES >> 30} GB unpacked; split it")


def _read(stream: IO[bytes], path: Path, base: str) -> PackedGraph:
    head = stream.read(_HEAD)
    encoding = json.detect_encoding(head)  # tells the encodings of Unicode apart, in any text that begins in ASCII
    syntax, faults = syntax_of(head.decode(encoding, "replace"), path), Faults()
    stream.seek(start := 3 if encoding == "utf-8-sig" else 0)
    if not encoding.startswith("utf-8"):
        try:
            stream = BytesIO(stream.read().decode(encoding).encode())
        except UnicodeError as error:
            raise InputError(f"its {encoding.upper()} text is truncated or damaged; get a whole copy") from error
    try:
        if syntax == RdfFormat.RDF_XML:
            return _packed(xml_triples(stream, base, faults, is_utf8=encoding != "utf-8"), faults)
        if syntax == RdfFormat.JSON_LD:
            return _packed(faults.valid(_json_ld_quads(stream, base, faults)), faults)
        is_lines = syntax in (RdfFormat.N_TRIPLES, RdfFormat.N_QUADS)
        with suppress(SyntaxError):  # a file with no fault is spared the slower reading below
            quads = parse(stream, syntax if syntax == RdfFormat.N_QUADS else RdfFormat.TRIG, base_iri=base)
            return _packed((quad.triple for quad in quads), faults)
        stream.seek(start)
        return _packed(line_triples(stream, faults) if is_lines else turtle_triples(stream, base, faults), faults)
    except SyntaxError as error:
        if "LoadDocument" in str(error):
            advice = "its @context is on the web, and capta fetches nothing unasked; put the context into the file"
            raise InputError(advice) from error
        line = f" at line {error.lineno:,}" if error.lineno else ""
        raise InputError(f"not valid {syntax.name}{line}: {cause_of(error)}") from error


def _json_ld_quads(stream: IO[bytes], base: str, faults: Faults) -> Iterator[Quad]:
    # A strict parser would drop invalid IRIs and undefined keys in silence.
    for quad in parse(stream, RdfFormat.JSON_LD, base_iri=base, lenient=True):
        if ":" in quad.predicate.value:
            yield quad
        else:
            faults.pass_over(f"no @context defines the key “{quad.predicate.value[:80]}”")


def _packed(triples: Iterator[Triple], faults: Faults) -> PackedGraph:
    packed, numbers = BytesIO(), count()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3, mtime=0) as out:
        output: Any = out
        counted = (triple for triple, _ in zip(islice(triples, MAX_TRIPLES + 1), numbers, strict=False))
        serialize(counted, output, RdfFormat.N_TRIPLES)
    size = next(numbers)
    if size > MAX_TRIPLES:
        raise InputError(f"it has more than {MAX_TRIPLES:,} triples; split it")
    faults.refuse_if_mostly_invalid(size)
    return PackedGraph(packed.getvalue(), size, faults.report())
