"""How well a restriction follows its words, and how well a moved and edited file is recognised.

    python -m benchmarks.withholding

A random half of each set of texts is restricted. Edited copies of those should be withheld, and the other half not.
Then the first half of the monuments is ingested with the real models, its files are deleted, and the other half and
edited copies of the first are ingested under new names.
"""

import gzip
import json
import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.labelled import SHARED
from capta import Project
from capta.derive.access import Prints
from capta.derive.access.following import Follower
from capta.errors import InputError
from capta.ledger import Secret
from capta.read import Options, read_document

CORPORA = ("kyoto", "castile", "schleswig-holstein", "toulouse", "provenance")
SHARES = (0.05, 0.1, 0.2)  # of the words that are changed
RANDOM = random.Random(0)


def sets() -> Iterator[tuple[str, list[str]]]:
    yield "monuments", [f"# {path.read_text('utf-8')}" for path in sorted((SHARED / "monuments").rglob("*.txt"))]
    for name in CORPORA:
        with gzip.open(SHARED / "corpora" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            rows = list(map(json.loads, file))[-300:]
        yield name, [f"# {row['title'] or ''}\n\n{row['text']}" for row in rows]


def halves(texts: list[str]) -> tuple[list[str], list[str]]:
    texts = RANDOM.sample(different := list(dict.fromkeys(texts)), len(different))
    return texts[::2], texts[1::2]


def edited(text: str, share: float) -> str:
    words = text.split(" ")
    for at in RANDOM.sample(range(1, len(words)), max(1, round(share * len(words)))):
        words[at] = "changed"
    return " ".join(words)


def prints(texts: list[str], folder: str) -> Iterator[Prints]:
    for number, text in enumerate(texts):
        with suppress(InputError):
            yield Prints.of(read_document(text.encode(), ".md", Options()).passages, f"{folder}{number}.md")


def following() -> None:
    print("texts | edited copies withheld, by the share of words changed | others withheld | their sentences withheld")
    for name, texts in sets():
        restricted, public = halves(texts)
        secrets = [Secret(None, False, "restricted", 1, (), own.thinned().packed()) for own in prints(restricted, "a")]
        follower = Follower(secrets)

        def wholes(some: list[Prints], follower: Follower = follower) -> str:
            count = sum(any(found.segment is None for found in follower.found_in(text, None)) for text in some)
            return f"{count} of {len(some)}"

        copies = [wholes(list(prints([edited(text, share) for text in restricted], "b"))) for share in SHARES]
        others = list(prints(public, "c"))
        sentences = sum(len({found.segment for found in follower.found_in(text, None)} - {None}) for text in others)
        print(name, *copies, wholes(others), f"{sentences} of {sum(len(text.table) for text in others)}", sep=" | ")


def moving() -> None:
    first, others = halves(next(sets())[1])
    with TemporaryDirectory() as folder, Project(Path(folder, "project")) as project:

        def moved(name: str, texts: list[str]) -> int:
            files = [Path(folder, f"{name}{number}.md") for number in range(len(texts))]
            for file, text in zip(files, texts, strict=True):
                file.write_text(text, encoding="utf-8")
            return sum("moved from" in (outcome.detail or "") for outcome in project.ingest(*files))

        moved("first", first)
        for file in Path(folder).glob("first*"):
            file.unlink()
        print(f"Other monuments taken for one that has gone: {moved('other', others)} of {len(others)}")
        print(
            f"Moved and edited, recognised: {moved('edited', [edited(text, 0.05) for text in first])} of {len(first)}"
        )


if __name__ == "__main__":
    following()
    moving()
