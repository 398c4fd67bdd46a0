"""How many spellings of one thing are found, and how many automatic merges are right.

    python -m benchmarks.identity.names

Each name of a place or a person is a source of its own, so that nothing tells two apart but their words.
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.labelled import SHARED, read_tsv
from capta import Project
from capta.text.folding import key

NAMES = SHARED / "nepal" / "names"
TEXTS = SHARED / "monuments" / "texts"
SPELLINGS = ("iast", "anglicized", "devanagari")


class Named(NamedTuple):
    thing: str  # the truth
    name: str
    slot: str | None = None  # that it fills; None if it is the subject


def resolved(named: list[Named], by_catalogue: int = 1) -> Counter[str]:
    """Pairs of names: true, true and found, merged, and rightly merged."""
    with TemporaryDirectory() as folder, Project(Path(folder) / "project") as project:
        files = [Path(folder) / f"{number // by_catalogue}.csv" for number in range(len(named))]
        rows = defaultdict(list)
        for number, (file, (_, name, slot)) in enumerate(zip(files, named, strict=True)):
            rows[file] = rows[file] or [["title", slot or "location.place", "serial"]]
            rows[file].append([f"No {number}", name, number] if slot else [name, "Nuwakot", number])
        for file, own in rows.items():
            with file.open("w", newline="", encoding="utf-8") as out:
                csv.writer(out).writerows(own)
        project.ingest(*rows)
        read = {(row["document"], row["row"]): row for row in project.claims()}
        found = [read.get((str(file), 2 + number % by_catalogue), {}) for number, file in enumerate(files)]
        ids = [row.get("value_id" if one.slot else "subject_id") for one, row in zip(named, found, strict=True)]
        return _tally([one.thing for one in named], ids, project)


def _tally(things: list[str], ids: list[str | None], project: Project) -> Counter[str]:
    suspected = {frozenset((pair.one["id"], pair.other["id"])) for pair in project.review().duplicates()}
    true, merged = _pairs(things), _pairs(ids)
    found = sum((a, b) in merged or frozenset((ids[a], ids[b])) in suspected for a, b in true)
    return Counter(true=len(true), found=found, merged=len(merged), right=len(true & merged), asked=len(suspected))


def _pairs(labels: Iterable[str | None]) -> set[tuple[int, int]]:
    groups = defaultdict(list)
    for number, label in enumerate(labels):
        groups[label].append(number)
    return {pair for label, own in groups.items() if label for pair in combinations(own, 2)}


def read_as_prose(texts: list[tuple[str, str, str]]) -> Counter[str]:
    """Each is a thing, a title and a text, and becomes a file."""
    with TemporaryDirectory() as folder, Project(Path(folder) / "project") as project:
        files = {str(Path(folder) / f"{number}.txt"): title for number, (_, title, _) in enumerate(texts)}
        for number, (file, (_, title, text)) in enumerate(zip(files, texts, strict=True)):
            Path(file).write_text(
                f"{title}\n\n{text}" + "\n" * number, encoding="utf-8"
            )  # or twins would be one source
        project.ingest(*files)
        own = (row for row in project.claims() if key(row["subject"]) in key(files[row["document"]]))
        ids = {row["document"]: row["subject_id"] for row in own}
        return _tally([thing for thing, _, _ in texts], list(map(ids.get, files)), project)


def monuments(*columns: str) -> list[Named]:
    rows = read_tsv(NAMES / "monument-spellings.tsv")
    return [Named(row["danam_code"], row[column]) for column in columns for row in rows]


def places(by_row: bool) -> Counter[str]:
    """The file has no identifiers, and lists Kathmandu twice. Rows that share a spelling are one place, or else not."""
    things: dict[str, str] = {}
    named = []
    for number, row in enumerate(read_tsv(NAMES / "place-spellings.tsv")):
        thing = next((things[key(name)] for name in row.values() if key(name) in things and not by_row), str(number))
        things |= dict.fromkeys(map(key, row.values()), thing)
        named += (Named(thing, name, "location.place") for name in row.values())
    return resolved(named if by_row else list(dict.fromkeys(named)))


def aliases() -> Counter[str]:
    """Only a name with each of its aliases counts as a true pair, and not the aliases with each other."""
    rows, slots = read_tsv(NAMES / "register-aliases.tsv"), {"persName": "construction.agent"}
    named = [
        Named(f"{row['register_id']} {number}", row[column], slots.get(row["type"], "location.place"))
        for number, row in enumerate(rows)
        for column in ("name", "alias")
    ]
    listed = resolved(named)
    distinct = list(dict.fromkeys(one._replace(thing=one.thing.split()[0]) for one in named))
    return Counter({**resolved(distinct), "true": listed["true"], "found": listed["found"]})


def main() -> None:
    namesakes = [
        (row["danam_id"], row["name"], row["first_sentence"]) for row in read_tsv(NAMES / "monument-namesakes.tsv")
    ]
    texts = [(path.stem, *path.read_text(encoding="utf-8").split("\n\n", 1)) for path in sorted(TEXTS.iterdir())]
    pooled = {
        f"two catalogues, {' and '.join(both)}": resolved(monuments(*both), by_catalogue=25)
        for both in combinations(SPELLINGS, 2)
    }
    pooled |= {"places": places(by_row=False), "aliases": aliases(), "namesakes": read_as_prose(namesakes)}
    pooled["all of these"] = sum(pooled.values(), Counter[str]())
    reports = [(thing, name, "This monument is located in Nuwakot.") for thing, name, _ in monuments(*SPELLINGS[:2])]
    others = {
        "a report for each name": read_as_prose(reports),
        "places, each row another": places(by_row=True),
        "monuments/texts": read_as_prose(texts),
    }
    print(f"{'':42} true pairs  found  share  merged  right  precision  sent to review")
    for name, count in (pooled | others).items():
        share, precision = (
            count[a] / count[b] if count[b] else float("nan") for a, b in (("found", "true"), ("right", "merged"))
        )
        found = f"{count['true']:10} {count['found']:6} {share:6.3f}"
        print(f"{name:42} {found} {count['merged']:7} {count['right']:6} {precision:10.3f} {count['asked']:15}")


if __name__ == "__main__":
    main()
