import pytest

from capta.claims import Mention
from capta.rdf import Mapping
from capta.validate import Validator
from tests.support import claim, date

TEXT = "Golden Gate, Ranajit Malla, Jaya Malla, Shiva, Buddha, Patan, mud, 1754, 1755"
GATE, KING, OTHER = Mention("Golden Gate", "Thing"), Mention("Ranajit Malla", "Person"), Mention("Jaya Malla", "Person")
SHIVA, BUDDHA, OFFICE = Mention("Shiva", "Deity"), Mention("Buddha", "Deity"), Mention("Kumari", "Office")


@pytest.fixture
def validate(profile):
    def run(*claims, text=TEXT):
        return Validator(Mapping(profile)).validate([claim(*fields, quote=TEXT) for fields in claims], text)

    return run


def codes(claims):
    return [one.fault and one.fault.split(":")[0] for one in claims]


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ([("construction.agent", KING), ("construction.date", date("1754"))], [None, None]),
        ([("construction.date", date("1754")), ("construction.date", date("1755"))], [None, None]),
        ([("construction.date", date("175 CE"))], ["quote"]),
        ([("construction.agent", Mention("Jaya Mall", "Person"))], ["quote"]),
        ([("construction.date", date("1754"), KING)], ["domain"]),
        ([("construction.agent", Mention("Patan", "Place")), ("construction.date", date("1754"))], ["range", None]),
        ([("fabric.style", Mention("mud", term="https://example.org/mud"))], ["vocabulary"]),
        ([("fabric.material", Mention("Patan"))], [None]),
        ([("fabric.material", Mention("moonrock"))], ["quote"]),
        ([("damage.cause", Mention("Patan"))], ["vocabulary"]),
        ([("tenure.person", KING, OFFICE), ("tenure.deity", SHIVA, OFFICE)], [None, None]),
        ([("tenure.deity", SHIVA, OFFICE)], ["cardinality"]),
        ([("tenure.person", KING, OFFICE), ("tenure.person", OTHER, OFFICE)], ["cardinality", "cardinality"]),
        ([("tenure.person", SHIVA, OFFICE), ("tenure.date", date("1754"), OFFICE)], ["range", "cardinality"]),
        ([("syncretism.equivalent", SHIVA, SHIVA)], ["cardinality"]),
    ],
)
def test_faults(validate, claims, expected):
    assert codes(validate(*claims)) == expected


def test_a_term_of_another_vocabulary_is_rejected(validate, profile):
    label, iri = profile.term("materials", "brick")
    assert codes(validate(("fabric.material", Mention(label, term=iri)))) == [None]
    assert codes(validate(("fabric.style", Mention(label, term=iri)))) == ["vocabulary"]


def test_a_quote_must_stand_at_its_offsets(validate):
    assert codes(validate(("construction.agent", KING), text=f" {TEXT}")) == ["quote"]


def test_a_reversed_relation_is_turned_round(validate):
    [repaired] = validate(("construction.agent", GATE, KING))
    assert (repaired.subject, repaired.value, repaired.fault) == (GATE, KING, None)
    assert repaired.repair.startswith("reversed")


def test_a_missing_inverse_is_added_once(validate):
    given, added = validate(("syncretism.equivalent", BUDDHA, SHIVA))
    assert (added.subject, added.value, added.repair) == (BUDDHA, SHIVA, f"inverse: follows from claim {given.id}")
    assert len(validate(("syncretism.equivalent", BUDDHA, SHIVA), ("syncretism.equivalent", SHIVA, BUDDHA))) == 2
