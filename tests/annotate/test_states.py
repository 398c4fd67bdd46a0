"""Of an INCEpTION project, only finished work counts."""

import json
import shutil

import pytest

from capta import UsageError
from tests.scripted import at, unsure


@pytest.fixture(params=["zip", "wrapped zip", "folder"])
def export(request, project, report, tmp_path):
    """Makes an export in which each person's copy of a.txt has its pre-filled claim."""
    report("a.txt", "Golden Gate", unsure(at("Patan")))
    project.annotations().export(tmp_path / "out")

    def make(state, **people):
        folder = tmp_path / "export" / "survey"
        paths = [f"annotation/a.txt/{name}.xmi" for name in (*people, "INITIAL_CAS")] + ["source/a.txt.xmi"]
        for path in paths + ["curation/a.txt/CURATION_USER.xmi"] * state.startswith("CURATION"):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(tmp_path / "out" / "documents" / "a.txt.xmi", folder / path)
        states = {
            "source_documents": [{"name": "a.txt", "state": state}],
            "annotation_documents": [{"name": "a.txt", "user": name, **own} for name, own in people.items()],
        }
        (folder / "exportedproject.json").write_text(json.dumps(states))
        if request.param == "folder":
            return folder
        return shutil.make_archive(tmp_path / "export", "zip", folder if request.param == "zip" else folder.parent)

    return make


OPENED, DONE = {"state": "IN_PROGRESS"}, {"state": "FINISHED", "annotatorState": "FINISHED"}


@pytest.mark.parametrize(
    ("state", "people", "status", "left_out"),
    [
        ("ANNOTATION_IN_PROGRESS", {"anna": OPENED}, "pending", 1),
        ("ANNOTATION_IN_PROGRESS", {"anna": {}}, "pending", 1),
        ("ANNOTATION_FINISHED", {"anna": DONE | {"annotatorState": "IN_PROGRESS"}}, "pending", 1),
        ("ANNOTATION_FINISHED", {"anna.b": {"state": "FINISHED"}}, "accepted", 0),
        ("ANNOTATION_IN_PROGRESS", {"anna": DONE, "ben": OPENED}, "accepted", 1),
        ("CURATION_IN_PROGRESS", {"anna": OPENED}, "pending", 2),
        ("CURATION_IN_PROGRESS", {"anna": DONE, "ben": DONE}, "pending", 2),
        ("CURATION_FINISHED", {"anna": OPENED, "ben": DONE}, "accepted", 0),
    ],
)
def test_only_finished_work_is_imported(project, export, state, people, status, left_out):
    told = project.annotations().add(export(state, **people))
    assert [claim["status"] for claim in project.claims()] == [status]
    assert [fault.startswith("a.txt") for fault in told.faults] == [True] * left_out


def test_unfinished_work_is_no_gold(project, export):
    with pytest.raises(UsageError, match="the work of anna is left out"):
        project.evaluate(gold=[export("ANNOTATION_IN_PROGRESS", anna=OPENED)])


def test_two_finished_versions_must_be_curated(project, export):
    with pytest.raises(UsageError, match="curate it"):
        project.annotations().add(export("ANNOTATION_FINISHED", anna=DONE, ben=DONE))


@pytest.mark.parametrize("export", ["folder"], indirect=True)
@pytest.mark.parametrize("part", ["annotation", "annotation/a.txt/anna.xmi"])
def test_the_states_hold_for_a_part_of_an_unpacked_project(project, export, part):
    told = project.annotations().add(export("ANNOTATION_IN_PROGRESS", anna=OPENED) / part)
    assert (told.accepted, len(told.faults)) == (0, 1)
