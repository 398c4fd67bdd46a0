"""Trains a draft on more and more of one half of a Text2KGBench ontology's sentences, and scores it on the other half.

python -m benchmarks.ontologies.curve [building | monument] [SIZE...]
"""

import random
import sys
import time

from benchmarks import gold
from benchmarks.ontologies.projects import new_project
from benchmarks.ontologies.text2kg import public, write_texts
from benchmarks.scorer import score


def halves(records: list[dict]) -> tuple[list[dict], list[dict]]:
    distinct = list({record["sent"]: record for record in records}.values())
    random.Random(0).shuffle(distinct)
    return distinct[: len(distinct) // 2], distinct[len(distinct) // 2 :]


def main(name: str = "building", *sizes: str) -> None:
    ontology, records = public(name)
    training, test = halves(records)
    for size in map(int, sizes or (0, 25, 50, 85)):
        with new_project() as (project, folder):
            project.draft(profile := folder / name, ontology)
            chosen, began = {record["id"] for record in training[:size]}, time.perf_counter()
            if size:
                labels = gold.written(
                    (row for row in gold.triples(name) if row["document"] in chosen), folder / "gold.jsonl"
                )
                project.train(profile, write_texts(training[:size], folder / "training"), gold=[labels])
            seconds = time.perf_counter() - began
            project.ingest(write_texts(test, folder / "test"), profile=profile)
            print(f"{size} sentences, {seconds:.0f} s:", score.triples(test, project.claims()), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
