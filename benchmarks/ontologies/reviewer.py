"""A reviewer who answers from Text2KGBench's gold on half of the texts, and the Brier score on the other half.

python -m benchmarks.ontologies.reviewer
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from benchmarks import gold
from benchmarks.labelled import SHARED
from benchmarks.ontologies.projects import new_project
from capta.evaluate import Matcher
from capta.profiles import load_profile

STEPS = (0, 25, 50, 100, 200)  # reviews
DATA = SHARED / "text2kgbench" / "building"


def scores(half: int) -> Iterator[float]:
    """The reviewer takes the audit and then the queue, in its order, and calibrates at each step."""
    labels = list(gold.triples(DATA.name))
    reviewed = list(dict.fromkeys(one["document"] for one in labels))[half::2]
    with new_project() as (project, folder):
        project.draft(folder / "own", DATA / "ontology.ttl")
        project.ingest(DATA / "texts", profile=folder / "own")
        others = gold.written((one for one in labels if one["document"] not in reviewed), folder / "others.jsonl")
        review, matcher = project.review(), Matcher(load_profile(folder / "own"))
        for done, step in zip((0, *STEPS), STEPS, strict=False):
            waiting = [one for one in (*review.waiting("audit"), *review.waiting()) if _name(one) in reviewed]
            for claim in waiting[: step - done]:
                is_right = any(_says(claim, label, matcher) for label in labels)
                review.decide("accept" if is_right else "reject", claim["id"])
            project.calibrate()
            yield project.evaluate(gold=[others]).figures["runs"][0]["confidence"]["brier"]["value"]


def _name(claim: dict) -> str:
    return Path(claim["document"]).stem


def _says(claim: dict, label: gold.Row, matcher: Matcher) -> bool:
    is_there = (label["document"], label["property"]) == (_name(claim), claim["property"].partition(".")[2])
    return is_there and all(matcher.is_alike(claim[part], label[part]) for part in ("subject", "value"))


if __name__ == "__main__":
    for step, *halves in zip(STEPS, list(scores(0)), list(scores(1)), strict=True):
        print(f"{step} reviews: Brier {fmean(halves):.3f} (the halves: {halves[0]:.3f} and {halves[1]:.3f})")
