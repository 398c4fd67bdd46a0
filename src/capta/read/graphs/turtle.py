"""Reads the valid triples of a faulty file in Turtle, TriG, N-Triples or N-Quads.

A parser that skips ahead after an error may give a triple to the wrong subject, so none is ever resumed. Invalid IRIs
are parsed like any others, and their triples are then left out. Any other error costs a line of N-Triples, where each
line stands alone, and the whole of a Turtle file."""

import re
from collections.abc import Iterator
from io import TextIOWrapper
from itertools import islice
from typing import IO

from pyoxigraph import RdfFormat, Triple, parse

from capta.errors import InputError
from capta.read.graphs.faults import Faults, cause_of

_LINES = 100  # parsed at once
_TOKEN = re.compile(
    r"""
    \#[^\r\n]* | \\. | << | %[0-9A-Fa-f]{2}
    | (?P<percent> % )
    | (?P<text> "{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{3} | '{3}(?:[^'\\]++|\\[\s\S]|'(?!''))*+'{3}
        | "(?:[^"\\\r\n]++|\\.)*+" | '(?:[^'\\\r\n]++|\\.)*+' )
        (?: @(?P<language> (?:[\w@]|-(?!-))*+ ) )?
    | <(?P<iri> \w+:[^<>\s]*+(?:<[^<>\s]*+>[^<>\s]*+)++ | [^<>\r\n]*+\s*+ )>  # some DOIs have <brackets> inside
    | (?P<unclosed> ["'<] )
    """,
    re.VERBOSE,
)
_UNPARSABLE_IN_AN_IRI = re.compile(r"[<>]|\\(?!u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8})")


def turtle_triples(stream: IO[bytes], base: str, faults: Faults) -> Iterator[Triple]:
    content = stream.read()
    try:
        text = _parsable(content.decode(), faults)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line:,} is not in UTF-8; save the file as UTF-8") from error
    return faults.valid(parse(text, RdfFormat.TRIG, base_iri=base, lenient=True))


def line_triples(stream: IO[bytes], faults: Faults) -> Iterator[Triple]:
    lines, first = TextIOWrapper(stream, "utf-8", "surrogateescape"), 1
    while batch := list(islice(lines, _LINES)):
        try:
            yield from [quad.triple for quad in parse("".join(batch).encode(), RdfFormat.N_QUADS)]
        except (SyntaxError, UnicodeError):
            for number, line in enumerate(batch, first):
                yield from _in_line(line, number, faults)
        first += _LINES


def _in_line(line: str, number: int, faults: Faults) -> Iterator[Triple]:
    try:
        # Files that were joined end to end may each have begun with a byte order mark.
        quads = list(parse(_parsable(line.lstrip("\ufeff"), faults).encode(), RdfFormat.N_QUADS, lenient=True))
    except (SyntaxError, UnicodeError) as error:
        if not line.endswith(("\n", " .")):
            raise InputError(f"it is cut short in line {number:,}; get a whole copy") from error
        faults.leave_out(cause_of(error) if isinstance(error, SyntaxError) else "it is not in UTF-8", number)
    else:
        yield from faults.valid(quads, number)


def _parsable(text: str, faults: Faults) -> str:
    """Escapes what would stop a lenient parser in an IRI, and corrects language tags.

    An unclosed IRI or string is an error, because a lenient parser would run on into the next subject's triples."""

    def rewritten(token: re.Match[str]) -> str:
        if token["unclosed"]:
            cause = "an IRI lacks its closing >" if token[0] == "<" else "a string lacks its closing quotation mark"
            raise SyntaxError(cause, (None, text.count("\n", 0, token.start()) + 1, None, None))
        if token["iri"]:
            return "<" + _UNPARSABLE_IN_AN_IRI.sub(lambda char: f"\\u{ord(char[0]):04X}", token["iri"]) + ">"
        if token["language"] is not None:
            return f"{token['text']}@{faults.language(token['language'])}"
        return "\\%" if token["percent"] else token[0]

    return _TOKEN.sub(rewritten, text)
