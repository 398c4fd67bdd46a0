"""A register's types, listings, sizes and owners reach the graph, the report and the spreadsheet."""

import csv
import io

import pyshacl
import pytest
import rdflib

from capta.profiles.calibration import BY_HAND
from tests.support import exported, one_claim, row

HALL = {
    "Name": "Alder Hall",
    "List Entry": "1150123",
    "Type": "house",
    "Grade": "Grade II*",
    "List Date": "1952",
    "Address": "12 Mill Lane, Harwick",
    "Coordinates": "54.1021, -1.5530",
    "Height (m)": "14",
    "width_m": "14",
    "Weight": "9 tons",
    "Religion": "Christian",
    "Current use": "school",
    "construction.agent": "John Carr (architect); Mary Vane (patron)",
    "alteration.part": "east wing",
    "alteration.date": "1790",
    "alteration.agent": "Hugh Tarrant (builder)",
    "excavation.date": "1931",
    "excavation.agent": "Edith Colby",
}
FIRST = "Mary Vane of York inherited it in 1850, and kept it until 1902."
SECOND = "Lucas Orme bought it in 1902."
OWNERS = [
    (FIRST, "ownership.owner", "Mary Vane"),
    (FIRST, "ownership.place", "York"),
    (FIRST, "ownership.method", "descent"),
    (FIRST, "ownership.from", "1850"),
    (FIRST, "ownership.until", "1902"),
    (SECOND, "ownership.owner", "Lucas Orme"),
    (SECOND, "ownership.from", "1902"),
]


@pytest.fixture
def tell(report):
    """Stores claims from sentences on Alder Hall, sure enough to wait for review whichever reader is calibrated."""
    return lambda *claims: report(
        "hall.txt", "Alder Hall", *((*claim, {"signals": {BY_HAND: 0.9}}) for claim in claims)
    )


def accept_all(project):
    project.review().decide("accept", *(claim["id"] for claim in project.claims("pending")))


def sheet(project):
    return list(csv.DictReader(io.StringIO(project.report(format="csv").decode("utf-8-sig"))))


def sentences(project):
    return [event.sentence for event in project.room().dossier(project.claims()[0]["subject_id"]).events]


def conforms(project, profile):
    graph = rdflib.Graph().parse(data=exported(project), format="nt")
    return pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(data=profile.shapes))[0]


def test_a_register_needs_no_option_and_one_confirmation(project, catalogue, profile):
    project.review().confirm(catalogue("register.csv", HALL))
    assert {claim["status"] for claim in project.claims()} == {"accepted"}
    assert conforms(project, profile)
    [hall] = sheet(project)
    assert (hall["classification.type"], hall["designation.status"]) == ("house", "Grade II*")
    assert (hall["location.address"], hall["other names"]) == ("12 Mill Lane, Harwick", "")
    assert set(hall["dimension.value"].split("; ")) == {"14 m (height)", "14 m (width)", "9 tons (weight)"}
    assert set(hall["construction.agent"].split("; ")) == {"John Carr (architect)", "Mary Vane (patron)"}
    assert hall["alteration.agent"] == "Hugh Tarrant (builder)"
    assert set(sentences(project)) >= {
        "Alder Hall was altered in 1790, by Hugh Tarrant (builder) and had its east wing added or changed.",
        "Alder Hall has the designation Grade II*, given in 1952, under the number 1150123.",
        "Alder Hall has a recorded height of 14 m.",
        "Alder Hall was excavated in 1931, by Edith Colby.",
    }
    assert project.query("other-names").rows == []
    assert [entity["name"] for entity in project.entities() if entity["kind"] == "Thing"] == ["Alder Hall"]
    network = project.export("graphml").data.decode()
    assert "Hugh Tarrant" in network and "east wing" not in network and "14 m" not in network


