"""Caches the replies of Wikidata and of LLMs. A reply may reveal a source's words, so it is erased with the source."""

import json
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from capta.ledger.database import Database


@dataclass(frozen=True)
class Replies:
    """Caches LLM and Wikidata replies for one source. Any source can reuse a reply, but it is erased with this one."""

    database: Database
    source: str

    def get(self, request: str) -> Any:
        return json.loads(self.database.value("SELECT body FROM replies WHERE request = ?", request) or "null")

    def __setitem__(self, request: str, reply: Any) -> None:
        row = [request, json.dumps(reply), self.source]
        self.database.write("INSERT OR REPLACE INTO replies SELECT ?, id, ? FROM sources WHERE id = ?", row)


@dataclass(frozen=True)
class SharedReplies:
    """Caches replies from any thread. Each is committed at once, so a paid reply survives an interrupted ingest."""

    ledger: Path
    source: str

    def get(self, request: str) -> Any:
        with closing(Database(self.ledger)) as database:
            return Replies(database, self.source).get(request)

    def __setitem__(self, request: str, reply: Any) -> None:
        with closing(Database(self.ledger)) as database:
            Replies(database, self.source)[request] = reply
