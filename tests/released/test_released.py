"""What users stored with a release opens, whole, in this version."""

import gzip
import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from capta import Project
from capta.ledger import Ledger
from capta.profiles import load_profile
from capta.profiles.calibration import Calibration
from tests.scripted import scripted
from tests.support import ROOT, exported

FORMAT_1 = Path(__file__).parent / "format-1"
RELEASED_MIGRATIONS = {"001_start.sql": "189ad587b06c113ac9a65fedd02f6c41391233bfc520634b298a6688414bd368"}
ENGINE = "local:bert-base-NER+roberta-base-squad2+flan-t5-base"
READINGS = "readings JOIN sources ON source = sources.id"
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


@pytest.fixture(scope="module")
def expected():
    return json.loads(gzip.decompress((FORMAT_1 / "expected.json.gz").read_bytes()))


@pytest.fixture
def unopened(tmp_path):
    shutil.unpack_archive(FORMAT_1 / "project.zip", tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def copy_of_heritage(tmp_path):
    shutil.unpack_archive(FORMAT_1 / "heritage.zip", tmp_path / "heritage")
    return tmp_path / "heritage"


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "ledger.sqlite")) as db, db:
        return db.execute(statement, values).fetchall()


def rename_extractors(folder, old, new):
    for table in ("claims", "decisions"):
        sql(folder, f"UPDATE {table} SET body = replace(body, ?, ?)", old, new)


def standings(folder):
    with Project(folder) as project:
        return picked(project.claims(), *LASTING)


@pytest.fixture(params=["absent", "changed"])
def other_calibrations(request, monkeypatch):
    """Ships no calibration, or one for a later extractor of the same engine, by which every claim is wrong."""

    def loaded(location):
        profile = load_profile(location)
        wrong = Calibration(measured_for="later", weights={slot: {"bias": -9, "signals": {}} for slot in profile.slots})
        shipped = {ENGINE: wrong} if request.param == "changed" else {}
        return profile.replaced(calibration=shipped) if location in ("heritage", "authenticity") else profile

    monkeypatch.setattr("capta.derive.profiles_in_use.load_profile", loaded)


def test_claims_keep_their_standings_whatever_calibration_is_shipped(other_calibrations, released, expected):
    assert picked(released.claims(), *LASTING) == picked(expected["claims"], *LASTING)
    assert "auto" in {claim["route"] for claim in released.claims("accepted")}


def test_the_upgrade_stores_the_released_weights_exactly(unopened, copy_of_heritage):
    Project(unopened).close()
    [(stored,)] = sql(unopened, "SELECT body FROM calibrations WHERE profile = 'heritage'")
    shipped = json.loads((copy_of_heritage / "calibration.json").read_bytes())[ENGINE]
    assert Calibration.model_validate_json(stored) == Calibration.model_validate(shipped)


def test_a_debate_keeps_its_standings_if_holders_were_introduced(other_calibrations, unopened, expected):
    rename_extractors(unopened, "(f779ffc2), prompt 2", "(f779ffc2), prompt 2, holders introduced")
    assert standings(unopened) == picked(expected["claims"], *LASTING)


def test_claims_of_an_extractor_that_was_not_measured_keep_their_confidence_and_wait(unopened, expected):
    rename_extractors(unopened, "(9021c197)", "(00000000)")
    with Project(unopened) as project:
        assert picked(project.claims(), "id", "confidence") == picked(expected["claims"], "id", "confidence")
        assert "auto" not in {claim["route"] for claim in project.claims()}


def test_claims_of_other_models_are_given_no_calibration_and_keep_their_confidence(unopened):
    rename_extractors(unopened, "flan-t5-base", "flan-t5-large")
    with Project(unopened) as project:
        changu = [claim for claim in project.claims() if claim["quote"].startswith("Changu Narayan Temple is located")]
    assert picked(changu, "value", "confidence") == [["Bhaktapur District", 0.744], ["Vishnu", 0.779]]
    assert not sql(unopened, "SELECT * FROM calibrations WHERE extractor LIKE '%flan-t5-large%'")


