"""Provides the baselines that capta is measured against: a bare prompt, and other tools' graphs."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from capta.errors import InputError, UsageError
from capta.models.llm import Cache, Llm, Prompt
from capta.text.folding import key

_NAIVE = "Extract a knowledge graph from the text in the user's message. Reply in JSON, with its triples."
_PARTS = ("subject", "relation", "object")
_SCHEMA = {
    "type": "object",
    "properties": {
        "triples": {
            "type": "array",
            "items": {
                "type": "object",
                "properties": {part: {"type": "string"} for part in _PARTS},
                "required": list(_PARTS),
                "additionalProperties": False,
            },
        }
    },
    "required": ["triples"],
    "additionalProperties": False,
}


class Triple(NamedTuple):
    subject: str
    relation: str
    value: str


def asked_naively(llm: Llm, text: str, cache: Cache) -> list[Triple] | None:
    """Asks an LLM for a text's triples, with no ontology, example or check. Returns None if the reply is unusable."""
    try:
        reply = llm.ask(Prompt(_NAIVE, json.dumps({"text": text}, ensure_ascii=False), _SCHEMA), 0, cache)
    except InputError:
        return None
    return [Triple(*(triple[part] for part in _PARTS)) for triple in reply["triples"]]


def triples_in(path: Path) -> list[Triple]:
    """Reads the triples in GraphRAG's output folder or relationships.parquet, or in iText2KG's `to_json` file."""
    path = path / "relationships.parquet" if path.is_dir() else path
    try:
        if path.suffix.lower() == ".json":
            edges = json.loads(path.read_bytes())["relationships"]
            parts = ((edge["startEntity"]["name"], edge["name"], edge["endEntity"]["name"]) for edge in edges)
            return [Triple(*map(str, names)) for names in parts]
        from pyarrow.parquet import read_table

        rows = read_table(path, columns=["source", "description", "target"]).to_pylist()
        return [Triple(*(str(row[part] or "") for part in ("source", "description", "target"))) for row in rows]
    except ImportError as error:
        raise UsageError('GraphRAG\'s output needs an extra: pip install ".[graphrag]".') from error
    except (OSError, ValueError, KeyError, TypeError) as error:
        cause = "is neither GraphRAG's relationships.parquet nor iText2KG's JSON" if path.exists() else "does not exist"
        raise UsageError(f"{path} {cause}.") from error


def placed(triples: Iterable[Triple], texts: list[str]) -> list[list[Triple]]:
    """Works out which of `texts` each triple came from, and returns a list for each text. A triple goes to every text
    that names both its subject and its value, or else to the first that names either. Failing that, it is dropped."""
    by_text: list[list[Triple]] = [[] for _ in texts]
    plain = [f" {key(text)} " for text in texts]
    for triple in triples:
        names = [f" {key(name)} " for name in triple[::2]]
        named = [sum(name in text for name in names) for text in plain]
        both, either = ([number for number, count in enumerate(named) if count == wanted] for wanted in (2, 1))
        for number in both or either[:1]:
            by_text[number].append(triple)
    return by_text
