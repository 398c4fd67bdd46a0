"""The names in a cell, with their roles and qualifiers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from capta.extract.cells import cell_claims
from capta.profiles.calibration import UNDERSTOOD
from capta.read import Columns
from capta.text.folding import names
from tests.support import read_bytes


def claims_in(cell, profile, slot="construction.agent"):
    document = read_bytes(f"title\t{slot}\nGate\t{cell}", ".tsv", columns=Columns(slots=profile.slots))
    return cell_claims(document, document.passages[-1], profile, "source", "reading")


def told(claims, profile):
    """Each claim as "name:role:qualifier", with a "!" if it is doubted."""
    assert all((UNDERSTOOD in claim.signals) == (profile.confidence(claim) == 0.99) for claim in claims)
    return [
        ":".join(filter(None, [claim.value.name, claim.role, claim.qualifier]))
        + "!" * (UNDERSTOOD not in claim.signals)
        for claim in claims
    ]


@pytest.mark.parametrize(
    "link", ["; ", " / ", "/", ", ", " and ", ", and ", " & ", " with ", " und ", " et ", " y ", " e "]
)
def test_full_names_are_split(profile, link):
    assert told(claims_in(f"Lucas Orme{link}George Norrey", profile), profile) == ["Lucas Orme", "George Norrey"]


@pytest.mark.parametrize(
    "name",
    [
        "Orme, Lucas", "Orme, L.", "Gogh, Vincent van", "García Lorca, Federico", "García Márquez, Gabriel José",
        "Harker and Sons", "Morris & Co.", "John Harker & Sons, Ltd.", "John Carr, Jr.", "John Carr (Jr.)",
        "Bruegel, Pieter, the Elder", "Wren, Sir Christopher", "French, Daniel Chester", "Painter, William",
        "William Painter", "Leonardo da Vinci", "Master of the Female Half-Lengths", "प्रताप मल्ल",
        "John Wood", "Wood, John", "King Pratap Malla", "Wood & Sons", "John By", "Do Ho Suh", "S. N.", "de Morgan",
        "ნიკო ფიროსმანი",
    ],
)  # fmt: skip
def test_one_name_stays_whole(profile, name):
    assert told(claims_in(name, profile), profile) == [name]


@pytest.mark.parametrize(
    "name",
    [
        "Ashby, Tull & Vane", "Department of Culture, Media and Sport", "Victoria and Albert Museum",
        "Charles and Ray Eames", "José Ortega y Gasset", "Titian, Giorgione", "Orme, Lucas, Norrey, George",
        "Lucas Orme, London", "Studio Azzurro", "Italian, 17th century", "Orme oder Norrey", "not by Rubens",
        "built for John Carr", "Lucas Orme, R. H. A.", "Lucas (the painter) Orme",
        "local people", "Son of John Wood", "Gift of Lucas Orme", "Restored By Lucas Orme", "Ming Dynasty",
        "Office of Works", "Office of Public Works", "Post office", "von Otto Lenz", "See of Durham",
    ],
)  # fmt: skip
def test_what_may_be_one_name_is_kept_whole_and_doubted(profile, name):
    assert told(claims_in(name, profile), profile) == [f"{name}!"]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Lucas Orme, George Norrey and Adam Pryor", ["Lucas Orme", "George Norrey", "Adam Pryor"]),
        ("Orme, Lucas and Norrey, George", ["Orme, Lucas", "Norrey, George"]),
        ("John Carr, Jr., and Adam Pryor", ["John Carr, Jr.", "Adam Pryor"]),
        ("Pratap Malla, Ranajit Malla", ["Pratap Malla!", "Ranajit Malla!"]),
        ("Titian / Tiziano", ["Titian!", "Tiziano!"]),
        ("Lucas Orme (English, 1640-1701)", ["Lucas Orme"]),
        ("Orme, Lucas, 1640?-1701", ["Orme, Lucas"]),
        ("Lucas Orme; English, c. 1640/41-after 1701", ["Lucas Orme"]),
        ("Lucas Orme (Flemish, Siegen 1577–1640 Antwerp)", ["Lucas Orme"]),
        ("Lucas Orme (Restored 1890-1900)", ["Lucas Orme!"]),
        ("Rubens (disputed)", ["Rubens!"]),
        ("John Carr (architect), Adam Pryor (Bauherr)", ["John Carr:architect", "Adam Pryor:patron"]),
        ("John Carr, architect, and Adam Pryor, builder", ["John Carr:architect", "Adam Pryor:builder"]),
        ("Sculptor: Carr, John (1723-1807)", ["Carr, John:artist"]),
        ("John Carr (attributed architect)", ["John Carr:architect:attributed"]),
        ("John Carr (plasterer)", ["John Carr!"]),
        ("John Carr, plasterer", ["John Carr!"]),
        ("Plasterer: John Carr", ["John Carr!"]),
        ("Rubens, Peter Paul, follower of", ["Rubens, Peter Paul:follower"]),
        ("Follower of; Rubens", ["Rubens:follower!"]),
        ("School of Rubens", ["Rubens:circle!"]),
        ("Formerly attributed to a follower of Rubens", ["Rubens:formerly!"]),
        ("Lucas Orme, formerly attributed to Rubens", ["Lucas Orme", "Rubens:formerly"]),
        ("Lucas Orme (formerly attributed to Rubens)", ["Lucas Orme!", "Rubens:formerly!"]),
        ("Adam Pryor after Rubens", ["Adam Pryor", "Rubens:after"]),
        ("Anonymous, after Rubens", ["Rubens:after"]),
        ("Rubens and his workshop", ["Rubens", "Rubens:workshop"]),
        ("Formerly attributed to Rubens and workshop", ["Rubens:formerly", "Rubens:formerly!"]),
        ("Follower of Lucas Orme and Adam Pryor", ["Lucas Orme:follower", "Adam Pryor:follower!"]),
        ("Lucas Orme and Adam Pryor (attributed)", ["Lucas Orme:attributed!", "Adam Pryor:attributed"]),
        ("Lucas Orme / Workshop of Rubens", ["Lucas Orme", "Rubens:workshop"]),
        ("Harker &; Sons", ["Harker!", "Sons!"]),
        ("Department of; Culture", ["Department of!", "Culture!"]),
        ("John Carr; plasterer", ["John Carr", "plasterer!"]),
        ("Atelier de Vaucelles (architecte)", ["Vaucelles:architect:workshop!"]),
        ("Anonyme", []),
        *((f"{work} after Rubens", ["Rubens:after"]) for work in ("Cast", "Print,", "Painting", "A bronze cast")),
        ("Kupferstich nach Rubens", ["Rubens:after"]),
        ("Adam Pryor, print after Rubens", ["Adam Pryor", "Rubens:after"]),
        ("Wood after Rubens", ["Wood!", "Rubens:after"]),
        ("Replica of Antonio Canova", ["Antonio Canova:after!"]),
        ("Forgery of Johannes Vermeer", ["Johannes Vermeer:follower!"]),
        ("Fake Vermeer", ["Vermeer:follower!"]),
        ("Office of Sir John Soane", ["Sir John Soane:workshop"]),
        ("John Nash's workshop", ["John Nash:workshop"]),
        ("Rubens’ studio", ["Rubens:workshop"]),
        ("Probably by Paul Storr", ["Paul Storr"]),
        ("Designed by Lucas Orme; made by Adam Pryor", ["Lucas Orme", "Adam Pryor"]),
        ("Designed by Charles and Ray Eames", ["Charles and Ray Eames!"]),
        ("Engraved by Adam Pryor after Rubens", ["Adam Pryor:artist", "Rubens:after"]),
    ],
)
def test_notes_are_no_part_of_a_name(profile, cell, expected):
    assert told(claims_in(cell, profile), profile) == expected


WORDINGS = {
    "attributed": "Attributed to X|attrib. X|X (attributed)|Attribué à X|X zugeschrieben|Atribuido a X|X (attribuito)",
    "workshop": "Studio of X|X, workshop of|Atelier d'X|X-Werkstatt|Taller de X|Bottega di X",
    "circle": "Circle of X|X (circle of)|Entourage de X|Umkreis X|Círculo de X|Cerchia di X",
    "follower": "By a follower of X|FOLLOWER OF X|X - follower|Suiveur de X|X (Nachfolger)|Seguidor de X|Seguace di X",
    "after": "After X|Copy after X|X (after)|d'après X|Kopie nach X|Según X|Copia da X",
    "formerly": "Formerly attributed to X|X (anciennement attribué à)|früher X zugeschrieben|Già attribuito a X",
}


@pytest.mark.parametrize("qualifier", WORDINGS)
def test_each_qualifier_is_read_in_five_languages(profile, qualifier):
    for wording in WORDINGS[qualifier].split("|"):
        [claim] = claims_in(wording.replace("X", "Ingres"), profile)
        assert (claim.value.name, claim.qualifier) == ("Ingres", qualifier), wording
        assert profile.confidence(claim) == (0.6 if "früher" in wording else 0.99), wording


@pytest.mark.parametrize(
    ("slot", "cell", "expected"),
    [
        ("location.place", "Svatha, Patan", ["Svatha, Patan"]),
        ("location.place", "Bozen/Bolzano", ["Bozen/Bolzano!"]),
        ("location.place", "Kathmandu and Bhaktapur", ["Kathmandu", "Bhaktapur"]),
        ("location.place", "Near Bath", ["Near Bath!"]),
        ("location.place", "in store", ["in store!"]),
        ("location.place", "Herkunft unbekannt", ["Herkunft unbekannt!"]),
        ("location.place", "Leeds (see notes)", ["Leeds (see notes)!"]),
        ("location.place", "Zell am See", ["Zell am See"]),
        ("dedication.deity", "Zeus, Hera", ["Zeus", "Hera"]),
        ("dedication.deity", "Saints Peter and Paul", ["Saints Peter and Paul!"]),
        ("name.alias", "Sun Gate / Lun Dhoka", ["Sun Gate / Lun Dhoka!"]),
        ("construction.ruler", "After Pratap Malla", ["Pratap Malla:after!"]),
    ],
)
def test_other_names_are_split_only_if_the_profile_knows_them(profile, slot, cell, expected):
    assert told(claims_in(cell, profile, slot), profile) == expected


SLOTS = "construction.agent", "location.place", "construction.date", "fabric.material"


@pytest.mark.parametrize(
    "cell", ["Various", "Unattributed", "missing", "unprovenanced", "Divers", "o. J.", "No consta", "AA.VV."]
)
def test_a_placeholder_gives_no_claim(profile, cell):
    assert [claim for slot in SLOTS for claim in claims_in(cell, profile, slot)] == []


@pytest.mark.parametrize(
    "cell",
    [
        "ditto", "Do.", "Idem", "same", "Same as above", '""""', "〃", '-"-', "d°", "see notes", "See no. 1790",
        "Ditto (architect)", "Voir dossier", "s. o.", "desgl.", "Véase ficha", "Come sopra",
    ],
)  # fmt: skip
def test_a_ditto_or_a_pointer_is_rejected_with_advice(profile, cell):
    for slot in SLOTS:
        [claim] = claims_in(cell, profile, slot)
        assert "write the value itself" in claim.fault and UNDERSTOOD not in claim.signals


def test_a_ditto_beside_a_name_is_rejected_alone(profile):
    claims = claims_in("John Nash; Ditto", profile)
    assert [(claim.value.name, bool(claim.fault)) for claim in claims] == [("John Nash", False), ("Ditto", True)]


def test_a_long_text_is_no_name(profile):
    [claim] = claims_in("follower of " * 2000 + "Rubens", profile)
    assert profile.confidence(claim) == 0.6


PARTS = "Lucas Orme|Rubens|Vane|follower of|after|workshop|(architect)|Jr.|1640-1701|unknown|Sons|and|&|/|,|;|(|)|?|-|:"


@given(st.lists(st.sampled_from(PARTS.split("|")), min_size=1, max_size=8))
def test_any_cell_is_read_and_every_name_stands_in_it(profile, parts):
    for claim in claims_in(" ".join(parts), profile):
        assert names(claim.quote, claim.value.name)
        assert "follower" not in claim.value.name or UNDERSTOOD not in claim.signals


def test_an_unknown_role_after_a_list_may_be_meant_for_all(profile):
    assert told(claims_in("Lucas Orme and Ann Pike (donors)", profile), profile) == ["Lucas Orme!", "Ann Pike!"]
