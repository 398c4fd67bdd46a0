import pytest

from capta.profiles import Namers, places_after
from capta.resolve.names import likeness
from capta.text.sounds import same, sound


@pytest.fixture(scope="module")
def namers(profile):
    return Namers(profile)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Kṛṣṇa", "Krishna"), ("Krsna", "कृष्ण"), ("Nārāyaṇa", "Narayan"), ("Paśupati", "Pashupati"),
        ("Lakṣmī", "Laxmi"), ("Vajrayoginī", "Bajrayogini"), ("Maheśvarī", "Maheshwori"), ("Narasiṃha", "Narsingh"),
        ("Siddhinarasiṃha Malla", "Siddhi Narasimha Malla"), ("ज्ञानेश्वर", "Gyaneshwar"),
        ("Kr\u0323s\u0323n\u0323a", "Kṛṣṇa"),
    ],
)  # fmt: skip
def test_spellings_of_one_name(one, other):
    assert same(sound(one), sound(other))
    assert same(sound(other), sound(one))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Bhairaveśa", "Bhairaveśvara"), ("Patan", "Patna"), ("Pāṭana", "Patna"), ("Rāma", "Ramā"), ("Wells", "Bells"),
        ("Henry II", "Henry III"), ("Phalcā 1", "Phalcā 11"), ("Kamala", "Kanala"), ("", ""),
    ],
)  # fmt: skip
def test_different_names(one, other):
    assert not same(sound(one), sound(other))


def test_a_silent_a_needs_an_indic_spelling_where_the_name_is_all_the_evidence():
    assert not same(sound("Paul Smith"), sound("Paula Smith"), wary=True)
    assert same(sound("Pratāpa Malla"), sound("Pratap Malla"), wary=True)


@pytest.mark.parametrize(
    ("kind", "one", "other", "expected"),
    [
        ("Thing", "Nārāyaṇa Mandira", "Narayan Mandir", "same"),
        ("Thing", "Taleju Ghara", "Taleju Ghar", "same"),
        ("Thing", "Temple of Kṛṣṇa", "श्री कृष्ण मन्दिर", "same"),
        ("Thing", "Bhairaveśa Mandira", "Bhairaveśvara Mandira", "alike"),
        ("Thing", "Gaṇeśa Mandira", "Gaṇeśa Hiti", None),
        ("Thing", "Phalcā 1", "Phalcā 2", None),
        ("Actor", "King Pratāpa Malla", "Pratap Malla", "same"),
        ("Actor", "J. Tod", "James Tod", "alike"),
        ("Actor", "Henry II", "Henry III", None),
    ],
)
def test_names_are_compared_without_their_nouns_and_titles(namers, kind, one, other, expected):
    alike = likeness(namers[kind].parsed(one), namers[kind].parsed(other), wary=kind == "Actor")
    assert (alike and ("same" if alike.is_same else "alike")) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It stands at Svatha in Pāṭana, Nepal.", ["Pāṭana", "Nepal"]),
        ("It is known in Svatha, Patan and Kirtipur.", []),
        ("In Svatha, the Kṛṣṇa Mandira stands.", []),
    ],
)
def test_the_wider_places_that_follow_a_name(text, expected):
    assert places_after("Svatha", text) == expected
