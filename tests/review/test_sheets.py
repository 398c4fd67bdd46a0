import csv
import io

import pytest
from openpyxl import Workbook

from capta.cli.printing import write_csv
from tests.scripted import at, built, unsure
from tests.support import one_claim, row

MENDED = "=SUM(A1) aside, it was damaged in 1833 and restored in March 1912."


@pytest.fixture
def sheet(project, report, tmp_path):
    """The rows of the queue's CSV, by their values."""
    claims = unsure(at("Pāṭana")), unsure(built("1753")), unsure((MENDED, "restoration.date", "1833"))
    report("a.txt", "Kṛṣṇa Mandira", *claims, unsure(("It was hit in March 1934.", "damage.date", "March 1934")))
    rows = project.review().sheet()
    write_csv(rows, list(rows[0]), tmp_path / "queue.csv")
    return {one["value"]: one for one in csv.DictReader(io.StringIO((tmp_path / "queue.csv").read_text("utf-8-sig")))}


def saved(rows, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode(encoding, "replace")


def workbook(rows):
    book, file = Workbook(), io.BytesIO()
    for cells in (list(rows[0]), *(list(one.values()) for one in rows)):
        book.active.append(cells)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.csv", saved),
        ("a.csv", lambda rows: saved(rows, ";", "cp1252")),
        ("a.txt", lambda rows: saved(rows, "\t", "utf-16")),
        ("a.xlsx", workbook),
    ],
)
def test_verdicts_come_back_as_a_spreadsheet_saves_them(project, sheet, write, name, save):
    assert sheet["1833"]["quote"] == f"'{MENDED}"
    sheet["Pāṭana"] |= {"verdict": " Accept ", "certainty": "Certain", "note": "'=seen"}
    sheet["1753"] |= {"verdict": "REJECT"}
    sheet["1833"] |= {"verdict": "accept with edits", "new_value": "March 1912"}
    sheet["March 1934"] |= {"verdict": "escalate", "value": "Mar-34"}
    review, before, file = (
        project.review("volunteer"),
        project.claims(),
        write(f"back/{name}", save(list(sheet.values()))),
    )
    assert (len(review.apply(file, dry_run=True).decided), project.claims()) == (4, before)
    applied = review.apply(file)
    assert (len(applied.decided), applied.faults) == (4, [])
    assert {one["value"]: one["note"] for one in project.claims("accepted")} == {"Pāṭana": "=seen", "March 1912": None}
    assert review.apply(file) == (None, [], 4, [])
    review.undo(applied.act)
    assert project.claims() == before


def test_a_row_with_a_fault_is_named_and_the_rest_are_applied(project, sheet, write):
    project.review("curator").decide("reject", sheet["Pāṭana"]["id"])
    for value, cells in (
        ("Pāṭana", {}),
        ("1753", {"value": "1754"}),
        ("1833", {"verdict": "acept"}),
        ("March 1934", {}),
    ):
        sheet[value] |= {"verdict": "accept"} | cells
    rows = [sheet[value] for value in ("Pāṭana", "1753", "1833", "March 1934")]
    applied = project.review().apply(write("back.csv", saved(rows)))
    causes = ("row 2: The claim has been decided meanwhile", "row 3: Its value is not", "row 4: No verdict “acept”")
    assert [fault[: len(cause)] for fault, cause in zip(applied.faults, causes, strict=True)] == list(causes)
    assert [one["value"] for one in project.claims("accepted")] == ["March 1934"]


def test_a_sheet_outlives_a_new_reading(project, sheet, report, write):
    report("a.txt", "Kṛṣṇa Mandira", ("A preface.",), unsure(built("1753")), engine="second")
    project.review().apply(write("back.csv", saved([sheet["1753"] | {"verdict": "accept"}])))
    assert one_claim(project, value="1753")["status"] == "accepted"


def test_duplicates_go_out_and_come_back(project, catalogue, write):
    for name, place in (("a.csv", "Patan"), ("b.csv", "Lalitpur")):
        catalogue(name, row("Golden Gate", location_place=place))
    [pair] = project.review().sheet("duplicates")
    assert project.review().apply(write("back/pairs.csv", saved([pair | {"verdict": "merge"}]))).decided
    assert len({one["subject_id"] for one in project.claims()}) == 1
