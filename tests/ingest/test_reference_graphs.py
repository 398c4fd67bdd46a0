import gzip

import pytest
from pyoxigraph import RdfFormat, parse, serialize

from tests.scripted import at, built
from tests.support import SHARED, exported, needs_shared, one_claim, succeeded

GATE = "https://museum.example/gate"
GRAPH = f"""
@prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix dct: <http://purl.org/dc/terms/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
<{GATE}> a crm:E22_Human-Made_Object ; rdfs:label "Lũ Dhvākhā"@new, "Golden Gate"@en ; dct:identifier "G-17" ;
    crm:P55_has_current_location [ rdfs:label "Bhaktapur" ] ;
    crm:P108i_was_produced_by [ crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "1753"^^xsd:gYear ] ] .
"""
FORMATS = {
    "ttl": RdfFormat.TURTLE,
    "nt": RdfFormat.N_TRIPLES,
    "trig": RdfFormat.TRIG,
    "rdf": RdfFormat.RDF_XML,
    "jsonld": RdfFormat.JSON_LD,
}


@pytest.mark.parametrize("suffix", [*FORMATS, "nt.gz", "bom.ttl"])
def test_a_mention_takes_the_imported_iri(project, report, write, suffix):
    data = serialize(parse(GRAPH, RdfFormat.TURTLE), format=FORMATS.get(suffix, RdfFormat.N_TRIPLES))
    data = {"nt.gz": gzip.compress(data), "bom.ttl": b"\xef\xbb\xbf" + data}.get(suffix, data)
    assert [one.detail for one in project.import_graphs(write(f"graph.{suffix}", data))] == ["9 triples"]
    report("a.txt", "Golden Gate", at("Bhaktapur"))
    assert [(row["subject_id"], row["identifier"]) for row in project.claims()] == [(GATE, "G-17")]


def test_the_graph_stands_apart_and_its_iri_outlives_it(project, report, write):
    report("a.txt", "Golden Gate", at("Bhaktapur"))
    [own] = [row["subject_id"] for row in project.claims()]
    path = write("graph.ttl", GRAPH)
    assert [project.import_graphs(path)[0].state for _ in range(2)] == ["read", "unchanged"]
    assert f"<{own}> <http://www.w3.org/2002/07/owl#sameAs> <{GATE}>" in exported(project)
    assert "Dhvākhā" not in exported(project)
    asked = "?s crm:P108i_was_produced_by ?o"
    assert [
        project.query(query).rows[0]["answer"] for query in (f"ASK {{ {asked} }}", f"ASK {{ GRAPH ?g {{ {asked} }} }}")
    ] == [False, True]
    project.remove(path)
    assert [one["id"] for one in project.entities(GATE)] == [own]


@pytest.mark.parametrize(
    ("outcome", "status", "is_a_fact"),
    [("supersede", "accepted", True), ("coexist", "accepted", False), ("existing-stands", "rejected", False)],
)
def test_an_imported_triple_is_one_side_of_a_conflict(project, report, write, outcome, status, is_a_fact):
    report("a.txt", "Golden Gate", at("Bhaktapur"), built("1637"))
    assert one_claim(project, value="1637")["status"] == "accepted"
    project.import_graphs(write("graph.ttl", GRAPH))
    [([claim], [rival])] = project.review().queue("conflict")
    assert (rival["edtf"], rival["status"], rival["subject_id"]) == ("1753", "imported", GATE)
    project.review().settle(claim["id"], outcome)
    settled = one_claim(project, value="1637")
    assert (settled["status"], settled["flags"], "P4_has_time-span" in exported(project)) == (status, [], is_a_fact)


def test_an_export_can_be_imported_elsewhere(project, report, write):
    report("a.txt", "Golden Gate", at("Bhaktapur"), built("1637"))
    graph, iri = write("ours.ttl", project.export().data), project.claims()[0]["subject_id"]
    project.remove("a.txt")
    report("b.txt", "Golden Gate", at("Bhaktapur"), built("1753"))
    project.import_graphs(graph)
    claim = one_claim(project, value="1753")
    assert (claim["subject_id"], claim["route"]) == (iri, "conflict")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ttl", "<a> <b>", "not valid Turtle"),
        ("a.ttl", "", "no triples"),
        ("a.ttl.gz", gzip.compress(GRAPH.encode())[:-30], "truncated"),
        ("a.csv", "title", "not an RDF file"),
        ("a.jsonld", '{"@context": "http://127.0.0.1:9/context", "name": "x"}', "@context is on the web"),
    ],
)
def test_a_bad_graph_is_refused_with_its_cause(project, write, name, content, cause):
    [outcome] = project.import_graphs(write(name, content))
    assert (outcome.state, project.status().graphs) == ("failed", [])
    assert cause in outcome.detail


def test_an_invalid_iri_is_reported_and_reaches_no_query(project, report, write):
    [outcome] = project.import_graphs(write("graph.ttl", f"{GRAPH} <{GATE}> rdfs:seeAlso <{GATE}/plan B> ."))
    assert outcome.detail == f"9 triples; 1 statement left out: <{GATE}/plan B> is not a valid IRI (it has ' ')"
    report("a.txt", "Golden Gate", at("Bhaktapur"))
    assert [row["subject_id"] for row in project.claims()] == [GATE]
    assert project.query("SELECT ?o { GRAPH ?g { ?s rdfs:seeAlso ?o } }").rows == []


@needs_shared
def test_against_a_real_heritage_graph(project, report):
    project.import_graphs(SHARED / "graphs" / "nepal-core.ttl")
    report("a.txt", "Kumbheśvara Mandira", at("Lalitpur"))
    report("b.txt", "Kṛṣṇa Mandira", at("Kathmandu"))
    known, doubtful = project.claims()
    assert known["subject_id"].startswith("https://data.cair-nepal.org/")
    assert doubtful["subject_id"].startswith(project.settings.base_iri)
    assert len(project.review().duplicates(entity=doubtful["subject_id"])) >= 2


@pytest.mark.parametrize(("made", "conflicts"), [("1690-1710", 0), ("17020101", 0), ("1702-05-01", 0), ("1502", 1)])
def test_a_graph_in_schema_org_with_relative_iris_and_twins(project, report, write, made, conflicts):
    nodes = (
        f'<#{n}> a s:Place, s:HinduTemple ; s:name "Nyatapola Temple" ; s:containedInPlace "Bhaktapur" .' for n in "ab"
    )
    graph = f'@prefix s: <https://schema.org/> . {" ".join(nodes)} <#a> s:sameAs <#b> ; s:dateCreated "{made}" .'
    succeeded(project.import_graphs(write("graph.ttl", graph)))
    report("a.txt", "Nyātapola Mandira", at("Bhaktapur"), built("1702"))
    assert {one["subject_id"][-2:] for one in project.claims()} == {"#a"}
    assert project.status().queues["conflict"] == conflicts
