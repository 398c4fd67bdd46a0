import json

import pyshacl
import pytest
import rdflib
from pyoxigraph import DefaultGraph, NamedNode, RdfFormat, Store, parse

from capta.errors import UsageError
from tests.support import run_capta

SEBI = "https://w3id.org/sebi/"
PREFIXES = f"""PREFIX sebi: <{SEBI}> PREFIX prov: <http://www.w3.org/ns/prov#>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>"""
BELIEVED = {
    "nodes": "?p rdf:predicate rdf:type ; rdf:object sebi:Authentic . ?p",
    "graphs": "GRAPH ?p { ?item a sebi:Authentic } ?p",
    "triple-terms": "?p rdf:reifies <<( ?item a sebi:Authentic )>> . ?p",
    "rdf-star": "<< ?item a sebi:Authentic >>",
}


@pytest.mark.parametrize("beliefs", BELIEVED)
def test_a_belief_leads_to_its_holder_and_is_never_asserted(debate, beliefs):
    store = Store()
    store.load(debate.export("trig", beliefs=beliefs, pending=True).data, RdfFormat.TRIG)
    path = "prov:wasGeneratedBy/prov:wasAssociatedWith/rdfs:label"
    holders = store.query(f"{PREFIXES} SELECT ?name {{ {BELIEVED[beliefs]} {path} ?name }}")
    assert "Agostino Steuco" in {row["name"].value for row in holders}
    assert not store.query(f"{PREFIXES} ASK {{ ?item a ?class VALUES ?class {{ sebi:Forgery sebi:Authentic }} }}")
    for believed in ("creator", "created"):
        predicate = NamedNode(f"http://purl.org/dc/terms/{believed}")
        assert not list(store.quads_for_pattern(None, predicate, None, DefaultGraph()))


def test_rdf_star_has_none_of_the_newer_syntax(debate):
    data = debate.export("turtle", beliefs="rdf-star", pending=True).data
    assert b"\n<< <" in data
    assert b"<<(" not in data
    assert b"reifies" not in data


def test_a_format_that_cannot_hold_the_beliefs_is_refused(debate):
    with pytest.raises(UsageError, match="choose from trig, nquads, jsonld"):
        debate.export("turtle", beliefs="graphs")


@pytest.mark.parametrize(("format", "parser"), [("turtle", "turtle"), ("jsonld", "json-ld"), ("rdfxml", "xml")])
def test_plain_nodes_open_in_rdflib_and_conform(debate, authenticity, format, parser):
    graph = rdflib.Graph().parse(data=debate.export(format, pending=True).data, format=parser)
    assert list(graph.subjects(rdflib.RDF.type, rdflib.URIRef(f"{SEBI}Evidence")))
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(data=authenticity.shapes))
    assert conforms, report


def test_pending_opinions_are_not_exported_unasked(debate):
    assert list(parse(debate.export("turtle").data, RdfFormat.TURTLE)) == []


def test_a_rejected_hypothesis_is_not_the_holders_belief(debate):
    query = """SELECT ?link { ?p rdf:predicate dct:created ; ?link ?opinion .
        ?opinion prov:wasAssociatedWith/rdfs:label "Lorenzo Valla" }"""
    assert debate.query(query).rows == [{"link": "https://w3id.org/capta/core#rejectedIn"}]


def test_evidence_has_sebis_class_and_score(debate):
    query = "SELECT ?score { ?e sebi:assess au:language ; sebi:hasEvaluationScore ?score ; sebi:support [ a hico:InterpretationAct ] . au:language a sebi:IntrinsicFeature }"  # noqa: E501
    assert debate.query(query).rows == [{"score": "0"}]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("claims-of-itself", {"slot": "item.creator", "value": "Constantine the Great"}),
        ("held-authentic", {"holder": "Agostino Steuco", "when": "1547"}),
        ("evidence-cited", {"holder": "Lorenzo Valla", "feature": "language"}),
        ("competing-datings", {"holder": "Johannes Fried", "date": "about 830"}),
    ],
)
def test_the_competency_questions_are_answered(debate, question, expected):
    assert any(expected.items() <= row.items() for row in debate.query(question).rows)


def test_questions_are_listed_and_narrowed_on_the_command_line(debate):
    def query(*arguments):
        return run_capta("query", *arguments, "--project", debate.folder)

    assert "held-authentic Who holds an item authentic?" in " ".join(query().stdout.split())
    lines = query("competing-datings", "--where", "holder=fried", "--format", "csv").stdout.splitlines()
    assert len(lines) == 2
    assert "Johannes Fried" in lines[1]
    assert "no column “scholar”" in query("evidence-cited", "--where", "scholar=Valla").stderr


def test_a_debate_is_perfect_against_its_own_claims_as_gold(debate, write):
    gold = write("gold.jsonl", "\n".join(map(json.dumps, debate.claims())))
    [run] = debate.evaluate(gold=[gold]).figures["runs"]
    steps = run["debates"]
    assert [steps[name]["f1"]["value"] for name in ("alleged", "holders", "verdicts")] == [1, 1, 1]
    assert steps["evidence_points"]["value"] == 1 and run["questions"]["in_part"]["value"] == 1
