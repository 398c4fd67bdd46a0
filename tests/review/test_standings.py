import pytest

from capta.claims import Mention
from capta.review import Case, standings
from tests.support import SURE, claim, date

KING = Mention("Ranajit Malla", "Person")


def judge(profile, *claims, passage=""):
    found = standings([Case(one, "gate", passage, retired=False) for one in claims], profile)
    assert found == standings([Case(one, "gate", passage, retired=False) for one in claims[::-1]], profile)
    return [found[one.id] for one in claims]


@pytest.mark.parametrize(
    ("prop", "first", "second", "modality", "expected"),
    [
        ("construction.date", "1637", "1723", "stated", ["conflicting", "conflicting"]),
        ("construction.date", "1637", "1723", "reported", ["conflicting", "conflicting"]),
        ("construction.date", "1637", "1723", "legend", ["unverified", "unverified"]),
        ("construction.date", "1637", "NS 757", "stated", ["confirmed", "confirmed"]),
        ("construction.date", "1637", "17th century", "stated", ["unverified", "confirmed"]),
        ("construction.date", "1637", "c. 1640", "stated", ["unverified", "unverified"]),
        ("construction.date", "1637", "1637", "denied", ["conflicting", "conflicting"]),
        ("construction.date", "1637", "1723", "denied", ["unverified", "unverified"]),
        ("restoration.date", "1912", "2016", "stated", ["unverified", "unverified"]),
        ("damage.date", "1934", "1934", "denied", ["conflicting", "conflicting"]),
    ],
)
def test_two_sources(profile, prop, first, second, modality, expected):
    found = judge(profile, claim(prop, date(first)), claim(prop, date(second), source="b", modality=modality))
    assert [standing.reconciliation for standing in found] == expected
    assert all((standing.route == "conflict") == (standing.reconciliation == "conflicting") for standing in found)


def test_a_copied_sentence_confirms_nothing(profile):
    copies = (claim("construction.date", date("1637"), source=source, quote="Built in 1637.") for source in "ab")
    assert {standing.reconciliation for standing in judge(profile, *copies)} == {"unverified"}


def test_a_start_and_an_end_go_to_an_expert_and_contradict_no_date_between(profile):
    dates = [claim("construction.date", date(year), source=source) for year, source in (("1630", "a"), ("1637", "a"))]
    found = judge(profile, *dates, claim("construction.date", date("1637"), source="b"))
    assert [standing.route for standing in found] == ["expert", "expert", "community"]
    assert len({standing.event for standing in found}) == 1


def test_a_rejected_claim_contradicts_nothing(profile):
    weak = claim("construction.date", date("1723"), source="b", signals={})
    assert [one.route for one in judge(profile, claim("construction.date", date("1637")), weak)] == [
        "community",
        "reject",
    ]


@pytest.mark.parametrize(
    ("one", "route"),
    [
        (claim("tenure.person", KING, fault="cardinality: two"), "reject"),
        (claim("tenure.person", KING, signals={}), "curator"),
        (claim("syncretism.equivalent", Mention("Shiva", "Deity")), "curator"),
        (claim("construction.agent", KING, quote="He built it for the Kumārī."), "curator"),
        (claim("construction.agent", KING, topic="The Living Goddess"), "curator"),
        (claim("construction.agent", KING, quote="He built it for Santakumārī."), "community"),
        (claim("construction.agent", KING, signals={}), "reject"),
        (claim("construction.date", date("1663 CE (NS 796)")), "expert"),
        (claim("construction.agent", KING, signals=SURE | {"ocr": 0.5}), "expert"),
        (claim("construction.agent", KING, signals=SURE | {"check": 0}), "expert"),
    ],
)
def test_the_first_rule_that_holds_wins(profile, one, route):
    assert judge(profile, one)[0].route == route


def test_anything_in_a_passage_on_the_kumari_goes_to_the_curator(profile):
    born = claim("birth.date", date("2014"), Mention("Trishna Shakya", "Person"))
    assert judge(profile, born, passage="She became Kumārīdevī. She was born in 2014.")[0].route == "curator"


def test_many_sources_list_one_rival_for_each_rival_value(profile):
    claims = [claim("construction.date", date(str(1600 + n % 3 * 50)), source=str(n)) for n in range(30)]
    assert {len(standing.rivals) for standing in judge(profile, *claims)} == {2}


def test_a_claim_on_a_pattern_that_is_gone_is_superseded(profile):
    assert judge(profile, claim("erection.date", date("1637")))[0].status == "superseded"
