"""From an ontology to a profile that loads, reads, and writes the ontology's own terms."""

import pytest
import rdflib

from capta import UsageError
from capta.profiles import load_profile
from tests.support import SHARED, exported, facts, needs_shared, row, table

HEAD = """@prefix : <https://example.org/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
"""
SHIPS = """
:Ship rdfs:subClassOf :Vessel . :Shipwright rdfs:subClassOf :Person .
:builtBy rdfs:domain :Vessel ; rdfs:range :Shipwright .
:launchDate a owl:FunctionalProperty ; rdfs:domain :Ship ; rdfs:range xsd:date .
:length rdfs:domain [ owl:unionOf (:Ship :Dock) ] ; rdfs:range xsd:decimal .
:rig rdfs:domain :Ship ; rdfs:range :Rig . :Rig owl:oneOf (:Barque :Brig) .
:isAfloat rdfs:domain :Ship ; rdfs:range xsd:boolean .
:old.code rdfs:label "Kennung"@de, "code {x}: \\"old\\""@en .
[] sh:targetClass :Ship ; sh:property [ sh:path :old.code ; sh:pattern "^[A-Z]\\\\d+$" ; sh:minCount 1 ] .
"""
OWN = rdflib.Namespace("https://example.org/o#")


@pytest.fixture
def draft(project, write, tmp_path):
    def drafted(turtle, *classes):
        project.draft(tmp_path / "own", write("o.ttl", HEAD + turtle), classes=classes)
        assert project.mistakes(tmp_path / "own") == []
        return load_profile(tmp_path / "own")

    return drafted


def test_each_class_has_its_own_properties_and_a_picked_one_inherits(draft):
    profile = draft(SHIPS, "ship")
    assert {prop: slot.type for prop, slot in profile.slots.items()} == {
        "ship.launchDate": "date",
        "ship.length": "number",
        "ship.old_code": "name",
        "ship.rig": "term",
        "ship.builtBy": ["Shipwright"],
    }
    assert [prop for prop, slot in profile.slots.items() if slot.single] == ["ship.launchDate"]
    assert profile.kinds["Shipwright"].personal


def test_the_graph_has_the_ontologys_terms_and_datatypes_and_its_shapes_reject(draft, project, write):
    profile = draft(SHIPS)
    assert set(profile.patterns) == {"ship", "dock", "vessel"}
    rows = [
        row("Cutty Sark", ship_launchDate="22nd November 1869", ship_length="64.8", ship_rig="barque"),
        row("Vasa", ship_launchDate="c. 1627", ship_length="69 metres") | {"ship.old_code": "not a code"},
    ]
    project.ingest(write("ships.csv", table(*rows)), profile=profile.folder)
    [rejected] = project.claims("rejected")
    assert (rejected["value"], "sh:pattern" in rejected["reason"]) == ("not a code", True)
    project.review().decide("accept", *(one["id"] for one in project.claims("pending")))
    graph = rdflib.Graph().parse(data=exported(project), format="nt")
    typed = {
        (str(one), one.datatype and one.datatype.split("/")[-1])
        for p in (OWN.launchDate, OWN.length)
        for one in graph.objects(None, p)
    }
    assert typed == {
        ("1869-11-22", "XMLSchema#date"),
        ("1627~", "EDTF"),
        ("64.8", "XMLSchema#decimal"),
        ("69 metres", None),
    }
    assert project.questions() == {} and b"; the length of Cutty Sark" in project.report(format="html")
    assert list(graph.objects(None, OWN.rig)) == [OWN.Barque]
    assert len(set(graph.subjects(rdflib.RDF.type, OWN.Vessel))) == 2


def test_owl_as_protege_saves_it(draft):
    def restricted(**said):
        return ":Temple rdfs:subClassOf [ " + " ; ".join(f"owl:{name} {one}" for name, one in said.items()) + " ] .\n"

    profile = draft(
        restricted(onProperty=":part", someValuesFrom=":Door")
        + restricted(onProperty=":part", maxQualifiedCardinality=1, onClass=":Sanctum")
        + restricted(onProperty=":founder", qualifiedCardinality=1, onClass=":Person")
        + """:part rdfs:domain :Temple ; rdfs:range :Part . :roof a owl:ObjectProperty ; rdfs:subPropertyOf :part .
        :style rdfs:domain :Temple ; rdfs:range :Style . :Style owl:equivalentClass [ owl:oneOf (:Pagoda :Dome) ] .
        :storeys rdfs:domain :Temple ; rdfs:range [ owl:onDatatype xsd:integer ] .
        :keeps rdfs:domain :Temple ; rdfs:range :SacredText . :keptIn a owl:ObjectProperty ; owl:inverseOf :keeps .
        :देवता a owl:ObjectProperty ; rdfs:domain :Temple ."""
    )
    assert {prop: (slot.type, slot.single) for prop, slot in profile.slots.items()} == {
        "temple.part": (["Part"], False),
        "temple.roof": (["Part"], False),
        "temple.founder": (["Person"], True),
        "temple.style": ("term", False),
        "temple.storeys": ("number", False),
        "temple.keeps": (["SacredText"], False),
        "temple.देवता": (["Thing"], False),
        "sacred_text.keptIn": (["Temple"], False),
    }


