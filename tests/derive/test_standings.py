import pytest

from capta.claims import Mention
from capta.derive import Case, Provenance, standings
from capta.profiles import Namers
from capta.profiles.calibration import JOINT
from tests.support import SURE, claim, date

KING = Mention("Ranajit Malla", "Person")


def judge(profile, *claims, passage=""):
    cases, namers = [Case(one, "gate", Provenance(passage)) for one in claims], Namers(profile)
    found = standings(cases, namers)
    assert found == standings(cases[::-1], namers)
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


def place(name, quote=None, source="a"):
    return claim("birth.place", Mention(name, "Place"), KING, source, **({"quote": quote} if quote else {}))


@pytest.mark.parametrize(
    ("other", "conflicts"),
    [
        (place("Bhaktapur", source="b"), True),
        (place("पाटन", source="b"), False),
        (place("Patan Durbar Square", source="b"), False),
        (place("Svatha Square", source="b"), False),
        (place("Mangal Bazaar", "He was born at Mangal Bazaar in Patan.", "b"), False),
        (place("Nepal", source="b"), False),
    ],
)
def test_a_town_does_not_contradict_its_squares_or_its_country(profile, other, conflicts):
    assert [bool(one.rivals) for one in judge(profile, place("Patan"), other)] == [conflicts, conflicts]


@pytest.mark.parametrize(
    ("prop", "values", "years", "modality", "conflicts"),
    [
        ("condition.state", ("Good", "Ruined"), ("1990", "2016"), "stated", False),
        ("condition.state", ("Good", "Ruined"), (None, None), "stated", False),
        ("condition.state", ("Good", "Ruined"), ("2016", "2016"), "stated", True),
        ("condition.state", ("Ruined", "Ruined"), ("1990", None), "denied", False),
        ("damage.cause", ("fire", "flood"), ("1934", "1934"), "stated", False),
        ("damage.cause", ("fire", "fire"), ("1934", None), "denied", True),
        ("damage.cause", ("fire", "fire"), ("1934", "2015"), "denied", False),
    ],
)
def test_what_happens_many_times_conflicts_only_at_one_time(profile, prop, values, years, modality, conflicts):
    claims = []
    for source, value, year, said in zip("ab", values, years, ("stated", modality), strict=True):
        event = {"source": source, "occurrence": source, "modality": said}
        claims += [claim(prop, Mention(value, term=value), **event)]
        claims += [claim(prop.split(".")[0] + ".date", date(year), **event)] if year else []
    assert bool(judge(profile, *claims)[0].rivals) == conflicts


@pytest.mark.parametrize(
    ("origin", "confirms"),
    [
        (Provenance("Its founder is unknown, but the year was 1637."), True),
        (Provenance("Again: the gate was raised by the king, in 1637 as we read."), False),
        (Provenance("यो ढोका १६३७ मा बनेको हो, १२ वर्षपछि १६४९ मा मर्मत भयो ।", "ne"), False),
        (Provenance("Erected 1637; 12 years on, in 1649, mended."), False),
        (Provenance("The year was 1637.", metadata={"original": "survey.pdf"}), False),
        (Provenance("The year was 1637.", metadata={"author": "Department of Archaeology"}), False),
    ],
)
def test_a_copy_or_a_translation_is_no_second_witness(profile, origin, confirms):
    text = "The gate was raised by the king, in 1637, and repaired 12 years later, in 1649."
    first = Provenance(text, "en", "/files/survey.pdf", {"author": "Department of Archaeology"})
    claims = [
        claim("construction.date", date("1637"), source=s, quote=o.passage) for s, o in (("a", first), ("b", origin))
    ]
    found = standings([Case(claims[0], "gate", first), Case(claims[1], "gate", origin)], Namers(profile))
    assert {one.reconciliation for one in found.values()} == {"confirmed" if confirms else "unverified"}


def test_surviving_one_earthquake_denies_no_other(profile):
    quote, cause = "Surviving the 1934 earthquake, it was damaged in that of 2015.", Mention("earthquake", term="quake")
    claims = (
        claim("damage.cause", cause, quote=quote, modality=said, occurrence=said) for said in ("stated", "denied")
    )
    assert not any(one.rivals for one in judge(profile, *claims))


def test_a_copied_sentence_confirms_nothing(profile):
    copies = (claim("construction.date", date("1637"), source=source, quote="Built in 1637.") for source in "ab")
    assert {standing.reconciliation for standing in judge(profile, *copies)} == {"unverified"}


def test_a_start_and_an_end_go_to_an_expert_and_contradict_no_date_between(profile):
    dates = [claim("construction.date", date(year), source=source) for year, source in (("1630", "a"), ("1637", "a"))]
    found = judge(profile, *dates, claim("construction.date", date("1637"), source="b"))
    assert [standing.route for standing in found] == ["expert", "expert", "community"]
    assert len({standing.event for standing in found}) == 1


def test_a_rejected_claim_contradicts_nothing(profile):
    weak = claim("construction.date", date("1723"), source="b", signals={JOINT: -2})
    assert [one.route for one in judge(profile, claim("construction.date", date("1637")), weak)] == [
        "community",
        "reject",
    ]


@pytest.mark.parametrize(
    ("one", "route"),
    [
        (claim("tenure.person", KING, fault="cardinality: two"), "reject"),
        (claim("tenure.person", KING, signals={JOINT: -2}), "curator"),
        (claim("syncretism.equivalent", Mention("Shiva", "Deity")), "curator"),
        (claim("construction.agent", KING, quote="He built it for the Kumārī."), "curator"),
        (claim("construction.agent", KING, topic="The Living Goddess"), "curator"),
        (claim("construction.agent", KING, quote="He built it for Santakumārī."), "community"),
        (claim("construction.agent", KING, signals={JOINT: -2}), "reject"),
        (claim("construction.date", date("1663 CE (NS 796)")), "expert"),
        (claim("construction.agent", KING, signals=SURE | {"ocr": 0.5}), "expert"),
        (claim("construction.agent", KING, signals={JOINT: 0.2}), "expert"),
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
