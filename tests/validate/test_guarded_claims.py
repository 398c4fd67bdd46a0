"""What the guards make of a reader's claims, and of catalogues' cells."""

import pytest

from tests.support import exported, one_claim, row, succeeded

SHRINES = (
    "# Two shrines\n\nThe Uma Mandir in Patan was built in 1650. The Uma Mandir in Bhaktapur was built in 1720."
    " The Uma Mandir in Bhaktapur was damaged in 1934.\n\nThe Uma Mandir was restored in 1960.\n\n"
    "The Uma Mandir in Patan owes much to Harker and Vane."
)


@pytest.fixture
def read(project, write, plain_reader):
    def read_text(text):
        succeeded(project.ingest(write("text.md", text)))
        return [claim for claim in project.claims() if claim["status"] != "rejected"]

    return read_text


@pytest.mark.parametrize(("words", "edtf"), [("in 1050 AUC", None), ("by 1850", "../1850")])
def test_accepting_part_of_a_date_publishes_no_exact_year(project, read, words, edtf):
    [claim] = read(f"# Alder Hall\n\nAlder Hall was built {words}.")
    assert (claim["value"], claim["edtf"], claim["status"]) == (words.removeprefix("in "), edtf, "pending")
    project.review("the surveyor", "expert").decide("accept", claim["id"])
    graph = exported(project)
    assert f'"{claim["value"]}"' in graph
    assert not any(year in graph for year in ('"1050"', '"1850"', "P82a_begin"))


def test_a_cell_with_unknown_words_beside_its_year_has_wide_bounds(project, catalogue):
    cells = {"1050 Kollam": None, "1850 give or take": None}
    plain = {"1850": "1850", "[1850]": "1850", "probably 1850": "1850", "-1200": "-1200", "by 1850": "../1850"}
    catalogue("c.csv", *(row(f"Object {at}", construction_date=cell) for at, cell in enumerate(cells | plain)))
    found = [(claim["quote"], claim["edtf"], "doubtful" in claim["reason"]) for claim in project.claims()]
    assert sorted(found, key=str) == sorted(((*cell, cell[0] in cells) for cell in (cells | plain).items()), key=str)


def test_a_firm_is_given_whole(project, report):
    sentence = "Alder Hall was built by Ashby, Tull, Norrington & Vane."
    report("a.txt", "Alder Hall", *((sentence, "construction.agent", name) for name in ("Ashby", "Tull", "Vane")))
    [claim] = project.claims()
    assert (claim["value"], claim["status"]) == ("Ashby, Tull, Norrington & Vane", "pending")
    assert "read in pieces" in claim["reason"]


def test_a_true_list_is_still_accepted(project, report):
    names = "Edwin Marlowe", "Hugh Tarrant"
    sentence = f"Birch Hall was built by {' and '.join(names)}."
    report("a.txt", "Birch Hall", *((sentence, "construction.agent", name) for name in names))
    assert one_claim(project, value="Edwin Marlowe")["status"] == "accepted"


def test_a_vikram_year_of_an_earthquake_is_not_accepted_as_ours(project, read):
    read("# Hari Mandir\n\nHari Mandir stands in Bhaktapur. The temple was damaged in the earthquake of 1990.")
    claim = one_claim(project, property="damage.date")
    assert (claim["edtf"], claim["route"]) == ("1933/1990", "expert")


def test_namesakes_in_sentences_are_two_entities(project, read):
    read(SHRINES)
    patan, bhaktapur, damage, either = (one_claim(project, value=year) for year in ("1650", "1720", "1934", "1960"))
    assert patan["subject_id"] != bhaktapur["subject_id"] == damage["subject_id"]
    assert [claim["status"] for claim in (patan, bhaktapur, damage, either)] == [*["accepted"] * 3, "pending"]
    assert either["subject_id"] not in (patan["subject_id"], bhaktapur["subject_id"])


def test_namesakes_under_headings_are_two_entities(project, read):
    read(
        "# Tara Mandir\n\nTara Mandir stands in Patan. It was built in 1650.\n\n"
        "# Tara Mandir\n\nTara Mandir stands in Bhaktapur. It was damaged in 1934."
    )
    patan, built, bhaktapur, damaged = (
        one_claim(project, value=value)["subject_id"] for value in ("Patan", "1650", "Bhaktapur", "1934")
    )
    assert patan == built != bhaktapur == damaged


def test_a_reviewer_s_claims_land_on_the_right_namesake_and_are_not_doubted(project, read, tmp_path):
    read(SHRINES)
    review, patan = project.review("the surveyor", "expert"), one_claim(project, value="1650")["subject_id"]
    said = {"subject": "Uma Mandir", "property": "donation.agent", "value": "Harker"}
    added = review.add(tmp_path / "files" / "text.md", quote="owes much to Harker", **said)
    edited = review.edit(one_claim(project, value="1960")["id"], subject="Uma Mandir in Patan")
    for written in (added, edited):
        claim = one_claim(project, id=written.claim)
        assert (claim["subject_id"], claim["status"]) == (patan, "accepted")
