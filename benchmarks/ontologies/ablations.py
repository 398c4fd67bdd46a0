"""`capta evaluate` on the shipped profiles, with each step left out in turn, beside the public scorer.

python -m benchmarks.ontologies.ablations
"""

from benchmarks import gold
from benchmarks.labelled import SHARED, read_jsonl
from benchmarks.ontologies.projects import BUILD, new_project
from benchmarks.scorer import score

TEXTS = 50
_DEBATED = ["item.title", "item.creator", "item.date", "item.place", "opinion.verdict", "opinion.creator"]
_DEBATED += ["opinion.date", "opinion.place", "evidence.feature", "evidence.criterion", "evidence.polarity"]


def main() -> None:
    of_facts = {
        "only": sorted(score.FACTS),
        "known_subjects": True,
        "without": ["validation", "resolution"],
    }
    for profile, data, labels, scorer, options in (
        ("heritage", "monuments/facts.jsonl", gold.monuments, score.facts, of_facts),
        ("authenticity", "debates/gold.jsonl", gold.debates, score.debates, {"only": _DEBATED}),
    ):
        records = read_jsonl(SHARED / data)[:TEXTS]
        with new_project() as (project, folder):
            project.ingest(*((SHARED / data).parent / "texts" / f"{one['id']}.txt" for one in records), profile=profile)
            found = project.evaluate(gold=[gold.written(labels(), folder / "gold.jsonl")], **options)
            (BUILD / f"{profile}.html").write_text(found.html(), encoding="utf-8")
            print(profile, scorer(records, project.claims()))
            for row in [{name: name for name in found.table()[0]}, *found.table()]:
                print("|", " | ".join(row.values()), "|", flush=True)


if __name__ == "__main__":
    main()
