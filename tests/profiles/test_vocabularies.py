"""How wordings become terms, and what becomes of a term that no vocabulary lists."""

import csv
import shutil
import unicodedata
from collections import defaultdict

import pytest

from capta.claims import Mention
from capta.errors import UsageError
from capta.extract.cells import mentions_in
from capta.profiles import load_profile
from capta.text.folding import key
from tests.support import SHARED, needs_shared, one_claim

OPEN = "materials", "styles", "monument_types", "functions", "religions"
CLOSED = "states", "causes", "measures", "methods"


@pytest.mark.parametrize(
    ("vocabulary", "wording", "label"),
    [
        ("materials", "Backsteinbau", "brick"),
        ("materials", "Fachwerkgebäude", "timber frame"),
        ("styles", "gotischen", "Gothic"),
        ("styles", "romanes", "Romanesque"),
        ("styles", "de estilo GÓTICA", "Gothic"),
        ("styles", "neo-romanesque", "Romanesque Revival"),
        ("styles", "Shikhara style", "śikhara"),
        ("styles", "शिखर शैलीको", "śikhara"),
        ("materials", "de ladrillo", "brick"),
        ("materials", "mattoni", "brick"),
        ("materials", "marmol", "marble"),
        ("materials", unicodedata.normalize("NFD", "grès"), "sandstone"),
        ("materials", "timber-framed", "timber frame"),
        ("materials", "ढुंगाबाट", "stone"),
        ("materials", "लोहे", "iron"),
        ("materials", "कागज़", "paper"),
        ("monument_types", "Wohnhäusern", "house"),
        ("monument_types", "iglesias parroquiales", "parish church"),
        ("monument_types", "monasteries", "monastery"),
        ("monument_types", "मंदिरों", "temple"),
        ("functions", "musée", "museum"),
        ("religions", "orden de los dominicos", "Dominican"),
        ("causes", "tremblements de terre", "earthquake"),
        ("states", "bien conservadas", "Good"),
    ],
)
def test_a_wording_in_any_language_and_inflection_gives_its_term(profile, vocabulary, wording, label):
    assert profile.term_for(vocabulary, wording) == Mention(label, term=profile.term(vocabulary, label).iri)


@pytest.mark.parametrize(
    ("vocabulary", "wording"),
    [
        ("materials", "red sandstone"),
        ("materials", "imitation marble"),
        ("materials", "खोंडालाइट"),
        ("styles", "Brick Gothic"),
        ("styles", "roman"),
        ("monument_types", "porte"),
        ("monument_types", "puerta"),
        ("monument_types", "place"),
        ("monument_types", "Schloss"),
    ],
)
def test_an_unlisted_or_ambiguous_wording_is_kept(profile, vocabulary, wording):
    assert profile.term_for(vocabulary, wording) == Mention(wording)


@pytest.mark.parametrize("wording", ["Bombay", "galerie", "Thiers", "no fire", "de", ""])
def test_a_closed_vocabulary_has_no_term_for_other_words(profile, wording):
    assert profile.term_for("causes", wording) is None


@pytest.mark.parametrize(
    ("vocabulary", "wording", "labels"),
    [
        ("measures", "largo", {"es": "length", "it": "width", None: None}),
        ("styles", "Roman", {"en": "Ancient Roman", "fr": "Romanesque"}),
        ("styles", "romane", {"it": "Ancient Roman", "fr": "Romanesque"}),
        ("monument_types", "villa", {"es": "town", "de": "villa", None: "villa"}),
    ],
)
def test_the_language_settles_a_word_of_two_meanings(profile, vocabulary, wording, labels):
    terms = {language: profile.term_for(vocabulary, wording, language) for language in labels}
    assert {language: term and term.name for language, term in terms.items()} == labels


@pytest.mark.parametrize("name", OPEN + CLOSED)
def test_each_term_has_seven_labels_and_no_wording_gives_another_term(profile, name):
    vocabulary = profile.vocabularies[name]
    for label in vocabulary.terms:
        assert vocabulary.translations(label).keys() == {"en", "fr", "de", "es", "it", "ne", "hi"}
        assert profile.term_for(name, label) == Mention(label, term=profile.term(name, label).iri)
    for label, language, wording in vocabulary.wordings():
        term = profile.term_for(name, wording, language)
        assert term and (term.name == label or not term.term), wording


