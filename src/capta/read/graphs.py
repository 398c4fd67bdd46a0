"""Converts an RDF file, gzipped or not, to gzipped N-Triples."""

import gzip
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import count, islice
from pathlib import Path
from typing import IO, Any

from pyoxigraph import RdfFormat, Triple, parse, serialize

from capta.errors import InputError

MAX_TRIPLES = 10_000_000
MAX_BYTES = 4 << 30  # unpacked
_FORMATS = {
    ".ttl": RdfFormat.TURTLE, ".turtle": RdfFormat.TURTLE, ".nt": RdfFormat.N_TRIPLES, ".trig": RdfFormat.TRIG,
    ".nq": RdfFormat.N_QUADS, ".rdf": RdfFormat.RDF_XML, ".owl": RdfFormat.RDF_XML, ".xml": RdfFormat.RDF_XML,
    ".jsonld": RdfFormat.JSON_LD, ".json": RdfFormat.JSON_LD,
}  # fmt: skip


class _SizeLimitedStream:
    def __init__(self, stream: IO[bytes] | gzip.GzipFile) -> None:
        self.stream = stream
        if stream.read(3) != b"\xef\xbb\xbf":
            stream.seek(0)

    def read(self, size: int = -1) -> bytes:
        if self.stream.tell() > MAX_BYTES:
            raise InputError(f"it is larger than {MAX_BYTES >> 30} GB unpacked; split it")
        return self.stream.read(size)


def read_graph(path: Path, base: str) -> tuple[bytes, int]:
    """Returns an RDF file as gzipped N-Triples, with their number. Named graphs are merged into one graph, and relative
    IRIs are resolved against `base`."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix not in _FORMATS:
        raise InputError(f"not an RDF file by its name, which should end in one of {', '.join(_FORMATS)}, or then .gz")
    packed, numbers = BytesIO(), count()
    try:
        with path.open("rb") as file, gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3, mtime=0) as out:
            stream: Any = _SizeLimitedStream(gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file)
            triples = islice(_triples(stream, _FORMATS[suffix], base), MAX_TRIPLES + 1)
            output: Any = out
            serialize((triple for triple, _ in zip(triples, numbers, strict=False)), output, RdfFormat.N_TRIPLES)
    except SyntaxError as error:
        raise InputError(_explained(error, _FORMATS[suffix])) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError("the gzip file is truncated or damaged; get a whole copy") from error
    except OSError as error:
        raise InputError(str(error.strerror or error).lower()) from error
    size = next(numbers)
    if not 0 < size <= MAX_TRIPLES:
        raise InputError(f"it has more than {MAX_TRIPLES:,} triples; split it" if size else "it has no triples")
    return packed.getvalue(), size


def _triples(stream: IO[bytes], format: RdfFormat, base: str) -> Iterator[Triple]:
    return (quad.triple for quad in parse(stream, format, base_iri=base))


def _explained(error: SyntaxError, format: RdfFormat) -> str:
    if "LoadDocument" in str(error):
        return "its @context is on the web, and capta fetches nothing unasked; put the context into the file"
    advice = "; if it is Turtle, name it .ttl, and if it is OWL/XML, save it as Turtle"
    hint = advice if format == RdfFormat.RDF_XML else ""
    return f"not valid {format.name} in UTF-8: {' '.join(str(error.msg).split())[:200]}{hint}"
