"""Text2KGBench with profiles that are drafted and not edited; and then a reviewer who answers from the gold.

python -m benchmarks.ontologies.text2kg
"""

from pathlib import Path

from benchmarks import gold
from benchmarks.debates.judging import score
from benchmarks.labelled import SHARED, read_jsonl
from benchmarks.ontologies.projects import cached_project
from capta import Project
from capta.evaluate import Matcher, written
from capta.profiles import load_profile

STEPS = (0, 25, 50, 100, 200)  # reviews


def main() -> None:
    for name in ("monument", "building"):
        data = SHARED / "text2kgbench" / name
        with cached_project() as (project, folder):
            project.draft(folder / name, data / "ontology.ttl")
            project.ingest(data / "texts", profile=folder / name)
            labels = list(gold.triples(name))
            [run] = project.evaluate(gold=[gold.written(labels, folder / "gold.jsonl")], exact=True).figures["runs"]
            print(name, score.triples(read_jsonl(data / "gold.jsonl"), project.claims()))
            print("  capta evaluate --exact: F1", written(run["claims"]["f1"]), flush=True)
            if name == "building":
                simulate(project, labels, folder / name)


def simulate(project: Project, labels: list[gold.Row], profile: Path) -> None:
    """The reviewer takes the audit and then the queue, in every second document. The others are measured."""
    documents = list(dict.fromkeys(one["document"] for one in labels))
    others = gold.written(
        (one for one in labels if one["document"] in documents[1::2]), profile.parent / "others.jsonl"
    )
    review, matcher, done = project.review(), Matcher(load_profile(profile)), 0

    def is_right(claim: dict) -> bool:
        return any(
            (one["document"], one["property"]) == (Path(claim["document"]).stem, claim["property"].partition(".")[2])
            and all(matcher.is_alike(claim[part], one[part]) for part in ("subject", "value"))
            for one in labels
        )

    for step in STEPS:
        waiting = [
            one for one in (*review.waiting("audit"), *review.waiting()) if Path(one["document"]).stem in documents[::2]
        ]
        for claim in waiting[: step - done]:
            review.decide("accept" if is_right(claim) else "reject", claim["id"])
            done += 1
        project.calibrate()
        [run] = project.evaluate(gold=[others]).figures["runs"]
        print(
            f"  {done} reviews: Brier",
            written(run["confidence"]["brier"]),
            "F1",
            written(run["claims"]["f1"]),
            flush=True,
        )


if __name__ == "__main__":
    main()
