import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.labelling.gold import agreement, gold, text_of
from benchmarks.labelling.pieces import SPANS, labelled, part_of, unlabelled
from benchmarks.labelling.sheets import records, sheet


def draw(corpus: str, language: str, part: str, words: str) -> None:
    left = int(words)
    for piece in unlabelled(corpus, language, part):
        print(sheet(piece), end="\n\n")
        if (left := left - piece.words) <= 0:
            break


def add(labels: str, name: str) -> None:
    """Stores the labels of a file, in place of any earlier ones for the same pieces. With any fault, it stores none."""
    faults: list[str] = []
    new = list(records(Path(labels).read_text(encoding="utf-8"), faults))
    if faults:
        sys.exit("\n".join(faults))
    by_piece = {(record["corpus"], record["id"], *record["span"][:1]): record for record in labelled(name) + new}
    lines = (json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n" for record in by_piece.values())
    (SPANS / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
    print(f"{name}: {len(by_piece)} pieces, {sum(map(_words, by_piece.values())):,} words")


def count() -> None:
    words, values, slots = Counter[tuple[str, str]](), Counter[tuple[str, str]](), Counter[str]()
    for record in _first():
        group = record["lang"], part_of(record["corpus"], record["id"])
        own = [f"{event['pattern']}.{value['slot']}" for event in record["events"] for value in event["values"]]
        words[group] += _words(record)
        values[group] += len(own)
        slots.update(own)
    for group in sorted(words):
        print(*group, f"{words[group]:,} words, {values[group]:,} values")
    print(dict(slots.most_common()))
    second = labelled("second-*")
    for language in sorted({record["lang"] for record in second}):
        print(language, "agreement:", agreement(_first(), [record for record in second if record["lang"] == language]))


def print_gold(part: str, language: str) -> None:
    for record in _first():
        if (part_of(record["corpus"], record["id"]), record["lang"]) == (part, language):
            print(json.dumps(gold(record), ensure_ascii=False))


def _first() -> list[dict]:
    return [record for kind in ("test", "dev", "train", "written") for record in labelled(f"{kind}-*")]


def _words(record: dict) -> int:
    return len(text_of(record)[slice(*record["span"])].split())


if __name__ == "__main__":
    {"draw": draw, "add": add, "count": count, "gold": print_gold}[sys.argv[1]](*sys.argv[2:])