@pytest.mark.parametrize("namespace", ["http://purl.org/dc/dcam/", "http://schema.org/", "https://schema.org/"])
def test_a_domain_or_range_may_be_only_suggested(draft, namespace):
    profile = draft(f"@prefix x: <{namespace}> . :donor x:domainIncludes :Vase, :Coin ; x:rangeIncludes :Person .")
    assert {prop: slot.type for prop, slot in profile.slots.items()} == {
        "coin.donor": ["Person"],
        "vase.donor": ["Person"],
    }


def test_a_draft_says_what_it_could_not_use(draft, caplog):
    profile = draft(":P9001 rdfs:domain :Vase ; rdfs:seeAlso <https://example.org/a b> .")
    assert list(profile.slots) == ["vase.P9001"]
    assert "1 statement left out" in caplog.text and "no label: 1, such as https://example.org/o#P9001" in caplog.text


@needs_shared
@pytest.mark.parametrize(
    ("file", "patterns"),
    [
        ("owl-file-syntaxes/ent.owl", {"mill": 1}),
        ("owl-file-syntaxes/owlxml.owl", {"mill": 1}),
        ("owl-file-syntaxes/turtle.owl", {"mill": 5, "bridge": 3, "structure": 1}),
        ("ontology-numbered-labels/in.ttl", {"object": 3}),
    ],
)
def test_an_ontology_is_drafted_whatever_its_syntax(project, tmp_path, file, patterns):
    assert project.draft(tmp_path / "own", SHARED / "cases" / file) == (patterns, 0)
    assert project.mistakes(tmp_path / "own") == []


def test_a_limit_rejects_a_bare_number_and_no_wording(draft, project, write):
    profile = draft(
        """[] sh:targetClass :Ship ; sh:property [ sh:path :p1 ; sh:name "Length" ; sh:datatype xsd:decimal ;
        sh:maxInclusive 500 ], [ sh:path :code ; sh:pattern "^imo" ; sh:flags "i" ] ."""
    )
    assert profile.slots["ship.p1"].question == "What is the length?"
    rows = (
        row("Vasa", ship_p1="69 metres", ship_code="IMO1"),
        row("Ark", ship_p1="900", ship_code="IMO2"),
        row("Fram", ship_p1="39"),
    )
    project.ingest(write("ships.csv", table(*rows)), profile=profile.folder)
    assert [one["value"] for one in project.claims("rejected")] == ["900"]


@pytest.mark.parametrize(
    ("turtle", "classes", "message"),
    [(":a :b :c .", [], "no property"), (":a :b", [], "not valid Turtle"), (SHIPS, ["Shp"], "Is it Ship")],
)
def test_what_cannot_be_drafted_says_why_and_leaves_no_folder(draft, tmp_path, turtle, classes, message):
    with pytest.raises(UsageError, match=message):
        draft(turtle, *classes)
    assert not (tmp_path / "own").exists()


def test_an_edited_profile_is_never_overwritten(draft):
    draft(SHIPS)
    with pytest.raises(UsageError, match="not empty"):
        draft(SHIPS)


def test_a_linkml_schema_fetches_nothing(project, write, tmp_path):
    schema = write("s.yaml", "id: https://example.org/s\nname: s\nimports: ['http://127.0.0.1:9/other']\n")
    with pytest.raises(UsageError, match="fetches nothing"):
        project.draft(tmp_path / "own", schema)


@needs_shared
@pytest.mark.parametrize(
    "file", ["cidoc_crm_v7.1.3.rdf", "heritagegraph-1.0.0.ttl", "heritagegraph-1.0.0.shacl.ttl", "sebi.ttl"]
)
def test_a_published_ontology_is_drafted_with_no_class_picked(project, tmp_path, file):
    patterns, left_out = project.draft(tmp_path / "own", SHARED / "ontologies" / file)
    assert 0 < sum(patterns.values()) <= 100 and bool(left_out) == (file != "sebi.ttl")
    assert project.mistakes(tmp_path / "own") == []


@needs_shared
@pytest.mark.parametrize("file", ["cidoc_crm_v7.1.3.rdf", "heritagegraph-1.0.0.linkml.yaml"])
def test_a_production_is_an_event_of_the_thing_that_is_named(project, write, tmp_path, file):
    project.draft(tmp_path / "own", SHARED / "ontologies" / file, classes=["Production"])
    project.ingest(write("a.txt", "Paul Revere made the Liberty Bowl in 1768."), profile=tmp_path / "own")
    assert ("Liberty Bowl", "production.P4_has_time-span", "1768", "stated") in facts(project.claims())
    project.review().decide("accept", *(one["id"] for one in project.claims("pending")))
    query = (
        "SELECT ?what { [] a crm:E12_Production ; crm:P108_has_produced/rdfs:label ?what ; crm:P4_has_time-span [] }"
    )
    assert project.query(query).rows == [{"what": "Liberty Bowl"}]
