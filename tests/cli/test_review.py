import csv
import io
import json

import pytest
from click.testing import CliRunner

from capta.cli import cli
from tests.scripted import at, built
from tests.support import one_claim, row, run_capta


@pytest.fixture
def capta(project):
    def run(*arguments):
        done = CliRunner().invoke(cli, [*map(str, arguments), "--project", str(project.folder)], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.output

    return run


def test_a_bulk_decision_is_shown_first_and_undone_as_one(capta, project, catalogue):
    catalogue(
        "a.csv",
        *(row(name, construction_date="1757", fabric_material="brick") for name in ("Bell", "Gate", "Kumari Ghar")),
    )
    bulk = "review", "accept", "--property", "construction.date", "--as", "registrar"
    assert ("This would accept 2 claims" in capta(*bulk), project.claims("accepted")) == (True, [])
    capta(*bulk, "--yes")
    assert [(one["subject"], one["reviewer"]) for one in project.claims("accepted")] == [
        ("Bell", "registrar"),
        ("Gate", "registrar"),
    ]
    assert "by registrar\n  accept in bulk  " in capta("review", "history")
    assert ("Act 1 is undone" in capta("review", "undo", "--as", "registrar"), project.claims("accepted")) == (True, [])


def test_a_conflict_and_a_duplicate_are_shown_side_by_side_and_decided(capta, project, report):
    report("a.txt", "Golden Gate", at("Bhaktapur"), built("1753"))
    report("b.txt", "Golden Gate", built("1637"))
    assert "1 duplicates" in capta("status")
    shown = capta("review", "list", "duplicates")
    assert "+0.50 the same name; +0.00 no place to compare" in shown
    capta("review", "merge", *shown.split()[:4:3])
    assert "\nagainst\n" in capta("review", "list", "conflict")
    assert capta("review", "flags").count("contradiction") == 2
    assert "superseded" in capta("review", "settle", one_claim(project, value="1753")["id"][:10], "supersede")
    assert capta("entities", "golden gate").count("Golden Gate, in ") == 2
    assert len(json.loads(capta("entities", "golden gate", "--format", "jsonl"))["mentions"]) == 2


def test_a_queue_goes_out_and_comes_back_and_a_backup_is_restored(capta, project, catalogue, tmp_path):
    catalogue("a.csv", row("Bell", construction_date="1797", location_place="=Patan"))
    capta("review", "list", "-o", tmp_path / "queue.csv")
    header, *rows = csv.reader(io.StringIO((tmp_path / "queue.csv").read_text("utf-8-sig")))
    assert "'=Patan" in {cell for cells in rows for cell in cells}
    with (tmp_path / "queue.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *([cells[0], "accept", *cells[2:]] for cells in rows)])
    assert "Decided 2 rows" in capta("review", "apply", tmp_path / "queue.csv")
    capta("review", "restrict", "a.csv")
    assert "Left out: 2 restricted claims" in capta("export")
    capta("backup", tmp_path / "backup.zip")
    assert "Restored 1 source" in run_capta("restore", tmp_path / "backup.zip", "--project", tmp_path / "new").stderr
