"""A column or field that qualifies a mapped one reaches that one's claims."""

import json

import pytest

from capta.extract.cells import cell_claims
from capta.profiles import load_profile
from capta.profiles.calibration import UNDERSTOOD
from capta.read import Columns
from tests.support import prose, read_bytes

AGENT, DATE = "construction.agent", "construction.date"
MAPPED = {
    **dict.fromkeys(("maker", "artistDisplayName", "makers.name", "Urheber"), AGENT),
    **dict.fromkeys(("built", "dating.year", "artistBeginDate"), DATE),
    "date acquired": "custody.date",
    "place": "location.place",
}


def table(header, row, **more):
    return read_bytes(f"title,{header}\nCup,{row}", ".csv", columns=Columns(MAPPED | more))


def record(**fields):
    return read_bytes(json.dumps([{"title": "Cup", **fields}]), ".json", columns=Columns(MAPPED))


def cells(document):
    return [document.text[slice(*cell.span)] for passage in document.passages for cell in passage.cells]


def claims(document):
    """Returns each claim's value, its qualifier, and whether it was wholly understood."""
    profile = load_profile("heritage")
    found = (claim for passage in document.passages for claim in cell_claims(document, passage, profile, "s", "r"))
    return [
        (claim.value.date.edtf if claim.value.date else claim.value.name, claim.qualifier, UNDERSTOOD in claim.signals)
        for claim in found
    ]


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("maker,qualifier,place,built", "Orme,after,Bath,1750", ["Orme (after)", "Bath", "1750"]),
        ("role,place,Urheber", "Sitter,Bath,Orme", ["Bath", "Orme (Sitter)"]),
        ("maker,role", "Orme,Maker", ["Orme"]),
        ("maker,role", "unknown,Artist", ["unknown"]),
        ("maker,certainty", "Orme,?", ["Orme (?)"]),
        ("maker,donor,role", "Orme,Pike,widow", ["Orme"]),
        ("maker,donor role", "Orme,widow", ["Orme"]),
        ("artistPrefix,artistDisplayName,artistBeginDate", "Style of,Orme,1580", ["Orme (Style of)", "1580"]),
        ("artistPrefix,artistDisplayName,artistRole", "|After,Orme|Pike,Artist| ", ["Orme (Artist); Pike (After)"]),
        ("maker,role", "Orme,Artist|Publisher", ["Orme (Artist) (Publisher)"]),
        ("maker,role", "Orme; Pike,Donor", ["Orme (Donor) (may not apply); Pike (Donor) (may not apply)"]),
        ("built,date era,circa,place,date acquired", "450,bc,yes,Bath,1950", ["450 (BC) (circa)", "Bath", "1950"]),
        ("built,era,circa", "-450,BCE,FALSE", ["450 (BCE)"]),
        ("built,date qualifier", "1750,exact", ["1750"]),
        ("built,era", "450 BC,BC", ["450 BC"]),
        ("place,place qualifier,maker", "Bath,possibly,Orme", ["Bath (possibly)", "Orme"]),
    ],
)
def test_a_qualifier_goes_with_its_own_value(header, row, expected):
    assert cells(table(header, row)) == expected


def test_a_qualifier_is_announced_and_can_be_turned_off():
    assert "role as a qualifier of maker" in table("maker,role", "Orme,Sitter").remark
    document = table("maker,role", "Orme,Sitter", role="none")
    assert prose(document) == ["maker: Orme"] and "qualifier" not in document.remark


def test_a_qualifier_between_two_columns_makes_both_doubted():
    document = table("maker,qualifier,built", "Lucas Orme,after,1750")
    assert "qualifier as a possible qualifier of maker or built" in document.remark
    assert [is_understood for *_, is_understood in claims(document)] == [False, False]


def test_a_field_qualifies_the_value_in_its_own_object():
    makers = [
        {"name": "Hugh Tarrant"},
        {"name": "Lucas Orme", "prefix": "Follower of", "role": "Artist"},
        {"role": "Donor"},
        {"name": {"text": "Adam Pryor", "id": "A1"}, "association": {"text": "formerly attributed to", "id": "x"}},
        {"name": "Ann Pike", "role": ["Sitter", "Owner"]},
    ]
    assert claims(record(makers=makers, dating={"year": 450, "circa": True, "era": "BC"})) == [
        ("Hugh Tarrant", None, True),
        ("Lucas Orme", "follower", True),
        ("Adam Pryor", "formerly", True),
        ("Ann Pike", None, False),
        ("-0449~", None, True),
    ]


def test_a_field_beside_a_list_is_paired_with_it_or_doubted():
    makers = [{"name": "Lucas Orme"}, {"name": "Ann Pike"}]
    assert cells(record(makers=makers, roles=["architect", "patron"])) == ["Lucas Orme (architect); Ann Pike (patron)"]
    assert claims(record(makers=makers, qualifier="after")) == [
        ("Lucas Orme", "after", False),
        ("Ann Pike", "after", False),
    ]