@needs_shared
def test_each_match_is_a_concept_with_one_of_the_terms_english_wordings(profile):
    published = defaultdict(set)
    for path in (SHARED / "formats" / "vocabularies").glob("*.tsv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
            published[row["iri"]].add(key(row["label"].partition(" (")[0]))
    matches = [
        (profile.expanded(iri), {key(word) for word in (label, *wordings)})
        for vocabulary in profile.vocabularies.values()
        for label, wordings in vocabulary.terms.items()
        for iri in vocabulary.matches(label)
    ]
    assert len(matches) > 200
    assert [(iri, wordings) for iri, wordings in matches if not published[iri] & wordings] == []


@pytest.fixture
def with_causes(profile, tmp_path):
    """Returns the folder of a profile whose first cause is the given line of YAML."""
    folder = shutil.copytree(profile.folder, tmp_path / "copy")

    def changed(line):
        text, start = (folder / "vocabularies.yaml").read_text(encoding="utf-8"), "h:Cause\n  terms:\n"
        (folder / "vocabularies.yaml").write_text(text.replace(start, f"{start}    {line}\n"), encoding="utf-8")
        return folder

    return changed


def test_a_term_may_be_a_plain_list_with_open_endings(with_causes):
    profile = load_profile(with_causes("insects: [termit*, woodworm]"))
    assert [profile.term_for("causes", word).name for word in ("Termites", "woodworms")] == ["insects", "insects"]
    assert profile.vocabularies["causes"].translations("insects") == {}


@pytest.mark.parametrize(
    ("line", "message"),
    [("insects: {french: insectes}", "“french” is neither"), ("insects: {match: att:1}", "“att:1” is no web address")],
)
def test_a_mistake_in_a_term_is_named_with_its_line(project, with_causes, line, message):
    folder = with_causes(line)
    number = (folder / "vocabularies.yaml").read_text(encoding="utf-8").splitlines().index(f"    {line}") + 1
    [mistake] = project.mistakes(folder)
    assert f"vocabularies.yaml:{number}:" in mistake and message in mistake


@pytest.mark.parametrize(
    ("prop", "cell", "names", "is_understood"),
    [
        ("fabric.material", "brique et pierre", ["brick", "stone"], True),
        ("fabric.material", "red sandstone", ["red sandstone"], True),
        ("fabric.material", "khondalite (local)", ["khondalite"], True),
        ("fabric.material", "brick, khondalite", ["brick", "khondalite"], False),
        ("fabric.material", "black and white marble", ["black and white marble"], False),
        ("fabric.material", "refaced in 1850", ["refaced in 1850"], False),
        ("fabric.material", "Material unbekannt", ["Material unbekannt"], False),
        ("fabric.style", "Arts and Crafts", ["Arts and Crafts"], True),
        ("damage.cause", "Brand und Krieg", ["fire", "war"], True),
        ("damage.cause", "a great fire", ["fire"], False),
    ],
)
def test_the_terms_in_a_cell(profile, prop, cell, names, is_understood):
    values = mentions_in(cell, profile.slots[prop], profile)
    assert [(mention.name, whole) for mention, whole in values] == [(name, is_understood) for name in names]


@pytest.fixture
def temples(project, catalogue):
    rows = {"Sun Temple": "khondalite", "Moon Temple": "Khondalite", "Star Temple": "ladrillo"}
    catalogue("temples.csv", *({"title": title, "fabric.material": material} for title, material in rows.items()))
    for claim in project.claims():
        project.review().decide("accept", claim["id"])
    return project


def answers(project, query):
    return sorted(tuple(map(str, row.values())) for row in project.query(query).rows)


def test_an_unlisted_term_is_one_node_of_its_vocabularys_class(temples):
    claim = one_claim(temples, value="khondalite")
    assert (claim["status"], claim["value_id"]) == ("accepted", None)
    query = """SELECT ?label (COUNT(?thing) AS ?things) {
        ?thing crm:P45_consists_of ?material . ?material a crm:E57_Material ; rdfs:label ?label
    } GROUP BY ?material ?label"""
    assert answers(temples, query) == [("Khondalite", "2"), ("brick", "1")]


def test_a_listed_term_is_published_with_its_labels_and_its_match(temples):
    query = """SELECT ?label ?match {
        ?term skos:prefLabel ?label ; skos:exactMatch ?match FILTER (LANG(?label) IN ("de", "ne")) }"""
    brick = "http://vocab.getty.edu/aat/300010463"
    assert answers(temples, query) == [("Backstein", brick), ("इँटा", brick)]


def test_an_unlisted_term_connects_the_things_that_share_it(temples):
    [connection, *_] = temples.explore("Sun Temple", to="Moon Temple").connections
    assert "is made of Khondalite" in connection["explanation"]


def test_a_reviewer_may_write_an_unlisted_term_that_the_quote_has(project, report):
    report("hall.txt", "Alder Hall", ("It is of black and white marble.", "fabric.material", "marble"))
    review, claim = project.review(), one_claim(project, value="marble")["id"]
    for value, fault in (("moonrock", "not in the quote"), ("brick and stone", "one term")):
        with pytest.raises(UsageError, match=fault):
            review.edit(claim, value=value)
    edited = review.claim(review.edit(claim, value="black and white marble").claim)
    assert (edited["value"], edited["status"]) == ("black and white marble", "accepted")
