"""Measures profiles that are drafted and not edited: on Text2KGBench, and on eight written ontologies.

python -m benchmarks.ontologies.text2kg
"""

from itertools import pairwise
from pathlib import Path

from benchmarks.labelled import SHARED, read_jsonl
from benchmarks.labelling.relations import RELATIONS
from benchmarks.ontologies.projects import new_project
from benchmarks.scorer import score

_BANDS = (0.15, 0.3, 0.5, 0.7, 1)


def read(ontology: Path, records: list[dict]) -> list[dict]:
    """Returns the claims that an ontology's draft makes of these records' sentences."""
    with new_project() as (project, folder):
        project.draft(folder / "draft", ontology)
        project.ingest(write_texts(records, folder / "texts"), profile=folder / "draft")
        return [claim for claim in project.claims() if claim["status"] != "rejected"]


def write_texts(records: list[dict], folder: Path) -> Path:
    folder.mkdir()
    for record in records:
        (folder / f"{record['id']}.txt").write_text(record["sent"], encoding="utf-8")
    return folder


def public(name: str) -> tuple[Path, list[dict]]:
    data = SHARED / "text2kgbench" / name
    return data / "ontology.ttl", read_jsonl(data / "gold.jsonl")


def written() -> None:
    """Prints the scorer's `f1`. It is counted here, since the scorer cannot take a text that states nothing."""
    wanted, found = set(), {}
    for ontology in sorted(RELATIONS.glob("*.ttl")):
        records = [record | {"sent": record["text"]} for record in read_jsonl(ontology.with_suffix(".jsonl"))]
        wanted |= {_loosely(record["id"], *triple) for record in records for triple in record["triples"]}
        for claim in read(ontology, records):
            triple = claim["subject"], claim["property"].partition(".")[2], claim["value"]
            found[_loosely(Path(claim["document"]).stem, *triple)] = claim["confidence"]
    print(f"written: {len(wanted)} triples, f1 {2 * len(wanted & found.keys()) / (len(wanted) + len(found)):.3f}")
    for low, high in pairwise(_BANDS):
        own = {triple for triple, confidence in found.items() if low <= confidence < high}
        print(f"  confidence from {low}: {len(own & wanted)} of {len(own)} right")


def _loosely(*parts: str) -> tuple[str, ...]:
    return tuple("".join(score.words(part)) for part in parts)


if __name__ == "__main__":
    written()
    for name in ("monument", "building"):
        ontology, records = public(name)
        print(name, score.triples(records, read(ontology, records)), flush=True)
