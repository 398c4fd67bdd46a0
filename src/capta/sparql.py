"""Runs a user's SPARQL query in a process of its own. To start quickly, it imports no other part of capta."""

import faulthandler
import json
import re
import secrets
import sys
from typing import Any

from pyoxigraph import NamedNode, QueryResultsFormat, QueryTriples, RdfFormat, Store


def refuse_service(sparql: str, prefixes: dict[str, str]) -> None:
    """Raises SyntaxError if a query uses SERVICE, which calls another host and which Oxigraph cannot turn off."""
    # With the word respelt, the query still parses only if the word was not the keyword.
    salt = secrets.token_hex(8)
    respelt = re.sub("service", lambda word: f"x{salt}{word[0]}", sparql, flags=re.IGNORECASE)
    if respelt != sparql:
        try:
            Store().query(respelt, prefixes=prefixes)
        except SyntaxError as error:
            raise SyntaxError(f"SERVICE, which calls other hosts, is not allowed; or else {error}") from error


def serve() -> None:
    """Answers one SPARQL request from standard input on standard output, in a process started for that query."""
    request, output = json.load(sys.stdin), sys.stdout.buffer
    faulthandler.dump_traceback_later(request["seconds"] + 5, exit=True)  # in case whoever asked has been killed
    sparql, prefixes = request["sparql"], request["prefixes"]
    try:
        refuse_service(sparql, prefixes)
        default, named = ([NamedNode(iri) for iri in request[part]] for part in ("default", "named"))
        graphs: dict[str, Any] = {"default_graph": default, "named_graphs": named} if default or named else {}
        results = Store.read_only(request["path"]).query(sparql, prefixes=prefixes, **graphs)
    except (SyntaxError, ValueError) as error:
        print(" ".join(str(error).split())[:200], file=sys.stderr)
        sys.exit(2)
    if isinstance(results, QueryTriples):
        output.write(f"{request['graph']}\n".encode())
        results.serialize(output, RdfFormat.from_media_type(request["graph"]))
    else:
        output.write(f"{request['table']}\n".encode())
        results.serialize(output, QueryResultsFormat.from_media_type(request["table"]))
