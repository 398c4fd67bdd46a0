"""Turns labels with spans into the facts that `score.py documents` reads, and compares two labellers."""

from pathlib import Path

from benchmarks.labelling.pieces import documents
from benchmarks.scorer import score


def text_of(record: dict) -> str:
    return record.get("text") or documents()[record["corpus"], record["id"]]["text"]


def gold(record: dict) -> dict:
    facts: dict[bool, dict[tuple[str, ...], None]] = {False: {}, True: {}}
    for event in record["events"]:
        for value in event["values"]:
            words = " ".join(text_of(record)[slice(*value["at"])].split())
            wording = f"{value['term']}|{words}" if "term" in value else words
            properties = [f"{event['pattern']}.{value['slot']}"]
            if properties == ["construction.agent"] and "role" in value:
                properties.append(f"construction.{value['role']}")
            modality = [value["modality"]] if "modality" in value else []
            for prop in properties:
                facts[value.get("optional", False)][record["names"][event["subject"]][0], prop, wording, *modality] = (
                    None
                )
    identifier = Path(record["id"]).name.replace(".", "-")  # the scorer knows a document by its file's stem
    return {
        "id": identifier,
        "names": record["names"],
        "facts": list(map(list, facts[False])),
        "optional": list(map(list, facts[True])),
    }


def agreement(first: list[dict], second: list[dict]) -> float:
    """Returns the F1 of the second labeller's facts, scored as claims against the first's labels."""
    claims = [
        {"document": own["id"], "subject": subject, "property": prop, "value": wording.split("|")[-1]}
        | {"modality": modality[0] if modality else "stated", "status": "pending"}
        for own in map(gold, second)
        for subject, prop, wording, *modality in own["facts"]
    ]
    twice = {record["id"] for record in second}
    return score.documents([gold(record) for record in first if record["id"] in twice], claims)["f1"]
