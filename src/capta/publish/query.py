"""SPARQL, in a process of its own: Oxigraph has no time limit, and a process can be stopped."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pyoxigraph import QueryResultsFormat, QueryTriples, RdfFormat, Store

from capta.errors import CaptaError, UsageError
from capta.rdf.sparql import refuse_service
from capta.text.folding import key


@dataclass(frozen=True)
class Results:
    json: dict[str, Any] | None = None  # of SELECT and ASK, in the W3C's results format
    turtle: str | None = None  # of CONSTRUCT and DESCRIBE

    @property
    def columns(self) -> list[str]:
        return list(self.json["head"].get("vars") or ["answer"]) if self.json else []

    @property
    def rows(self) -> list[dict[str, Any]]:
        """Each value's text or IRI, and None where a variable is unbound."""
        if self.json is None or "boolean" in self.json:
            return [{"answer": self.json["boolean"]}] if self.json else []
        rows = self.json["results"]["bindings"]
        return [{column: row.get(column, {}).get("value") for column in self.columns} for row in rows]

    def where(self, column: str, text: str) -> "Results":
        """The rows whose column has this text, whatever its case and accents."""
        if not self.json or column not in self.json["head"].get("vars", []):
            raise UsageError(f"The answer has no column “{column}”. It has: {', '.join(self.columns) or 'none'}.")
        rows = [
            row for row in self.json["results"]["bindings"] if key(text) in key(row.get(column, {}).get("value", ""))
        ]
        return Results({**self.json, "results": {"bindings": rows}})


def run_query(sparql: str, snapshot: Path, prefixes: dict[str, str], seconds: float) -> Results:
    request = json.dumps({"sparql": sparql, "snapshot": str(snapshot), "prefixes": prefixes}).encode()
    command = [sys.executable, "-P", "-c", "from capta.publish.query import serve; serve()"]
    try:
        done = subprocess.run(command, input=request, capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired as error:
        raise CaptaError(
            f"The query was stopped after {seconds:g} s. Narrow it, or raise query_seconds in capta.toml."
        ) from error
    if done.returncode:
        cause = (
            done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "out of memory, or nested too deeply"
        )
        raise CaptaError(f"The query failed: {cause}")
    reply = json.loads(done.stdout)
    if "refused" in reply:
        raise UsageError(reply["refused"])
    return Results(**reply)


def serve() -> None:
    request = json.load(sys.stdin)
    sparql, prefixes = request["sparql"], request["prefixes"]
    try:
        refuse_service(sparql, prefixes)
        store = Store.read_only(request["snapshot"])
        results = store.query(sparql, prefixes=prefixes)
        if isinstance(results, QueryTriples):
            reply = {"turtle": (results.serialize(format=RdfFormat.TURTLE) or b"").decode()}
        else:
            reply = {"json": json.loads(results.serialize(format=QueryResultsFormat.JSON) or b"")}
    except SyntaxError as error:
        problem = " ".join(str(error).split())[:200]
        reply = {"refused": f"Not a SELECT, ASK, CONSTRUCT or DESCRIBE query that capta can run: {problem}"}
    json.dump(reply, sys.stdout)
