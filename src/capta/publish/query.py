"""Runs SPARQL queries in a separate process, which can be stopped: Oxigraph has no limits on time or memory."""

import json
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

import psutil

from capta.errors import CaptaError, TooCostly, UsageError
from capta.text.folding import key

JSON, TURTLE = "application/sparql-results+json", "text/turtle"
_ANSWER = 16  # an answer may take a 16th of the memory limit, as it is several times larger once it is parsed


@dataclass(frozen=True)
class Results:
    json: dict[str, Any] | None = None  # of SELECT and ASK, in the W3C's results format
    turtle: str | None = None  # of CONSTRUCT and DESCRIBE

    @property
    def columns(self) -> list[str]:
        return list(self.json["head"].get("vars") or ["answer"]) if self.json else []

    @property
    def rows(self) -> list[dict[str, Any]]:
        """Returns the rows, with each value's text or IRI, and None where a variable is unbound."""
        if self.json is None or "boolean" in self.json:
            return [{"answer": self.json["boolean"]}] if self.json else []
        rows, columns = self.json["results"]["bindings"], self.columns
        return [{column: row.get(column, {}).get("value") for column in columns} for row in rows]

    def where(self, column: str, text: str) -> "Results":
        """Keeps the rows whose column contains this text, ignoring case and accents."""
        if not self.json or column not in self.json["head"].get("vars", []):
            raise UsageError(f"The answer has no column “{column}”. It has: {', '.join(self.columns) or 'none'}.")
        rows = [
            row for row in self.json["results"]["bindings"] if key(text) in key(row.get(column, {}).get("value", ""))
        ]
        return Results({**self.json, "results": {"bindings": rows}})


class QueryAnswer(NamedTuple):
    media_type: str
    data: bytes


@dataclass(frozen=True)
class Snapshot:
    """Holds the part of the graph that someone may see, as it was at one moment. Any thread or process may query it."""

    path: Path
    prefixes: dict[str, str]
    seconds: float
    megabytes: int
    is_behind: bool = False  # the ledger has changed since

    def query(self, sparql: str) -> Results:
        media_type, data = self.answer(sparql)
        return Results(json.loads(data)) if media_type == JSON else Results(turtle=data.decode())

    def answer(
        self,
        sparql: str,
        table: str = JSON,
        graph: str = TURTLE,
        default: Sequence[str] = (),
        named: Sequence[str] = (),
    ) -> QueryAnswer:
        """Runs a query. `table` is the media type for a SELECT or ASK result, and `graph` that for an RDF result.
        `default` and `named` list the graphs to query, like SPARQL's FROM and FROM NAMED."""
        request = {"sparql": sparql, "table": table, "graph": graph, "default": default, "named": named}
        request |= {"path": str(self.path), "prefixes": self.prefixes, "seconds": self.seconds}  # type: ignore[dict-item]
        command = [sys.executable, "-P", "-c", "from capta.sparql import serve; serve()"]
        with TemporaryFile() as asked, TemporaryFile() as answered, TemporaryFile() as faults:
            asked.write(json.dumps(request).encode())
            asked.seek(0)
            with psutil.Popen(command, stdin=asked, stdout=answered, stderr=faults) as process:
                try:
                    self._watch(process, answered.fileno())
                finally:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
            answered.seek(0)
            faults.seek(0)
            cause = faults.read().decode(errors="replace").strip().rpartition("\n")[2]
            if process.returncode == 2:
                raise UsageError(f"Not a SELECT, ASK, CONSTRUCT or DESCRIBE query that capta can run: {cause}")
            if process.returncode:
                raise CaptaError(f"The query failed: {cause or 'out of memory, or nested too deeply'}")
            return QueryAnswer(answered.readline().decode().strip(), answered.read())

    def _watch(self, process: psutil.Popen, output: int) -> None:
        deadline, most = time.monotonic() + self.seconds, self.megabytes * 2**20
        while True:
            has_ended, memory = process.poll() is not None, 0
            with suppress(psutil.NoSuchProcess):
                memory = 0 if has_ended else process.memory_info().rss
            if max(memory, _ANSWER * os.fstat(output).st_size) > most:
                raise TooCostly(
                    f"The query or its answer is too large for {self.megabytes:,} MB. Narrow it, or raise "
                    "query_megabytes in capta.toml."
                )
            if has_ended:
                return
            if time.monotonic() > deadline:
                raise TooCostly(
                    f"The query was stopped after {self.seconds:g} s. Narrow it, or raise query_seconds in capta.toml."
                )
            time.sleep(0.01)
