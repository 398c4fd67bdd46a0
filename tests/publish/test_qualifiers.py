"""What a follower of Rubens made is nowhere given out as Rubens's work."""

from typing import get_args

import pytest

from capta.claims import Qualifier
from capta.errors import UsageError
from tests.support import exported, one_claim, row, table

TOLD = {
    "attributed": ("Attributed to Rubens", "According to an attribution, Lion Hunt was built by Rubens."),
    "workshop": ("Rubens (workshop)", "Lion Hunt was built by the workshop of Rubens."),
    "circle": ("Circle of Rubens", "Lion Hunt was built by someone in the circle of Rubens."),
    "follower": ("Follower of Rubens", "Lion Hunt was built by a follower of Rubens."),
    "after": ("After Rubens", "Lion Hunt was built by someone working after Rubens."),
    "formerly": ("Formerly attributed to Rubens", "According to a former attribution, Lion Hunt was built by Rubens."),
}
ASSIGNED = """SELECT ?thing ?maker ?type ?slot { [] a crm:E13_Attribute_Assignment ; crm:P2_has_type/rdfs:label ?type ;
    crm:P140_assigned_attribute_to/rdfs:label ?thing ; crm:P141_assigned/rdfs:label ?maker ;
    crm:P177_assigned_property_of_type/rdfs:label ?slot }"""


def accept_all(project):
    project.review().decide("accept", *(claim["id"] for claim in project.claims("pending")))


@pytest.mark.parametrize("qualifier", get_args(Qualifier))
def test_a_qualified_maker_is_an_attribute_assignment_and_is_told_as_such(project, catalogue, qualifier):
    cell, sentence = TOLD[qualifier]
    catalogue("a.csv", row("Lion Hunt", construction_agent=cell))
    assert project.query(ASSIGNED).rows == []
    accept_all(project)
    claim = one_claim(project, value="Rubens", qualifier=qualifier, role=None)
    assert "P14_carried_out_by" not in exported(project)
    assert f'core#qualifier> "{qualifier}"' in exported(project)
    [assigned] = project.query(ASSIGNED).rows
    assert (assigned["thing"], assigned["maker"]) == ("Lion Hunt", "Rubens")
    assert qualifier in assigned["type"] and assigned["slot"] == f"construction.agent ({assigned['type']})"
    assert [event.sentence for event in project.room().dossier(claim["value_id"]).mentioned] == [sentence]
    assert sentence in project.report(format="html").decode()
    assert f"Rubens ({assigned['type']}" in project.report(format="csv").decode()
    assert qualifier in project.review().history()[0]["about"]


def test_a_role_is_told_and_leaves_the_fact_plain(project, catalogue):
    catalogue("a.csv", row("Hall", construction_agent="John Carr (architect); Mary Vane (patron)"))
    accept_all(project)
    assert {found["by"] for found in project.query("built-when").rows} == {"John Carr", "Mary Vane"}
    [event] = project.room().dossier(project.claims()[0]["subject_id"]).events
    assert "John Carr (architect)" in event.sentence and "Mary Vane (patron)" in event.sentence


@pytest.mark.parametrize(
    ("other", "reconciliation"), [("Peter Rubens", "confirmed"), ("Formerly attributed to Peter Rubens", "unverified")]
)
def test_a_qualified_maker_confirms_nothing(project, catalogue, report, other, reconciliation):
    catalogue("a.csv", row("Lion Hunt", construction_agent=other))
    report(
        "b.txt", "Lion Hunt", ("Nobody doubts that Peter Rubens made it in 1621.", "construction.agent", "Peter Rubens")
    )
    for name in ("subject_id", "value_id"):
        if len(entities := {claim[name] for claim in project.claims()}) > 1:
            project.review().merge(*entities)
    assert project.claims()[-1]["reconciliation"] == reconciliation
    assert bool(project.query("agreements").rows) == (reconciliation == "confirmed")


def test_a_copy_does_not_date_the_master(project, catalogue):
    catalogue(
        "a.csv",
        row("Lion Hunt", construction_agent="Peter Rubens", construction_date="1621"),
        row("Boar Hunt", construction_agent="After Peter Rubens", construction_date="1850"),
    )
    [rubens] = project.entities("Peter Rubens")
    assert "1620" in str(rubens["years"]) and "185" not in str(rubens["years"])


def test_one_name_with_and_without_a_qualifier_is_decided_apart(project, catalogue):
    catalogue("a.csv", row("Lion Hunt", construction_agent="Rubens and workshop"))
    project.review().decide("accept", one_claim(project, qualifier="workshop")["id"])
    assert one_claim(project, qualifier=None)["status"] == "pending"


def test_an_edit_keeps_changes_or_removes_them(project, catalogue):
    catalogue("a.csv", row("Lion Hunt", construction_agent="Follower of Peter Rubens (painter)"))
    review = project.review()

    def edited(**changes):
        [live] = (claim for claim in project.claims() if claim["status"] != "superseded")
        new = review.claim(review.edit(live["id"], **changes).claim)
        return new["value"], new["role"], new["qualifier"]

    assert edited(value="Rubens") == ("Rubens", "artist", "follower")
    assert edited(qualifier="circle") == ("Rubens", "artist", "circle")
    assert edited(value="workshop of Peter Rubens", role="none") == ("Peter Rubens", None, "workshop")
    with pytest.raises(UsageError, match="No qualifier “pupil”"):
        edited(qualifier="pupil")
    assert "P14_carried_out_by" not in exported(project)
    assert edited(qualifier="none") == ("Peter Rubens", None, None)
    assert "P14_carried_out_by" in exported(project)


def test_a_claim_added_from_a_cell_has_the_cells_qualifier(project, catalogue):
    table = catalogue("a.csv", row("Lion Hunt", construction_agent="Follower of Rubens"))
    review = project.review()
    added = review.add(
        table, quote="Follower of Rubens", subject="Lion Hunt", property="restoration.agent", value="Rubens"
    )
    assert review.claim(added.claim)["qualifier"] == "follower"


def test_a_spreadsheet_shows_and_corrects_them(project, catalogue, write):
    catalogue("a.csv", row("Lion Hunt", construction_agent="Follower of Rubens", construction_date="1621"))
    sheet = {line["value"]: line for line in project.review().sheet()}
    assert sheet["Rubens"]["qualifier"] == "follower"
    applied = project.review().apply(
        write("sheet.csv", table(*(line | {"verdict": "edit", "new_qualifier": "after"} for line in sheet.values())))
    )
    assert one_claim(project, status="accepted")["qualifier"] == "after"
    assert ["Only a person or a group" in fault for fault in applied.faults] == [True]


def test_a_debate_tells_a_qualified_maker(project, catalogue):
    catalogue("a.csv", row("Charter", item_creator="Workshop of Otto"), profile="authenticity")
    assert "it was made by the workshop of Otto" in project.debate("Charter")