def test_each_owner_keeps_their_own_dates(project, tell, profile):
    tell(*OWNERS)
    accept_all(project)
    assert conforms(project, profile)
    assert [found["owner"] for found in project.query("provenance").rows] == ["Mary Vane", "Lucas Orme"]
    assert sheet(project)[0]["ownership events"] == (
        "owner: Mary Vane, from: 1850, until: 1902, method: descent, place: York; owner: Lucas Orme, from: 1902"
    )
    assert sentences(project) == [
        "Alder Hall was owned by Mary Vane from 1850 until 1902, having passed to that owner by descent"
        " (the owner was in York).",
        "Alder Hall was owned by Lucas Orme from 1902.",
    ]


@pytest.mark.parametrize(
    ("prop", "value", "question", "sentence"),
    [
        ("dimension.value", "12 m", "sizes", "Alder Hall measures 12 m."),
        ("designation.date", "1952", "listed", "Alder Hall was listed in 1952."),
        ("ownership.from", "1902", "provenance", "Alder Hall passed to a new owner in 1902."),
    ],
)
def test_a_value_without_the_rest_of_its_event_is_a_fact(project, tell, prop, value, question, sentence):
    tell((f"The survey gives {value}.", prop, value))
    accept_all(project)
    [found] = project.query(question).rows
    assert value in found.values() and sentences(project) == [sentence]


@pytest.mark.parametrize(
    ("prop", "first", "second"),
    [
        ("location.address", "12 Mill Lane", "14 Mill Lane"),
        ("location.coordinates", "54.1021, -1.5530", "54.1021, -1.5630"),
        ("location.coordinates", "54.1021, -1.5530", "54.1021, 1.5530"),
        ("classification.type", "house", "palace"),
        ("designation.status", "Grade II", "Grade II"),
        ("designation.status", "Grade I", "Grade II"),
        ("designation.status", "Grade II", "Grade II*"),
    ],
)
def test_two_values_never_conflict_and_confirm_each_other_only_if_equal(project, catalogue, tell, prop, first, second):
    catalogue("a.csv", row("Alder Hall", location_place="Harwick", designation_date="1952") | {prop: first})
    said = f"A visitor to Harwick wrote down {second} for it in 1952, on page 7."
    facts = [(said, prop, second), (said, "location.place", "Harwick"), (said, "designation.date", "1952")]
    tell(*facts)
    claims = [claim for claim in project.claims() if claim["property"] == prop]
    assert len({claim["subject_id"] for claim in claims}) == 1
    expected = "pending", "confirmed" if first == second else "unverified"
    assert [(claim["status"], claim["reconciliation"]) for claim in claims] == [expected] * 2


@pytest.mark.parametrize("pattern", ["alteration", "excavation"])
def test_an_attributed_agent_is_only_an_attribute_assignment(project, catalogue, pattern):
    catalogue("a.csv", {"title": "Alder Hall", f"{pattern}.agent": "Attributed to John Carr (architect)"})
    accept_all(project)
    assert one_claim(project, value="John Carr", qualifier="attributed", role="architect")
    assert "E13_Attribute_Assignment" in exported(project) and "P14_carried_out_by" not in exported(project)


def test_the_user_s_choice_of_columns_comes_before_a_usual_header(project, catalogue):
    cells = {"Name": "Alder Hall", "Type": "record", "Kind": "house", "Address": "PO Box 3"}
    catalogue("a.csv", cells, columns={"Kind": "classification.type", "Address": "none"})
    assert [(claim["property"], claim["value"]) for claim in project.claims()] == [("classification.type", "house")]


@pytest.mark.parametrize(
    ("header", "cell", "size", "is_understood"),
    [
        ("Height [cm]", "30,5", "30,5 cm", True),
        ("Height in feet", "c. 40", "c. 40 feet", True),
        ("HEIGHT (M)", "about 14.5", "about 14.5 m", True),
        ("Height (m)", "40 ft", "40 ft", True),
        ("Height", "tall", "tall", False),
    ],
)
def test_a_size_takes_its_unit_and_measure_from_the_header(project, catalogue, header, cell, size, is_understood):
    catalogue("a.csv", {"Name": "Alder Hall", header: cell})
    value, measure = (one_claim(project, property=f"dimension.{slot}") for slot in ("value", "measure"))
    assert (value["value"], measure["value"], value["event"]) == (size, "height", measure["event"])
    assert (value["confidence"] == 0.99) == is_understood
