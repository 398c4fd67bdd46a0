"""From a property's label to a question and a sentence in good English."""

import pytest
from pyoxigraph import Literal, NamedNode, Triple

from capta.draft.ontology import Ontology, iri_of
from capta.draft.wording import worded

OWN = "https://example.org/o#"


@pytest.mark.parametrize(
    ("label", "sort", "question", "sentence"),
    [
        ("shipyard", None, "What is the shipyard?", "The shipyard of S is V."),
        ("has captain", "person", "Who is the captain?", "The captain of S is V."),
        ("Has Current Owner", "agent", "Who is the current owner?", "The current owner of S is V."),
        ("has CO2 level", "number", "What is the CO2 level?", "The CO2 level of S is V."),
        ("had participant", "person", "Who was the participant?", "The participant of S was V."),
        ("has colours", "name", "What are the colours?", "The colours of S are V."),
        ("materials used", None, "What are the materials used?", "The materials used of S are V."),
        ("has or had holder", "agent", "Who is the holder?", "The holder of S is V."),
        ("starts", "date", "When does it start?", "S starts in V."),
        ("insured value", "number", "What is the insured value?", "The insured value of S is V."),
        ("at location", "place", "What is the location?", "The location of S is V."),
        ("designed by", "person", "Who was it designed by?", "S was designed by V."),
        ("formerly owned by", "person", "Who was it formerly owned by?", "S was formerly owned by V."),
        ("was built at", "place", "Where was it built?", "S was built at V."),
        ("laid down", "date", "When was it laid down?", "S was laid down in V."),
        ("date created", "date", "When was it created?", "S was created in V."),
        ("died", "date", "When did it die?", "S died in V."),
        ("place of birth", "place", "Where was it born?", "S was born in V."),
        ("inception", "date", "When does it date from?", "S dates from V."),
        ("managed by guthi", None, "What was it managed by?", "S was managed by V."),
        ("located in the administrative territorial entity", "place", "Where is it located?", "S is located in V."),
        ("consists of", None, "What does it consist of?", "S consists of V."),
        ("forms part of", None, "What does it form part of?", "S forms part of V."),
        ("holds or supports", None, "What does it hold or support?", "S holds or supports V."),
        ("currently holds", None, "What does it currently hold?", "S currently holds V."),
        ("bears feature", None, "What feature does it bear?", "S bears the feature V."),
        ("participates in ritual", None, "What ritual does it participate in?", "S participates in the ritual V."),
        ("shares border with", "place", "What does it share a border with?", "S shares a border with V."),
        ("used object of type", None, "What type of object did it use?", "S used the type of object V."),
        ("took place at", "place", "Where did it take place?", "S took place at V."),
        ("transferred title to", "agent", "Who did it transfer title to?", "S transferred title to V."),
        ("gilded", None, "What has it gilded?", "S gilded V."),
        ("has modified", None, "What has it modified?", "S has modified V."),
        ("is current owner of", None, "What is it the current owner of?", "S is the current owner of V."),
        ("instance of", None, "What is it an instance of?", "S is an instance of V."),
        ("part of", None, "What is it part of?", "S is part of V."),
        ("is composed of", None, "What is it composed of?", "S is composed of V."),
        ("end is qualified by", "name", "What is the end of it qualified by?", "The end of S is qualified by V."),
    ],
)
def test_a_label_becomes_a_question_and_a_sentence(label, sort, question, sentence):
    asked, told = worded(label, sort)
    assert (asked, told.format(subject="S", value="V")) == (question, sentence)


def test_the_range_tells_what_a_plural_asks_for():
    assert worded("students", "number", range_label="integer").question == "What is the number of students?"
    assert worded("current tenants", None, range_label="tenant").question == "What is the current tenant?"


def labels_in(terms):
    """Returns the label of each term, in an ontology of these local names or IRIs with their labels."""
    iris = {name if ":" in name else OWN + name: label for name, label in terms.items()}
    triples = (
        Triple(NamedNode(iri), NamedNode(iri_of("rdfs:label")), label if isinstance(label, Literal) else Literal(label))
        for iri, label in iris.items()
    )
    return list(map(Ontology(triples).label, iris))


@pytest.mark.parametrize(
    ("name", "label", "words"),
    [
        ("P52_has_current_owner", "P52 has current owner", "has current owner"),
        ("P52", "P52_has_current_owner", "has current owner"),
        ("owner", "crm:P52 - has current owner (is current owner of)", "has current owner"),
        ("P52F.has_current_owner", "", "has current owner"),
        ("P52HasCurrentOwner", "", "has current owner"),
        ("P1_is_identified_by", "P1", "is identified by"),
        ("performed", "P14i performed", "performed"),
        ("material", "P45 consists of", "consists of"),
        ("P14.1", "P14.1 in the role of", "in the role of"),
        ("E22_Human-Made_Object", "E22 Human-Made Object", "Human-Made Object"),
        ("R3", "R3 is realised in", "is realised in"),
        ("R17", "R17: created", "created"),
        ("R5", "LRM-R5 was created by", "was created by"),
        ("http://www.cidoc-crm.org/extensions/crmsci/S4_Observation", "", "observation"),
        ("BFO_0000050", "part of", "part of"),
        ("BFO_0000050", "BFO:0000050 part of", "part of"),
        ("RO_0000056", "participates in (RO_0000056)", "participates in"),
        ("P170", "creator (P170)", "creator"),
        ("http://www.wikidata.org/prop/direct/P84", "", "architect"),
        ("P10065", Literal("auteur", language="fr"), "auteur"),
        ("CO2_level", "", "CO2 level"),
        ("has3DModel", "", "has 3D model"),
        ("hasCO2Level", "", "has CO2 level"),
    ],
)
def test_a_code_is_dropped(name, label, words):
    assert labels_in({name: label}) == [words]


def test_a_word_that_looks_like_a_code_is_kept():
    words = ["CO2 level", "3D model", "A4 copies", "A3 copies", "A5 copies", "B12 content", "F1 score", "level (CO2)"]
    words += ["MP3 file", "ISO 639 code", "1851 census entry"]
    terms = {label.replace(" ", "_"): label for label in words} | {"P2_has_type": "", "E55_Type": ""}
    assert labels_in(terms) == [*words, "has type", "type"]


def test_an_ontologys_own_numbering_is_known_by_its_series():
    assert labels_in({"a": "HG1 height", "b": "HG2 roof", "c": "HG3 patron"}) == ["height", "roof", "patron"]