def test_a_copy_of_the_released_profile_keeps_its_claims_standings(unopened, copy_of_heritage, expected):
    sql(unopened, "UPDATE profiles SET location = ? WHERE name = 'heritage'", str(copy_of_heritage))
    assert standings(unopened) == picked(expected["claims"], *LASTING)
    assert not sql(unopened, "SELECT * FROM calibrations WHERE profile = 'heritage' AND extractor LIKE 'local:%'")


def test_it_opens_with_the_same_claims_entities_decisions_and_graph(released, expected):
    assert picked(released.claims(), *LASTING, "restricted") == picked(expected["claims"], *LASTING, "restricted")
    entities = released.entities(curator=True, restricted=True)
    assert picked(entities, "id", "names") == picked(expected["entities"], "id", "names")
    told = ("act", "time", "reviewer", "role", "action", "about", "quote", "note", "certainty", "method", "undone")
    assert picked(released.review().history(), *told) == picked(expected["decisions"], *told)
    assert released.review().lost() == []
    graph, first = set(exported(released).splitlines()), set(expected["graph"])
    assert first <= graph  # listed terms have gained translations and links
    assert {line.split()[1].partition("/skos/core#")[2] for line in graph - first} <= {"prefLabel>", "exactMatch>"}
    assert [(user.name, user.role) for user in released.accounts.all()] == [("the surveyor", "expert")]


def test_its_sources_are_read_again_without_their_files_and_keep_their_decisions(unopened, expected):
    def cells(project):
        live = (claim for claim in project.claims() if claim["status"] != "superseded")
        return picked((claim for claim in live if "." in (claim["column"] or "")), *cited)

    cited = ("subject", "property", "value", "quote", "row", "column", "status", "restricted")
    with Project(unopened) as project, scripted("Hidden Shrine", [], "later"):
        before, history = cells(project), project.review().history()
        heritage = {at for (at,) in sql(unopened, f"SELECT location FROM {READINGS} WHERE profile = 'heritage'")}
        assert before and heritage <= set(project.outdated())
        assert {outcome.document for outcome in project.ingest(*heritage, again=True) if outcome.passages} == heritage
        [gilded] = [cell for cell in before if cell[2:4] == ["copper", "gilded copper"]]
        gilded[2] = "gilded copper"  # a cell's whole wording is now kept
        assert heritage.isdisjoint(project.outdated()) and cells(project) == before
        assert project.review().history() == history
        vouched = [claim for claim in expected["claims"] if claim["verdict"] in ("accept", "add")]
        kept = [claim for claim in project.claims("accepted") if claim["verdict"] in ("accept", "add")]
        assert picked(kept, "property", "value", "quote") == picked(vouched, "property", "value", "quote")


def test_the_upgrade_tells_who_made_each_reading(unopened):
    def reading_of(name):
        return f"(SELECT readings.id FROM {READINGS} WHERE location LIKE '%/{name}.txt')"

    sql(
        unopened,
        f"UPDATE claims SET body = replace(body, ?, 'ollama:m') WHERE reading = {reading_of('bell-rock')}",
        ENGINE,
    )
    for name in ("ardnamurchan", "durham-cathedral", "changu-narayan"):
        sql(unopened, f"DELETE FROM claims WHERE reading = {reading_of(name)}")
    sql(unopened, f"UPDATE passages SET reason = 'by annotators alone' WHERE reading = {reading_of('ardnamurchan')}")
    for name, request in (("durham-cathedral", "0f3a"), ("changu-narayan", "https://www.wikidata.org/w/api.php Q1")):
        sql(unopened, "INSERT INTO replies SELECT ?, id, '{}' FROM sources WHERE instr(location, ?)", request, name)
    Ledger(unopened).close()
    made_by = {
        Path(at).stem: rest for at, *rest in sql(unopened, f"SELECT location, read_by, extractor FROM {READINGS}")
    }
    assert made_by["inventory"] == ["engine", f"{ENGINE}, heritage 1 (9021c197), prompt 3"]
    others = {name: read_by for name, (read_by, _) in made_by.items() if read_by != "engine"}
    assert others == {"bell-rock": "llm", "durham-cathedral": "llm", "ardnamurchan": "annotators"}
