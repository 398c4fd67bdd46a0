"""The public sets' labels as rows of capta's gold."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.labelled import LABELS, SHARED, read_jsonl
from benchmarks.scorer import score

Row = dict[str, object]
_POLARITY = {True: "positive", False: "negative", None: "neutral"}


def row(document: str, subject: str = "", property: str = "", value: str = "", **more: object) -> Row:
    return {"document": document, "subject": subject, "property": property, "value": value, **more}


def written(rows: Iterable[Row], path: Path) -> Path:
    path.write_text("".join(f"{json.dumps(one)}\n" for one in rows), encoding="utf-8")
    return path


def triples(name: str) -> Iterator[Row]:
    for record in read_jsonl(SHARED / "text2kgbench" / name / "gold.jsonl"):
        yield from (row(record["id"], one["sub"], one["rel"], one["obj"]) for one in record["triples"])


def monuments() -> Iterator[Row]:
    for record in read_jsonl(SHARED / "monuments" / "facts.jsonl"):
        facts = [*((one, False) for one in record["facts"]), *((one, True) for one in record["optional"])]
        subject = "|".join([record["name"], *(value for (prop, value), _ in facts if prop == "name.alias")])
        # The texts are on different monuments, namesakes too. A name is the least that each has to find.
        for fact, optional in [(("name.alias", record["name"]), True), *facts]:
            yield row(record["id"], subject, *fact, optional=optional, subject_id=record["id"])


def debates() -> Iterator[Row]:
    for record in read_jsonl(SHARED / "debates" / "gold.jsonl"):
        yield row(record["id"])
        for holder in record["holders"]:
            yield from (row(record["id"], holder=holder["name"], **one) for one in _held(holder))
    for record in read_jsonl(LABELS / "debates" / "alleged.jsonl"):
        for slot, optional in record["optional"].items():
            for wordings in filter(None, [*record[slot], optional]):
                value = "|".join(wordings)
                yield row(record["id"], "", f"item.{slot}", value, modality="alleged", optional=wordings is optional)


def _held(holder: dict) -> Iterator[dict[str, str]]:
    verdicts = (verdict for verdict, stance in score.STANCE.items() if stance == holder["stance"])
    yield {"property": "opinion.verdict", "value": "|".join(verdicts)}
    for slot in ("creator", "date", "place"):
        yield from ({"property": f"opinion.{slot}", "value": one} for one in holder[f"{slot}s"])
    for number, piece in enumerate(holder["evidence"]):
        criteria = [(name, polarity) for name, polarity in piece.items() if name != "feature"]
        points = {"feature": piece["feature"]}
        if criteria:
            points["criterion"] = "|".join(name for name, _ in criteria)
            points["polarity"] = "|".join({_POLARITY[polarity]: None for _, polarity in criteria})
        yield from (
            {"property": f"evidence.{slot}", "value": one, "event": str(number)} for slot, one in points.items()
        )
