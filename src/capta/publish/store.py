"""Reads and replaces one named graph in a SPARQL store, through the Graph Store Protocol."""

import os
from collections.abc import Iterable
from typing import Any

import httpx
from pyoxigraph import NamedNode, Quad, RdfFormat, Store, Triple, parse, serialize

from capta.errors import CaptaError, UsageError

USER, PASSWORD, TOKEN = "CAPTA_STORE_USER", "CAPTA_STORE_PASSWORD", "CAPTA_STORE_TOKEN"
_NTRIPLES = "application/n-triples"
_ADVICE = (
    "Give the store's Graph Store address: /store for Oxigraph, /DATASET/data for Fuseki, "
    "/repositories/NAME/rdf-graphs/service for GraphDB."
)


class GraphStore:
    def __init__(self, url: str, graph: str | None, default_graph: str) -> None:
        try:
            given = httpx.URL(url)
            self.graph = NamedNode(graph or given.params.get("graph") or default_graph).value
        except (httpx.InvalidURL, ValueError) as error:
            raise UsageError("The store's address must be a URL, and the graph's name an absolute IRI.") from error
        if given.userinfo:
            raise UsageError(f"Keep credentials out of the address: put them in {USER} and {PASSWORD}.")
        if given.scheme not in ("http", "https") or not given.host:
            raise UsageError(f"The store's address must begin with http:// or https://. {_ADVICE}")
        if "default" in given.params:
            raise UsageError("capta replaces a named graph of its own, and never the default graph.")
        self.url, self.server = given.copy_set_param("graph", self.graph), given.netloc.decode()

    def get(self) -> set[Triple]:
        response = self._request("GET", {"Accept": f"{_NTRIPLES}, text/turtle;q=0.9"})
        if response.status_code == 404:
            return set()
        try:
            format = RdfFormat.from_media_type(response.headers.get("Content-Type", ""))
            if format not in (RdfFormat.N_TRIPLES, RdfFormat.TURTLE):
                raise ValueError(format)
            return {quad.triple for quad in parse(response.content, format)}
        except (SyntaxError, ValueError) as error:
            raise UsageError(f"{self.server} did not answer with a graph. {_ADVICE}") from error

    def put(self, triples: set[Triple]) -> None:
        """Replaces the graph in one request, so that the store has the old graph or the new one, and never a part."""
        content = serialize(triples, format=RdfFormat.N_TRIPLES)
        if self._request("PUT", {"Content-Type": _NTRIPLES}, content=content).status_code == 404:
            raise UsageError(f"{self.server} has nothing at that address. {_ADVICE}")

    def _request(self, method: str, headers: dict[str, str], **body: Any) -> httpx.Response:
        user, token = os.environ.get(USER), os.environ.get(TOKEN, "").strip()
        if not (token.isascii() and token.isprintable()):
            raise UsageError(f"{TOKEN} holds a character that no token has; copy it again.")
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        auth = (user, os.environ.get(PASSWORD, "")) if user and not token else None
        try:
            response = httpx.request(
                method, self.url, headers=headers, auth=auth, timeout=httpx.Timeout(1800, connect=10), **body
            )
        except httpx.HTTPError as error:
            raise CaptaError(
                f"No answer from {self.server}. Check that the store runs, and run the command again."
            ) from error
        reply = f"{self.server} answered {response.status_code} {response.reason_phrase}"
        if response.status_code in (401, 403):
            raise UsageError(
                f"{reply}. Set {USER} and {PASSWORD}, or {TOKEN}; and see that the store may be written to."
            )
        if response.status_code >= 500:
            raise CaptaError(f"{reply}. See the store's log, and run the command again.")
        if not response.is_success and response.status_code != 404:
            raise UsageError(f"{reply}. {_ADVICE}")
        return response


def canonical(triples: Iterable[Triple]) -> set[Triple]:
    """Normalises the triples' literals so that they can be compared: a store may give 0.990 back as 0.99."""
    store = Store()
    store.bulk_extend(Quad(*triple) for triple in triples)
    return {quad.triple for quad in store}
