"""Finds which files of an INCEpTION project hold finished work.

Merely opening a document gives an annotator a copy of its pre-marked annotations, and that copy is exported too.
Only the progress recorded in exportedproject.json distinguishes such a copy from real work.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import TypeVar

from capta.errors import InputError

STATES = "exportedproject*.json"
_ANNOTATION, _CURATION = "annotation", "curation"
_UNTOUCHED = "INITIAL_CAS"  # the document as it was imported
_CURATOR = "CURATION_USER"
P = TypeVar("P", bound=PurePath)


def finished(files: Iterable[P], projects: Mapping[P, bytes], on_left_out: Callable[[str], None]) -> list[P]:
    """Returns `files` without the unfinished work in INCEpTION projects. Files outside any project are kept. `projects`
    maps the path of each project's exportedproject.json to its content."""
    rest = [file for file in files if file.stem != _UNTOUCHED and not file.match(STATES)]
    chosen: list[P] = []
    for path, content in projects.items():
        # An export keeps all its files in folders; one beside them is the user's.
        inside = {file: file.relative_to(path.parent).parts for file in rest if path.parent in file.parent.parents}
        rest = [file for file in rest if file not in inside]
        work: dict[str, dict[str, list[P]]] = defaultdict(lambda: defaultdict(list))
        for file, parts in inside.items():
            if parts[0] in (_ANNOTATION, _CURATION) and parts[2:]:
                person = _CURATOR if parts[0] == _CURATION else parts[2] if parts[3:] else file.stem
                work[parts[1]][person].append(file)
        if not work:
            on_left_out(f"{path.name}: its project has no annotations as CAS XMI or JSON. Export it with one of them.")
        states = _States(path.name, content)
        for document, by_person in work.items():
            chosen += (file for person in states.choose(document, by_person, on_left_out) for file in by_person[person])
    return [*rest, *chosen]


class _States:
    """Records which documents of an INCEpTION project are finished, and by whom."""

    def __init__(self, name: str, content: bytes) -> None:
        try:
            project = json.loads(content)
            self.documents = {entry["name"]: entry.get("state") for entry in project.get("source_documents") or []}
            # A manager can close a document that its annotator has not finished; "annotatorState" then tells.
            self.done = {
                (entry["name"], entry["user"])
                for entry in project.get("annotation_documents") or []
                if entry.get("state") == "FINISHED" and entry.get("annotatorState") in (None, "FINISHED")
            }
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"{name} does not tell which documents are finished; export the project again") from error

    def choose(self, document: str, people: Collection[str], on_left_out: Callable[[str], None]) -> Iterator[str]:
        """Yields the person whose work counts: INCEpTION's curator if finished, or else the sole finished annotator."""
        state = self.documents.get(document)
        if _CURATOR in people and (state == "CURATION_FINISHED" or not self.documents):
            yield _CURATOR
            return
        done = [person for person in people if (document, person) in self.done and person != _CURATOR]
        for person in sorted(set(people) - set(done)):
            whose = "its curation" if person == _CURATOR else f"the work of {person}"
            on_left_out(f"{document}: {whose} is left out, as it is not finished. Finish it in INCEpTION.")
        if len(done) < 2:
            yield from done
        elif _CURATOR in people or state == "CURATION_IN_PROGRESS":
            on_left_out(f"{document} is left out: {len(done)} people have annotated it, and it is still being curated.")
        else:
            raise InputError(f"{len(done)} people have annotated {document}; curate it, or give one person's files")
