"""A .xml file is a catalogue or a document, by what it holds."""

import pytest

from capta import UsageError
from tests.support import succeeded

COLUMNS = {"places": "location.place"}
UNITS = [("A1", "Golden Gate", "Bhaktapur"), ("A2", "Taleju Bell", "Patan"), ("A3", "Golden Gate", "Kirtipur")]
TEI = "<TEI><text><body><head>Gate</head><p>La porte fut construite par le roi de la ville.</p></body></text></TEI>"


def finding_aid(units=UNITS):
    components = "".join(
        f"<c><did><unitid>{code}</unitid><unittitle>{title}</unittitle></did>"
        f"<controlaccess><geogname>{place}</geogname></controlaccess></c>"
        for code, title, place in units
    )
    return f"<ead><archdesc><did><unittitle>Survey</unittitle></did><dsc>{components}</dsc></archdesc></ead>"


def places(project):
    live = (row for row in project.claims() if row["status"] != "superseded")
    return sorted((row["identifier"], row["subject"], row["value"]) for row in live)


def test_its_columns_are_mapped_and_remembered_and_its_rows_are_entities(project, write):
    path = write("aid.xml", finding_aid())
    assert project.ingest(path)[0].state == "skipped"
    assert [project.ingest(path, **options)[0].state for options in ({"columns": COLUMNS}, {})] == ["read", "unchanged"]
    assert places(project) == UNITS
    assert len({row["subject_id"] for row in project.claims()}) == 3
    assert [source.title for source in project.room().sources()] == ["aid.xml"]


@pytest.mark.parametrize("more", [[], [("A4", "Stone Spout", "Thimi")]], ids=["moved", "moved and edited"])
def test_it_keeps_its_mapping_when_it_moves(project, write, more):
    old = write("aid.xml", finding_aid())
    project.ingest(old, columns=COLUMNS)
    old.unlink()
    [outcome] = project.ingest(write("new/aid.xml", finding_aid(UNITS + more)))
    assert outcome.moved_from == str(old)
    assert (places(project), len(project.status().sources)) == (UNITS + more, 1)


def test_a_column_that_it_lacks_is_refused(project, write):
    with pytest.raises(UsageError, match=r"No table has a column “plaices”. There are: title, .*places"):
        project.ingest(write("aid.xml", finding_aid()), columns={"plaices": "location.place"})
    with pytest.raises(UsageError, match="There are: none"):
        project.ingest(write("edition.xml", TEI), columns=COLUMNS)


def test_a_row_that_names_it_does_not_swallow_its_own_rows(project, write):
    write("rows.csv", "id,title\nK7,Boxes in the cellar")
    project.ingest(write("K7.xml", finding_aid()), columns=COLUMNS)
    assert places(project) == UNITS


def test_its_restriction_follows_it_to_an_edited_copy(project, write):
    succeeded(project.ingest(write("aid.xml", finding_aid()), columns=COLUMNS, restricted=True))
    succeeded(project.ingest(write("copy.xml", finding_aid([*UNITS, ("A4", "Spout", "Thimi")])), columns=COLUMNS))
    assert b"Kirtipur" not in project.export(pending=True).data
    assert b"Kirtipur" in project.export(pending=True, restricted=True).data


def test_a_document_is_not_opened_again_for_columns_or_a_move(project, write, monkeypatch):
    edition, table = write("edition.xml", TEI), write("a.csv", "title,places\nGate,Patan")
    project.ingest(edition)
    monkeypatch.setattr("capta.read.xml_formats.read_tei", None)
    assert project.ingest(edition.rename(edition.with_name("moved.xml")))[0].state == "unchanged"
    outcomes = project.ingest(table.parent, columns=COLUMNS)
    assert [outcome.state for outcome in outcomes] == ["read", "unchanged"]
