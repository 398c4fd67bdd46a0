"""What users stored with a release opens, whole, in this version."""

import gzip
import hashlib
import json
import shutil
from pathlib import Path

import pytest

from capta import Project
from tests.support import ROOT, exported

FORMAT_1 = Path(__file__).parent / "format-1"
RELEASED_MIGRATIONS = {"001_start.sql": "189ad587b06c113ac9a65fedd02f6c41391233bfc520634b298a6688414bd368"}
LASTING = ("id", "event", "subject_id", "value_id", "holder_id", "quote", "status", "route", "confidence", "verdict")


@pytest.mark.parametrize(("name", "checksum"), RELEASED_MIGRATIONS.items())
def test_a_released_migration_is_never_edited(name, checksum):
    script = (ROOT / "src" / "capta" / "ledger" / "migrations" / name).read_text(encoding="utf-8")
    assert hashlib.sha256(script.encode()).hexdigest() == checksum


@pytest.fixture(params=["project", "backup"])
def released(request, tmp_path):
    if request.param == "project":
        shutil.unpack_archive(FORMAT_1 / "project.zip", tmp_path / "project")
    else:
        Project.restore(FORMAT_1 / "backup.zip", tmp_path / "project").close()
    with Project(tmp_path / "project") as project:
        yield project


def picked(rows, *keys):
    return sorted(([row[key] for key in keys] for row in rows), key=str)


def test_it_opens_with_the_same_claims_entities_decisions_and_graph(released):
    expected = json.loads(gzip.decompress((FORMAT_1 / "expected.json.gz").read_bytes()))
    assert picked(released.claims(), *LASTING, "restricted") == picked(expected["claims"], *LASTING, "restricted")
    entities = released.entities(curator=True, restricted=True)
    assert picked(entities, "id", "names") == picked(expected["entities"], "id", "names")
    told = ("act", "time", "reviewer", "role", "action", "about", "quote", "note", "certainty", "method", "undone")
    assert picked(released.review().history(), *told) == picked(expected["decisions"], *told)
    assert released.review().lost() == []
    assert set(exported(released).splitlines()) == set(expected["graph"])
    assert [(user.name, user.role) for user in released.accounts.all()] == [("the surveyor", "expert")]
