"""Text2KGBench with profiles that are drafted and not edited.

python -m benchmarks.ontologies.text2kg
"""

from benchmarks import gold
from benchmarks.labelled import SHARED, read_jsonl
from benchmarks.ontologies.projects import cached_project
from benchmarks.scorer import score
from capta.evaluate import format_figure


def main() -> None:
    for name in ("monument", "building"):
        data = SHARED / "text2kgbench" / name
        with cached_project() as (project, folder):
            project.draft(folder / name, data / "ontology.ttl")
            project.ingest(data / "texts", profile=folder / name)
            labels = list(gold.triples(name))
            [run] = project.evaluate(gold=[gold.written(labels, folder / "gold.jsonl")], exact=True).figures["runs"]
            print(name, score.triples(read_jsonl(data / "gold.jsonl"), project.claims()))
            print("  capta evaluate --exact: F1", format_figure(run["claims"]["f1"]), flush=True)


if __name__ == "__main__":
    main()
